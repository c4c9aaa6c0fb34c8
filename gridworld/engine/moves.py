"""The moves that can be made from a Square, for one run of a search.

`Maze.squares_beside` says where a move can go, and the occupants say what becomes of it.
"""

from __future__ import annotations

from math import sqrt

from gridworld.square import Square
from gridworld.support.errors import MazeError

from .census import Census
from .floors import Floors, Landing
from .mazelike import MazeLike
from .positions import Direction, ways_from
from .quick_moves import Landings, among_occupants, among_walls
from .states import home_of

COMPASS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
DIAGONALS = [(-1, 1), (-1, -1), (1, 1), (1, -1)]  # NE, NW, SE, SW, after the straight moves
DIAGONAL_COST = sqrt(2)


class Moves:
    """A Maze's moves, tried in some order, with or without diagonals and standing still."""

    def __init__(
        self, maze: MazeLike, order: str = "NSEW", diagonal: bool = False, wait: bool = False
    ) -> None:
        if not isinstance(order, str) or sorted(order.upper()) != sorted(COMPASS):
            raise MazeError(
                f"an order has each of N, S, E and W once, such as NSWE, not {order!r}."
            )
        self.maze, self.diagonal, self.census = maze, diagonal, Census(maze)
        self.census.check()
        self.floors = Floors(self.census)
        self.wait, self.custom = wait, self.census.has_own_moves
        if diagonal and self.custom:
            raise MazeError(
                f"a {type(maze).__name__} chooses its own moves, so diagonals cannot be added to "
                "them. Put those that you want in its squares_beside."
            )
        self._usual = not (diagonal or wait or self.custom or self.census.every_move_matters)
        self.directions = [COMPASS[letter] for letter in order.upper()]
        self._order = [(COMPASS[letter], "NSWE".index(letter)) for letter in order.upper()]
        self.landings: Landings = self._one_by_one
        if self._usual and self.census.has_only_the_wall:
            self.landings = among_walls(maze, self.directions)
        elif self._usual:
            self.landings = among_occupants(self.floors, self.directions, self._one_by_one)

    def _one_by_one(self, square: Square) -> list[Landing]:
        """`landings`: where each move that can be made ends, and what it costs."""
        tried = [self.step(square, target, way) for way, target in self.ways(square).items()]
        return [landed for landed in tried if landed]

    def ways(self, square: Square) -> dict[Direction, Square]:
        """The Squares that a move from here could try to enter, in order, Walls included."""
        if self._usual and len(beside := self.maze.squares_beside(square)) == 4:
            return {way: beside[index] for way, index in self._order}
        found = ways_from(self.maze, square)
        # Moves that are not on the compass come last, as they were given.
        ways = {way: found[way] for way in self.directions if way in found} | found
        for down, across in DIAGONALS if self.diagonal else ():
            if (down, 0) in ways and (0, across) in ways:
                ways[down, across] = self.maze.rows[square.rowNum + down][square.colNum + across]
        if self.wait:
            ways[0, 0] = home_of(square)
        return ways

    def step(self, square: Square, target: Square, way: Direction) -> Landing | None:
        """Where the move along one of the `ways` ends, or None if it cannot be made."""
        landed = self.floors.step(square, target, way)
        if landed is None or not self.diagonal or not all(way):
            return landed
        rows = self.maze.rows
        corners = rows[target.rowNum][square.colNum], rows[square.rowNum][target.colNum]
        for corner in corners:  # which may not be cut
            if not self.floors.step(square, corner):
                return None
        return landed[0], landed[1] * DIAGONAL_COST
