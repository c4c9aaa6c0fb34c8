"""Events from markReachable, ours or a subclass's, by listening to the calls that it makes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gridworld.engine.contents import has_own_enter, is_marked
from gridworld.engine.overrides import is_overridden
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.square import Square

from .event import Tell, Where


@contextmanager
def watch_maze(maze: Maze, tell: Tell, where: Where, *, open_list: bool = False) -> Iterator[None]:
    """Tell of each Mark as a visit.

    With `open_list`, tell the book's story instead: a Mark is an add, a call of expand is a take,
    and a checkAndAdd that marks nothing has skipped its neighbour.
    """
    listener = _Listener(maze, tell, where)
    # An object's attribute hides its class's method until it is deleted.
    names = ["expand", "checkAndAdd"] if open_list else []
    if open_list and (has_surprises(maze) or is_overridden(maze, "landing")):
        names.append("landing")
    vars(maze).update((name, getattr(listener, name)) for name in names)
    maze.engine.on_mark = listener.added if open_list else listener.visited
    try:
        yield
    finally:
        maze.engine.on_mark = None
        for name in names:
            delattr(maze, name)


def has_surprises(maze: Maze) -> bool:
    """Whether a move might end anywhere but on the very Square that it goes into."""
    return maze.engine.is_restless or any(has_own_enter(each) for each, _ in maze.engine.census)


def way_in(entered: Square, end: Square) -> Position | None:
    """An Event's `via`."""
    cell = entered.rowNum, entered.colNum
    return None if cell == (end.rowNum, end.colNum) else cell


class _Listener:
    """Stands in front of a Maze's methods. An override's may take whatever arguments it likes."""

    def __init__(self, maze: Maze, tell: Tell, where: Where) -> None:
        self.tell, self.where = tell, where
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
            if self.landed and is_marked(self.landed):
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

    def visited(self, square: Square) -> None:
        self.tell("visit", (square.rowNum, square.colNum), self.where())


def _first_square(arguments: tuple[Any, ...]) -> Square | None:
    for argument in arguments:
        if isinstance(argument, Square):
            return argument
    return None
