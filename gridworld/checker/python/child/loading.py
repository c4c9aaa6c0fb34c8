"""Runs the top level of a student's file, in a Python that has nobody at the keyboard."""

from __future__ import annotations

import ast
import builtins
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from gridworld.maze import Maze
from gridworld.support.userfiles import is_notebook, run_file, source_of, top_folder

from .errors import Absent, is_python_2
from .jupyter import act_as_jupyter
from .leetcode import supplied
from .recorder import RunRecorder

HARMLESS = {"print", "len", "str", "repr", "list", "sorted", "sum", "join", "format"}
STAND_INS = str(Path(__file__).with_name("stand_ins"))
PACKAGE = "<yours>"  # what their top folder is called, so that `from . import helpers` works


class Loader:
    """Gives each request a module that no earlier call has touched."""

    def __init__(self, path: str, recorder: RunRecorder) -> None:
        self.path, self.recorder = path, recorder
        self._top = top_folder(path)
        self._package = ".".join([PACKAGE, *Path(path).parent.relative_to(self._top).parts])
        self._module: ModuleType | None = None  # the latest
        self.as_main = False  # whether it is run as a program, and not imported
        self.as_on_leetcode = False  # whether it is given the names that that site supplies
        self._quiet = False  # whether the helper modules, too, lose their prints
        self._ended_by: BaseException | None = None  # what cut its top level short
        if os.path.exists(os.path.join(self._top, "__init__.py")):
            sys.path.append(os.path.dirname(self._top))  # so that it can be imported by its name
        if is_notebook(path):
            act_as_jupyter(path)
        self._ours = set(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        sys.meta_path.insert(0, self)
        vars(builtins)["input"] = _no_input
        vars(time)["sleep"] = lambda seconds: None
        vars(os)["system"] = _unless_it_clears(os.system)
        vars(signal)["signal"] = lambda number, handler: None  # only the main thread may
        for name in "check", "watch":  # a file may do either to itself
            vars(sys.modules["gridworld"])[name] = lambda *_, **__: None
        setattr(Maze, "display", lambda maze: None)  # noqa: B010
        # Their helper modules are run again for each request, but need compiling only once.
        get_code = SourceFileLoader.get_code
        compiled = cache(lambda name, path: get_code(SourceFileLoader(name, path), name))
        quietly = cache(lambda path: _compiled(source_of(path), path, True))

        def code_of(loader: SourceFileLoader, name: str) -> CodeType | None:
            is_quiet = self._quiet and loader.path.startswith(self._top + os.sep)
            code: CodeType | None = (
                quietly(loader.path) if is_quiet else compiled(name, loader.path)
            )
            return code

        setattr(SourceFileLoader, "get_code", code_of)  # noqa: B010

    def offer_stand_ins(self) -> None:
        """Let `import util` and `import game` find ours, unless theirs are here and can be run."""
        if STAND_INS not in sys.path:
            sys.path.insert(1, STAND_INS)

    def text(self, source: str | None) -> str:
        """The source, or with None the file's."""
        return self._saved if source is None else source

    def load(self, source: str | None = None, quiet: bool = False) -> ModuleType:
        """The module. If `quiet`, it has no prints, whose time is no fault of the search."""
        quiet = quiet and not self.as_main
        return self.run([_compiled(self.text(source), self.path, quiet)], quiet=quiet)

    def run(
        self, pieces: Sequence[CodeType], names: dict[str, Any] | None = None, quiet: bool = False
    ) -> ModuleType:
        """The module that some pieces of code make, if it begins with these names."""
        self._quiet = quiet
        for name in sys.modules.keys() - self._ours:  # their helper modules have state too
            if name.startswith(PACKAGE) or self._is_theirs(sys.modules[name]):
                del sys.modules[name]
            else:
                self._ours.add(name)
        sys.setrecursionlimit(self._recursion_limit)
        self._module = ModuleType("__main__" if self.as_main else f"<{self.path}>")
        self._module.__package__ = self._package
        vars(self._module).update(names or {})
        if self.as_on_leetcode:
            vars(self._module)["__builtins__"] = supplied() | vars(builtins)
        return run_file(self.path, pieces, self._module)

    def as_far_as_it_goes(self, load: Callable[[], ModuleType]) -> ModuleType:
        """The module, even if its top level ends in exit(), or in waiting for the keyboard."""
        self._ended_by = None
        try:
            return load()
        except (SystemExit, EOFError) as error:
            assert self._module
            self._ended_by = error
            return self._module

    def behind(self, error: BaseException) -> BaseException:
        """What to blame for an error: a name may be missing because the top level ended early."""
        if isinstance(error, Absent) and hasattr(error.module, error.name.partition(".")[0]):
            return error  # the class is there, and it is the method that is missing
        if self._ended_by and isinstance(error, Absent | NameError):
            return self._ended_by
        return error

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """Python asks this before each import."""
        if name.startswith("gridworld._exercises"):
            self.recorder.stop("inherited:model", line=self.recorder.where())
        if name in ("util", "game") and STAND_INS in sys.path and self._has_in_python_2(name):
            return spec_from_file_location(name, os.path.join(STAND_INS, f"{name}.py"))
        if name != PACKAGE:
            return None
        if os.path.exists(start := os.path.join(self._top, "__init__.py")):
            return spec_from_file_location(name, start)
        spec = ModuleSpec(name, None)
        spec.submodule_search_locations = [self._top]
        return spec

    def _has_in_python_2(self, name: str) -> bool:
        try:
            SourceFileLoader(name, str(Path(self.path).with_name(f"{name}.py"))).get_code(name)
        except (SyntaxError, OSError) as error:
            return isinstance(error, SyntaxError) and is_python_2(error)
        return False

    def _is_theirs(self, module: ModuleType) -> bool:
        names = getattr(module, "__dict__", {})
        try:
            places = [names.get("__file__") or "", *names.get("__path__", ())]
        except KeyError:  # a folder with no __init__.py, whose parent we have just forgotten
            return True
        return any(str(place).startswith(self._top + os.sep) for place in places)

    @cached_property
    def _saved(self) -> str:
        return source_of(self.path)


@lru_cache(8)
def _compiled(source: str, path: str, quiet: bool) -> CodeType:
    tree = _WithoutPrints().visit(ast.parse(source, path)) if quiet else source
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook(path) else 0
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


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


def _unless_it_clears(system: Callable[[str], int]) -> Callable[[str], int]:
    """There is no screen to clear, and asking for that is no attempt to run a program."""
    return lambda command: 0 if command in ("clear", "cls", "pause", "") else system(command)


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() was called, but there is nobody to answer it while a file is checked")
