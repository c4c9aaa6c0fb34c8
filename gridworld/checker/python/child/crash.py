"""The statement at which a student's code crashed, and the values that it had in hand."""

from __future__ import annotations

import ast
import traceback
from collections.abc import Iterator
from functools import lru_cache
from types import ModuleType
from typing import Any

from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.trace.spelling import spelt

MOST_VALUES = 5
UNKNOWN: Any = object()  # the value of what cannot safely be worked out again


class Crash:
    """An exception, with the student's source and variables at the last of their lines."""

    def __init__(self, error: BaseException, path: str, source: str) -> None:
        self.error, self.tree = error, _parsed(source)
        self.line, self.names = 0, dict[str, Any]()
        self.unset: set[str] = set()  # its function's variables that have no value yet
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == path:
                around = self.names if frame.f_code.co_name.startswith("<") else {}  # a listcomp's
                self.line, self.names = line, {**frame.f_globals, **around, **frame.f_locals}
                self.unset = {*frame.f_code.co_varnames} - {*frame.f_locals}
        here = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.stmt) and node.lineno <= self.line <= (node.end_lineno or 0)
        ]
        self.nodes = list(_within(here[-1])) if here else []

    def value(self, node: ast.expr) -> Any:
        """What a part of the statement comes to, if that can be found without calling anything."""
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node)):
            return UNKNOWN
        try:
            return eval(ast.unparse(node), self.names)
        except Exception:
            return UNKNOWN

    def calls(self) -> Iterator[tuple[str, ast.Call]]:
        """The calls in the statement, each with the name of its function or method."""
        for node in self.nodes:
            if isinstance(node, ast.Call):
                yield getattr(node.func, "attr", None) or getattr(node.func, "id", ""), node

    def values(self) -> dict[str, Any]:
        """The variables that the statement reads, and what it reads from them, by their text."""
        called = [call.func for _, call in self.calls()]
        found = {}
        for node in self.nodes:
            if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and node not in called:
                value = self.value(node) if isinstance(node.ctx, ast.Load) else UNKNOWN
                if value is not UNKNOWN:
                    found[ast.unparse(node)] = value
        return found

    def described(self) -> str:
        """The values that are worth a look, one to a line."""
        lines = [
            f"{text} = {spelt(value, 6, 76)}"
            for text, value in self.values().items()
            if not (
                text == "self" or callable(value) or isinstance(value, ModuleType | LabMaze | Maze)
            )
        ]
        return "\n".join(lines[:MOST_VALUES])


def _within(node: ast.AST) -> Iterator[ast.AST]:
    """A statement's parts from left to right, less the statements inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from _within(child)


@lru_cache(2)
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)
