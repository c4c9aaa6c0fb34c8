"""An Actor that roams. A model answer."""

import random

from gridworld import Actor, Maze, Wall


class Wanderer(Actor):
    symbol, colour = "W", "gold"

    def __init__(self):
        self.came_from = None

    def act(self):
        """Make one move."""
        beside = self.maze.squares_beside(self.square)
        ways = [square for square in beside if Wall not in square]
        if len(ways) > 1 and self.came_from in ways:
            ways.remove(self.came_from)
        if ways:
            self.came_from = self.square
            self.move_to(random.choice(ways))


if __name__ == "__main__":
    text = """
        W..#...
        .#...#.
        ...##..
        #.....W
    """
    Maze.from_text(text, occupants=[Wanderer]).play()
