"""pacman_ucs: uniformCostSearch, in the search.py of Berkeley's Pacman course."""

from dataclasses import replace

from gridworld.checker.judge.plans import PlanRules
from gridworld.checker.pacman import PACMAN_SEARCH, ROOMS, stages
from gridworld.course.mazes import IMPROVING, MUDDY

EXERCISE = replace(
    PACMAN_SEARCH,
    name="pacman_ucs",
    function="uniformCostSearch",
    mazes=[*ROOMS, *MUDDY, *IMPROVING, "S~..E/...##"],
    signs="...#~~",
    watched="S..~~...\n.#.~~.#.\n.#.~~.#E\n.#....#.\n...##...",
    rules=PlanRules("cheapest", "cheapest"),
    stages=stages("cheapest"),
    open_list="heap",
    mistakes={**PACMAN_SEARCH.mistakes, "path-long": "not-cheapest"},
)
