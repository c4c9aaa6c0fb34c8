"""A best-first search for small changes that make a student's own file pass.

Each change is tried on one failing maze. The few that do better there go on to a panel of mazes,
then to the whole suite, and last to the whole check. One that mends some mazes but not all becomes
a Draft of its own, to be changed again. Nothing here knows what language the file is in.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import count, islice

from gridworld.checker.changes import Change
from gridworld.checker.judge.findings import Finding, plain_finding
from gridworld.checker.judge.stages import MANY_MAZES, first_finding, stages_of
from gridworld.checker.judge.trials import Trial

from .draft import Draft
from .tester import PASS, WHOLE_CHECK, ChangeTester, Test

BATCH = 40
PANEL = 5, 6  # mazes to begin with: that pass as things are, and that fail
SERIES = 12
FRESH = 300  # mazes that a repair must pass, besides those of the whole check
LONGEST_CHAIN = 4
RIVALRY = 0.55  # how much dearer than the best a repair may be, and still be named beside it
STEPPING = 3.3  # the dearest change that is followed up when it only gets further
LAST_RESORT = 4.2  # the dearest single change that is still looked for once a chain is found
FAVOUR = 0.8  # taken off the cost of a change to the line where the run first goes wrong
INDENTING = "inside", "outside"  # kinds of Change
NOTHING = Change("", 0, (0,), ())


class Repair:
    """One search. Afterwards `mended` has the Drafts that pass every small maze, the best first."""

    def __init__(self, tester: ChangeTester, failure: Test, suspect: int, showed: int) -> None:
        self.tester = tester
        self.suspect, self.showed = suspect, showed  # lines: of the first misstep, and of the Fault
        self.passing: list[Test] = [
            (trial.puzzle,) for trial in tester.examiner.small if not trial.fault
        ]
        self.suite: list[Test] = [(puzzle,) for puzzle in tester.examiner.exercise.suite]
        self.panel = _panel(failure, tester.examiner.small)
        merits = dict.fromkeys(self.passing, PASS)
        for test in self.panel:
            if test not in merits:
                merits[test] = min(*tester.merits(tester.source, [NOTHING], test), PASS - 0.01)
        self.original = Draft(tester.source, merits, test=failure, is_scored=True)
        self.drafts = [self.original]
        self.mended: list[Draft] = []
        self.on_chains = 0  # how much of the budget has gone on them
        self._fails_early = len(self.passing) < len(tester.examiner.small)
        self._batches = count(1)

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
        """Try a mended Draft on mazes that it was not chosen on. If it is wrong, drop it."""
        examiner = self.tester.examiner
        if draft.passes is None:
            self.tester.spent += WHOLE_CHECK
            # A new batch each time, since the mazes that caught other Drafts have chosen this one.
            fresh = FRESH if MANY_MAZES in stages_of(examiner.exercise) else 0
            trial = examiner.counterexample(draft.source, fresh, next(self._batches))
            finding = plain_finding(examiner.exercise, trial) if trial else None
            if not finding and (examiner.effort >= 1 or not self._fails_early):
                finding = first_finding(examiner.changed(draft.source))
            draft.passes = finding is None
            if finding and not self._was_hidden(draft, finding):
                self.mended.remove(draft)
                if finding.trial.puzzle.size <= 100:
                    trials = filter(None, [finding.earlier, finding.trial])
                    self.panel.append(test := tuple(trial.puzzle for trial in trials))
                    draft.merits[test] = 0.5
                    before = draft.before or self.original
                    (before.merits[test],) = self.tester.merits(before.source, [NOTHING], test)
                    self._keep(draft)
        return draft in self.mended

    def _was_hidden(self, draft: Draft, finding: Finding) -> bool:
        """Whether a Draft gets each maze right, and only a second mistake is left to show."""
        puzzle = finding.trial.puzzle
        if puzzle.size > 100:
            recurses = any(trial.run.depth > 2 for trial in self.tester.examiner.small)
            theirs = ("too-slow", "recursion-limit") if recurses else ("too-slow",)
            return self._fails_early and finding.mistake in theirs
        alone = self.tester.examiner.changed(draft.source).trial(puzzle)
        return self._fails_early and not alone.fault

    def _next(self) -> Draft | None:
        """The Draft to work on, or None if nothing better than what we have is left to try."""
        drafts = [draft for draft in self.drafts if draft.reached < math.inf]
        if self.mended:
            best = self.mended[0]
            dearest = min(best.cost, LAST_RESORT)
            if len(best.chain) == 1:
                dearest = best.cost + (RIVALRY if self.tester.examiner.effort >= 1 else 0)
                if self.suspect and best.line != self.suspect:
                    dearest = best.cost + FAVOUR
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
        hopefuls = []
        for change, merit in zip(batch, merits):
            change = self._weighed(change) if draft is self.original else change
            further = merit - draft.merits[draft.test]
            if (
                merit == PASS
                or change.cost < STEPPING
                and further > (-0.002 if change.is_certain else 0.002)
            ):
                source = change.applied_to(draft.source)
                hopefuls.append(Draft(source, {draft.test: merit}, draft, change))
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

    def _weighed(self, change: Change) -> Change:
        """Of a change's lines, one that the run points to comes first."""
        lines = sorted(change.lines, key=lambda line: line not in (self.suspect, self.showed))
        if change.kind in INDENTING:  # the first statement to move may be innocent
            change = change._replace(lines=tuple(lines))
        return (
            change._replace(cost=change.cost - FAVOUR)
            if change.lines[0] == self.suspect
            else change
        )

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
            if each.is_certain or sum(other.merits == each.merits for other in self.drafts) < 4:
                self._keep(each)

    def half_mended(self) -> list[Draft]:
        """The Drafts that have got furthest for their cost, the best first."""
        for _ in range(2):
            if waiting := [draft for draft in self.drafts if not draft.is_scored]:
                self._score_like(min(waiting, key=lambda draft: draft.urgency))
        drafts = [draft for draft in self.drafts if draft.before and draft.is_scored]
        drafts.sort(key=self.promise, reverse=True)
        for test in self.passing:  # one that spoils a maze has promised too much
            for draft in drafts[:3]:
                self._score([draft], test)
        return sorted(drafts, key=self.promise, reverse=True)

    def promise(self, draft: Draft) -> float:
        """What a Draft makes up of all that the file lacked on the panel, against its cost."""
        first = self.original.merits
        tests = [test for test in self.panel if test in draft.merits and test in first]
        made_up = sum(draft.merits[test] - first[test] for test in tests)
        lacking = sum(PASS - first[test] for test in tests) or 1
        spoils = any(draft.merits.get(test, PASS) < PASS for test in self.passing)
        return 5 * made_up / lacking - 0.8 * draft.cost - (1 if spoils else 0)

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

    def gain(self, draft: Draft) -> float:
        """How much its last change made up of what was lacking on the panel, from 0 to 1."""
        before = draft.before.merits if draft.before else {}
        tests = [test for test in self.panel if test in draft.merits and test in before]
        lacking = sum(PASS - before[test] for test in tests)
        # Mending one fault may let another show sooner, so only getting further is counted.
        made_up = sum(max(draft.merits[test] - before[test], 0) for test in tests)
        failing = [test for test in tests if before[test] < PASS]
        # To get further on every one is a good sign, even if each then meets another fault.
        everywhere = len(failing) > 3 and all(draft.merits[t] > before[t] + 0.02 for t in failing)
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
        """Whether a repair of the same line is known already, and is no dearer.

        If the file is right without a call, to make some other call there only silences it.
        """
        same = [d for d in self.mended if d.before is draft.before and d.line == draft.line]
        return any(other.cost <= draft.cost or other.kind == "delete" for other in same)

    def _keep(self, draft: Draft) -> None:
        """Put a Draft that mends something among those to be changed further."""
        assert draft.before and draft.change
        gain = self.gain(draft)
        if draft.change.is_certain and not self.setbacks(draft):
            gain = max(
                gain, 0.9
            )  # it has to be made, even if another fault hides the good that it does
        if gain <= 0 or len(draft.chain) >= LONGEST_CHAIN or min(draft.merits.values()) == PASS:
            return
        failures = sum(merit < PASS for merit in draft.merits.values())
        if failures == self.setbacks(draft) > 0 and draft.merits.keys() >= {*self.panel}:
            return  # all that is wrong now is its own doing
        if draft.is_scored and self.setbacks(draft) and draft.before.before:
            return  # it only trades one maze for another
        # Until it is scored, its gain is known only on the Tests that it was chosen for.
        gain = gain if draft.is_scored else min(gain, 0.7)
        draft.handicap = 0.3 * draft.before.handicap + 0.8 * self.setbacks(draft)
        draft.handicap += max(0.6 * draft.change.cost + 1.8 - 3.2 * gain, 0)
        self.drafts.append(draft)


def _size(test: Test) -> int:
    return sum(puzzle.size for puzzle in test)


def _panel(failure: Test, trials: Sequence[Trial]) -> list[Test]:
    """A spread of small mazes, both passing and failing."""
    small = sorted((t for t in trials if t.puzzle.size <= 16), key=lambda trial: trial.puzzle.size)
    chosen = [failure]
    for passing, number in zip([True, False], PANEL):
        kind = [(t.puzzle,) for t in small if (not t.fault) == passing and not t.run.was_cut_off]
        chosen += [kind[at * len(kind) // number] for at in range(number) if kind]
    return list(dict.fromkeys(chosen))
