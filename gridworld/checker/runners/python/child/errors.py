"""What there is to say about an exception in a student's code."""

from __future__ import annotations

import builtins
import difflib
import sys
import traceback
from collections.abc import Iterable
from typing import Any

from .....lab import LabMaze
from .....square import Square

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
    if error.__cause__ and _last_line(error.__cause__, path):
        error = error.__cause__  # the library wraps what an occupant raises
    message = str(error)[:400].replace("WatchedLab", "LabMaze").replace("RoomySquare", "Square")
    report: dict[str, Any] = {
        "error": type(error).__name__,
        "line": _last_line(error, path),
        "outside": isinstance(error, IndexError) and " is outside the " in message,
        "message": message,
    }
    if isinstance(error, AttributeError) and (advice := _advice(error.name or "", error.obj)):
        return report | {"message": f"{message}. {advice}", "nearest": ""}
    meant = _name_meant(error)
    return report if meant is None else report | {"nearest": meant}


def _last_line(error: BaseException, path: str) -> int:
    frames = traceback.walk_tb(error.__traceback__)
    return [0, *(line for frame, line in frames if frame.f_code.co_filename == path)][-1]


def _name_meant(error: BaseException) -> str | None:
    """For a name that does not exist, the nearest that does, or "". For any other error, None."""
    name = getattr(error, "name", None) or ""
    if isinstance(error, Absent):
        return error.nearest
    if type(error) is NameError:
        frame = list(traceback.walk_tb(error.__traceback__))[-1][0]
        if hasattr(frame.f_locals.get("self"), name):
            return f"self.{name}"
        return nearest(name, [*frame.f_locals, *frame.f_globals, *vars(builtins)])
    if isinstance(error, AttributeError) and name and error.obj is not None:
        return nearest(name, dir(error.obj))
    if type(error) is ImportError and name in sys.modules and "'" in str(error):
        return nearest(str(error).split("'")[1], dir(sys.modules[name]))
    if isinstance(error, ModuleNotFoundError):  # if nothing is near, it is just not installed
        modules = ["gridworld", "gridworld.lab", *sys.stdlib_module_names]
        return next(iter(difflib.get_close_matches(name, modules, 1, 0.75)), None)
    return None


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
