"""The stages that come after the small mazes: a second call, speed, and large mazes."""

from __future__ import annotations

from collections.abc import Sequence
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


def stages_of(exercise: Exercise) -> Sequence[Stage]:
    """Its own stages, and after a teacher's the usual ones. A test that is worth 0 is left out."""
    usual = [SECOND_CALL, SPEED, large_mazes(LONG)] if exercise.answer else []
    stages = [*exercise.stages, *usual]
    return [stage for stage in stages if not stage.test or exercise.weights.get(stage.name, 1)]


def first_finding(examiner: Examiner) -> Finding | None:
    """The whole check, stopping at the first fault, with no diagnosis."""
    for puzzle in examiner.exercise.suite:
        if (trial := examiner.trial(puzzle)).fault:
            return plain_finding(examiner.exercise, trial)
    tests = [stage.test for stage in stages_of(examiner.exercise) if stage.test]
    return next(filter(None, (test(examiner) for test in tests)), None)


def passes(examiner: Examiner) -> bool:
    """Whether the whole check finds nothing."""
    return first_finding(examiner) is None


def _second_call(examiner: Examiner) -> Finding | None:
    """Each call was right in a fresh file. Are they right one after another?"""
    suite = examiner.exercise.suite
    puzzles = [p for p in suite if p.size <= 9 and len(p.least) > 1][:24] or suite[:24]
    trials = examiner.series([puzzles[0], *puzzles, *reversed(puzzles)])
    failed = next((index for index, trial in enumerate(trials) if trial.fault), None)
    if failed is None:
        return None
    pair = trials[max(failed - 1, 0) : failed + 1]
    for earlier in trials[:failed]:
        if (again := examiner.series([earlier.puzzle, trials[failed].puzzle]))[-1].fault:
            pair = again
            break
    if len(pair) == 1:  # it was right on this very maze before, so chance has a part in it
        return plain_finding(examiner.exercise, pair[0])._replace(shrinkable=False)
    return Finding("state-kept", pair[1], "state-kept", shrinkable=False, earlier=pair[0])


def _speed(examiner: Examiner) -> Finding | None:
    """Compare the processor time for each cell at two sizes. Only the ratio matters."""
    small, big = GROWTH
    if not (examiner.exercise.suits(small) and examiner.exercise.suits(big)):
        return None
    cells = len(big.least) / len(small.least)
    limit, best_small, best_big = TOO_SLOW * cells, inf, inf
    for _ in range(3):  # a busy machine can slow either run, so the best of each is kept
        quick, slow = examiner.timed(small), examiner.timed(big)
        if quick.ending != "returned" or not (slow.ending == "returned" or slow.was_cut_off):
            return None  # the large mazes will explain it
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
    """A Stage of these mazes, and then the usual large ones."""

    def test(examiner: Examiner) -> Finding | None:
        exercise = examiner.exercise
        for puzzle in filter(exercise.suits, [*own, *large(exercise.signs)] if usual else own):
            if (trial := examiner.trial(puzzle)).fault:
                return _on_a_large_maze(exercise, trial)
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
SPEED = Stage("speed", _speed)
