"""The stages that come after the small mazes: a second call, many mazes, large ones and speed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, takewhile
from math import inf

from gridworld.course.exercise import Exercise, Stage
from gridworld.course.mazes import GROWTH, LONG, large
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault

from .findings import Finding, plain_finding
from .trials import Examiner, Trial

# How many times longer a cell may take in a maze 23 times the size. An answer that scans its open
# list, or copies its paths, is up to √23 times slower there. It must not pass or fail by chance.
TOO_SLOW = 5
MANY = 2000  # random mazes
USUAL_LINES = 60  # for each Square. An answer that takes more is tried on fewer mazes.


def stages_of(exercise: Exercise) -> Sequence[Stage]:
    """Its own stages, and after a teacher's the usual ones. A test that is worth 0 is left out."""
    usual = [SECOND_CALL, MANY_MAZES, large_mazes(LONG), SPEED] if exercise.answer else []
    stages = [*exercise.stages, *usual]
    return [stage for stage in stages if not stage.test or exercise.weights.get(stage.name, 1)]


def passes(examiner: Examiner) -> bool:
    """Whether the whole check finds nothing. It stops at the first fault, with no diagnosis."""
    trials = map(examiner.trial, examiner.exercise.suite)
    examiner.small = list(takewhile(lambda trial: not trial.fault, trials))
    tests = [stage.test for stage in stages_of(examiner.exercise) if stage.test]
    is_right = len(examiner.small) == len(examiner.exercise.suite)
    return is_right and not any(test(examiner) for test in tests)


def _second_call(examiner: Examiner) -> Finding | None:
    """Each call was right in a fresh file. Are they right one after another?"""
    suite = examiner.exercise.suite
    puzzles = [p for p in suite if p.size <= 9 and len(p.least) > 1][:24] or suite[:24]
    trials = examiner.series([puzzles[0], *puzzles, *reversed(puzzles)])
    failed = next((index for index, trial in enumerate(trials) if trial.fault), None)
    return None if failed is None else _after_other_calls(examiner, trials[: failed + 1])


def _after_other_calls(examiner: Examiner, trials: list[Trial]) -> Finding:
    """The last of these calls fails, though it is right alone. Which other call upsets it?"""
    pair = trials[-2:]
    for earlier in trials[:-1]:
        if (again := examiner.series([earlier.puzzle, trials[-1].puzzle]))[-1].fault:
            pair = again
            break
    if len(pair) == 1:  # it was right on this very maze before, so chance has a part in it
        return plain_finding(examiner.exercise, pair[0])._replace(shrinkable=False)
    return Finding("state-kept", pair[1], "state-kept", shrinkable=False, earlier=pair[0])


def _many_mazes(examiner: Examiner) -> Finding | None:
    """Random mazes show the faults that nobody thought of."""
    exercise, small = examiner.exercise, examiner.small
    lines = sum(trial.run.lines for trial in small) / sum(trial.puzzle.size for trial in small)
    share = max(USUAL_LINES / max(lines, USUAL_LINES), 0.1)
    trials = examiner.until_wrong(
        chain(exercise.chosen, exercise.random_mazes(round(MANY * share)))
    )
    if len(trials) > 1:
        return _after_other_calls(examiner, trials)
    return plain_finding(exercise, trials[0]) if trials else None


def _speed(examiner: Examiner) -> Finding | None:
    """Its time must not grow much faster than the maze, nor have run out on a large one."""
    unfinished = examiner.unfinished and _on_a_large_maze(examiner.exercise, examiner.unfinished)
    return _growth(examiner) or unfinished


def _growth(examiner: Examiner) -> Finding | None:
    """Compare the processor time for each cell at two sizes. Only the ratio matters."""
    small, big = GROWTH
    if not (examiner.exercise.suits(small) and examiner.exercise.suits(big)):
        return None
    cells = len(big.least) / len(small.least)
    limit, best_small, best_big = TOO_SLOW * cells, inf, inf
    for _ in range(3):  # a busy machine can slow either run, so the best of each is kept
        quick, slow = examiner.timed(small), examiner.timed(big)
        if quick.ending != "returned" or not (slow.ending == "returned" or slow.was_cut_off):
            return None  # there is no time to compare
        best_small = min(best_small, quick.seconds)
        if slow.ending == "returned":
            best_big = min(best_big, slow.seconds)
        ratio = best_big / best_small
        if ratio > limit / 2:  # a teacher's own answer may grow faster than the maze
            limit = TOO_SLOW * max(cells, examiner.exercise.growth())
        if not limit / 2 < ratio <= 2 * limit:
            break  # too far from the limit to be chance
    if ratio <= limit:
        return None
    if best_big == inf:  # it never finished the large maze
        fault = Fault("slow:timeout", {"cells": round(cells)})
    else:
        fault = Fault("slow", {"cells": round(cells), "ratio": round(ratio)})
    return Finding("too-slow", Trial(big, slow, fault), shrinkable=False)


def large_mazes(*own: Puzzle, usual: bool = True) -> Stage:
    """A Stage of these mazes and the usual large ones, the smallest first."""

    def test(examiner: Examiner) -> Finding | None:
        exercise = examiner.exercise
        puzzles = [*own, *large(exercise.signs)] if usual else own
        for puzzle in filter(exercise.suits, sorted(puzzles, key=lambda puzzle: puzzle.size)):
            if (trial := examiner.trial(puzzle)).fault:
                finding = _on_a_large_maze(exercise, trial)
                if finding.mistake != "too-slow" or SPEED not in stages_of(exercise):
                    return finding
                examiner.unfinished = trial  # for the last stage, so that slow outscores wrong
                break
        return None

    return Stage("large mazes", test)


def _on_a_large_maze(exercise: Exercise, trial: Trial) -> Finding:
    """If it ran out of something, the maze's size is the point."""
    if trial.run.ending in ("endless:timeout", "crash:memory"):
        return Finding("too-slow", trial._replace(fault=Fault("endless:large")), "slow", False)
    if trial.symptom == "recursion":
        return Finding("recursion-limit", trial, "recursion:long", shrinkable=False)
    return plain_finding(exercise, trial)._replace(shrinkable=trial.symptom != "endless")


SECOND_CALL = Stage("second call", _second_call)
MANY_MAZES = Stage("many mazes", _many_mazes)
SPEED = Stage("speed", _speed)
