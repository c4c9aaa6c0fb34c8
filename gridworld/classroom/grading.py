"""Marks a whole class, on every core."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from gridworld.checker.checking import check, unmarked
from gridworld.checker.python.libraries import caution
from gridworld.checker.verdict import REFUSED, UNCHECKED, Verdict
from gridworld.course.exercise import Exercise
from gridworld.support.console import Progress, note
from gridworld.support.errors import MazeError, describe
from gridworld.support.files import read_bytes
from gridworld.support.memory import collecting_seldom
from gridworld.support.words import some_of

from .copies import is_copy
from .deadlines import Deadline
from .journal import Journal, fingerprint
from .marks import MISSING, ExerciseMark, StudentMarks, titles_of
from .names import Names
from .submissions import Choice, StudentFile, Submission, choose
from .weights import weighted

# The search for each faulty line is most of the work. In a large class it looks only for small
# slips, which changes no mark.
FULL_EFFORT_UP_TO = 40  # answers
LEAST_EFFORT = 0.2
MOST_AT_ONCE = 8  # the judging is all in this process, and cannot keep more busy
LOG_EVERY = 20  # seconds between lines of progress, where a line cannot be rewritten


@dataclass(frozen=True, eq=False)
class AnswerToMark:
    """One student's answer to one exercise."""

    submission: Submission
    exercise: Exercise
    choice: Choice


class Marking:
    """The marking of a class. `rows` has the students who are done, at any time."""

    def __init__(
        self,
        submissions: list[Submission],
        exercises: list[Exercise],
        weights: dict[str, float],
        due: Deadline | None = None,
        daily_penalty: float = 0,
    ) -> None:
        names = Names(weighted(exercises, weights))
        self._weights, self._due, self._daily_penalty = weights, due, daily_penalty
        self._jobs = [
            [AnswerToMark(each, e, choose(names, each, e, due)) for e in names.exercises]
            for each in submissions
        ]
        self._verdicts: dict[AnswerToMark, Verdict] = {}
        flat = [f for each in submissions for f in each.files if f.label.loose]
        self._owners = {Path(f.entry.place).name: f.label.student for f in flat}

    def run(self, journal: Journal | None = None, find_lines: bool = True) -> None:
        """Check each file that the journal does not have, and add it."""
        jobs = [job for theirs in self._jobs for job in theirs]
        kept = journal.verdicts if journal else {}
        keys = {job: key for each in self._jobs if journal for job, key in _fingerprints(each)}
        self._verdicts |= {job: kept[key] for job, key in keys.items() if key in kept}
        if self._verdicts:
            note(f"Carrying on: {len(self._verdicts):,} of {len(jobs):,} were checked last time.")
        effort = max(LEAST_EFFORT, FULL_EFFORT_UP_TO / max(len(jobs), FULL_EFFORT_UP_TO))
        unchecked = [job for job in jobs if job not in self._verdicts]
        with closing(_check_all(unchecked, effort if find_lines else 0)) as checked:
            for job, verdict in checked:
                self._verdicts[job] = verdict
                if journal and verdict.mistake != UNCHECKED:
                    journal.add(keys[job], verdict)

    def rows(self) -> list[StudentMarks]:
        """The marks of each student whose every answer has been checked."""
        submissions = [jobs[0].submission for jobs in self._jobs]
        titles = titles_of([submission.student for submission in submissions])
        return [
            StudentMarks(submission.student, title, self._marks(jobs), submission.latest.prefix)
            for submission, title, jobs in zip(submissions, titles, self._jobs)
            if all(job in self._verdicts for job in jobs)
        ]

    def _marks(self, jobs: list[AnswerToMark]) -> list[ExerciseMark]:
        marks = []
        for job in jobs:
            if job.choice.guessed and job is not self._best_use_of(job, jobs):
                job, verdict = replace(job, choice=Choice(None)), _missing(job)
            else:
                verdict = self._verdicts[job]
            student, module = job.submission.student, f"{verdict.library}.py"
            if caution(verdict.library) and self._owners.get(module, student) != student:
                deed = f"import {module}, which is another student's"
                refusal = unmarked(job.exercise, REFUSED, f"your code tried to {deed}.")
                verdict = refusal._replace(refused=deed, stages=verdict.stages)
            if job.exercise.path:  # its commands need the teacher's file, which may be private
                verdict = verdict._replace(commands="")
            file = job.choice.file
            label = file.label if file else job.submission.latest
            mark = ExerciseMark(
                verdict._replace(path=file.entry.place if file else ""),
                worth=self._weights.get(job.exercise.name, 1),
                attempt=label.attempt,
                copied=bool(file and is_copy(str(file.path), job.exercise)),
                notes=(*job.choice.notes, *job.submission.problems),
            )
            days = self._due.days_late(label) if self._due and file else 0
            if days or label.late:
                mark = mark.handed_in_late(days or None, self._daily_penalty)
            marks.append(mark)
        return marks

    def _best_use_of(self, job: AnswerToMark, jobs: list[AnswerToMark]) -> AnswerToMark:
        """One function in a file of another name answers one exercise: the one it does best in."""
        rivals = [
            other
            for other in jobs
            if other.choice.file is job.choice.file
            and other.exercise.function == job.exercise.function
        ]
        return max(rivals, key=lambda rival: self._verdicts[rival].score)


def _fingerprints(jobs: list[AnswerToMark]) -> Iterator[tuple[AnswerToMark, str]]:
    """For one student's answers, each of which may import or read any of their files."""
    student, files, _, problems, doubt = jobs[0].submission
    facts = student, problems, doubt, [file.entry.parts for file in files]
    work = fingerprint(facts, [file.path for file in files])
    for job in jobs:
        exercise, place = job.exercise, job.choice.file and job.choice.file.entry.place
        mazes = [puzzle.text for puzzle in exercise.suite] if exercise.path else []  # from any file
        yield job, fingerprint([work, exercise.name, exercise.weights, mazes, place], [])


def _check_all(
    jobs: list[AnswerToMark], effort: float
) -> Generator[tuple[AnswerToMark, Verdict], None, None]:
    """Each answer with its Verdict, as they finish. Most of the work is in other processes."""
    workers = 2 * (os.cpu_count() or 1) + 1  # since each spends much of its time waiting
    pool = ThreadPoolExecutor(min(workers, MOST_AT_ONCE))
    try:
        with collecting_seldom(), Progress() as progress:  # before any check can begin its own
            waiting = {pool.submit(_check, job, effort): job for job in jobs}
            began = logged = time.monotonic()
            while waiting:
                # With no time limit, Windows would not notice Ctrl-C.
                for future in wait(waiting, 0.5, FIRST_COMPLETED).done:
                    yield waiting.pop(future), future.result()
                done, now = len(jobs) - len(waiting), time.monotonic()
                text = f"Checked {done:,} of {len(jobs):,} answers"
                if done >= 10 and (minutes := round((now - began) / done * len(waiting) / 60)):
                    text += f", about {minutes} min to go"
                progress.show(text)
                if now > logged + LOG_EVERY and not sys.stderr.isatty():
                    note(text)
                    logged = now
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, only those that have begun are finished


def _check(job: AnswerToMark, effort: float) -> Verdict:
    file = job.choice.file
    if job.submission.doubt:
        return unmarked(job.exercise, UNCHECKED, job.submission.doubt)
    if file is None:
        return _missing(job)
    try:
        read_bytes(file.path)
    except MazeError as error:
        return unmarked(job.exercise, MISSING, f"{file.name}: {error}")
    try:
        path, name = str(file.path), _shown(file)
        return check(path, job.exercise, effort > 0, name, quiet=True, effort=effort, more=False)
    except Exception as error:  # our trouble, such as having no compiler, must not stop the rest
        return unmarked(job.exercise, UNCHECKED, f"it could not be checked: {describe(error)}")


def _shown(file: StudentFile) -> str:
    """What a report calls a file: its real path to the student who is checking their own folder."""
    return file.name if file.label.student.name else file.entry.place


def _missing(job: AnswerToMark) -> Verdict:
    names = [file.name for file in job.submission.files]
    found = some_of(names, 6) or "nothing"
    summary = f"there is no {job.exercise.file_names[0]}. Found: {found}"
    return unmarked(job.exercise, MISSING, summary)
