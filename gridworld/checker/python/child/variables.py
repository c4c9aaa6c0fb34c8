"""Looks through a student's variables, whatever they are called, to find the open list.

This serves the window and the choice between two mistakes. No answer fails because of it.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from types import FrameType, ModuleType
from typing import Any

from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.trace.spelling import attributes_of

from .heaps import as_heap

HEAP_NAMES = {"heappush", "heappop", "heapify"}


class _Followed:
    """A list or deque of theirs, as it was at the last line."""

    def __init__(self, container: list[Any] | deque[Any]) -> None:
        self.container = container
        self.items: list[Any] = []
        self.takes: Counter[str] = Counter()  # by where they came from: front, back, only or middle
        self.fed_at_front = False  # as Pacman's Queue is, and then its back is its oldest
        self.owner = ""  # the class of the object that holds it, such as Queue
        self.is_heap = False  # whether it is in a PriorityQueue, or in reach of heapq

    def kind(self) -> str:
        """How it has been used: as a queue, a stack, some other list, or not as an open list."""
        ends = {end for end in self.takes if end != "only"}
        oldest, newest = ("back", "front") if self.fed_at_front else ("front", "back")
        if ends == {oldest}:
            return "queue"
        return "stack" if ends == {newest} else "list" if self.takes else ""

    def changes(self) -> tuple[list[Any], list[Any], str]:
        """What has been taken since the last look, what added, and from which end it was taken."""
        before, now = self.items, list(self.container)
        self.items = now
        if now[: len(before)] == before:
            return [], now[len(before) :], ""
        if now == before[:-1]:
            return before[-1:], [], "back" if now else "only"
        if now == before[1:]:
            return before[:1], [], "front"
        if len(now) > len(before) and now[-len(before) :] == before:
            self.fed_at_front = True
            return [], now[: -len(before)][::-1], ""
        was, still = set(map(id, before)), set(map(id, now))
        taken = [item for item in before if id(item) not in still]
        return taken, [item for item in now if id(item) not in was], "middle"


class Variables:
    """Adds an event whenever a cell joins or leaves any list, and later keeps those of one."""

    def __init__(self, events: list[tuple[Any, ...]], shape: tuple[int, int]) -> None:
        self.events, self.shape = events, shape
        self.followed: dict[int, _Followed] = {}
        self.shared_rows = self.has_marks = False
        self.line = 0  # the one that has just run

    def look(self, frame: FrameType) -> None:
        """Notice what the last line changed."""
        names = frame.f_code.co_names
        values = [*frame.f_locals.values(), *(v for n, v in frame.f_globals.items() if n in names)]
        seen = set()
        heaps = not HEAP_NAMES.isdisjoint(names)
        for value, owner in _opened(values):
            if isinstance(value, set):
                self.has_marks |= len(value) > 1
            elif _is_grid(value):
                self.shared_rows |= _has_shared_rows(value, *self.shape)
                self.has_marks |= len(value) < 30 and any(
                    True in row for row in value if type(row) is list
                )
            elif id(value) not in seen:
                seen.add(id(value))
                followed = self.followed.setdefault(id(value), _Followed(value))
                followed.owner = owner or followed.owner
                followed.is_heap |= "Priority" in owner or (heaps and type(value) is list)
                self._compare(followed)
        self.line = frame.f_lineno or self.line

    def facts(self) -> dict[str, Any]:
        """The events, less those of lists that are not the open list, and what else was seen."""
        best = self._open_list()
        container = best.kind() if best else ""
        events = [e[:3] for e in list(self.events) if len(e) == 3 or (container and e[3] is best)]
        facts = {
            "slow-queue": best and container == "queue" and type(best.container) is list,
            "shared-rows": self.shared_rows,
            "has-marks": self.has_marks,
        }
        return {"events": events, "container": container, "facts": [*filter(facts.get, facts)]}

    def in_full(self) -> tuple[str, dict[int, dict[str, Any]]]:
        """For the window: the kind of open list, and by its index each event, with all its fields.

        An event that `facts` leaves out, of a list that nothing has left yet, is not "judged".
        """
        best = self._open_list()
        judged = bool(best and best.takes)
        if not judged:
            named = (f for f in self.followed.values() if f.owner or type(f.container) is deque)
            best = next((each for each in named if each.items), None)
        container = (best.kind() or "list") if best else ""
        if best and set(best.takes) <= {"only"}:  # its use does not say, so go by its class
            container = {"Queue": "queue", "Stack": "stack"}.get(best.owner, container)
        events: dict[int, dict[str, Any]] = {}
        items: dict[int, Any] = {}
        for index, (kind, cell, line, *more) in enumerate(list(self.events)):
            if not more or more[0] is best:
                events[index] = {"kind": kind, "cell": cell, "line": line}
                events[index]["judged"] = judged or not more
                items |= {index: more[1]} if more else {}
        if best and (best.is_heap or container == "list"):
            pairs = [(events[index], item) for index, item in items.items()]
            container = "heap" if as_heap(pairs, best.is_heap) else container
        return container, events

    def _open_list(self) -> _Followed | None:
        """The one that most cells have left."""
        return max(self.followed.values(), key=lambda each: each.takes.total(), default=None)

    def _compare(self, followed: _Followed) -> None:
        taken, added, end = followed.changes()
        for kind, items in ("take", taken), ("add", added):
            for item in items:
                if cell := cell_in(item):
                    self.events.append((kind, cell, self.line, followed, item))
                    if kind == "take":
                        followed.takes[end] += 1


def _opened(values: Iterable[Any], depth: int = 2, owner: str = "") -> Iterator[tuple[Any, str]]:
    """The containers among some values, and inside objects such as a Queue, with that class."""
    for value in values:
        if isinstance(value, list | deque | set):
            yield value, owner
        elif (
            depth
            and not isinstance(value, LabMaze | Square | type | ModuleType)
            and not callable(value)
        ):
            inside = getattr(value, "__dict__", {})
            own = (
                v
                for name, v in inside.items()
                if not (isinstance(value, Maze) and name in ("rows", "exits", "engine"))
            )
            yield from _opened(
                own, depth - 1, "" if isinstance(value, Maze) else type(value).__name__
            )


def _is_grid(value: list[Any] | deque[Any]) -> bool:
    """Whether it is rows of something, and not an open list whose items are lists."""
    if not (value and type(value) is list and type(value[0]) is list):
        return False
    return cell_in(value[0]) is None or (len(value) > 1 and value[0] is value[1])


def _has_shared_rows(grid: list[Any] | deque[Any], height: int, width: int) -> bool:
    """Whether it is the size of the maze, with one list for every row. Paths are not rows."""
    sized = len(grid) > 1 and {len(grid), len(grid[0])} == {height, width}
    return sized and all(row is grid[0] for row in grid) and len(set(map(repr, grid[0]))) <= 2


def cell_in(item: Any) -> tuple[int, int] | None:
    """The position that an item stands for: a cell, a Square, or a tuple or path that holds one."""
    if isinstance(item, Square):
        return item.rowNum, item.colNum
    if not isinstance(item, tuple | list):
        inside = attributes_of(item)  # a Node of their own
        if type(inside.get("row")) is type(inside.get("col")) is int:
            return inside["row"], inside["col"]
        parts = (part for part in inside.values() if isinstance(part, Square | tuple))
        return cell_in(next(parts, ())) if inside and not isinstance(item, Maze | LabMaze) else None
    if not item:
        return None
    if isinstance(item, list) and isinstance(item[-1], tuple):  # the whole path so far
        return cell_in(item[-1])
    for part in item[:4]:
        if isinstance(part, Square | tuple):
            return cell_in(part)
    if list(map(type, item[:3])) == [float, int, int]:  # a priority comes first
        return item[1], item[2]
    numbers = len(item) >= 2 and type(item[0]) is type(item[1]) is int
    return (item[0], item[1]) if numbers and (isinstance(item, tuple) or len(item) == 2) else None
