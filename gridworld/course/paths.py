"""The usual test of a result, for a teacher's exercise in which several paths are right."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from gridworld.engine.contents import is_wall
from gridworld.maze import Maze
from gridworld.support.words import count

from .values import cells_in


def legal_shortest_path(maze: Maze, result: Any, expected: Any) -> bool | str:
    """True for a list of (row, column) with the ends and the length of the teacher's, that moves
    north, south, east or west through no Wall. Otherwise, what is wrong with it.

    If the teacher's path ends at an exit, any exit will do. None and [] both mean no path.
    """
    path, best = cells_in(result), cells_in(expected)
    if not best:
        either = expected in (None, []) and result in (None, [], ())
        return either or result == expected or f"there is no path, so it should be {expected!r}"
    if result is None or path == []:
        return f"there is a path, of {count(len(best) - 1, 'move')}"
    if path is None or not isinstance(result, list | tuple):
        return "a path is a list of (row, column) pairs"
    for row, col in path:
        if not (0 <= row < maze.height and 0 <= col < maze.width):
            return f"{(row, col)} is outside the maze"
        if is_wall(maze.rows[row][col]):
            return f"{(row, col)} is a wall"
    exits = {(square.rowNum, square.colNum) for square in maze.exits}
    if path[0] != best[0]:
        return f"the path should begin at {best[0]}"
    if path[-1] not in (exits if best[-1] in exits else {best[-1]}):
        return f"the path should end at {best[-1]}"
    for cell, following in pairwise(path):
        if abs(cell[0] - following[0]) + abs(cell[1] - following[1]) != 1:
            return f"{following} is not one move from {cell}"
    moves = count(len(path) - 1, "move")
    return len(path) <= len(best) or f"that is {moves}, and there is a path of {len(best) - 1}"
