"""Records a search by handing it a Space, and open lists, that write down what is done to them.

The search runs unchanged, and one that nobody watches pays nothing.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any, SupportsIndex

from ..engine.floors import Landing
from ..engine.moves import Direction, direction_of
from ..maze import Maze
from ..search import Result, search_called
from ..search.heap import Heap
from ..search.space import Space
from ..square import Square
from .source import caller, listing_of
from .trace import BLOCKED, CORNER, FOUND, NO_ENTRY, PATH, SEEN, STALE, VISIT, Line, Trace


def watch_search(trace: Trace, **options: Any) -> Result:
    """Run the search that the Trace is named after, with the options of `solve`, and fill it in."""
    search = search_called(trace.name)
    trace.listing = listing_of(search)
    space = _WatchedSpace(trace, trace.maze, **options)
    trace.start, trace.goals = space.start, list(space.goals)
    path = search(space)
    # The path is lit at the `return` that hands it back.
    returns = [line for line, text in trace.listing if "return " in text and "[]" not in text]
    for square in reversed(path):
        trace.record(PATH, square, NO_ENTRY, returns[-1] if returns else ("", 0))
    result = Result(trace.name, space, path)
    trace.outcome = str(result)
    return result


class _WatchedSpace(Space):
    def __init__(self, trace: Trace, maze: Maze, **options: Any) -> None:
        super().__init__(maze, **options)
        self.trace = trace
        self.current = NO_ENTRY  # the entry being visited or expanded
        self.entries: dict[Square, int] = {}  # of the Squares that have been visited
        self.offered_cost: float = 0  # of the move that the search is looking at

    def queue(self) -> deque[Square]:
        self.trace.container = "queue"
        return _WatchedQueue(self)

    def stack(self, name: str = "stack") -> list[Square]:
        self.trace.container = name
        return _WatchedStack(self)

    def heap(self) -> Heap[Square]:
        self.trace.container = "heap"
        return _WatchedHeap(self)

    def visit(self, square: Square) -> bool:
        found = super().visit(square)
        self._visiting(square, FOUND if found else VISIT)
        return found

    def look_at(self, square: Square) -> None:
        super().look_at(square)
        self._visiting(square, VISIT)

    def _visiting(self, square: Square, kind: int) -> None:
        if not self.trace.container and square not in self.entries:  # a walker has no open list
            self.current = self.trace.arrive(square, self.current)
        self.current = self.entries.setdefault(square, self.current)
        self.trace.record(kind, square, self.current, caller(2))

    def moves(self, square: Square) -> Iterator[Landing]:
        line = caller()
        for target in self.rules.targets(square):
            if landed := self._try(square, target, line):
                steps, self.offered_cost = len(self.trace), landed[1]
                yield landed
                if len(self.trace) == steps:
                    self.trace.record(SEEN, landed[0], self.current, line)

    def walk(self, square: Square, direction: Direction) -> Square | None:
        self.walked, target = True, self.beside(square, direction)
        landed = target and self._try(square, target, caller())
        return landed[0] if landed else None

    def _try(self, square: Square, target: Square, line: Line) -> Landing | None:
        landed = self.rules.step(square, target)
        if landed is None:
            welcome = all(direction_of(square, target)) and self.rules.floors.step(square, target)
            self.trace.record(CORNER if welcome else BLOCKED, target, self.current, line)
        return landed

    def took(self, square: Square, entry: int, line: Line) -> Square:
        """Write down a Square that has come off an open list, and return it."""
        self.current = entry
        self.trace.take(square, entry, line)
        if square in self.entries and self.trace.container != "path":
            self.trace.record(STALE, square, entry, line)
        return square


class _WatchedQueue(deque[Square]):
    def __init__(self, space: _WatchedSpace) -> None:
        self.space = space
        self.entries: deque[int] = deque()

    def append(self, square: Square) -> None:
        super().append(square)
        self.entries.append(self.space.trace.add(square, self.space.current, caller()))

    def popleft(self) -> Square:
        return self.space.took(super().popleft(), self.entries.popleft(), caller())


class _WatchedStack(list[Square]):
    def __init__(self, space: _WatchedSpace) -> None:
        self.space = space
        self.entries: list[int] = []

    def append(self, square: Square) -> None:
        super().append(square)
        self.entries.append(self.space.trace.add(square, self.space.current, caller()))

    def pop(self, index: SupportsIndex = -1) -> Square:
        return self.space.took(super().pop(index), self.entries.pop(index), caller())

    def __getitem__(self, index: Any) -> Any:
        self.space.current = self.entries[index]
        return super().__getitem__(index)


class _WatchedHeap(Heap[Square]):
    def __init__(self, space: _WatchedSpace) -> None:
        super().__init__()
        self.space = space
        self.entries: Heap[int] = Heap()

    def push(self, square: Square, priority: float, tie: float = 0) -> None:
        super().push(square, priority, tie)
        space, trace = self.space, self.space.trace
        trace.open_list.priorities.append(priority)
        trace.open_list.ties.append(tie)
        trace.costs.append(
            0 if space.current == NO_ENTRY else trace.costs[space.current] + space.offered_cost
        )
        self.entries.push(trace.add(square, space.current, caller()), priority, tie)

    def pop_least(self) -> Square:
        return self.space.took(super().pop_least(), self.entries.pop_least(), caller())
