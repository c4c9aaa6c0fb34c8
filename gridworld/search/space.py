"""The maze as a search sees it: a start, moves, and goals that are found by visiting them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import sqrt

from ..engine.building import check_occupants, square_at
from ..engine.floors import Floors, Landing
from ..engine.notation import Position
from ..maze import Maze
from ..occupant import has_own_enter, name_of
from ..square import Square
from ..support.errors import MazeError

Direction = tuple[int, int]
Previous = dict[Square, Square | None]  # for each Square, the one from which it was reached

COMPASS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
DIAGONALS = [(-1, 1), (-1, -1), (1, 1), (1, -1)]  # NE, NW, SE, SW, after the straight moves
DIAGONAL_COST = sqrt(2)


class Refusal(MazeError):
    """This search cannot be right on this maze."""


class Heap(list[tuple[float, float, int, Square]]):
    """Squares by priority. Ties go to the lower `tie`, and then to the oldest."""

    __slots__ = ("tickets",)

    def __init__(self) -> None:
        self.tickets = count()  # no two entries share one, so Squares are never compared

    def push(self, square: Square, priority: float, tie: float = 0) -> None:
        """Add a Square."""
        heappush(self, (priority, tie, next(self.tickets), square))

    def pop_least(self) -> Square:
        """Remove and return the Square with the lowest priority."""
        return heappop(self)[3]


class Space:
    """One run of one search. It hands out the open lists so that a watcher can hand out its own."""

    def __init__(
        self,
        maze: Maze,
        start: Square | Position | None = None,
        goal: Square | Position | None = None,
        order: str = "NSEW",
        diagonal: bool = False,
    ) -> None:
        check_occupants(maze)
        if not isinstance(order, str) or sorted(order.upper()) != sorted(COMPASS):
            raise MazeError(
                f"an order has each of N, S, E and W once, such as NSWE, not {order!r}."
            )
        self.maze = maze
        self.start = maze._check_start(own_square(maze, start or maze.start, "the start"))
        self.goals = dict.fromkeys(
            maze.exits if goal is None else [own_square(maze, goal, "the goal")]
        )
        self.options = {"start": self.start, "goal": goal, "order": order, "diagonal": diagonal}
        self.diagonal = diagonal
        self.straight = [COMPASS[letter] for letter in order.upper()]
        self.directions = self.straight + DIAGONALS * bool(diagonal)
        self.floors = Floors()
        self.visited: list[Square] = []
        self.walked = False  # a walker visits Squares again
        self.gave_up = False
        self.note = ""

    def queue(self) -> deque[Square]:
        """An open list that gives back its oldest Square."""
        return deque()

    def stack(self, name: str = "stack") -> list[Square]:
        """An open list that gives back its newest Square. The name is for whoever is watching."""
        return []

    def heap(self) -> Heap:
        """An open list that gives back its best Square."""
        return Heap()

    def visit(self, square: Square) -> bool:
        """Visit a Square. True if it is a goal."""
        self.visited.append(square)
        return (square._home if self.floors else square) in self.goals

    def look_at(self, square: Square) -> None:
        """Visit a Square without asking whether it is a goal."""
        self.visited.append(square)

    def move(self, square: Square, direction: Direction) -> Landing | None:
        """Where one move ends and what it costs, or None if it cannot be made."""
        neighbour = self.beside(square, direction)
        landed = self.floors.step(self.maze, square, neighbour) if neighbour else None
        if landed is None or not all(direction):
            return landed
        down, across = direction
        if self.move(square, (down, 0)) and self.move(square, (0, across)):  # no cutting corners
            return landed[0], landed[1] * DIAGONAL_COST
        return None

    def moves(self, square: Square) -> Iterable[Landing]:
        """Every move that can be made from a Square, in order."""
        # This is `move` for each direction, with the common cases written out: searches spend
        # most of their time here.
        maze, floors = self.maze, self.floors
        here_row, here_col = square.rowNum, square.colNum
        found: list[Landing] = []
        for down, across in self.straight:
            row, col = here_row + down, here_col + across
            if 0 <= row < maze.height and 0 <= col < maze.width:
                neighbour = maze.rows[row][col]
                if not neighbour._held and not floors:
                    found.append((neighbour, 1))
                elif neighbour._held != maze._only_wall and (
                    landed := floors.step(maze, square, neighbour)
                ):
                    found.append(landed)
        if self.diagonal:
            found += self._diagonal_moves(square)
        return found

    def _diagonal_moves(self, square: Square) -> Iterator[Landing]:
        maze, row, col = self.maze, square.rowNum, square.colNum
        for down, across in DIAGONALS:
            if 0 <= row + down < maze.height and 0 <= col + across < maze.width:
                this_row, that_row = maze.rows[row], maze.rows[row + down]
                neighbour = that_row[col + across]
                if not (
                    neighbour._held
                    or that_row[col]._held
                    or this_row[col + across]._held
                    or self.floors
                ):
                    yield neighbour, DIAGONAL_COST
                elif landed := self.move(square, (down, across)):
                    yield landed

    def walk(self, square: Square, direction: Direction) -> Square | None:
        """Where one move ends, or None if it cannot be made."""
        self.walked, landed = True, self.move(square, direction)
        return None if landed is None else landed[0]

    def beside(self, square: Square, direction: Direction) -> Square | None:
        """The next Square in a direction, or None at the edge."""
        row, col = square.rowNum + direction[0], square.colNum + direction[1]
        inside = 0 <= row < self.maze.height and 0 <= col < self.maze.width
        return self.maze.rows[row][col] if inside else None

    def cost_of(self, path: list[Square]) -> float:
        """What the moves of a path cost in all."""
        return sum(
            min(cost for landed, cost in Space.moves(self, here) if landed is there)
            for here, there in zip(path, path[1:])
        )

    def open_goals(self) -> list[Square]:
        """The goals that a search could stand on."""
        return [
            goal
            for goal in self.goals
            if goal is self.start or not any(occupant.blocks for occupant in goal._held)
        ]

    def require_reversible(self, search: str) -> None:
        """Refuse a maze in which a move cannot be worked out backwards."""
        for occupant, square in self.maze._census():
            if has_own_enter(occupant):
                raise Refusal(
                    f"{search} cannot search backwards past the {name_of(occupant)} at {square}, "
                    "whose enter only says what happens going forwards. Use bfs."
                )


def path_back(previous: Previous, end: Square) -> list[Square]:
    """The path that ends here, found by following `previous` back to where it began."""
    path = [end]
    while (before := previous[path[-1]]) is not None:
        path.append(before)
    return path[::-1]


def own_square(maze: Maze, square: Square | Position, what: str) -> Square:
    """This Maze's Square at a position, or in the same place as another Maze's."""
    position = (square.rowNum, square.colNum) if isinstance(square, Square) else square
    return square_at(maze, position, what)
