"""A count, with a known wrong answer and its hint."""

from gridworld.course import Exercise


def answer(grid, steps=((-1, 0), (1, 0), (0, -1), (0, 1))):
    land = {(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value}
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
    function="count_islands",
    arguments=lambda maze: (maze.to_matrix(),),
    answer=answer,
    wrong={joins_corners: "Are two cells that touch only at a corner on the same island?"},
    brief="In `grid`, 1 is land and 0 is water. Count the islands. Corners do not join land.",
)
