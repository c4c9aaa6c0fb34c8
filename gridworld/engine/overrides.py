"""Fits a subclass's methods to ours. Those typed from the book have fewer arguments."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridworld.square import Square
from gridworld.support.errors import MazeError, describe

from .states import home_of

if TYPE_CHECKING:
    from gridworld.maze import Maze

Method = Callable[..., Any]

ANY_NUMBER, ANY_NAMES = 0x04, 0x08  # the flags of a function that takes *arguments, or **keywords


def is_overridden(maze: Maze, name: str) -> bool:
    """Whether a subclass, or anybody else, has replaced one of the methods in maze.py."""
    return _home_of(getattr(maze, name)) != "gridworld.maze"


def adapt(subclass: type[Maze]) -> None:
    """Fit a new subclass's methods, its own or a mixin's, to ours."""
    fits = {"checkAndAdd": _without_the_third, "squares_beside": _checked}
    if not _is_written_afresh(subclass, "checkAndAdd"):  # or it would slow the search for nothing
        fits["expand"] = _noting_its_square
    for name, fit in fits.items():
        method = getattr(subclass, name)
        theirs = _home_of(method) not in ("gridworld.maze", __name__, None)
        if theirs and (fitted := fit(method)) is not method:
            setattr(subclass, name, fitted)


def _is_written_afresh(subclass: type[Maze], name: str) -> bool:
    """Whether a method is the subclass's own, and never hands on to the one that it replaces."""
    method = getattr(subclass, name)
    if _home_of(method) in ("gridworld.maze", None) or hasattr(method, "__wrapped__"):
        return False
    return name not in method.__code__.co_names


def _home_of(method: Method) -> str | None:
    """The name of the module in which a function was written."""
    name: str | None = getattr(method, "__globals__", {}).get("__name__", "")
    return name if hasattr(method, "__code__") else None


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
    code = checkAndAdd.__code__
    if code.co_argcount != 3 or code.co_flags & ANY_NUMBER:
        return checkAndAdd
    if code.co_kwonlyargcount or code.co_flags & ANY_NAMES:
        return functools.wraps(checkAndAdd)(
            lambda *arguments, **keywords: checkAndAdd(*arguments[:3], **keywords)
        )

    def with_two(self: Maze, openList: Any, square: Any, _third: Any = None) -> Any:
        return checkAndAdd(self, openList, square)

    # With their names and defaults it suits every call that theirs does, and *arguments is slow.
    names = (*code.co_varnames[:3], "_third")
    with_two.__code__ = with_two.__code__.replace(co_varnames=names)
    with_two.__defaults__ = (*(checkAndAdd.__defaults__ or ()), None)
    return functools.wraps(checkAndAdd)(with_two)


def _checked(squares_beside: Method) -> Method:
    """It may give its Squares in any collection, and is told where if it gives something else."""

    @functools.wraps(squares_beside)
    def checked(self: Maze, square: Square) -> list[Square]:
        method = f"{type(self).__name__}.squares_beside"
        try:
            answer = squares_beside(self, home_of(square))
            beside: list[Any] = [answer] if answer is None else list(answer)
        except Exception as error:
            raise MazeError(f"{describe(error)}\nIt happened in {method} at {square}.") from error
        for neighbour in beside:
            if neighbour not in self:
                advice = "Return a list of Squares, such as [self[row, col]]."
                raise MazeError(f"{method} gave {neighbour!r} at {square}. {advice}")
        return list(dict.fromkeys(beside))

    return checked
