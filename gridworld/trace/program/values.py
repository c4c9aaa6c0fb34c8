"""A program's value as text, and the numbers in it that may be a position."""

from __future__ import annotations

import re
from collections import deque
from enum import Enum
from functools import lru_cache
from itertools import islice
from typing import Any

from gridworld.engine.positions import Position
from gridworld.square import Square
from gridworld.trace.spelling import CONTAINERS, attributes_of, spelt
from gridworld.trace.story import Value

Numbers = tuple[Any, ...]  # which two of them are a position is settled after the run
PLAIN = {int, str, bool, float, type(None)}
AXES = [("rownum", "colnum"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("x", "y")]
WRITTEN_CELL = re.compile(r"\(?(\d+)(?:, ?|[-_:])(\d+)\)?")  # as in a set of f"{r},{c}"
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


@lru_cache(maxsize=256)
def _as_written(names: tuple[str, ...]) -> tuple[str, ...]:
    """Python has turned `__x`, in the class Tile, into `_Tile__x`."""
    return tuple(re.sub(r"^_[A-Za-z]\w*?__", "__", str(name)) for name in names)


def parts_of(thing: object) -> dict[str, Any]:
    """An object's attributes, by the names that they have in the source. Do not change it."""
    inside = getattr(thing, "__dict__", None)
    if type(inside) is not dict or hasattr(type(thing), "__slots__") or callable(thing):
        inside = attributes_of(thing)
    names = tuple(inside)
    written = _as_written(names)
    return inside if written == names else dict(zip(written, inside.values()))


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
    """Remembers how each object is shown, until it is taken out of `known`."""

    def __init__(self) -> None:
        self.places: dict[int, tuple[object, Position]] = {}  # the objects in a grid, by id
        self.known: dict[int, tuple[object, Value]] = {}

    def of(self, thing: Any) -> Value:
        """How something is shown, and whether it is a number or may stand for a cell."""
        if known := self.known.get(id(thing)):
            return known[1]
        kind = type(thing)
        if kind in CONTAINERS and len(thing) != 2:
            value = Value(self._summary(thing))
        elif kind is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int:
            value = Value(f"({thing[0]}, {thing[1]})", thing)
        elif kind in PLAIN:
            value = Value(spelt(thing), None, kind is int or kind is float)
        elif isinstance(thing, tuple):
            is_flat = kind is tuple and len(thing) <= SHOWN and {*map(type, thing)} == {int}
            value = Value(repr(thing) if is_flat else spelt(thing), self.numbers(thing) or None)
        elif isinstance(thing, Enum):
            value = Value(thing.name)
        elif kind.__module__ == "numpy" and getattr(thing, "shape", None) == ():
            return self.of(thing.item())
        elif isinstance(thing, CONTAINERS) or is_array(thing):
            is_pair = kind is list and len(thing) == 2 and type(thing[0]) is int
            value = Value(self._summary(thing), self.numbers(thing) if is_pair else None)
        else:
            inside = parts_of(thing)
            parts = [f"{name}={self._part(part)}" for name, part in islice(inside.items(), 6)]
            text = f"{kind.__name__}({', '.join(parts)})"[:160] if parts else spelt(thing)
            value = Value(text, self.numbers(thing) or None)
            if any(hasattr(type(part), "fileno") for part in (thing, *inside.values())):
                return value  # keeping it would keep a file of theirs open
        if len(self.known) > 100_000:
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
        if kind is str and len(thing) < 12 and (written := WRITTEN_CELL.fullmatch(thing)):
            return int(written[1]), int(written[2])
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
        if isinstance(thing, (tuple, list)):
            if thing and kind is list and {type(thing[0])} == {type(thing[-1])} - PLAIN:
                last = self.numbers(thing[-1], depth - 1)  # of the whole path so far
                return last if len(last) <= 3 else ()
            found: list[int | None] = []
            for part in thing if len(thing) <= SHOWN else ():
                if type(part) is list and len(found) - found.count(None) >= 2:
                    break  # it is the way to the cell that has just been named
                whole = type(part) is int or type(part).__name__ in ("int64", "int32")
                found += [int(part)] if whole else self.numbers(part, depth - 1) or [None]
            return tuple(found) if len(found) - found.count(None) >= 2 else ()
        inside = parts_of(thing)
        if axes := _axes_among(tuple(inside)):
            first, second = inside[axes[0]], inside[axes[1]]
            if type(first) is type(second) is int:
                return first, second
        found_first: Numbers = ()
        for part in inside.values():
            is_list = type(part) is list
            if is_list and part and type(part[0]) is list and len(part[0]) > 2:
                return ()  # it is the maze, and its start is not where it is
            is_own = type(part) is not kind and (not is_list or (part and type(part[0]) is int))
            if is_own and not found_first and type(part) not in PLAIN:  # and not its parent's
                found_first = self.numbers(part, depth - 1)
        return found_first

    def _part(self, thing: Any) -> str:
        """Something that is inside another, with nothing said of what is inside it."""
        if type(thing) in PLAIN or type(thing) is tuple or isinstance(thing, Enum):
            return self.of(thing).text
        if not hasattr(thing, "__dict__"):
            return spelt(thing, items=3)
        known = self.known.get(id(thing))
        numbers = known[1].cell if known else self.numbers(thing)
        return f"{type(thing).__name__}{numbers or '(...)'}"

    def _summary(self, thing: Any) -> str:
        if not isinstance(thing, (list, deque)):
            if is_array(thing):
                return f"an array of {'x'.join(map(str, thing.shape))}"
            return spelt(thing) if len(thing) <= SHOWN else f"{len(thing):,} items"
        has_rows = len(thing) > 1 and type(thing[0]) is type(thing[-1]) is list
        if has_rows and len(thing[0]) == len(thing[-1]) > 2 and type(thing[0][0]) is not tuple:
            return f"{len(thing):,} rows of {len(thing[0])}"
        known = self.known.get
        parts = [
            seen[1].text if type(item) is tuple and (seen := known(id(item))) else self._part(item)
            for item in islice(thing, SHOWN)
        ]
        text = f"[{', '.join(parts)}{', ...' if len(thing) > SHOWN else ''}]"
        return text if len(text) <= 160 else f"{text[:157]}..."
