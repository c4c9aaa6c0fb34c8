"""What a function returns, as plain data that can be sent, compared and shown."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gridworld.engine.positions import Position
from gridworld.square import Square

DEEPEST = 12
FLAT = {int, float, str, bool, type(None)}


class Opaque(str):
    """The repr of a value that is not plain data. It equals nothing that a right answer gives."""

    def __repr__(self) -> str:
        return str(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is Opaque and str(self) == str(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def packed(value: Any, within: tuple[int, ...] = ()) -> Any:
    """A value as JSON can hold it. An array or a deque becomes a list, a Square its position."""
    if value is None or isinstance(value, int | float | str):
        return value
    if len(within) < DEEPEST and id(value) not in within:
        within = (*within, id(value))
        if isinstance(value, Square):
            value = value.rowNum, value.colNum
        if isinstance(value, list | deque):
            if FLAT.issuperset(map(type, value)):  # as a grid's rows are
                return list(value)
            return [packed(item, within) for item in value]
        if isinstance(value, Mapping):
            return {"dict": [packed(item, within) for item in value.items()]}
        if isinstance(value, tuple | set | frozenset):
            kind = "tuple" if isinstance(value, tuple) else "set"
            return {kind: [packed(item, within) for item in value]}
        if hasattr(type(value), "tolist"):
            return packed(value.tolist(), within)
    return {"other": repr(value)[:200]}


def unpacked(data: Any) -> Any:
    """The value that was packed."""
    if isinstance(data, list):
        return data if FLAT.issuperset(map(type, data)) else list(map(unpacked, data))
    if not isinstance(data, dict):
        return data
    ((kind, items),) = data.items()
    if kind == "other":
        return Opaque(items)
    return {"tuple": tuple, "set": frozenset, "dict": dict}[kind](map(unpacked, items))


def plain(value: Any) -> Any:
    """A value as it would be after coming from a student's process."""
    return unpacked(packed(value))


def is_same(one: Any, other: Any) -> bool:
    """Equality, except that a list may stand for a tuple, and that floats may be rounded."""
    if one == other:
        return True
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(is_same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(is_same(one[key], other[key]) for key in one)
    if float in (type(one), type(other)) and all(type(n) in (int, float) for n in (one, other)):
        with suppress(OverflowError):
            return math.isclose(one, other, abs_tol=1e-9) or (one != one and other != other)
    return False


def cells_in(value: Any) -> list[Position] | None:
    """A collection of (row, column) pairs as a list, or None if it is something else."""
    if not isinstance(value, list | tuple | frozenset):
        return None
    for item in value:
        if not (isinstance(item, list | tuple) and [type(n) for n in item] == [int, int]):
            return None
    return [(row, col) for row, col in value]


def shown(value: Any, most: int = 160) -> str:
    """A value as Python writes it, cut short if it is long."""
    text = repr(set(value) if isinstance(value, frozenset) else value)
    return text if len(text) <= most else f"{text[: most - 4]} ..."
