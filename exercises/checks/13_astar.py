"""astar: the same way as dijkstra's, with less searching."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules, first_visits
from gridworld.checker.kinds import SCALING_WITH_COSTS, SOLVING
from gridworld.course.catalogue import EXERCISES
from gridworld.course.exercise import Stage
from gridworld.course.mazes import IMPROVING, MUDDY
from gridworld.course.orders import best_first, towards_the_exit
from gridworld.course.rules import Fault, Wording


class StarRules(SearchRules):
    def faults(self, exercise, puzzle, run):
        yield from super().faults(exercise, puzzle, run)
        firsts, _ = first_visits(puzzle, run)
        if breach := best_first(puzzle, visits := list(firsts)):
            fields = {"cell": visits[breach[0]], "due": breach[1]}
            yield Fault("order:waiting", fields, firsts[fields["cell"]], "estimate")


SENTENCES = {
    "order:waiting": "your search visited {cell} while {due} was waiting, at a lower priority.",
    "order": "your search visited {cell}, which an estimate would have shown to be no use.",
}
HINTS = {
    "order": (
        "What could be added to a cell's priority to make cells near maze.exit come off first? If "
        "you have an estimate, work it out for this cell: it must grow with the distance in every "
        "direction."
    ),
    "order:waiting": (
        "Work out the cost so far plus the estimate, for both cells. Is that what your heap is "
        "ordered by? A heap does not notice when an entry changes: push a new one."
    ),
    "path-long": (
        "Work out the priority of each cell on both paths. A* finds the cheapest way if a priority "
        "is the cost so far plus an estimate that is never too high, and if a cell that is reached "
        "more cheaply while it waits goes on the heap again."
    ),
}

EXERCISE = replace(
    EXERCISES["dijkstra"],
    name="astar",
    shows_exit=True,
    mazes=[*MUDDY, *IMPROVING],
    suits=lambda puzzle: puzzle.exit is not None,
    rules=StarRules("astar", towards_the_exit, order_stage="estimate", cheapest=True),
    stages=[*SOLVING, Stage("estimate"), *SCALING_WITH_COSTS],
    mistakes={
        "order": "estimate-unused",
        "order:waiting": "wrong-order",
        "path-long": "not-cheapest",
    },
    wording=Wording(SENTENCES, HINTS),
    first_step="Begin by copying in your answer to dijkstra.",
)
