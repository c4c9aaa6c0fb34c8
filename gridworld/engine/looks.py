"""What changes in a picture of a Maze, for a time and some things carried."""

from __future__ import annotations

from typing import Any, NamedTuple

from gridworld.occupant import Look, Occupant
from gridworld.square import Square

from .census import Census
from .validation import checked_look


class ChangedLook(NamedTuple):
    """An occupant, the Square that holds it, and how it is seen instead. None is not at all."""

    occupant: Occupant
    home: Square
    look: Look | None


def looks_at(census: Census, time: int, carrying: frozenset[Any]) -> list[ChangedLook]:
    """Each occupant that is not seen where and as it usually is, after this many moves."""
    changes = []
    maze: Any = census.maze
    for occupant, home in census.those_with("appear"):
        usual = Look(maze, home, time % census.period, carrying, occupant.symbol, occupant.colour)
        if (look := checked_look(occupant, usual)) != usual:
            changes.append(ChangedLook(occupant, home, look))
    return changes
