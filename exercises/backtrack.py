"""Depth-first search by recursion. The brief is backtrack.md."""

from gridworld import Maze
from gridworld.lab import Cell, LabMaze


def explore(maze, cell, visited):
    """Visit cell. Return True if the exit is there, or can be reached from it by new cells."""
    # your code here
    return False


def solve(maze):
    """Return True if there is a way out, and mark it."""
    return explore(maze, maze.start, set())


if __name__ == "__main__":
    text = """
        S..#.
        .#...
        ...#E
    """
    maze = LabMaze(Maze.from_text(text))
    print(solve(maze))
    print(maze)  # your visits in order, with a * on your path
