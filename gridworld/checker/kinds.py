"""What the exercises of one kind share. Each of exercises/checks/ begins from one of these."""

from __future__ import annotations

from collections.abc import Callable

from gridworld.checker.diagnose.suspects import SEARCH_SUSPECTS
from gridworld.checker.judge import walks
from gridworld.checker.judge.marking import MarkingRules
from gridworld.checker.judge.stages import MANY_MAZES, SECOND_CALL, SPEED, large_mazes
from gridworld.checker.judge.trials import Examiner
from gridworld.course import styles
from gridworld.course.exercise import Exercise, Stage
from gridworld.course.mazes import far_and_shut, snake
from gridworld.course.questions import Answers
from gridworld.course.rules import Fault, Wording
from gridworld.course.run import Run

Note = Callable[[Examiner], Fault | None]

SOLVING = Stage("visits"), Stage("path"), Stage("result")
RIGHT_AGAIN = SECOND_CALL, MANY_MAZES
SCALING = *RIGHT_AGAIN, large_mazes(snake(99, 101)), SPEED
# A path that is marked by recursion is no fault in a search for the shortest one.
SCALING_WITH_SHORT_PATHS = *RIGHT_AGAIN, large_mazes(snake(19, 21), far_and_shut(".")), SPEED
SCALING_WITH_COSTS = *RIGHT_AGAIN, large_mazes(snake(19, 21), far_and_shut("~")), SPEED


def note(id: str, applies: Callable[[Run], object]) -> Note:
    """A note that is given if something is true of a run in an open room."""
    return lambda examiner: Fault(id) if applies(examiner.close_up.run) else None


SLOW_QUEUE = note("slow-queue", lambda run: "slow-queue" in run.facts)

LAB_SEARCH = Exercise(
    "",
    style=styles.LAB,
    suspects=SEARCH_SUSPECTS,
    notes=[SLOW_QUEUE],
    first_step="Begin with one line, maze.visit(maze.start), and check again.",
)

BOOK_SEARCH = Exercise(
    "",
    "markReachable",
    style=styles.SUBCLASS,
    rules=MarkingRules(),
    open_list="queue",
    suspects=SEARCH_SUSPECTS,
    notes=[SLOW_QUEUE],
    wording=Wording(terms={"visited": "marked"}),
)

ACTOR = Exercise(
    "",
    style=styles.ACTOR,
    forbidden=(),
    usual_mazes=False,
    stages=[Stage("moves"), *RIGHT_AGAIN],
    mistakes={"jump": "wrong-rule", "hurried": "wrong-rule"},
    wording=walks.WORDING,
)

QUESTIONS = Exercise(
    "", style=styles.QUESTION, forbidden=(), rules=Answers(), usual_mazes=False, watched=""
)
