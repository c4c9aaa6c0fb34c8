"""The commands for a class. They import when called, so that the others start quickly."""

from __future__ import annotations

import math
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gridworld.support.errors import MazeError
from gridworld.support.files import replace_file, suffix_of

from .opening import notation_for, occupants_flag
from .outputs import Input, KeptOutput, OutputFolder
from .reply import NewCommand, Reply, flag, say


def grade(arguments: Namespace) -> Reply:
    """mark a class, from a course site's download or a folder"""
    from .marking import mark_class

    notation_for(arguments)
    return mark_class(arguments)


def autograder(arguments: Namespace) -> Reply:
    """make the zip for Gradescope"""
    from gridworld.classroom import gradescope
    from gridworld.classroom.weights import weighted
    from gridworld.course.catalogue import exercises_named

    notation_for(arguments)
    if suffix_of(arguments.output) != ".zip":
        raise MazeError(f"{arguments.output}: an autograder's name ends in .zip.")
    exercises = weighted(exercises_named(arguments.exercise), arguments.weights)
    weights = ",".join(f"{name}={weight:g}" for name, weight in arguments.weights.items())
    flags = [f"--weights={weights}"] if weights else []
    replace_file(arguments.output, gradescope.autograder(exercises, flags, arguments.include))
    points = sum(arguments.weights.get(exercise.name, 1) for exercise in exercises)
    say(arguments, f"Wrote {arguments.output}. On Gradescope, set Autograder Points to {points:g}.")
    return Reply({"output": arguments.output, "points": points})


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(grade, "submissions.zip --exercise bfs -o marks.csv --feedback feedback")
    sub.set_defaults(name_files=_name_the_unfinished)
    holds = (
        "a download from Canvas, Moodle or Blackboard, or a folder for each student; zipped or not"
    )
    sub.add_argument("folder", type=Input, metavar="DIR", help=holds)
    output = ".csv or .html; with --gradebook, that export filled in"
    flag(sub, "-o --output FILE", output, type=KeptOutput, required=True)
    exercises_flag(sub, "those that most of the class handed in")
    report = "also write this .csv or .html; may be repeated"
    flag(sub, "--report FILE", report, type=KeptOutput, repeats=True)
    flag(sub, "--feedback DIR", "write a file for each student; may be a .zip", type=_folder_or_zip)
    weights_flag(sub)
    due = "for Blackboard's attempts, such as '2026-10-01 17:00'; a time zone may follow"
    flag(sub, "--due TIME", due, type=_deadline)
    penalty = "the share of full marks that late work loses for each day begun (default: 0)"
    flag(sub, "--late-penalty PERCENT", penalty, type=_percentage, default=0)
    flag(sub, "--gradebook EXPORT", "the site's own export of its gradebook", type=Input)
    flag(sub, "--column NAME", "the gradebook's column to fill")
    out_of = "that column's maximum, if the export does not give it"
    flag(sub, "--out-of NUMBER", out_of, type=_maximum)
    flag(sub, "--replace", "change marks that are in that column")
    occupants_flag(sub)

    sub = command(autograder, "--exercise bfs --exercise dfs -o autograder.zip")
    which = "a name or your own file; may be repeated"
    flag(sub, "--exercise NAME", which, type=name_or_file, repeats=True, required=True)
    flag(sub, "-o --output FILE", "a .zip", type=KeptOutput, default="autograder.zip")
    weights_flag(sub)
    include = "a file that your exercise needs, or a requirements.txt; may be repeated"
    flag(sub, "--include FILE", include, type=Input, repeats=True)
    occupants_flag(sub)


def exercises_flag(sub: ArgumentParser, default: str) -> None:
    """Add an --exercise that may be repeated."""
    which = f"a name, or a teacher's file; may be repeated (default: {default})"
    flag(sub, "--exercise NAME", which, type=name_or_file, repeats=True)


def weights_flag(sub: ArgumentParser) -> None:
    """Add --weights."""
    meaning = "what stages and exercises count for, such as speed=0.5,bfs=2 (default: 1 each)"
    flag(sub, "--weights LIST", meaning, type=_weights, default={})


def name_or_file(text: str) -> str:
    """What --exercise is given: an exercise's name, or a teacher's file."""
    return Input(text) if text.lower().endswith(".py") else text


def _folder_or_zip(text: str) -> KeptOutput:
    return KeptOutput(text) if suffix_of(text) == ".zip" else OutputFolder(text)


def _name_the_unfinished(arguments: Namespace) -> None:
    """Where marks wait until the report is whole."""
    stem, suffix = os.path.splitext(arguments.output)
    arguments.unfinished = KeptOutput(f"{stem}-unfinished{suffix}")
    arguments.journal = KeptOutput(f"{stem}-unfinished.jsonl")


def _weights(text: str) -> dict[str, float]:
    weights = {}
    for pair in text.split(","):
        found = re.fullmatch(r"\s*(\S.*?)\s*=\s*(\d{1,9}(\.\d*)?|\.\d+)\s*", pair)
        if not found:
            raise ArgumentTypeError(f"{pair!r} is not a name and a weight, such as speed=0.5")
        weights[found[1]] = float(found[2])
    return weights


def _maximum(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", text) or not 0 < float(text) < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)


def _percentage(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?%?", text) or float(text.rstrip("%")) > 100:
        raise ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return float(text.rstrip("%")) / 100


def _deadline(text: str) -> object:
    from gridworld.classroom.deadlines import Deadline

    try:
        return Deadline(text)
    except MazeError as error:
        raise ArgumentTypeError(str(error)) from None
