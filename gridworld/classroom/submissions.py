"""Finds each student's answers, in the shapes in which they are really handed in."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from ..course.catalogue import EXERCISES
from ..support.console import note
from ..support.errors import MazeError

NOT_THEIRS = {"solutions", "__pycache__", "__MACOSX", "venv", "site-packages"}
EXERCISE_IN_NAME = re.compile(rf"(?i)(?<![a-z])({'|'.join(EXERCISES)})(?![a-z])")


class Submission(NamedTuple):
    """One student's files."""

    files: list[Path]

    def candidates(self, exercise: str) -> list[Path]:
        """The files that may answer an exercise, the likeliest first."""
        exact = [path for path in self.files if path.name.lower() == f"{exercise}.py"]
        near = [path for path in self.files if _exercise_in(path) == exercise]
        # The highest folder first, and among equals the last by name, such as attempt 2.
        return sorted(sorted(exact or near, reverse=True), key=lambda path: len(path.parts))


def submission_in(folder: Path) -> Submission:
    """The files in a folder, and in the folders inside it."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(_is_theirs, folders)
        files += [Path(parent, name) for name in filter(_is_theirs, names)]
    return Submission(sorted(files))


def class_in(folder: str) -> dict[str, Submission]:
    """A Submission for each folder, and for loose files such as alex_bfs.py."""
    if not os.path.isdir(folder):
        advice = (
            "Unzip it first." if folder.lower().endswith(".zip") else "There is no such folder."
        )
        raise MazeError(f"{folder}: a class is a folder. {advice}")
    students: dict[str, Submission] = {}
    for path in sorted(Path(folder).iterdir()):
        if path.is_dir() and _is_theirs(path.name):
            students[path.name] = submission_in(path)
        elif _exercise_in(path) and (name := _student_in(path)):
            students.setdefault(name, Submission([])).files.append(path)
        elif path.suffix.lower() in (".py", ".zip"):
            note(f"{path}: not marked. Put it, unzipped, in a folder with the student's name.")
    return students


def _exercise_in(path: Path) -> str | None:
    """The exercise that a name such as "bfs (1).py" or "alex_bfs.py.txt" is for."""
    name = path.name.lower().removesuffix(".txt")
    found = EXERCISE_IN_NAME.findall(name)
    return found[-1] if found and name.endswith(".py") and not name.startswith("test_") else None


def _student_in(path: Path) -> str:
    """What comes before the exercise in a loose file's name."""
    return path.name[: list(EXERCISE_IN_NAME.finditer(path.name))[-1].start()].strip(" _-")


def _is_theirs(name: str) -> bool:
    return name not in NOT_THEIRS and not name.startswith(".")
