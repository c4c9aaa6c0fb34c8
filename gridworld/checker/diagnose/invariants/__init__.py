"""What every right search keeps true, and the first step at which a student's does not.

Each function states one such thing, and yields the steps that break it. A right answer may keep
tables that we do not expect, so one that could be mistaken speaks only if the run's Fault agrees.
"""

from __future__ import annotations

from gridworld.checker.diagnose.history import History
from gridworld.course.exercise import Exercise

from . import answers, costs, order, places, turns, ways
from .misstep import Misstep
from .search_run import SearchRun

WALKERS = *places.INVARIANTS, order.hand_on_the_wall
SEARCHES = [each for kind in (places, ways, costs, order, turns) for each in kind.INVARIANTS]


def first_misstep(exercise: Exercise, history: History) -> Misstep | None:
    """The earliest. A teacher's exercise has moves of its own, so nothing is known about it."""
    if exercise.style.asks_questions or (history.fault and history.fault.symptom == "colour"):
        return next((each for invariant in answers.INVARIANTS for each in invariant(history)), None)
    if exercise.answer or not (history.puzzle.text and history.steps):
        return None
    search = SearchRun(exercise, history)
    if search.is_misread or not (exercise.open_list or search.walks):
        return None
    found = (next(invariant(search), None) for invariant in (WALKERS if search.walks else SEARCHES))
    return min(filter(None, found), key=lambda misstep: misstep.step.number, default=None)
