"""The book's search. The brief is reachable.md."""

from gridworld import Maze


class MyMaze(Maze):
    def markReachable(self, start):
        """Mark every Square that can be reached from start."""
        # your code here

    def expand(self, openList, currentSquare):
        """Call checkAndAdd for each neighbour that is inside the grid."""
        # your code here

    def checkAndAdd(self, openList, neighbour):
        """Mark the neighbour and add it to openList, unless it holds the Wall or the Mark."""
        # your code here


if __name__ == "__main__":
    maze = MyMaze.from_text("""
        S..#..
        .#.#..
        ...###
        #.....
    """)  # making a Maze ends by calling markReachable
    for row in maze.rows:
        print(*["x" if square.contains(maze.mark) else "." for square in row])
