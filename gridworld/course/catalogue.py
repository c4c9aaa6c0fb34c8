"""The exercises that come with gridworld, in order, and their files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gridworld.support.errors import MazeError, unknown
from gridworld.support.files import replace_file
from gridworld.support.userfiles import load_file, source_of

from .exercise import Exercise
from .ready import ReadyShelf, names_in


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
    """A folder of files such as 05_bfs.py, by name. Each is run when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        self._paths = {p.stem.partition("_")[2]: p for p in sorted(folder.glob("[0-9]*.py"))}
        self._loaded: dict[str, Exercise] = {}

    def __getitem__(self, name: str) -> Exercise:
        if name not in self._loaded:
            starter = course_folder() / f"{name}.py"
            model = course_folder() / "solutions" / starter.name
            exercise = load_exercise(str(self._paths[name]))
            if starter.exists():
                exercise = replace(exercise, starter=source_of(str(starter)), model=str(model))
            self._loaded[name] = exercise
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


EXERCISES = Shelf(course_folder() / "checks")
PACMAN = Shelf(course_folder() / "checks" / "pacman")  # another course's, so it is not handed out
READY = ReadyShelf(course_folder() / "ready")  # no part of the course: each has to be asked for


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
        return [READY.exercise(wanted)]
    if not name and (named := [each for each in every_exercise() if each.is_named_by(path)]):
        return named
    error = unknown("exercise", wanted, [*EXERCISES, *PACMAN, *READY.paths])
    raise error if name else MazeError(f"{path}: {error}\nSay which with: --exercise NAME")


def exercises_answered_by(path: str) -> tuple[list[Exercise], str]:
    """Those that a file's name says, or else its functions; and a sentence, if it was those."""
    stem = Path(path).stem.lower()
    is_the_courses = stem in (*EXERCISES, *PACMAN) and "solve" in names_in(path)
    defined = {} if is_the_courses else READY.defined_in(path)
    if stem in defined or not defined:
        return exercises_for(path, stem if stem in READY.paths else None), ""
    why = (f"defines {function}, so it is checked as {name}." for name, function in defined.items())
    return list(map(READY.exercise, defined)), f"{path} {' It '.join(why)}"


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
