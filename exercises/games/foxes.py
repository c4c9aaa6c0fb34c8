"""Rabbits breed. Foxes eat them, or starve. Watch the two numbers chase each other."""

import random

from gridworld import Actor, Maze


class Rabbit(Actor):
    symbol, colour = "r", "tan"

    def act(self):
        square = random.choice(self.maze.squares_beside(self.square))
        if Rabbit not in square and random.random() < 0.15:
            square.add(Rabbit())
        elif Rabbit not in square:
            self.move_to(square)


class Fox(Actor):
    symbol, colour, energy = "F", "orangered", 8

    def act(self):
        self.step(random.choice(["up", "down", "left", "right"]))
        self.energy = Fox.energy if Rabbit in self.square else self.energy - 1
        if Rabbit in self.square and random.random() < 0.2:
            self.square.add(Fox())
        self.square.remove(Rabbit)
        if self.energy == 0:
            self.square.remove(self)
        rabbits, foxes = self.maze.actors(Rabbit), self.maze.actors(Fox)
        self.maze.message = f"Rabbits: {len(rabbits)}. Foxes: {len(foxes)}."


rows = ["".join(random.choices(".rF", [80, 17, 3], k=36)) for _ in range(24)]
maze = Maze.from_text("\n".join(rows), occupants=[Rabbit, Fox])

if __name__ == "__main__":
    maze.play()
