"""Where a move ends, and how searches cope with things carried without knowing about them.

Standing on a Square with a key is not the same as standing there without it. So each set of
things carried is another *floor* of the maze, and a key is a staircase. The Maze's own Squares
are the ground floor; the others are made when a search first steps on them.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING, Any

from ..occupant import Move, Occupant
from ..square import Square
from ..support.errors import MazeError
from ..support.limits import MAX_SETS_CARRIED, MAX_STATES, MAX_STATES_PER_SQUARE
from .blame import fault
from .contents import has_own_enter, is_marked, name_of
from .squares import RoomyUpstairs, Upstairs, carried_at, home_of

if TYPE_CHECKING:
    from ..maze import Maze

Landing = tuple[Square, float]  # where a move ends, and what it cost


class Floor(dict[int, list[Square]]):
    """The rows of one floor, like `maze.rows`. Each is made when it is first asked for."""

    def __init__(self, floors: Floors, carrying: frozenset[Any]) -> None:
        self.floors, self.carrying = floors, carrying

    def __missing__(self, row: int) -> list[Square]:
        maze = self.floors.maze
        self.floors.count(maze.width)
        kind = Upstairs if type(maze.rows[row][0]) is Square else RoomyUpstairs
        self[row] = list(map(kind, maze.rows[row], maze.engine.terrain[row], repeat(self)))
        return self[row]


class Floors:
    """The floors that one search has reached."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.upper: dict[frozenset[Any], Floor] = {}  # empty until something is picked up
        self.borrowed: set[Square] = set()  # ground Squares whose Mark was earned on another floor
        self.states = 0
        self.staircase = Square(0, 0)  # the last Square that changed what is carried

    def step(self, source: Square, neighbour: Square) -> Landing | None:
        """Where the move from a Square to its neighbour ends, or None if it is refused."""
        cost: float = 1
        for occupant in neighbour.occupants:
            if type(occupant).enter is not Occupant.enter:
                return self._ask(source, home_of(neighbour))
            # Making a Move takes longer than all the rest, so do what the default `enter` would.
            if occupant.blocks:
                return None
            if occupant.cost is not None:
                cost = occupant.cost
        return (self._on_floor(neighbour, carried_at(source)) if self.upper else neighbour), cost

    def show_below(self, square: Square) -> None:
        """Let the Maze's own Square show the first Mark of any floor, and so the least distance."""
        if isinstance(square, Upstairs) and not is_marked(home := square.home):
            home.occupants = square.occupants
            home.distance, home.previous = square.distance, square.previous
            self.borrowed.add(home)

    def squares(self) -> Iterator[Square]:
        """All that have been made on the upper floors."""
        return (square for floor in self.upper.values() for row in floor.values() for square in row)

    def count(self, states: int) -> None:
        """Allow for this many more Squares upstairs, or stop the search."""
        self.states += states
        limit = max(MAX_STATES, MAX_STATES_PER_SQUARE * self.maze.height * self.maze.width)
        if self.states > limit:
            raise self._too_many(f"{limit:,} pairs of a Square and the things carried")

    def _ask(self, source: Square, target: Square) -> Landing | None:
        direction = (target.rowNum - source.rowNum, target.colNum - source.colNum)
        carrying = carried_at(source)
        move = target.enter(Move(self.maze, home_of(source), target, direction, 1, carrying))
        if move is None:
            return None
        if move.carrying != carrying:
            self.staircase = target
        return self._on_floor(move.target, frozenset(move.carrying)), move.cost

    def _on_floor(self, square: Square, carrying: frozenset[Any]) -> Square:
        """The Square that stands for being here with these things."""
        if not carrying and home_of(square) not in self.borrowed:
            return home_of(square)
        if carrying not in self.upper:
            self.upper[carrying] = Floor(self, carrying)
            if len(self.upper) > MAX_SETS_CARRIED:
                raise self._too_many(f"{MAX_SETS_CARRIED:,} different sets of things carried")
        return self.upper[carrying][square.rowNum][square.colNum]

    def _too_many(self, what: str) -> MazeError:
        giver = next(filter(has_own_enter, self.staircase.occupants))
        return fault(
            type(giver),
            "enter",
            f"the search stopped at its limit of {what}. The {name_of(giver)} at {self.staircase} "
            "keeps changing what is carried, and each new set is a new copy of the maze to search."
            "\nIf it counts something, make the count stop at a small number.",
        )
