"""The Trials of a failing file, and the questions that a diagnosis asks of them."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from itertools import groupby

from ...course.catalogue import SUBCLASS
from ...course.orders import Rule
from ...course.puzzles import Puzzle, room
from ...engine.positions import Position
from ..judge.trials import Examiner, Trial


class Evidence:
    """A suite of Trials, of which at least one failed, and the means to run more."""

    def __init__(self, examiner: Examiner, trials: list[Trial]) -> None:
        self.trials, self.try_on = trials, examiner.trial
        self.exercise = examiner.exercise.name
        self.is_subclass = examiner.exercise.defines == SUBCLASS
        self.failures = sorted((trial for trial in trials if trial.fault), key=_simplest)

    def showing(self, *symptoms: str) -> list[Trial]:
        """The failures with these symptoms, in that order, the simplest first."""
        return [t for symptom in symptoms for t in self.failures if t.symptom == symptom]

    @cached_property
    def close_up(self) -> Trial:
        """A run in an open room, with a look at the student's variables."""
        puzzle = Puzzle("S.../..../..../...E") if self.exercise == "astar" else room(4, 4)
        return self.try_on(puzzle, detail=True)

    def follows(self, rule: Rule) -> bool:
        """Whether its first visits keep to a rule in every maze with a loop."""
        looped = [trial for trial in self.trials if trial.puzzle.has_loop]
        return not any(rule(t.puzzle, list(dict.fromkeys(t.run.cells("visit")))) for t in looped)


def came_back_to(trial: Trial) -> list[Position]:
    """A cell for each time that the search left it and later visited it again."""
    visits = Counter(cell for cell, _ in groupby(trial.run.cells("visit")))
    return list((visits - Counter(visits.keys())).elements())


def _simplest(trial: Trial) -> tuple[int, bool]:
    return trial.puzzle.size, trial.puzzle.exit is None
