"""A class that reads a file, and keeps its result in an attribute."""

from gridworld.course import Exercise

BRIEF = """
A file draws a maze: `#` is a wall, a space is floor, `A` is the start and `B` is the goal.
There may be no wall around it.
`Maze(filename).solve()` sets `self.solution` to a pair of lists. The first has the moves from A to
B, each "up", "down", "left" or "right". The second has the (row, column) that each move leads to.
Any way through will do. If there is none, raise an exception, or leave `self.solution` as None.
"""
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def answer(text):
    rows = text.splitlines()
    signs = {sign: (r, c) for r, row in enumerate(rows) for c, sign in enumerate(row)}
    floor = {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign in " B"}
    queue = [(signs["A"], [], [])]
    for (r, c), moves, cells in queue:
        if (r, c) == signs["B"]:
            return moves, cells
        for move, (down, across) in STEPS.items():
            if (cell := (r + down, c + across)) in floor:
                floor.remove(cell)
                queue.append((cell, [*moves, move], [*cells, cell]))
    return None


def accepts(maze, solution, expected):
    if not expected:
        return not solution or "there is no way through"
    if not solution:
        return "there is a way through"
    grid, (r, c) = maze.to_matrix(), maze.start.position
    for move, cell in zip(*solution, strict=True):
        r, c = r + STEPS[move][0], c + STEPS[move][1]
        if tuple(cell) != (r, c):
            return f"the move {move!r} leads to {(r, c)}, and not to {cell}"
        if not (0 <= r < maze.height and 0 <= c < maze.width) or grid[r][c]:
            return f"{(r, c)} is a wall, or outside the maze"
    return maze[r, c] in maze.exits or f"those moves end at {(r, c)}, and not at B"


EXERCISE = Exercise(
    name="maze_class",
    function="Maze.solve",
    file=lambda maze: str(maze).translate(str.maketrans("SE.", "AB ")),
    kept_in="solution",
    answer=answer,
    accepts=accepts,
    weights={"speed": 0},  # the usual frontier is a list that is searched from end to end
    brief=BRIEF,
)
