"""What the name of a file or folder says: which exercise, which copy, and which student."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import PurePath

from gridworld.course.catalogue import every_exercise
from gridworld.course.exercise import Exercise

from .archives import ARCHIVES

COPY = re.compile(r"(?: ?\((\d+)\)|[- ](\d+))$")  # what a browser adds to a name that is taken
# What people call their own folders and drafts. No student is called these.
NOT_PEOPLE = """answer app archive assignment attempt backup build code copy course data draft ex
exercise file final first fixed hw homework lab latest lib main master new old orig original
part project py python question report run second solution source src starter submission task
temp test tmp try ver version week work working""".split()


class Names:
    """Reads names, for some exercises."""

    def __init__(self, exercises: Iterable[Exercise]) -> None:
        self.exercises = list(exercises)
        everything = [*every_exercise(), *self.exercises]
        self._suffixes = {split(name)[1] for e in everything for name in e.file_names}
        stems = {stem for exercise in everything for stem in stems_of(exercise)}
        longest_first = "|".join(map(re.escape, sorted(stems, key=len, reverse=True)))
        self._stem = re.compile(rf"(?i)(?<![a-z])(?:{longest_first})(?![a-z])")
        words = "|".join([longest_first, *NOT_PEOPLE, r"[qv](?=\d)"])  # a bare V is an initial
        self._no_person = re.compile(
            rf"(?i)(?<![a-z])(?:{words})s?(?![a-z])[ _-]?\d{{0,2}}"
            r"(?!\d)|\d{4}-\d\d-\d\d|\(\d+\)"
        )

    def is_code(self, name: str) -> bool:
        """Whether a file could be an answer at all."""
        stem, suffix = split(name)
        return suffix in self._suffixes and not re.match(r"__|tests?(_|$)|.*_tests?$", stem)

    def is_work(self, name: str) -> bool:
        """Whether a file could be an answer, or hold one."""
        return self.is_code(name) or name.lower().endswith(ARCHIVES)

    def is_exact(self, name: str) -> bool:
        """Whether a name is just what an exercise asks for, or a numbered copy of that."""
        stem = COPY.sub("", split(name)[0])
        return self.is_code(name) and bool(self._stem.fullmatch(stem))

    def stem_in(self, name: str) -> str:
        """The "bfs" in the name of code such as "bfs (1).py" or "alex_bfs.py.txt", or else ""."""
        found = self._stem.findall(split(name)[0])
        return str(found[-1]) if found and self.is_code(name) else ""

    def student_in(self, name: str) -> str:
        """Whose a loose file is, such as alex_bfs.py or alex.zip. "" if its name does not say."""
        if not self.is_work(name):
            return ""
        stem = self.stem_and_ending(name)[0]
        found = list(self._stem.finditer(stem))
        if not found:
            return stem
        before, after = stem[: found[-1].start()], COPY.sub("", stem[found[-1].end() :])
        return before.strip(" _-") or after.strip(" _-")

    def person_in(self, name: str) -> str:
        """What is left of a name such as "u1_lab7 final", once all that is no person is gone."""
        person = self._no_person.sub("", name).strip(" _-.")
        return "" if re.fullmatch(r"\d\d?", person) else person

    def is_version(self, name: str) -> bool:
        """Whether a name is such as "old" or "lab7 v2". A bare number may be a student's."""
        return not self.person_in(name) and not name.isdigit()

    def is_answered_by(self, code: bytes) -> bool:
        """Whether some code has the function of any of the exercises."""
        return any(defines(code, exercise) for exercise in self.exercises)

    @staticmethod
    def stem_and_ending(name: str) -> tuple[str, str]:
        """A name in two, as it is spelt. An ending may be such as .tar.gz or .py.txt."""
        stem = re.sub(r"(?i)(\.tar)?\.\w+(\.txt)?$", "", name)
        return stem, name[len(stem) :]


def split(name: str) -> tuple[str, str]:
    """A name's stem and suffix, in lower case, less the .txt that Notepad adds."""
    path = PurePath(name.lower().removesuffix(".txt").replace(":", "_"))
    return path.stem, path.suffix


def stems_of(exercise: Exercise) -> set[str]:
    """What an answer's file may be called, less its suffix."""
    return {split(name)[0] for name in exercise.file_names}


def defines(code: bytes, exercise: Exercise) -> bool:
    """Whether some code has an exercise's function."""
    function = exercise.function.rpartition(".")[2]
    return bool(re.search(rf"(?:def|bool) +{function}\b".encode(), code))
