"""The cheapest path over numbered cells, going only south and east."""

from gridworld.course import Exercise

BRIEF = """
`grid` is rows of numbers from 0 to 9. Go from the top left cell to the bottom right, moving only
south or east. Return the least sum that the cells of such a path can have, counting both ends.
"""


def answer(grid):
    least = {}
    for r, row in enumerate(grid):
        for c, number in enumerate(row):
            before = [least[cell] for cell in [(r - 1, c), (r, c - 1)] if cell in least]
            least[r, c] = number + min(before, default=0)
    return least[len(grid) - 1, len(grid[0]) - 1]


EXERCISE = Exercise(
    name="path_sum",
    function="Solution.minPathSum",
    arguments=lambda maze: (maze.to_costs(),),
    answer=answer,
    costs=range(10),
    brief=BRIEF,
)
