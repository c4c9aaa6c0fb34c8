"""A model answer to bfs."""

from gridworld.lab import Cell, Queue, bool_matrix, cell_matrix


def solve(maze):
    visited = bool_matrix(maze.height, maze.width)
    predecessor = cell_matrix(maze.height, maze.width)
    queue = Queue()
    visited[maze.start.row][maze.start.col] = True
    queue.enqueue(maze.start)
    while not queue.is_empty():
        cell = queue.dequeue()
        if maze.visit(cell):
            mark_path(maze, predecessor, cell)
            return True
        for other in neighbours(maze, cell):
            if not visited[other.row][other.col]:
                visited[other.row][other.col] = True
                predecessor[other.row][other.col] = cell
                queue.enqueue(other)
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
        cell = predecessor[cell.row][cell.col]
