"""The commands for the course. They import the checker when called, so the others start quickly."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from gridworld.support.console import quoted
from gridworld.support.errors import MazeError
from gridworld.support.files import replace_file, suffix_of
from gridworld.support.words import count

from .classroom import exercises_flag, name_or_file, weights_flag
from .opening import notation_for, occupants_flag
from .outputs import Input, KeptOutput, OutputFolder
from .reply import NewCommand, Reply, say

if TYPE_CHECKING:
    from gridworld.checker.verdict import Verdict
    from gridworld.classroom.marks import ExerciseMark

FAILED, NOT_CHECKED = 1, 2
GRADESCOPE = "/autograder/results"
CODE = ".py", ".ipynb", ".c"


def exercises(arguments: Namespace) -> Reply:
    """write out the exercises"""
    from gridworld.checker.mutants import chosen_by_their_answers
    from gridworld.course import catalogue

    notation_for(arguments)
    only = catalogue.exercises_named(arguments.exercise)
    if arguments.language == "python":
        only = chosen_by_their_answers(only)
        written, kept = catalogue.write_out(arguments.folder, arguments.solutions, only)
    elif only:
        raise MazeError("the course in C comes whole, since its Makefile builds it all.")
    else:
        from gridworld.checker.c.handout import write_out

        written, kept = write_out(arguments.folder, arguments.solutions)
    left = f" Left {count(len(kept), 'file')} as found." if kept else ""
    say(arguments, f"Wrote {count(len(written), 'file')} to {arguments.folder}.{left}")
    first = f"{only[0].name}.md" if only else "README.md"
    say(arguments, f"Begin with {os.path.join(arguments.folder, first)}")
    return Reply({"written": written, "kept": kept})


def check(arguments: Namespace) -> Reply:
    """judge an answer, and name its mistake"""
    from gridworld.classroom import gradescope

    path, results = arguments.file, arguments.gradescope
    try:
        notation_for(arguments)
        if arguments.exercise:  # so that the verdict is the one that grade gives
            from gridworld.checker.mutants import chosen_by_their_answers
            from gridworld.course.catalogue import exercises_named

            chosen_by_their_answers(exercises_named(arguments.exercise), tell=False)
        marks = _progress(arguments, path) if os.path.isdir(path) else _marks(arguments, path)
    except MazeError as error:
        if results:
            replace_file(results, gradescope.no_results(str(error)))
        raise
    if results:
        replace_file(results, gradescope.results(marks))
    verdicts = [mark.verdict for mark in marks]
    return (_of_many if os.path.isdir(path) else _reports)(arguments, verdicts)


def _name_the_results(arguments: Namespace) -> None:
    path, results = arguments.file, arguments.gradescope
    if results and suffix_of(results) in CODE:  # check --gradescope bfs.py
        path, results = results, path if path != "." else ""
    if results and suffix_of(results) in CODE:
        raise MazeError(f"{results}: --gradescope writes JSON, so it will not write over code.")
    if results == "":
        results = os.path.join(GRADESCOPE if os.path.isdir(GRADESCOPE) else "", "results.json")
    arguments.file, arguments.gradescope = Input(path), results and KeptOutput(results)


def _marks(arguments: Namespace, path: str) -> list[ExerciseMark]:
    """Check one file, on each exercise that it answers."""
    from gridworld.checker import checking
    from gridworld.classroom.marks import ExerciseMark
    from gridworld.classroom.weights import weighted
    from gridworld.course.catalogue import exercises_answered_by, exercises_named

    wanted = exercises_named(arguments.exercise)
    if not wanted:
        wanted, why = exercises_answered_by(path)
        if why:
            say(arguments, f"{why}\n")
    wanted = weighted(wanted, arguments.weights)
    verdicts = [checking.check(path, exercise, more=arguments.more) for exercise in wanted]
    return [ExerciseMark(each, arguments.weights.get(each.exercise, 1)) for each in verdicts]


def _reports(arguments: Namespace, verdicts: list[Verdict]) -> Reply:
    """The whole report on each exercise that one file answers."""
    labels = [f"\n\n[{verdict.mistake}]" if verdict.mistake else "" for verdict in verdicts]
    reports = [verdict.report(arguments.more) + label for verdict, label in zip(verdicts, labels)]
    say(arguments, "\n\n".join(reports))
    if len(verdicts) > 1:
        return _of_many(arguments, verdicts)
    if verdicts[0].mistake == "unchecked":
        return Reply(verdicts[0].facts(arguments.more), NOT_CHECKED)
    return Reply(verdicts[0].facts(arguments.more), 0 if verdicts[0].passed else FAILED)


def _of_many(arguments: Namespace, verdicts: list[Verdict]) -> Reply:
    """What is not started yet is no failure."""
    facts = {"exercises": [verdict.facts(arguments.more) for verdict in verdicts]}
    if any(verdict.mistake == "unchecked" for verdict in verdicts):
        return Reply(facts, NOT_CHECKED)
    failed = any(verdict.mistake not in (None, "not-started") for verdict in verdicts)
    return Reply(facts, FAILED if failed else 0)


def _progress(arguments: Namespace, folder: str) -> list[ExerciseMark]:
    """Check each exercise that is in a folder, and say what to do next."""
    from gridworld.checker.verdict import UNCHECKED
    from gridworld.classroom.archives import Workspace
    from gridworld.classroom.downloads import submission_in
    from gridworld.classroom.grading import Marking
    from gridworld.classroom.names import Names
    from gridworld.classroom.submissions import handed_in
    from gridworld.course.catalogue import READY, every_exercise, exercises_named

    wanted = exercises_named(arguments.exercise)
    with Workspace() as workspace:
        submission = submission_in(folder, workspace, [exercise.path for exercise in wanted])
        wanted = wanted or handed_in(Names(every_exercise()), submission)
        ready = [name for name in READY.paths if os.path.isfile(os.path.join(folder, f"{name}.py"))]
        wanted = wanted or exercises_named(ready)
        if not wanted:
            raise MazeError(
                f"there are no exercises in {os.path.abspath(folder)}. A file is found by its "
                "exercise's name, as in bfs.py.\nWrite them out with: gridworld exercises DIR"
            )
        marking = Marking([submission], wanted, arguments.weights)
        marking.run(find_lines=arguments.json or arguments.gradescope is not None)
        marks = marking.rows()[0].marks
    verdicts = [mark.verdict for mark in marks]
    for mark, verdict in zip(marks, verdicts):
        if verdict.mistake == UNCHECKED and not verdict.library:
            raise MazeError(f"{verdict.path}: {verdict.summary}")
        needs = mark.warnings if verdict.library else []
        box = "[x]" if verdict.passed else "[ ]"
        outcome = f"{verdict.exercise:<14} {verdict.mistake or 'passed'}"
        say(arguments, "\n      ".join([f"  {box} {outcome}", *needs, *mark.notes]))
    following = ""
    for exercise, verdict in zip(wanted, verdicts):
        if os.path.isfile(verdict.path) and not verdict.passed and not following:
            following = f" Next: gridworld check {quoted(verdict.path)}"
            if exercise.path or not exercise.is_named_by(verdict.path):
                following += f" --exercise {quoted(exercise.path or exercise.name)}"
    say(arguments, f"{sum(v.passed for v in verdicts)} of {len(verdicts)} passed.{following}")
    return marks


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(exercises, "course")
    sub.add_argument(
        "folder", type=OutputFolder, metavar="DIR", help="nothing that is there is overwritten"
    )
    sub.add_argument("--solutions", action="store_true", help="also write the model answers")
    exercises_flag(sub, "all of the course")
    sub.add_argument("--language", choices=["python", "c"], default="python", type=str.lower)
    occupants_flag(sub)

    sub = command(check, "bfs.py")
    sub.set_defaults(name_files=_name_the_results)
    sub.add_argument(
        "file", type=Input, nargs="?", default=".", metavar="FILE", help="default: the whole folder"
    )
    exercises_flag(sub, "told from the file's name, or from its functions")
    weights_flag(sub)
    sub.add_argument("--more", action="store_true", help="also show the change that mends it")
    sub.add_argument(
        "--gradescope",
        type=KeptOutput,
        nargs="?",
        const="",
        metavar="FILE",
        help="write results.json here",
    )
    occupants_flag(sub)


def exercise_flag(sub: ArgumentParser) -> None:
    """Add --exercise."""
    sub.add_argument(
        "--exercise",
        type=name_or_file,
        metavar="NAME",
        help="a name, or a teacher's file (default: the file's name, less .py)",
    )
