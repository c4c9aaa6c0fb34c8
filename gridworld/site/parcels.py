"""What is sent to the browser, where anybody can read it. So no answer is, unless it has to be."""

from __future__ import annotations

import io
import pickle
import zipfile
import zlib
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from gridworld.checker.judge.stages import MANY
from gridworld.course.catalogue import course_folder, exercise_for
from gridworld.course.exercise import Exercise
from gridworld.course.mazes import GROWTH, LONG, large, room
from gridworld.course.puzzles import Puzzle
from gridworld.course.teachers.recorded import has_own_judge, recorded, restored
from gridworld.support.userfiles import source_of

PACKAGE = Path(__file__).parents[1]
DESKTOP_ONLY = "_exercises/", "classroom/", "cli/", "site/web/", "window/tk/"


def package_zip() -> bytes:
    """gridworld, with the course's starters and checks, but not its model answers."""
    course, files = course_folder(), {}
    for path in PACKAGE.rglob("*.*"):
        name = path.relative_to(PACKAGE).as_posix()
        if path.suffix in (".py", ".js", ".html", ".css") and not name.startswith(DESKTOP_ONLY):
            files[name] = path
    for path in *course.glob("*.py"), *course.glob("checks/*.py"):
        files[f"_exercises/{path.relative_to(course).as_posix()}"] = path
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, path in sorted(files.items()):  # undated, so that each build is the same
            entry = zipfile.ZipInfo(f"gridworld/{name}")
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def parcel_of(exercise: Exercise, with_answers: bool) -> str:
    """An exercise, as text for its page: its name, its recorded results, or its whole file."""
    contents: tuple[str, str | bytes]
    if not exercise.answer:
        contents = "name", exercise.name
    elif with_answers or (has_own_judge(exercise) and not exercise.path):  # ours is no secret
        contents = "file", source_of(exercise.path or exercise.model)
    else:
        close_ups = room(4, 4), Puzzle("S.../..../..../...E"), Puzzle(exercise.watched)
        large_ones = *GROWTH, LONG, *large(exercise.signs)
        puzzles = [*close_ups, *large_ones, *exercise.chosen, *exercise.random_mazes(MANY)]
        contents = "results", recorded(exercise, puzzles)
    return b64encode(zlib.compress(pickle.dumps(contents, protocol=4), 9)).decode("ascii")


@cache
def unwrapped(parcel: str) -> Exercise:
    """The exercise in a parcel."""
    kind, contents = pickle.loads(zlib.decompress(b64decode(parcel)))
    if kind == "results":
        return restored(contents)
    if kind == "file":
        path = Path(mkdtemp(), "exercise.py")
        path.write_text(contents, encoding="utf-8")
        contents = str(path)
    return exercise_for("", contents)
