"""The distance to the nearest of many goals."""

from gridworld.course import Exercise

BRIEF = """
`maze` is a list of rows, in which "." is open and "+" is a wall. You stand at `entrance`, which is
[row, column], and move north, south, east or west. Any open cell on the border is a way out,
except the entrance itself. Return the fewest moves to a way out, or -1 if you can reach none.
"""
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def answer(maze, entrance):
    unseen = {(r, c) for r, row in enumerate(maze) for c, sign in enumerate(row) if sign == "."}
    wave, moves = {tuple(entrance)}, 0
    while wave:
        unseen -= wave
        wave = {(r + down, c + across) for r, c in wave for down, across in STEPS} & unseen
        moves += 1
        if any(r in (0, len(maze) - 1) or c in (0, len(maze[0]) - 1) for r, c in wave):
            return moves
    return -1


def arguments(maze):
    rows = [["+" if wall else "." for wall in row] for row in maze.to_matrix()]
    return rows, list(maze.start.position)


EXERCISE = Exercise(
    name="nearest_exit",
    function="Solution.nearestExit",
    arguments=arguments,
    answer=answer,
    mazes=["#######/#...#.#/#.#.#../#S#...#/#######", "#####/....#/###.#/#S..#/#####"],
    brief=BRIEF,
)
