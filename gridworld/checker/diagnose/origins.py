"""Causes that need no experiment: a crash that speaks for itself, or work that piles up."""

from __future__ import annotations

import re

from gridworld.checker.judge.findings import Cause, Finding
from gridworld.course.mazes import comb

from .tester import ChangeTester

# Endings whose own line is wrong, whatever else is.
PLAIN = (
    "syntax",
    "name",
    "inherited",
    "crash:remove",
    "crash:uncalled",
    "crash:input",
    "crash:exit",
)
# Of those, the ones where another line may have left the name unset, or passed the wrong thing.
ELSEWHERE = ("name:unset", "name:late", "name:attribute", "name:position", "name:tuple")
SIDES = 13, 41  # of two mazes, between which the work of each line is compared
FASTER = 2  # how many times faster than the maze a line's work must grow


def plain_cause(finding: Finding) -> Cause | None:
    """The line of a crash that can have no other cause."""
    trial = finding.trial
    unset = trial.run.ending in ELSEWHERE
    if trial.line and not unset and trial.fault and {trial.symptom, trial.fault.id} & set(PLAIN):
        return Cause((trial.line,))
    return None


def cause_of(tester: ChangeTester, finding: Finding) -> Cause | None:
    """What a close look at the failing run shows."""
    source = tester.source
    if finding.mistake == "too-slow":
        return _hot_spot(tester, source)
    if finding.mistake == "recursion-limit":
        # On a small maze the depth is only a symptom, of a cell that is not marked or not tested.
        line, is_long = finding.trial.line, finding.trial.puzzle.size > 300
        return Cause((line,), sure=is_long) if line else None
    return plain_cause(finding) or _stated(source, finding)


def _hot_spot(tester: ChangeTester, source: str) -> Cause | None:
    """The busiest of the lines whose work grows faster than the maze does."""
    small, large = map(comb, SIDES)
    before, after = (
        tester.changer.work(source, tester.examiner.request([puzzle], 2_000_000))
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


def _stated(source: str, finding: Finding) -> Cause | None:
    """The line that gives a name its value, where all that is asked for is that name."""
    name = str(next(iter(finding.trial.puzzle.arguments), ""))
    rows = enumerate(source.split("\n"), 1) if name.isidentifier() else ()
    lines = [number for number, row in rows if re.match(rf"{name} *[:=]", row)]
    return Cause((lines[-1],)) if lines else None
