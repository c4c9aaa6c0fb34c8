"""A table of distances from several sources, with stages and weights."""

from gridworld.course import Exercise, Stage


def answer(grid, fires):
    minutes = [[None] * len(row) for row in grid]
    queue = [(row, col, 0) for row, col in fires]
    for row, col, time in queue:
        inside = 0 <= row < len(grid) and 0 <= col < len(grid[0])
        if inside and not grid[row][col] and minutes[row][col] is None:
            minutes[row][col] = time
            for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
                queue.append((row + down, col + across, time + 1))
    return minutes


EXERCISE = Exercise(
    name="spread",
    function="burn_times",
    arguments=lambda maze: (maze.to_matrix(), [(e.rowNum, e.colNum) for e in maze.exits]),
    answer=answer,
    stages=[Stage("one fire", on=lambda maze: len(maze.exits) <= 1), Stage("several fires")],
    weights={"one fire": 3, "several fires": 4},
    brief="Fire spreads one cell a minute from each of `fires`, but never into a 1 of `grid`. "
    "Return a table of the minute at which each cell catches fire, with None for never.",
)
