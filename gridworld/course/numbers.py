"""Numbered cells, for an exercise that has `costs`. In a maze's text, each number has one sign."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters

from gridworld.engine.positions import Position
from gridworld.generators.digging import Dice
from gridworld.maze import Maze
from gridworld.occupant import Occupant

LETTERS = ascii_letters.replace("S", "").replace("E", "")  # for the numbers that are no digit


class Numbered(Occupant):
    """A Square's number, which is what it costs to step there."""

    colour = "#c9a27a"
    shortcuts = False

    def __init__(self, symbol: str, cost: float) -> None:
        self.symbol, self.cost = symbol, cost


class CellNumbers:
    """The numbers of one exercise. Of a great many, it keeps some from the least to the most."""

    def __init__(self, costs: Iterable[float]) -> None:
        numbers = sorted(set(costs))
        self.by_sign = {str(n): n for n in numbers if len(str(n)) == 1}
        others = [n for n in numbers if len(str(n)) > 1]
        if (last := len(others) - 1) >= len(LETTERS):
            others = [others[last * n // (len(LETTERS) - 1)] for n in range(len(LETTERS))]
        self.by_sign.update(zip(LETTERS, others))
        self.signs = "".join(sorted(self.by_sign, key=self.by_sign.__getitem__))
        self.occupants = [Numbered(sign, number) for sign, number in self.by_sign.items()]

    def filled(self, text: str, blanks: str = ".~") -> str:
        """A maze with numbers in its blanks. In mazes of one size, a place always gets the same."""
        spares = _at_random(self.signs, len(text), text.count("\n"))
        return "".join(spare if sign in blanks else sign for sign, spare in zip(text, spares))

    def numbers(self, text: str) -> dict[Position, float]:
        """The number of each open Square. The start and the exits have them too."""
        rows = self.filled(text, ".~SE").split("\n")
        signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        return {cell: self.by_sign[sign] for cell, sign in signs.items() if sign in self.by_sign}

    def maze(self, text: str) -> Maze:
        """The unmarked Maze, with a number in each open Square."""
        maze = Maze.from_text(self.filled(text), occupants=self.occupants, mark=False)
        under_the_ends = self.filled(text, "SE").split("\n")
        for square in maze.start, *maze.exits:
            if not square.occupants:
                sign = under_the_ends[square.rowNum][square.colNum]
                square.add(maze.engine.notation.symbols[sign])
        return maze


@lru_cache(256)
def _at_random(signs: str, length: int, rows: int) -> list[str]:
    dice = Dice(length + 1000 * rows)
    return [dice.pick(signs) for _ in range(length)]
