"""Events from a search, by handing it a Space and open lists that tell what is done to them.

The search runs unchanged, and one that nobody watches pays nothing.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from ..engine.contents import has_own_enter
from ..engine.floors import Landing
from ..engine.positions import Direction, Position, direction_of
from ..search import SEARCHES, Result, Search, run, search_called
from ..search.space import Space
from ..square import Square
from .builder import Builder
from .event import Where
from .open_lists import Receipt, WatchedHeap, WatchedList, WatchedQueue, WatchedStack, square_in
from .pseudocode import add_pseudocode
from .source import list_source
from .trace import Trace

# A move that has been tried: the first seven fields of the Event that it is if it comes to nothing.
Tried = tuple[str, Position, int, Square, None, float | None, Position | None]


def watch_search(trace: Trace, search: str | Search | None = None, **options: Any) -> Result:
    """Run a search, by default the one that the Trace is named after, and fill the Trace in."""
    search = search_called(search or trace.name)
    space = WatchedSpace(trace, list_source(trace, search), **options)
    if search in SEARCHES.values():
        add_pseudocode(trace, search.__name__)
    try:
        result = run(space, search)
    finally:
        space.settle()
    space.tell_path(space.path)
    trace.outcome, trace.notes = str(result), result.notes
    return result


class WatchedSpace(Space):
    """Nothing is called when a search passes over a neighbour. So each move is held as *tried*
    until the search adds or visits its Square, or gets on with something else.
    """

    def __init__(self, trace: Trace, where: Where, **options: Any) -> None:
        super().__init__(trace.maze, **options)
        trace.start, trace.goals = self.start, list(self.ends)
        self.trace, self.tell, self.where = trace, Builder(trace).tell, where
        self.lists: deque[WatchedList] = deque(maxlen=4)  # some searches make one for each wave
        self.uses: set[str] = set()
        self.tickets = self.visiting_line = 0
        self.current: Square | None = None
        self.tried: list[Tried] = []
        self.on_offer: Tried | None = None  # the one that a loop over `moves` has got to
        self.estimated: dict[Square, float] = {}  # and not yet added

    # What a search calls.

    def queue(self) -> Any:
        return self._hand_out(WatchedQueue(self), "queue")

    def stack(self, name: str = "stack") -> Any:
        return self._hand_out(WatchedStack(self), "path" if name == "path" else "stack")

    def heap(self) -> Any:
        self.trace.container = "heap"
        return WatchedHeap(self)

    def visit(self, square: Square) -> bool:
        found = super().visit(square)
        self._turn_to(square, "visit")
        return found

    def look_at(self, square: Square) -> None:
        super().look_at(square)
        self._turn_to(square, "visit")

    def moves(self, square: Square) -> Any:
        return _Moves(self, square, self.where())

    def estimate(self, square: Square) -> float:
        self.estimated[square] = guess = super().estimate(square)
        return guess

    def walk(self, square: Square, direction: Direction) -> Square | None:
        self.walked, target = True, self.beside(square, direction)
        landed = target and self.attempt(square, target, self.where())
        return landed[0] if landed else None

    # What the open lists call.

    def added(
        self,
        item: Any,
        rank: tuple[Any, ...] = (None, 0),
        front: bool = False,
        among: tuple[deque[Receipt], int] | None = None,
    ) -> Receipt:
        """Tell of a new item: with a priority and a tie, at the front, or at an index in a list."""
        square, ticket = item if isinstance(item, Square) else square_in(item), self.tickets
        if square:
            self.tickets += 1
            cost, via = self._claim(square)
            order = _tickets([*among[0]], among[1], (item, square, ticket)) if among else ()
            guess = self.estimated.pop(square, None) if self.estimated else None
            cell, line = (square.rowNum, square.colNum), self.where()
            self.tell("add", cell, line, square, None, cost, via, *rank, guess, front, order)
        return item, square, ticket

    def took(self, receipt: Receipt, kind: str = "take") -> None:
        """Tell that an item has left."""
        _, square, ticket = receipt
        if square:
            self._pass_over()
            self.current = square if kind == "take" else self.current
            self.tell(kind, (square.rowNum, square.colNum), self.where(), square, ticket)

    def rearranged(self, receipts: deque[Receipt]) -> None:
        """Tell of a new order."""
        if first := next((square for _, square, _ in receipts if square), None):
            self._pass_over()
            order = [ticket for _, square, ticket in receipts if square]
            self.tell("order", (first.rowNum, first.colNum), self.where(), order=order)

    def used_as(self, kind: str) -> None:
        """Call the open list what its use makes it: a list that is popped at 0 is a queue."""
        if kind not in self.uses and self.trace.container not in ("path", "heap"):
            self.uses.add(kind)
            self.trace.container = kind if len(self.uses) == 1 else "list"

    # The rest.

    def attempt(self, square: Square, target: Square, line: int) -> Landing | None:
        """Try one move."""
        if self.current is not square:
            self._turn_to(square, "expand")
        landed, cell = self.rules.step(square, target), (target.rowNum, target.colNum)
        if landed is None:
            slanting = self.rules.diagonal and all(direction_of(square, target))
            cut = slanting and self.rules.floors.step(square, target)
            self.tried.append(
                ("corner" if cut else "blocked", cell, line, target, None, None, None)
            )
        else:
            there, cost = landed
            end = (there.rowNum, there.colNum)
            self.on_offer = ("seen", end, line, there, None, cost, None if end == cell else cell)
            self.tried.append(self.on_offer)
        return landed

    def settle(self) -> None:
        """Tell of everything that has been held back."""
        for each in self.lists:
            each.catch_up()
        self.tried = [move for move in self.tried if move is not self.on_offer]  # it ended there
        self._pass_over()
        self.lists.clear()

    def tell_path(self, path: list[Square]) -> None:
        """Tell of the path, from its end, at the first `return` after the last visit."""
        lines = enumerate((text.lstrip() for _, text in self.trace.listing), 1)
        returns = [n for n, text in lines if text.startswith("return ") and text != "return []"]
        line = next((n for n in returns if n >= self.visiting_line), max(returns, default=0))
        asked = any(has_own_enter(each) for each, _ in self.maze.engine.census)
        for index in reversed(range(len(path))):
            square = path[index]
            cost, via = self._move_between(path[index - 1], square, asked) if index else (0, None)
            self.tell("path", (square.rowNum, square.colNum), line, square, None, cost, via)

    def _move_between(self, here: Square, there: Square, asked: bool) -> tuple[float, Any]:
        """The cost of the cheapest such move, and where it goes in if that is somewhere else."""
        cost, cell = self.cost_of([here, there]), (there.rowNum, there.colNum)
        targets = self.rules.targets(here) if asked else ()
        ways = [(t.rowNum, t.colNum) for t in targets if self.rules.step(here, t) == (there, cost)]
        return cost, ways[0] if ways and cell not in ways else None

    def _hand_out(self, open_list: WatchedList, kind: str) -> WatchedList:
        self.trace.container = self.trace.container or kind
        self.lists.append(open_list)
        return open_list

    def _turn_to(self, square: Square, kind: str) -> None:
        for each in self.lists:
            each.catch_up()
        cost, via = self._claim(square) if self.tried else (None, None)
        self._pass_over()
        self.current, line = square, 0
        if kind == "visit":
            self.visiting_line = line = self.where()
        self.tell(kind, (square.rowNum, square.colNum), line, square, None, cost, via)

    def _claim(self, square: Square) -> tuple[float | None, Position | None]:
        """The cost and the way in of the move that was tried to a Square, now that it is used."""
        tried = self.tried
        if tried and tried[-1] is self.on_offer and tried[-1][3] is square:
            move = tried.pop()
            self._pass_over()  # the loop has gone by those before it
            return move[5:]
        moves = [move for move in tried if move[3] is square and move[0] == "seen"]
        if not moves:
            return None, None
        tried.remove(move := min(moves, key=lambda move: move[5] or 0))
        return move[5:]

    def _pass_over(self) -> None:
        if self.tried:
            tried, self.tried = self.tried, []
            for move in tried:
                self.tell(*move)


class _Moves(Sequence[Landing]):
    """What `moves` returns. A loop tries one move at a time; any other use tries them all."""

    def __init__(self, space: WatchedSpace, square: Square, line: int) -> None:
        self.space, self.square, self.line = space, square, line
        self.whole: list[Landing] | None = None

    def __iter__(self) -> Iterator[Landing]:
        return self._try_each() if self.whole is None else iter(self.whole)

    def __len__(self) -> int:
        return len(self.space.rules.landings(self.square) if self.whole is None else self.whole)

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._all()[index] = value

    def __getattr__(self, name: str) -> Any:
        return getattr(self._all(), name)  # such as sort

    def _all(self) -> list[Landing]:
        if self.whole is None:
            self.whole = list(self._try_each())
        return self.whole

    def _try_each(self) -> Iterator[Landing]:
        space, square = self.space, self.square
        for target in space.rules.targets(square):
            if landed := space.attempt(square, target, self.line):
                yield landed
        space.on_offer = None


def _tickets(receipts: list[Receipt], index: int, new: Receipt) -> list[int]:
    receipts.insert(index, new)
    return [ticket for _, square, ticket in receipts if square]
