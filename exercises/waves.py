"""Each Square's distance, and a colour for it. The brief is waves.md."""

from gridworld import Maze


class WaveMaze(Maze):
    # Maze's own expand is inherited. It calls your checkAndAdd for each neighbour.

    def markReachable(self, start):
        """Mark every Square that can be reached from start, and give each its distance."""
        # your code here

    def checkAndAdd(self, openList, neighbour, currentSquare):
        """As before, and set the neighbour's distance."""
        # your code here

    def wave_colour(self, distance, farthest):
        """The colour of the Squares at this distance, such as "gold" or "#ffd700"."""
        # your code here


if __name__ == "__main__":
    maze = WaveMaze.from_text("""
        S..#..
        .#.#..
        ...###
        #.....
    """)  # making a Maze ends by calling markReachable
    maze.display()
