"""The Rules of the lab's solve(maze): its visits, then its path, then what it returns."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import permutations

from gridworld.course.exercise import Exercise
from gridworld.course.orders import Rule
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Columns, Fault, ending_faults
from gridworld.course.run import Run
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.search import solve

from .paths import path_faults

Answer = tuple[list[Position], list[Position]]  # visits, and a path


@dataclass(frozen=True)
class SearchRules:
    """What one kind of search has to do."""

    search: str  # ours, which shows a right answer
    order: Rule
    order_stage: str = "visits"  # any other is judged last
    cheapest: bool = False  # whether its path has to be
    revisits: bool = False  # whether a cell may be visited again; only first visits are judged
    walks: bool = False  # a walker need mark no path, and may give up in a maze with a loop
    is_strict: bool = True  # whether all of the Python brief is asked for. The C lab asks less.

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """What is wrong with a run, in the order of the stages."""
        firsts, fault = first_visits(puzzle, run, self.revisits)
        visits, found = list(firsts), puzzle.exit in firsts
        disorder = []
        if breach := self.order(puzzle, visits):
            fields = {"cell": (cell := visits[breach[0]]), "due": breach[1]}
            disorder = [Fault("order", fields, firsts[cell], self.order_stage)]
        if self.order_stage == "visits":
            yield from disorder
        if fault:
            yield fault
        path_stage = "result" if self.walks else "path"
        yield from ending_faults(run, path_stage if found else "visits")
        if not visits:
            yield Fault("idle")
        if not found and not (self.walks and puzzle.has_loop):
            yield from missed(puzzle, firsts, "missed")
        marks = run.cells("path")
        if not self.walks or (marks and found):
            for wrong in path_faults(puzzle, marks, visits, self.cheapest, branches=self.walks):
                yield wrong._replace(stage=path_stage)
        if run.result is not found:
            yield Fault("return:found" if found else "return", {"got": run.value}, stage="result")
        yield from disorder

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """Their visits beside the right ones that keep to theirs longest, and perhaps the paths."""
        visits = run.cells("visit")
        theirs = list(dict.fromkeys(visits))
        right, path = max(
            self.right_answers(puzzle), key=lambda it: [a == b for a, b in zip(it[0], theirs)]
        )
        columns = {"your visits": numbered(visits), "a right order": numbered(right)}
        if fault.stage == "path":
            columns["your path"] = dict.fromkeys(run.cells("path"), "*")
            columns["a right path"] = dict.fromkeys(path, "*")
        return columns

    def right_answers(self, puzzle: Puzzle) -> Iterator[Answer]:
        """What our own search does, with each order of neighbours."""
        maze = Maze.from_text(puzzle.text, mark=False)
        for order in permutations("NSEW"):
            result = solve(maze, self.search, order="".join(order))
            yield (
                [(square.rowNum, square.colNum) for square in result.visited],
                [(square.rowNum, square.colNum) for square in result.path],
            )


def first_visits(
    puzzle: Puzzle, run: Run, revisits: bool = False
) -> tuple[dict[Position, int], Fault | None]:
    """Each cell visited, with its event, up to the first visit that no order could excuse."""
    firsts: dict[Position, int] = {}
    for index, event in enumerate(run.events):
        cell, wrong = event.cell, ""
        if event.kind != "visit" or (revisits and cell in firsts):
            continue
        if not firsts and cell != puzzle.start:
            wrong = "first"
        elif not puzzle.is_open(cell):
            wrong = "wall"
        elif puzzle.exit in firsts and cell != puzzle.exit:
            wrong = "after-exit"
        elif cell in firsts:
            wrong = "twice"
        elif firsts and firsts.keys().isdisjoint(puzzle.around(cell)):
            wrong = kind_of_jump(puzzle, cell, firsts)
        if wrong:
            return firsts, Fault(wrong, {"cell": cell}, index)
        firsts[cell] = index
    return firsts, None


def kind_of_jump(puzzle: Puzzle, cell: Position, reached: Container[Position]) -> str:
    """The symptom for a cell that no move leads to: by wrapping round the edge, or otherwise."""
    row, col = cell
    bottom, right = puzzle.height - 1, puzzle.width - 1
    if bottom > 1 and row in (0, bottom) and (bottom - row, col) in reached:
        return "wrap"
    if right > 1 and col in (0, right) and (row, right - col) in reached:
        return "wrap"
    return "jump"


def missed(puzzle: Puzzle, reached: Container[Position], id: str) -> Iterator[Fault]:
    """The nearest cell that could have been reached and was not, if there is one."""
    if missing := [cell for cell in puzzle.least if cell not in reached]:
        yield Fault(id, {"cell": min(missing, key=puzzle.least.__getitem__)})


def numbered(visits: list[Position]) -> dict[Position, str]:
    """For each cell, which visits it had: "2", or "1,3", or "1,3,5..."."""
    numbers: dict[Position, list[str]] = {}
    for number, cell in enumerate(visits, 1):
        numbers.setdefault(cell, []).append(str(number))
    return {
        cell: ",".join(each[:3]) + ("..." if len(each) > 3 else "")
        for cell, each in numbers.items()
    }
