"""Gradescope's results.json, and the autograder that writes it there."""

from __future__ import annotations

import json
import shlex
from pathlib import Path

from gridworld.course.catalogue import course_folder
from gridworld.course.exercise import Exercise
from gridworld.support.console import printable
from gridworld.support.errors import MazeError
from gridworld.support.files import read_bytes

from .journal import modules_beside
from .marks import ExerciseMark, figure
from .reports import explained, zipped

# Newer images refuse `pip install` outside a virtual environment.
SETUP = """#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y python3 python3-venv gcc
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Choose Ubuntu 22.04 or later.")'
id {user} || useradd --system --no-create-home --shell /usr/sbin/nologin {user}
umask 022
python3 -m venv /autograder/venv
/autograder/venv/bin/python -m pip install -r /autograder/source/requirements.txt

# Mark an empty submission, so that a fault shows now, and not at the first student.
mkdir -p /autograder/submission
bash /autograder/source/run_autograder
grep -q '"tests"' /autograder/results/results.json
runuser -u {user} -- /autograder/venv/bin/python -c 'import sys'
rm /autograder/results/results.json
"""

RUN = """#!/usr/bin/env bash
mkdir -p /autograder/results /autograder/source/exercises
cd /autograder/source/exercises
# This stands if the checker is killed before it can write anything.
echo {stopped} > /autograder/results/results.json
# Answers run as a user who can read Python and gridworld, and nothing else that is here.
chmod go-rwx /autograder/* /autograder/source/*
chmod -R go+rX,go-w /autograder/source/gridworld
chmod go-rwx /autograder/source/gridworld/_exercises
chmod go=x /autograder /autograder/source
[ -d /autograder/venv ] && chmod go=rx /autograder/venv
id {user} > /dev/null 2>&1 && export GRIDWORLD_USER={user}
export PYTHONPATH=/autograder/source
/autograder/venv/bin/python -m gridworld check /autograder/submission \\
    {flags} --gradescope /autograder/results/results.json
exit 0
"""

USER = "gridworld-student"
FOR_C = b"tree-sitter>=0.25\ntree-sitter-c>=0.23\n"


def results(marks: list[ExerciseMark]) -> bytes:
    """One test for each exercise, with partial credit. It is worth one point, unless weighted."""
    scores = [float(figure(mark.verdict.score, mark.worth, places=4)) for mark in marks]
    tests = [
        {
            "name": mark.verdict.exercise,
            "score": score,
            "max_score": mark.worth,
            "status": "passed" if mark.verdict.passed else "failed",
            "output": explained(mark) + _for_the_teacher(mark),
            "output_format": "text",  # never html or md: it quotes the student's prints
            "visibility": "visible",
            "tags": mark._replace(copied=False).flags,  # the student may see these
        }
        for mark, score in zip(marks, scores)
    ]
    total = round(sum(mark.verdict.score * mark.worth for mark in marks), 4)
    return json.dumps({"score": total, "tests": tests}, indent=2).encode("ascii")


def _for_the_teacher(mark: ExerciseMark) -> str:
    """Gradescope has no way to give no mark, and nobody can install anything while it marks."""
    if not mark.verdict.library:
        return ""
    return (
        f"\n\nThis 0 is not your mark. If {mark.verdict.library} is your own file, hand it in too. "
        "If not, ask your teacher to add it to the autograder, in a requirements.txt."
    )


def no_results(why: str) -> bytes:
    """What to write when nothing could be marked. With no file, a student is told nothing."""
    return json.dumps({"score": 0, "output": printable(why), "output_format": "text"}).encode(
        "ascii"
    )


def autograder(exercises: list[Exercise], flags: list[str], included: list[str]) -> bytes:
    """The zip to upload: this gridworld, the teacher's files, and Gradescope's two scripts."""
    files = _package()
    for path in map(Path, [*_teachers_files(exercises), *included]):
        try:
            data = read_bytes(path)
        except MazeError as error:
            raise MazeError(f"{path}: {error}") from None
        if files.setdefault(f"exercises/{path.name}", data) != data:
            raise MazeError(f"{path}: another file for the autograder has this name. Rename one.")
    named = [Path(exercise.path).name if exercise.path else exercise.name for exercise in exercises]
    stopped = no_results("The checker stopped early. Please tell your teacher.").decode("ascii")
    run = RUN.format(
        flags=shlex.join([*(f"--exercise={name}" for name in named), *flags]),
        stopped=shlex.quote(stopped),
        user=USER,
    )
    requirements = files.pop("exercises/requirements.txt", b"").replace(b"\r\n", b"\n")
    if any(name.endswith(".c") for exercise in exercises for name in exercise.file_names):
        requirements = FOR_C + requirements
    return zipped(
        {
            "setup.sh": SETUP.format(user=USER).encode("utf-8"),
            "run_autograder": run.encode("utf-8"),
            "requirements.txt": requirements,
            **files,
        }
    )


def _teachers_files(exercises: list[Exercise]) -> list[str]:
    """The files that define the exercises, and the modules that those import from beside them."""
    paths = [exercise.path for exercise in exercises if exercise.path]
    folders = {Path(path).resolve().parent for path in paths}
    return [file for file in modules_beside(paths) if Path(file).resolve().parent in folders]


def _package() -> dict[str, bytes]:
    """gridworld's own files, laid out as when it is installed."""
    folders = {"gridworld": Path(__file__).parents[1], "gridworld/_exercises": course_folder()}
    return {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for name, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
