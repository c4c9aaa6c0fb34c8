"""Events from markReachable, ours or a subclass's, by listening to the calls that it makes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from gridworld.engine.census import Census
from gridworld.engine.contents import is_mark, is_marked, is_wall
from gridworld.engine.overrides import is_overridden
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.occupant import Occupant
from gridworld.square import Square

from .event import Tell, Where


@contextmanager
def watch_marks(owner: Maze | type[Maze], on_mark: Callable[[Square], object]) -> Iterator[None]:
    """Tell of each Mark that is put down: in one Maze, or in any that is made of some class."""

    def watcher(square: Square, occupant: Occupant) -> None:
        if is_mark(occupant, square):
            on_mark(square)

    setattr(owner, "watcher", staticmethod(watcher))  # noqa: B010
    try:
        yield
    finally:
        owner.watcher = None


@contextmanager
def watch_maze(maze: Maze, tell: Tell, where: Where) -> Iterator[None]:
    """Tell the book's story: a Mark is an add, a call of expand is a take, and a checkAndAdd that
    marks nothing has skipped its neighbour.
    """
    stop_watching(maze)
    listener, names = _Listener(maze, tell, where), ["expand", "checkAndAdd"]
    if Census(maze).has_surprises or is_overridden(maze, "landing"):
        names.append("landing")
    try:
        # An object's attribute hides its class's method until it is deleted.
        vars(maze).update((name, getattr(listener, name)) for name in names)
        with watch_marks(maze, listener.added):
            yield
    finally:
        stop_watching(maze)


def stop_watching(maze: Maze) -> None:
    """Take any listener away, even one whose run was cancelled as it was tidying up."""
    for name, value in list(vars(maze).items()):
        if name == "watcher" or isinstance(getattr(value, "__self__", None), _Listener):
            del vars(maze)[name]


def way_in(entered: Square, end: Square) -> Position | None:
    """An Event's `via`."""
    cell = entered.rowNum, entered.colNum
    return None if cell == (end.rowNum, end.colNum) else cell


class _Listener:
    """Stands in front of a Maze's methods. An override's may take whatever arguments it likes."""

    def __init__(self, maze: Maze, tell: Tell, where: Where) -> None:
        self.tell, self.where = tell, where
        _ = maze.checkAndAdd_takes_two  # so that it is worked out before we stand in its way
        self.real_expand: Any = maze.expand
        self.real_checkAndAdd: Any = maze.checkAndAdd
        self.real_landing = maze.landing
        self.waiting: set[Square] = set()
        self.neighbour: Square | None = None  # the one being checked, until it is marked
        self.landed: Square | None = None  # where the move to it ends

    def expand(self, *arguments: Any, **keywords: Any) -> Any:
        if square := _first_square(arguments):
            if square not in self.waiting:
                self.added(square)
            self.waiting.remove(square)
            self.tell("take", (square.rowNum, square.colNum), self.where(), square)
        return self.real_expand(*arguments, **keywords)

    def checkAndAdd(self, *arguments: Any, **keywords: Any) -> Any:
        usual = len(arguments) > 1 and isinstance(arguments[1], Square)
        self.landed = self.neighbour = arguments[1] if usual else _first_square(arguments)
        if len(arguments) == 3 and not keywords:  # a plain call is quicker than one with stars
            answer = self.real_checkAndAdd(arguments[0], arguments[1], arguments[2])
        else:
            answer = self.real_checkAndAdd(*arguments, **keywords)
        if square := self.neighbour:
            kind, self.neighbour = "blocked", None
            if self.landed and is_marked(self.landed) and not is_wall(square):
                kind, square = "seen", self.landed
            self.tell(kind, (square.rowNum, square.colNum), self.where(), square)
        return answer

    def landing(self, currentSquare: Square, neighbour: Square) -> Square | None:
        self.landed = self.real_landing(currentSquare, neighbour)
        return self.landed

    def added(self, square: Square) -> None:
        if square not in self.waiting:
            self.waiting.add(square)
            entered, self.neighbour = self.neighbour or square, None
            via = None if entered is square else way_in(entered, square)
            self.tell("add", (square.rowNum, square.colNum), self.where(), square, None, None, via)


def _first_square(arguments: tuple[Any, ...]) -> Square | None:
    for argument in arguments:
        if isinstance(argument, Square):
            return argument
    return None
