"""bfs: the lab's task 1."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING_WITH_SHORT_PATHS, SOLVING, note
from gridworld.course.orders import nearest_first
from gridworld.course.rules import Wording

SENTENCES = {
    "order": "your search visited {cell} before {due}, which is nearer to the start.",
    "queued-twice": (
        "a cell can be on your queue twice. Marking it as it is added would save the repeats."
    ),
}


def queues_twice(run):
    return len(run.cells("add")) > len(set(run.cells("add")))


EXERCISE = replace(
    LAB_SEARCH,
    name="bfs",
    files=("solveBfs.c",),
    rules=SearchRules("bfs", nearest_first, cheapest=True),
    stages=[*SOLVING, *SCALING_WITH_SHORT_PATHS],
    open_list="queue",
    notes=[*LAB_SEARCH.notes, note("queued-twice", queues_twice)],
    wording=Wording(SENTENCES),
)
