"""Stops a search whose states will not run out, and names the occupant that makes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from gridworld.occupant import Move, Occupant
from gridworld.support.blame import fault
from gridworld.support.errors import MazeError
from gridworld.support.limits import MAX_STATES, MAX_STATES_IF_COUNTING, MAX_STATES_PER_SQUARE

from .contents import name_of

if TYPE_CHECKING:
    from gridworld.maze import Maze

LONGEST_COUNT = 2_000  # changes in a row, after which we take it that there is no last one


class Gift(NamedTuple):
    """An occupant that changed what is carried, how it was asked, and the move before and after."""

    giver: Occupant
    hook: str
    ask: Callable[[Move], Move | None]
    before: Move
    after: Move


class Budget:
    """The states that one search has made."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.states = maze, 0
        size = maze.height * maze.width
        self._limit = max(MAX_STATES, MAX_STATES_PER_SQUARE * size)
        self._next_look = max(MAX_STATES_IF_COUNTING, size)
        self._gifts: dict[tuple[type, str | None], Gift] = {}
        self._floors: Counter[tuple[type, str | None]] = Counter()  # made by each giver

    def credit(self, gift: Gift) -> None:
        """Note who has made a new floor."""
        giver = type(gift.giver), gift.giver.symbol
        self._gifts[giver] = gift
        self._floors[giver] += 1

    def spend(self, states: int) -> None:
        """Allow for this many more, or stop the search."""
        self.states += states
        if self.states > self._limit:
            busiest = self._floors.most_common(1)
            by_time = not busiest or self.maze.engine.period > self._floors.total()
            raise self._too_many(self._limit, None if by_time else self._gifts[busiest[0][0]])
        if self.states > (limit := self._next_look):
            self._next_look *= 2
            if counter := next(filter(_never_stops, self._gifts.values()), None):
                raise self._too_many(limit, counter)

    def _too_many(self, limit: int, gift: Gift | None) -> MazeError:
        stopped = f"the search stopped at its limit of {limit:,} states."
        period = self.maze.engine.period
        if gift is None:
            return MazeError(
                f"{stopped} The occupants' periods together repeat only every {period:,} moves, "
                "and each of those is a new copy of the maze to search.\nChoose periods such as "
                "2, 4 and 8, which share their factors."
            )
        return fault(
            type(gift.giver),
            gift.hook,
            f"{stopped} The {name_of(gift.giver)} at {gift.before.target} keeps changing what is "
            "carried, and each new set is a new copy of the maze to search."
            "\nIf it counts something, make the count stop at a small number.",
        )

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_gifts": {}, "_floors": Counter()}  # a Gift cannot be pickled


def _never_stops(gift: Gift) -> bool:
    """Whether, handed back its own answer again and again, it always has a new one."""
    carrying, seen = frozenset(gift.after.carrying), set[int]()
    while len(seen) < LONGEST_COUNT:
        answer = gift.ask(gift.before.replace(carrying=carrying))
        if answer is None or hash(carrying := frozenset(answer.carrying)) in seen:
            return False
        seen.add(hash(carrying))
    return True
