"""A student's variables as plain data, read without running any of their code."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from types import FrameType, ModuleType
from typing import Any

from gridworld.engine.positions import Position
from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.occupant import Move
from gridworld.square import Square
from gridworld.support.words import count
from gridworld.trace.spelling import CONTAINERS, attributes_of, spelt
from gridworld.trace.story import Value

from .variables import cell_in

Layer = dict[Position, Value]  # what a variable says about each cell
Snapshot = tuple[dict[str, Value], dict[str, Layer]]

LIBRARYS_OWN = (
    "rows",
    "exits",
    "engine",
    "height",
    "width",
    "wall",
    "mark",
    "start",
    "checkAndAdd_takes_two",
    "watcher",
    "has_other_occupants",
)


class VariableReader:
    """Takes Snapshots. `work` counts the items that it has looked at."""

    def __init__(self, shape: Position) -> None:
        self.shape, self.work = shape, 0
        self._grids: dict[int, tuple[object, dict[Position, Any]]] = {}  # as first seen, by id

    def snapshot(self, frames: list[FrameType]) -> Snapshot:
        """All of the first frame's variables, and the containers of its callers and its module."""
        found = dict(_variables(frames[0].f_locals))
        used = {name for frame in frames for name in frame.f_code.co_names}
        shared = {name: value for name, value in frames[0].f_globals.items() if name in used}
        for scope in *(frame.f_locals for frame in frames[1:]), shared:
            for name, value in _variables(scope):
                if scope is shared or isinstance(value, (*CONTAINERS, Maze)):
                    found.setdefault(name, value)

        values: dict[str, Value] = {}
        layers: dict[str, Layer] = {}
        for name, value in found.items():
            self.work += 1
            if isinstance(value, Maze):
                layers |= self._of_squares(value)
            elif self._is_grid(value):
                values[name] = Value(f"{count(len(value), 'row')} of {len(value[0])}")
                layers[name] = self._changes_in(value)
            else:
                values[name] = value_of(value)
                if isinstance(value, CONTAINERS):
                    layers[name] = self._members_of(value)
        return values, layers

    def _is_grid(self, value: Any) -> bool:
        """Whether it is rows the size of the maze, either way round, and not a list of paths."""
        if type(value) is not list or not value or any(type(row) is not list for row in value):
            return False
        if sorted((len(value), len(value[0]))) != sorted(self.shape):
            return False
        ends = [(cell_in(row[0]), cell_in(row[-1])) for row in value if row]
        paths = all(first and last and first == ends[0][0] != last for first, last in ends)
        return id(value) in self._grids or not paths

    def _changes_in(self, grid: list[list[Any]]) -> Layer:
        """The cells that differ from when it was made, since it may be made of 0s or of -1s."""
        now = {(r, c): item for r, row in enumerate(grid) for c, item in enumerate(row)}
        _, first = self._grids.setdefault(id(grid), (grid, now))
        self.work += len(now) // 4
        changed = {cell: item for cell, item in now.items() if item is not first.get(cell)}
        self.work += len(changed)
        values = {cell: value_of(item) for cell, item in changed.items()}
        return {cell: new for cell, new in values.items() if new != value_of(first.get(cell))}

    def _members_of(self, container: Any) -> Layer:
        self.work += len(container)
        if not isinstance(container, dict):
            return dict.fromkeys(filter(None, map(cell_in, container)), Value(""))
        pairs = ((cell_in(key), item) for key, item in container.items() if _is_set(item))
        return {cell: value_of(item) for cell, item in pairs if cell}

    def _of_squares(self, maze: Maze) -> dict[str, Layer]:
        layers: dict[str, Layer] = {}
        for row in vars(maze).get("rows", ()):
            self.work += len(row)
            for square in (square for square in row if isinstance(square, Square)):
                held = {"distance": square.distance, "previous": square.previous}
                for name, item in (held | vars(square)).items():
                    if _is_set(item):
                        cell = square.rowNum, square.colNum
                        layers.setdefault(f"square.{name}", {})[cell] = value_of(item)
        return layers


def value_of(thing: Any) -> Value:
    """How something is shown, and whether it is a number or stands for a cell."""
    cell = None
    with suppress(Exception):  # it may resist being looked at, which is no fault
        cell = None if isinstance(thing, CONTAINERS) else cell_in(thing)
    return Value(spelt(thing), cell, type(thing) in (int, float))


def _variables(scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Those that hold data. A Queue stands for what is in it, and `self` for its attributes."""
    for name, value in list(scope.items()):
        if not name.isidentifier() or name.startswith("__") or callable(value):
            continue
        if isinstance(value, ModuleType | LabMaze):
            continue
        inside = attributes_of(value)
        held = [each for each in inside.values() if isinstance(each, list | deque)]
        if isinstance(value, Maze) or name == "self":
            own = {n: v for n, v in inside.items() if n not in LIBRARYS_OWN and n[:1] != "_"}
            yield from ((f"{name}.{n}", v) for n, v in own.items() if not callable(v))
            if isinstance(value, Maze):
                yield name, value
        elif isinstance(value, Move):
            yield from ((f"{name}.{n}", v) for n, v in inside.items() if n != "maze")
        elif held and type(value).__name__.endswith(("Queue", "Stack", "Heap", "Function")):
            yield name, held[0]
        elif not type(value).__module__.startswith("gridworld.course"):  # Pacman's problem
            yield name, value


def _is_set(item: Any) -> bool:
    """Whether it says anything about its cell, or is only what a table is filled with at first."""
    return not (item is None or item is False or (type(item) in (int, float) and item in (-1, inf)))
