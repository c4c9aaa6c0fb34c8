"""Questions about what a Square holds, and the upkeep when that changes.

A Square's *terrain* is all of its occupants but the Mark.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridworld.occupant import Mark, Occupant, Wall

if TYPE_CHECKING:
    from gridworld.square import Square

Terrain = tuple[Occupant, ...]


def terrain_of(square: Square) -> Terrain:
    """What it holds but the Mark. For a whole maze, `maze.engine.terrain` is quicker."""
    return square.occupants[:-1] if is_marked(square) else square.occupants


def set_terrain(square: Square, terrain: Terrain) -> None:
    """Replace what it holds. It keeps the Mark, if it has it."""
    square.occupants = (*terrain, square.occupants[-1]) if is_marked(square) else terrain
    if square.maze is not None:
        square.maze.engine.edited(square)


def is_marked(square: Square) -> bool:
    """Whether it holds the Mark, which is always kept last."""
    return bool(square.occupants) and type(square.occupants[-1]) is Mark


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
    return f"{name} {occupant.symbol}" if "symbol" in vars(occupant) else name


def after_adding(square: Square, occupant: Occupant) -> None:
    """Tell the ground floor and any watcher of a Mark, and the Maze's index of anything else."""
    if type(occupant) is not Mark:
        square.occupants = tuple(sorted(square.occupants, key=lambda held: type(held) is Mark))
        set_terrain(square, terrain_of(square))
    elif square.maze is not None:
        engine = square.maze.engine
        engine.floors.show_below(square)
        if engine.on_mark:
            engine.on_mark(square)


def after_removing(square: Square, gone: list[Occupant]) -> None:
    """Let the distance go with the Mark, and tell the Maze's index."""
    if any(type(occupant) is Mark for occupant in gone):
        square.distance = square.previous = None
    set_terrain(square, terrain_of(square))
