"""Checks a whole class, one folder for each student, on every core."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor

from ..checker.checking import check
from ..checker.verdict import Verdict
from ..course.catalogue import EXERCISES
from ..course.exercise import Exercise
from ..support.console import Progress, note
from ..support.errors import MazeError
from .submissions import Submission, class_in

Marks = dict[str, list[Verdict]]  # by student


def grade(folder: str, exercises: list[Exercise]) -> Marks:
    """Everyone's Verdicts on these exercises or, given none, on all that anyone has handed in."""
    students = class_in(folder)
    exercises = exercises or handed_in(list(students.values()))
    if not students or not exercises:
        raise MazeError(
            f"{folder}: found nothing to mark. It should hold one folder for each student, with "
            "files named after the exercises, such as alex/bfs.py."
        )
    jobs = [(submission, exercise) for submission in students.values() for exercise in exercises]
    for submission, exercise in jobs:
        if len(files := submission.candidates(exercise.name)) > 1:
            others = ", ".join(map(str, files[1:4])) + ", ..." * (len(files) > 4)
            note(f"Marked {files[0]}, and not {others}")
    verdicts = iter(check_all(jobs))
    return {student: [next(verdicts) for _ in exercises] for student in students}


def handed_in(submissions: list[Submission]) -> list[Exercise]:
    """The exercises that any of these has a file for."""
    return [e for e in EXERCISES.values() if any(s.candidates(e.name) for s in submissions)]


def check_all(jobs: list[tuple[Submission, Exercise]]) -> list[Verdict]:
    """A Verdict for each file. Threads are enough, since the work is in other processes."""
    verdicts = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        with Progress() as progress:
            for verdict in pool.map(_check_one, *zip(*jobs)):
                verdicts.append(verdict)
                progress.show(f"Checked {len(verdicts)} of {len(jobs)} files")
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, only those that have begun are finished
    return verdicts


def _check_one(submission: Submission, exercise: Exercise) -> Verdict:
    files = submission.candidates(exercise.name)
    if not files:
        others = ", ".join(path.name for path in submission.files[:6]) or "nothing"
        return Verdict(exercise.name, "missing", f"there is no {exercise.name}.py. Found: {others}")
    try:
        return check(str(files[0]), exercise)._replace(path=str(files[0]))
    except MazeError as error:
        return Verdict(exercise.name, "missing", str(error))
