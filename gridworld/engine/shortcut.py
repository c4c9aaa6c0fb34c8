"""The shortcut for huge mazes: markReachable's Marks, distances and predecessors from one loop.

The book's search makes a dozen calls for each Square, so that any of them can be replaced or
watched. This is the only search that is written twice, and a test holds the two equal.
"""

from __future__ import annotations

from gridworld.square import Square

from .census import open_rows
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
    unmarked = open_rows(maze)  # each Square is taken out of this as it is reached
    unmarked[start.rowNum][start.colNum] = None
    rows_around = list(zip([unmarked[-1], *unmarked], unmarked, unmarked[1:]))
    mark, only_mark = maze.mark, maze.engine.only_mark
    wave, distance = [start], 0
    while wave:
        this_wave, wave = wave, []
        for square in this_wave:
            if square is not start:
                square.distance = distance
                square.occupants = (*square.occupants, mark) if square.occupants else only_mark
            above, here, below = rows_around[square.rowNum]
            col = square.colNum
            if (neighbour := above[col]) is not None:
                above[col], neighbour.previous = None, square
                wave.append(neighbour)
            if (neighbour := below[col]) is not None:
                below[col], neighbour.previous = None, square
                wave.append(neighbour)
            if (neighbour := here[col - 1]) is not None:
                here[col - 1], neighbour.previous = None, square
                wave.append(neighbour)
            if (neighbour := here[col + 1]) is not None:
                here[col + 1], neighbour.previous = None, square
                wave.append(neighbour)
        distance += 1
