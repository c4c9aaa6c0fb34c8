"""Whether each field that a teacher gave is the right kind of thing."""

from __future__ import annotations

import inspect
import math
import re
from collections.abc import Collection, Iterator, Mapping
from keyword import iskeyword
from types import UnionType
from typing import Any

from gridworld.course.exercise import WHOLE, Exercise, Stage
from gridworld.engine.validation import is_cost
from gridworld.maze import Maze

# The functions that are called with a fixed list of arguments.
INPUTS = "arguments", "stdin", "file"
PARAMETERS = dict.fromkeys([*INPUTS, "rule_out"], "maze") | {"accepts": "maze, result, expected"}


def complaints(exercise: Exercise) -> Iterator[tuple[str, str]]:
    """Each field that is wrong, and what it should be."""
    if not (isinstance(exercise.name, str) and re.fullmatch(r"\w[\w-]*", exercise.name)):
        yield "name", 'is the name of the student\'s file, less .py, such as "islands"'
    parts = exercise.function.split(".") if isinstance(exercise.function, str) else []
    is_a_name = len(parts) in (1, 2) and all(p.isidentifier() and not iskeyword(p) for p in parts)
    if not is_a_name and exercise.function != WHOLE:
        yield "function", 'is a name in quotes, such as "count_islands" or "Solution.numIslands"'
    inputs = [name for name in INPUTS if getattr(exercise, name) is not None] or ["arguments"]
    if len(inputs) > 1:
        yield inputs[1], f"takes the place of `{inputs[0]}`, so give only one of them"
    for name, parameters in PARAMETERS.items():
        function = getattr(exercise, name)
        if (function is not None or name in inputs) and not _takes(function, parameters):
            yield name, f"is a function of ({parameters})"
    if exercise.stdin and is_a_name:
        yield "function", "is left out with `stdin`, since the whole program is run"
    kept_in = exercise.kept_in
    if kept_in and not (exercise.file and len(parts) == 2 and str(kept_in).isidentifier()):
        yield "kept_in", 'names an attribute, and needs `file` and a method such as "Maze.solve"'
    if inputs == ["arguments"]:
        if not (_is_list_of(exercise.cases, tuple) and all(exercise.cases)):
            yield "cases", "is a list of tuples. One argument needs a comma: [([[0, 1]],)]"
    elif not _is_list_of(exercise.cases, str):
        yield "cases", "is a list of texts"
    if not (isinstance(exercise.costs, Collection) and all(map(is_cost, exercise.costs))):
        yield "costs", "are numbers of 0 or more, such as range(1, 10)"
    if not callable(exercise.answer):
        yield "answer", "is your function itself, with no quotes and no brackets after it"
    if not _is_list_of(exercise.mazes, str | Maze):
        yield "mazes", 'is a list of mazes, such as ["S.#/..E"]'
    if not _is_list_of(exercise.stages, Stage) or not all(
        stage.test is None and (stage.on is None or _takes(stage.on, "maze"))
        for stage in exercise.stages
    ):
        yield "stages", 'is a list such as [Stage("one row", on=lambda maze: maze.height == 1)]'
    if not isinstance(exercise.weights, Mapping) or not all(
        isinstance(weight, int | float) and 0 <= weight < math.inf
        for weight in exercise.weights.values()
    ):
        yield "weights", 'gives stages numbers of 0 or more, such as {"speed": 0.5}'
    if not isinstance(exercise.wrong, Mapping) or not all(
        callable(function) and isinstance(hint, str) for function, hint in exercise.wrong.items()
    ):
        yield "wrong", 'gives functions their hints, such as {joins_corners: "Do corners touch?"}'
    if not _is_list_of(exercise.forbidden, str):
        yield "forbidden", 'is a list of names, such as ["solve", "markReachable"]'
    for name in "brief", "starter":
        text = getattr(exercise, name)
        if not isinstance(text, str) or re.fullmatch(r"\S+\.(md|py|txt)", text):
            yield name, "is the text itself, and not a file's name"


def _is_list_of(value: object, kind: type | UnionType) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, kind) for item in value)


def _takes(function: Any, parameters: str) -> bool:
    try:
        inspect.signature(function).bind(*parameters.split())
    except (TypeError, ValueError):
        return False
    return True
