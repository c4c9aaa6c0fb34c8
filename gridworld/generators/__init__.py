"""Mazes made by algorithms. One seed gives one maze, on every Python."""

from __future__ import annotations

from collections.abc import Callable

from gridworld.engine.building import from_plan
from gridworld.engine.notation import Notation, Occupants, Plan
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.support.errors import MazeError, unknown
from gridworld.support.limits import check_size

from .algorithms import backtracker, caves, division, kruskal, prim, random, rooms, wilson
from .digging import OPEN, Dice, Grid

GENERATORS: dict[str, Callable[[Grid, Dice], None]] = {
    generator.__name__: generator
    for generator in (backtracker, prim, kruskal, wilson, division, random, caves, rooms)
}


def generate(
    kind: str,
    height: int,
    width: int,
    *,
    seed: int | None = None,
    loops: float = 0,
    occupants: Occupants = (),
    mark: bool = True,
) -> Maze:
    """A new maze of this size, from top left to bottom right.

    `loops` opens extra Walls: a whole number of them, or below 1 a share of those that could go.
    """
    known = Notation(occupants)
    return from_plan(Maze, plan_for(kind, height, width, seed, loops, known.wall), known, mark)


def plan_for(
    kind: str, height: int, width: int, seed: int | None, loops: float, wall: Wall
) -> Plan:
    """The Plan of the maze that `generate` builds."""
    if kind not in GENERATORS:
        raise unknown("generator", kind, list(GENERATORS))
    check_size(height, width)
    if height * width < 2:
        raise MazeError("a generated maze needs at least two Squares: a start and an exit.")
    if not (isinstance(loops, int | float) and (0 <= loops < 1 or (loops > 0 and loops % 1 == 0))):
        raise MazeError(f"loops is a whole number of Walls, or a share below 1, not {loops!r}.")
    grid, dice = Grid(height, width), Dice(seed)
    GENERATORS[kind](grid, dice)
    start, exit = (0, len(grid) - 1) if kind == "random" else grid.ends()
    dividers = list(grid.dividers()) if loops else []
    for _ in range(min(len(dividers), round(loops * len(dividers) if loops < 1 else loops))):
        grid[dice.take(dividers)] = OPEN
    rows = [grid[at : at + width].decode("ascii") for at in range(0, len(grid), width)]
    return Plan(rows, {"#": (wall,)}, divmod(start, width), [divmod(exit, width)])
