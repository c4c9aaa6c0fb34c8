"""How the Squares change during a run, kept so that any step can be looked up at once."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import MutableSequence
from copy import copy
from typing import Generic, TypeVar

from gridworld.trace.history import NO_ENTRY

NO_CHANGE = -1
Looks = TypeVar("Looks", bound=MutableSequence[int])  # a number for each place, such as its shade


class Flipbook(Generic[Looks]):
    """A first picture, and its changes in order. "At step n" means after those before step n."""

    def __init__(self, first: Looks, sparse: bool = False) -> None:
        """A sparse one, of which there may be thousands, keeps nothing for untouched places."""
        self.steps, self.places = array("I"), array("I")
        self.looks, self.entries = array("i"), array("i")
        self._earlier = array("i")  # for each change, the one before it at the same place
        self._newest: array[int] | dict[int, int] = (
            defaultdict(lambda: NO_CHANGE) if sparse else array("i", [NO_CHANGE]) * len(first)
        )
        # A copy of all the shades after every `_interval` changes costs at most 64 bytes a change,
        # and leaves few changes to replay for any step.
        self._interval = max(1024, len(first) // 64)
        self._stills = [first]

    def change(self, step: int, place: int, look: int, entry: int = NO_ENTRY) -> None:
        """Give a place a new look, and perhaps an entry of the open list to stand for."""
        self._earlier.append(self._newest[place])
        self._newest[place] = len(self.steps)
        self.steps.append(step)
        self.places.append(place)
        self.looks.append(look)
        self.entries.append(entry)

    def at(self, step: int) -> Looks:
        """A new copy of the picture at a step."""
        changes, interval, stills = bisect_left(self.steps, step), self._interval, self._stills
        while (end := len(stills) * interval) <= changes:
            stills.append(self.replay(copy(stills[-1]), slice(end - interval, end)))
        still = changes // interval
        return self.replay(copy(stills[still]), slice(still * interval, changes))

    def between(self, since: int, until: int) -> slice:
        """Which of the changes happen from one step up to another."""
        return slice(bisect_left(self.steps, since), bisect_left(self.steps, until))

    def replay(self, picture: Looks, changes: slice) -> Looks:
        """Make some of the changes to a picture."""
        for place, look in zip(self.places[changes], self.looks[changes]):
            picture[place] = look
        return picture

    def look_at(self, place: int, step: int, otherwise: int) -> int:
        """The look that a place has been given by a step."""
        change = self._latest(place, step)
        return otherwise if change == NO_CHANGE else self.looks[change]

    def entry_at(self, place: int, step: int) -> int:
        """The entry that a place stands for at a step."""
        change = self._latest(place, step)
        return NO_ENTRY if change == NO_CHANGE else self.entries[change]

    def _latest(self, place: int, step: int) -> int:
        change = self._newest[place]
        while change != NO_CHANGE and self.steps[change] >= step:
            change = self._earlier[change]
        return change
