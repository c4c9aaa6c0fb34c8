"""Turns the four fields in a teacher's file into all that the checker needs of an Exercise."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gridworld.course.exercise import CheckersStep, Exercise, Stage
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Wording
from gridworld.support.errors import MazeError, unknown
from gridworld.support.userfiles import lines_of, load_file

from .choosing import with_mazes
from .fields import complaints
from .handout import brief_for, starter_for
from .oracle import Oracle, TeachersError
from .rehearsal import in_place_argument, rehearse
from .results import Results, stage_of

STAGES = Stage("corridors", on=lambda maze: 1 in (maze.height, maze.width)), Stage("small mazes")
LATER_STAGES = "second call", "speed", "large mazes"

SENTENCES = {
    "result": "{function} {did} {got}, but the right result is {right}.",
    "result:cell": "{function} gave {got} for the cell {cell}, but the right result is {right}.",
    "result:because": "{function} {did} {got}, but {why}.",
    "result:refused": "{function} {did} {got}, which is not right. One right result is {right}.",
    "endless:large": "{function} is right on small mazes, but did not finish this one.",
}
HINTS = {
    "result": "Work this maze by hand, and see where your code first does something else.",
    "result:none": "A function that ends with no return gives None. Which way did this one end?",
}


def exercise_in(path: str) -> Exercise:
    """The exercise that a file defines, tried out. Any mistake in it is a MazeError."""
    try:
        return _completed(_given_in(path))
    except MazeError as error:
        message = str(error) if path in str(error) else f"{path}: {error}"
        raise MazeError(
            f"{message}\nThe fault is in the exercise, and not in any answer."
        ) from None


def _given_in(path: str) -> Exercise:
    given = vars(load_file(path)).get("EXERCISE")
    if not isinstance(given, Exercise):
        raise MazeError("it needs a line that begins: EXERCISE = Exercise(")
    for field, complaint in complaints(given):
        raise MazeError(f"{_place_of(field, path)}`{field}` {complaint}.")
    return replace(given, path=path)


def _completed(given: Exercise) -> Exercise:
    oracle = Oracle(given)
    exercise = with_mazes(replace(given, stages=given.stages or STAGES), oracle)
    rules = Results(oracle, in_place_argument(exercise, oracle))
    is_fair = exercise.suits

    def suits(puzzle: Puzzle) -> bool:
        try:
            return is_fair(puzzle) and bool(oracle.outcome(puzzle))
        except TeachersError:
            return False

    _check_stages(given, {stage_of(exercise, puzzle) for puzzle in exercise.suite})
    rehearse(exercise, rules)
    known = {function: _mistake_of(function, n) for n, function in enumerate(given.wrong, 1)}
    hints = {f"known:{known[function]}": hint for function, hint in given.wrong.items()}
    exercise = replace(
        exercise,
        rules=rules,
        suits=suits,
        stages=given.stages or _usual_stages(exercise, rules),
        growth=oracle.growth,
        suspects=[_suspect(rules, function, mistake) for function, mistake in known.items()],
        mistakes={"result": "wrong-result"},
        wording=given.wording.over(Wording(SENTENCES, HINTS | hints)),
        starter=given.starter or starter_for(given, len(oracle.arguments(exercise.suite[0].text))),
        supply=lambda puzzle: oracle.arguments(puzzle.text),
    )
    watched = next(
        filter(suits, [Puzzle(exercise.as_seen(given.watched)), *reversed(exercise.suite[:-1])]),
        None,
    )
    return replace(
        exercise, brief=brief_for(exercise, rules), watched=(watched or exercise.suite[0]).text
    )


def _usual_stages(exercise: Exercise, rules: Results) -> Sequence[Stage]:
    """The first is left out if it would give marks for doing nothing, or for a constant."""
    corridors = [p for p in exercise.suite if stage_of(exercise, p) == STAGES[0].name]
    varied = len({repr(rules.expected(puzzle)) for puzzle in corridors}) > 1
    return STAGES if varied and any(map(rules.is_telling, corridors)) else STAGES[1:]


def _check_stages(given: Exercise, used: set[str]) -> None:
    names = [*(stage.name for stage in given.stages or STAGES), *LATER_STAGES]
    for stage in given.stages:
        if stage.name not in used or names.count(stage.name) > 1:
            why = "takes no maze" if stage.name not in used else "needs a name of its own"
            raise MazeError(f"{_place_of('stages', given.path)}the stage {stage.name!r} {why}.")
    for name in given.weights:
        if name not in names:
            raise MazeError(f"{_place_of('weights', given.path)}{unknown('stage', name, names)}")


def _mistake_of(function: Callable[..., Any], number: int) -> str:
    name = getattr(function, "__name__", "")
    return name.strip("_").replace("_", "-") if name.isidentifier() else f"known-{number}"


def _suspect(rules: Results, wrong: Callable[..., Any], mistake: str) -> CheckersStep:
    """Names the mistake of a student who does what a wrong answer does, on every small maze."""

    def suspect(evidence: Any) -> Any:
        if all(rules.resembles(evidence.exercise, t.puzzle, t.run, wrong) for t in evidence.trials):
            finding = evidence.plain(evidence.failures[0])
            return finding._replace(mistake=mistake, hint=f"known:{mistake}")
        return None

    return suspect


def _place_of(field: str, path: str) -> str:
    """The last line that gives a field its value, or else the one that makes the Exercise."""
    for pattern in rf"\b{field} ?=(?!=)", r"\bExercise\(":
        numbers = [n for n, line in enumerate(lines_of(path), 1) if re.search(pattern, line)]
        if numbers:
            return f"{path}, line {numbers[-1]}: "
    return ""
