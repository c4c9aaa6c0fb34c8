"""An Actor that hunts. The brief is chaser.md."""

from gridworld import Actor, Maze, solve


class Player(Actor):
    """This is you, on the arrow keys. Leave it as it is."""

    symbol, colour = "P", "gold"

    def on_key(self, key):
        if key in ("up", "down", "left", "right"):
            self.step(key)


class Chaser(Actor):
    symbol, colour = "M", "tomato"

    def act(self):
        """Make one move towards the Player, and stop the game on catching it."""
        # your code here


if __name__ == "__main__":
    text = """
        M..#.....#.
        .#.#.###...
        .#...#...#.
        .###.#.###.
        ..........P
    """
    Maze.from_text(text, occupants=[Player, Chaser]).play()
