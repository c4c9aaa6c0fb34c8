"""What a Maze remembers besides its Squares, kept in one place: `maze.engine`."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from gridworld.occupant import state_of
from gridworld.square import Square
from gridworld.support.errors import MazeError

from .cast import Cast
from .census import Census
from .contents import terrain_of
from .floors import Floors
from .mazelike import MazeLike
from .notation import Notation
from .overrides import is_overridden
from .positions import check_start, ways_from
from .states import home_of


class Engine:
    """The symbols that a Maze was read with, and the state of its last markReachable."""

    def __init__(self, maze: MazeLike, notation: Notation) -> None:
        self.maze, self.notation = maze, notation
        self.origin: Square | None = None  # where its pictures' waves begin, if anybody has said
        _check_the_parts(maze)
        self.square_kinds = {Square}
        self.cast = Cast(self._adopt_squares())
        self.only_mark = (maze.mark,)  # one tuple for all the Squares that hold nothing else

    @cached_property
    def floors(self) -> Floors:
        """Those that markReachable has got to since the marks were cleared."""
        return Floors(Census(self.maze))

    def owns(self, square: object) -> bool:
        """Whether this is one of the Maze's own Squares, and not one from another floor."""
        return isinstance(square, Square) and square.maze is self.maze and home_of(square) is square

    def clear_marks(self) -> None:
        """Take every Mark and distance off, and forget the search that left them."""
        vars(self).pop("floors", None)
        self.origin = None
        if self.only_mark[0] is not self.maze.mark:
            self.only_mark = (self.maze.mark,)
        only_mark, wall = self.only_mark, self.maze.wall
        for row in self.maze.rows:
            for square in row:
                held = square.occupants
                if held is only_mark:
                    square.occupants = ()
                elif held and (held[0] is not wall or len(held) > 1):
                    square.occupants = terrain_of(square)
                square.distance = square.previous = None

    def note_the_start(self, start: Square) -> None:
        """Note where markReachable is beginning, or say why it cannot."""
        self.origin = check_start(self.maze, start)
        if is_overridden(self.maze, "squares_beside"):
            ways_from(self.maze, start)  # which explains an answer that is not a list of Squares
        if self.cast.on_search:
            self.cast.on_search(start)

    def finds_other_occupants(self) -> bool:
        """Whether anything but the Wall and the Mark may have a say in a move."""
        census = self.floors.census
        others = census.squares_decide or not census.has_only_the_wall
        return others or is_overridden(self.maze, "landing")

    def path_to(self, square: Square) -> list[Square]:
        """Follow `previous` back or, if an override has set only distances, go downhill."""
        path = [square]
        while (distance := path[-1].distance) is not None and distance > 0:
            for before in path[-1].previous, *self.maze.squares_beside(home_of(path[-1])):
                if isinstance(before, Square) and before.distance == distance - 1:
                    path.append(before)
                    break
            else:
                return []
        return [home_of(square) for square in reversed(path)] if distance == 0 else []

    def _adopt_squares(self) -> list[Any]:
        """Tell each Square whose it is, and each Actor on one, and give those Actors."""
        maze: Any = self.maze
        actors = []
        for number, row in enumerate(maze.rows):
            for square in row:
                if type(square) is not Square and type(square) not in self.square_kinds:
                    _check_square(square, type(maze).__name__)
                    self.square_kinds.add(type(square))
                square.maze = maze
                for held in square.occupants:
                    if held.is_actor:
                        held.square, held.maze = square, maze
                        actors.append(held)
            _check_row(maze, number)
        return actors

    def __getstate__(self) -> dict[str, Any]:
        """For copy and pickle: all that the Squares and Actors leave out, in one flat list."""
        squares = [*self.maze, *(self.floors.squares() if "floors" in vars(self) else ())]
        parts = [*squares, *self.cast.actors.values()]
        return vars(self) | {"parts": [(part, state_of(part)) for part in parts]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for part, attributes in state["parts"]:
            for name, value in attributes.items():
                setattr(part, name, value)
        vars(self).update((name, value) for name, value in state.items() if name != "parts")


def _check_the_parts(maze: MazeLike) -> None:
    """The book's own constructor sets these itself, and may have slipped."""
    name, needed = type(maze).__name__, ("rows", "wall", "mark")
    if missing := [each for each in needed if not getattr(maze, each, None)]:
        raise MazeError(
            f"this {name} has no {missing[0]}. Its __init__ must call super().__init__(height, "
            "width), or else set self.rows, self.wall and self.mark, as the book's does."
        )
    for part in "wall", "mark":
        if isinstance(kind := getattr(maze, part), type):
            raise MazeError(f"this {name}'s {part} is a class. Make one: {kind.__name__}()")


def _check_row(maze: MazeLike, number: int) -> None:
    name, row, width = type(maze).__name__, maze.rows[number], len(maze.rows[0])
    if len(row) != width:
        raise MazeError(
            f"row {number} of this {name} has {len(row)} Squares, but row 0 has {width}."
        )
    if (last := row[-1].position) != (number, width - 1):
        raise MazeError(
            f"the Square at ({number}, {width - 1}) in this {name} says that it is at {last}. "
            "A Square takes its row first, and then its column."
        )


def _check_square(square: object, owner: str) -> None:
    kind = type(square).__name__
    if not isinstance(square, Square):
        raise MazeError(
            f"a {owner} is made of gridworld's Squares, but this one was given {square!r}. A "
            "class of your own can begin: class MySquare(gridworld.Square):"
        )
    if not all(hasattr(square, name) for name in ("rowNum", "colNum", "occupants", "distance")):
        raise MazeError(f"{kind}.__init__ must call super().__init__(rowNum, colNum).")
