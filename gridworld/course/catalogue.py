"""The exercises that come with gridworld, in order, and their files."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from ..engine.userfiles import run_file, source_of
from ..support.errors import MazeError, unknown
from .exercise import Exercise


def course_folder() -> Path:
    """Where the course's files are: inside an installed package, or beside it in a clone."""
    package = Path(__file__).parents[1]
    installed = package / "_exercises"
    return installed if installed.is_dir() else package.parent / "exercises"


def load_exercise(path: str) -> Exercise:
    """The EXERCISE that a file defines."""
    exercise: Exercise = run_file(path).EXERCISE
    return exercise


class Shelf(Mapping[str, Exercise]):
    """A folder of files such as 05_bfs.py, by name. Each is run when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        self._paths = {p.stem.partition("_")[2]: p for p in sorted(folder.glob("[0-9]*.py"))}
        self._loaded: dict[str, Exercise] = {}

    def __getitem__(self, name: str) -> Exercise:
        if name not in self._loaded:
            names = {
                "brief": f"{name}.md",
                "starter": f"{name}.py",
                "model": f"solutions/{name}.py",
            }
            exercise = load_exercise(str(self._paths[name]))
            for part, file in names.items():
                if (path := course_folder() / file).exists():
                    exercise = replace(exercise, **{part: str(path)})  # type: ignore[arg-type]
            self._loaded[name] = exercise
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


EXERCISES = Shelf(course_folder() / "checks")
PACMAN = Shelf(course_folder() / "checks" / "pacman")  # another course's, so it is not handed out


def every_exercise() -> list[Exercise]:
    """All that can be asked for by name."""
    return [*EXERCISES.values(), *PACMAN.values()]


def exercises_for(path: str, name: str | None) -> list[Exercise]:
    """The exercise with this name, or else those that the file's name says it answers."""
    wanted = name or Path(path).stem.lower()
    for shelf in EXERCISES, PACMAN:
        if wanted in shelf:
            return [shelf[wanted]]
    if not name and (named := [each for each in every_exercise() if each.is_named_by(path)]):
        return named
    error = unknown("exercise", wanted, [*EXERCISES, *PACMAN])
    raise error if name else MazeError(f"{path}: {error}\nSay which with: --exercise NAME")


def exercise_for(path: str, name: str | None) -> Exercise:
    """The same, where there is room for only one."""
    first, *others = found = exercises_for(path, name)
    if others:
        names = ", ".join(exercise.name for exercise in found)
        raise MazeError(f"{path} answers {names}.\nSay which with: --exercise NAME")
    return first


def is_untouched(path: str, exercise: Exercise) -> bool:
    """Whether a file is still the starter."""
    theirs = source_of(path).split()
    return bool(exercise.starter) and theirs == source_of(exercise.starter).split()


def write_out(folder: str, solutions: bool) -> tuple[list[str], list[str]]:
    """Hand out the course: its briefs, starters and pictures, and perhaps its model answers."""
    course = course_folder()
    patterns = ["*.md", "*.py", "pictures/*.svg", *(["solutions/*.py"] if solutions else [])]
    files = sorted(file for pattern in patterns for file in course.glob(pattern))
    return hand_out(folder, {file.relative_to(course).as_posix(): file for file in files})


def hand_out(folder: str, files: Mapping[str, Path]) -> tuple[list[str], list[str]]:
    """Copy files into a folder, by these names. Returns those written, and those left as found."""
    written: list[str] = []
    kept: list[str] = []
    for name, source in files.items():
        target = Path(folder, name)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(target):
                kept.append(name)
            else:
                with open(target, "xb") as file:
                    file.write(source.read_bytes())
                written.append(name)
        except OSError as error:
            raise MazeError(f"{target}: cannot write it: {error.strerror}.") from None
    return written, kept
