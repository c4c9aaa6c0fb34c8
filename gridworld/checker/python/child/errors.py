"""Which ending an exception is. It goes by the error's class and by values, not by its message."""

from __future__ import annotations

import ast
import linecache
import os
import re
import traceback
from collections import Counter
from collections.abc import Iterator, Sized
from pathlib import Path
from types import BuiltinMethodType, MethodType, ModuleType
from typing import Any

from gridworld.checker.python.libraries import is_library
from gridworld.maze import Maze

from .crash import Crash
from .names import Ending, guess, nearest, wrong_name

BY_CLASS: dict[type[BaseException], str] = {
    RecursionError: "recursion",
    SystemExit: "crash:exit",
    MemoryError: "crash:memory",
    EOFError: "crash:input",
    ModuleNotFoundError: "crash:module",
    UnboundLocalError: "crash:local",
    KeyError: "index:key",
    IndexError: "index",
}
TAKES = {"pop", "popleft", "dequeue", "heappop"}
SORTS = {"heappush", "heappop", "heapify", "push", "update", "put", "get", "sort", "sorted", "min"}
IN_PLACE = {"reverse", "sort", "append", "appendleft", "extend", "insert", "add", "remove"}
CURLY_QUOTES = "\u2018\u2019\u201c\u201d"
PYTHON_2 = re.compile(r"""(^|:)\s*(print\s+[\w"']|raise\s+\w+\s*,|except\s+\w+\s*,)|<>|\dL\b""")


class Absent(Exception):
    """The file lacks the thing that the checker has come to call."""

    def __init__(self, name: str, module: ModuleType) -> None:
        self.name, self.module = name, module


class Denied(PermissionError, FileNotFoundError):
    """What a library is told when it goes out of reach. Most are ready for one error or the other.

    Its message is such as "read spec.py".
    """


def is_python_2(error: SyntaxError) -> bool:
    """Whether the line would have been right there. Tabs among spaces were, so look further."""
    lines = [error.text or ""]
    if isinstance(error, TabError):
        lines = linecache.getlines(error.filename or "")
    return any(map(PYTHON_2.search, lines))


def report_of(error: BaseException, path: str, source: str | None) -> dict[str, Any]:
    """Its ending and line and, given the source, all that there is to say about it."""
    if isinstance(error, SyntaxError) and os.path.isfile(error.filename or ""):
        ending = "syntax:python2" if is_python_2(error) else "syntax"
        if any(quote in error.msg for quote in CURLY_QUOTES):
            ending = "syntax:curly"
        fields, line = {"message": error.msg.rstrip(".?"), "file": "your file"}, error.lineno or 0
        if error.filename != path:
            fields["file"], line = f"{os.path.basename(error.filename or '')} (line {line})", 0
        return {"ending": ending, "fields": fields, "line": line}
    if isinstance(error, Absent | NameError) and source is not None and _has_no_code(source):
        return {"ending": "absent:empty"}
    if isinstance(error, Absent):
        ending, fields = _absence(error, ast.parse(source or ""))
        return {"ending": ending, "fields": fields}
    if denied := _denial_behind(error):
        fields = {"deed": str(denied)}
        return {"ending": "crash:refused", "fields": fields, "line": _last_line(error, path)}
    if error.__cause__ and _last_line(error.__cause__, path):
        error = error.__cause__  # the library wraps what an occupant raises
    message = str(error)[:400].replace("WatchedLab", "LabMaze").replace("RoomySquare", "Square")
    message = message.replace(os.path.dirname(path) + os.sep, "")  # which is only a copy
    fields = {"error": type(error).__name__, "message": message.rstrip(".")}
    ending = BY_CLASS.get(type(error), "crash" if message else "crash:bare")
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if ending == "index" and frames[-1].f_code is Maze.__getitem__.__code__:
        ending = "index:outside"
    if frames[-1].f_code.co_name == "raiseNotDefined":  # Pacman's "your code here"
        ending = "crash:not-defined"
    elif isinstance(error, ModuleNotFoundError) and is_library(error.name or "", Path(path).parent):
        ending, fields = "crash:library", {"library": error.name or ""}
    elif source is not None and ending not in ("recursion", "crash:memory", "crash:exit"):
        crash = Crash(error, path, source)
        ending, more = next(_explanations(crash), None) or wrong_name(crash) or (ending, {})
        fields |= {"values": crash.described(), **more}
    return {"ending": ending, "fields": fields, "line": _last_line(error, path)}


def _denial_behind(error: BaseException | None) -> Denied | None:
    """A library may wrap it in an error of its own."""
    for _ in range(10):
        if error is None or isinstance(error, Denied):
            return error
        error = error.__cause__ or error.__context__
    return None


def _none_from_a_method(tree: ast.AST) -> Iterator[tuple[ast.stmt, str]]:
    """Each statement that keeps or returns what a method such as reverse gives back."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.Return) and isinstance(node.value, ast.Call):
            method = getattr(node.value.func, "attr", "")
            own = any(isinstance(d, ast.FunctionDef) and d.name == method for d in ast.walk(tree))
            if method in IN_PLACE and not own:
                yield node, method


def _last_line(error: BaseException, path: str) -> int:
    """The student's line on which it was raised. Of a recursion, the one that most calls began."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == path] or [0]
    return Counter(lines).most_common(1)[0][0] if type(error) is RecursionError else lines[-1]


def _has_no_code(source: str) -> bool:
    """Whether it has nothing but comments and docstrings."""
    body = ast.parse(source).body
    return all(isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) for node in body)


def _absence(error: Absent, tree: ast.Module) -> Ending:
    if error.name == "subclass":
        return "absent:subclass", {}
    defined = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    for outer in defined:
        if any(inner.name == error.name and inner in outer.body for inner in defined):
            return "absent:inside", {"name": error.name, "outer": outer.name}
    meant = nearest(error.name.rpartition(".")[2], [node.name for node in defined])
    return "absent", {"name": error.name, "guess": guess(meant)}


def _explanations(crash: Crash) -> Iterator[Ending]:
    """The usual causes of a crash, each only if the values on the line bear it out."""
    error = crash.error
    for method, call in crash.calls():
        for node in [*call.args[:1], getattr(call.func, "value", call.func)]:
            value, name = crash.value(node), ast.unparse(node)
            empty = isinstance(value, Sized) and not isinstance(value, type) and not len(value)
            if isinstance(error, LookupError) and method in TAKES and empty:
                yield "crash:empty", {"name": name}
            if isinstance(error, TypeError) and method in SORTS:
                yield from _unordered(name, value)
        index = getattr(call.args[0], "value", None) if call.args else None
        if isinstance(error, ValueError) and method == "remove" and type(index) is int:
            yield "crash:remove", {"index": str(index)}
    if isinstance(error, TypeError) or (isinstance(error, AttributeError) and error.name):
        yield from _wrong_kind(crash)


def _unordered(name: str, container: Any) -> Iterator[Ending]:
    """Two entries of a heap that Python cannot compare. The heap may be inside an object."""
    for heap in container, *getattr(container, "__dict__", {}).values():
        entries = heap[:200] if isinstance(heap, list) else []
        for index, one in enumerate(entries):
            for other in entries[:index]:
                try:
                    _ = one < other
                except TypeError:
                    both = isinstance(one, tuple | list) and isinstance(other, tuple | list)
                    pairs = zip(one, other) if both else [(one, other)]
                    at, (a, b) = next((n, p) for n, p in enumerate(pairs) if p[0] != p[1])
                    if type(a) is type(b):
                        ending = "crash:tie" if at else "crash:unordered"
                        yield ending, {"name": name, "kind": type(a).__name__}


def _wrong_kind(crash: Crash) -> Iterator[Ending]:
    """None, or a method without its brackets, where a value was needed."""
    error, values = crash.error, crash.values()
    if isinstance(error, AttributeError):
        values = {name: value for name, value in values.items() if value is error.obj}
    for name, value in values.items():
        if isinstance(value, MethodType) or (
            isinstance(value, BuiltinMethodType) and not isinstance(value.__self__, ModuleType)
        ):
            yield "crash:uncalled", {"name": name}
    nones = [name for name, value in values.items() if value is None]
    for statement, method in _none_from_a_method(crash.tree):
        for name in _receivers(statement, crash):
            if name in nones or name.endswith("()"):
                fields = {"name": name, "where": str(statement.lineno), "method": method}
                yield "crash:in-place", fields
    for name in nones:
        yield "crash:none", {"name": name}


def _receivers(statement: ast.stmt, crash: Crash) -> Iterator[str]:
    """The variables that get a statement's value, and calls on the crashing line that give it."""
    if isinstance(statement, ast.Assign):
        yield from map(ast.unparse, statement.targets)
        return
    for function in ast.walk(crash.tree):
        if isinstance(function, ast.FunctionDef) and statement in ast.walk(function):
            for node in ast.walk(crash.tree):
                called = getattr(getattr(node, "value", None), "func", None)
                if isinstance(node, ast.Assign) and getattr(called, "id", "") == function.name:
                    yield from map(ast.unparse, node.targets)
            if any(name == function.name for name, _ in crash.calls()):
                yield f"{function.name}()"
