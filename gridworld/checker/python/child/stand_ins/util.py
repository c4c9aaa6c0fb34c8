"""The containers of Pacman's util. Students read `list` and `heap`, so those keep their form."""

from __future__ import annotations

import heapq
from collections.abc import Callable
from typing import Any, NoReturn


class Stack:
    """Last in, first out. The next item to come off is the last of `list`."""

    def __init__(self) -> None:
        self.list: list[Any] = []

    def push(self, item: Any) -> None:
        self.list += [item]

    def pop(self) -> Any:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(Stack):
    """First in, first out."""

    def push(self, item: Any) -> None:
        self.list[:0] = [item]


class PriorityQueue:
    """Least priority first, and among equals the oldest. An entry is (priority, count, item)."""

    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.count = 0

    def push(self, item: Any, priority: Any) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[2]

    def isEmpty(self) -> bool:
        return not self.heap

    def update(self, item: Any, priority: Any) -> None:
        """Lower the priority of an equal item that is waiting or, if there is none, push it."""
        at = next((at for at, entry in enumerate(self.heap) if entry[2] == item), None)
        if at is None:
            PriorityQueue.push(self, item, priority)
        elif priority < self.heap[at][0]:
            self.heap[at] = priority, self.heap[at][1], item
            heapq.heapify(self.heap)


class PriorityQueueWithFunction(PriorityQueue):
    """One that works out each item's priority for itself."""

    def __init__(self, priorityFunction: Callable[[Any], Any]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: Any) -> None:  # type: ignore[override]
        super().push(item, self.priorityFunction(item))


class Counter(dict[Any, Any]):
    """A dict in which a key that is read is given the value 0."""

    def __missing__(self, key: Any) -> int:
        self[key] = 0
        return 0


def manhattanDistance(xy1: Any, xy2: Any) -> Any:
    return sum(abs(xy1[axis] - xy2[axis]) for axis in (0, 1))


def raiseNotDefined() -> NoReturn:
    raise SystemExit(1)
