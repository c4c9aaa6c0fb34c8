"""A shortest path, where several results are right."""

from gridworld.course import Exercise, legal_shortest_path


def answer(grid, start, goal):
    paths, queue = {start: [start]}, [start]
    for row, col in queue:
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if inside and not grid[r][c] and (r, c) not in paths:
                paths[r, c] = [*paths[row, col], (r, c)]
                queue.append((r, c))
    return paths.get(goal)


def position(square):
    return square.rowNum, square.colNum


EXERCISE = Exercise(
    name="route",
    function="shortest_path",
    arguments=lambda maze: (maze.to_matrix(), position(maze.start), position(maze.exits[0])),
    answer=answer,
    accepts=legal_shortest_path,
    brief="In `grid`, 1 is a wall. Return the cells of a shortest path, or None.",
)
