"""A game, with Actors

P..#.......
.#.#.###.#.
.#.......#.
.####.####.
M........#E
"""

from gridworld import Actor, solve


class Player(Actor):
    """Press Play, and then the arrow keys."""

    symbol, colour = "P", "gold"

    def on_key(self, key):
        if key in ("up", "down", "left", "right"):
            self.step(key)
        if self.square in self.maze.exits:
            self.maze.stop("You got out!")


class Monster(Actor):
    symbol, colour = "M", "tomato"

    def act(self):
        path = solve(self.maze, start=self.square, goal=lambda square: Player in square).path
        if len(path) > 1 and self.maze.ticks % 2:
            self.move_to(path[1])
        if Player in self.square:
            self.maze.stop("Caught!")
