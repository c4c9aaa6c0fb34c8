"""One hand on the wall. The brief is wall_follower.md."""

from gridworld import Maze
from gridworld.lab import Cell, LabMaze


def solve(maze):
    """Return True if there is a way out."""
    # your code here
    return False


if __name__ == "__main__":
    text = """
        S..#.
        #.#..
        ....#
        .##.E
    """
    maze = LabMaze(Maze.from_text(text))
    print(solve(maze))
    print(maze)  # your visits in order, with a * on your path
