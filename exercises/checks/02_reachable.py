"""reachable: the book's markReachable, expand and checkAndAdd."""

from dataclasses import replace

from gridworld.checker.kinds import BOOK_SEARCH, SCALING, note
from gridworld.course.exercise import Stage
from gridworld.course.rules import Wording

NEWEST = "you take the newest Square. That marks the same ones, but waves will need the oldest."

EXERCISE = replace(
    BOOK_SEARCH,
    name="reachable",
    forbidden=("markReachable", "expand", "checkAndAdd", "squares_beside", "solve"),
    stages=[Stage("marks"), *SCALING],
    notes=[*BOOK_SEARCH.notes, note("takes-newest", lambda run: run.container == "stack")],
    wording=Wording({"takes-newest": NEWEST}).over(BOOK_SEARCH.wording),
    first_step="Begin in markReachable with one line, start.add(self.mark), and check again.",
)
