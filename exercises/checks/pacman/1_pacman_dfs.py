"""pacman_dfs: depthFirstSearch, in the search.py of Berkeley's Pacman course."""

from dataclasses import replace

from gridworld.checker.judge.plans import PlanRules
from gridworld.checker.pacman import PACMAN_SEARCH, stages
from gridworld.course.orders import deepest_first, marked_on_push
from gridworld.course.rules import Wording


def like_a_stack(puzzle, visits):
    """Whether a state that is waiting is pushed again is left for the graphs to tell."""
    return marked_on_push(puzzle, visits) and deepest_first(puzzle, visits)


SENTENCES = {
    "order": "your search went back to {cell} while it could still go deeper, to {due}.",
}
HINTS = {"order": "Which state should come off the fringe next, if the search is to go deeper?"}

EXERCISE = replace(
    PACMAN_SEARCH,
    name="pacman_dfs",
    function="depthFirstSearch",
    rules=PlanRules("dfs", order=like_a_stack),
    stages=stages("order"),
    open_list="stack",
    mistakes={**PACMAN_SEARCH.mistakes, "order": "wrong-container"},
    wording=Wording(SENTENCES, HINTS).over(PACMAN_SEARCH.wording),
)
