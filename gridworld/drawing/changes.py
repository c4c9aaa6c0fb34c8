"""How the Squares change during a run, kept so that any step can be looked up at once."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections import defaultdict

NONE = -1


class Changes:
    """Each gives a place a number, from some step on. They must be added in order of step."""

    def __init__(self, places: int | None = None) -> None:
        """If it is not told how many places there are, it keeps nothing for untouched ones."""
        self.steps, self.places, self.values = array("I"), array("I"), array("i")
        self._earlier = array("i")  # for each change, the one before it at the same place
        self._newest: array[int] | dict[int, int] = (
            defaultdict(lambda: NONE) if places is None else array("i", [NONE]) * places
        )

    def add(self, step: int, place: int, value: int) -> None:
        """Note one more."""
        self._earlier.append(self._newest[place])
        self._newest[place] = len(self.steps)
        self.steps.append(step)
        self.places.append(place)
        self.values.append(value)

    def between(self, since: int, until: int) -> slice:
        """Which of them happen from one step up to another."""
        return slice(bisect_left(self.steps, since), bisect_left(self.steps, until))

    def value_at(self, place: int, step: int, otherwise: int) -> int:
        """The number that a place was last given before a step."""
        change = self._newest[place]
        while change != NONE and self.steps[change] >= step:
            change = self._earlier[change]
        return otherwise if change == NONE else self.values[change]
