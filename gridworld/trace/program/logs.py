"""A follower's log becomes a Layer, once it is known which numbers are the row and the column."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import Any

from gridworld.engine.positions import Position
from gridworld.trace.story import NUMBERS, TINT, History, Layer, Value

from .followers import MEMBER, Follower, LogEntry, Members
from .values import Numbers

Pick = tuple[int, int]  # which of some Numbers is the row, and which the column
UNSET = "None", "False", "-1", "inf", "[]"  # what a table is filled with at first
MARKS = "(?i)closed|visit|seen|explor"  # in the name of what a search has dealt with


def picked(numbers: Numbers | None, pick: Pick) -> Position | None:
    if not numbers or len(numbers) <= pick[0] or len(numbers) <= pick[1]:
        return None
    row, col = numbers[pick[0]], numbers[pick[1]]
    return None if row is None or col is None else (row, col)


def table_layer(name: str, log: list[LogEntry], pick: Pick, began_full: bool = True) -> Layer:
    """A table. What it was filled with at first is left out."""
    cells: dict[Any, History[Value]] = {}
    first: dict[Numbers, Value | None] = {}
    for step, key, value, fresh in log:
        if fresh and began_full:
            first[key] = value
        cell = picked(key, pick)
        if value and (value == first.get(key) or (not began_full and value.text in UNSET)):
            value = None
        if value:
            points = picked(value.cell, pick if len(value.cell or ()) == len(key) else (0, 1))
            value = Value(value.text, points) if value.cell else value
        if value or cell in cells:
            cells.setdefault(cell, []).append((step, value))
    layer = Layer(name, cells)
    if layer.shown_as == NUMBERS and len({v for each in cells.values() for _, v in each if v}) == 1:
        layer.shown_as = TINT  # of 1s
    return layer


def members_layer(follower: Follower, pick: Pick, joins: bool = True) -> Layer:
    """A set or a list. If it `joins`, each cell points at the one that is beside it in a path."""
    cells: dict[Any, History[Value]] = defaultdict(list)
    held: dict[Any, int] = {}  # in order of arrival
    joined = arrivals = 0
    for step, key, value, _ in follower.logs[""]:
        cell = picked(key, pick)
        count = held.get(cell, 0) + (1 if value else -1)
        if cell is None:
            continue
        if value and count == 1:
            last = next(reversed(held), None)
            beside = bool(last and -2 < last[0] - cell[0] < 2 and -2 < last[1] - cell[1] < 2)
            joined, arrivals = joined + beside, arrivals + bool(last)
            cells[cell].append((step, Value("", last) if beside and joins else MEMBER))
        held[cell] = count
        if count <= 0:
            del held[cell]
            cells[cell].append((step, None))
    if not isinstance(follower, Members):
        return Layer(follower.name, cells, "calls")
    use = follower.use or "list"
    # A stack that is left holding a chain of cells has been used to build a path.
    is_left = use == "list" or (use != "queue" and len(held) > 2) or "path" in follower.name.lower()
    is_by_rows = joined < arrivals and len(held) > 2 and list(held) == sorted(held)
    are_marks = use == "list" and re.search(MARKS, follower.name)
    if are_marks or isinstance(follower.thing, set | frozenset):
        use = "set"
    elif use != "heap" and is_left and joined >= 0.95 * arrivals > 0 and not is_by_rows:
        use = "path"
    return Layer(follower.name, cells, use)
