"""The lists that a WatchedSpace hands out, which tell it what is done to them.

They behave as Python's own do.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from numbers import Real
from typing import TYPE_CHECKING, Any

from gridworld.engine.floors import Landing
from gridworld.search.heap import Heap
from gridworld.square import Square

if TYPE_CHECKING:
    from .watch_search import WatchedSpace

Receipt = tuple[Any, Square | None, int]  # an item, the Square that it stands for, and its ticket

REARRANGING = (
    "insert", "remove", "clear", "reverse", "sort", "rotate",
    "__setitem__", "__delitem__", "__imul__",
)  # fmt: skip


class WatchedList:
    """What a queue and a stack share.

    Work at the two ends is told as it happens. After anything else, we compare the list with our
    receipts to see what has changed. That also catches heapq, which calls none of a list's methods.
    """

    plain: Any  # list or deque
    __len__: Callable[[], int]
    space: WatchedSpace

    def __init__(self, space: WatchedSpace) -> None:
        self.space = space
        self.receipts: deque[Receipt] = deque()
        self.unsettled = False

    def append(self, item: Any) -> None:
        self.catch_up()
        self.plain.append(self, item)
        self.receipts.append(self.space.added(item))

    def extend(self, items: Any) -> None:
        for item in self.plain(items) if items is self else items:
            self.append(item)

    def __iadd__(self, items: Iterable[Any]) -> Any:
        self.extend(items)
        return self

    def pop(self, *index: Any) -> Any:
        self.catch_up()
        item = self.plain.pop(self, *index)
        receipts, position = self.receipts, index[0] % len(self.receipts) if index else -1
        if len(receipts) > 1:
            ends = {0: "queue", -1: "stack", len(receipts) - 1: "stack"}
            self.space.used_as(ends.get(position, "list"))
        receipt = receipts[position]
        del receipts[position]
        self.space.took(receipt)
        return item

    def catch_up(self) -> None:
        """Compare, if there is any sign of a change that has not been told."""
        if self.unsettled or len(self) != len(self.receipts):
            self.compare()

    def compare(self) -> None:
        """Tell of whatever makes the list differ from the receipts."""
        self.unsettled = False
        old: dict[int, deque[Receipt]] = defaultdict(deque)
        for receipt in self.receipts:
            old[id(receipt[0])].append(receipt)
        items = list(self.plain.__iter__(self))
        kept = [old[id(item)].popleft() if old[id(item)] else None for item in items]
        before, staying = self.receipts, {id(receipt) for receipt in kept}
        self.receipts = deque(receipt for receipt in before if id(receipt) in staying)
        for receipt in before:
            if id(receipt) not in staying:
                self.space.took(receipt, "drop")
        if list(map(id, self.receipts)) != [id(receipt) for receipt in kept if receipt]:
            self.receipts = deque(filter(None, kept))
            self.space.rearranged(self.receipts)
        for index, item in enumerate(items):
            if kept[index] is None:
                among = (self.receipts, index) if index < len(self.receipts) else None
                self.receipts.insert(index, self.space.added(item, among=among))

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A copy is a plain list, which nobody watches."""
        return self.plain, (list(self.plain.__iter__(self)),)

    def copy(self) -> Any:
        return self.plain(self)

    __copy__ = copy


def _comparing(kind: Any) -> Any:
    """Have each of a class's other ways of changing end with `compare`."""

    def followed(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def then_compare(self: WatchedList, *arguments: Any, **keywords: Any) -> Any:
            answer = method(self, *arguments, **keywords)
            # Halfway through a swap an item is there twice, so wait for the other half.
            if method.__name__ == "__setitem__" and not isinstance(arguments[0], slice):
                self.unsettled = True
            else:
                self.compare()
            return answer

        return then_compare

    for name in REARRANGING:
        if hasattr(kind.plain, name):
            setattr(kind, name, followed(getattr(kind.plain, name)))
    return kind


@_comparing
class WatchedStack(WatchedList, list[Any]):
    """A list."""

    plain = list


@_comparing
class WatchedQueue(WatchedList, deque[Any]):
    """A deque."""

    plain = deque

    def popleft(self) -> Any:
        self.catch_up()
        item = deque.popleft(self)
        if self and "queue" not in self.space.uses:
            self.space.used_as("queue")
        self.space.took(self.receipts.popleft())
        return item

    def appendleft(self, item: Any) -> None:
        self.catch_up()
        deque.appendleft(self, item)
        self.receipts.appendleft(self.space.added(item, front=True))

    def extendleft(self, items: Iterable[Any]) -> None:
        for item in deque(items) if items is self else items:
            self.appendleft(item)

    def __add__(self, other: Any) -> Any:
        return deque(self) + other

    def __mul__(self, times: Any) -> Any:
        return deque(self) * times


class WatchedHeap(Heap[Any]):
    """A Heap, which holds receipts in place of the items."""

    def __init__(self, space: WatchedSpace) -> None:
        super().__init__()
        self.space = space

    def push(self, item: Any, priority: Any, tie: Any = 0) -> None:
        first, second = priority, tie
        if type(priority) not in (int, float) or type(tie) not in (int, float):
            parts = [*priority, tie] if isinstance(priority, tuple | list) else [priority, tie]
            first, second, *_ = *(float(part) for part in parts if isinstance(part, Real)), 0, 0
        Heap.push(self, self.space.added(item, first, second), priority, tie)

    def pop_least(self) -> Any:
        receipt = super().pop_least()
        self.space.took(receipt)
        return receipt[0]


class WatchedMoves(Sequence[Landing]):
    """What `moves` returns. A loop tries one move at a time; any other use tries them all."""

    def __init__(self, space: WatchedSpace, square: Square, line: int) -> None:
        self.space, self.square, self.line = space, square, line
        self.whole: list[Landing] | None = None

    def __iter__(self) -> Iterator[Landing]:
        if self.whole is not None:
            return iter(self.whole)
        return self.space.attempts(self.square, self.space.rules.ways(self.square), self.line)

    def __len__(self) -> int:
        return len(self.space.rules.landings(self.square) if self.whole is None else self.whole)

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._all()[index] = value

    def __add__(self, other: Any) -> list[Any]:
        return [*self, *other]

    def __repr__(self) -> str:
        return repr(self._all())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._all(), name)  # such as sort

    def _all(self) -> list[Landing]:
        if self.whole is None:
            self.whole = [*iter(self)]
        return self.whole


def square_in(item: Any, depth: int = 2) -> Square | None:
    """The Square that an item stands for: itself, the end of a path, or part of a tuple or node."""
    if isinstance(item, Square):
        return item
    if isinstance(item, tuple | list):
        is_path = len(item) > 2 or isinstance(item, list)
        if is_path and item and isinstance(item[0], Square) and isinstance(item[-1], Square):
            return item[-1]
        parts = list(item[:8])
    else:
        slots = [getattr(item, name, None) for name in getattr(item, "__slots__", ())]
        parts = [*getattr(item, "__dict__", {}).values(), *slots]
    nested = (square_in(part, depth - 1) for part in parts if depth)
    return next((part for part in parts if isinstance(part, Square)), None) or next(
        filter(None, nested), None
    )
