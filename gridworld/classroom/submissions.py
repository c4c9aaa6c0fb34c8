"""Which of a student's files answers an exercise."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from gridworld.checker.languages import language_of
from gridworld.course.catalogue import every_exercise, is_untouched
from gridworld.course.exercise import Exercise
from gridworld.support.errors import MazeError
from gridworld.support.files import read_bytes

from .archives import CANNOT_OPEN, ListedFile
from .sites import Label, Student

COPY = re.compile(r"(?: ?\((\d+)\)|[- ](\d+))$")  # what a browser adds to a name that is taken
SAME_TIME = 60  # seconds. Files that were copied together are never saved at quite the same time


class StudentFile(NamedTuple):
    """A file that was handed in."""

    path: Path  # where it can be run
    entry: ListedFile
    label: Label

    @property
    def name(self) -> str:
        """What its student called it."""
        return self.entry.parts[-1]


class Submission(NamedTuple):
    """All that one student handed in."""

    student: Student
    files: list[StudentFile]
    latest: Label
    problems: list[str]  # with what could not be unpacked


class Choice(NamedTuple):
    """The file to mark, and what a person should know about how it was chosen."""

    file: StudentFile | None
    notes: tuple[str, ...] = ()
    guessed: bool = False  # whether its name says nothing about the exercise


class Names:
    """Reads from a file's name which of some exercises it is for."""

    def __init__(self, exercises: Iterable[Exercise]) -> None:
        self.exercises = list(exercises)
        everything = [*every_exercise(), *self.exercises]
        self._suffixes = {_split(name)[1] for e in everything for name in e.file_names}
        stems = {stem for exercise in everything for stem in _stems_of(exercise)}
        longest_first = "|".join(map(re.escape, sorted(stems, key=len, reverse=True)))
        self._stem = re.compile(rf"(?i)(?<![a-z])(?:{longest_first})(?![a-z])")

    def is_code(self, name: str) -> bool:
        """Whether a file could be an answer at all."""
        stem, suffix = _split(name)
        return suffix in self._suffixes and not stem.startswith(("test_", "__"))

    def is_exact(self, name: str) -> bool:
        """Whether a name is just what an exercise asks for, or a numbered copy of that."""
        stem = COPY.sub("", _split(name)[0])
        return self.is_code(name) and bool(self._stem.fullmatch(stem))

    def is_for(self, file: StudentFile, exercise: Exercise) -> bool:
        """Whether a name such as "bfs (1).py" or "alex_bfs.py.txt" is for an exercise."""
        stem, suffix = _split(file.name)
        found = self._stem.findall(stem)[-1:]
        if not (found and self.is_code(file.name) and _can_run(exercise, suffix)):
            return False
        # A name as common as search.py is not enough.
        sure = found[0] == exercise.name.lower() or exercise.function == "solve"
        return found[0] in _stems_of(exercise) and (sure or _defines(file, exercise))

    def student_in(self, name: str) -> str:
        """Whose a loose file is, such as alex_bfs.py or alex.zip. "" if its name does not say."""
        if not (self.is_code(name) or name.lower().endswith((".zip", *CANNOT_OPEN))):
            return ""
        stem = re.sub(r"(?i)(\.tar)?\.\w+(\.txt)?$", "", name)
        found = list(self._stem.finditer(stem))
        if not found:
            return stem
        before, after = stem[: found[-1].start()], COPY.sub("", stem[found[-1].end() :])
        return before.strip(" _-") or after.strip(" _-")

    def handed_in(self, submissions: list[Submission]) -> list[Exercise]:
        """The exercises that anybody has a file for."""
        files = [file for s in submissions for file in s.files if self.is_code(file.name)]
        return [e for e in self.exercises if any(self.is_for(file, e) for file in files)]

    def choose(self, submission: Submission, exercise: Exercise) -> Choice:
        """The file to mark, from the latest attempt that has one."""
        attempts = sorted({file.label.attempt for file in submission.files}, reverse=True)
        for attempt in attempts:
            files = [file for file in submission.files if file.label.attempt == attempt]
            choice = self._choose_among([f for f in files if self.is_code(f.name)], exercise)
            if choice.file and len(attempts) > 1:
                which = f"attempt {attempts[::-1].index(attempt) + 1} of {len(attempts)}, {attempt}"
                why = "" if attempt == attempts[0] else ", since no later one has an answer"
                return choice._replace(notes=(f"Marked {which}{why}.", *choice.notes))
            if choice.file:
                return choice
        return Choice(None)

    def _choose_among(self, files: list[StudentFile], exercise: Exercise) -> Choice:
        named = [file for file in files if self.is_for(file, exercise)]
        begun = [file for file in named if not _is_starter(file, exercise)]
        guesses = [] if begun else self._guesses(files, named, exercise)
        if not (begun or guesses or named):
            return Choice(None)
        best = self._best(begun or guesses or named)
        notes = []
        if guesses:
            notes.append(f"Tried {best.name}, since no answer is called {exercise.file_names[0]}.")
        if others := [_shown(file) for file in named + guesses if file is not best]:
            listed = ", ".join(others[:3]) + ", ..." * (len(others) > 3)
            notes.append(f"Marked {_shown(best)}, and not {listed}.")
        return Choice(best, tuple(notes), bool(guesses))

    def _guesses(
        self, files: list[StudentFile], starters: list[StudentFile], exercise: Exercise
    ) -> list[StudentFile]:
        """Files of other names that have the exercise's function, or else a lone one."""
        rest = [f for f in files if f not in starters and _can_run(exercise, _split(f.name)[1])]
        if exercise.function != "solve" and (having := [f for f in rest if _defines(f, exercise)]):
            return having
        if len(rest) != 1 or any(self.is_for(rest[0], other) for other in self.exercises):
            return []
        return [] if starters and not _defines(rest[0], exercise) else rest

    def _best(self, files: list[StudentFile]) -> StudentFile:
        newest = max(file.entry.saved for file in files)

        def promise(file: StudentFile) -> tuple[object, ...]:
            copy = COPY.search(_split(file.name)[0])
            return (
                self.is_exact(file.name),
                file.label.upload,
                min(file.entry.saved, newest - SAME_TIME),
                -len(file.entry.parts),
                int(copy[1] or copy[2]) if copy else 0,
                file.entry.place,
            )

        return max(files, key=promise)


def _split(name: str) -> tuple[str, str]:
    """A name's stem and suffix, in lower case, less the .txt that Notepad adds."""
    path = PurePath(name.lower().removesuffix(".txt").replace(":", "_"))
    return path.stem, path.suffix


def _stems_of(exercise: Exercise) -> set[str]:
    return {_split(name)[0] for name in exercise.file_names}


def _can_run(exercise: Exercise, suffix: str) -> bool:
    return any(name.endswith(suffix) for name in exercise.file_names)


def _defines(file: StudentFile, exercise: Exercise) -> bool:
    function = exercise.function.rpartition(".")[2]
    with suppress(MazeError):
        return bool(re.search(rf"(?:def|bool) +{function}\b".encode(), read_bytes(file.path)))
    return False


def _is_starter(file: StudentFile, exercise: Exercise) -> bool:
    with suppress(MazeError):  # checking it will say why it cannot be read
        adapted = language_of(file.name).adapt(exercise)
        return not file.entry.size or is_untouched(str(file.path), adapted)
    return False


def _shown(file: StudentFile) -> str:
    """Enough of a file's place to tell it from the student's other files."""
    depth = len(file.entry.parts)
    return "/".join(re.split(r"[/\\]", file.entry.place)[-depth:])
