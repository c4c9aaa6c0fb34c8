"""The commands for the course. They import the checker when called, so the others start quickly."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from ..support.console import quoted
from ..support.errors import MazeError
from ..support.files import replace_file, suffix_of
from ..support.words import count
from .opening import notation_for, occupants_flag
from .outcome import NewCommand, Outcome, say

if TYPE_CHECKING:
    from ..checker.verdict import Verdict

FAILED = 1
GRADESCOPE = "/autograder/results"


def exercises(arguments: Namespace) -> Outcome:
    """write out the exercises"""
    from ..course.catalogue import write_out

    notation_for(arguments)
    written, kept = write_out(arguments.folder, arguments.solutions)
    left = f" Left {count(len(kept), 'file')} as found." if kept else ""
    say(arguments, f"Wrote {count(len(written), 'file')} to {arguments.folder}.{left}")
    say(arguments, f"Begin with {os.path.join(arguments.folder, 'README.md')}")
    return Outcome({"written": written, "kept": kept})


def check(arguments: Namespace) -> Outcome:
    """judge an answer, and name its mistake"""
    from ..checker import checking
    from ..classroom import reports
    from ..course import catalogue as course

    notation_for(arguments)
    path, results = arguments.file, arguments.gradescope
    if results and suffix_of(results) in (".py", ".ipynb", ".c"):  # check --gradescope bfs.py
        path, results = results, path if path != "." else ""
    if os.path.isdir(path):
        verdicts = _progress(arguments, path)
        outcome = _of_many(arguments, verdicts)
    else:
        wanted = course.exercises_for(path, arguments.exercise)
        verdicts = [checking.check(path, exercise) for exercise in wanted]
        outcome = _reports(arguments, verdicts)
    if results is not None:
        usual = os.path.join(GRADESCOPE if os.path.isdir(GRADESCOPE) else "", "results.json")
        replace_file(results or usual, reports.for_gradescope(verdicts))
    return outcome


def _reports(arguments: Namespace, verdicts: list[Verdict]) -> Outcome:
    """The whole report on each exercise that one file answers."""
    labels = [f"\n\n[{verdict.mistake}]" if verdict.mistake else "" for verdict in verdicts]
    reports = [verdict.report(arguments.more) + label for verdict, label in zip(verdicts, labels)]
    say(arguments, "\n\n".join(reports))
    if len(verdicts) > 1:
        return _of_many(arguments, verdicts)
    return Outcome(verdicts[0].facts(arguments.more), FAILED * (not verdicts[0].passed))


def _of_many(arguments: Namespace, verdicts: list[Verdict]) -> Outcome:
    """What is not started yet is no failure."""
    facts = {"exercises": [verdict.facts(arguments.more) for verdict in verdicts]}
    return Outcome(facts, FAILED * any(v.mistake not in (None, "not-started") for v in verdicts))


def _progress(arguments: Namespace, folder: str) -> list[Verdict]:
    """Check each exercise that is in a folder, and say what to do next."""
    from pathlib import Path

    from ..classroom import grading, submissions
    from ..course import catalogue as course

    submission = submissions.submission_in(Path(folder))
    wanted = grading.handed_in([submission])
    if arguments.exercise:
        wanted = [course.exercise_for("", arguments.exercise)]
    if not wanted:
        raise MazeError(
            f"there are no exercises in {os.path.abspath(folder)}.\n"
            "Write them out with: gridworld exercises DIR"
        )
    verdicts = grading.check_all([(submission, exercise) for exercise in wanted])
    for verdict in verdicts:
        say(
            arguments,
            f"  [{' x'[verdict.passed]}] {verdict.exercise:<14} {verdict.mistake or 'passed'}",
        )
    todo = [verdict.path for verdict in verdicts if verdict.path and not verdict.passed]
    following = f" Next: gridworld check {quoted(todo[0])}" if todo else ""
    say(arguments, f"{sum(v.passed for v in verdicts)} of {len(verdicts)} passed.{following}")
    return verdicts


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(exercises, "course")
    sub.add_argument("folder", metavar="DIR", help="nothing that is there is overwritten")
    sub.add_argument("--solutions", action="store_true", help="also write the model answers")
    occupants_flag(sub)

    sub = command(check, "bfs.py")
    sub.add_argument(
        "file", nargs="?", default=".", metavar="FILE", help="default: the whole folder"
    )
    exercise_flag(sub)
    sub.add_argument("--more", action="store_true", help="also show the change that mends it")
    sub.add_argument(
        "--gradescope", nargs="?", const="", metavar="FILE", help="write results.json here"
    )
    occupants_flag(sub)


def exercise_flag(sub: ArgumentParser) -> None:
    """Add --exercise."""
    sub.add_argument("--exercise", metavar="NAME", help="default: the file's name, less .py")
