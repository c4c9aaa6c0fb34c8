"""A model answer to dijkstra."""

import heapq

from gridworld.lab import Cell


def solve(maze):
    spent = {maze.start: 0}
    predecessor = {maze.start: None}
    heap = [(0, maze.start)]
    while heap:
        _, cell = heapq.heappop(heap)
        if maze.visit(cell):
            mark_path(maze, predecessor, cell)
            return True
        for other in neighbours(maze, cell):
            if other not in spent:  # the first way to a cell is its cheapest
                total = spent[cell] + maze.cost(other)
                spent[other] = total
                predecessor[other] = cell
                heapq.heappush(heap, (total, other))
    return False


def neighbours(maze, cell):
    """The open cells to the north, south, east and west."""
    row, col = cell
    for r, c in (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1):
        if 0 <= r < maze.height and 0 <= c < maze.width and not maze.is_wall((r, c)):
            yield Cell(r, c)


def mark_path(maze, predecessor, cell):
    while cell is not None:
        maze.mark_path(cell)
        cell = predecessor[cell]
