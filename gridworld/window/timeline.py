"""Which step is showing, and how it moves on."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

SPEEDS = [2, 5, 20, 100, 1000, 20_000, 500_000]  # steps a second
WALKING_SPEED = 2


class Timeline:
    """A position in a run. One that is at the end stays at the end when the run changes."""

    def __init__(self) -> None:
        self.length = 0
        self.playing = False
        self.speeds, self.speed = SPEEDS, 20
        self._step: float | None = None  # None is the end, wherever that may be
        self._just_opened = True  # and so it is at the end without having been taken there

    @property
    def step(self) -> int:
        """How many steps have been taken."""
        return self.length if self._step is None else min(int(self._step), self.length)

    @property
    def at_end(self) -> bool:
        """Whether it is following the end."""
        return self._step is None

    def go(self, step: int | None) -> None:
        """Stop at a step, or with None at the end."""
        self.playing = self._just_opened = False
        self._step = None if step is None or step >= self.length > 0 else max(0, step)

    def open(self) -> None:
        """Rest at the end of a new run."""
        self.go(None)
        self._just_opened = True

    def turn_page(self) -> None:
        """Take a step or, if a run has only just opened at its end, go to its beginning."""
        self.go(0 if self._just_opened else self.step + 1)

    def by(self, steps: int) -> None:
        """Go forwards or backwards."""
        if self.length:
            self.go(self.step + steps)

    def by_wave(self, direction: int, starts: Sequence[int]) -> None:
        """Go to where the next wave, or the one before, is about to begin."""
        index = (
            bisect_right(starts, self.step) if direction > 0 else bisect_left(starts, self.step) - 1
        )
        self.go(0 if index < 0 else starts[index] if index < len(starts) else None)

    def toggle(self) -> None:
        """Play or pause. From the end, play from the start."""
        if not self.playing and self.step == self.length:
            self.go(0)
        self.playing = not self.playing

    def change_speed(self, notches: int) -> None:
        """Go up or down the speeds."""
        speeds = self.speeds
        self.speed = speeds[min(max(speeds.index(self.speed) + notches, 0), len(speeds) - 1)]

    def advance(self, seconds: float) -> bool:
        """Let some time pass. True if that has changed the step, or ended the playing."""
        if not self.playing or self._step is None:
            return False
        before = self.step
        self._step += seconds * self.speed
        if self._step >= self.length:
            self.go(None)
        return self.step != before or not self.playing
