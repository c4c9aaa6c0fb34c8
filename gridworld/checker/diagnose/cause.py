"""Finds the line that a Finding comes from: by experiment, or from its first misstep."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from gridworld.checker.changes import Changer
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.stages import passes
from gridworld.checker.judge.trials import Examiner
from gridworld.support.console import Progress

from . import origins
from .draft import Draft
from .history import Follow
from .invariants import first_misstep
from .invariants.misstep import Misstep
from .repair import INDENTING, RIVALRY, Repair
from .telling import account, blamed, difference, listed, misstep_in_words
from .tester import PASS, ChangeTester, Test

BUDGET = 3_600_000  # lines run, with the price of each attempt counted in lines too
LARGEST = 450  # Squares in a maze that thousands of changes can be tried on
AVOIDING = ("delete", "excess", "test", "logic", "jump")
# Kinds of Change that can do again what another line did badly.
MAKING_UP_FOR = "insert", "better", "unrecorded", "bounds"
LATE = "answer", "turned-away"  # missteps that come too late to say which change to believe
BEYOND_REPAIR = {"syntax", "absent", "inherited", "slow", "crash:exit"}
FAR_FETCHED = 3.05  # the cost of a Change
LEAD = 0.25  # in promise, that a change which only helps needs over any on another line
COMPELLING = 1.8  # the promise that it needs if the first misstep is elsewhere
FIRST = "it first goes wrong on"
MORE = "the file still fails, so more may be wrong. Check again afterwards."


class Clues(NamedTuple):
    """What the failing run shows, before any change is tried."""

    shown: Test  # the maze of the report
    crashed_on: int  # a line, or 0
    misstep: Misstep | None


def find_cause(
    examiner: Examiner, finding: Finding, changer: Changer, follow: Follow
) -> Cause | None:
    """None if nothing is known."""
    tester = ChangeTester(examiner, changer, follow, BUDGET * examiner.effort)
    puzzle, run, fault = finding.trial
    if {finding.trial.symptom, run.ending} & BEYOND_REPAIR or puzzle.size > LARGEST:
        return origins.cause_of(tester, finding)
    shown = tuple(trial.puzzle for trial in (finding.earlier, finding.trial) if trial)
    crashed = fault and fault.id == run.ending and fault.symptom not in ("endless", "recursion")
    misstep = None
    if not run.was_cut_off:
        misstep = first_misstep(examiner.exercise, tester.history(tester.source, shown))
    clues = Clues(shown, run.line if crashed else 0, misstep)
    suspect = misstep.step.line if misstep and misstep.is_cause and misstep.id not in LATE else 0
    if suspect:  # there is a line to give already
        tester.budget *= 0.55
    repair = Repair(tester, shown, suspect, finding.trial.line)
    with Progress() as progress:
        repair.run(
            lambda done: (
                None
                if examiner.quiet
                else progress.show(f"Looking for the faulty line: {min(done, 1):.0%}")
            )
        )
    plain = origins.plain_cause(finding)
    # A name that does not exist is not explained by a change that only keeps it from being run.
    if repair.mended and not (plain and repair.mended[0].chain[0].kind in AVOIDING):
        return _mended(repair, clues)
    return (
        plain
        or _partly_mended(repair, clues, AVOIDING if finding.trial.symptom == "name" else ())
        or _first_wrong(tester, clues)
        or origins.cause_of(tester, finding)
    )


def _mended(repair: Repair, clues: Clues) -> Cause:
    """The line of the best repair, with any other that a repair nearly as natural alters."""
    best = repair.mended[0]
    winners = [best, *islice(_rivals(repair), 1)]
    first, *later = best.chain
    lines = [blamed(each.chain[0])[0] for each in winners]
    told, heading = [_account(repair.tester, first, clues)], ""
    is_roundabout = first.kind in MAKING_UP_FOR or len(later) > 1
    if clues.misstep and repair.suspect not in (0, *lines) and is_roundabout:
        lines, heading = [repair.suspect, lines[0]], FIRST
        told = [misstep_in_words(repair.tester, clues.misstep, clues.shown)]
    if others := sorted({blamed(draft)[0] for draft in later} - set(lines)):
        told.append(f"One change was not enough. Afterwards, look at {_lines(others)}.")
    elif (
        first.change
        and first.change.edits[1:]
        and blamed(first)[1:]
        and first.kind not in INDENTING
    ):
        told.append(f"Mending it takes a change at {_lines(sorted(blamed(first)[1:]))} too.")
    # A far-fetched change may only make up for a mistake on another line.
    agrees = clues.misstep and lines[0] == clues.misstep.step.line
    sure = bool(agrees) or first.cost < FAR_FETCHED
    cause = Cause(tuple(lines), sure=sure, heading=heading)
    if (examiner := repair.tester.examiner).shows_change:  # it must pass the whole check
        winners = list(takewhile(lambda each: passes(examiner.changed(each.source)), winners))
    if not (best.passes and winners):  # so there is no change that we can vouch for
        told.append("Mend it and check again: a later stage has something else to say.")
        return cause._replace(told=" ".join(told))
    changes = [difference(repair.original.source, winner.source) for winner in winners]
    return cause._replace(told=" ".join(told), change="\n\nOr:\n\n".join(changes))


def _account(tester: ChangeTester, draft: Draft, clues: Clues) -> str:
    """What the line of a first change did wrong."""
    if clues.misstep and clues.misstep.step.line == draft.line and clues.misstep.is_cause:
        return misstep_in_words(tester, clues.misstep, clues.shown)
    return account(tester, draft, clues.shown, clues.crashed_on)


def _first_wrong(tester: ChangeTester, clues: Clues) -> Cause | None:
    """With no change to go by: the first step that no right search takes."""
    if not (misstep := clues.misstep):
        return None
    told = [misstep_in_words(tester, misstep, clues.shown)]
    if not misstep.is_cause:
        told.insert(0, "That line may only be passing on a mistake that was made elsewhere.")
    told.append("No small change was found that mends the file, so there may be more to change.")
    heading = "that answer comes from" if misstep.id == "answer" else FIRST
    return Cause((misstep.step.line,), " ".join(told), sure=misstep.is_cause, heading=heading)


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


def _partly_mended(repair: Repair, clues: Clues, ruled_out: Container[str]) -> Cause | None:
    """A natural change that is plainly a step forward, though the file still fails."""
    drafts = [draft for draft in repair.helpers() if draft.kind not in ruled_out]
    pointed_to = clues.crashed_on, clues.misstep and clues.misstep.step.line
    best = max(
        (draft for draft in drafts if draft.is_convincing),
        key=lambda draft: draft.promise + (LEAD if draft.line in pointed_to else 0),
        default=None,
    )
    if best and repair.suspect not in (0, best.line) and best.promise < COMPELLING:
        best = None
    if not (best or repair.suspect):
        firsts = (draft for draft in repair.drafts if draft.before is repair.original)
        best = next((draft for draft in firsts if draft.is_certain and not draft.setbacks), None)
    if not best:
        return None
    rivals = [d for d in drafts if d.line != best.line and d.is_helpful and d.setbacks < 8]
    leads = all(best.promise >= rival.promise + LEAD for rival in rivals)
    sure = (leads and best.cost < FAR_FETCHED) or best.is_certain or best.line in pointed_to
    told = _account(repair.tester, best, clues)
    good = "mends this maze" if best.scores[clues.shown] == PASS else "helps"
    heading = "one fault is on" if sure else "one fault may be on"
    return Cause(
        (best.line,), f"{told} A change there {good}, but {MORE}", sure=sure, heading=heading
    )


def _texts(draft: Draft) -> object:
    """What tells two changes apart, unless they insert the same thing in different places."""
    edits = draft.change.edits if draft.change else ()
    return [edit.text.strip() if edit.start == edit.end else edit for edit in edits]


def _lines(numbers: list[int]) -> str:
    return f"{'lines' if len(numbers) > 1 else 'line'} {listed(numbers)}"
