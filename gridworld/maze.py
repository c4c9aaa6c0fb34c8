"""The book's Maze, and its search."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any

from gridworld.engine import building, matrices, notation, overrides, positions
from gridworld.engine.bookkeeping import Engine
from gridworld.engine.building import AnyMaze
from gridworld.engine.contents import is_blocked
from gridworld.engine.notation import Notation, Occupants
from gridworld.engine.shortcut import fast_when_simple
from gridworld.engine.states import home_of
from gridworld.support.console import in_a_notebook

from .occupant import Mark, Occupant, Wall
from .square import Square

OpenList = MutableSequence[Square]


class Maze:
    """Rows of Squares, with a start and any number of exits.

    >>> maze = Maze.from_text("S.#\\n..E")
    >>> maze[1, 2].distance
    3
    """

    rows: list[list[Square]]
    height: int
    width: int
    wall: Wall  # one Wall and one Mark are shared by all the Squares that hold them
    mark: Mark
    # The start is a Square, and the exits are a list of Squares. These two lines let you set
    # them to positions too, as in `maze.start = (0, 2)`.
    start = positions.Start()
    exits = positions.Exits()
    engine: Engine  # bookkeeping. Nothing in engine/ is needed to follow the lesson

    # The book's search. Override any of it and yours is called, here and in the window.
    #
    # `@fast_when_simple` is only for speed. While nobody is watching or overriding these methods,
    # it runs one tight loop that leaves exactly the same Marks (engine/flood.py).
    #
    # The book's checkAndAdd is not told the currentSquare. Ours needs it for the distances, so if
    # it is left out, the engine supplies the Square that `expand` was last given.

    @fast_when_simple
    def markReachable(self, start: Square) -> None:
        """Mark the start, and put it on openList.
        Until openList is empty:
            take the oldest off, as currentSquare;
            expand currentSquare.
        """
        self.clear_marks()
        self.mark_square(start, None)
        openList = deque([start])
        while openList:
            currentSquare = openList.popleft()
            self.expand(openList, currentSquare)

    def expand(
        self,
        openList: OpenList,
        currentSquare: Square,
    ) -> None:
        """For each neighbour inside the grid,
        north, south, west and east:
            checkAndAdd it.
        """
        beside = self.squares_beside(currentSquare)
        for square in beside:
            self.checkAndAdd(openList, square, currentSquare)

    def checkAndAdd(
        self,
        openList: OpenList,
        neighbour: Square,
        currentSquare: Square | None = None,
    ) -> None:
        """Unless it holds the Wall or the Mark:
        mark it, and append it to openList.
        """
        if currentSquare is None:  # the book omits it
            currentSquare = self.engine.expanding_to(neighbour)
        square = self.landing(currentSquare, neighbour)
        if square is None:  # the Wall is in the way
            return
        if not square.contains(self.mark):
            self.mark_square(square, currentSquare)
            openList.append(square)

    # The search's helpers. An override that uses them gets distances, and every occupant.

    def squares_beside(self, square: Square) -> list[Square]:
        """The Squares one move away, Walls included: north, south, west and east."""
        row, col = square.rowNum, square.colNum
        beside = []
        if row > 0:
            beside.append(self.rows[row - 1][col])
        if row < self.height - 1:
            beside.append(self.rows[row + 1][col])
        if col > 0:
            beside.append(self.rows[row][col - 1])
        if col < self.width - 1:
            beside.append(self.rows[row][col + 1])
        return beside

    def landing(self, currentSquare: Square, neighbour: Square) -> Square | None:
        """The Square where the move to a neighbour ends, or None if it cannot be made."""
        if neighbour.occupants == (self.wall,):
            return None
        # With only the book's Wall and Mark, the answer is now the neighbour itself. But other
        # occupants (see terrain.py) may refuse the move, or send it somewhere else.
        return self.engine.ask_the_occupants(currentSquare, neighbour)

    def mark_square(self, square: Square, currentSquare: Square | None) -> None:
        """Give a Square the Mark and its distance. For the start, currentSquare is None."""
        if currentSquare is None:
            self.engine.begin_at(square)  # refuses a start that is on a Wall
            square.distance = 0
        elif currentSquare.distance is not None:  # an override typed from the book keeps none
            square.distance = currentSquare.distance + 1
        square.previous = currentSquare
        square.add(self.mark)

    def clear_marks(self) -> None:
        """Forget the last search: take the Mark, the distance and `previous` off each Square."""
        self.engine.clear_marks()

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
        return self.engine.path_to(square)

    def wave_colour(self, distance: int, farthest: int) -> str | None:
        """Override this to colour the waves yourself. None asks for the usual colours."""
        return None

    def display(self) -> None:
        """Show the maze in a window until it is closed, or inline in a notebook."""
        if in_a_notebook():
            sys.modules["IPython.display"].display(self)
        else:
            from gridworld.window import show

            show(self)

    # Making a Maze.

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
        if building.build(self, height, width, walls, seed, occupants) and mark:
            self.markReachable(self.start)

    @classmethod
    def from_text(
        cls: type[AnyMaze], text: str, *, occupants: Occupants = (), mark: bool = True
    ) -> AnyMaze:
        """The Maze that these symbols draw. Indentation, and blank lines around it, are ignored."""
        if not isinstance(text, str):
            raise matrices.refuse_a_matrix(text, "from_text", "a string")
        known = Notation(occupants)
        return building.from_plan(cls, known.read(*building.dedent(text)), known, mark)

    @classmethod
    def from_matrix(
        cls: type[AnyMaze], rows: Iterable[Iterable[Any]], wall: object = 1, *, mark: bool = True
    ) -> AnyMaze:
        """The Maze with the Wall wherever lists of values, or a NumPy array, hold `wall`."""
        known = Notation()
        return building.from_plan(cls, matrices.plan_of(rows, wall, known.wall), known, mark)

    def __init_subclass__(cls) -> None:
        overrides.adapt(cls)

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
        return isinstance(square, Square) and square.maze is self and home_of(square) is square

    def squares_with(self, occupant: Occupant | type[Occupant]) -> list[Square]:
        """The Squares that hold this occupant, or one of this class, in reading order."""
        return self.engine.squares_with(occupant)

    # A Maze in other forms.

    def to_matrix(self) -> list[list[int]]:
        """Rows of numbers: 1 for the Wall, or anything else that blocks, and 0 for the rest."""
        return [[int(is_blocked(square)) for square in row] for row in self.rows]

    def to_graph(self) -> matrices.Graph:
        """{position: {position: {"weight": cost}}} for every move, as networkx.DiGraph takes it."""
        return matrices.graph_of(self)

    def __str__(self) -> str:
        return "\n".join(notation.write(self))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.height}x{self.width}, start {self.start}>"

    def _repr_svg_(self) -> str:
        from gridworld.drawing import inline

        return inline(self)
