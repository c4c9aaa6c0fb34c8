"""Depth-first search. The brief is dfs.md."""

from gridworld import Maze
from gridworld.lab import Cell, LabMaze, Stack, bool_matrix, cell_matrix


def solve(maze):
    """Return True if there is a way out, and mark it."""
    # your code here
    return False


if __name__ == "__main__":
    text = """
        S..#.
        .#...
        ...#E
    """
    maze = LabMaze(Maze.from_text(text))
    print(solve(maze))
    print(maze)  # your visits in order, with a * on your path
