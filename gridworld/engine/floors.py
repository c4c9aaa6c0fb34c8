"""Where a move ends, and how searches cope with things carried without knowing about them.

Standing on a Square with a key is not the same as standing there without it. So each set of
things carried is another *floor* of the maze, and a key is a staircase. The Maze's own Squares
are the ground floor; the others are made when a search first steps on them.

Time works in the same way. If the occupants repeat every three moves there are three floors, and
every move is a staircase to the next.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridworld.occupant import Move, Occupant
from gridworld.square import Square

from .budget import Budget
from .census import Census
from .contents import is_marked, terrain_of
from .positions import Direction, direction_of, ways_from
from .states import Floor, StateSquare, carried_at, home_of, time_at
from .validation import ASKING, Asking, offer, plain_cost

Landing = tuple[Square, float]  # where a move ends, and what it cost


class Floors:
    """The floors that one search has reached."""

    def __init__(self, census: Census) -> None:
        self.census = census
        self.maze: Any = census.maze
        self.upper: dict[tuple[frozenset[Any], int], Floor] = {}  # by things carried, and time
        self._may_wrap_in_two = census.has_own_moves and 2 in (self.maze.height, self.maze.width)
        self._borrowed: set[Square] = set()
        self._asking, self._budget = Asking(self.maze), Budget(census)

    def ask_the_occupants(self, source: Square, neighbour: Square) -> Square | None:
        """Where one of markReachable's moves ends, on whichever floor, or None if it is refused."""
        is_empty = not neighbour.occupants or neighbour.occupants is self.maze.engine.only_mark
        if is_empty and not (self.upper or self.census.every_move_matters):
            return neighbour
        landed = self.step(source, neighbour)
        if self._may_wrap_in_two and (not landed or is_marked(landed[0])):
            # On so narrow a torus, the neighbour can be entered from its other side too.
            ways = [way for way, to in ways_from(self.maze, source).items() if to is neighbour]
            if len(ways) == 2:
                landed = self.step(source, neighbour, ways[1]) or landed
        return None if landed is None else landed[0]

    def step(
        self, source: Square, neighbour: Square, direction: Direction | None = None
    ) -> Landing | None:
        """Where the move from a Square to its neighbour ends, or None if it is refused."""
        if self.census.every_move_matters or direction == (0, 0):
            return self._offer(source, home_of(neighbour), direction)
        cost: float = 1
        for occupant in neighbour.occupants:
            if type(occupant).enter is not Occupant.enter:
                return self._offer(source, home_of(neighbour), direction)
            # Making a Move takes longer than all the rest, so do what the default `enter` would.
            if occupant.blocks:
                return None
            if occupant.cost is not None:
                cost = plain_cost(occupant.cost)
        return (self._on_floor(neighbour, carried_at(source), 0) if self.upper else neighbour), cost

    def row(self, floor: Floor, row: int) -> list[Square]:
        """One row of a floor, made now if need be. Nobody stands on a Wall, so none is copied."""
        if not floor.rows[row]:
            self._budget.spend(self.maze.width)
            empty, only_wall = ((), self.maze.engine.only_mark), (self.maze.wall,)
            floor.rows[row] = [
                home
                if home.occupants == only_wall
                else StateSquare(home, floor, () if home.occupants in empty else terrain_of(home))
                for home in self.maze.rows[row]
            ]
        return floor.rows[row]

    def squares(self) -> Iterator[Square]:
        """All that have been made on the upper floors."""
        return (square for floor in self.upper.values() for row in floor.rows for square in row)

    def _offer(self, source: Square, target: Square, way: Direction | None) -> Landing | None:
        """`step` the long way: make a Move, and offer it to each occupant that has a say."""
        way, time = way or direction_of(source, target), (time_at(source) + 1) % self.census.period
        token = ASKING.set(self._asking)
        try:
            offered = Move(self.maze, home_of(source), target, way, 1, carried_at(source), time)
            move = offer(offered, self.census.those_with("any_move"))
        finally:
            ASKING.reset(token)
        if move is None:
            return None
        return self._on_floor(move.target, frozenset(move.carrying), time), plain_cost(move.cost)

    def _on_floor(self, square: Square, carrying: frozenset[Any], time: int) -> Square:
        """The Square that stands for being here, with these things, at this time."""
        if not (carrying or time or home_of(square) in self._borrowed):
            return home_of(square)
        floor = self.upper.get((carrying, time))
        if floor is None:
            height = self.maze.height
            floor = self.upper[carrying, time] = Floor(carrying, time, height, self._borrowed)
            if (change := self._asking.last_change) and change.after.carrying == carrying:
                self._budget.credit(change)
            self._budget.spend(len(carrying) + height // 16)  # these take room too
        squares, col = self.row(floor, square.rowNum), square.colNum
        if not isinstance(squares[col], StateSquare):  # an occupant has sent a move on to the Wall
            squares[col] = StateSquare(squares[col], floor, terrain_of(squares[col]))
        return squares[col]
