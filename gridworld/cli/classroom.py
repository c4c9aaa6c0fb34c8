"""The command that marks a class. It imports when called, so that the others start quickly."""

from __future__ import annotations

import os
from argparse import Namespace

from ..support.errors import MazeError
from ..support.files import replace_file, suffix_of
from ..support.words import count
from .opening import notation_for, occupants_flag
from .outcome import NewCommand, Outcome, say


def grade(arguments: Namespace) -> Outcome:
    """check a class, with one folder for each student"""
    from ..classroom import grading, reports
    from ..course import catalogue as course

    notation_for(arguments)
    write = {".csv": reports.as_csv, ".html": reports.as_html}.get(suffix_of(arguments.output))
    if write is None:
        raise MazeError(f"{arguments.output}: a report's name ends in .csv or .html.")
    if not os.access(os.path.dirname(arguments.output) or ".", os.W_OK):  # find out before the wait
        raise MazeError(f"{arguments.output}: cannot write it: its folder is missing or read-only.")
    marks = grading.grade(
        arguments.folder, [course.exercise_for("", name) for name in arguments.exercise or ()]
    )
    replace_file(arguments.output, write(marks))
    passes = [verdict.passed for verdicts in marks.values() for verdict in verdicts]
    say(
        arguments,
        f"{count(len(marks), 'student')}: {sum(passes)} of {count(len(passes), 'answer')} passed.",
    )
    for (exercise, mistake), made in reports.commonest(marks)[:5]:
        say(arguments, f"{len(made):>5}  {exercise}: {mistake}")
    say(arguments, f"Wrote {arguments.output}")
    return Outcome(
        {"students": {name: [v.facts() for v in verdicts] for name, verdicts in marks.items()}}
    )


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(grade, "submissions -o marks.csv")
    sub.add_argument("folder", metavar="DIR", help="holds one folder for each student")
    sub.add_argument("-o", "--output", required=True, metavar="FILE", help=".csv or .html")
    which = "mark only this one (default: all that anyone has handed in); may be repeated"
    sub.add_argument("--exercise", action="append", metavar="NAME", help=which)
    occupants_flag(sub)
