"""Finds the line that a Finding comes from: by experiment, or else by following a value back."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from gridworld.checker.changes import Changer
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.trials import Examiner
from gridworld.support.console import Progress
from gridworld.support.userfiles import lines_of

from . import origins
from .draft import Draft
from .repair import RIVALRY, Repair
from .telling import account, blamed, difference, listed
from .tester import PASS, ChangeTester, Test

BUDGET = 4_500_000  # lines run, with the price of each attempt counted in lines too
LARGEST = 450  # Squares in a maze that thousands of changes can be tried on
AVOIDING = ("delete", "excess", "test", "logic", "jump")
BEYOND_REPAIR = ("syntax", "absent", "inherited", "slow")


def find_cause(examiner: Examiner, finding: Finding, changer: Changer) -> Cause | None:
    """None if nothing is known."""
    source = "\n".join(lines_of(examiner.runner.path))
    tester = ChangeTester(examiner, changer, BUDGET * examiner.effort)
    trials = [trial for trial in (finding.earlier, finding.trial) if trial]
    shown = tuple(trial.puzzle for trial in trials)
    if finding.trial.symptom in BEYOND_REPAIR or finding.trial.puzzle.size > LARGEST:
        return origins.cause_of(tester, source, finding)
    repair = Repair(tester, source, shown, tester.merit_of(trials))
    with Progress() as progress:
        repair.run(
            lambda done: (
                None
                if examiner.quiet
                else progress.show(f"Looking for the faulty line: {min(done, 1):.0%}")
            )
        )
    fault, run = finding.trial.fault, finding.trial.run
    crashed = fault and fault.id == run.ending and fault.symptom not in ("endless", "recursion")
    crashed_on = run.line if crashed else 0
    plain = origins.plain_cause(finding)
    # A name that does not exist is not explained by a change that only keeps it from being run.
    if repair.mended and not (plain and _kind(repair.mended[0]) in AVOIDING):
        return _mended(repair, shown, crashed_on)
    return (
        plain
        or _partly_mended(repair, shown, crashed_on)
        or origins.cause_of(tester, source, finding)
    )


def _mended(repair: Repair, shown: Test, crashed_on: int) -> Cause:
    """The line of the best repair, with any other that a repair nearly as natural alters."""
    best = repair.mended[0]
    winners = [best, *islice(_rivals(repair), 1)]
    first, *later = best.chain
    lines = [blamed(each.chain[0])[0] for each in winners]
    told = [account(repair.tester, first, shown, crashed_on)]
    if others := sorted({blamed(draft)[0] for draft in later} - set(lines)):
        told.append(f"One change was not enough. Afterwards, look at {_lines(others)}.")
    elif len(blamed(first)) > 1 and first.change and len(first.change.edits) > 1:
        told.append(f"Mending it takes a change at {_lines(sorted(blamed(first)[1:]))} too.")
    if not best.passes:
        told.append("Mend it and check again: a later stage has something else to say.")
    changes = [difference(repair.original.source, winner.source) for winner in winners]
    return Cause(tuple(lines), " ".join(told), "\n\nOr:\n\n".join(changes))


def _rivals(repair: Repair) -> Iterator[Draft]:
    """Single changes to other lines, which are nearly as natural as the best and do as well."""
    best = repair.mended[0]
    for rival in [each for each in repair.mended if _texts(each) != _texts(best)]:
        if (
            rival.cost <= best.cost + RIVALRY
            and len(rival.chain) == len(best.chain) == 1
            and blamed(rival)[0] not in blamed(best)
            and repair.confirm(rival)
            and rival.passes == best.passes
        ):
            yield rival


def _partly_mended(repair: Repair, shown: Test, crashed_on: int) -> Cause | None:
    """A natural change that helps far more than any other, though the file still fails."""
    draft, lead = repair.half_mended() or (None, 0)
    if not draft:
        return None
    gain, mends = repair.gain(draft), draft.merits[shown] == PASS
    # With thousands of changes to choose from, one or two mazes can be mended by luck.
    stands_out = lead >= 0.25 and gain >= 0.4 and repair.helps(draft) > 2
    stands_out &= mends or draft.cost <= 2
    if draft.cost > 3 or not (stands_out or mends and draft.line == crashed_on):
        return None
    told = account(repair.tester, draft, shown, crashed_on)
    helps = "mends this maze, but not every maze" if mends else "helps, but something else is wrong"
    return Cause((draft.line,), f"{told} A change there {helps}, so check again.")


def _kind(draft: Draft) -> str:
    return next(each.change.kind for each in draft.chain if each.change)


def _texts(draft: Draft) -> object:
    """What tells two changes apart, unless they insert the same thing in different places."""
    edits = draft.change.edits if draft.change else ()
    return [edit.text.strip() if edit.start == edit.end else edit for edit in edits]


def _lines(numbers: list[int]) -> str:
    return f"{'lines' if len(numbers) > 1 else 'line'} {listed(numbers)}"
