"""The chores of making a Maze, kept out of maze.py so that the search stands clear."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import repeat
from typing import TYPE_CHECKING, TypeVar

from gridworld.occupant import Mark, Wall
from gridworld.square import Square
from gridworld.support.errors import MazeError
from gridworld.support.limits import check_size
from gridworld.terrain import Portal, check_pair

from .bookkeeping import Engine
from .contents import is_wall
from .notation import Notation, Occupants, Plan
from .positions import open_square
from .states import RoomySquare
from .validation import check_attributes

if TYPE_CHECKING:
    from gridworld.maze import Maze

AnyMaze = TypeVar("AnyMaze", bound="Maze")


def scatter(height: int, width: int, share: float, seed: int | None, wall: Wall) -> Plan:
    """A grid in which each Square but the top left has this chance of holding the Wall."""
    check_size(height, width)
    if not (isinstance(share, int | float) and 0 <= share <= 1):
        raise MazeError(f"walls is a share of the Squares, from 0 to 1, not {share!r}.")
    if not share:
        return Plan(["." * width] * height, {})
    import random

    chance = random.Random(seed).random
    rows = [
        "".join(["#" if chance() < share else "." for _ in range(width)]) for _ in range(height)
    ]
    rows[0] = "." + rows[0][1:]
    return Plan(rows, {"#": (wall,)})


def dedent(text: str) -> tuple[list[str], range]:
    """The rows of a triple-quoted maze, and the lines on which they stand."""
    lines = text.removeprefix("\ufeff").splitlines()
    drawn = [number for number, line in enumerate(lines) if line.strip()]
    if not drawn:
        return [], range(0)
    indent = min(len(lines[number]) - len(lines[number].lstrip()) for number in drawn)
    return [line[indent:] for line in lines[drawn[0] : drawn[-1] + 1]], range(
        drawn[0] + 1, drawn[-1] + 2
    )


def build(
    maze: Maze, height: int, width: int, share: float, seed: int | None, occupants: Occupants
) -> bool:
    """Give a new Maze its Squares and its ends. False if whoever asked for it wants no marks."""
    if "_blueprint" in vars(maze):
        plan, known, wants_marks = vars(maze).pop("_blueprint")
    else:
        known, wants_marks = Notation(occupants), True
        plan = scatter(height, width, share, seed, known.wall)
    maze.height, maze.width = len(plan.rows), len(plan.rows[0])
    check_size(maze.height, maze.width)
    maze.wall, maze.mark = known.wall, Mark()
    kind = Square if type(maze).__module__ == "gridworld.maze" else RoomySquare
    columns = list(range(maze.width))  # one set of numbers for all the rows to share
    with collector_paused():
        terrain = [list(map(plan.legend.get, text, repeat(()))) for text in plan.rows]
        maze.rows = [
            list(map(kind, repeat(row), columns, held, repeat(maze)))
            for row, held in enumerate(terrain)
        ]
    maze.engine = Engine(maze, known, terrain)
    if any(occupant is not maze.wall for held in plan.legend.values() for occupant in held):
        check_occupants(maze)
    maze.start = open_square(maze, plan.start or _first_open(maze), "the start")
    maze.exits = plan.exits
    return bool(wants_marks)


def from_plan(kind: type[AnyMaze], plan: Plan, known: Notation, mark: bool) -> AnyMaze:
    """The Maze, of any class, that a Plan describes."""
    # A subclass's own __init__ has to run, and cannot be expected to pass a Plan along.
    maze = kind.__new__(kind)
    vars(maze)["_blueprint"] = plan, known, mark
    kind.__init__(maze, *_arguments_for(kind, len(plan.rows), len(plan.rows[0])))
    if "_blueprint" in vars(maze):
        raise MazeError(f"{kind.__name__}.__init__ must call super().__init__(height, width).")
    return maze


def _arguments_for(kind: type[Maze], height: int, width: int) -> tuple[int, ...]:
    """The size, or nothing for an __init__ that chooses its own. The Plan overrules either."""
    if kind.__init__.__module__ == "gridworld.maze":
        return height, width
    from inspect import signature

    for arguments in (height, width), ():
        with suppress(TypeError):
            signature(kind.__init__).bind(None, *arguments)
            return arguments
    raise MazeError(
        f"a {kind.__name__} cannot be made from text or a file, since its __init__ needs more than "
        "a size. Let it take (height, width), or nothing, and give its other arguments defaults."
    )


def _first_open(maze: Maze) -> Square:
    for square in maze:
        if not is_wall(square):
            return square
    raise MazeError("every Square holds a Wall, so there is nowhere to start.")


def check_occupants(maze: Maze) -> None:
    """Refuse a bad cost or a lone Portal, even one that no search would reach."""
    for occupant, square in maze.engine.census:
        check_attributes(occupant, square)
        if isinstance(occupant, Portal):
            check_pair(occupant, maze.squares_with(occupant))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Stop the garbage collector from inspecting a million new objects over and over."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
