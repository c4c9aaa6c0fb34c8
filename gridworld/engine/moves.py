"""The moves that can be made from a Square, for one run of a search.

`Maze.squares_beside` says where a move can go, and the occupants say what becomes of it.
"""

from __future__ import annotations

from math import sqrt
from operator import itemgetter
from typing import TYPE_CHECKING

from ..square import Square
from ..support.errors import MazeError
from .floors import Floors, Landing
from .overrides import is_overridden
from .positions import Direction, direction_of
from .squares import Upstairs, home_of

__all__ = ["Direction", "direction_of"]

if TYPE_CHECKING:
    from ..maze import Maze

COMPASS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
DIAGONALS = [(-1, 1), (-1, -1), (1, 1), (1, -1)]  # NE, NW, SE, SW, after the straight moves
DIAGONAL_COST = sqrt(2)


class Moves:
    """A Maze's moves, tried in some order, with or without diagonals and standing still."""

    def __init__(
        self, maze: Maze, order: str = "NSEW", diagonal: bool = False, wait: bool = False
    ) -> None:
        if not isinstance(order, str) or sorted(order.upper()) != sorted(COMPASS):
            raise MazeError(
                f"an order has each of N, S, E and W once, such as NSWE, not {order!r}."
            )
        self.maze, self.diagonal, self.floors = maze, diagonal, Floors(maze)
        self.wait, self.custom = wait, is_overridden(maze, "squares_beside")
        if diagonal and self.custom:
            raise MazeError(
                f"a {type(maze).__name__} chooses its own moves, so diagonals cannot be added to "
                "them. Put those that you want in its squares_beside."
            )
        self._usual = not (diagonal or wait or self.custom or maze.engine.is_restless)
        self.directions = [COMPASS[letter] for letter in order.upper()]
        self._in_order = itemgetter(*map("NSWE".index, order.upper()))
        self._only_mark, self._only_wall = maze.engine.only_mark, (maze.wall,)

    def landings(self, square: Square) -> list[Landing]:
        """Where each move that can be made ends, and what it costs."""
        # This is `step` for each of the `targets`, with the common cases written out: searches
        # spend most of their time here.
        if not self._usual or len(beside := self.maze.squares_beside(square)) != 4:
            return [landed for to in self.targets(square) if (landed := self.step(square, to))]
        floor = square.floor if isinstance(square, Upstairs) else None
        found: list[Landing] = []
        for neighbour in self._in_order(beside):
            held = neighbour.occupants
            if not held or held is self._only_mark:
                if floor is None:
                    found.append((neighbour, 1))
                else:
                    found.append((floor[neighbour.rowNum][neighbour.colNum], 1))
            elif held != self._only_wall and (landed := self.floors.step(square, neighbour)):
                found.append(landed)
        return found

    def targets(self, square: Square) -> list[Square]:
        """The Squares that a move from here could try to enter, in order, Walls included."""
        beside = self.maze.squares_beside(square)
        ways = {direction_of(square, neighbour): neighbour for neighbour in beside}
        found = [ways[way] for way in self.directions if way in ways]
        if self.custom:  # moves that are not on the compass come last, as they were given
            found += [neighbour for neighbour in beside if neighbour not in found]
        for down, across in DIAGONALS if self.diagonal else ():
            if (down, 0) in ways and (0, across) in ways:
                found.append(self.maze.rows[square.rowNum + down][square.colNum + across])
        return [*found, home_of(square)] if self.wait else found

    def step(self, square: Square, target: Square) -> Landing | None:
        """Where the move to one of the `targets` ends, or None if it cannot be made."""
        if self.wait and target is home_of(square):
            return self.floors.offer(square, target)
        landed = self.floors.step(square, target)
        if landed is None or not self.diagonal or not all(direction_of(square, target)):
            return landed
        rows = self.maze.rows
        corners = rows[target.rowNum][square.colNum], rows[square.rowNum][target.colNum]
        for corner in corners:  # which may not be cut
            if not self.floors.step(square, corner):
                return None
        return landed[0], landed[1] * DIAGONAL_COST
