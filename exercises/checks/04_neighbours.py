"""neighbours: the book's search, on Squares that keep their own neighbours."""

from dataclasses import replace

from gridworld.checker.judge.marking import MarkingRules
from gridworld.checker.kinds import BOOK_SEARCH, SCALING
from gridworld.course.exercise import Stage
from gridworld.course.rules import Fault, Wording


class NeighbourRules(MarkingRules):
    def faults(self, exercise, puzzle, run):
        yield from super().faults(exercise, puzzle, run)
        for cell in run.marks:
            kept = run.neighbours.get(cell, set())
            for other in sorted(set(puzzle.around(cell)) - kept):
                yield Fault("neighbours", {"cell": cell, "other": other}, stage="neighbours")
            for other in sorted(kept):
                if abs(other[0] - cell[0]) + abs(other[1] - cell[1]) > 1:
                    yield Fault(
                        "neighbours:far", {"cell": cell, "other": other}, stage="neighbours"
                    )


SENTENCES = {
    "neighbours": "the Square {cell} does not keep its neighbour {other}.",
    "neighbours:far": "the Square {cell} keeps {other}, which is not beside it.",
}
HINTS = {
    "neighbours": (
        "Each Square keeps the Squares north, south, west and east of it that are inside the "
        "grid, and no others."
    ),
}

EXERCISE = replace(
    BOOK_SEARCH,
    name="neighbours",
    forbidden=("expand", "solve"),
    rules=NeighbourRules(),
    stages=[Stage("marks"), Stage("neighbours"), *SCALING],
    mistakes={"neighbours": "wrong-neighbours"},
    wording=Wording(SENTENCES, HINTS).over(BOOK_SEARCH.wording),
    first_step="Begin in link: give every Square an empty list, square.neighbours = [].",
)
