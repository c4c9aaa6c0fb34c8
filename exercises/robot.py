"""An Actor that explores in fog. The brief is robot.md."""

from gridworld import Actor, Maze, Wall


class Robot(Actor):
    symbol, colour, sight = "R", "gold", 1

    def act(self):
        """Make one move, or stop the game."""
        # your code here


if __name__ == "__main__":
    text = """
        R..#.....
        .#.#.###.
        .#...#E#.
        .###.#.#.
        .........
    """
    Maze.from_text(text, occupants=[Robot]).play()
