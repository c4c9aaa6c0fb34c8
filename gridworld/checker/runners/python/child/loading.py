"""Runs the top level of a student's file, in a Python that has nobody at the keyboard."""

from __future__ import annotations

import ast
import builtins
import os
import sys
import time
from types import CodeType, ModuleType

from .....engine.userfiles import run_file, source_of
from .....maze import Maze

HARMLESS = {"print", "len", "str", "repr", "list", "sorted", "sum", "map", "join", "format"}


class Loader:
    """Gives each request a module that no earlier call has touched."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._code: dict[bool, CodeType] = {}
        self._ours = set(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        vars(builtins)["input"] = _no_input
        vars(time)["sleep"] = lambda seconds: None
        setattr(Maze, "display", lambda maze: None)  # noqa: B010

    def load(self, quiet: bool) -> ModuleType:
        """The module. If `quiet`, it has no prints, whose time is no fault of the search."""
        if quiet not in self._code:
            tree = ast.parse(source_of(self.path), self.path)
            tree = _WithoutPrints().visit(tree) if quiet else tree
            self._code[quiet] = compile(tree, self.path, "exec", dont_inherit=True)
        folder = os.path.dirname(self.path)
        for name in sys.modules.keys() - self._ours:  # their helper modules have state too
            if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == folder:
                del sys.modules[name]
        sys.setrecursionlimit(self._recursion_limit)
        return run_file(self.path, self._code[quiet])


class _WithoutPrints(ast.NodeTransformer):
    """Takes out each print whose arguments can do nothing but describe things."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        calls = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
        names = [getattr(call, "id", None) or getattr(call, "attr", None) for call in calls]
        assigns = any(isinstance(part, ast.NamedExpr) for part in ast.walk(node))
        if names[:1] == ["print"] and HARMLESS.issuperset(names) and not assigns:
            return ast.copy_location(ast.Pass(), node)
        return node


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() was called, but there is nobody to answer it while a file is checked")
