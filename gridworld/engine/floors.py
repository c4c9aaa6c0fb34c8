"""Where a move ends, and how searches cope with things carried without knowing about them.

Standing on a Square with a key is not the same as standing there without it. So each set of
things carried is another *floor* of the maze, and a key is a staircase. The Maze's own Squares
are the ground floor; the others are made when a search first steps on them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..occupant import Move, Occupant, fault, has_own_enter, name_of
from ..square import Square
from ..support.errors import MazeError
from ..support.limits import MAX_SETS_CARRIED, MAX_STATES, MAX_STATES_PER_SQUARE

if TYPE_CHECKING:
    from ..maze import Maze

Landing = tuple[Square, float]  # where a move ends, and what it cost

NOWHERE = Square(-1, -1)  # where a move comes from when the book's two-argument call does not say


class Upstairs(Square):
    """One of the Maze's Squares, as reached while carrying something."""

    __slots__ = ("_home", "_carrying")
    _home: Square

    def __init__(self, home: Square, carrying: frozenset[Any]) -> None:
        Square.__init__(self, home.rowNum, home.colNum, home._held)
        self._home = home
        self._carrying = carrying


class RoomyUpstairs(Upstairs):
    """It also shows whatever a subclass of Maze has stored below, such as a Square's neighbours."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._home, name)


class Floors(dict[frozenset[Any], dict[Square, Upstairs]]):
    """The floors that one search has reached. It is empty until something is picked up."""

    def __init__(self) -> None:
        self.borrowed: set[Square] = set()  # ground Squares whose Mark was earned on another floor
        self.states = 0
        self.staircase = NOWHERE  # the last Square that changed what is carried

    def step(self, maze: Maze, source: Square, neighbour: Square) -> Landing | None:
        """Where the move from a Square to its neighbour ends, or None if it is refused."""
        cost: float = 1
        for occupant in neighbour._held:
            if type(occupant).enter is not Occupant.enter and source is not NOWHERE:
                return self._ask(maze, source, neighbour._home)
            # Making a Move takes longer than all the rest, so do what the default `enter` would.
            if occupant.blocks:
                return None
            if occupant.cost is not None:
                cost = occupant.cost
        return (
            self._on_floor(maze, neighbour._home, source._carrying) if self else neighbour
        ), cost

    def show_below(self, square: Square) -> None:
        """Let the Maze's own Square show the first Mark of any floor, and so the least distance."""
        home = square._home
        if home._mark is None:
            home._mark, home._previous = square._mark, square._previous
            home.distance = square.distance
            self.borrowed.add(home)

    def _ask(self, maze: Maze, source: Square, target: Square) -> Landing | None:
        direction = (target.rowNum - source.rowNum, target.colNum - source.colNum)
        move = target.enter(Move(maze, source._home, target, direction, 1, source._carrying))
        if move is None:
            return None
        if move.carrying != source._carrying:
            self.staircase = target
        return self._on_floor(maze, move.target, frozenset(move.carrying)), move.cost

    def _on_floor(self, maze: Maze, home: Square, carrying: frozenset[Any]) -> Square:
        """The Square that stands for being here with these things."""
        if not carrying and home not in self.borrowed:
            return home
        floor = self.get(carrying)
        if floor is None:
            floor = self[carrying] = {}
            if len(self) > MAX_SETS_CARRIED:
                raise self._too_many(f"{MAX_SETS_CARRIED:,} different sets of things carried")
        square = floor.get(home)
        if square is None:
            square = floor[home] = (Upstairs if type(home) is Square else RoomyUpstairs)(
                home, carrying
            )
            self.states += 1
            if self.states > MAX_STATES:
                limit = max(MAX_STATES, MAX_STATES_PER_SQUARE * maze.height * maze.width)
                if self.states > limit:
                    raise self._too_many(f"{limit:,} pairs of a Square and the things carried")
        return square

    def _too_many(self, what: str) -> MazeError:
        giver = next(filter(has_own_enter, self.staircase._held))
        return fault(
            type(giver),
            "enter",
            f"the search stopped at its limit of {what}. The {name_of(giver)} at {self.staircase} "
            "keeps changing what is carried, and each new set is a new copy of the maze to search."
            "\nIf it counts something, make the count stop at a small number.",
        )
