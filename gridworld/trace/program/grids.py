"""Which of a run's variables is the grid, and which of its values is a Wall."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable
from heapq import merge
from itertools import islice
from operator import itemgetter
from typing import Any

from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError, unknown
from gridworld.trace.story import Value

from .followers import MOST_CELLS, LogEntry, Rows, Table
from .running import Recorded

Visits = list[tuple[float, Position]]  # steps, and the cells that a variable gained at them


class FoundGrid:
    """A table that could be the grid."""

    def __init__(self, table: Table) -> None:
        self.table, self.name = table, table.name
        keys = list(dict.fromkeys(entry.key for entry in table.logs[""]))
        keys = [key for key in keys if len(key) == 2 and None not in key and min(key) >= 0]
        if self.has_rows:  # the end of a row may have been cut off, as a newline is
            last = {entry.key: entry for entry in table.logs[""]}
            keys = [key for key in keys if last[key].value or last[key].fresh] or keys
        # A dict is filled a row at a time, so the number that moves first is the column.
        self.x_first = type(table) is Table and len(keys) > 1 and keys[0][0] != keys[1][0]
        self.cells = {self.cell(key) for key in keys}
        self.height = max((row for row, _ in self.cells), default=-1) + 1
        self.width = max((col for _, col in self.cells), default=-1) + 1
        self._own_log = self._with_filling(table.logs[""]) if self.has_rows else table.logs[""]
        self.values = {entry.value for entry in self._own_log if entry.fresh or not self.has_rows}

    def _with_filling(self, log: list[LogEntry]) -> list[LogEntry]:
        """Writing each cell in turn, as from the input, is part of making the grid."""
        first = list(islice((entry for entry in log if not entry.fresh), len(self.cells)))
        if not first or [entry.key for entry in first] != sorted(self.cells):
            return log
        return [entry._replace(fresh=entry.fresh or entry.step <= first[-1].step) for entry in log]

    @property
    def has_rows(self) -> bool:
        """Whether it is no dict."""
        return isinstance(self.table, Rows)

    def cell(self, key: Position) -> Position:
        """The (row, column) of one of its keys."""
        return (key[1], key[0]) if self.x_first else key

    def log(self, part: str) -> list[LogEntry]:
        """Of its cells, or of one attribute of them."""
        log = self.table.logs[part] if part else self._own_log
        if self.has_rows:
            return [entry for entry in log if entry.key in self.cells]
        seen: set[Position] = set()
        entries = []
        for step, key, value, fresh in log:
            if len(key) == 2 and self.cell(key) in self.cells:
                entries.append(LogEntry(step, self.cell(key), value, fresh or key not in seen))
                seen.add(key)
        return entries

    def is_likely(self) -> bool:
        """Whether it is used as a grid is, or else has the look of one."""
        size = self.height * self.width
        if getattr(self.table, "is_open_list", False) or not 2 <= size <= MOST_CELLS:
            return False
        if self.has_rows and self.table.reads:
            return True
        narrowest = 3 if self.has_rows else 2
        return len(self.cells) > 0.9 * size and self.height > 1 and self.width >= narrowest

    def could_describe(self, grid: FoundGrid) -> bool:
        """Whether it is about the size of a grid, and not that grid's own rows in another list."""
        is_large = 2 * self.height * self.width > grid.height * grid.width
        own, theirs = self.table.thing, grid.table.thing
        are_lists = type(own) is type(theirs) is list and own and theirs and own is not theirs
        return is_large and not (are_lists and type(own[0]) is list and own[0] is theirs[0])

    def holds_entries(self) -> bool:
        """Whether its rows may only be entries such as (cost, time, row, column)."""
        is_narrow = self.width == 3 < self.height
        return not self.table.reads and (is_narrow or tuple in map(type, self.table.thing))

    def rank(self) -> tuple[object, ...]:
        """The grid begins with something in it, unlike a table of marks; and it is read."""
        signs = {e.value.text for e in self.table.logs[""] if e.value and e.value.text[0] == "'"}
        begins_full = len(self.values - {None}) > 1 or len(self.table.logs) > 1 or len(signs) > 1
        plain = not any(value and value.cell for value in self.values)
        made_at_once = self.has_rows or len(self.values) < len(self.cells) / 3
        is_read = self.table.reads > 0
        is_named = not self.table.is_a_result
        first = plain, made_at_once, is_read and self.has_rows, begins_full, is_read
        return *first, is_named, len(self.cells)


def grids_in(run: Recorded) -> list[FoundGrid]:
    """The likeliest first; or a MazeError that says why there is none."""
    tables = [each for each in run.followers.values() if isinstance(each, Table)]
    found = [grid for grid in map(FoundGrid, tables) if grid.is_likely()]
    uncalled = _uncalled(run)
    if found and not (uncalled and not run.reads and not run.error):
        return sorted(found, key=FoundGrid.rank, reverse=True)
    if any(getattr(table, "too_large", False) for table in tables):
        raise MazeError(f"{run.name}: a grid of over {MOST_CELLS:,} cells is too large to watch.")
    if run.error:
        raise MazeError(f"{run.error}\nIt had made no grid by then, so there is nothing to draw.")
    if uncalled:
        raise MazeError(
            f"{run.name} defines {uncalled[0]}, but never calls it. Add a call at the end of the "
            f"file, with your own values:\n\n    print({uncalled[1]})"
        )
    raise MazeError(
        f"{run.name} ran, but none of its variables held a grid: a list of lists or of strings, "
        "a NumPy array, or a dict keyed by positions."
    )


def named(grids: list[FoundGrid], name: str) -> FoundGrid:
    """The one that the user has asked for. `rows` will do for `self.rows`."""
    exact = [grid for grid in grids if grid.name == name]
    near = [grid for grid in grids if grid.name.split(".")[-1] == name.split(".")[-1]]
    if name and not near:
        raise unknown("grid", name, [grid.name for grid in grids])
    return (exact or near or grids)[0]


def _uncalled(run: Recorded) -> tuple[str, str] | None:
    """If none of a file's functions has run: the one that no other calls, and a call of it."""
    if not run.listing or any(code.co_flags & 1 for code in run.called):  # CO_OPTIMIZED: a `def`
        return None
    first = run.listing[0][0][0]
    tree = ast.parse(run.source_of(first))
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    used = [getattr(call, "attr", getattr(call, "id", "")) for call in calls]
    found = []
    for node in tree.body:
        owner = f"{node.name}()." if isinstance(node, ast.ClassDef) else ""
        for each in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(each, ast.FunctionDef) and not each.name.startswith("_"):
                wanted = ", ".join(arg.arg for arg in each.args.args if arg.arg != "self")
                call = f"{owner}{each.name}({wanted})"
                found.append(
                    (used.count(each.name), each.lineno - (each.end_lineno or 0), each.name, call)
                )
    return min(found)[2:] if found else None


def wall_in(log: list[LogEntry], evidence: Iterable[Visits]) -> str:
    """The value that a search keeps off, when chance would not explain that; or ""."""
    changes = [(entry.step, entry.key) for entry in log if not entry.fresh]
    for visits in [*evidence, changes]:
        if len(visits) < 3:
            continue
        ground: dict[Position, Value | None] = {}  # as it was when the search began
        entered: dict[Position, set[Value | None]] = {}
        counts: Counter[Value | None] = Counter()
        kept = (entry for entry in log if entry.fresh or entry.step < visits[0][0])
        events: Iterable[Any] = merge(kept, visits[1:], key=itemgetter(0))
        for event in events:  # but for the start, which may have been marked by now
            if isinstance(event, LogEntry):
                ground[event.key] = event.value or ground.get(event.key)
            else:
                counts = counts or Counter(ground.values())
                entered.setdefault(event[1], set()).add(ground.get(event[1]))
        if visits is not changes:  # a search spreads from cell to cell, and leaves Walls alone
            beside = (
                (r + 1, c) in entered or (r, c + 1) in entered or (r + 1, c + 1) in entered
                for r, c in entered
            )
            if sum(beside) < 0.3 * len(entered):
                continue
            altered = [cell for step, cell in changes if step > visits[0][0]]
            entered |= {cell: {ground.get(cell)} for cell in altered if cell not in entered}
        trodden = set().union(*entered.values())
        avoided = [(n, value.text) for value, n in counts.items() if value and value not in trodden]
        if avoided:
            most, text = max(avoided)
            others = sum(n for n, _ in avoided if n > 1) - most
            if most >= 2 and most > 2 * others and most * len(entered) >= len(ground):
                return text
    return ""
