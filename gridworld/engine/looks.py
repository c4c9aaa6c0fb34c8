"""What changes in a picture of a Maze, for a time and some things carried."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from gridworld.occupant import Look, Occupant
from gridworld.square import Square

from .validation import checked_look

if TYPE_CHECKING:
    from gridworld.maze import Maze


class Change(NamedTuple):
    """An occupant, the Square that holds it, and how it is seen instead. None is not at all."""

    occupant: Occupant
    home: Square
    look: Look | None


def looks_at(maze: Maze, time: int, carrying: frozenset[Any]) -> list[Change]:
    """Each occupant that is not seen where and as it usually is, after this many moves."""
    changes = []
    for occupant, home in maze.engine.those_with("appear"):
        usual = Look(
            maze, home, time % maze.engine.period, carrying, occupant.symbol, occupant.colour
        )
        if (look := checked_look(occupant, usual)) != usual:
            changes.append(Change(occupant, home, look))
    return changes
