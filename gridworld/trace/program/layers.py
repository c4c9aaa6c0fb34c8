"""What each variable of a run says about the cells of its grid, going by its values."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

from gridworld.engine.positions import Position
from gridworld.support.memory import collector_paused
from gridworld.trace.story import RETURNS, History, Layer, Story, at

from .followers import LogEntry, Rows, Table
from .grids import FoundGrid, Visits, grids_in, named, wall_in
from .logs import MARKS, Pick, members_layer, picked, table_layer
from .running import Recorded
from .values import AXES, Numbers

WAITING = "queue", "stack", "heap", "open list", "calls"
MOST_MARKERS = 6
SAMPLED = 200  # of a variable's first positions, which are compared with the cells that were read


class Choices(NamedTuple):
    """What the user has said, in place of what would be assumed."""

    grid: str = ""
    wall: str | None = None
    flipped: bool = False


class Interpretation(Story):
    """A run as a grid with things on it."""

    def __init__(self, run: Recorded, grids: list[FoundGrid], choices: Choices) -> None:
        super().__init__(run.name, run.listing, run.lines, run.variables, run.prints)
        self.run, self.grids, self.choices = run, grids, choices
        self.grid = grid = named(grids, choices.grid)
        self._reads = [
            (step, grid.cell(key)) for step, table, key in run.reads if table is grid.table
        ]
        self._swaps: Counter[bool] = Counter({grid.x_first: 1})
        self._trodden: set[Position] = set()
        self.markers: dict[str, tuple[tuple[str, ...], Pick]] = {}  # those that hold one position
        self._find_layers()
        self._find_markers()
        paths = [each.cells.keys() for each in self.layers if not each.name.endswith("()")]
        self.layers = [each for each in self.layers if not _repeats(each, paths)]
        self.x_first = self._swaps.most_common(1)[0][0] != choices.flipped

        # Of a grid of objects, the ground is the attribute that has the Walls, or the most changes.
        searched = [each for each in self.layers if not re.search("(?i)wall|obst|block", each.name)]
        searched.sort(key=lambda layer: (layer.shown_as in WAITING, -len(layer.cells)))
        parts = {part: grid.log(part) for part in list(grid.table.logs)}
        parts = {part: log for part, log in parts.items() if not part or _is_terrain(part, log)}
        own = {
            part: table_layer(f"{grid.name}.{part}", grid.log(part), (0, 1))
            for part in grid.table.logs
            if part
        }
        evidence = [
            _visits(each) for each in [*searched, *own.values()] if each.shown_as != "calls"
        ]
        marks = [
            _visits(each) for each in searched if each.shown_as == "set" and len(each.cells) > 2
        ]
        walls = {part: wall_in(log, marks[:1] or evidence) for part, log in parts.items()}
        part = max(parts, key=lambda p: (bool(walls[p]), len({e.value for e in parts[p]}) > 1))
        self.layers += [layer for name, layer in own.items() if name != part and layer.cells]
        self.ground_name = f"{grid.name}.{part}" if part else grid.name
        self.wall = walls[part] if choices.wall is None else choices.wall
        self.values = Counter(entry.value.text for entry in parts[part] if entry.value)
        self.ground = Layer(self.ground_name, {}, "grid")
        self.changed: dict[Position, History[bool]] = defaultdict(list)  # since it was built
        lists = [each.changes for each in self.layers if each.shown_as in WAITING]
        began = min((visits[0][0] for visits in lists or evidence if visits), default=0)
        for step, cell, value, fresh in parts[part]:
            is_built = fresh or (step < began and value and value.text == self.wall)
            self.ground.cells.setdefault(cell, []).append((step, value))
            if not is_built or cell in self.changed:
                self.changed[cell].append((step, not is_built))
        self.layers.insert(0, self.ground)
        self.notes = [f"{self.assumed} {run.cut_short}".strip()]
        self.showed = run.opening if run.error else None

    def ending(self) -> tuple[str, bool]:
        return self.run.outcome, bool(self.run.error)

    @property
    def assumed(self) -> str:
        """All that has been taken for granted."""
        order = "(x, y)" if self.x_first else "(row, column)"
        wall = f"{self.wall} is a Wall" if self.wall else "no value is drawn as a Wall"
        return f"Assumed: the grid is {self.ground_name}, {wall}, and positions are {order}."

    def alternatives(self) -> dict[str, dict[str, Choices]]:
        """For each thing that is assumed, what could be said of it. What is so now comes first."""
        choices, orders = self.choices, ["(row, column)", "(x, y)"]
        values = [text for text, _ in self.values.most_common(8)]
        walls = dict.fromkeys([self.wall, "", *values])
        return {
            "Grid": {self.grid.name: choices}
            | {grid.name: Choices(grid.name) for grid in self.grids if grid is not self.grid},
            "Wall": {wall or "none": choices._replace(wall=wall) for wall in walls},
            "Positions": {
                orders[self.x_first]: choices,
                orders[not self.x_first]: choices._replace(flipped=not choices.flipped),
            },
        }

    def marked(self, marker: str, step: float) -> Position | None:
        """The cell that one of the markers stands for."""
        names, pick = self.markers[marker]
        cell = picked(self._numbers(names, step), pick)
        return cell if cell in self.grid.cells else None

    def moves(self, marker: str) -> History[Position]:
        """The same, for the whole run."""
        return [(step, self.marked(marker, step)) for step in self._steps(self.markers[marker][0])]

    def facts(self) -> dict[str, Any]:
        """For --json."""
        grid = self.grid
        changed = {e.key for part in list(grid.table.logs) for e in grid.log(part) if not e.fresh}
        drawn = [(grid.name, "grid", changed)]
        drawn += [(each.name, each.shown_as, set(each.cells)) for each in self.layers[1:]]
        drawn += [(name, "cell", {c for _, c in self.moves(name) if c}) for name in self.markers]
        return {
            "grid": grid.name,
            "height": grid.height,
            "width": grid.width,
            "variables": [{"name": n, "shown_as": s, "cells": sorted(c)} for n, s, c in drawn],
            "prints": "".join(text for _, text in self.run.prints),
            "error": self.run.error,
            "assumed": self.assumed,
        }

    def _find_layers(self) -> None:
        grid, found = self.grid, []
        tables = {each.name for each in self.grids if each.has_rows and not each.holds_entries()}
        hidden = {grid.name, *getattr(grid.table, "row_names", ())}
        for follower in *self.run.followers.values(), *self.run.calls.values():
            if isinstance(follower, Rows):
                other = next((each for each in self.grids if each.table is follower), None)
                wanted = other and other.could_describe(grid)
            else:
                wanted = follower.name not in tables
            for part, log in (
                follower.logs.items() if wanted and follower.name not in hidden else ()
            ):
                is_table = isinstance(follower, Rows) or bool(part)
                keys = [(e.step, e.key) for e in log if e.value and not (is_table and e.fresh)]
                if keys:
                    found.append((follower, part, keys))
        # Those that the grid's own use explains go first, and the rest then follow their lead.
        found.sort(key=lambda each: -max(self._votes(each[2]).values(), default=0))
        for follower, part, keys in found:
            if pick := self._pick(keys, 1 if isinstance(follower, Rows) else 0.6):
                name = f"{follower.name}.{part}" if part else follower.name
                if isinstance(follower, Table):
                    layer = table_layer(
                        name, follower.logs[part], pick, isinstance(follower, Rows) or bool(part)
                    )
                else:
                    layer = members_layer(follower, pick)
                cells = {cell: each for cell, each in layer.cells.items() if cell in grid.cells}
                if len(cells) > 1 or (cells and layer.shown_as in (*WAITING, "set")):
                    if follower.is_a_result and layer.shown_as not in ("path", "calls"):
                        continue
                    self.layers.append(Layer(layer.name, cells, layer.shown_as))
                    self._trodden.update(cells)

    def _find_markers(self) -> None:
        found = []
        for names in self._position_names():
            steps = self._steps(names, 4 * SAMPLED)
            keys = [(step, numbers) for step in steps if (numbers := self._numbers(names, step))]
            is_plain = len(names) == 1 and all(len(numbers) == 2 for _, numbers in keys)
            # Two counters are now and then a cell that is being read, by chance.
            enough = 1 if _look_like_axes(names[0], names[-1]) else min(len(keys), SAMPLED) * 0.6
            votes = max(self._votes(keys).values(), default=0)
            is_read = votes >= enough and len({numbers for _, numbers in keys}) > 1
            if (is_plain or is_read) and (pick := self._pick(keys, 0.6)):
                name = ", ".join(names[index] for index in sorted(pick)) if names[1:] else names[0]
                found.append((name, names, pick, {picked(numbers, pick) for _, numbers in keys}))
        found.sort(key=lambda each: not re.search("(?i)start|end|goal|exit|cur", each[0]))
        fixed: list[
            set[Position | None]
        ] = []  # the cells of those that never move, which may have several names
        for name, names, pick, places in found:
            if len(self.markers) < MOST_MARKERS and places not in fixed:
                fixed += [places] if len(places) == 1 else []
                self.markers[name] = names, pick

    def _position_names(self) -> Iterator[tuple[str, ...]]:
        """Each variable that may hold a position, and each group of them that may make one up."""
        early = {n: [v for _, v in each[:50] if v] for n, each in self.run.variables.items()}
        yield from ((n,) for n in early if n != RETURNS and any(v.cell for v in early[n]))
        groups = {}
        for given in self.run.groups:
            group = tuple(n for n in given if any(v.is_number for v in early.get(n, ())))
            pairs = (pair for pair in pairwise(group) if _look_like_axes(*pair))
            group = next(pairs, group)
            if len(set(group)) == len(group) > 1:
                groups[frozenset(group)] = group
        yield from groups.values()

    def _steps(self, names: tuple[str, ...], most: int | None = None) -> list[float]:
        """The first so many at which any of some variables changes."""
        return sorted({step for name in names for step, _ in self.variables[name][:most]})[:most]

    def _numbers(self, names: tuple[str, ...], step: float) -> Numbers | None:
        """What some variables hold between them."""
        values = [at(self.variables[name], step) for name in names]
        if len(names) == 1:
            return values[0] and values[0].cell
        numbers = [int(v.text) if v and v.text.lstrip("-").isdecimal() else None for v in values]
        return tuple(numbers) if len(numbers) - numbers.count(None) > 1 else None

    def _votes(self, keys: list[tuple[float, Numbers]]) -> Counter[Pick]:
        """How often each way of reading the keys names a cell that was read at about that time."""
        votes: Counter[Pick] = Counter()
        for step, numbers in keys[:SAMPLED]:
            index = bisect_left(self._reads, (step,))
            near = [
                cell for s, cell in self._reads[max(index - 3, 0) : index + 3] if abs(s - step) < 40
            ]
            for pick in _picks(numbers) if near else ():
                if cell := picked(numbers, pick):
                    apart = min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in near)
                    votes[pick] += max(0, 2 - apart)
        return votes

    def _pick(self, keys: list[tuple[float, Numbers]], least: float) -> Pick | None:
        """Which two of each key's numbers are its row and its column, if any are."""
        sample = [numbers for _, numbers in keys[:: len(keys) // 500 + 1]]
        votes, usual = self._votes(keys), self._swaps.most_common(1)[0][0]
        scores = {}
        for pick in _picks(max(sample, key=len, default=())):
            cells = [picked(numbers, pick) for numbers in sample]
            inside = sum(cell in self.grid.cells for cell in cells) / len(cells)
            if votes[pick] > min(len(keys), SAMPLED) / 2:  # a later search may be of a larger grid
                inside = max(inside, least)
            different = {cell for cell in cells if cell}
            are_moves = len(different) > 1 and all(max(map(abs, cell)) <= 1 for cell in different)
            if inside >= least and not (are_moves and ((0, 0) not in different or inside < 1)):
                known = len(different & self._trodden) / (len(different) or 1)
                read = votes[pick] / min(len(keys), SAMPLED)
                # A few cells prove little, and then the program's usual order decides.
                weight = len(different) / (len(different) + 4)
                usual_order = 0.25 if (pick[0] > pick[1]) == usual else 0
                scores[pick] = 2 * inside + weight * (known + 2 * read) + usual_order
        if not scores:
            return None
        row, col = best = max(scores, key=scores.__getitem__)
        self._swaps[row > col] += max(0, votes[best] - votes[col, row])
        return (col, row) if self.choices.flipped else best


def interpret(run: Recorded, grid: str = "") -> Interpretation:
    """The likeliest way to see a run; or a MazeError that says why there is nothing to draw."""
    with collector_paused():
        return Interpretation(run, grids_in(run), Choices(grid))


def _visits(layer: Layer) -> Visits:
    """When each cell joined it."""
    return [(step, cell) for step, cell, value in layer.changes if value]


def _repeats(layer: Layer, others: list[Any]) -> bool:
    """Whether it is a path that a function has returned, which some variable shows already."""
    is_result = layer.name.endswith("()") and layer.shown_as == "path"
    return is_result and any(layer.cells.keys() == cells for cells in others)


def _look_like_axes(first: str, second: str) -> bool:
    return any(first.replace(a, b) == second or second.replace(a, b) == first for a, b in AXES)


def _picks(numbers: Numbers) -> list[Pick]:
    return [pick for n in range(len(numbers) - 1) for pick in ((n, n + 1), (n + 1, n))]


def _is_terrain(name: str, log: list[LogEntry]) -> bool:
    """Whether an attribute has a few values that cells share, as a row number has not."""
    values = {entry.value for entry in log if entry.value}
    is_axis = any(all(e.value and e.value.text == str(e.key[n]) for e in log) for n in (0, 1))
    is_ground = not (is_axis or name in chain(*AXES) or re.search(MARKS, name))
    return len(values) <= 12 and is_ground and not any(value.cell for value in values)
