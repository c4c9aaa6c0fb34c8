"""The Rules of the book's markReachable: which Squares hold the Mark when it ends."""

from __future__ import annotations

from collections.abc import Iterator

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Columns, Fault, ending_faults
from gridworld.course.run import Run
from gridworld.engine.positions import Position

from .searches import kind_of_jump, missed


class MarkingRules:
    """Every Square that can be reached is marked, and no other."""

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """What is wrong with the marks."""
        for cell, event in first_marks(run).items():
            if not puzzle.is_open(cell):
                yield Fault("wall:marked", {"cell": cell}, event)
            if cell not in puzzle.least:
                yield Fault(kind_of_jump(puzzle, cell, puzzle.least), {"cell": cell}, event)
        if not run.marks:  # or else the search was over, and it was wave_colour that failed
            yield from ending_faults(run)
        for row, length in enumerate(run.row_lengths):
            if length != puzzle.width:
                yield Fault("rows", {"row": row, "length": length, "width": puzzle.width})
        if puzzle.start not in run.marks:
            yield Fault("unmarked-start", {"cell": puzzle.start})
        yield from missed(puzzle, run.marks, "missed:marking")

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """Their marks, and the right ones."""
        theirs, right = dict.fromkeys(first_marks(run), "x"), dict.fromkeys(puzzle.least, "x")
        return {"your marks": theirs, "expected": right}


def first_marks(run: Run) -> dict[Position, int | None]:
    """Each cell that was marked, with the event of its first Mark if that was seen."""
    firsts: dict[Position, int | None] = {}
    for index, event in enumerate(run.events):
        if event.kind == "visit":
            firsts.setdefault(event.cell, index)
    return firsts | {cell: None for cell in run.marks if cell not in firsts}
