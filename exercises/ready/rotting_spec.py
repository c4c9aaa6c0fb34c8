"""A spread from several sources at once. The exits stand for the sources."""

from gridworld.course import Exercise

BRIEF = """
`grid` is a crate of fruit, in which 0 is empty, 1 is fresh and 2 is rotten. Each minute, the rot
spreads north, south, east and west, to any fruit that is fresh. Return the number of minutes until
nothing is fresh, or -1 if that never happens.
"""
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def answer(grid):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
    rotten = {(r, c) for r, c in cells if grid[r][c] == 2}
    minutes = 0
    while fresh and rotten:
        rotten = {(r + down, c + across) for r, c in rotten for down, across in STEPS} & fresh
        fresh -= rotten
        minutes += 1
    return -1 if fresh else minutes


def crate(maze):
    grid = [[0 if wall else 1 for wall in row] for row in maze.to_matrix()]
    for square in maze.exits:
        grid[square.rowNum][square.colNum] = 2
    return (grid,)


EXERCISE = Exercise(
    name="rotting",
    function="Solution.orangesRotting",
    arguments=crate,
    answer=answer,
    cases=[([[0]],), ([[1]],)],
    mazes=["E...E", "E../.../..E"],
    legend="In the maze, # is empty (0), . is fresh (1) and E is rotten (2).",
    brief=BRIEF,
)
