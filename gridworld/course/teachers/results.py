"""The rule for a plain function of a grid: its result is as good as the teacher's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Columns, Fault, ending_faults
from gridworld.course.values import cells_in, is_same, plain, shown
from gridworld.engine.positions import Position

from .oracle import Oracle, Outcome, TeachersError, guarded

if TYPE_CHECKING:
    from gridworld.course.run import Run

CASES = "examples"  # the Stage for a teacher's `cases`
RAN_OUT = "endless", "recursion"  # the endings of a run that used up its lines or its depth


@dataclass(frozen=True)
class Results:
    """The Rules of an Exercise that has an `answer`."""

    oracle: Oracle
    in_place: int | None = None  # which argument is the result, if the answer returns nothing

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """A run is right if it returns, with a result that is accepted."""
        fault = next(ending_faults(run), None) or self.fault_in(exercise, puzzle, self.judged(run))
        if fault and run.ending == "returned" and "error" in run.fields:
            fault = Fault("crash", run.fields)  # it meant "no result", but there is one
        if fault:
            yield fault._replace(stage=self.stage_of(exercise, puzzle))

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """Results that are about cells, drawn on the maze."""
        right = "a right result" if exercise.accepts else "the right result"
        results = {"your result": self.judged(run), right: self.expected(puzzle)}
        grids = {title: _drawn(result, puzzle) for title, result in results.items()}
        if exercise.numbering and not set(puzzle.text) <= set("0123456789#\n"):
            numbers = exercise.numbering.numbers(exercise.as_seen(puzzle.text))
            grids = {"its numbers": {cell: str(n) for cell, n in numbers.items()}} | grids
        return {title: grid for title, grid in grids.items() if grid}

    def judged(self, outcome: Outcome | Run) -> Any:
        """The part of a call that counts."""
        if self.in_place is None:
            return outcome.result
        return next(iter(outcome.arguments[self.in_place :]), None)

    def expected(self, puzzle: Puzzle) -> Any:
        """The teacher's result."""
        return self.judged(self.oracle.outcome(puzzle))

    def is_telling(self, puzzle: Puzzle) -> bool:
        """Whether a function that does nothing would be wrong on a maze."""
        idle = Outcome(None, plain(self.oracle.arguments(puzzle.key)))
        return not is_same(self.judged(idle), self.expected(puzzle))

    def fault_in(self, exercise: Exercise, puzzle: Puzzle, result: Any) -> Fault | None:
        """What is wrong with a result."""
        expected = self.expected(puzzle)
        if self.is_same(result, expected):
            return None
        fields = self._fields(exercise, result, expected)
        if exercise.accepts:
            try:
                answer = self.ask(exercise.accepts, puzzle, result, expected)
            except TeachersError:  # it passed the right results, so this one has the wrong shape
                answer = False
            if isinstance(answer, str):
                return Fault("result:because", fields | {"why": answer.rstrip(".")})
            return None if answer else Fault("result:refused", fields)
        if result is None and self.in_place is None:
            return Fault("result:none", fields)
        if puzzle.height > 1 and (cell := _first_difference(result, expected, puzzle)):
            got, right = (shown(_by_cell(grid, puzzle)[cell]) for grid in (result, expected))
            return Fault("result:cell", {"cell": cell, "got": got, "right": right})
        return Fault("result", fields)

    def is_same(self, one: Any, other: Any) -> bool:
        """Whether two results are as good as equal."""
        return is_same(one, other)

    def _fields(self, exercise: Exercise, result: Any, expected: Any) -> dict[str, str]:
        did = "returned" if self.in_place is None else "left its argument as"
        if exercise.kept_in:
            did = f"left self.{exercise.kept_in} as"
        return {"did": did, "got": shown(result), "right": shown(expected)}

    def resembles(
        self, exercise: Exercise, puzzle: Puzzle, run: Run, wrong: Callable[..., Any]
    ) -> bool:
        """Whether a run did just what one of the teacher's wrong answers does."""
        try:
            theirs = self.judged(self.oracle.outcome(puzzle, wrong))
        except TeachersError as failure:
            return run.ending != "returned" and failure.ran_out == run.ending.startswith(RAN_OUT)
        if run.ending != "returned":
            return False
        results = self.judged(run), theirs
        if self.is_same(*results):
            return True
        return not any(self.fault_in(exercise, puzzle, result) for result in results)

    def ask(self, accepts: Callable[..., Any], puzzle: Puzzle, result: Any, expected: Any) -> Any:
        """The teacher's test of a result: true, false, or a sentence that says what is wrong."""
        maze = self.oracle.maze(puzzle)
        return guarded("accepts", puzzle, accepts, maze, result, deepcopy(expected))

    def stage_of(self, exercise: Exercise, puzzle: Puzzle) -> str:
        """The first Stage that takes a small maze. The last takes all that are left."""
        if puzzle.arguments:
            return CASES
        *others, last = (s for s in exercise.stages if not s.test and s.name != CASES)
        for stage in others:
            if not stage.on or guarded("stages", puzzle, stage.on, self.oracle.maze(puzzle)):
                return stage.name
        return last.name


class PrintedResults(Results):
    """The Rules for a whole program. What it prints is compared word by word."""

    def is_same(self, one: Any, other: Any) -> bool:
        """Whether two texts have the same words."""
        return str(one).split() == str(other).split()

    def fault_in(self, exercise: Exercise, puzzle: Puzzle, result: Any) -> Fault | None:
        """What is wrong with what was printed, and where."""
        fault = super().fault_in(exercise, puzzle, str(result))
        if not fault:
            return None
        words, right = str(result).split(), str(self.expected(puzzle)).split()
        if not words:
            return Fault("result:silent", fault.fields)
        spare = max(len(words) - len(right), 0)
        before, after = (words[:spare], words[spare:]), (words[len(right) :], words[: len(right)])
        for extra, rest in before, after:
            is_prose = any(word[:2].isalpha() and not word.isupper() for word in extra)
            if is_prose and not super().fault_in(exercise, puzzle, " ".join(rest)):
                return Fault("result:extra", {"extra": shown(" ".join(extra), 60)})
        if exercise.accepts or len(right) <= 8:
            return fault
        pairs = zip_longest(map(repr, words), map(repr, right), fillvalue="nothing")
        number, (got, due) = next((n, two) for n, two in enumerate(pairs, 1) if two[0] != two[1])
        return Fault("result:word", {"got": got[:160], "right": due[:160], "number": number})

    def _fields(self, exercise: Exercise, result: Any, expected: Any) -> dict[str, str]:
        got, right = (shown(" ".join(str(text).split())) for text in (result, expected))
        return {"did": "printed", "got": got, "right": right}


def _by_cell(value: Any, puzzle: Puzzle) -> dict[Position, Any]:
    """What a table of the maze's shape, or a dict by cell, has for each cell."""
    if isinstance(value, dict):
        return dict(zip(cells_in(list(value)) or (), value.values()))
    has_rows = isinstance(value, list | tuple) and len(value) == puzzle.height
    if has_rows and all(
        isinstance(r, list | tuple | str) and len(r) == puzzle.width for r in value
    ):
        return {(r, c): item for r, row in enumerate(value) for c, item in enumerate(row)}
    return {}


def _first_difference(result: Any, expected: Any, puzzle: Puzzle) -> Position | None:
    if _is_path(expected) or isinstance(result, dict) != isinstance(expected, dict):
        return None
    theirs, ours = _by_cell(result, puzzle), _by_cell(expected, puzzle)
    differing = (cell for cell in ours if not is_same(theirs[cell], ours[cell]))
    return next(differing, None) if theirs.keys() == ours.keys() else None


def _is_path(value: Any) -> bool:
    """Two cells could be a table of a 2x2 maze. Tuples are taken for cells, and lists for rows."""
    return (
        bool(cells_in(value))
        and not isinstance(value, dict)
        and all(isinstance(item, tuple) for item in value)
    )


def _drawn(value: Any, puzzle: Puzzle) -> dict[Position, str]:
    """A label for each cell that a result speaks of: its number along a path, or its entry."""
    if _is_path(value):
        cells = cells_in(value) or []
        labels = {
            cell: "x" if isinstance(value, frozenset) else str(n) for n, cell in enumerate(cells, 1)
        }
    else:
        labels = {cell: str(item)[:8] for cell, item in _by_cell(value, puzzle).items()}
    inside = all(0 <= row < puzzle.height and 0 <= col < puzzle.width for row, col in labels)
    return labels if inside else {}
