"""markReachable's fast twin: the same Marks, distances and predecessors from one tight loop.

The book's search makes a dozen calls for each Square, so that any of them can be replaced or
watched. When none is, and no occupant needs asking, this does its work many times as fast.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from gridworld.square import Square

from .contents import has_own_enter
from .overrides import is_overridden

if TYPE_CHECKING:
    from gridworld.maze import Maze

    Search = Callable[[Maze, Square], None]

SKIPPED = ("expand", "checkAndAdd", "squares_beside", "landing", "mark_square")


def fast_when_simple(markReachable: Search) -> Search:
    """Use `flood` in place of markReachable whenever nobody could tell the difference."""

    @functools.wraps(markReachable)
    def either(self: Maze, start: Square) -> None:
        (flood if is_simple(self) else markReachable)(self, start)

    return either


def is_simple(maze: Maze) -> bool:
    """Whether nothing is overridden or watched, and `blocks` is all that matters of an occupant."""
    return not (
        maze.engine.on_mark
        or maze.engine.is_restless
        or any(is_overridden(maze, name) for name in SKIPPED)
        or any(has_own_enter(occupant) for occupant, _ in maze.engine.census)
    )


def flood(maze: Maze, start: Square) -> None:
    """The three methods in one."""
    maze.clear_marks()
    maze.mark_square(start, None)
    rows, bottom, right = maze.rows, maze.height - 1, maze.width - 1
    only_mark = maze.engine.only_mark
    with_mark = {
        id(terrain): terrain + only_mark
        for terrain, _ in maze.engine.terrains
        if terrain and not any(occupant.blocks for occupant in terrain)
    }
    openList = [start]
    for square in openList:  # which grows as it is read
        row, col, distance = square.rowNum, square.colNum, (square.distance or 0) + 1
        for neighbour in (  # at an edge the Square itself stands in, and it is marked already
            rows[row - 1][col] if row else square,
            rows[row + 1][col] if row < bottom else square,
            rows[row][col - 1] if col else square,
            rows[row][col + 1] if col < right else square,
        ):
            if not neighbour.occupants:
                neighbour.occupants = only_mark
            elif with_mark and id(neighbour.occupants) in with_mark:
                neighbour.occupants = with_mark[id(neighbour.occupants)]
            else:
                continue
            neighbour.distance, neighbour.previous = distance, square
            openList.append(neighbour)
