"""The open list, as it was at every step of a run."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

NO_ENTRY = -1
NEVER = 2**31 - 1
BLOCK = 128


class OpenListHistory:
    """Every entry that the open list ever had, with the steps at which it came and went."""

    def __init__(self) -> None:
        self.places = array("I")
        self.parents = array("i")  # the entry from which each was reached
        self.moves = array("I")  # how many parents each has above it
        self.priorities = array("d")  # these two only in a heap
        self.ties = array("d")
        self.longest = 0

        # What only some entries have.
        self.carrying: dict[int, frozenset[Any]] = {}
        self.times: dict[int, int] = {}
        self.vias: dict[int, int] = {}  # the place that its move entered, if it ended elsewhere
        self.fronts: set[int] = set()  # those that were put before all the others
        self.orders: dict[int, Sequence[int]] = {}  # by step, how the list was rearranged

        self.added = array("I")  # the step at which each came
        self.taken = array("I")  # and at which it went, or NEVER
        self._takes = array("I")  # the step of every removal, in order
        self._emptied: tuple[tuple[int, int], list[int]] = (0, 0), []

    def add(self, place: int, parent: int, step: int) -> int:
        """A new entry."""
        entry = len(self.places)
        self.places.append(place)
        self.parents.append(parent)
        self.moves.append(0 if parent == NO_ENTRY else self.moves[parent] + 1)
        self.added.append(step)
        self.taken.append(NEVER)
        if entry - len(self._takes) >= self.longest:
            self.longest += 1
        return entry

    def take(self, entry: int, step: int) -> None:
        """An entry leaves."""
        self.taken[entry] = step
        self._takes.append(step)

    def pass_through(self, place: int, parent: int, step: int) -> int:
        """A new entry that never waits."""
        longest = self.longest
        entry = self.add(place, parent, step)
        self.take(entry, step)
        self.longest = longest
        return entry

    def length(self, step: int) -> int:
        """How many entries wait at a step."""
        return bisect_left(self.added, step) - bisect_left(self._takes, step)

    def waiting(self, step: int, newest_first: bool) -> Iterator[int]:
        """The entries that wait at a step, by age."""
        way = -1 if newest_first else 1
        entries, taken = range(bisect_left(self.added, step)), self.taken
        emptied = self._blocks_emptied()
        for block in range(-(-len(entries) // BLOCK))[::way]:
            if emptied[block] >= step:
                inside = entries[block * BLOCK : (block + 1) * BLOCK][::way]
                yield from [entry for entry in inside if taken[entry] >= step]

    def in_order(self, step: int, back_first: bool) -> Iterator[int]:
        """The same, as they stand in the list, which may have been rearranged."""
        if not (self.fronts or self.orders):
            return self.waiting(step, back_first)
        latest = next((when for when in reversed(self.orders) if when < step), -1)
        arranged = {entry: index for index, entry in enumerate(self.orders.get(latest, ()))}

        def position(entry: int) -> int:
            newcomer = -1 - entry if entry in self.fronts else len(arranged) + entry
            return arranged.get(entry, newcomer)

        return iter(sorted(self.waiting(step, False), key=position, reverse=back_first))

    def rank(self, entry: int) -> tuple[float, float, int]:
        """Where an entry stands in a heap."""
        return self.priorities[entry], self.ties[entry], entry

    def way_to(self, entry: int) -> list[int]:
        """The entries from where the search began to this one."""
        entries = []
        while entry != NO_ENTRY:
            entries.append(entry)
            entry = self.parents[entry]
        return entries[::-1]

    def _blocks_emptied(self) -> list[int]:
        """When the last of each BLOCK of entries left, so that `waiting` can pass over most."""
        if self._emptied[0] != (lengths := (len(self.taken), len(self._takes))):
            firsts = range(0, len(self.taken), BLOCK)
            self._emptied = lengths, [max(self.taken[first : first + BLOCK]) for first in firsts]
        return self._emptied[1]
