"""Three new occupants. The brief is occupant.md."""

from gridworld import Occupant, Wall


class Hedge(Occupant):
    """Nothing gets through."""

    symbol = "H"
    # your code here


class Sand(Occupant):
    """Costs 3 to step into."""

    symbol = ":"
    # your code here


class Spring(Occupant):
    """Throws you on to the next Square."""

    symbol = "J"

    def enter(self, move):
        # your code here
        return move


if __name__ == "__main__":
    from gridworld import Maze, solve

    maze = Maze.from_text("S:J.H\n.H..E", occupants=[Hedge, Sand, Spring])
    print(solve(maze, "dijkstra"))
