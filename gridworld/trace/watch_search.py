"""Events from a search, by handing it a Space and open lists that tell what is done to them.

The search runs unchanged, and one that nobody watches pays nothing.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Any

from gridworld.engine.floors import Landing
from gridworld.engine.positions import Direction, Position
from gridworld.search import SEARCHES, Result, Search, run, search_called
from gridworld.search.space import Space
from gridworld.square import Square

from . import open_lists
from .builder import Builder
from .event import Where
from .open_lists import Receipt, WatchedList, square_in
from .pseudocode import add_pseudocode
from .source import list_source
from .trace import Trace
from .watch_maze import way_in

MOST_TRIED = 1000

# A move that has been tried: its kind if it comes to nothing, its end, line, cost and via.
Tried = tuple[str, Square, int, float | None, Position | None]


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
        trace.starts, trace.goals = self.starts, list(self.ends)
        self.trace, self.tell, self.where = trace, Builder(trace).tell, where
        self.lists: deque[WatchedList] = deque(maxlen=4)  # some searches make one for each wave
        self.surprises = self.rules.census.has_surprises
        # What a Square may hold and need not be asked about a move.
        self.empty = () if self.surprises or self.rules.diagonal else ((), (self.maze.mark,))
        self.uses: set[str] = set()
        self.tickets = self.visiting_line = 0
        self.current: Square | None = None
        self.tried: list[Tried] = []
        self.on_offer: Tried | None = None  # the one that a loop over `moves` has got to
        self.estimated: dict[Square, float] = {}  # and not yet added

    # What a search calls.

    def queue(self) -> Any:
        return self._hand_out(open_lists.WatchedQueue(self), "queue")

    def stack(self, name: str = "stack") -> Any:
        return self._hand_out(open_lists.WatchedStack(self), "path" if name == "path" else "stack")

    def heap(self) -> Any:
        self.trace.container = "heap"
        return open_lists.WatchedHeap(self)

    def visit(self, square: Square) -> bool:
        self._turn_to(square, "visit", self.where())
        return Space.visit(self, square)

    def look_at(self, square: Square) -> None:
        self._turn_to(square, "visit", self.where())
        super().look_at(square)

    def moves(self, square: Square) -> Any:
        if square is self.doorstep:
            return self.landings(square)
        if len(self.tried) > MOST_TRIED:  # an endless loop that only asks for moves
            self._pass_over()
        return open_lists.WatchedMoves(self, square, self.where())

    def estimate(self, square: Square) -> float:
        self.estimated[square] = guess = super().estimate(square)
        return guess

    def walk(self, square: Square, direction: Direction) -> Square | None:
        self.walked, target = True, self.ways_to_walk(square).get(direction)
        landed = target and next(self.attempts(square, {direction: target}, self.where()), None)
        return landed[0] if landed else None

    # What the open lists call.

    def added(
        self,
        item: Any,
        priority: float | None = None,
        tie: float = 0,
        front: bool = False,
        among: tuple[deque[Receipt], int] | None = None,
    ) -> Receipt:
        """Tell of a new item: with a priority and a tie, at the front, or at an index in a list."""
        square, ticket = item if isinstance(item, Square) else square_in(item), self.tickets
        if square is self.doorstep:  # which is in no picture
            square = None
        if square:
            self.tickets += 1
            cost, via = self._claim(square)
            order = _tickets([*among[0]], among[1], (item, square, ticket)) if among else ()
            guess = self.estimated.pop(square, None) if self.estimated else None
            cell, line = (square.rowNum, square.colNum), self.where()
            self.tell(
                "add", cell, line, square, None, cost, via, priority, tie, guess, front, order
            )
        return item, square, ticket

    def took(self, receipt: Receipt, kind: str = "take") -> None:
        """Tell that an item has left."""
        _, square, ticket = receipt
        if square:
            if self.tried:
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

    def attempts(
        self, square: Square, ways: dict[Direction, Square], line: int
    ) -> Iterator[Landing]:
        """Try some moves, one at a time, and give those that can be made."""
        for way, target in ways.items():
            if self.current is not square:
                self._turn_to(square, "expand")
            landed = (
                (target, 1)
                if target.occupants in self.empty
                else self.rules.step(square, target, way)
            )
            if landed:
                end, cost = landed
                via = None if end is target else way_in(target, end)
                self.on_offer = tried = "seen", end, line, cost, via
                self.tried.append(tried)
                yield landed
            else:
                slanting = self.rules.diagonal and all(way)
                cut = slanting and self.rules.floors.step(square, target)
                self.tried.append(("corner" if cut else "blocked", target, line, None, None))
        self.on_offer = None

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
        for index in reversed(range(len(path))):
            square = path[index]
            cost, via = self._move_between(path[index - 1], square) if index else (0, None)
            self.tell("path", (square.rowNum, square.colNum), line, square, None, cost, via)

    def _move_between(self, here: Square, there: Square) -> tuple[float, Position | None]:
        """The cost of the cheapest such move, and where it goes in if that is somewhere else."""
        cost = self.cost_of([here, there]) if self.surprises or self.trace.costs else 1
        vias = [
            way_in(target, there)
            for way, target in (self.rules.ways(here).items() if self.surprises else ())
            if self.rules.step(here, target, way) == (there, cost)
        ]
        return cost, vias[0] if vias and None not in vias else None

    def _hand_out(self, open_list: WatchedList, kind: str) -> WatchedList:
        self.trace.container = self.trace.container or kind
        self.lists.append(open_list)
        return open_list

    def _turn_to(self, square: Square, kind: str, line: int = 0) -> None:
        if square is self.doorstep:
            return
        for each in self.lists:
            if each.unsettled or len(each) != len(each.receipts):
                each.compare()
        cost = via = None
        if self.tried:
            cost, via = self._claim(square)
            self._pass_over()
        self.current, self.visiting_line = square, line or self.visiting_line
        self.tell(kind, (square.rowNum, square.colNum), line, square, None, cost, via)

    def _claim(self, square: Square) -> tuple[float | None, Position | None]:
        """The cost and the way in of the move that was tried to a Square, now that it is used."""
        tried = self.tried
        if tried and tried[-1] is self.on_offer and tried[-1][1] is square:
            _, _, _, cost, via = tried.pop()
            if tried:  # the loop has gone by those before it
                self._pass_over()
            return cost, via
        return self._claim_earlier(square)

    def _claim_earlier(self, square: Square) -> tuple[float | None, Position | None]:
        moves = [move for move in self.tried if move[1] is square and move[0] == "seen"]
        if not moves:
            return None, None
        self.tried.remove(move := min(moves, key=lambda move: move[3] or 0))
        return move[3:]

    def _pass_over(self) -> None:
        tell, tried, self.tried = self.tell, self.tried, []
        for kind, square, line, cost, via in tried:
            tell(kind, (square.rowNum, square.colNum), line, square, None, cost, via)


def _tickets(receipts: list[Receipt], index: int, new: Receipt) -> list[int]:
    receipts.insert(index, new)
    return [ticket for _, square, ticket in receipts if square]
