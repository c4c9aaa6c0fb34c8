"""An Actor that explores in fog. A model answer."""

from gridworld import Actor, Maze, Wall


class Robot(Actor):
    symbol, colour, sight = "R", "gold", 1

    def __init__(self):
        self.visited = set()
        self.way_back = []

    def act(self):
        """Make one move, or stop the game."""
        if self.square in self.maze.exits:
            self.maze.stop("Found it!")
            return
        self.visited.add(self.square)
        for square in self.maze.squares_beside(self.square):
            if Wall not in square and square not in self.visited:
                self.way_back.append(self.square)
                self.move_to(square)
                return
        if self.way_back:
            self.move_to(self.way_back.pop())
        else:
            self.maze.stop("There is no way out.")


if __name__ == "__main__":
    text = """
        R..#.....
        .#.#.###.
        .#...#E#.
        .###.#.#.
        .........
    """
    Maze.from_text(text, occupants=[Robot]).play()
