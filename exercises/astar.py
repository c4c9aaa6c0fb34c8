"""A* search. The brief is astar.md."""

import heapq

from gridworld import Maze
from gridworld.lab import Cell, LabMaze


def solve(maze):
    """Return True if there is a way out, and mark it."""
    # your code here
    return False


if __name__ == "__main__":
    text = """
        ...S~~E
        ....#~.
        .......
    """
    maze = LabMaze(Maze.from_text(text), show_exit=True)
    print(solve(maze))
    print(maze)  # your visits in order, with a * on your path
