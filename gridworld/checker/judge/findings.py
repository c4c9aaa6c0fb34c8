"""What the checker concludes about a wrong answer, before it is put into words."""

from __future__ import annotations

from typing import NamedTuple

from gridworld.course.exercise import Exercise
from gridworld.course.questions import CodeQuestion

from .trials import Trial

# Symptoms that speak for themselves, and their mistakes.
PLAIN = {
    "syntax": "syntax-error",
    "absent": "misspelt-name",
    "absent:empty": "not-started",
    "name": "misspelt-name",
    "name:unset": "crash",
    "name:late": "crash",
    "name:attribute": "crash",
    "name:stand-in": "crash",
    "inherited": "inherited",
    "wrap": "no-bounds-check",
    "wall": "wall-not-checked",
    "recursion": "recursion-limit",
    "crash": "crash",
    "index": "crash",
    "unmarked-start": "start-not-marked",
    "after-exit": "exit-ignored",
    "endless": "never-ends",
    "slow": "too-slow",
    "path-ends": "path-incomplete",
    "return": "wrong-return",
}


class Finding(NamedTuple):
    """A mistake, and the Trial that shows it."""

    mistake: str
    trial: Trial
    hint: str = ""  # the id of one that the evidence bears out; by default, its Fault's own
    shrinkable: bool = True
    earlier: Trial | None = None  # the call before, if it only goes wrong after another


class Cause(NamedTuple):
    """Where a Finding comes from."""

    lines: tuple[int, ...]  # each could mend it; the likeliest first
    told: str = ""  # what that line did, and a question, in place of the usual hint
    change: str = ""  # what mends it, for --more
    sure: bool = True
    aside: str = ""  # a paragraph to add, which replaces nothing
    heading: str = ""  # for its line, in place of "the cause is on"


def plain_finding(exercise: Exercise, trial: Trial) -> Finding:
    """What one Trial shows, taken at face value."""
    assert trial.fault
    mistakes = {**PLAIN, **exercise.mistakes}
    asked = trial.puzzle.mistake if isinstance(trial.puzzle, CodeQuestion) else "other"
    return Finding(mistakes.get(trial.fault.id) or mistakes.get(trial.symptom, asked), trial)
