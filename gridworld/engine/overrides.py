"""Fits a subclass's methods to ours. Those typed from the book have fewer arguments."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..square import Square
from ..support.errors import MazeError, describe
from .squares import home_of

if TYPE_CHECKING:
    from ..maze import Maze

Method = Callable[..., Any]

ANY_NUMBER = 0x04  # the flag of a function that takes *arguments


def is_overridden(maze: Maze, name: str) -> bool:
    """Whether a subclass, or anybody else, has replaced one of the methods in maze.py."""
    return getattr(getattr(maze, name), "__globals__", {}).get("__name__") != "gridworld.maze"


def adapt(subclass: type[Maze]) -> None:
    """Fit a new subclass's methods, its own or a mixin's, to ours."""
    for name, fit in [
        ("expand", _noting_its_square),
        ("checkAndAdd", _without_the_third),
        ("squares_beside", _checked),
    ]:
        method = getattr(subclass, name)
        home = getattr(method, "__globals__", {}).get("__name__")
        theirs = hasattr(method, "__code__") and home not in ("gridworld.maze", __name__)
        if theirs and (fitted := fit(method)) is not method:
            setattr(subclass, name, fitted)


def _noting_its_square(expand: Method) -> Method:
    """If it then calls checkAndAdd(openList, neighbour), ours still knows where the move began."""

    @functools.wraps(expand)
    def noting(self: Maze, *arguments: Any, **keywords: Any) -> Any:
        engine = self.engine
        before = engine.expanding
        for argument in arguments + tuple(keywords.values()) if keywords else arguments:
            if isinstance(argument, Square):
                engine.expanding = argument
                break
        try:
            return expand(self, *arguments, **keywords)
        finally:
            engine.expanding = before

    return noting


def _without_the_third(checkAndAdd: Method) -> Method:
    if checkAndAdd.__code__.co_argcount != 3 or checkAndAdd.__code__.co_flags & ANY_NUMBER:
        return checkAndAdd

    @functools.wraps(checkAndAdd)
    def with_two(self: Maze, *arguments: Any, **keywords: Any) -> Any:
        return checkAndAdd(self, *arguments[:2], **keywords)

    return with_two


def _checked(squares_beside: Method) -> Method:
    """It may give its Squares in any collection, and is told where if it gives something else."""

    @functools.wraps(squares_beside)
    def checked(self: Maze, square: Square) -> list[Square]:
        method = f"{type(self).__name__}.squares_beside"
        try:
            answer = squares_beside(self, home_of(square))
            beside = [answer] if answer is None else list(answer)
        except Exception as error:
            raise MazeError(f"{describe(error)}\nIt happened in {method} at {square}.") from error
        for neighbour in beside:
            if neighbour not in self:
                advice = "Return a list of Squares, such as [self[row, col]]."
                raise MazeError(f"{method} gave {neighbour!r} at {square}. {advice}")
        return list(dict.fromkeys(beside))

    return checked
