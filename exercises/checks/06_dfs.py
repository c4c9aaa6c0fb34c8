"""dfs: the lab's task 2."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING, SOLVING
from gridworld.course.orders import deepest_first

EXERCISE = replace(
    LAB_SEARCH,
    name="dfs",
    files=("solveDfs.c",),
    rules=SearchRules("dfs", deepest_first),
    stages=[*SOLVING, *SCALING],
    open_list="stack",
)
