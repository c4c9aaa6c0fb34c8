"""A model answer to backtrack."""

from gridworld.lab import Cell


def solve(maze):
    return explore(maze, maze.start, set())


def explore(maze, cell, visited):
    visited.add(cell)
    if maze.visit(cell):
        maze.mark_path(cell)
        return True
    for other in neighbours(maze, cell):
        if other not in visited and explore(maze, other, visited):
            maze.mark_path(cell)
            return True
    return False


def neighbours(maze, cell):
    """The open cells to the north, south, east and west."""
    row, col = cell
    for r, c in (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1):
        if 0 <= r < maze.height and 0 <= c < maze.width and not maze.is_wall((r, c)):
            yield Cell(r, c)
