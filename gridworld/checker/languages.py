"""What the checker needs for each language that answers come in."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import NamedTuple

from gridworld.checker.c.exercises import in_c
from gridworld.checker.c.runner import CRunner
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.trials import Examiner
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.checker.python.runner import PythonRunner
from gridworld.course.exercise import Exercise
from gridworld.support.files import suffix_of

from .following import follow
from .run import Runner


class Language(NamedTuple):
    """How to run a file, how its course sets an exercise, and how to find a faulty line."""

    runner: Callable[[str, str], Runner]  # given a path, and the teacher's file or ""
    adapt: Callable[[Exercise], Exercise] = lambda exercise: exercise
    find_cause: Callable[[Examiner, Finding], Cause | None] = lambda examiner, finding: None


def _cause_in_python(examiner: Examiner, finding: Finding) -> Cause | None:
    # Imported only now, since a right answer has no use for them.
    from gridworld.checker.diagnose.cause import find_cause
    from gridworld.checker.python.changer import PythonChanger

    assert isinstance(examiner.runner, PythonRunner)
    return find_cause(examiner, finding, PythonChanger(examiner.runner), follow)


def _cause_in_c(examiner: Examiner, finding: Finding) -> Cause | None:
    from gridworld.checker.c.causes import find_cause

    return find_cause(examiner, finding, follow)


IN_A_BROWSER = sys.platform == "emscripten"
PYTHON = Language(InProcessRunner if IN_A_BROWSER else PythonRunner, find_cause=_cause_in_python)
LANGUAGES = {".c": Language(CRunner, in_c, _cause_in_c)}  # by suffix; any other file is Python


def language_of(path: str) -> Language:
    """The language that a file's name says it is in."""
    return LANGUAGES.get(suffix_of(path), PYTHON)
