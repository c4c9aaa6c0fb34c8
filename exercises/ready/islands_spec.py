"""A count, with a known wrong answer and its hint."""

from gridworld.course import Exercise

BRIEF = """
`grid` is a list of rows, in which "1" is land and "0" is water. Those are texts, not numbers.
Return the number of islands. Land is joined north, south, east and west, but not at corners.
"""


def answer(grid, steps=((-1, 0), (1, 0), (0, -1), (0, 1))):
    land = {(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == "1"}
    islands = 0
    while land:
        islands, shore = islands + 1, {land.pop()}
        while shore:
            shore = {(r + down, c + across) for r, c in shore for down, across in steps} & land
            land -= shore
    return islands


def joins_corners(grid):
    return answer(grid, [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)])


EXERCISE = Exercise(
    name="islands",
    function="Solution.numIslands",
    arguments=lambda maze: ([["0" if wall else "1" for wall in row] for row in maze.to_matrix()],),
    answer=answer,
    cases=[([["0"]],), ([["1"]],)],
    wrong={joins_corners: "Are two cells that touch only at a corner on the same island?"},
    legend='In the maze, . is land ("1") and # is water ("0").',
    brief=BRIEF,
)
