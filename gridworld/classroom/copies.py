"""Notices a copy of the model answer, whatever was done to its names, comments and layout."""

from __future__ import annotations

import ast
import builtins
import re
import warnings

from gridworld.checker.languages import language_of
from gridworld.course.exercise import Exercise
from gridworld.support.errors import MazeError
from gridworld.support.files import suffix_of
from gridworld.support.userfiles import source_of

SHORTEST = 70  # parts of a syntax tree. Anything shorter, an honest student may well write too


def is_copy(path: str, exercise: Exercise) -> bool:
    """Whether a file has the code of the model answer."""
    try:
        model = language_of(path).adapt(exercise).model or exercise.path
        theirs, ours = source_of(path), source_of(model)
    except MazeError:
        return False
    if suffix_of(path) == ".c":
        return _tokens_of_c(theirs) == _tokens_of_c(ours)
    shapes = set(map(_shape, _functions_in(ours)))
    shared = shapes & set(map(_shape, _functions_in(theirs)))
    # A teacher's file holds more than their answer, so any of its functions will do.
    if sum(map(len, shared)) >= SHORTEST and (shared == shapes or exercise.answer):
        return True
    return bool(shapes) and theirs.split() == ours.split()


def _tokens_of_c(source: str) -> list[int | str]:
    """C, less its comments and includes, with each name replaced by when it first appears."""
    numbers: dict[str, int] = {}
    code = re.sub(r"(?s:/\*.*?(\*/|\Z))|//.*|#include.*", " ", source)
    return [
        numbers.setdefault(token, len(numbers)) if token.isidentifier() else token
        for token in re.findall(r"\w+|\S", code)
    ]


def _functions_in(source: str) -> list[ast.FunctionDef]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _shape(function: ast.FunctionDef) -> tuple[object, ...]:
    """A function's code, less its docstring, with each name replaced by when it first appears."""
    numbers: dict[str, int] = {}
    shape: list[object] = []
    body = function.body if ast.get_docstring(function) is None else function.body[1:]
    for statement in body:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
                shape.append(numbers.setdefault(node.id, len(numbers)))
            elif not isinstance(node, ast.expr_context):
                detail = node.value if isinstance(node, ast.Constant) else getattr(node, "attr", "")
                shape.append((type(node), detail))
    return tuple(shape)
