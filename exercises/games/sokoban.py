"""Push each box on to a spot, with the arrow keys. If one gets stuck, step back."""

from gridworld import Actor, Maze, Occupant


class Spot(Occupant):
    symbol, colour = "x", "lightgreen"


class Box(Actor):
    symbol, colour, blocks = "O", "peru", True


class Player(Actor):
    symbol, colour = "P", "gold"

    def on_key(self, key):
        if key in ("up", "down", "left", "right"):
            for box in self.maze.actors(Box):
                if box.square is self.maze.square_ahead(self.square, key):
                    box.step(key)  # a Wall or another box refuses it, and then it refuses us
            self.step(key)
        if all(Spot in box.square for box in self.maze.actors(Box)):
            self.maze.stop("Every box is home!")


LEVEL = """
    ########
    #...#..#
    #.O..Ox#
    #P#.O..#
    #...#xx#
    ########
"""
maze = Maze.from_text(LEVEL, occupants=[Player, Box, Spot])

if __name__ == "__main__":
    maze.play()
