"""A program's value as text, and the numbers in it that may be a position."""

from __future__ import annotations

from collections import deque
from enum import Enum
from functools import lru_cache
from io import IOBase
from itertools import islice
from typing import Any

from gridworld.engine.positions import Position
from gridworld.square import Square
from gridworld.support.words import count
from gridworld.trace.spelling import CONTAINERS, attributes_of, spelt
from gridworld.trace.story import Value

Numbers = tuple[Any, ...]  # which two of them are a position is settled after the run
PLAIN = {int, str, bool, float, type(None)}
AXES = [("rownum", "colnum"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("x", "y")]
HOLDERS = "Queue", "Stack", "Heap", "Function"
SHOWN = 8  # items of a container


def is_array(thing: object) -> bool:
    """Whether it is NumPy's."""
    return type(thing).__name__ == "ndarray"


@lru_cache(maxsize=256)
def _axes_among(names: tuple[str, ...]) -> tuple[str, str] | None:
    """The two attributes that make up a position."""
    plain = {str(name).strip("_").lower(): name for name in names}
    return next(((plain[a], plain[b]) for a, b in AXES if a in plain and b in plain), None)


def held_in(thing: Any) -> Any:
    """A Queue stands for what is in it."""
    if not type(thing).__name__.endswith(HOLDERS):
        return thing
    return next((v for v in attributes_of(thing).values() if isinstance(v, list | deque)), thing)


def made_as(thing: object) -> str:
    """The kind of open list that a class is named after, or ""."""
    name = type(thing).__name__
    kinds = {
        "Priority": "heap",
        "Heap": "heap",
        "Lifo": "stack",
        "Stack": "stack",
        "Queue": "queue",
    }
    return next((kind for word, kind in kinds.items() if word in name), "")


class Values:
    """Remembers how each object is shown, until it is told to `forget`."""

    def __init__(self) -> None:
        self.places: dict[int, tuple[object, Position]] = {}  # the objects in a grid, by id
        self.known: dict[int, tuple[object, Value]] = {}

    def forget(self, thing: object = None) -> None:
        """It may have changed. With None, anything may have."""
        if thing is None:
            self.known.clear()
        self.known.pop(id(thing), None)

    def of(self, thing: Any) -> Value:
        """How something is shown, and whether it is a number or may stand for a cell."""
        if known := self.known.get(id(thing)):
            return known[1]
        kind = type(thing)
        if kind in PLAIN:
            value = Value(spelt(thing), None, kind is int or kind is float)
        elif kind is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int:
            value = Value(repr(thing), thing)
        elif isinstance(thing, tuple):
            value = Value(spelt(thing), self.numbers(thing) or None)
        elif isinstance(thing, Enum):
            value = Value(thing.name)
        elif kind.__module__ == "numpy" and getattr(thing, "shape", None) == ():
            return self.of(thing.item())
        elif isinstance(thing, CONTAINERS) or is_array(thing):
            is_pair = kind is list and len(thing) == 2 and type(thing[0]) is int
            value = Value(self._summary(thing), self.numbers(thing) if is_pair else None)
        else:
            inside = attributes_of(thing)
            parts = [f"{name}={self._part(part)}" for name, part in islice(inside.items(), 6)]
            text = f"{kind.__name__}({', '.join(parts)})"[:160] if parts else spelt(thing)
            value = Value(text, self.numbers(thing) or None)
            if any(isinstance(part, IOBase) for part in (thing, *inside.values())):
                return value  # keeping it would keep a file of theirs open
        if len(self.known) > 20_000:
            self.known.clear()
        self.known[id(thing)] = thing, value
        return value

    def brief(self, thing: Any) -> Value:
        """The same, but an object with a position is only its class and that."""
        if (
            hasattr(thing, "__dict__")
            and not isinstance(thing, tuple)
            and (numbers := self.numbers(thing))
        ):
            return Value(f"{type(thing).__name__}{numbers}", numbers)
        return self.of(thing)

    def numbers(self, thing: Any, depth: int = 3) -> Numbers:
        """Those of a tuple in order, with None for each other part; or an object's position."""
        kind = type(thing)
        if kind in PLAIN or not depth:
            return ()
        if kind is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int:
            return thing[0], thing[1]
        if placed := self.places.get(id(thing)):
            return placed[1]
        if isinstance(thing, Square):
            return thing.rowNum, thing.colNum
        if kind is complex:
            return int(thing.real), int(thing.imag)
        if isinstance(thing, tuple | list):
            if thing and kind is list and {type(thing[0])} == {type(thing[-1])} - PLAIN:
                return self.numbers(thing[-1], depth - 1)  # the whole path so far
            found: list[int | None] = []
            for part in thing if len(thing) <= SHOWN else ():
                whole = type(part) is int or type(part).__name__ in ("int64", "int32")
                found += [int(part)] if whole else self.numbers(part, depth - 1) or [None]
            return tuple(found) if len(found) - found.count(None) >= 2 else ()
        inside = getattr(thing, "__dict__", None) or attributes_of(thing)
        if axes := _axes_among(tuple(inside)):
            first, second = inside[axes[0]], inside[axes[1]]
            if type(first) is type(second) is int:
                return first, second
        if any(
            isinstance(part, list) and part and type(part[0]) is list for part in inside.values()
        ):
            return ()  # it is the maze, and its start is not where it is
        own = (part for part in inside.values() if type(part) is not kind)  # and not its parent's
        pairs = (p for p in own if type(p) is not list or (p and type(p[0]) is int))
        return next(filter(None, (self.numbers(part, depth - 1) for part in pairs)), ())

    def _part(self, thing: Any) -> str:
        """Something that is inside another, with nothing said of what is inside it."""
        is_position = type(thing) is tuple and self.numbers(thing) == thing
        if type(thing) in PLAIN or is_position or isinstance(thing, Enum):
            return self.of(thing).text
        if not hasattr(thing, "__dict__"):
            return spelt(thing, items=3)
        return f"{type(thing).__name__}{self.numbers(thing) or '(...)'}"

    def _summary(self, thing: Any) -> str:
        if is_array(thing):
            return f"an array of {'x'.join(map(str, thing.shape))}"
        if not isinstance(thing, list | deque):
            return spelt(thing) if len(thing) <= SHOWN else count(len(thing), "item")
        has_rows = len(thing) > 1 and type(thing[0]) is type(thing[-1]) is list
        if has_rows and len(thing[0]) == len(thing[-1]) > 2 and type(thing[0][0]) is not tuple:
            return f"{count(len(thing), 'row')} of {len(thing[0])}"
        parts = [
            self.of(item).text
            if type(item) is tuple
            else spelt(item)
            if isinstance(item, CONTAINERS)
            else self._part(item)
            for item in islice(thing, SHOWN)
        ]
        text = f"[{', '.join(parts)}{', ...' if len(thing) > SHOWN else ''}]"
        return text if len(text) <= 160 else f"{text[:157]}..."
