"""The shortcut for huge mazes: markReachable's Marks, distances and predecessors from one loop.

The book's search makes a dozen calls for each Square, so that any of them can be replaced or
watched. This is the only search that is written twice, and a test holds the two equal.
"""

from __future__ import annotations

from gridworld.square import Square

from .contents import is_blocked
from .mazelike import MazeLike
from .overrides import is_overridden

HUGE = 100_000  # Squares
SKIPPED = (
    "markReachable", "expand", "checkAndAdd",
    "squares_beside", "landing", "mark_square", "clear_marks",
)  # fmt: skip


def is_worth_taking(maze: MazeLike) -> bool:
    """Whether the maze is huge, and the shortcut would change nothing but the time."""
    return maze.height * maze.width > HUGE and nothing_is_overridden(maze)


def nothing_is_overridden(maze: MazeLike) -> bool:
    """Whether the shortcut would skip nobody's method: a Maze's, a Square's or an occupant's."""
    if any(is_overridden(maze, name) for name in SKIPPED):
        return False
    for kind in maze.engine.square_kinds:
        if kind.add is not Square.add or kind.contains is not Square.contains:
            return False
    return not maze.engine.floors.census.has_surprises


def mark_in_one_loop(maze: MazeLike, start: Square) -> None:
    """markReachable, expand and checkAndAdd in one, on a Maze that has no marks yet."""
    maze.mark_square(start, None)
    rows, bottom, right = maze.rows, maze.height - 1, maze.width - 1
    wall, mark, only_mark = maze.wall, maze.mark, maze.engine.only_mark
    wave, distance = [start], 0
    while wave:
        this_wave, wave, distance = wave, [], distance + 1
        for square in this_wave:
            row, col = square.rowNum, square.colNum
            for neighbour in (  # at an edge the Square itself stands in, and it is marked already
                rows[row - 1][col] if row else square,
                rows[row + 1][col] if row < bottom else square,
                rows[row][col - 1] if col else square,
                rows[row][col + 1] if col < right else square,
            ):
                held = neighbour.occupants
                if held is only_mark:
                    continue
                if not held:
                    neighbour.occupants = only_mark
                elif held[0] is wall or held[-1] is mark or is_blocked(neighbour):
                    continue
                else:
                    neighbour.occupants += only_mark
                neighbour.distance, neighbour.previous = distance, square
                wave.append(neighbour)
