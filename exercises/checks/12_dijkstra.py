"""dijkstra: the cheapest way through Mud."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING_WITH_COSTS, SOLVING
from gridworld.course.mazes import MUDDY
from gridworld.course.orders import nearest_first
from gridworld.course.rules import Wording

SENTENCES = {"order": "your search visited {cell} before {due}, which is cheaper to reach."}
HINTS = {
    "order": (
        "The next cell should be the waiting one with the least cost, counted all the way from "
        "the start. What is your open list ordered by, for those two?"
    ),
    "path-long": (
        "The visits are right, so look at the way back. The first way to reach a cell is its "
        "cheapest here. Can a later one replace it?"
    ),
}

EXERCISE = replace(
    LAB_SEARCH,
    name="dijkstra",
    mazes=MUDDY,
    signs="...#~~",
    watched="S..~~...\n.#.~~.#.\n.#.~~.#E\n.#....#.\n...##...",
    rules=SearchRules("dijkstra", nearest_first, cheapest=True),
    stages=[*SOLVING, *SCALING_WITH_COSTS],
    open_list="heap",
    mistakes={"order": "not-cheapest", "path-long": "not-cheapest"},
    notes=[],
    wording=Wording(SENTENCES, HINTS),
)
