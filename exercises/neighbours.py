"""Squares that keep their own neighbours. The brief is neighbours.md."""

from gridworld import Maze


class LinkedMaze(Maze):
    # Maze's own markReachable and checkAndAdd do the rest.

    def markReachable(self, start):
        self.link()
        super().markReachable(start)

    def link(self):
        """Give every Square a list, square.neighbours, of the Squares beside it."""
        # your code here

    def expand(self, openList, currentSquare):
        """Call checkAndAdd for each neighbour, with no sums on rows or columns."""
        # your code here


if __name__ == "__main__":
    maze = LinkedMaze.from_text("""
        S..#..
        .#.#..
        ...###
        #.....
    """)  # making a Maze ends by calling markReachable
    for row in maze.rows:
        print(*["x" if square.contains(maze.mark) else "." for square in row])
