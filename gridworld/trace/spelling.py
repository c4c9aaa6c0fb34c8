"""A student's value in a few characters: in the window, a crash's report or a faulty line's."""

from __future__ import annotations

from collections import deque
from itertools import islice
from numbers import Number
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from gridworld.occupant import Move, state_of
from gridworld.square import Square

CONTAINERS = list, deque, set, frozenset, dict


def spelt(thing: Any, items: int = 8, width: int = 160) -> str:
    """Much as Python would print it, but with only so many items, and running none of its code."""
    try:
        text = _spelt(thing, items, depth=3)
    except Exception:  # it resists being looked at, which is no fault
        text = f"{type(thing).__name__}(...)"
    return text if len(text) <= width else f"{text[: width - 3]}..."


def attributes_of(thing: object) -> dict[str, Any]:
    """What an object holds, or nothing if it is a number, a container, a function or a module."""
    if type(thing).__module__ == "builtins" or callable(thing) or isinstance(thing, Square):
        return {}
    if isinstance(thing, tuple):
        return dict(zip(getattr(thing, "_fields", ()), thing))
    return state_of(thing)


def _spelt(thing: Any, items: int, depth: int) -> str:
    kind = type(thing)
    if isinstance(thing, Square):
        return f"Square({thing.rowNum}, {thing.colNum})"
    if kind is int and abs(thing) > 10**30:
        return "a huge number"
    if kind is float:
        return repr(round(thing, 4) or thing)
    if kind in (bool, int, str, range, type(None)):
        return repr(thing)
    if isinstance(thing, Number) and kind.__module__ in ("numpy", "fractions", "decimal"):
        return str(thing)
    if isinstance(thing, MethodType | BuiltinMethodType | FunctionType):
        return f"<the {'function' if kind is FunctionType else 'method'} {thing.__name__}>"
    if isinstance(thing, (tuple, *CONTAINERS)) and not isinstance(thing, Move):
        return _container(thing, items if depth > 0 else 0, depth)
    inside = attributes_of(thing) if depth > 1 else {}
    if isinstance(thing, Move):
        inside = {name: getattr(thing, name) for name in ("target", "cost", "carrying")}
    parts = [
        ("" if name.startswith("_") else f"{name}=") + _spelt(value, items, depth - 1)
        for name, value in islice(inside.items(), 6)
    ]
    return f"{kind.__name__}({', '.join(parts) or '...'})"


def _container(thing: Any, items: int, depth: int) -> str:
    if isinstance(thing, set | frozenset) and not thing:
        return "set()"
    parts = []
    for item in islice(thing, items):
        parts.append(_spelt(item, items, depth - 1))
        if isinstance(thing, dict):
            parts[-1] += f": {_spelt(thing[item], items, depth - 1)}"
    if len(thing) > len(parts):
        parts.append("...")
    ends = "()" if isinstance(thing, tuple) else "[]" if isinstance(thing, list | deque) else "{}"
    return ends[0] + ", ".join(parts) + ends[1]
