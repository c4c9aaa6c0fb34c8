"""The exercises that come with gridworld, in order, and their files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from gridworld.support.errors import MazeError, unknown
from gridworld.support.files import replace_file
from gridworld.support.userfiles import load_file, source_of

from .exercise import Exercise, spellings_of


def course_folder() -> Path:
    """Where the course's files are: inside an installed package, or beside it in a clone."""
    package = Path(__file__).parents[1]
    installed = package / "_exercises"
    return installed if installed.is_dir() else package.parent / "exercises"


def load_exercise(path: str) -> Exercise:
    """The EXERCISE that a file defines."""
    exercise: Exercise = load_file(path).EXERCISE
    return exercise


class Shelf(Mapping[str, Exercise]):
    """A folder of files such as 05_bfs.py or islands_spec.py, by name. Each is run only once."""

    def __init__(self, folder: Path, load: Callable[[str, str], Exercise]) -> None:
        files = sorted(folder.glob("*_*.py"))
        self.paths = {re.sub(r"^\d+_|_spec$", "", path.stem): str(path) for path in files}
        self._load = cache(load)

    def __getitem__(self, name: str) -> Exercise:
        return self._load(name, self.paths[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


def _with_its_files(name: str, path: str) -> Exercise:
    exercise, starter = load_exercise(path), course_folder() / f"{name}.py"
    if not starter.exists():
        return exercise
    model = course_folder() / "solutions" / starter.name
    return replace(exercise, starter=source_of(str(starter)), model=str(model))


def _ready(name: str, path: str) -> Exercise:
    """It is a teacher's file, but no secret: it is asked for by name, and is its own model."""
    from gridworld.course.teachers.loading import exercise_in

    return replace(exercise_in(path), path="", model=path)


EXERCISES = Shelf(course_folder() / "checks", _with_its_files)
PACMAN = Shelf(course_folder() / "checks" / "pacman", _with_its_files)  # another course's
READY = Shelf(course_folder() / "ready", _ready)  # no part of the course: each is asked for


def every_exercise() -> list[Exercise]:
    """All that a file is taken to answer from its name alone, when a class is marked."""
    return [*EXERCISES.values(), *PACMAN.values()]


def exercises_for(path: str, name: str | None) -> list[Exercise]:
    """The exercise with this name or in this teacher's file, or else those a file's name says."""
    if name and name.lower().endswith(".py"):
        from gridworld.course.teachers.loading import exercise_in

        return [exercise_in(name)]
    wanted = name or Path(path).stem.lower()
    for shelf in EXERCISES, PACMAN:
        if wanted in shelf:
            return [shelf[wanted]]
    if name in READY.paths:
        return [READY[wanted]]
    if not name and (named := [each for each in every_exercise() if each.is_named_by(path)]):
        return named
    error = unknown("exercise", wanted, [*EXERCISES, *PACMAN, *READY])
    raise error if name else MazeError(f"{path}: {error}\nSay which with: --exercise NAME")


def exercises_answered_by(path: str) -> tuple[list[Exercise], str]:
    """Those that a file's name says, or else its functions; and a sentence, if it was those."""
    stem = Path(path).stem.lower()
    names, defined = _functions_in(path), {}
    if not (stem in EXERCISES.paths and "solve" in names):
        for name, spec in READY.paths.items():
            for function in names.intersection(spellings_of(load_exercise(spec).function)):
                defined[name] = function
    if stem in defined or not defined:
        return exercises_for(path, stem if stem in READY.paths else None), ""
    why = (f"defines {function}, so it is checked as {name}." for name, function in defined.items())
    return [READY[name] for name in defined], f"{path} {' It '.join(why)}"


def _functions_in(path: str) -> set[str]:
    """A file's functions, and its methods, such as "Maze.solve". It may have a syntax error."""
    names, owner = set(), ""
    with suppress(MazeError):
        for indent, word, name in re.findall(r"(?m)^([ \t]*)(class|def) +(\w+)", source_of(path)):
            if not indent:
                owner = name if word == "class" else ""
            if word == "def" and (owner or not indent):
                names.add(f"{owner}.{name}" if owner else name)
    return names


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
    if exercise.style.is_program and not theirs:  # it would run, and print nothing
        return True
    return bool(exercise.starter) and theirs == exercise.starter.split()


def write_out(
    folder: str, solutions: bool, only: Sequence[Exercise] = ()
) -> tuple[list[str], list[str]]:
    """Hand out the course, or some exercises: briefs, starters, pictures, perhaps model answers."""
    course = course_folder()
    patterns = ["*.md", "*.py", "pictures/*.svg", "games/*.py"]
    patterns += ["solutions/*.py"] if solutions else []
    paths = sorted(path for pattern in patterns for path in course.glob(pattern))
    ours = {exercise.name for exercise in only if not exercise.answer}
    files: dict[str, Path | str] = {
        path.relative_to(course).as_posix(): path for path in paths if path.stem in ours or not only
    }
    for exercise in only:
        if exercise.answer:
            files[f"{exercise.name}.md"] = exercise.brief
            files[f"{exercise.name}.py"] = exercise.starter
            if solutions and not exercise.path:  # a teacher's own answer is never handed out
                files[f"solutions/{exercise.name}_spec.py"] = Path(exercise.model)
        elif not exercise.starter:
            raise MazeError(f"{exercise.name} is another course's, so it has no files here.")
    return hand_out(folder, files)


def hand_out(folder: str, files: Mapping[str, Path | str]) -> tuple[list[str], list[str]]:
    """Write files or texts in a folder, by these names. Returns those written, and those kept."""
    written: list[str] = []
    kept: list[str] = []
    for name, source in files.items():
        target = Path(folder, name)
        try:
            data = source.encode() if isinstance(source, str) else source.read_bytes()
            target.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(target) and not _is_cut_short(target, data):
                kept.append(name)
            else:
                replace_file(target, data)
                written.append(name)
        except OSError as error:
            raise MazeError(f"{target}: cannot write it: {error.strerror}.") from None
    return written, kept


def _is_cut_short(path: Path, whole: bytes) -> bool:
    """Whether a file is only the start of ours, and so holds nobody's work."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size >= len(whole.rstrip()):
        return False
    return whole.startswith(path.read_bytes())


def exercises_named(names: Iterable[str]) -> list[Exercise]:
    """The exercise for each name or teacher's file, once each."""
    found: dict[str, Exercise] = {}
    for name in dict.fromkeys(names):
        exercise = exercise_for("", name)
        if found.setdefault(exercise.name, exercise) is not exercise:
            raise MazeError(f"{name}: another of the exercises is called {exercise.name} too.")
    return list(found.values())
