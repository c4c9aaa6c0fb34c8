"""The maze as a search sees it: a start, moves, and goals that are found by visiting them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from ..engine.building import check_occupants
from ..engine.contents import has_own_enter, is_blocked, name_of
from ..engine.floors import Landing
from ..engine.moves import Direction, Moves, direction_of
from ..engine.positions import Position, open_square, square_at
from ..engine.squares import Upstairs
from ..maze import Maze
from ..square import Square
from ..support.errors import MazeError
from .heap import Heap

Previous = dict[Square, Square | None]  # for each Square, the one from which it was reached


class Refusal(MazeError):
    """This search cannot be right on this maze."""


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
        self.maze, self.rules = maze, Moves(maze, order, diagonal)
        self.start = open_square(maze, maze.start if start is None else start, "the start")
        self.goals = dict.fromkeys(
            maze.exits if goal is None else [square_at(maze, goal, "the goal")]
        )
        self.options = {"start": self.start, "goal": goal, "order": order, "diagonal": diagonal}
        self.directions = self.rules.directions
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

    def heap(self) -> Heap[Square]:
        """An open list that gives back its best Square."""
        return Heap()

    def visit(self, square: Square) -> bool:
        """Visit a Square. True if it is a goal."""
        self.visited.append(square)
        return (square.home if isinstance(square, Upstairs) else square) in self.goals

    def look_at(self, square: Square) -> None:
        """Visit a Square without asking whether it is a goal."""
        self.visited.append(square)

    def moves(self, square: Square) -> Iterable[Landing]:
        """Every move that can be made from a Square, in order: where it ends, and its cost."""
        return self.rules.landings(square)

    def walk(self, square: Square, direction: Direction) -> Square | None:
        """Where the move in one direction ends, or None if it cannot be made."""
        self.walked, target = True, self.beside(square, direction)
        landed = target and self.rules.step(square, target)
        return landed[0] if landed else None

    def beside(self, square: Square, direction: Direction) -> Square | None:
        """The next Square in a direction, or None at the edge."""
        targets = self.rules.targets(square)
        return next((to for to in targets if direction_of(square, to) == direction), None)

    def cost_of(self, path: list[Square]) -> float:
        """What the moves of a path cost in all."""
        return sum(
            min(cost for landed, cost in self.rules.landings(here) if landed is there)
            for here, there in zip(path, path[1:])
        )

    def open_goals(self) -> list[Square]:
        """The goals that a search could stand on."""
        return [goal for goal in self.goals if goal is self.start or not is_blocked(goal)]

    def require_reversible(self, search: str) -> None:
        """Refuse a maze in which a move cannot be worked out backwards."""
        for occupant, square in self.maze.engine.census:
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
