"""Where no change mends a file: follows the bad value back, or finds where the work piles up."""

from __future__ import annotations

from gridworld.checker.judge.findings import Cause, Finding
from gridworld.course.mazes import comb

from .telling import deed
from .tester import ChangeTester

# Endings whose own line is wrong, whatever else is.
PLAIN = ("syntax", "name", "inherited", "crash:remove", "crash:uncalled", "crash:input")
# Of those, the ones where another line may have left the name unset, or passed the wrong thing.
ELSEWHERE = ("name:unset", "name:late", "name:attribute", "name:position", "name:tuple")
# Symptoms whose cell is itself wrong. One that is only early, late or missing is a good value.
BAD_VALUES = ("wall", "jump", "wrap", "distance")
SIDES = 13, 41  # of two mazes, between which the work of each line is compared
FASTER = 2  # how many times faster than the maze a line's work must grow


def plain_cause(finding: Finding) -> Cause | None:
    """The line of a crash that can have no other cause."""
    trial = finding.trial
    unset = trial.run.ending in ELSEWHERE
    if trial.line and not unset and trial.fault and {trial.symptom, trial.fault.id} & set(PLAIN):
        return Cause((trial.line,))
    return None


def cause_of(tester: ChangeTester, source: str, finding: Finding) -> Cause | None:
    """What a close look at the failing run shows."""
    if finding.trial.symptom in ("syntax", "absent", "inherited"):
        return plain_cause(finding)
    if finding.mistake == "too-slow":
        return _hot_spot(tester, source)
    if finding.mistake == "recursion-limit":
        return _recursion(tester, source, finding)
    return plain_cause(finding) or _bad_value(tester, source, finding)


def _hot_spot(tester: ChangeTester, source: str) -> Cause | None:
    """The busiest of the lines whose work grows faster than the maze does."""
    small, large = map(comb, SIDES)
    before, after = (
        tester.changer.line_log(source, tester.examiner.request([puzzle], 2_000_000)).work
        for puzzle in (small, large)
    )
    cells = len(large.least) / len(small.least)
    growth = {line: after[line] / work for line, work in before.items() if work and line in after}
    hot = {line: after[line] for line in growth if growth[line] > FASTER * cells}
    if sum(hot.values()) < sum(after.values()) / 5 or not hot:
        return None
    line = min(line for line, work in hot.items() if work >= max(hot.values()) / 2)
    told = (
        f"In a maze of {len(small.least)} open cells, line {line} took {before[line]:,} steps, "
        f"counting each item that it went through. With {len(large.least)}, it took "
        f"{after[line]:,}. What does it go through each time, and how does that grow?"
    )
    return Cause((line,), told)


def _recursion(tester: ChangeTester, source: str, finding: Finding) -> Cause | None:
    """The line at which a function most often calls itself."""
    request = tester.examiner.request([finding.trial.puzzle], 200_000)
    calls = tester.changer.line_log(source, request).recursions
    # On a small maze the depth is only a symptom, of a cell that is not marked or not tested.
    long = finding.trial.puzzle.size > 300
    return Cause((max(calls, key=calls.__getitem__),), sure=long) if calls else None


def _bad_value(tester: ChangeTester, source: str, finding: Finding) -> Cause | None:
    """The line that last stored the cell complained of, or made the None that was tripped over."""
    puzzle, run, fault = finding.trial
    if not fault or finding.earlier:
        return None
    if puzzle.arguments and str(name := puzzle.arguments[0]).isidentifier():  # it asks for a name
        steps = tester.changer.line_log(source, tester.request((puzzle,))).steps
        return next((Cause((step.line,)) for step in reversed(steps) if name in step.keeps), None)
    cell = tester.examiner.spelt(fault.fields, puzzle).get("cell")
    wanted = "None" if run.ending in ("crash:none", "crash:in-place") else str(cell or "")
    if not wanted or wanted != "None" and fault.symptom not in BAD_VALUES:
        return None
    steps = tester.changer.line_log(source, tester.request((puzzle,))).steps
    moment = len(run.events) if fault.event is None or fault.symptom == "distance" else fault.event
    for step in reversed(steps):
        if (
            step.events <= moment
            and any(wanted in kept for kept in step.keeps)
            and step.line != finding.trial.line
        ):
            what = "distance" if fault.symptom == "distance" else wanted
            told = f"{deed(step)} That is where the {what} came from. Should it have?"
            return Cause((step.line,), told, sure=False)
    return None
