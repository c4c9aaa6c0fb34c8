"""The changes to one floor of the maze, kept so that it can be shown at any step at once."""

from __future__ import annotations

from bisect import bisect_left

from gridworld.trace.history import NO_ENTRY

from .changes import Changes
from .colours import WALL


class Reel(Changes):
    """Each change gives a place a shade, and the entry of the open list that it then stands for."""

    def __init__(self, ground: bytearray, sparse: bool = False) -> None:
        """A sparse Reel, of which there may be thousands, keeps nothing for untouched Squares."""
        super().__init__(None if sparse else len(ground))
        self.shades = bytearray()
        # A copy of all the shades after every `_interval` changes costs at most 64 bytes a change,
        # and leaves few changes to replay for any step.
        self._interval = max(1024, len(ground) // 64)
        self._stills = [ground]

    def change(self, step: int, place: int, shade: int, entry: int) -> None:
        """Note a change, unless the place is a Wall: it stays one whatever a student does."""
        if self._stills[0][place] != WALL:
            self.add(step, place, entry)
            self.shades.append(shade)

    def shades_at(self, step: int) -> bytearray:
        """Every Square's shade at a step."""
        changes = bisect_left(self.steps, step)
        self.develop(changes)
        still = changes // self._interval
        return self._replayed(self._stills[still], still * self._interval, changes)

    def develop(self, changes: int) -> None:
        """Make the copies that are due within so many changes."""
        while (end := len(self._stills) * self._interval) <= changes:
            self._stills.append(self._replayed(self._stills[-1], end - self._interval, end))

    def entry_at(self, place: int, step: int) -> int:
        """The entry that a Square stands for at a step."""
        return self.value_at(place, step, NO_ENTRY)

    def _replayed(self, still: bytearray, first: int, end: int) -> bytearray:
        shades = bytearray(still)
        for place, shade in zip(self.places[first:end], self.shades[first:end]):
            shades[place] = shade
        return shades
