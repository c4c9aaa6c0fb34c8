"""Lets methods typed from the book work beside ours, whose checkAndAdd has a third argument."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..square import Square

if TYPE_CHECKING:
    from ..maze import Maze

Method = Callable[..., Any]

ANY_NUMBER = 0x04  # the flag of a function that takes *arguments


def is_overridden(maze: Maze, name: str) -> bool:
    """Whether a subclass, or anybody else, has replaced one of the methods in maze.py."""
    return getattr(getattr(maze, name), "__globals__", {}).get("__name__") != "gridworld.maze"


def adapt(subclass: type[Maze]) -> None:
    """Fit a new subclass's expand and checkAndAdd, its own or a mixin's, to ours."""
    for name, fit in ("expand", _noting_its_square), ("checkAndAdd", _without_the_third):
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
