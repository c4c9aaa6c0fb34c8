"""The book's Maze, and its search."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator, MutableSequence
from typing import Any, TypeVar

from .engine import building, notation
from .engine.floors import NOWHERE, Floors
from .engine.notation import Notation, Occupants, Plan
from .occupant import Mark, Occupant
from .square import RoomySquare, Square, is_wall, matches
from .support.errors import MazeError

OpenList = MutableSequence[Square]
AnyMaze = TypeVar("AnyMaze", bound="Maze")


class Maze:
    """Rows of Squares, with a start and any number of exits."""

    # The search. Override any of these three and yours is called, here and in the window.

    def markReachable(self, start: Square) -> None:
        """Mark every Square that can be reached."""
        self.clear_marks()
        self.mark_square(start, None)
        # The book's remove(0) shifts all of a
        # list along; a deque's popleft does not.
        openList = deque([start])
        while openList:
            currentSquare = openList.popleft()
            self.expand(openList, currentSquare)

    def expand(self, openList: OpenList, currentSquare: Square) -> None:
        """Try north, south, west and east."""
        row, col = currentSquare.rowNum, currentSquare.colNum
        if row > 0:
            self.checkAndAdd(openList, self.rows[row - 1][col], currentSquare)
        if row < self.height - 1:
            self.checkAndAdd(openList, self.rows[row + 1][col], currentSquare)
        if col > 0:
            self.checkAndAdd(openList, self.rows[row][col - 1], currentSquare)
        if col < self.width - 1:
            self.checkAndAdd(openList, self.rows[row][col + 1], currentSquare)

    def checkAndAdd(
        self, openList: OpenList, neighbour: Square, currentSquare: Square = NOWHERE
    ) -> None:
        """Mark and append it, unless it holds the Wall or the Mark."""
        square: Square | None = neighbour
        if neighbour._held or self._floors:  # an occupant, or a thing carried, has a say
            square = self.landing(currentSquare, neighbour)
        if square is not None and square._mark is None:
            self.mark_square(square, currentSquare)
            openList.append(square)

    # The search's helpers. An override that uses them gets distances, and every occupant.

    def clear_marks(self) -> None:
        """Forget the last search: every Mark, distance and path."""
        self._floors = Floors()
        self._origin: Square | None = None
        for row in self.rows:
            for square in row:
                square._mark = square._previous = square.distance = None

    def landing(self, currentSquare: Square, neighbour: Square) -> Square | None:
        """The Square where the move to a neighbour ends, or None if an occupant refuses it."""
        if neighbour._held == self._only_wall:  # by far the commonest case
            return None
        landed = self._floors.step(self, currentSquare, neighbour)
        return None if landed is None else landed[0]

    def mark_square(self, square: Square, currentSquare: Square | None) -> None:
        """Give a Square the Mark and its distance. For the start, currentSquare is None."""
        if currentSquare is None:
            self._origin = self._survey["marked from"] = self._check_start(square)
            square.distance = 0
        elif currentSquare.distance is not None:
            square.distance = currentSquare.distance + 1
        square._mark = self.mark
        square._previous = currentSquare
        if self._floors:
            self._floors.show_below(square)

    # What the search found.

    def waves(self) -> list[list[Square]]:
        """The marked Squares by distance: waves()[d] are those d moves away, in reading order."""
        waves: list[list[Square]] = []
        for square in self:
            if square.distance is not None:
                while len(waves) <= square.distance:
                    waves.append([])
                waves[square.distance].append(square)
        return waves

    def path_to(self, square: Square) -> list[Square]:
        """A shortest path from where the search began, or [] if it did not get there."""
        path = []
        step: Square | None = square
        while step is not None and step.distance is not None:
            path.append(step._home)
            step = step._previous
        return path[::-1] if path and path[-1].distance == 0 else []

    def wave_colour(self, distance: int, farthest: int) -> str | None:
        """Override this to colour the waves yourself. None asks for the usual colours."""
        return None

    def display(self) -> None:
        """Show the maze in a window until it is closed, or inline in a notebook."""
        if "ipykernel" in sys.modules:
            sys.modules["IPython.display"].display(self)
        else:
            from .window import show

            show(self)

    # Making a Maze.

    _blueprint: tuple[Plan, Notation, bool] | None = None

    def __init__(
        self,
        height: int,
        width: int,
        *,
        walls: float = 0.0,
        seed: int | None = None,
        occupants: Occupants = (),
        mark: bool = True,
    ) -> None:
        """Build the grid, with this share of random Walls, and mark from the top left."""
        if self._blueprint is None:
            known = Notation(occupants)
            self._blueprint = building.scatter(height, width, walls, seed, known.wall), known, True
        plan, self._notation, wants_marks = self._blueprint
        del self._blueprint

        self.wall, self.mark = self._notation.wall, Mark()
        self._only_wall = (self.wall,)
        self._survey: dict[Any, Any] = {}
        self._floors, self._origin = Floors(), None
        self.rows = building.squares(
            plan, Square if type(self) is Maze else RoomySquare, self._survey
        )
        self.height, self.width = len(self.rows), len(self.rows[0])
        self.start, self.exits = building.ends(self, plan)
        if mark and wants_marks:
            self.markReachable(self.start)

    @classmethod
    def from_text(
        cls: type[AnyMaze], text: str, *, occupants: Occupants = (), mark: bool = True
    ) -> AnyMaze:
        """The Maze that these symbols draw. Indentation, and blank lines around it, are ignored."""
        known = Notation(occupants)
        return cls._from_plan(known.read(*building.dedent(text)), known, mark)

    @classmethod
    def _from_plan(cls: type[AnyMaze], plan: Plan, known: Notation, mark: bool) -> AnyMaze:
        # A subclass's own __init__ has to run, and cannot be expected to pass a Plan along.
        maze = cls.__new__(cls)
        maze._blueprint = plan, known, mark
        cls.__init__(maze, len(plan.rows), len(plan.rows[0]))
        return maze

    def __init_subclass__(cls) -> None:
        building.allow_two_arguments(cls)

    # Finding Squares.

    def __getitem__(self, position: tuple[int, int]) -> Square:
        row, col = position
        if not (0 <= row < self.height and 0 <= col < self.width):
            raise IndexError(f"({row}, {col}) is outside the {self.height}x{self.width} maze")
        return self.rows[row][col]

    def __iter__(self) -> Iterator[Square]:
        """Every Square, in reading order."""
        for row in self.rows:
            yield from row

    def __contains__(self, square: object) -> bool:
        """Whether this is one of the Maze's own Squares."""
        return isinstance(square, Square) and square._survey is self._survey

    def squares_with(self, occupant: Occupant | type[Occupant]) -> list[Square]:
        """The Squares that hold this occupant, or one of this class, in reading order."""
        if matches(self.mark, occupant):
            return [square for square in self if square.contains(occupant)]
        if id(occupant) not in self._survey:
            found = [square for square in self if square._held and square.contains(occupant)]
            self._survey[id(occupant)] = occupant, found  # kept alive, so that its id stays its own
        return list(self._survey[id(occupant)][1])

    def _census(self) -> list[tuple[Occupant, Square]]:
        """Each occupant but the Mark, once, with a Square that holds it."""
        if "census" not in self._survey:
            self._survey["census"] = building.census(self.rows)
        return list(self._survey["census"])

    def _check_start(self, square: Square) -> Square:
        if square not in self:
            raise MazeError(f"a search starts at one of its Maze's Squares, not at {square!r}.")
        if is_wall(square):
            raise MazeError(f"the start {square} is on a Wall. Choose an open Square.")
        return square

    # Showing a Maze.

    def __str__(self) -> str:
        return "\n".join(notation.write(self))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.height}x{self.width}, start {self.start}>"

    def _repr_svg_(self) -> str:
        from .drawing import inline

        return inline(self)
