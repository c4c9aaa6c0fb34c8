"""Where a move ends, and how searches cope with things carried without knowing about them.

Standing on a Square with a key is not the same as standing there without it. So each set of
things carried is another *floor* of the maze, and a key is a staircase. The Maze's own Squares
are the ground floor; the others are made when a search first steps on them.

Time works in the same way. If the occupants repeat every three moves there are three floors, and
every move is a staircase to the next.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gridworld.occupant import Move, Occupant
from gridworld.square import Square

from .budget import Budget
from .contents import Terrain, is_marked, terrain_of
from .positions import direction_of
from .states import RoomyStateSquare, StateSquare, carried_at, home_of, time_at
from .validation import ask

if TYPE_CHECKING:
    from gridworld.maze import Maze

Landing = tuple[Square, float]  # where a move ends, and what it cost


class Floor:
    """One copy of the maze. Its `rows` are like `maze.rows`, but empty until they are needed."""

    __slots__ = ("floors", "carrying", "time", "rows")

    def __init__(self, floors: Floors, carrying: frozenset[Any], time: int) -> None:
        self.floors, self.carrying, self.time = floors, carrying, time
        self.rows: list[list[Square]] = [[]] * floors.maze.height

    def at(self, row: int, col: int) -> Square:
        """This floor's Square at a position."""
        squares = self.row(row)
        if not isinstance(squares[col], StateSquare):  # an occupant has sent a move on to the Wall
            squares[col] = self._copies([squares[col]], [terrain_of(squares[col])], None)[0]
        return squares[col]

    def row(self, row: int) -> list[Square]:
        """One row, made now if need be. Nobody stands on a Wall, so those are not copied."""
        if not self.rows[row]:
            maze = self.floors.maze
            self.floors.budget.spend(maze.width)
            self.rows[row] = self._copies(maze.rows[row], maze.engine.terrain[row], (maze.wall,))
        return self.rows[row]

    def _copies(self, homes: list[Square], held: list[Terrain], skip: object) -> list[Square]:
        maze, new, squares = self.floors.maze, object.__new__, list[Square]()
        kind = StateSquare if type(homes[0]) is Square else RoomyStateSquare
        for home, terrain in zip(homes, held):
            if terrain and terrain == skip:
                squares.append(home)
                continue
            square = new(kind)  # and Square.__init__ is written out, since millions may be made
            square.rowNum, square.colNum, square.occupants = home.rowNum, home.colNum, terrain
            square.distance = square.previous = None
            square.maze, square.home, square.floor = maze, home, self
            squares.append(square)
        return squares


class Floors:
    """The floors that one search has reached."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.upper: dict[tuple[frozenset[Any], int], Floor] = {}  # by things carried, and time
        self.borrowed: set[Square] = set()  # ground Squares whose Mark was earned on another floor
        self.budget = Budget(maze)

    def step(self, source: Square, neighbour: Square) -> Landing | None:
        """Where the move from a Square to its neighbour ends, or None if it is refused."""
        if self.maze.engine.is_restless:
            return self.offer(source, home_of(neighbour))
        cost: float = 1
        for occupant in neighbour.occupants:
            if type(occupant).enter is not Occupant.enter:
                return self.offer(source, home_of(neighbour))
            # Making a Move takes longer than all the rest, so do what the default `enter` would.
            if occupant.blocks:
                return None
            if occupant.cost is not None:
                cost = occupant.cost
        return (self._on_floor(neighbour, carried_at(source), 0) if self.upper else neighbour), cost

    def offer(self, source: Square, target: Square) -> Landing | None:
        """The same, the long way: make a Move, and offer it to each occupant that has a say."""
        engine, way = self.maze.engine, direction_of(source, target)
        time = (time_at(source) + 1) % engine.period
        move = target.enter(
            Move(self.maze, home_of(source), target, way, 1, carried_at(source), time)
        )
        for occupant, home in engine.those_with("any_move"):
            move = move and ask(occupant, move, home)
        if move is None:
            return None
        return self._on_floor(move.target, frozenset(move.carrying), time), move.cost

    def show_below(self, square: Square) -> None:
        """Let the Maze's own Square show the first Mark of any floor, and so the least distance."""
        if isinstance(square, StateSquare) and not is_marked(home := square.home):
            home.occupants = square.occupants
            home.distance, home.previous = square.distance, square.previous
            self.borrowed.add(home)

    def squares(self) -> Iterator[Square]:
        """All that have been made on the upper floors."""
        return (square for floor in self.upper.values() for row in floor.rows for square in row)

    def _on_floor(self, square: Square, carrying: frozenset[Any], time: int) -> Square:
        """The Square that stands for being here, with these things, at this time."""
        if not (carrying or time or home_of(square) in self.borrowed):
            return home_of(square)
        floor = self.upper.get((carrying, time))
        if floor is None:
            floor = self.upper[carrying, time] = Floor(self, carrying, time)
            if (gift := self.maze.engine.gift) and gift.after.carrying == carrying:
                self.budget.credit(gift)
            self.budget.spend(len(carrying) + self.maze.height // 16)  # these take room too
        return floor.at(square.rowNum, square.colNum)
