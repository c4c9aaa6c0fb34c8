"""dfs: the lab's task 2."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING, SOLVING
from gridworld.course.orders import deepest_first
from gridworld.course.rules import Fault, Wording

SENTENCES = {
    "path:short-cut": "your path leaves out {cell}, which your search went through to the exit.",
    "short-cut": (
        'on Maze.from_text("{maze}"), your path leaves out {cell}, which your search went '
        "through on its way to the exit. It is a legal path, but when a cell is pushed again, "
        "the brief gives it a new predecessor."
    ),
}
HINTS = {
    "path:short-cut": (
        "It is a legal path, but not the way that the search went. When a cell is pushed a "
        "second time, what does the brief say about its predecessor?"
    )
}


def left_out(puzzle, run):
    """A cell that the search went through to the exit, and that is not on the marked path."""
    visits, path, here = dict.fromkeys(run.cells("visit")), set(run.cells("path")), puzzle.exit
    # Going deepest first, a cell is reached from the last of its neighbours to be visited.
    for cell in reversed(visits if path else []):
        if cell in puzzle.around(here):
            if cell not in path:
                return cell
            here = cell
    return None


class DeepRules(SearchRules):
    def faults(self, exercise, puzzle, run):
        yield from super().faults(exercise, puzzle, run)
        if self.is_strict and (cell := left_out(puzzle, run)):
            yield Fault("path:short-cut", {"cell": cell}, stage="path")


def short_cut(examiner):
    for puzzle, run, _ in examiner.small:
        if cell := left_out(puzzle, run):
            return Fault("short-cut", {"cell": cell, "maze": puzzle.text.replace("\n", "\\n")})
    return None


EXERCISE = replace(
    LAB_SEARCH,
    name="dfs",
    files=("solveDfs.c",),
    rules=DeepRules("dfs", deepest_first),
    stages=[*SOLVING, *SCALING],
    open_list="stack",
    mistakes={"path:short-cut": "short-cut"},
    notes=[*LAB_SEARCH.notes, short_cut],
    wording=Wording(SENTENCES, HINTS),
)
