"""Tries changed sources on mazes, scores them, and keeps count of the lines that this has run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from gridworld.checker.changes import Change, Changer
from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.checker.run import Request
from gridworld.course.puzzles import Puzzle
from gridworld.course.run import Run
from gridworld.support.userfiles import lines_of

from .history import Follow, History

Test = tuple[Puzzle, ...]  # mazes for one load of the file: one, unless state may be kept

PASS = 1.0
CUT_OFF = 700_000  # the price of an attempt that takes its process down with it
WHOLE_CHECK = 600_000
MOST_FOLLOWED = 3000  # lines
COMMENT = re.compile(r"\s*(#|//|[{}]?\s*$)")  # or any other line that cannot run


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
        self._judged: dict[object, float] = {}
        self._histories: dict[tuple[str, Test], History] = {}
        self._rows = lines_of(examiner.runner.path)
        self.source = "\n".join(self._rows)
        self._length = sum(not COMMENT.match(row) for row in self._rows)

    @property
    def is_spent(self) -> bool:
        """Whether the search must stop."""
        return self.spent >= self.budget

    def request(self, test: Test) -> Request:
        """What to ask for a Test."""
        size = max(puzzle.size for puzzle in test)
        return self.examiner.request(list(test), lines=self.lines_per_square * (size + 4))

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

    def merits(self, source: str, changes: Sequence[Change], test: Test) -> list[float]:
        """How well each changed source does."""
        merits = []
        attempts = self.changer.attempt(source, changes, self.request(test)) if changes else []
        for change, runs in zip(changes, attempts):
            self.spent += self.changer.overhead + 12 * sum(puzzle.size for puzzle in test)
            self.spent += sum(CUT_OFF if run.was_cut_off else 2 * run.lines for run in runs)
            # Most changes lead to one of a few outcomes, each of which need be judged only once.
            if (outcome := (test, *map(_outcome, runs))) not in self._judged:
                self._judged[outcome] = self._progress(self.examiner.judged(list(test), runs))
            merit = self._judged[outcome]
            if runs and merit < PASS:
                # The student meant each line to run. So a change that lets more of them run does
                # better than one which only steers round the trouble.
                new = max(change.applied_to(source).count("\n") + 1 - len(self._rows), 0)
                merit += 0.3 * min(max(runs[-1].covered - new, 0) / self._length, 1)
            merits.append(merit)
        return merits

    def _progress(self, trials: Sequence[Trial]) -> float:
        """PASS, or else a measure from 0 to 0.65 of how far the code got before its first fault."""
        trial = next((trial for trial in trials if trial.fault), None)
        if trial is None or trial.fault is None:
            return PASS if trials else 0
        run, fault, stages = trial.run, trial.fault, self._stages
        done = len({event[:2] for event in run.events[: fault.event]})
        merit = 0.35 * done / (done + 3)
        merit += 0.12 * min(stages.index(fault.stage) if fault.stage in stages else 0, 2)
        if run.ending == "returned":
            merit += 0.06 if fault.event is None else 0.03
        return merit


def _outcome(run: Run) -> object:
    """All that bears on a Run's progress."""
    left = run.result, run.arguments, run.marks, run.colours, run.neighbours
    return run.ending, run.value, repr(left), *(event[:2] for event in run.events)
