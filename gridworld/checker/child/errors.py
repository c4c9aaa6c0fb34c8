"""What there is to say about an exception in a student's code."""

from __future__ import annotations

import builtins
import difflib
import sys
import traceback
from collections.abc import Iterable
from typing import Any

from ...lab import LabMaze
from ...square import Square
from .witness import Outside

# Names that students bring from C, Java and other containers, and what they are called here.
SYNONYMS = {
    "push": ["append", "enqueue"],
    "enqueue": ["append", "push", "put"],
    "append": ["enqueue", "push", "add"],
    "add": ["append", "enqueue", "push"],
    "dequeue": ["popleft", "pop", "get"],
    "is_empty": ["empty"],
    "popleft": ["dequeue", "pop"],
    "pop": ["dequeue"],
    "row": ["rowNum"],
    "col": ["colNum"],
    "null": ["None"],
}


class Absent(NameError):
    """The file lacks the thing that the checker has come to call."""

    def __init__(self, message: str, name: str, names: Iterable[str]) -> None:
        super().__init__(message)
        self.nearest = nearest(name, names)


def report_of(error: BaseException, path: str) -> dict[str, Any]:
    """Its type, its message, the student's line, and for a wrong name the nearest right one."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return {"error": "SyntaxError", "message": error.msg, "line": error.lineno or 0}
    cause = error
    while cause.__cause__:  # the library wraps what an occupant raises
        cause = cause.__cause__
    frames = [
        (f, line)
        for f, line in traceback.walk_tb(cause.__traceback__)
        if f.f_code.co_filename == path
    ]
    if frames:
        error = cause
    else:
        frames = [
            (f, line)
            for f, line in traceback.walk_tb(error.__traceback__)
            if f.f_code.co_filename == path
        ]
    kind = "IndexError" if isinstance(error, Outside) else type(error).__name__
    report: dict[str, Any] = {
        "error": kind,
        "message": str(error)[:400],
        "line": frames[-1][1] if frames else 0,
    }
    report["outside"] = isinstance(error, Outside) or (
        kind == "IndexError" and " is outside the " in str(error)
    )

    name = getattr(error, "name", None) or ""
    if isinstance(error, Absent):
        report |= {"error": "Absent", "nearest": error.nearest}
    elif kind == "NameError":
        tail = list(traceback.walk_tb(error.__traceback__))[-1][0]
        report["nearest"] = nearest(name, [*tail.f_locals, *tail.f_globals, *vars(builtins)])
        if hasattr(tail.f_locals.get("self"), name):
            report["nearest"] = f"self.{name}"
    elif isinstance(error, AttributeError) and name and error.obj is not None:
        report["nearest"] = nearest(name, dir(error.obj))
        if advice := _advice(name, error.obj):
            report |= {"message": f"{error}. {advice}", "nearest": ""}
    elif kind == "ImportError" and name in sys.modules and "'" in str(error):
        report["nearest"] = nearest(str(error).split("'")[1], dir(sys.modules[name]))
    elif kind == "ModuleNotFoundError":  # unless it is nearly one that exists, it is not installed
        modules = ["gridworld", "gridworld.lab", *sys.stdlib_module_names]
        if near := difflib.get_close_matches(name, modules, 1, 0.75):
            report["nearest"] = near[0]
    for ours, theirs in ("WatchedLab", "LabMaze"), ("RoomySquare", "Square"):
        report["message"] = report["message"].replace(ours, theirs)
    return report


def _advice(name: str, owner: object) -> str:
    """For an attribute that is spelt well enough, but asked of the wrong thing."""
    if type(owner) is tuple and name in ("row", "col"):
        return (
            "A plain tuple has no names: make a Cell(row, col), or unpack it with row, col = cell"
        )
    if type(owner) is tuple and hasattr(Square, name):
        return "That is a position, and not a Square: self.rows[row][col] is the Square there"
    if isinstance(owner, LabMaze) and name in ("exit", "end", "goal"):
        return "The maze hides its exit: maze.visit(cell) answers True when you get there"
    return ""


def nearest(name: str, names: Iterable[str]) -> str:
    """The name that was probably meant, or ""."""
    choices = [other for other in names if not other.startswith("_") and other != name]
    meant = [other for other in SYNONYMS.get(name, []) if other in choices]
    recased = [other for other in choices if other.lower() == name.lower()]
    return (meant + recased + difflib.get_close_matches(name, choices, 1, 0.7) + [""])[0]
