"""The chores of making a Maze, kept out of maze.py so that the search stands clear."""

from __future__ import annotations

import functools
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import TYPE_CHECKING, Any

from ..occupant import Occupant, Wall, check_attributes
from ..square import Square, is_wall
from ..support.errors import MazeError
from ..support.limits import check_size
from ..terrain import Portal
from .notation import Plan, Position

if TYPE_CHECKING:
    from ..maze import Maze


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


def squares(plan: Plan, kind: type[Square], survey: dict[Any, Any]) -> list[list[Square]]:
    """The rows of Squares that a Plan describes."""
    check_size(len(plan.rows), len(plan.rows[0]))
    columns = list(range(len(plan.rows[0])))  # one set of numbers for all the rows to share
    with collector_paused():
        return [
            list(
                map(
                    kind,
                    repeat(row),
                    columns,
                    map(plan.legend.get, text, repeat(())),
                    repeat(survey),
                )
            )
            for row, text in enumerate(plan.rows)
        ]


def ends(maze: Maze, plan: Plan) -> tuple[Square, list[Square]]:
    """The start and the exits of a newly built Maze, once its occupants have been checked."""
    if any(occupant is not maze.wall for held in plan.legend.values() for occupant in held):
        check_occupants(maze)
    if plan.start is not None:
        start = open_square(maze, plan.start, "the start")
    elif first := next((square for square in maze if not is_wall(square)), None):
        start = first
    else:
        raise MazeError("every Square holds a Wall, so there is nowhere to start.")
    return start, [square_at(maze, position, "the exit") for position in plan.exits]


def square_at(maze: Maze, position: Position, what: str) -> Square:
    """The Square at a position that a user gave."""
    try:
        return maze[position]
    except IndexError as error:
        raise MazeError(f"{what} {error}. Rows and columns count from 0.") from None


def open_square(maze: Maze, position: Position, what: str) -> Square:
    """The Square at a position that a user gave, which must not hold the Wall."""
    square = square_at(maze, position, what)
    if is_wall(square):
        raise MazeError(f"{what} {square} is on a Wall. Choose an open Square.")
    return square


def check_occupants(maze: Maze) -> None:
    """Refuse a bad cost or a lone Portal, even one that no search would reach."""
    for occupant, square in maze._census():
        check_attributes(occupant, square)
        if isinstance(occupant, Portal):
            occupant._check_pair(maze.squares_with(occupant))


def census(rows: list[list[Square]]) -> list[tuple[Occupant, Square]]:
    """Each occupant of these Squares, once, with the first Square that holds it."""
    found: dict[int, tuple[Occupant, Square]] = {}
    last: tuple[Occupant, ...] = ()
    for row in rows:
        for square in row:
            if square._held and square._held is not last:
                last = square._held
                for occupant in last:
                    if id(occupant) not in found:
                        found[id(occupant)] = occupant, square
    return list(found.values())


def allow_two_arguments(subclass: type[Maze]) -> None:
    """Let a subclass's checkAndAdd(openList, square), typed from the book, ignore our third."""
    method = vars(subclass).get("checkAndAdd")
    code = getattr(method, "__code__", None)
    takes_any_number = 0x04  # the flag for *args
    if method is None or code is None or code.co_argcount != 3 or code.co_flags & takes_any_number:
        return

    @functools.wraps(method)
    def checkAndAdd(self: Maze, *arguments: Any, **keywords: Any) -> Any:
        return method(self, *arguments[:2], **keywords)

    subclass.checkAndAdd = checkAndAdd  # type: ignore[method-assign]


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
