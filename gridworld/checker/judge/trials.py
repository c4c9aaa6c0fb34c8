"""Tries a student's code on one maze, and makes a failing maze smaller."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...course.catalogue import SUBCLASS, Exercise
from ...course.puzzles import BY_HAND, Puzzle, scattered, suits
from ..runners.python.student import Student
from ..runners.run import Run
from .faults import Fault, first_fault

SECONDS = 2  # of processor time, for a small maze
SECONDS_IF_LARGE = 6
LARGE = 300  # Squares, from which lines are no longer counted
WORDY = 20  # how many times the usual number of lines a right answer may still take
MOST_LINES = 400_000
MOST_SHRINKS = 250


class Trial(NamedTuple):
    """A maze, what the code did on it, and what was wrong with that."""

    puzzle: Puzzle
    run: Run
    fault: Fault | None

    @property
    def symptom(self) -> str:
        """The Fault in a word, or ""."""
        return self.fault.symptom if self.fault else ""

    @property
    def likeness(self) -> tuple[str, str, int]:
        """What two Trials share if they show the same thing: the symptom, error and line."""
        return self.symptom, self.run.error, self.line if self.run.ending != "endless" else 0

    @property
    def line(self) -> int:
        """The student's line at which the Fault showed, or 0."""
        return self.run.line_at(self.fault.event if self.fault else None)


def request_for(exercise: Exercise, mazes: list[str], **more: Any) -> dict[str, Any]:
    """What the other process needs to know to call an answer to this exercise."""
    subclass = exercise.defines == SUBCLASS
    return {
        "exercise": exercise.name,
        "subclass": subclass,
        "forbidden": exercise.forbidden,
        "mazes": mazes,
    } | more


class Examiner:
    """One exercise, and one student's file."""

    def __init__(self, exercise: Exercise, student: Student) -> None:
        self.exercise, self.student = exercise, student
        self._patience = 1
        self._proved_endless = False

    def trial(self, puzzle: Puzzle, detail: bool = False) -> Trial:
        """Load the file afresh, and call it once. `detail` looks at its variables too."""
        return self.series([puzzle], detail)[0]

    def series(self, puzzles: list[Puzzle], detail: bool = False) -> list[Trial]:
        """Load the file afresh, and call it on each maze in turn."""
        size = max(puzzle.size for puzzle in puzzles)
        lines = min(self._patience * (4000 + 400 * size), MOST_LINES) if size < LARGE else 0
        seconds = SECONDS if size < 50 and not detail else SECONDS_IF_LARGE
        request = request_for(
            self.exercise, [p.text for p in puzzles], lines=lines, detail=detail, seconds=seconds
        )
        runs = self.student.ask(request)
        # Most endless loops are caught cheaply. Before believing the first, allow far more.
        if runs[-1].lines > lines > 0 and self._patience == 1 and not self._proved_endless:
            runs = self.student.ask(
                request | {"lines": min(WORDY * lines, MOST_LINES), "detail": False}
            )
            self._proved_endless = runs[-1].ending == "endless"
            self._patience = 1 if self._proved_endless else WORDY
        return [Trial(p, run, first_fault(self.exercise, p, run)) for p, run in zip(puzzles, runs)]

    def timed(self, puzzle: Puzzle) -> Run:
        """A Run that has nothing but the processor time of one call."""
        request = request_for(
            self.exercise,
            [puzzle.text],
            timed=True,
            seconds=SECONDS_IF_LARGE if puzzle.size < 1000 else 2.5,
        )
        return self.student.ask(request)[0]

    def shrink(self, trial: Trial) -> Trial:
        """The smallest and plainest maze that we can find with the same symptom."""
        tries, restarts = 0, self.student.restarts
        while trial.run.ending not in ("timeout", "died"):
            for puzzle in self._simpler(trial.puzzle):
                if tries > MOST_SHRINKS or self.student.restarts > restarts + 1:
                    return trial
                smaller = self.trial(puzzle)
                tries += 1 + smaller.run.lines // 4000
                if smaller.likeness == trial.likeness:
                    trial = smaller
                    break
            else:
                break
        return trial

    def _simpler(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        """Smaller mazes to try, and once it is small enough, plainer ones."""
        text, texts = puzzle.text, list(_with_lines_cut(puzzle.rows))
        if puzzle.size > BY_HAND:
            texts += [scattered(self.exercise.name, 4 - n % 2, 4, n).text for n in range(60)]
        else:
            texts += [text[:n] + "." + text[n + 1 :] for n, sign in enumerate(text) if sign in "#~"]
            texts = [t for t in texts if "E" in t or not puzzle.exit]  # or it looks like a trick
        puzzles = (Puzzle(text) for text in dict.fromkeys(texts) if "S" in text)
        return (puzzle for puzzle in puzzles if suits(self.exercise.name, puzzle))


def _with_lines_cut(rows: list[str]) -> Iterator[str]:
    """The maze less some rows or columns: many at a time, and then fewer."""
    cut = max(len(rows), len(rows[0]))
    while cut := cut // 2:
        for at in range(0, len(rows), cut):
            yield "/".join(rows[:at] + rows[at + cut :])
        for at in range(0, len(rows[0]), cut):
            yield "/".join(row[:at] + row[at + cut :] for row in rows)
