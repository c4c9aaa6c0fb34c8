"""A fire spreads from tree to tree. How dense must the wood be, for it to get across?"""

import random

from gridworld import Actor, Maze, Occupant


class Tree(Occupant):
    symbol, colour = "T", "forestgreen"


class Ash(Occupant):
    symbol, colour = ",", "lightgrey"


class Fire(Actor):
    symbol, colour = "F", "orangered"

    def act(self):
        maze, here = self.maze, self.square
        for square in maze.squares_beside(here):
            if Tree in square:
                square.remove(Tree)
                square.add(Fire())  # which has its first turn in the next tick
        here.remove(self)
        here.add(Ash())
        if not maze.actors():
            maze.stop(f"The fire is out. Trees left: {len(maze.squares_with(Tree))}.")


DENSITY = 0.63  # try 0.5, and 0.7
rows = ["F" + "".join(random.choices("T.", [DENSITY, 1 - DENSITY], k=39)) for _ in range(24)]
maze = Maze.from_text("\n".join(rows), occupants=[Tree, Ash, Fire])

if __name__ == "__main__":
    maze.play()
