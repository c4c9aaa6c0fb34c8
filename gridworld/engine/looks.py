"""What changes in a picture of a Maze, for a time and some things carried."""

from __future__ import annotations

from typing import Any

from gridworld.occupant import Look, Occupant
from gridworld.square import Square

from .census import Census
from .validation import checked_look


def looks_at(
    census: Census, time: int, carrying: frozenset[Any]
) -> list[tuple[Occupant, Square, Look | None]]:
    """Each occupant that is not seen as usual after this many moves: it, its Square, its Look."""
    changes = []
    maze: Any = census.maze
    for occupant, home in census.those_with("appear"):
        usual = Look(maze, home, time % census.period, carrying, occupant.symbol, occupant.colour)
        if (look := checked_look(occupant, usual)) != usual:
            changes.append((occupant, home, look))
    return changes
