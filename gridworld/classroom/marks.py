"""What marking a class comes to."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from gridworld.checker.python.libraries import caution
from gridworld.checker.verdict import UNCHECKED, Verdict
from gridworld.support.words import count

from .sites import Student

MISSING = "missing"


class ExerciseMark(NamedTuple):
    """One student's result in one exercise."""

    verdict: Verdict
    worth: float = 1  # how much the exercise counts
    attempt: str = ""  # when it was handed in, if the site says
    late: bool = False
    copied: bool = False  # from the model answer
    notes: tuple[str, ...] = ()
    penalty: float = 0  # the share of full marks that lateness costs

    @property
    def score(self) -> float:
        """From 0 to 1, after any penalty."""
        return max(0, self.verdict.score - self.penalty)

    def handed_in_late(self, days: int | None, daily: float) -> ExerciseMark:
        """The same, less `daily` for each day begun. With None, the site does not say how many."""
        if not daily or self.verdict.mistake == MISSING:
            return self._replace(late=True)
        why = f"{count(days, 'day')} late" if days else "Late (counted as 1 day: no time is given)"
        penalty = min(1, daily * (days or 1))
        notes = *self.notes, f"{why}, which costs {figure(penalty, 100)}% of full marks."
        return self._replace(late=True, penalty=penalty, notes=notes)

    @property
    def result(self) -> str:
        """Such as "75%"."""
        return "no mark" if self.verdict.mistake == UNCHECKED else percent(self.score)

    @property
    def flags(self) -> list[str]:
        """What the teacher should look at, in a word or two each."""
        flags = {
            "late": self.late,
            "copy of the model answer": self.copied,
            "reached beyond its own files": bool(self.verdict.refused),
            "could not be checked": self.verdict.mistake == UNCHECKED,
        }
        return [flag for flag, applies in flags.items() if applies]

    @property
    def warnings(self) -> list[str]:
        """What the teacher is told of an answer that was refused, or has no mark."""
        verdict, said = self.verdict, []
        if verdict.refused:
            said.append(f"Refused: it tried to {verdict.refused}.")
        if verdict.library:
            said.append(f"No mark: it imports {verdict.library}, which is not installed here.")
            said += [caution(verdict.library), verdict.install and f"To install: {verdict.install}"]
        elif verdict.mistake == UNCHECKED:
            said.append(f"No mark: {verdict.summary.rstrip('.')}.")
        return list(filter(None, said))

    @property
    def stages(self) -> str:
        """Such as "visits: passed; path: not passed"."""
        return "; ".join(
            f"{name}: {'passed' if passed else 'not passed'}"
            for name, passed, _ in self.verdict.stages
        )


class StudentMarks(NamedTuple):
    """One student's results."""

    student: Student
    title: str  # their name, with their ID if somebody else has that name
    marks: list[ExerciseMark]
    prefix: str = ""  # what their site puts in front of a file's name

    @property
    def total(self) -> float:
        """From 0 to 1."""
        earned = sum(mark.score * mark.worth for mark in self.marks)
        return earned / sum(mark.worth for mark in self.marks)

    @property
    def remarks(self) -> list[str]:
        """The warnings and notes of all their marks, once each."""
        said = [text for mark in self.marks for text in (*mark.warnings, *mark.notes)]
        return list(dict.fromkeys(said))

    @property
    def is_complete(self) -> bool:
        """Whether the checker could judge everything, so that the total is fair."""
        return all(mark.verdict.mistake != UNCHECKED for mark in self.marks)


def titles_of(students: list[Student]) -> list[str]:
    """A name for each student that nobody else has."""
    having = Counter(student.name for student in students)
    return [str(student) if having[student.name] > 1 else student.name for student in students]


def commonest(
    rows: list[StudentMarks],
) -> list[tuple[tuple[str, str], list[tuple[StudentMarks, Verdict]]]]:
    """Each exercise and mistake, with the students who made it, the commonest first."""
    groups = defaultdict(list)
    for row in rows:
        for verdict in (mark.verdict for mark in row.marks):
            if verdict.mistake and verdict.mistake not in (MISSING, UNCHECKED):
                groups[verdict.exercise, verdict.mistake].append((row, verdict))
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))


def flagged(rows: list[StudentMarks]) -> dict[str, list[StudentMarks]]:
    """Each flag, with the students who have it."""
    having = defaultdict(list)
    for row in rows:
        for flag in dict.fromkeys(flag for mark in row.marks for flag in mark.flags):
            having[flag].append(row)
    return having


def figure(score: float, maximum: float = 1, places: int = 2) -> str:
    """A score from 0 to 1 as a share of a maximum. Rounding never makes it full marks."""
    step = 10**places
    scaled = math.floor(score * maximum * step + 0.5 + 1e-9) / step
    if score < 1 - 1e-9:
        scaled = max(0, min(scaled, maximum - 1 / step))
    return f"{min(scaled, maximum):.10g}"


def percent(score: float) -> str:
    """Such as "75%"."""
    return f"{figure(score, 100, places=0)}%"
