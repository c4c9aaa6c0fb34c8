"""Finds the line that a Finding comes from: by experiment, or else by following a value back."""

from __future__ import annotations

from ...engine.userfiles import lines_of
from ...support.console import Progress
from ..judge.findings import Cause, Finding
from ..judge.trials import Examiner
from ..runners.changes import Workshop
from . import origins
from .bench import PASS, Bench, Test, merit_of
from .repair import RIVALRY, Draft, Repair
from .telling import account, blamed, difference, listed

BUDGET = 4_500_000  # lines run, with the price of each attempt counted in lines too
LARGEST = 450  # Squares in a maze that thousands of changes can be tried on
BEYOND_REPAIR = ("syntax", "absent", "inherited", "slow")


def find_cause(examiner: Examiner, finding: Finding, workshop: Workshop) -> Cause | None:
    """None if nothing is known."""
    source = "\n".join(lines_of(examiner.runner.path))
    bench = Bench(examiner, workshop, BUDGET * examiner.effort)
    trials = [trial for trial in (finding.earlier, finding.trial) if trial]
    shown = tuple(trial.puzzle for trial in trials)
    if finding.trial.symptom in BEYOND_REPAIR or finding.trial.puzzle.size > LARGEST:
        return origins.cause_of(bench, source, finding)
    repair = Repair(bench, source, shown, merit_of(trials))
    with Progress() as progress:
        repair.run(
            lambda done: (
                None
                if examiner.quiet
                else progress.show(f"Looking for the faulty line: {min(done, 1):.0%}")
            )
        )
    if repair.mended:
        return _mended(repair, shown)
    return (
        origins.plain_cause(finding)
        or _partly_mended(repair, shown)
        or origins.cause_of(bench, source, finding)
    )


def _mended(repair: Repair, shown: Test) -> Cause:
    """The line of the best repair, with any other that a repair nearly as natural alters."""
    best = repair.mended[0]
    first, *later = best.chain
    lines, winners = blamed(first)[:1], [best]
    for rival in [each for each in repair.mended if _texts(each) != _texts(best)]:
        near = rival.cost <= best.cost + RIVALRY and len(rival.chain) == len(best.chain) == 1
        if (
            near
            and len(lines) < 2
            and blamed(rival)[0] not in blamed(best)
            and repair.confirm(rival)
            and rival.passes == best.passes
        ):
            lines.append(blamed(rival)[0])
            winners.append(rival)
    told = [account(repair.bench, first, shown)]
    if others := sorted({blamed(draft)[0] for draft in later} - set(lines)):
        told.append(f"One change was not enough. Afterwards, look at {_lines(others)}.")
    elif len(blamed(first)) > 1 and first.change and len(first.change.edits) > 1:
        told.append(f"The same matter touches {_lines(sorted(blamed(first)[1:]))}.")
    if not best.passes:
        told.append("Mend it and check again: a later stage has something else to say.")
    changes = [difference(repair.original.source, winner.source) for winner in winners]
    return Cause(tuple(lines), " ".join(told), "\n\nOr:\n\n".join(changes))


def _partly_mended(repair: Repair, shown: Test) -> Cause | None:
    """A natural change that mends this maze and others, and spoils none, though some still fail."""

    def is_convincing(draft: Draft) -> bool:
        natural = draft.is_scored and draft.before is repair.original and draft.cost <= 3.2
        return natural and draft.merits[shown] == PASS and not repair.setbacks(draft)

    drafts = sorted(filter(is_convincing, repair.drafts), key=lambda d: d.cost - 3 * repair.gain(d))
    if not drafts or repair.gain(drafts[0]) < 0.3:
        return None
    told = account(repair.bench, drafts[0], shown)
    told += " A change there mends this maze, but not every maze, so check again afterwards."
    change = difference(repair.original.source, drafts[0].source)
    return Cause((blamed(drafts[0])[0],), told, change, sure=repair.gain(drafts[0]) >= 0.5)


def _texts(draft: Draft) -> object:
    """What tells two changes apart, unless they insert the same thing in different places."""
    edits = draft.change.edits if draft.change else ()
    return [edit.text.strip() if edit.start == edit.end else edit for edit in edits]


def _lines(numbers: list[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {listed(numbers)}"
