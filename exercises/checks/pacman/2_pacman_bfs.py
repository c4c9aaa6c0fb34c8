"""pacman_bfs: breadthFirstSearch, in the search.py of Berkeley's Pacman course."""

from dataclasses import replace

from gridworld.checker.judge.plans import PlanRules
from gridworld.checker.pacman import PACMAN_SEARCH, ROOMS, stages

EXERCISE = replace(
    PACMAN_SEARCH,
    name="pacman_bfs",
    function="breadthFirstSearch",
    mazes=[*ROOMS, "S~E/..."],  # the fewest actions, whatever they cost
    rules=PlanRules("bfs", "shortest"),
    stages=stages("shortest"),
    open_list="queue",
    mistakes={**PACMAN_SEARCH.mistakes, "path-long": "not-shortest"},
)
