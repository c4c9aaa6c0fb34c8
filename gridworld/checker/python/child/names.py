"""A name that does not exist, and what was probably meant."""

from __future__ import annotations

import ast
import builtins
import difflib
import sys
from collections.abc import Iterable
from pathlib import Path

from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.square import Square

from .crash import Crash

Ending = tuple[str, dict[str, str]]  # an id, and its fields

# Methods that students bring from other containers, and what they may be called here.
SYNONYMS = {
    "push": ["append", "enqueue"],
    "enqueue": ["append", "push", "put"],
    "append": ["enqueue", "push", "add"],
    "add": ["append", "enqueue", "push"],
    "dequeue": ["popleft", "pop", "get"],
    "is_empty": ["empty"],
    "empty": ["is_empty", "isEmpty"],
    "popleft": ["dequeue", "pop"],
    "pop": ["dequeue"],
    "poll": ["popleft", "dequeue"],
    "row": ["rowNum"],
    "col": ["colNum"],
    "rowNum": ["row"],
    "colNum": ["col"],
    "getRowNum": ["row"],
    "getColNum": ["col"],
    "null": ["None"],
    "NULL": ["None"],
    "this": ["self"],
}

# The lab's C and the book's Java, in lower case and without underscores.
FOREIGN = {
    "mazeheight": "maze.height",
    "mazewidth": "maze.width",
    "mazegetstart": "maze.start",
    "mazeiswall": "maze.is_wall(cell)",
    "mazevisit": "maze.visit(cell)",
    "mazemarkpath": "maze.mark_path(cell)",
    "queuenew": "Queue()",
    "queueenqueue": "queue.enqueue(cell)",
    "queuedequeue": "queue.dequeue()",
    "queueisempty": "queue.is_empty()",
    "queuesize": "len(queue)",
    "stacknew": "Stack()",
    "stackpush": "stack.push(cell)",
    "stackpop": "stack.pop()",
    "stackisempty": "stack.is_empty()",
    "stacksize": "len(stack)",
    "createboolmatrix": "bool_matrix(height, width)",
    "createcellmatrix": "cell_matrix(height, width)",
    "printf": "print(...)",
    "system": "print(...)",
    "arraylist": "[]",
    "linkedlist": "deque()",
    "hashset": "set()",
    "hashmap": "{}",
    **dict.fromkeys(
        ["queuefree", "stackfree", "freeboolmatrix", "freecellmatrix", "free"],
        "nothing, since memory is freed for you",
    ),
}
FOREIGN_METHODS = {  # of a list, a deque or a set
    "size": "len(items)",
    "length": "len(items)",
    "isempty": "not items, or len(items) == 0",
    "get": "items[index]",
    "contains": "item in items",
    "removefirst": "items.pop(0) for a list, or items.popleft() for a deque",
}


PYTHON_2 = {
    "xrange": "range",
    "raw_input": "input",
    "has_key": "key in table",
    "iteritems": "items",
    "maxint": "math.inf",
    "Queue": "import queue",
}


def wrong_name(crash: Crash) -> Ending | None:
    """The ending for an error that is about a name, and None for any other."""
    error = crash.error
    name = getattr(error, "name", None) or ""
    if isinstance(error, UnboundLocalError):
        names = [n for n in crash.nodes if isinstance(n, ast.Name) and n.id in crash.unset]
        read = [node.id for node in names if isinstance(node.ctx, ast.Load)]
        return "crash:local", {"name": [*read, *(node.id for node in names), "A variable"][0]}
    if name in PYTHON_2 and (name == "Queue") == isinstance(error, ModuleNotFoundError):
        return "name:python2", {"guess": "", "spelling": PYTHON_2[name]}
    if type(error) is NameError:
        if spelling := FOREIGN.get(_plain(name)):
            return "name:foreign", {"guess": "", "spelling": spelling}
        if hasattr(crash.names.get("self"), name):
            return "name:self", {"guess": guess(f"self.{name}"), "name": name}
        return _near(name, [*crash.names, *vars(builtins)], "name")
    if isinstance(error, AttributeError) and name and error.obj is not None:
        return _wrong_attribute(crash, name, error.obj)
    if type(error) is ImportError and name in sys.modules:
        wanted = [node.name for node in crash.nodes if isinstance(node, ast.alias)]
        lacking = [each for each in wanted if not hasattr(sys.modules[name], each)]
        return _near([*lacking, ""][0], dir(sys.modules[name]), "name")
    if isinstance(error, ModuleNotFoundError):  # if nothing is near, it is just not installed
        modules = ["gridworld", "gridworld.lab", *sys.stdlib_module_names]
        for meant in difflib.get_close_matches(name, modules, 1, 0.75):
            return "name:near", {"guess": guess(meant)}
    return None


def nearest(name: str, names: Iterable[str]) -> str:
    """The name that was probably meant, or ""."""
    choices = [other for other in names if not other.startswith("_") and other != name]
    meant = [other for other in SYNONYMS.get(name, []) if other in choices]
    spellings = _plain(name), _plain(name).removeprefix("get"), _plain(name).removeprefix("maze")
    recased = [other for plain in spellings for other in choices if _plain(other) == plain]
    return (meant + recased + difflib.get_close_matches(name, choices, 1, 0.7) + [""])[0]


def guess(name: str) -> str:
    """The words that offer a name, if there is one to offer."""
    return name and f" Did you mean {name}?"


def _wrong_attribute(crash: Crash, name: str, owner: object) -> Ending:
    """It may be spelt well enough, but never set, or asked of the wrong thing."""
    fields = {"guess": "", "name": name}
    if type(owner) is tuple and name in ("row", "col"):
        return "name:tuple", fields
    if type(owner) is tuple and hasattr(Square, name) and isinstance(crash.names.get("self"), Maze):
        return "name:position", fields
    if (
        isinstance(owner, LabMaze)
        and name in ("exit", "end", "goal")
        and not hasattr(owner, "exit")
    ):
        return "name:exit", fields
    if (
        isinstance(owner, Iterable)
        and not nearest(name, dir(owner))
        and _plain(name) in FOREIGN_METHODS
    ):
        return "name:foreign", fields | {"spelling": FOREIGN_METHODS[_plain(name)]}
    if type(owner).__module__ == "util" and _is_stand_in() and not nearest(name, dir(owner)):
        return "name:stand-in", fields
    stores = [n for n in ast.walk(crash.tree) if isinstance(getattr(n, "ctx", None), ast.Store)]
    theirs = type(owner).__module__ == crash.names.get("__name__")
    for node in stores:
        if (
            isinstance(node, ast.Attribute)
            and node.attr == name
            and (theirs or isinstance(owner, Square))
        ):
            return "name:late", fields | {"where": str(node.lineno)}
    methods = [m for m in ast.walk(crash.tree) if getattr(m, "name", "") == "__init__"]
    for node in stores:
        if (
            theirs
            and isinstance(node, ast.Name)
            and node.id == name
            and any(node in ast.walk(m) for m in methods)
        ):
            return "name:unset", fields | {"where": str(node.lineno)}
    return _near(name, dir(owner), "name:attribute")


def _is_stand_in() -> bool:
    return "stand_ins" in Path(getattr(sys.modules.get("util"), "__file__", "")).parts


def _near(name: str, names: Iterable[str], otherwise: str) -> Ending:
    meant = nearest(name, names)
    return "name:near" if meant else otherwise, {"guess": guess(meant), "name": name}


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
