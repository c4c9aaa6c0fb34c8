"""Runs the top level of a student's file, in a Python that has nobody at the keyboard."""

from __future__ import annotations

import ast
import builtins
import os
import re
import signal
import sys
import time
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from gridworld.course.catalogue import course_folder
from gridworld.maze import Maze
from gridworld.support.userfiles import run_file, source_of

from .witness import Witness

HARMLESS = {"print", "len", "str", "repr", "list", "sorted", "sum", "join", "format"}
STAND_INS = str(Path(__file__).with_name("stand_ins"))


class Loader:
    """Gives each request a module that no earlier call has touched."""

    def __init__(self, path: str, witness: Witness) -> None:
        self.path, self.witness = path, witness
        self._ours = set(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        sys.meta_path.insert(0, self)
        vars(builtins)["input"] = _no_input
        vars(time)["sleep"] = lambda seconds: None
        vars(signal)["signal"] = lambda number, handler: None  # only the main thread may
        vars(sys.modules["gridworld"])["check"] = lambda *_, **__: None  # a file may check itself
        setattr(Maze, "display", lambda maze: None)  # noqa: B010
        # Their helper modules are run again for each request, but need compiling only once.
        get_code = SourceFileLoader.get_code
        compiled = cache(lambda name, path: get_code(SourceFileLoader(name, path), name))
        setattr(SourceFileLoader, "get_code", lambda it, name: compiled(name, it.path))  # noqa: B010

    def offer_stand_ins(self) -> None:
        """Let `import util` and `import game` find ours, unless the student's folder has them."""
        if STAND_INS not in sys.path:
            sys.path.insert(1, STAND_INS)

    def text(self, source: str | None) -> str:
        """The source, or with None the file's."""
        return self._saved if source is None else source

    def load(self, source: str | None = None, quiet: bool = False) -> ModuleType:
        """The module. If `quiet`, it has no prints, whose time is no fault of the search."""
        return self.run(_compiled(self.text(source), self.path, quiet))

    def run(self, code: CodeType) -> ModuleType:
        """The module that some code makes."""
        folder = os.path.dirname(self.path)
        for name in sys.modules.keys() - self._ours:  # their helper modules have state too
            if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == folder:
                del sys.modules[name]
            else:
                self._ours.add(name)
        sys.setrecursionlimit(self._recursion_limit)
        return run_file(self.path, code)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Python asks this before each import. It stops one of the course's own answers."""
        if (
            name.startswith("gridworld._exercises")
            or _is_model_answer(name, path)
            or _is_teachers(name, path)
        ):
            self.witness.stop("inherited:model", line=self.witness.where())

    @cached_property
    def _saved(self) -> str:
        return source_of(self.path)


def _is_model_answer(name: str, path: Sequence[str] | None) -> bool:
    model = course_folder() / "solutions" / f"{name.rpartition('.')[2]}.py"
    spec = PathFinder.find_spec(name, path) if model.exists() else None
    file = Path(spec and spec.origin or "")
    return file.parent.name == "solutions" and source_of(str(file)) == source_of(str(model))


def _is_teachers(name: str, path: Sequence[str] | None) -> bool:
    """Whether a module is the file that sets an exercise, and so holds its answer."""
    spec = None if path or name in sys.stdlib_module_names else PathFinder.find_spec(name)
    file = spec and spec.origin or ""
    return file.endswith(".py") and bool(re.search(r"(?m)^EXERCISE\b.*Exercise\(", source_of(file)))


@lru_cache(8)
def _compiled(source: str, path: str, quiet: bool) -> CodeType:
    tree = _WithoutPrints().visit(ast.parse(source, path)) if quiet else source
    return compile(tree, path, "exec", dont_inherit=True)


class _WithoutPrints(ast.NodeTransformer):
    """Takes out each print whose arguments can do nothing but describe things."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        parts = list(ast.walk(node))
        calls = [part.func for part in parts if isinstance(part, ast.Call)]
        names = [getattr(call, "id", None) or getattr(call, "attr", None) for call in calls]
        acts = any(isinstance(p, ast.NamedExpr) or getattr(p, "arg", "") == "key" for p in parts)
        if names[:1] == ["print"] and HARMLESS.issuperset(names) and not acts:
            return ast.copy_location(ast.Pass(), node)
        return node


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() was called, but there is nobody to answer it while a file is checked")
