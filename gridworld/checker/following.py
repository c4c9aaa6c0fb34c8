"""Runs an answer line by line, in any language, and gives the diagnosis its History."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from gridworld.checker.diagnose.history import History
from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle

from .moments import Locate, Seen, seen_in


def follow(examiner: Examiner, source: str, puzzles: Sequence[Puzzle], lines: int) -> History:
    """See history.Follow."""
    request = examiner.request(puzzles, lines, detail=True, by_line=True)
    runs = examiner.runner.run(request._replace(source=source, explain=False))
    trial = examiner.judged(puzzles, runs)[-1]
    seen = seen_in(trial.run, locator(examiner.exercise, trial.puzzle))
    return history_of(trial, source.split("\n"), seen)


def history_of(trial: Trial, rows: Sequence[str], seen: Seen) -> History:
    """It has no LineRuns if only the first part was seen, since that could mislead."""
    return History(trial, rows, seen.events, [] if seen.cut_short else seen.moments, seen.container)


def locator(exercise: Exercise, puzzle: Puzzle) -> Locate:
    """The reverse of `cell_name`, for the maze and a ring around it."""
    cells = product(range(-1, puzzle.height + 1), range(-1, puzzle.width + 1))
    named = {exercise.cell_name(puzzle, cell): cell for cell in cells}
    return lambda name: named.get(name, (-1, -1))
