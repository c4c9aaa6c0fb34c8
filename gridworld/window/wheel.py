"""How far a wheel or a touchpad has been turned. Each system, and each Tk, has its own units."""

from __future__ import annotations

from time import perf_counter

NOTCH = 120  # what a wheel sends for each click
PIXELS_TO_A_NOTCH = 30
STREAM = 0.05  # seconds: a trackpad's events come closer than this, and a wheel's seldom do
MOST = 3  # notches in one event


class Wheel:
    """Each method returns whole notches, and saves up the parts that are left over."""

    def __init__(self, system: str, version: float) -> None:
        self.system, self.version = system, version
        self._saved = 0.0
        self._last_time = -STREAM

    def turned(self, delta: int, sideways: bool) -> int:
        """For a MouseWheel event."""
        now = perf_counter()  # and not the event's own time, which Tk 8.6 leaves out on macOS
        streaming, self._last_time = now - self._last_time < STREAM, now
        if sideways:
            return 0
        if self.system != "aqua" or self.version >= 9:
            return self._add(delta / NOTCH)
        # Here a notch is 1, and a trackpad's slightest movement is rounded up to 1 as well.
        # Only the time between events tells the two apart.
        return self._add(max(-MOST, min(MOST, delta)) / 10 if streaming else max(-1, min(1, delta)))

    def swiped(self, delta: int) -> int:
        """For Tk 9's TouchpadScroll, whose low 16 bits are the movement up or down."""
        down = (delta + 0x8000) % 0x10000 - 0x8000
        return self._add(down / (NOTCH if self.system == "win32" else PIXELS_TO_A_NOTCH))

    def _add(self, notches: float) -> int:
        if notches * self._saved < 0:  # a change of direction is obeyed at once
            self._saved = 0
        self._saved += notches
        whole = int(round(self._saved, 6))
        self._saved -= whole
        return max(-MOST, min(MOST, whole))
