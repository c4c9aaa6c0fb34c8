"""Tries a student's code through a Runner, and judges each run by the exercise's Rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from gridworld.checker.run import Case, Request, Runner
from gridworld.course.exercise import Exercise
from gridworld.course.mazes import room
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault
from gridworld.course.run import Run

from .sentences import WORDING
from .shrinking import simpler

SECONDS = 2  # of processor time, for a small maze
SECONDS_IF_LARGE = 6
LARGE = 300  # Squares, from which lines are no longer counted
WORDY = 20  # how many times the usual number of lines a right answer may still take
MOST_LINES = 400_000
MOST_ENDLESS = 12  # runs, after which the rest of the suite would tell us nothing new
MOST_SHRINKS = 250
AT_ONCE = 100  # random mazes, to one load of the file
HALTS = "crash:refused", "crash:library"  # endings after which there is no more to judge
PYTHON_2 = "syntax:python2", "name:python2"  # two more, for a course that was long taught in it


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
        """What two Trials share if they show the same thing: the symptom, ending and line."""
        endless = self.run.ending == "endless"  # it is stopped at any line, and only on some mazes
        return self.symptom, "returned" if endless else self.run.ending, 0 if endless else self.line

    @property
    def line(self) -> int:
        """The student's line at which the Fault showed, or 0."""
        return self.run.line_at(self.fault.event if self.fault else None)


class Examiner:
    """One exercise, and one student's file or a changed copy of its text."""

    quiet = False  # whether to show no progress, as when a whole class is being marked
    shows_change = True  # whether the change that mends it is wanted, as well as its line
    effort = 1.0  # the share of the usual work to spend on finding the faulty line

    def __init__(self, exercise: Exercise, runner: Runner, source: str | None = None) -> None:
        self.exercise, self.runner, self.source = exercise, runner, source
        self.wording = exercise.wording.over(runner.wording).over(WORDING)
        self.halted: Run | None = None  # the first that was refused something, or lacked a library
        self.unfinished: Trial | None = None  # a large maze on which time or memory ran out
        self._patience = 1
        self._proved_endless = False

    def changed(self, source: str) -> Examiner:
        """An Examiner of other text in the file's place, which shares this one's process."""
        return Examiner(self.exercise, self.runner, source)

    def trial(self, puzzle: Puzzle, detail: bool = False, **more: Any) -> Trial:
        """Load the file afresh, and call it once. `more` are fields of the Request."""
        return self.series([puzzle], detail, **more)[0]

    def series(self, puzzles: Sequence[Puzzle], detail: bool = False, **more: Any) -> list[Trial]:
        """Load the file afresh, and call it on each maze in turn."""
        request = self.request(puzzles, detail=detail, **more)
        runs = self._run(request)
        # Most endless loops are caught cheaply. Before believing the first, allow far more.
        doubtful = self._patience == 1 and not self._proved_endless and more.get("lines") is None
        if doubtful and runs[-1].lines > request.lines > 0:
            lines = min(WORDY * request.lines, MOST_LINES)
            longer = self._run(request._replace(lines=lines, detail=False))
            self._proved_endless = longer[-1].ending == "endless"
            if not self._proved_endless:
                self._patience, runs = WORDY, longer
        trials = self.judged(puzzles, runs)
        if request.quiet and trials[-1].fault and not trials[-1].run.was_cut_off:
            # A verdict is never about code that we have altered: a print may have done some work.
            loud = self.judged(puzzles, self._run(request._replace(quiet=False)))
            return trials if loud[-1].fault else loud
        return trials

    def _run(self, request: Request) -> list[Run]:
        runs = self.runner.run(request)
        halts = (*HALTS, *PYTHON_2) if request.style.is_pacmans else HALTS
        self.halted = self.halted or next((run for run in runs if run.ending in halts), None)
        return runs

    def request(self, puzzles: Sequence[Puzzle], lines: int | None = None, **more: Any) -> Request:
        """What a Runner needs to know to call an answer on these."""
        exercise, size = self.exercise, max(puzzle.size for puzzle in puzzles)
        if lines is None:
            lines = min(self._patience * (4000 + 400 * size), MOST_LINES) if size < LARGE else 0
        return Request(
            exercise.style,
            exercise.function,
            [Case(puzzle.text, exercise.arguments_for(puzzle)) for puzzle in puzzles],
            exercise.forbidden,
            lines,
            seconds=SECONDS if size < 50 and not more.get("detail") else SECONDS_IF_LARGE,
            quiet=not lines,
            shows_exit=exercise.shows_exit,
            explain=self.source is None,
            source=self.source,
        )._replace(**more)

    def judged(self, puzzles: Sequence[Puzzle], runs: Sequence[Run]) -> list[Trial]:
        """Each run, with its first Fault."""
        exercise = self.exercise
        return [
            Trial(puzzle, run, next(exercise.rules.faults(exercise, puzzle, run), None))
            for puzzle, run in zip(puzzles, runs)
        ]

    def counterexample(self, source: str, count: int, batch: int) -> list[Trial]:
        """The calls that show other text to be wrong, or [] if it survives `count` mazes.

        The check itself uses batch 0, so nothing was chosen on those of any other.
        """
        exercise = self.exercise
        puzzles = chain(exercise.last, exercise.chosen, exercise.random_mazes(count, batch))
        return self.changed(source).until_wrong(puzzles)

    def until_wrong(self, puzzles: Iterable[Puzzle]) -> list[Trial]:
        """Call it on many mazes, quickly. If one fails, the calls that it takes to show that.

        Those are one call, unless it is right on that maze in a file that is loaded afresh.
        """
        waiting, quiet = iter(puzzles), True
        exercise = self.exercise
        may_keep_state = not (exercise.weights.get("second call", 1) or exercise.style.is_program)
        while some := list(islice(waiting, 1 if may_keep_state else AT_ONCE)):
            while some:
                # Counting lines is slow. A clock will do, since no verdict rests on this run.
                runs = self._run(self.request(some, 0, explain=False, quiet=quiet, seconds=SECONDS))
                trials = self.judged(some, runs)
                done = next((n for n, trial in enumerate(trials, 1) if trial.fault), 0)
                if not done:
                    break
                if (alone := self.trial(some[done - 1])).fault:
                    return [alone]
                if not runs[done - 1].was_cut_off:
                    if (again := self.series(some[:done]))[-1].fault:
                        return again
                    quiet = False  # one of its prints does some of the work
                del some[:done]
        return []

    def timed(self, puzzle: Puzzle) -> Run:
        """A Run that has nothing but the processor time of one call."""
        return self._run(self.request([puzzle], 0, timed=True, seconds=3))[0]

    @cached_property
    def small(self) -> list[Trial]:
        """The Trials of the suite, as far as it is worth going."""
        trials: list[Trial] = []
        endless, restarts = 0, max(self.runner.restarts, 0)
        for puzzle in self.exercise.suite:
            trials.append(trial := self.trial(puzzle))
            endless += trial.run.ending == "endless" and not trial.run.cells("path")
            hopeless = self.halted or trial.run.was_cut_off or trial.symptom in ("syntax", "absent")
            if hopeless or endless == MOST_ENDLESS or self.runner.restarts > restarts + 1:
                break
        return trials

    @cached_property
    def close_up(self) -> Trial:
        """A run in an open room, with a look at the student's variables."""
        puzzle = room(4, 4) if self.exercise.suits(room(4, 4)) else Puzzle("S.../..../..../...E")
        return self.trial(puzzle, detail=True)

    def shrink(self, trial: Trial) -> Trial:
        """The smallest and plainest maze that we can find with the same symptom."""
        tries, restarts = 0, self.runner.restarts
        while not trial.run.was_cut_off and not trial.puzzle.arguments:
            for puzzle in simpler(self.exercise, trial.puzzle):
                if tries > MOST_SHRINKS or self.runner.restarts > restarts + 1:
                    return trial
                smaller = self.trial(puzzle)
                tries += 1 + smaller.run.lines // 4000
                if smaller.likeness == trial.likeness:
                    trial = smaller
                    break
            else:
                break
        return trial

    def say(self, id: str, fields: Mapping[str, object] = {}, puzzle: Puzzle | None = None) -> str:
        """The sentence for an id. Given the maze, its cells are named as the student names them."""
        return self.wording.sentence(id, self.spelt(fields, puzzle))

    def spelt(self, fields: Mapping[str, object], puzzle: Puzzle | None) -> dict[str, object]:
        """A Fault's fields, ready to go into a sentence or a hint."""
        name = self.exercise.cell_name
        return {"function": self.exercise.function} | {
            key: name(puzzle, value) if puzzle and isinstance(value, tuple) else value
            for key, value in fields.items()
        }
