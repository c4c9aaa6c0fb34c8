"""Notices a copy of the model answer, whatever was done to its names, comments and layout."""

from __future__ import annotations

import ast
import builtins
import warnings

from ..course.exercise import Exercise
from ..engine.userfiles import source_of
from ..support.errors import MazeError

SHORTEST = 70  # parts of a syntax tree. Anything shorter, an honest student may well write too


def is_copy(path: str, exercise: Exercise) -> bool:
    """Whether a file has the code of the model answer."""
    model = str(exercise.model or exercise.path or "")
    theirs, ours = _functions_in(path), _functions_in(model)
    if not (theirs and ours):
        return False
    # A teacher's file has more than the answer in it, so the longest function in common decides.
    shared = set(map(_shape, ours)) & set(map(_shape, theirs))
    if exercise.model:
        shared = shared if shared == set(map(_shape, ours)) else set()
    if sum(map(len, shared)) >= SHORTEST:
        return True
    return source_of(path).split() == source_of(model).split()


def _functions_in(path: str) -> list[ast.FunctionDef]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source_of(path))
    except (MazeError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _shape(function: ast.FunctionDef) -> tuple[object, ...]:
    """A function's code, less its docstring, with each name replaced by when it first appears."""
    numbers: dict[str, int] = {}
    shape: list[object] = []
    for statement in function.body[ast.get_docstring(function) is not None :]:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
                shape.append(numbers.setdefault(node.id, len(numbers)))
            elif not isinstance(node, ast.expr_context):
                detail = node.value if isinstance(node, ast.Constant) else getattr(node, "attr", "")
                shape.append((type(node), detail))
    return tuple(shape)
