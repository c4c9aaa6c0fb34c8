"""backtrack: depth-first search by recursion."""

from dataclasses import replace

from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.judge.stages import large_mazes
from gridworld.checker.kinds import LAB_SEARCH, RIGHT_AGAIN, SOLVING, note
from gridworld.course.mazes import room, scattered, snake
from gridworld.course.orders import deepest_first
from gridworld.course.rules import Wording

# Python allows 1,000 calls, and a step that goes through any() and a helper takes five of them.
LARGE = large_mazes(snake(15, 17), room(12, 12), scattered("...#", 12, 16, 1), usual=False)

SENTENCES = {
    "not-recursive": (
        "the order is right, but it is not recursive, which is what this exercise is for."
    ),
}
HINTS = {
    "after-exit": "The call at the exit answers {true}. What does its caller do with that answer?",
    "missed": (
        "It stopped too soon. When one neighbour leads nowhere, do the others still get their turn?"
    ),
    "path": "A cell is on the path only if the way out goes through it. When is that known?",
    "path-ends": "Every call that finds a way out is on the path, the first and the last included.",
}

EXERCISE = replace(
    LAB_SEARCH,
    name="backtrack",
    files=("solveDfsBacktrack.c",),
    rules=SearchRules("backtrack", deepest_first),
    stages=[*SOLVING, *RIGHT_AGAIN, LARGE],
    open_list="calls",
    notes=[note("not-recursive", lambda run: run.depth < 3)],
    wording=Wording(SENTENCES, HINTS),
    first_step="Begin in explore with one line, maze.visit(cell), and check again.",
)
