"""Tries changed sources on mazes, scores them, and keeps count of the lines that this has run."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridworld.checker.changes import Change, Changer
from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.checker.run import Request
from gridworld.course.puzzles import Puzzle
from gridworld.course.run import Run
from gridworld.support.userfiles import lines_of

from .history import Follow, History

Test = tuple[Puzzle, ...]  # mazes for one load of the file: one, unless state may be kept

CUT_OFF = 700_000  # the price of an attempt that takes its process down with it
WHOLE_CHECK = 250_000
MOST_FOLLOWED = 3000  # lines


class Score(NamedTuple):
    """How far some code got on a Test before its first fault."""

    stage: int  # the number of stages that it got right
    done: int  # right visits, while it is still in the first stage
    symptom: str = ""
    crashed: bool = False
    covered: int = 0  # different lines of the student's that ran


PASS = Score(sys.maxsize, 0)


def gain(before: Score, after: Score) -> float:
    """1 for a later stage, a half for getting further in the same one, and less than 0 for harm."""
    if after.stage != before.stage:
        return 1 if after.stage > before.stage else -1
    if after.done != before.done:
        return 0.5 if after.done > before.done else -0.5
    # The student meant each line to run. So a change that lets more of them run is a step forward,
    # and one that only steers round the trouble is not.
    return 0.5 if before.crashed and after.covered > before.covered else 0


class ChangeTester:
    """Every price is in lines run, so that each machine stops at the same place."""

    def __init__(self, examiner: Examiner, changer: Changer, follow: Follow, budget: float) -> None:
        self.examiner, self.changer, self._follow = examiner, changer, follow
        self.budget, self.spent = budget, 0
        # A candidate may take a few times the student's own lines. More means an endless loop.
        ended = [trial for trial in examiner.small if trial.run.ending == "returned"]
        usual = max((trial.run.lines // (trial.puzzle.size + 4) for trial in ended), default=0)
        self.lines_per_square = max(2 * usual, 70)
        self._stages = [stage.name for stage in examiner.exercise.stages]
        self._judged: dict[object, Score] = {}
        self._histories: dict[tuple[str, Test], History] = {}
        self._rows = lines_of(examiner.runner.path)
        self.source = "\n".join(self._rows)

    @property
    def is_spent(self) -> bool:
        """Whether the search must stop."""
        return self.spent >= self.budget

    def request(self, test: Test) -> Request:
        """What to ask for a Test."""
        lines = self.lines_per_square * (max(puzzle.size for puzzle in test) + 4)
        # Only a change that has done well gets to a long series, so it is given more rope.
        return self.examiner.request(list(test), lines=4 * lines if len(test) > 2 else lines)

    def history(self, source: str, test: Test) -> History:
        """A run, step by step."""
        if (source, test) not in self._histories:
            lines = min(self.request(test).lines, MOST_FOLLOWED)
            self._histories[source, test] = self._follow(self.examiner, source, test, lines)
        return self._histories[source, test]

    def changes(self, source: str, tests: Sequence[Test]) -> Iterator[Change]:
        """What might mend the first of these Tests, the cheapest first."""
        self.spent += self.changer.setup
        changes = self.changer.changes(source, [self.request(test) for test in tests])
        if isinstance(changes, list):
            changes.sort(key=lambda change: (not change.is_early, change.cost))
        return iter(changes)

    def scores(self, source: str, changes: Sequence[Change], test: Test) -> list[Score]:
        """How far each changed source gets."""
        scores = []
        attempts = self.changer.attempt(source, changes, self.request(test)) if changes else []
        for change, runs in zip(changes, attempts):
            self.spent += self.changer.overhead + 12 * sum(puzzle.size for puzzle in test)
            self.spent += sum(CUT_OFF if run.was_cut_off else 2 * run.lines for run in runs)
            # Most changes lead to one of a few outcomes, each of which need be judged only once.
            if (outcome := (test, *map(_outcome, runs))) not in self._judged:
                self._judged[outcome] = self._score(self.examiner.judged(list(test), runs))
            score = self._judged[outcome]
            if runs and score != PASS:
                new = max(change.applied_to(source).count("\n") + 1 - len(self._rows), 0)
                score = score._replace(covered=runs[-1].covered - new)
            scores.append(score)
        return scores

    def _score(self, trials: Sequence[Trial]) -> Score:
        for _, run, fault in trials:
            if fault:
                stage = self._stages.index(fault.stage) if fault.stage in self._stages else 0
                visits = {
                    event.cell for event in run.events[: fault.event] if event.kind == "visit"
                }
                crashed = fault.id == run.ending
                return Score(stage, 0 if stage else len(visits), fault.symptom, crashed)
        return PASS if trials else Score(-1, 0)


def _outcome(run: Run) -> object:
    """All that bears on a Run's progress."""
    left = run.result, run.arguments, run.marks, run.colours, run.neighbours
    return run.ending, run.value, repr(left), *(event[:2] for event in run.events)
