"""Which of a student's files answers an exercise."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridworld.checker.languages import language_of
from gridworld.course.catalogue import is_untouched
from gridworld.course.exercise import Exercise
from gridworld.support.errors import MazeError
from gridworld.support.files import read_bytes
from gridworld.support.words import some_of

from .archives import ListedFile
from .copies import is_copy
from .deadlines import Deadline
from .names import COPY, Names, defines, split, stems_of
from .sites import Label, Student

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
    doubt: str = ""  # why it may not all be this student's, in which case it gets no mark


class Choice(NamedTuple):
    """The file to mark, and what a person should know about how it was chosen."""

    file: StudentFile | None
    notes: tuple[str, ...] = ()
    guessed: bool = False  # whether its name says nothing about the exercise
    last_resort: bool = False  # whether it is the starter, or a guess that lacks the function


def handed_in(names: Names, submission: Submission) -> list[Exercise]:
    """The exercises that a student has a file for."""
    files = [file for file in submission.files if names.stem_in(file.name)]
    return [e for e in names.exercises if any(_is_for(names, file, e) for file in files)]


def most_handed_in(
    names: Names, submissions: list[Submission]
) -> tuple[list[Exercise], dict[str, list[Student]]]:
    """The exercises that most of a class did, or else the commonest; and who did any other."""
    having: dict[Exercise, list[Student]] = {exercise: [] for exercise in names.exercises}
    begun: dict[Exercise, list[Student]] = {exercise: [] for exercise in names.exercises}
    for submission in submissions:
        for exercise in handed_in(names, submission):
            having[exercise].append(submission.student)
            if _begun(_named(names, submission.files, exercise), exercise):
                begun[exercise].append(submission.student)
    # Many zip the whole course, so a starter counts only if there is nothing else at all.
    did = {e: who for e, who in (begun if any(begun.values()) else having).items() if who}
    class_size = len({student for who in did.values() for student in who})
    enough = min(class_size // 2 + 1, max(map(len, did.values()), default=0))
    rest = {exercise.name: who for exercise, who in did.items() if len(who) < enough}
    return [exercise for exercise in did if exercise.name not in rest], rest


def choose(
    names: Names, submission: Submission, exercise: Exercise, deadline: Deadline | None = None
) -> Choice:
    """The file to mark: from the last attempt that has an answer, and is on time if any is."""
    labels = {file.label.attempt: file.label for file in submission.files}
    attempts = sorted(labels)
    late = {each for each in attempts if deadline and deadline.days_late(labels[each])}
    choices = {}
    for attempt in attempts:
        files = [f for f in submission.files if f.label.attempt == attempt]
        code = [file for file in files if names.is_code(file.name)]
        code = code or [f for f in files if f.name == "test.py" and _defines(f, exercise)]
        choice = _choose_among(names, code, exercise)
        if choice.file:
            choices[attempt] = choice
    if submission.doubt or not choices:
        return Choice(None)
    best = max(choices, key=lambda each: (not choices[each].last_resort, each not in late, each))
    if len(attempts) == 1:
        return choices[best]
    which = f"Marked attempt {attempts.index(best) + 1} of {len(attempts)}, {best}"
    if best not in late and (later := sorted(late & choices.keys())):
        which += f", the last that was on time, and not the late one of {some_of(later)}"
    elif best != attempts[-1]:
        which += ", since no later one has an answer"
    return choices[best]._replace(notes=(f"{which}.", *choices[best].notes))


def _choose_among(names: Names, files: list[StudentFile], exercise: Exercise) -> Choice:
    named = _named(names, files, exercise)
    begun = _begun(named, exercise)
    guesses = [] if begun else _guesses(names, files, named, exercise)
    if not (begun or guesses or named):
        return Choice(None)
    best = _best(names, begun or guesses or named)
    notes = []
    if guesses:
        notes.append(f"Tried {best.name}, since no answer is called {exercise.file_names[0]}.")
    unnamed = [f for f in files if not names.stem_in(f.name) and _defines(f, exercise)]
    if others := [_shown(f) for f in files if f is not best and f in named + guesses + unnamed]:
        notes.append(f"Marked {_shown(best)}, and not {', '.join(others)}.")
    promising = begun or (guesses and _defines(best, exercise))
    return Choice(best, tuple(notes), bool(guesses), last_resort=not promising)


def _named(names: Names, files: list[StudentFile], exercise: Exercise) -> list[StudentFile]:
    """The files named after an exercise. `exercises --solutions` may have written one of them."""
    named = [file for file in files if _is_for(names, file, exercise)]
    own = [f for f in named if not (_in_solutions(f) and is_copy(str(f.path), exercise))]
    return own or named


def _begun(files: list[StudentFile], exercise: Exercise) -> list[StudentFile]:
    return [file for file in files if not _is_starter(file, exercise)]


def _is_for(names: Names, file: StudentFile, exercise: Exercise) -> bool:
    stem = names.stem_in(file.name)
    if not (stem and stem in stems_of(exercise) and _can_run(exercise, file)):
        return False
    # A name as common as search.py is not enough.
    return stem == exercise.name.lower() or exercise.function == "solve" or _defines(file, exercise)


def _guesses(
    names: Names, files: list[StudentFile], starters: list[StudentFile], exercise: Exercise
) -> list[StudentFile]:
    """Files of other names that have the exercise's function, or else a lone one."""
    rest = [f for f in files if f not in starters and _can_run(exercise, f)]
    if starters:
        rest = [file for file in rest if not _in_solutions(file)]
    having = [file for file in rest if _defines(file, exercise)]
    if exercise.function == "solve":  # so many have this one that a name for another rules it out
        having = [] if starters else [file for file in having if not names.stem_in(file.name)]
    if having:
        return having
    if len(rest) != 1 or any(_is_for(names, rest[0], other) for other in names.exercises):
        return []
    return [] if starters and not _defines(rest[0], exercise) else rest


def _best(names: Names, files: list[StudentFile]) -> StudentFile:
    newest = max(file.entry.saved for file in files)

    def promise(file: StudentFile) -> tuple[object, ...]:
        copy = COPY.search(split(file.name)[0])
        return (
            not _in_solutions(file),
            names.is_exact(file.name),
            file.label.upload,
            min(file.entry.saved, newest - SAME_TIME),
            -len(file.entry.parts),
            int(copy[1] or copy[2]) if copy else 0,
            file.entry.place,
        )

    return max(files, key=promise)


def _in_solutions(file: StudentFile) -> bool:
    return "solutions" in file.entry.parts


def _can_run(exercise: Exercise, file: StudentFile) -> bool:
    return any(name.endswith(split(file.name)[1]) for name in exercise.file_names)


def _defines(file: StudentFile, exercise: Exercise) -> bool:
    with suppress(MazeError):
        return defines(read_bytes(file.path), exercise)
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
