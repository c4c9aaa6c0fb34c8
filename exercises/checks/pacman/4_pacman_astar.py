"""pacman_astar: aStarSearch, in the search.py of Berkeley's Pacman course."""

from dataclasses import replace

from gridworld.checker.judge.plans import PlanRules
from gridworld.checker.pacman import stages
from gridworld.course import styles
from gridworld.course.catalogue import PACMAN
from gridworld.course.graphs import GUIDED_GRAPHS
from gridworld.course.rules import Wording

UCS = PACMAN["pacman_ucs"]


def guided(puzzle, visits):
    """No state is expanded whose cost and heuristic come to more than the cheapest plan's."""
    for index, cell in enumerate(visits):
        cost = puzzle.least.get(cell, 0) - puzzle.cost(cell) + 1  # Mud is paid for on leaving
        heuristic = abs(cell[0] - puzzle.exit[0]) + abs(cell[1] - puzzle.exit[1])
        if cost + heuristic > puzzle.least[puzzle.exit]:
            return index, puzzle.exit
    return None


SENTENCES = {"order": "your search expanded {cell}, which the heuristic shows to be no use."}
HINTS = {
    "order": (
        "The heuristic here is the Manhattan distance. Work out that state's cost plus its "
        "heuristic, and the goal's. Are those the priorities that your code gave them?"
    ),
}

EXERCISE = replace(
    UCS,
    name="pacman_astar",
    function="aStarSearch",
    style=styles.PACMAN_ASTAR,
    last=GUIDED_GRAPHS,
    rules=PlanRules("cheapest", "cheapest", guided),
    stages=stages("cheapest", "order"),
    mistakes={**UCS.mistakes, "order": "estimate-unused"},
    wording=Wording(SENTENCES, HINTS).over(UCS.wording),
)
