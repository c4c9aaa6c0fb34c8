"""What each stage and each exercise counts for."""

from __future__ import annotations

from dataclasses import replace

from gridworld.checker.judge.stages import stages_of
from gridworld.checker.languages import language_of
from gridworld.course.exercise import Exercise
from gridworld.support.errors import MazeError, unknown


def weighted(exercises: list[Exercise], weights: dict[str, float]) -> list[Exercise]:
    """The exercises, with these weights for any of their stages."""
    if not weights:
        return exercises
    stages = {exercise.name: _stage_names(exercise) for exercise in exercises}
    known = list(dict.fromkeys([*stages, *(name for names in stages.values() for name in names)]))
    for name in weights:
        if name not in known:
            raise MazeError(f"--weights: {unknown('stage or exercise', name, known)}")
    if not any(weights.get(name, 1) for name in stages):
        raise MazeError("--weights: every exercise would be worth 0.")
    changed = []
    for exercise in exercises:
        mine = {name: weights[name] for name in stages[exercise.name] if name in weights}
        mine = {**exercise.weights, **mine}
        if not any(mine.get(name, 1) for name in stages[exercise.name]):
            raise MazeError(f"--weights: every stage of {exercise.name} would be worth 0.")
        changed.append(replace(exercise, weights=mine))
    return changed


def _stage_names(exercise: Exercise) -> list[str]:
    """In any language that it can be answered in."""
    unweighted = replace(exercise, weights={})
    versions = [language_of(name).adapt(unweighted) for name in exercise.file_names]
    return list(dict.fromkeys(stage.name for version in versions for stage in stages_of(version)))
