"""dfs: the lab's task 2."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING, SOLVING
from gridworld.course.orders import deepest_first
from gridworld.course.rules import Fault, Wording

SENTENCES = {
    "short-cut": (
        'on Maze.from_text("{maze}"), your path leaves out {cell}, which your search went '
        "through on its way to the exit. It is a legal path, but when a cell is pushed again, "
        "the brief gives it a new predecessor."
    )
}


def short_cut(examiner):
    for trial in examiner.small:
        visits, path = list(dict.fromkeys(trial.run.cells("visit"))), trial.run.cells("path")
        here = trial.puzzle.exit
        # Going deepest first, a cell is reached from the last of its neighbours to be visited.
        for cell in reversed(visits if path else []):
            if cell in trial.puzzle.around(here):
                if cell not in path:
                    maze = trial.puzzle.text.replace("\n", "\\n")
                    return Fault("short-cut", {"cell": cell, "maze": maze})
                here = cell
    return None


EXERCISE = replace(
    LAB_SEARCH,
    name="dfs",
    files=("solveDfs.c",),
    rules=SearchRules("dfs", deepest_first),
    stages=[*SOLVING, *SCALING],
    open_list="stack",
    notes=[*LAB_SEARCH.notes, short_cut],
    wording=Wording(SENTENCES),
)
