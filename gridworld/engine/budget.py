"""Stops a search whose states will not run out, and names the occupant that makes them."""

from __future__ import annotations

from collections import Counter

from gridworld.support.blame import fault
from gridworld.support.errors import MazeError
from gridworld.support.limits import MAX_STATES, MAX_STATES_IF_COUNTING, MAX_STATES_PER_SQUARE

from .census import Census
from .contents import name_of
from .validation import CarryChange

LONGEST_COUNT = 2_000  # changes in a row, after which we take it that there is no last one


class Budget:
    """The states that one search has made."""

    def __init__(self, census: Census) -> None:
        self.period, self.states = census.period, 0
        size = census.maze.height * census.maze.width
        self._limit = max(MAX_STATES, MAX_STATES_PER_SQUARE * size)
        self._next_look = max(MAX_STATES_IF_COUNTING, size)
        self._changes: dict[tuple[type, str | None], CarryChange] = {}
        self._floors: Counter[tuple[type, str | None]] = Counter()  # made by each kind of occupant

    def credit(self, change: CarryChange) -> None:
        """Note who has made a new floor."""
        kind = type(change.occupant), change.occupant.symbol
        self._changes[kind] = change
        self._floors[kind] += 1

    def spend(self, states: int) -> None:
        """Allow for this many more, or stop the search."""
        self.states += states
        if self.states > self._limit:
            busiest = self._floors.most_common(1)
            by_time = not busiest or self.period > self._floors.total()
            raise self._too_many(self._limit, None if by_time else self._changes[busiest[0][0]])
        if self.states > (limit := self._next_look):
            self._next_look *= 2
            if counter := next(filter(_never_stops, self._changes.values()), None):
                raise self._too_many(limit, counter)

    def _too_many(self, limit: int, change: CarryChange | None) -> MazeError:
        stopped = f"the search stopped at its limit of {limit:,} states."
        if change is None:
            return MazeError(
                f"{stopped} The occupants' periods together repeat only every {self.period:,} "
                "moves, and each of those is a new copy of the maze to search.\nChoose periods "
                "such as 2, 4 and 8, which share their factors."
            )
        return fault(
            type(change.occupant),
            change.hook,
            f"{stopped} The {name_of(change.occupant)} at {change.before.target} keeps changing "
            "what is carried, and each new set is a new copy of the maze to search."
            "\nIf it counts something, make the count stop at a small number.",
        )

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_changes": {}, "_floors": Counter()}  # those cannot be pickled


def _never_stops(change: CarryChange) -> bool:
    """Whether, handed back its own answer again and again, it always has a new one."""
    carrying, seen = frozenset(change.after.carrying), set[int]()
    while len(seen) < LONGEST_COUNT:
        answer = change.ask(change.before.replace(carrying=carrying))
        if answer is None or hash(carrying := frozenset(answer.carrying)) in seen:
            return False
        seen.add(hash(carrying))
    return True
