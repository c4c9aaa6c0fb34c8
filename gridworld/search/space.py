"""The maze as a search sees it: a start, moves, and goals that are found by visiting them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sized
from functools import cached_property
from typing import Any

from gridworld.engine.contents import is_blocked
from gridworld.engine.floors import Landing
from gridworld.engine.matrices import wrong_kind
from gridworld.engine.moves import Moves
from gridworld.engine.positions import Direction, Places, open_square, squares_at
from gridworld.engine.states import StateSquare
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.errors import MazeError

from .estimates import Estimate, Heuristic, from_heuristic, never_too_high
from .heap import Heap

Previous = dict[Square, Square | None]  # for each Square, the one from which it was reached


def path_back(previous: Previous, end: Square) -> list[Square]:
    """The path that ends here, found by following `previous` back to where it began."""
    if isinstance(previous, Square):
        raise TypeError("path_back takes the dict of predecessors first, and then the Square")
    path = [end]
    while (before := previous.get(path[-1])) is not None:
        path.append(before)
        if len(path) > len(previous) + 1:
            raise ValueError(f"the way back from {end} goes round in a circle, through {before}")
    return path[::-1]


class Doorstep(Square):
    """Where a search with several starts begins: outside the maze, a free move from each of them.

    So no search has to be written again for several starts. It is left out of every Result.
    """


class Space:
    """All that a search needs. It hands out the open lists, so that a watcher can see them used.

    Where things are carried or time matters, one place in the maze is several Squares here, one
    for each state. So a search that treats Squares as keys copes with both, and need not know.
    """

    start: Square
    goals: list[Square]  # those that could be stood on
    directions: list[Direction]  # north, south, east and west, in the order asked for

    def moves(self, square: Square) -> Iterable[Landing]:
        """Every move that can be made from a Square, in order: where it ends, and its cost."""
        return self.landings(square)

    def visit(self, square: Square) -> bool:
        """Visit a Square. True if it is a goal."""
        self.visited.append(square)
        if self.upper_floors and isinstance(square, StateSquare):
            square = square.home
        if square not in self.ends:
            return False
        self.visited_goal = square
        return True

    def queue(self) -> deque[Square]:
        """An open list that gives back its oldest Square."""
        return deque()

    def stack(self, name: str = "stack") -> list[Square]:
        """An open list that gives back its newest Square. The name is for whoever is watching."""
        return []

    def heap(self) -> Heap[Square]:
        """An open list that gives back its best Square."""
        return Heap()

    def estimate(self, square: Square) -> float:
        """A guess at the cost from here to a goal: the user's heuristic, or one never too high."""
        return 0 if square is self.doorstep else self.guess(square)

    path_back = staticmethod(path_back)

    def look_at(self, square: Square) -> None:
        """Visit a Square without asking whether it is a goal."""
        self.visited.append(square)

    def walk(self, square: Square, direction: Direction) -> Square | None:
        """Where the move in one direction ends, or None if it cannot be made."""
        self.walked, target = True, self.ways_to_walk(square).get(direction)
        landed = target and self.rules.step(square, target, direction)
        return landed[0] if landed else None

    def give_up(self) -> list[Square]:
        """Return this to end with no path, without claiming that there is none."""
        self.gave_up = True
        return []

    # The rest is for `solve` and for watchers. A search uses none of it.

    visited_goal: Square | None = None
    doorstep: Doorstep | None = None
    upper_floors: Sized  # empty while each place in the maze is only one Square

    def __init__(
        self,
        maze: Maze,
        start: Places | None = None,
        goal: Places | None = None,
        order: str = "NSEW",
        diagonal: bool = False,
        wait: bool = False,
        heuristic: Heuristic | None = None,
    ) -> None:
        if not isinstance(maze, Maze):
            raise wrong_kind(maze, "a search", "a Maze")
        self.maze, self.rules, self.heuristic = maze, Moves(maze, order, diagonal, wait), heuristic
        self.starts = starts_in(maze, start)
        self.start, self.landings = self.starts[0], self.rules.landings
        if len(self.starts) > 1:
            self.start = self.doorstep = Doorstep(*self.start.position)
            self.landings = self._landings_with_a_doorstep
        goals = None if goal is None else squares_at(maze, goal, "the goal")
        self.ends = dict.fromkeys(maze.exits if goals is None else goals)
        self.goals = [end for end in self.ends if not is_blocked(end) or end in self.starts]
        self.directions = self.rules.directions
        self.options: dict[str, Any] = {"start": self.starts, "goal": goals, "order": order}
        self.options |= {"diagonal": diagonal, "wait": wait, "heuristic": heuristic}
        self.visited: list[Square] = []
        self.path: list[Square] = []  # the states along the way that was found
        self.walked = False  # a walker visits Squares again
        self.gave_up = False
        self.notes: list[str] = []
        self.upper_floors = self.rules.floors.upper
        if type(self) is Space:  # nobody is watching, so save a call for each Square
            self.moves = self.landings  # type: ignore[assignment, method-assign]

    @cached_property
    def guess(self) -> Estimate:
        """The function behind `estimate`, chosen when a search first asks."""
        if self.heuristic is not None:
            return from_heuristic(self.heuristic, list(self.ends))
        return never_too_high(self.rules, list(self.ends), self.notes)

    def cost_of(self, path: list[Square]) -> float:
        """What the moves of a path cost in all."""
        total: float = 0
        for here, there in zip(path, path[1:]):
            costs = [cost for end, cost in self.landings(here) if end is there]
            if not costs:
                raise MazeError(
                    f"the move from {here.position} to {there.position} came out differently the "
                    "second time. An occupant's enter must not change anything but the Move."
                )
            total += min(costs)
        return total

    def ways_to_walk(self, square: Square) -> dict[Direction, Square]:
        """The next Square in each direction, for a search that makes one move at a time."""
        if square is self.doorstep:
            raise MazeError("a search that walks stands in one place, so give it only one start.")
        return self.rules.ways(square)

    def _landings_with_a_doorstep(self, square: Square) -> list[Landing]:
        if square is self.doorstep:
            return [(start, 0) for start in self.starts]
        return self.rules.landings(square)


def starts_in(maze: Maze, start: Places | None) -> list[Square]:
    """Where a search is asked to begin: at least one Square, and none of them twice."""
    starts = squares_at(maze, maze.start if start is None else start, "the start")
    if not starts:
        raise MazeError("there is nowhere to start: `start` picks no Square.")
    return [open_square(maze, square, "the start") for square in dict.fromkeys(starts)]
