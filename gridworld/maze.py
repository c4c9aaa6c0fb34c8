"""The book's Maze, and its search."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from functools import cached_property
from typing import Any, TypeVar

from gridworld.engine import building, ends, matrices, notation, positions, shortcut
from gridworld.engine.bookkeeping import Engine
from gridworld.engine.census import squares_with
from gridworld.engine.contents import is_blocked, is_marked
from gridworld.engine.notation import Notation, Occupants
from gridworld.engine.overrides import accepts, square_being_expanded
from gridworld.engine.steps import way_called

from .actor import Actor
from .occupant import Mark, Occupant, Wall
from .square import Square

OpenList = MutableSequence[Square]
AnyMaze = TypeVar("AnyMaze", bound="Maze")


class Maze:
    """Rows of Squares, with a start and any number of exits.

    >>> maze = Maze.from_text("S.#\\n..E")
    >>> maze[1, 2].distance
    3
    """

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
        # The blueprint says what goes where. It has random Walls, unless it is from_text that is
        # calling this constructor: that leaves a blueprint of its text on `self` beforehand.
        blueprint = building.blueprint_for(self, height, width, walls, seed, occupants, mark)
        self.height, self.width = blueprint.height, blueprint.width

        # One Wall and one Mark are shared by all the Squares. A subclass may bring its own.
        self.wall: Wall = getattr(self, "wall", Wall())
        self.mark: Mark = getattr(self, "mark", Mark())

        self.rows: list[list[Square]] = []
        colNums = list(range(self.width))  # made once, so that every row shares these numbers
        for rowNum in range(self.height):
            row = []
            for colNum in colNums:
                row.append(self.make_square(rowNum, colNum))
            self.rows.append(row)
        building.put_in_occupants_and_ends(self, blueprint)

        if blueprint.wants_marks:
            if shortcut.is_worth_taking(self):  # over 100,000 Squares, with nothing overridden
                shortcut.mark_in_one_loop(self, self.start)  # the same Marks, sooner
            else:
                self.markReachable(self.start)

    def make_square(self, rowNum: int, colNum: int) -> Square:
        """A new Square. Override this to use a subclass of your own."""
        return Square(rowNum, colNum)

    # The book's search. Override any of it and yours is called, here and in the window.
    #
    # The book's checkAndAdd takes two arguments. Ours takes the currentSquare too, to count
    # distances from. If that is left out, it looks at which Square `expand` is working on.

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

    def expand(self, openList: OpenList, currentSquare: Square) -> None:
        """For each neighbour inside the grid,
        north, south, west and east:
            checkAndAdd it.
        """
        for neighbour in self.squares_beside(currentSquare):
            if self.checkAndAdd_takes_two:  # an override may
                self.checkAndAdd(openList, neighbour)
            else:
                self.checkAndAdd(openList, neighbour, currentSquare)

    def checkAndAdd(
        self, openList: OpenList, neighbour: Square, currentSquare: Square | None = None
    ) -> None:
        """Unless it holds the Wall or the Mark:
        mark it, and append it to openList.
        """
        if neighbour.contains(self.wall):
            return
        if currentSquare is None:  # the book leaves it out
            currentSquare = square_being_expanded(self, neighbour)
        square: Square | None = neighbour
        if self.has_other_occupants:  # such as a Door
            square = self.landing(currentSquare, neighbour)
        if square is None or square.contains(self.mark):
            return
        self.mark_square(square, currentSquare)
        openList.append(square)

    # The search's helpers. An override that uses them gets distances, and every occupant.

    def squares_beside(self, square: Square) -> list[Square]:
        """The Squares one move away, Walls included: north, south, west and east."""
        rows, row, col = self.rows, square.rowNum, square.colNum
        beside = []
        if row > 0:
            beside.append(rows[row - 1][col])
        if row < len(rows) - 1:
            beside.append(rows[row + 1][col])
        if col > 0:
            beside.append(rows[row][col - 1])
        if col < len(rows[row]) - 1:
            beside.append(rows[row][col + 1])
        return beside

    def landing(self, currentSquare: Square, neighbour: Square) -> Square | None:
        """Where the move to a neighbour ends, once its occupants have had their say.

        In the book it always ends on the neighbour. But a Portal sends it somewhere else, and a
        locked Door refuses it, which gives None. Those are in terrain.py.
        """
        return self.engine.floors.ask_the_occupants(currentSquare, neighbour)

    def mark_square(self, square: Square, currentSquare: Square | None) -> None:
        """Give a Square the Mark and its distance. For the start, currentSquare is None."""
        if currentSquare is None:
            self.engine.note_the_start(square)  # and refuse one that is on a Wall
            self.has_other_occupants = self.engine.finds_other_occupants()
            square.distance = 0
        elif currentSquare.distance is not None:  # an override typed from the book keeps none
            square.distance = currentSquare.distance + 1
        square.previous = currentSquare
        square.add(self.mark)

    def clear_marks(self) -> None:
        """Forget the last search: take the Mark, the distance and `previous` off each Square."""
        self.engine.clear_marks()
        self.has_other_occupants = True  # there may be some by now, so the next search must ask

    # What the search found.

    def distances(self) -> list[list[int | None]]:
        """Each Square's distance, in rows, with None where the search did not get."""
        return [[s.distance if is_marked(s) else None for s in row] for row in self.rows]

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

    def display(self, search: str | Callable[..., Any] | None = None) -> None:
        """Show the waves, or a search, in a window until it is closed, or in a notebook."""
        from gridworld.window import show

        show(self, search)

    # Games and simulations: see actor.py.

    ticks = 0  # how many there have been
    message = ""  # the line under the maze
    stopped = False

    def actors(self, kind: type[Actor] = Actor) -> list[Any]:
        """The Actors, or those of one class, in order of arrival."""
        return [actor for actor in self.engine.cast.actors.values() if isinstance(actor, kind)]

    def tick(self) -> None:
        """Each Actor that is here now acts once, unless it is removed before its turn."""
        if not self.stopped:
            for actor in self.engine.cast.in_turn(self):
                actor.act()
            self.ticks += 1

    def press(self, key: str) -> None:
        """Tell each Actor of a key, as the window does."""
        for actor in self.engine.cast.in_turn(self):
            actor.on_key(key)

    def click(self, square: Square | tuple[int, int]) -> None:
        """Tell each Actor of a click, as the window does."""
        square = positions.square_at(self, square, "the click")
        for actor in self.engine.cast.in_turn(self):
            actor.on_click(square)

    def stop(self, message: str | None = None) -> None:
        """End the game. Nobody else has a turn, and from now on ticks and keys do nothing."""
        self.stopped = True
        if message is not None:
            self.message = message

    def play(self) -> None:
        """Let the Actors act in a window, until it is closed."""
        from gridworld.window import play

        play(self)

    # Finding Squares.

    def __getitem__(self, position: tuple[int, int]) -> Square:
        """Python calls this for `maze[row, col]`."""
        if isinstance(position, int):
            raise TypeError(f"write the row and the column together, as in maze[{position}, 2]")
        row, col = position
        if not (0 <= row < len(self.rows) and 0 <= col < len(self.rows[row])):
            raise IndexError(f"({row}, {col}) is outside the {self.height}x{self.width} maze")
        return self.rows[row][col]

    def __iter__(self) -> Iterator[Square]:
        """Every Square, in reading order."""
        for row in self.rows:
            yield from row

    def __contains__(self, square: object) -> bool:
        """Whether this is one of the Maze's own Squares."""
        return self.engine.owns(square)

    def squares_with(self, occupant: Occupant | type[Occupant]) -> list[Square]:
        """The Squares that hold this occupant, or one of this class, in reading order."""
        return squares_with(self, occupant)

    def square_ahead(self, square: Square, direction: str | tuple[int, int]) -> Square | None:
        """Which of the squares_beside lies that way, if any does. (0, 1) is east, or "right"."""
        return positions.ways_from(self, square).get(way_called(direction))

    # A Maze from other forms, and in them.

    @classmethod
    def from_text(
        cls: type[AnyMaze], text: str, *, occupants: Occupants = (), mark: bool = True
    ) -> AnyMaze:
        """The Maze that these symbols draw. Indentation, and blank lines around it, are ignored."""
        if not isinstance(text, str):
            raise matrices.wrong_kind(text, "from_text", "a string")
        known = Notation(occupants)
        return building.from_plan(cls, known.read(*notation.dedent(text)), known, mark)

    @classmethod
    def from_matrix(
        cls: type[AnyMaze], rows: Iterable[Iterable[Any]], wall: object = 1, *, mark: bool = True
    ) -> AnyMaze:
        """The Maze with the Wall wherever lists of values, or a NumPy array, hold `wall`."""
        return building.from_plan(cls, matrices.plan_of(rows, wall), Notation(), mark)

    def to_matrix(self) -> list[list[int]]:
        """Rows of numbers: 1 for the Wall, or anything else that blocks, and 0 for the rest."""
        return [[int(is_blocked(square)) for square in row] for row in self.rows]

    def to_costs(self) -> list[list[float | None]]:
        """Rows of what it costs to step into each Square, with None for the Wall."""
        return [[matrices.cost_of(square) for square in row] for row in self.rows]

    def to_graph(self) -> matrices.Graph:
        """{position: {position: {"weight": cost}}} for every move, as networkx.DiGraph takes it."""
        return matrices.graph_of(self)

    def __copy__(self: AnyMaze) -> AnyMaze:
        """A Square belongs to one Maze, as an Actor does, so even a shallow copy has new ones."""
        return building.copy_of(self)

    def __str__(self) -> str:
        return "\n".join(notation.write(self))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.height}x{self.width}, start {self.start}>"

    def _repr_svg_(self) -> str:
        from gridworld.drawing import inline

        return inline(self)

    # The book's own constructor sets only `rows`, `wall` and `mark`. So each of these is worked
    # out when it is first wanted, unless it has been set.

    start = ends.Start()  # a Square. It can be set to a position too: maze.start = (0, 2)
    exits = ends.Exits()  # a list of the same
    has_other_occupants = True  # than the Wall and the Mark. A search looks, as it begins
    watcher: Callable[[Square, Occupant], None] | None = None  # see Square.add

    @cached_property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        """The number of Squares in a row."""
        return len(self.rows[0])

    @cached_property
    def checkAndAdd_takes_two(self) -> bool:
        """Whether a subclass has the book's checkAndAdd(openList, neighbour) in place of ours."""
        return not accepts(self, "checkAndAdd", arguments=3)

    @cached_property
    def engine(self) -> Engine:
        """Bookkeeping. Its methods do what their names say, and you need not read them."""
        return Engine(self, Notation())
