"""A best-first search for small changes that make a student's own file pass.

Each change is tried on one failing maze. The few that get further there go on to a panel of mazes,
then to the whole suite, and last to random ones. One that helps, but does not mend, becomes a
Draft of its own, to be changed again. Nothing here knows what language the file is in.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count, islice

from gridworld.checker.changes import Change
from gridworld.checker.judge.stages import MANY, MANY_MAZES, stages_of
from gridworld.checker.judge.trials import Trial

from .draft import Draft
from .tester import PASS, WHOLE_CHECK, ChangeTester, Score, Test, gain

BATCH = 40
PANEL = 4, 6  # mazes to begin with: that pass as things are, and that fail
JURY = 40  # random mazes, for a change that only helps
SERIES = 12
FRESH = 300  # random mazes that a repair must pass
LONGEST_CHAIN = 4
RIVALRY = 0.55  # how much dearer than the best a repair may be, and still be named beside it
STEPPING = 3.6  # the dearest change that is followed up when it only gets further
LAST_RESORT = 4.2  # the dearest single change that is still looked for once a chain is found
FAVOUR = 0.8  # taken off the cost of a change to the line where the run first goes wrong
WASTE = 0.9  # added to that of a change which leaves a variable or function with no use
NAME = re.compile(r"(?<![.\w])[A-Za-z_]\w*")
INDENTING = "inside", "outside"  # kinds of Change
NOTHING = Change("", 0, (0,), ())


class Repair:
    """One search. Afterwards `mended` has the Drafts that pass every small maze, the best first."""

    def __init__(self, tester: ChangeTester, failure: Test, suspect: int, showed: int) -> None:
        self.tester, small = tester, tester.examiner.small
        self.suspect, self.showed = suspect, showed  # lines: of the first misstep, and of the Fault
        self.suite: list[Test] = [(puzzle,) for puzzle in tester.examiner.exercise.suite]
        self.panel = _panel(failure, small)
        passing: dict[Test, Score] = {(trial.puzzle,): PASS for trial in small if not trial.fault}
        self.original = Draft(tester.source, passing, test=failure)
        self.drafts = [self.original]
        self.mended: list[Draft] = []
        self.on_chains = 0  # how much of the budget has gone on them
        self._fails_early = len(passing) < len(small)
        self._batches = count(1)

    def run(self, show: Callable[[float], None]) -> None:
        """Search until the best repair is known, or the budget is spent."""
        while not self.tester.is_spent:
            if draft := self._next():
                spent = self.tester.spent
                self._try_a_batch(draft)
                if draft.before:
                    self.on_chains += self.tester.spent - spent
                show(self.tester.spent / self.tester.budget)
            elif not self.mended or self.confirm(self.mended[0]):
                return
        while self.mended and not self.confirm(self.mended[0]):
            if self.tester.spent > self.tester.budget + 4 * WHOLE_CHECK:
                self.mended.clear()

    def confirm(self, draft: Draft) -> bool:
        """Try a mended Draft on mazes that it was not chosen on. If it is wrong, drop it."""
        examiner = self.tester.examiner
        if draft.passes is None and self._spoils_the_queue(draft):
            draft.passes = False
            self.mended.remove(draft)
        if draft.passes is None:
            self.tester.spent += WHOLE_CHECK
            # A fault that was hard to find is easily hidden by a change that only moves it.
            fresh = self._fresh(FRESH if self._fails_early else MANY)
            if not examiner.shows_change:
                fresh = round(fresh * max(examiner.effort, 1 / 3))
            # A new batch each time, since the mazes that caught other Drafts have chosen this one.
            trials = examiner.counterexample(draft.source, fresh, next(self._batches))
            draft.passes = not trials
            # If it is right on each maze alone, then only a second mistake is left to show.
            if trials and not (trials[1:] and self._fails_early):
                self.mended.remove(draft)
                self.panel.insert(1, test := tuple(trial.puzzle for trial in trials[-2:]))
                self._score([draft], test)
                self._keep(draft)
        return draft in self.mended

    def _spoils_the_queue(self, draft: Draft) -> bool:
        """Where a stack passes too, to turn their queue into one can only hide their mistake."""
        examiner = self.tester.examiner
        is_free = examiner.exercise.style.leaves_marks and examiner.exercise.open_list == "queue"
        runs = (each.close_up.run for each in (examiner, examiner.changed(draft.source)))
        return is_free and [run.container for run in runs] == ["queue", "stack"]

    def helpers(self) -> list[Draft]:
        """The first changes that do most good, for their cost, on many mazes. The best is first."""
        firsts = [draft for draft in self.drafts if draft.before is self.original]
        if not firsts:
            return []
        best: dict[int, list[Draft]] = {}  # two for each line
        for draft in sorted(firsts, key=lambda each: each.promise, reverse=True):
            best.setdefault(draft.line, []).append(draft)
        lines = 4 if self.tester.examiner.effort >= 1 else 2
        drafts = [draft for each in islice(best.values(), lines) for draft in each[:2]]
        # Random mazes lie every way round, so a change that was only lucky does as much harm.
        puzzles = self.tester.examiner.exercise.random_mazes(self._fresh(2 * JURY), 1)
        jury = [(puzzle,) for puzzle in puzzles if 1 < puzzle.size <= 25] or self.suite
        drafts = self._screened(drafts, jury[:JURY])
        return sorted(drafts, key=lambda each: each.promise, reverse=True)

    def _fresh(self, number: int) -> int:
        """So many random mazes, or none if the exercise is not about those."""
        return number if MANY_MAZES in stages_of(self.tester.examiner.exercise) else 0

    def _next(self) -> Draft | None:
        """The Draft to work on, or None if nothing better than what we have is left to try."""
        drafts = [draft for draft in self.drafts if draft.reached < math.inf]
        if self.mended:
            best = self.mended[0]
            dearest = min(best.cost, LAST_RESORT)
            if len(best.chain) == 1:
                lead = RIVALRY if self.suspect in (0, best.line) else FAVOUR
                dearest = best.cost + (lead if self.tester.examiner.effort >= 1 else 0)
            drafts = [d for d in drafts if d is self.original and d.urgency < dearest]
        # Most files need only one change, so chains must not take the whole budget.
        toll = 0.7 * self.on_chains / 1_000_000 if self.original.reached < LAST_RESORT else 0
        return min(drafts, key=lambda d: d.urgency + (toll if d.before else 0), default=None)

    def _try_a_batch(self, draft: Draft) -> None:
        if draft.waiting is None:
            self._begin(draft)
        assert draft.waiting
        batch = list(islice(draft.waiting, max(1, BATCH * 30 // (30 + _size(draft.test)))))
        if not (batch and batch[-1].is_early):
            draft.reached = batch[-1].cost if batch else math.inf
        hopefuls = []
        for change, score in zip(batch, self.tester.scores(draft.source, batch, draft.test)):
            change = self._weighed(change) if draft is self.original else change
            further = gain(draft.scores[draft.test], score)
            if further > 0 or (further == 0 and change.is_certain):
                source = change.applied_to(draft.source)
                hopefuls.append(Draft(source, {draft.test: score}, draft, change))
        for hopeful in self._screened(hopefuls, self.panel):
            if hopeful.is_flawless and self._is_outdone(hopeful):
                continue
            # The panel may have grown, by a maze that caught one like this.
            if self._screened([hopeful], self.panel) and self._passes_the_suite(hopeful):
                self.mended.append(hopeful)
                self.mended.sort(key=lambda each: each.cost)
            else:
                self._keep(hopeful)

    def _begin(self, draft: Draft) -> None:
        """Choose the maze on which a Draft's own changes are tried first, and make them."""
        failing = [test for test, score in draft.scores.items() if score != PASS]
        draft.test = draft.test or min(failing, key=_size)
        self._score([draft], draft.test)
        telling = sorted(self.panel, key=lambda test: abs(_size(test) - 12))[:2]
        draft.waiting = self.tester.changes(draft.source, [draft.test, *telling])
        for other in self.drafts:  # so that no one family takes the whole budget
            if other.waiting is None and other.before is draft.before:
                other.handicap += 0.15

    def _weighed(self, change: Change) -> Change:
        """Of a change's lines, one that the run points to comes first."""
        if change.kind in INDENTING:  # the first statement to move may be innocent
            lines = sorted(change.lines, key=lambda line: line not in (self.suspect, self.showed))
            change = change._replace(lines=tuple(lines))
        cost = change.cost - (FAVOUR if change.lines[0] == self.suspect else 0)
        # Of equals, take the line nearest to the misstep, or the copy of a line above it.
        source, line = self.original.source, change.lines[0]
        *above, own = [row.strip() for row in source.split("\n")[:line]]
        cost += 0.001 * min(abs(line - self.suspect), 10) if self.suspect else 0
        cost -= 0.001 * (own in above)
        # The student made each name for something. To do without one only hides a mistake.
        before, after = (Counter(NAME.findall(s)) for s in (source, change.applied_to(source)))
        unused = "|".join(name for name in before - after if after[name] == 1)
        made = rf"\b({unused})\b[\w, ]* = |def ({unused})\b"
        if unused and change.kind != "delete" and re.search(made, source):
            cost += WASTE
        return change._replace(cost=cost)

    def _screened(self, drafts: list[Draft], tests: Sequence[Test]) -> list[Draft]:
        """Try some Drafts on each Test in turn, dropping those that do too much harm."""
        for test in list(tests):
            self._score(drafts, test)
            drafts = [d for d in drafts if d.is_flawless or (d.is_helpful and self._may_step(d))]
        return drafts

    def _may_step(self, draft: Draft) -> bool:
        assert draft.change
        return draft.change.cost < STEPPING and not self.mended

    def _score(self, drafts: Sequence[Draft], test: Test) -> None:
        """Try some Drafts, all made from the same one, on a Test. That one is tried too."""
        drafts = [draft for draft in drafts if test not in draft.scores]
        if not drafts:
            return
        if before := drafts[0].before:
            self._score([before], test)
        changes = [draft.change or NOTHING for draft in drafts]
        scores = self.tester.scores((before or drafts[0]).source, changes, test)
        for draft, score in zip(drafts, scores):
            draft.scores[test] = score

    def _passes_the_suite(self, draft: Draft) -> bool:
        assert draft.before and draft.change
        for at in range(0, len(self.suite) if draft.is_flawless else 0, SERIES):
            tests = self.suite[at : at + SERIES]
            series = tuple(puzzle for (puzzle,) in tests)
            # One load of the file serves many mazes, unless it keeps something from call to call.
            if self.tester.scores(draft.before.source, [draft.change], series) == [PASS]:
                continue
            for test in tests:
                self._score([draft], test)
                if not draft.is_flawless:
                    self.panel.insert(1, test)  # it will catch others like this one
                    return False
        return draft.is_flawless

    def _is_outdone(self, draft: Draft) -> bool:
        """Whether a repair of the same line is known already, and is no dearer.

        If the file is right without a call, to make some other call there only silences it.
        """
        same = [d for d in self.mended if d.before is draft.before and d.line == draft.line]
        return any(other.cost <= draft.cost or other.kind == "delete" for other in same)

    def _keep(self, draft: Draft) -> None:
        """Put a Draft that helps among those to be changed further."""
        assert draft.before and draft.change
        if draft.is_flawless or not draft.is_helpful or len(draft.chain) >= LONGEST_CHAIN:
            return
        # What is a slip in any program has to go, even if another fault hides the good of that.
        good = 0.9 if draft.is_certain and not draft.setbacks else draft.share_gained
        draft.handicap = 0.3 * draft.before.handicap + 0.8 * draft.setbacks
        draft.handicap += max(0.6 * draft.change.cost + 1.8 - 3.2 * good, 0)
        if any(other.scores == draft.scores for other in self.drafts[1:]):
            draft.handicap += 1  # a cheaper one has the very same effect
        self.drafts.append(draft)


def _size(test: Test) -> int:
    return sum(puzzle.size for puzzle in test)


def _panel(failure: Test, trials: Sequence[Trial]) -> list[Test]:
    """A spread of small mazes, both passing and failing."""
    small = [t for t in trials if t.puzzle.size <= 16 and not t.run.was_cut_off]
    small.sort(key=lambda trial: trial.puzzle.size)
    chosen = []
    for passing, number in zip([True, False], PANEL):
        kind = [(trial.puzzle,) for trial in small if (not trial.fault) == passing]
        chosen += [(at / number, kind[at * len(kind) // number]) for at in range(number) if kind]
    chosen.sort(key=lambda pair: abs(pair[0] - 0.5))  # the middling ones tell most, for their cost
    return list(dict.fromkeys([failure, *(test for _, test in chosen)]))
