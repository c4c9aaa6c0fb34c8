"""A function that was typed in a notebook, as the text of a file that stands by itself."""

from __future__ import annotations

import ast
import inspect
import pickle
from textwrap import dedent
from types import FunctionType, ModuleType
from typing import Any

from gridworld.support.errors import MazeError, is_users


def source_with_needs(thing: Any) -> str:
    """Its source comes as early as it can, so that its lines count from its own first."""
    pieces: dict[str, str] = {}

    def add(name: str, value: Any) -> None:
        if name in pieces:
            return
        if not _functions_of(value):
            pieces[name] = _statement_for(name, value)
            return
        text, function = _source_of(value), _functions_of(value)[0]
        known = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        tree = ast.parse(text)
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in known]
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        later = {node for each in functions for line in each.body for node in ast.walk(line)}
        own = {local for each in _functions_of(value) for local in each.__code__.co_varnames}
        for node in names:  # a base class or a default is needed before it can be defined
            if node not in later and node.id != name:
                add(node.id, known[node.id])
        pieces[name] = text if name == value.__name__ else f"{text}\n{name} = {value.__name__}"
        for node in names:
            if node.id not in own:
                add(node.id, known[node.id])

    if not _functions_of(thing):
        raise MazeError(f"check needs a file, or a function or class of your own, not {thing!r}.")
    add(thing.__name__, thing)
    return "\n".join(pieces.values())


def _functions_of(value: Any) -> list[FunctionType]:
    """Itself or its methods, if they are the user's own."""
    parts = vars(value).values() if isinstance(value, type) else [value]
    plain = [inspect.unwrap(part) for part in parts if callable(part)]
    files = {part: part.__code__.co_filename for part in plain if isinstance(part, FunctionType)}
    return [
        f
        for f, file in files.items()
        if is_users(file) and "-packages" not in file and file != "<string>"
    ]


def _source_of(value: Any) -> str:
    """A notebook knows which cell a function is in, but not a class. So go by a method."""
    try:
        lines, line = inspect.findsource(_functions_of(value)[0])
        for node in ast.walk(ast.parse("".join(lines))):
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == value.__name__:
                first = min(each.lineno for each in [node, *node.decorator_list])
                if first <= line + 1 <= (node.end_lineno or 0):
                    return dedent("".join(lines[first - 1 : node.end_lineno]))
    except (OSError, SyntaxError):
        pass
    raise MazeError(
        f"the source of {value.__name__} cannot be found. Write it with def, in a cell or a file."
    )


def _statement_for(name: str, value: Any) -> str:
    """A line that gives a name its value."""
    if isinstance(value, ModuleType):
        return f"import {value.__name__} as {name}"
    try:
        data = pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        data = b"__main__"
    if b"__main__" in data:  # which the checker's process has not got
        raise MazeError(
            f"{name} cannot be copied for the check. Make it inside the function, or check a file."
        )
    return f"{name} = __import__('pickle').loads({data!r})"
