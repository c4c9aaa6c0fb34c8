"""Saying what each symbol of a file stands for, and seeing at once what comes of it."""

from __future__ import annotations

from collections.abc import Callable

from gridworld.drawing.film import Film
from gridworld.drawing.scene import Scene
from gridworld.formats import Reading, Symbols, UnknownSymbols
from gridworld.support.console import printable
from gridworld.support.errors import MazeError
from gridworld.trace.trace import Trace

USUAL = "as usual"  # so that ~ is Mud
MEANINGS = [*Symbols._fields, USUAL]


class Naming:
    """After `read`, there is either a `reading` with its `preview`, or a `complaint`."""

    def __init__(
        self, counts: dict[str, int], first: Symbols, read: Callable[[Symbols], Reading]
    ) -> None:
        self.counts, self._read = counts, read
        self.reading: Reading | None = None
        self.preview: Scene | None = None
        self.complaint = ""
        named = {symbol: role for role, text in zip(Symbols._fields, first) for symbol in text}
        self.meanings = {symbol: named.get(symbol, USUAL) for symbol in counts}

    @property
    def symbols(self) -> Symbols:
        """The choices so far."""
        return Symbols(*("".join(self._with(meaning)) for meaning in Symbols._fields))

    def choose(self, symbol: str, meaning: str) -> None:
        """Give a symbol a meaning. There is only one start, so any other becomes floor."""
        if meaning == "start":
            self.meanings |= dict.fromkeys(self._with("start"), "floor")
        self.meanings[symbol] = meaning

    def read(self) -> None:
        """Read the file with these meanings. It is slow if the maze is large."""
        self.reading, self.preview, self.complaint = None, None, ""
        try:
            reading = self._read(self.symbols)
        except UnknownSymbols:
            unnamed = ", ".join(map(label_for, self._with(USUAL)))
            self.complaint = f"Not every one of these has a usual meaning: {unnamed}"
        except MazeError as error:
            self.complaint = str(error).partition("\n")[0]  # the rest is advice on flags
        else:
            self.reading, self.preview = reading, Film(Trace(reading.maze, "")).scene(0)

    def _with(self, meaning: str) -> list[str]:
        return [symbol for symbol, its in self.meanings.items() if its == meaning]


def label_for(symbol: str) -> str:
    """A symbol, so that it can be seen."""
    return "blank" if symbol == " " else printable(symbol)
