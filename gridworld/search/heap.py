"""The open list of the best-first searches."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

from gridworld.square import Square

Item = TypeVar("Item")


class Heap(Generic[Item]):
    """Gives back the item of lowest priority. Ties go to the lower `tie`, then to the oldest."""

    # On a grid, thousands of Squares share a priority. So equals wait together in a queue, and
    # only the queues are kept in order.
    __slots__ = ("_queues", "_order")

    def __init__(self) -> None:
        self._queues: dict[Any, deque[Item]] = {}
        self._order: list[tuple[float, float, Any, deque[Item]]] = []

    def push(self, item: Item, priority: float, tie: float = 0) -> None:
        """Add an item."""
        key = (priority, tie) if tie else priority
        queue = self._queues.get(key)
        if queue is None:
            if isinstance(priority, Square):
                raise TypeError("push takes the Square first, and then its priority")
            queue = self._queues[key] = deque()
            heappush(self._order, (priority, tie, key, queue))
        queue.append(item)

    def pop_least(self) -> Item:
        """Remove and return the item with the lowest priority."""
        queue = self._order[0][3]
        if len(queue) == 1:
            del self._queues[heappop(self._order)[2]]
        return queue.popleft()

    def __bool__(self) -> bool:
        return bool(self._order)

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))
