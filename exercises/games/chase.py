"""Fetch the key and get out, with the arrow keys, before the monster gets to you."""

from gridworld import Actor, Maze, solve


class Player(Actor):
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
        if len(path) > 1 and self.maze.ticks % 2 == 1:  # it is slow: it moves in every other tick
            self.move_to(path[1])
        if Player in self.square:
            self.maze.stop("Caught!")


LEVEL = """
    P....#.....#.
    .###.#.###.#.
    ...........A.
    .#.###.#.#.#.
    .#...#.#...#.
    .###.#.###.#.
    a.........M#E
"""
maze = Maze.from_text(LEVEL, occupants=[Player, Monster])

if __name__ == "__main__":
    maze.play()
