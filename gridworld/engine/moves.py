"""The moves that can be made from a Square, for one run of a search.

`Maze.squares_beside` says where a move can go, and the occupants say what becomes of it.
"""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt
from typing import TYPE_CHECKING

from gridworld.square import Square
from gridworld.support.errors import MazeError

from .floors import Floors, Landing
from .overrides import is_overridden
from .positions import direction_of
from .states import StateSquare, home_of

if TYPE_CHECKING:
    from gridworld.maze import Maze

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
        self._order = ["NSWE".index(letter) for letter in order.upper()]  # in squares_beside
        self.landings = self._quickly() if self._usual else self._one_by_one

    def _one_by_one(self, square: Square) -> list[Landing]:
        """`landings`: where each move that can be made ends, and what it costs."""
        return [landed for target in self.targets(square) if (landed := self.step(square, target))]

    def targets(self, square: Square) -> list[Square]:
        """The Squares that a move from here could try to enter, in order, Walls included."""
        beside = self.maze.squares_beside(square)
        if self._usual and len(beside) == 4:
            return [beside[index] for index in self._order]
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

    def _quickly(self) -> Callable[[Square], list[Landing]]:
        """The same as `_one_by_one` for the usual four moves. Searches spend most time here."""
        ground, bottom, right = self.maze.rows, self.maze.height - 1, self.maze.width - 1
        only_mark, only_wall = self.maze.engine.only_mark, (self.maze.wall,)
        (down1, across1), (down2, across2), (down3, across3), (down4, across4) = self.directions
        upper, step, one_by_one = self.floors.upper, self.floors.step, self._one_by_one

        def landings(square: Square) -> list[Landing]:
            row, col = square.rowNum, square.colNum
            if not (0 < row < bottom and 0 < col < right):  # the edge is for squares_beside
                return one_by_one(square)
            rows = ground
            if upper and isinstance(square, StateSquare):
                rows = square.floor.rows
                if not (rows[row - 1] and rows[row + 1]):
                    square.floor.row(row - 1)
                    square.floor.row(row + 1)
            found: list[Landing] = []
            for neighbour in (
                rows[row + down1][col + across1],
                rows[row + down2][col + across2],
                rows[row + down3][col + across3],
                rows[row + down4][col + across4],
            ):
                held = neighbour.occupants
                if held is only_mark or not held:
                    found.append((neighbour, 1))
                elif held != only_wall and (landed := step(square, neighbour)):
                    found.append(landed)
            return found

        return landings
