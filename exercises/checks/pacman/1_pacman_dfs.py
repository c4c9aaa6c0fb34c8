"""pacman_dfs: depthFirstSearch, in the search.py of Berkeley's Pacman course."""

from dataclasses import replace

from gridworld.checker.judge.plans import PlanRules
from gridworld.checker.pacman import PACMAN_SEARCH, stages
from gridworld.course.orders import deepest_first, marked_on_push
from gridworld.course.rules import Fault, Wording


def like_a_stack(puzzle, visits):
    """Textbooks differ on whether a state that is waiting is pushed again, so either will do."""
    return marked_on_push(puzzle, visits) and deepest_first(puzzle, visits)


def not_deepest(examiner):
    for trial in examiner.small:
        if deepest_first(trial.puzzle, trial.run.cells("visit")):
            return Fault("marked-on-push")
    return None


SENTENCES = {
    "order": "your search went back to {cell} while it could still go deeper, to {due}.",
    "marked-on-push": (
        "a state that is waiting is never pushed again, so the deepest does not always come next. "
        "Some textbooks do the same, but a grader that compares orders may not accept it."
    ),
}
HINTS = {"order": "Which state should come off the fringe next, if the search is to go deeper?"}

EXERCISE = replace(
    PACMAN_SEARCH,
    name="pacman_dfs",
    function="depthFirstSearch",
    rules=PlanRules(order=like_a_stack),
    stages=stages("order"),
    open_list="stack",
    mistakes={**PACMAN_SEARCH.mistakes, "order": "wrong-container"},
    notes=[*PACMAN_SEARCH.notes, not_deepest],
    wording=Wording(SENTENCES, HINTS).over(PACMAN_SEARCH.wording),
)
