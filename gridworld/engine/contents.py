"""Questions about what a Square holds. Its *terrain* is all of its occupants but the Mark."""

from __future__ import annotations

from gridworld.occupant import Mark, Occupant, Wall, state_of
from gridworld.square import Square

from .cast import arrived, departed

Terrain = tuple[Occupant, ...]


def is_mark(occupant: Occupant, square: Square) -> bool:
    """Whether it is a Mark, or whatever else this Square's Maze uses for one."""
    return isinstance(occupant, Mark) or (square.maze is not None and occupant is square.maze.mark)


def terrain_of(square: Square) -> Terrain:
    """What it holds but the Mark. For a whole maze, a Census is quicker."""
    if not is_marked(square):
        return tuple(square.occupants)
    return tuple(held for held in square.occupants if not is_mark(held, square))


def set_terrain(square: Square, terrain: Terrain) -> None:
    """Replace what it holds. It keeps the Mark, if it has it. An Actor comes from where it was."""
    before = {id(held): held for held in terrain_of(square)}
    square.occupants = terrain + tuple(held for held in square.occupants if is_mark(held, square))
    for held in terrain:
        if before.pop(id(held), None) is None:
            arrived(held, square)
    for held in before.values():
        departed(held, square)


def is_marked(square: Square) -> bool:
    """Whether it holds the Mark."""
    for occupant in square.occupants:
        if type(occupant) is Mark or is_mark(occupant, square):
            return True
    return False


def is_wall(square: Square) -> bool:
    """Whether it holds the Wall."""
    return square.contains(Wall)


def is_blocked(square: Square) -> bool:
    """Whether it holds the Wall, or anything else that blocks."""
    for occupant in square.occupants:
        if occupant.blocks:
            return True
    return False


def has_own_enter(occupant: Occupant) -> bool:
    """Whether it must be asked about each move, or `blocks` and `cost` tell the whole story."""
    return overrides(occupant, "enter")


def overrides(occupant: Occupant, hook: str) -> bool:
    """Whether its class has its own version of one of Occupant's methods."""
    return getattr(type(occupant), hook) is not getattr(Occupant, hook)


def name_of(occupant: Occupant) -> str:
    """What a sentence calls it: "Wall", or "Key a" where the class has several symbols."""
    name = type(occupant).__name__
    return f"{name} {occupant.symbol}" if "symbol" in state_of(occupant) else name
