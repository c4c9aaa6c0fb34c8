"""Checks a whole class, one folder for each student, on every core."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..console import Progress
from ..errors import MazeError
from .checking import check
from .course import EXERCISES, Exercise
from .verdict import Verdict

Marks = dict[str, list[Verdict]]  # by student

NOT_THEIRS = {"solutions", "__pycache__", "__MACOSX", "venv", "site-packages"}


def grade(folder: str, exercises: list[Exercise]) -> Marks:
    """Everyone's Verdicts on these exercises or, given none, on all that anyone has handed in."""
    if not os.path.isdir(folder):
        raise MazeError(f"{folder}: there is no such folder.")
    students = {
        p.name: answers_in(p)
        for p in sorted(Path(folder).iterdir())
        if p.is_dir() and _is_theirs(p.name)
    }
    if not exercises:
        exercises = [
            e for e in EXERCISES.values() if any(e.name in files for files in students.values())
        ]
    if not students or not exercises:
        raise MazeError(
            f"{folder}: found nothing to mark. It should hold one folder for each student, with "
            "files named after the exercises, such as alex/bfs.py."
        )
    jobs = [
        (files.get(exercise.name), exercise)
        for files in students.values()
        for exercise in exercises
    ]
    verdicts = iter(check_all(jobs))
    return {student: [next(verdicts) for _ in exercises] for student in students}


def check_all(jobs: list[tuple[str | None, Exercise]]) -> list[Verdict]:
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


def answers_in(folder: Path) -> dict[str, str]:
    """Each exercise's file in a student's folder, or the highest one in the folders inside it."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = filter(_is_theirs, folders)
        found += [Path(parent, name) for name in files if name.lower().endswith(".py")]
    highest_last = sorted(found, key=lambda path: (len(path.parts), path), reverse=True)
    return {path.stem.lower(): str(path) for path in highest_last if path.stem.lower() in EXERCISES}


def _check_one(path: str | None, exercise: Exercise) -> Verdict:
    if path is None:
        return Verdict(exercise.name, "missing", f"there is no {exercise.name}.py.")
    try:
        return check(path, exercise)
    except MazeError as error:
        return Verdict(exercise.name, "missing", str(error))


def _is_theirs(name: str) -> bool:
    return name not in NOT_THEIRS and not name.startswith(".")
