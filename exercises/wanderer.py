"""An Actor that roams. The brief is wanderer.md."""

import random

from gridworld import Actor, Maze, Wall


class Wanderer(Actor):
    symbol, colour = "W", "gold"

    def act(self):
        """Make one move."""
        # your code here


if __name__ == "__main__":
    text = """
        W..#...
        .#...#.
        ...##..
        #.....W
    """
    Maze.from_text(text, occupants=[Wanderer]).play()
