"""The Trials of a failing file, and the questions that a diagnosis asks of them."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

from gridworld.checker.judge.findings import Finding, plain_finding
from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.course.orders import Rule
from gridworld.engine.positions import Position


class Evidence:
    """The small mazes' Trials, those that failed one stage, and the means to run more."""

    def __init__(self, examiner: Examiner, failures: list[Trial]) -> None:
        self.examiner, self.exercise = examiner, examiner.exercise
        self.trials, self.try_on = examiner.small, examiner.trial
        self.failures = sorted(failures, key=_simplest)

    def diagnosis(self) -> Finding:
        """The first of the exercise's suspects that fits, or else the simplest failure."""
        if self.trials[-1].run.was_cut_off and self.trials[-1].fault:
            return self.plain(self.trials[-1])
        findings = (suspect(self) for suspect in self.exercise.suspects)
        return next(filter(None, findings), None) or self.plain(self.failures[0])

    def plain(self, trial: Trial) -> Finding:
        """What one Trial shows, taken at face value."""
        return plain_finding(self.exercise, trial)

    def showing(self, *symptoms: str) -> list[Trial]:
        """The failures with these symptoms, in that order, the simplest first."""
        return [t for symptom in symptoms for t in self.failures if t.symptom == symptom]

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
