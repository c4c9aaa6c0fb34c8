"""Occupants that change what is carried. The brief is keys.md."""

from gridworld import Occupant


class Coin(Occupant):
    """You pick it up as you pass."""

    symbol = "$"
    colour = "gold"

    def enter(self, move):
        # your code here
        return move


class Toll(Occupant):
    """You need a coin to get in, and it takes the coin."""

    symbol = "T"
    colour = "slategrey"

    def enter(self, move):
        # your code here
        return move


if __name__ == "__main__":
    from gridworld import Maze, solve

    maze = Maze.from_text("$.STE", occupants=[Coin, Toll])
    print(solve(maze, "bfs"))  # 6 moves: it has to fetch the coin first
