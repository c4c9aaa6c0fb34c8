"""Finds the rows of a maze, and its ends, in another program's JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridworld.engine.positions import Position

from .symbol_grid import table_from

BEGINNING = re.compile(r'\s*(\{\s*"|(\[\s*){1,2}\{\s*"|(\[\s*){3})')
ROWS_KEY = re.compile("maze|grid|cells|map|board|matrix|layout|rows|level|data|tiles")
START_KEY = re.compile("start|entr|begin|source")
EXIT_KEY = re.compile("goal|exit|end|finish|target|dest")


class JsonTable(NamedTuple):
    """Rows of whatever the file has for a cell."""

    rows: list[Any]
    ends: list[Any]  # the start and the exit as the file has them, or None
    origin: Position | None  # if the cells give their own positions, the first of them


def is_our_json(text: str) -> bool:
    """Whether it says that it is ours, or has keys that no other program's has."""
    keyed = all(f'"{key}"' in text for key in ("legend", "rows", "exits"))
    return keyed or bool(re.search(r'"format"\s*:\s*"gridworld"', text))


def table_in(text: str) -> JsonTable | None:
    """The one table in some JSON that is not ours, if there is one."""
    if not BEGINNING.match(text) or is_our_json(text):
        return None
    try:
        found = list(_tables("", json.loads(text), {}))
    except (json.JSONDecodeError, RecursionError, OverflowError):
        return None
    if len(found) > 1:
        found = [(key, table) for key, table in found if ROWS_KEY.fullmatch(key)]
    return found[0][1] if len(found) == 1 else None


def position_in(value: object, x_first: bool = False) -> Position | None:
    """The row and column in {"row": 1, "col": 2}, {"x": 2, "y": 1}, [1, 2] or "(1, 2)"."""
    if isinstance(value, dict):
        fields = {key.lower(): inner for key, inner in value.items()}
        for keys in ("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j"):
            if fields.keys() >= set(keys):
                return position_in([fields[key] for key in keys])
    if isinstance(value, str):
        value = re.findall(r"-?\d{1,9}(?:\.0\b)?", value)
    if isinstance(value, list) and len(value) == 2:
        numbers = [re.fullmatch(r"(-?\d{1,9})(\.0)?", str(number)) for number in value]
        if numbers[0] and numbers[1]:
            first, second = int(numbers[0][1]), int(numbers[1][1])
            return (second, first) if x_first else (first, second)
    return None


def _tables(key: str, value: Any, around: dict[str, Any]) -> Iterator[tuple[str, JsonTable]]:
    """Each table under a key. `around` has the keys beside and above it."""
    placed: dict[Any, Any] = {None: None}
    rows: list[Any] = []
    origin = None
    if isinstance(value, dict):
        placed = {position_in(name): cell for name, cell in value.items()}
        fields = {name.lower(): inner for name, inner in value.items()}
        for name, inner in fields.items() if None in placed else ():
            yield from _tables(name, inner, around | fields)
    elif isinstance(value, list) and value:
        width: Any = next((around[k] for k in ("cols", "columns", "width") if k in around), None)
        rows = [_unwrapped(row) for row in value]
        if not all(isinstance(row, list | str) for row in rows):
            flat = type(width) is int and 0 < width < len(value) and ROWS_KEY.fullmatch(key)
            rows = [value[at : at + width] for at in range(0, len(value), width)] if flat else []
        cells = [cell for row in rows if isinstance(row, list) for cell in row] if rows else value
        if cells and all(isinstance(cell, dict) for cell in cells):
            placed = {position_in(cell): cell for cell in cells}
    if None not in placed and len(placed) > 1 and (ROWS_KEY.fullmatch(key) or not key or rows):
        rows, origin = table_from(placed), min(placed)
    # Rows of two numbers are a path or a list of walls.
    even = len(set(map(len, rows))) == 1 and (len(rows[0]) > 2 or _is_of_cells(rows))
    if even and (ROWS_KEY.search(key) or not isinstance(rows[0], str)):
        ends = [
            next((v for k, v in around.items() if name.match(k) and position_in(v)), None)
            for name in (START_KEY, EXIT_KEY)
        ]
        yield key, JsonTable(rows, ends, origin)


def _is_of_cells(rows: list[Any]) -> bool:
    return bool(rows[0]) and (isinstance(rows[0][0], dict | list) or len(rows) == 2)


def _unwrapped(row: object) -> object:
    """The list in a row such as {"cells": [...]}."""
    inner = list(row.values()) if isinstance(row, dict) else []
    return inner[0] if len(inner) == 1 and isinstance(inner[0], list) else row
