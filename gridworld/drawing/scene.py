"""What a Maze looks like at one step of a Trace. Every picture, and the window, starts here."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..trace.narration import figure, sentence
from .colours import ON_PATH, WAITING, WAVE_SHADES

__all__ = ["Scene", "figure"]

if TYPE_CHECKING:
    from .film import Film


class Scene(NamedTuple):
    """One frame of a Film. Squares are named by their place, as in a Trace."""

    film: Film
    step: int
    shades: bytearray  # each Square's index into the palette
    palette: list[str]
    red: bool  # the book's display: no scale and no numbers
    current: int | None = None  # the Square being visited or expanded
    considered: int | None = None  # its neighbour that has just been added or skipped

    def number(self, place: int) -> str:
        """What is written in a Square: its distance or its cost, if that is known yet."""
        shade, value = self.shades[place], self.film.numbers[place]
        early = shade == WAITING and self.film.trace.container in ("queue", "path")
        known = shade >= WAVE_SHADES.start or shade == ON_PATH or early
        return figure(value) if known and value >= 0 and not self.red else ""

    def ends(self) -> dict[int, str]:
        """E at each exit, and S at the start."""
        trace = self.film.trace
        return {trace.place(goal): "E" for goal in trace.goals} | {trace.place(trace.start): "S"}

    @property
    def caption(self) -> str:
        """What has just happened."""
        return sentence(self.film.trace, self.step)
