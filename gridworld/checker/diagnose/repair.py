"""A best-first search for small changes that make a student's own file pass.

Each change is tried on one failing maze. The few that do better there go on to a panel of mazes,
then to the whole suite, and last to the whole check. One that mends some mazes but not all becomes
a Draft of its own, to be changed again. Nothing here knows what language the file is in.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import islice

from gridworld.checker.judge.findings import Finding
from gridworld.checker.judge.stages import first_finding
from gridworld.checker.judge.trials import Examiner
from gridworld.course.mazes import scattered

from .draft import Draft
from .tester import PASS, WHOLE_CHECK, ChangeTester, Test

BATCH = 40
PANEL = 5, 6  # mazes to begin with: that pass as things are, and that fail
SERIES = 12
MORE = 30  # mazes that a repair must pass, besides the suite
LONGEST_CHAIN = 4
RIVALRY = 0.55  # how much dearer than the best a repair may be, and still be named beside it
STEPPING = 3.3  # the dearest change that is followed up when it only gets further
LAST_RESORT = 4.2  # the dearest single change that is still looked for once a chain is found


class Repair:
    """One search. Afterwards `mended` has the Drafts that pass every small maze, the best first."""

    def __init__(self, tester: ChangeTester, source: str, failure: Test, merit: float) -> None:
        self.tester = tester
        known: dict[Test, float] = {
            (trial.puzzle,): tester.merit_of([trial]) for trial in tester.examiner.small
        }
        self.suite: list[Test] = [(puzzle,) for puzzle in tester.examiner.exercise.suite]
        if (exercise := tester.examiner.exercise).usual_mazes:
            # Among thousands of changes, some pass the suite by luck.
            more = (scattered(exercise.signs, 3 + n % 3, 4 + n % 2, 100 + n) for n in range(MORE))
            self.suite += [(puzzle,) for puzzle in more if exercise.suits(puzzle)]
        self.panel = _panel(failure, known)
        self.original = Draft(source, known | {failure: merit}, test=failure, is_scored=True)
        self.drafts = [self.original]
        self.mended: list[Draft] = []
        self.on_chains = 0  # how much of the budget has gone on them

    def run(self, show: Callable[[float], None]) -> None:
        """Search until the best repair is known, or the budget is spent."""
        while not self.tester.is_spent:
            if draft := self._next():
                spent = self.tester.spent
                (self._try_a_batch if draft.is_scored else self._score_like)(draft)
                if draft.before:
                    self.on_chains += self.tester.spent - spent
                show(self.tester.spent / self.tester.budget)
            elif not self.mended or self.confirm(self.mended[0]):
                return
        while self.mended and not self.confirm(self.mended[0]):
            if self.tester.spent > self.tester.budget + 2 * WHOLE_CHECK:
                self.mended.clear()

    def confirm(self, draft: Draft) -> bool:
        """Give a mended Draft the whole check. If that shows its change to be wrong, drop it."""
        examiner = self.tester.examiner
        early = any(trial.fault for trial in examiner.small)
        if early and examiner.effort < 1:  # no later stage could count against it
            draft.passes = True
        if draft.passes is None:
            self.tester.spent += WHOLE_CHECK
            changed = examiner.changed(draft.source)
            finding = first_finding(changed)
            draft.passes = finding is None
            if finding and not (early and self._was_hidden(finding, changed)):
                self.mended.remove(draft)
                if finding.trial.puzzle.size <= 100:
                    trials = filter(None, [finding.earlier, finding.trial])
                    self.panel.append(test := tuple(trial.puzzle for trial in trials))
                    draft.merits[test] = 0
                    self._keep(draft)
        return draft in self.mended

    def _was_hidden(self, finding: Finding, changed: Examiner) -> bool:
        """Whether a later stage's fault is a second mistake, which the first was hiding.

        A plainly wrong result is more likely to mean that the small mazes were passed by luck.
        """
        puzzle = finding.trial.puzzle
        if puzzle.size > 100:
            return finding.mistake in ("too-slow", "recursion-limit")
        return (puzzle,) not in self.suite or not changed.trial(puzzle).fault

    def _next(self) -> Draft | None:
        """The Draft to work on, or None if nothing better than what we have is left to try."""
        drafts = [draft for draft in self.drafts if draft.reached < math.inf]
        if self.mended:
            best = self.mended[0]
            dearest = min(best.cost, LAST_RESORT)
            if len(best.chain) == 1:
                dearest = best.cost + (RIVALRY if self.tester.examiner.effort >= 1 else 0)
            drafts = [d for d in drafts if d is self.original and d.urgency < dearest]
        # Most files need only one change, so chains must not take the whole budget.
        toll = 0.7 * self.on_chains / 1_000_000 if self.original.reached < LAST_RESORT else 0
        return min(drafts, key=lambda d: d.urgency + (toll if d.before else 0), default=None)

    def _try_a_batch(self, draft: Draft) -> None:
        if draft.waiting is None:
            failing = [test for test in self.panel if draft.merits.get(test, PASS) < PASS]
            draft.test = draft.test or min(failing, key=_size)
            telling = sorted(self.panel, key=lambda test: abs(_size(test) - 12))[:2]
            draft.waiting = self.tester.changes(draft.source, [draft.test, *telling])
            for other in self.drafts:  # so that no one family takes the whole budget
                if other.waiting is None and other.before is draft.before:
                    other.handicap += 0.15
        batch = list(islice(draft.waiting, max(1, BATCH * 30 // (30 + _size(draft.test)))))
        if not (batch and batch[-1].is_early):
            draft.reached = batch[-1].cost if batch else math.inf
        merits = self.tester.merits(draft.source, batch, draft.test)
        hopefuls = [
            Draft(change.applied_to(draft.source), {draft.test: merit}, draft, change)
            for change, merit in zip(batch, merits)
            if merit == PASS or merit > draft.merits[draft.test] + 0.002 and change.cost < STEPPING
        ]
        for test in list(self.panel):
            self._score([each for each in hopefuls if min(each.merits.values()) == PASS], test)
        for hopeful in hopefuls:
            for test in list(self.panel):  # it may have grown
                self._score([hopeful] if min(hopeful.merits.values()) == PASS else [], test)
            if self._passes_the_suite(hopeful):
                self.mended.append(hopeful)
                self.mended.sort(key=lambda each: each.cost)
            else:
                self._keep(hopeful)

    def _score_like(self, draft: Draft) -> None:
        """Finish scoring a Draft, with the most promising others that were made beside it."""
        unscored = [d for d in self.drafts if d.before is draft.before and not d.is_scored]
        batch = sorted(unscored, key=lambda each: each.urgency)[:10]
        self.drafts = [each for each in self.drafts if each not in batch]
        for test in self.panel:
            self._score(batch, test)
            batch = [each for each in batch if self.setbacks(each) <= 2]
        for each in batch:
            each.is_scored = True
            # Many changes have the very same effect, and the cheapest few can speak for them.
            if sum(other.merits == each.merits for other in self.drafts) < 4:
                self._keep(each)

    def half_mended(self) -> tuple[Draft, float] | None:
        """The best single change that helps on the first maze and spoils none.

        It comes with its lead: its gain, less that of the best such change to another line.
        """
        drafts = [d for d in self.drafts if d.before is self.original and d.is_scored]
        drafts = [draft for draft in drafts if draft.cost <= STEPPING and not self.setbacks(draft)]
        drafts = sorted(drafts, key=lambda draft: draft.cost - 4 * self.gain(draft))[:6]
        for test, merit in self.original.merits.items():
            self._score(drafts if merit == PASS else [], test)
            drafts = [draft for draft in drafts if not self.setbacks(draft)]
        if not drafts:
            return None
        others = [self.gain(draft) for draft in drafts if draft.line != drafts[0].line]
        return drafts[0], self.gain(drafts[0]) - max(others, default=0)

    def _score(self, drafts: Sequence[Draft], test: Test) -> None:
        """Try some Drafts, all made from the same one, on a Test."""
        drafts = [draft for draft in drafts if test not in draft.merits]
        if drafts and drafts[0].before:
            changes = [draft.change for draft in drafts if draft.change]
            for draft, merit in zip(
                drafts, self.tester.merits(drafts[0].before.source, changes, test)
            ):
                draft.merits[test] = merit

    def setbacks(self, draft: Draft) -> int:
        """How many Tests its last change spoilt."""
        before = draft.before.merits if draft.before else {}
        return sum(merit < PASS == before.get(test) for test, merit in draft.merits.items())

    def helps(self, draft: Draft) -> int:
        """On how many Tests its last change gets further."""
        before = draft.before.merits if draft.before else {}
        return sum(merit > before.get(test, PASS) for test, merit in draft.merits.items())

    def gain(self, draft: Draft) -> float:
        """How much its last change made up of what was lacking on the panel, from 0 to 1."""
        before = draft.before.merits if draft.before else {}
        tests = [test for test in self.panel if test in draft.merits and test in before]
        lacking = sum(PASS - before[test] for test in tests)
        # Mending one fault may let another show sooner, so only getting further is counted.
        made_up = sum(max(draft.merits[test] - before[test], 0) for test in tests)
        failing = [test for test in tests if before[test] < PASS]
        # To get further on every one is a good sign, even if each then meets another fault.
        everywhere = len(failing) > 3 and all(draft.merits[t] > before[t] for t in failing)
        return max(made_up / (lacking or 1), 0.35 if everywhere else 0)

    def _passes_the_suite(self, draft: Draft) -> bool:
        if min(draft.merits.values()) < PASS or self._is_outdone(draft):
            return False
        assert draft.before and draft.change
        for at in range(0, len(self.suite), SERIES):
            tests = self.suite[at : at + SERIES]
            series = tuple(puzzle for (puzzle,) in tests)
            # One load of the file serves many mazes, unless it keeps something from call to call.
            if self.tester.merits(draft.before.source, [draft.change], series) == [PASS]:
                continue
            for test in tests:
                self._score([draft], test)
                if draft.merits[test] < PASS:
                    self.panel.insert(1, test)  # it will catch others like this one
                    return False
        return True

    def _is_outdone(self, draft: Draft) -> bool:
        """Whether a repair of the same line is known already, and is no dearer."""
        same = [d for d in self.mended if d.before is draft.before and d.line == draft.line]
        return any(other.cost <= draft.cost for other in same)

    def _keep(self, draft: Draft) -> None:
        """Put a Draft that mends something among those to be changed further."""
        assert draft.before and draft.change
        gain = self.gain(draft)
        if gain <= 0 or len(draft.chain) >= LONGEST_CHAIN or min(draft.merits.values()) == PASS:
            return
        if draft.is_scored and self.setbacks(draft) and draft.before.before:
            return  # it only trades one maze for another
        # Until it is scored, its gain is known only on the Tests that it was chosen for.
        gain = gain if draft.is_scored else min(gain, 0.7)
        draft.handicap = 0.3 * draft.before.handicap + 0.45 * draft.change.cost
        draft.handicap += 2.2 * (1 - gain) + 0.8 * self.setbacks(draft)
        self.drafts.append(draft)


def _size(test: Test) -> int:
    return sum(puzzle.size for puzzle in test)


def _panel(failure: Test, known: dict[Test, float]) -> list[Test]:
    """A spread of small mazes, both passing and failing."""
    tests = sorted((test for test in known if _size(test) <= 16), key=_size)
    chosen = [failure]
    for passing, count in zip([True, False], PANEL):
        kind = [test for test in tests if (known[test] == PASS) == passing]
        chosen += [kind[at * len(kind) // count] for at in range(count) if kind]
    return list(dict.fromkeys(chosen))
