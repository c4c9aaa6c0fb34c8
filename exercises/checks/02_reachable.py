"""reachable: the book's markReachable, expand and checkAndAdd."""

import re
from dataclasses import replace

from gridworld.checker.kinds import BOOK_SEARCH, SCALING, note
from gridworld.course.exercise import Stage
from gridworld.course.rules import Fault, Wording
from gridworld.support.userfiles import source_of

NEWEST = "you take the newest Square. That marks the same ones, but waves will need the oldest."
UNCLEARED = "to search the same Maze twice, markReachable has to begin with self.clear_marks()."


def keeps_old_marks(examiner):
    source = source_of(examiner.runner.path)
    return None if re.search(r"(clear_marks|remove)\(", source) else Fault("keeps-marks")


EXERCISE = replace(
    BOOK_SEARCH,
    name="reachable",
    forbidden=("markReachable", "expand", "checkAndAdd", "squares_beside", "solve"),
    stages=[Stage("marks"), *SCALING],
    notes=[
        *BOOK_SEARCH.notes,
        note("takes-newest", lambda run: run.container == "stack"),
        keeps_old_marks,
    ],
    wording=Wording({"takes-newest": NEWEST, "keeps-marks": UNCLEARED}).over(BOOK_SEARCH.wording),
    first_step="Begin in markReachable with one line, start.add(self.mark), and check again.",
)
