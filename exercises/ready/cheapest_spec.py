"""The cheapest path over numbered cells, in any direction."""

from heapq import heappop, heappush

from gridworld.course import Exercise

BRIEF = """
`grid` is a square of numbers from 1 to 9. Go from the top left cell to the bottom right, moving
north, south, east or west. A path costs the sum of its cells, counting both ends. Return the least
that a path can cost.
"""


def answer(grid, steps=((-1, 0), (1, 0), (0, -1), (0, 1))):
    last, waiting, least = len(grid) - 1, [(0, 0, 0)], {}
    while waiting:
        cost, r, c = heappop(waiting)
        if 0 <= r <= last and 0 <= c <= last and (r, c) not in least:
            least[r, c] = cost + grid[r][c]
            for down, across in steps:
                heappush(waiting, (least[r, c], r + down, c + across))
    return least[last, last]


def never_turns_back(grid):
    return answer(grid, [(1, 0), (0, 1)])


EXERCISE = Exercise(
    name="cheapest",
    function="Solution.minimumCostPath",
    arguments=lambda maze: (maze.to_costs(),),
    answer=answer,
    costs=range(1, 10),
    mazes=["19111/19191/11191/99991/99991", "11199/99199/11199/19999/11111"],
    rule_out=lambda maze: maze.height != maze.width or "#" in str(maze),
    wrong={never_turns_back: "Could the cheapest path ever go north, or west?"},
    brief=BRIEF,
)
