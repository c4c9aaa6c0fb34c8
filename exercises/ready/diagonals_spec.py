"""The length of a shortest path from corner to corner, with moves in eight directions."""

from gridworld.course import Exercise

BRIEF = """
`grid` is square. In it, 0 is open and 1 is a wall. Go from the top left cell to the bottom right,
on open cells only. A move is to any of the eight cells around, even between two walls. Return how
many cells a shortest path has, counting both ends, or -1 if there is no path.
"""
STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def answer(grid, steps=STRAIGHT + DIAGONAL):
    unseen = {(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall}
    wave, length = {(0, 0)} & unseen, 1
    while wave:
        if (len(grid) - 1, len(grid) - 1) in wave:
            return length
        unseen -= wave
        wave = {(r + down, c + across) for r, c in wave for down, across in steps} & unseen
        length += 1
    return -1


def no_diagonals(grid):
    return answer(grid, STRAIGHT)


EXERCISE = Exercise(
    name="diagonals",
    function="Solution.shortestPathBinaryMatrix",
    arguments=lambda maze: (maze.to_matrix(),),
    answer=answer,
    cases=[([[0]],), ([[1]],)],
    mazes=[  # these need the moves that lead away from the goal: north, west and north-west
        ".#.../.#.#./.#.#./.#.#./...#.",
        "...../####./...../.####/.....",
        "......#/######./##.###./#.#.##./#.##..#/#.#####/##.....",
    ],
    rule_out=lambda maze: maze.height != maze.width,
    wrong={no_diagonals: "How many neighbours does a cell have in this exercise?"},
    brief=BRIEF,
)
