"""A model answer to occupant."""

from gridworld import Occupant, Wall


class Hedge(Occupant):
    symbol = "H"
    colour = "#2b8a3e"
    blocks = True


class Sand(Occupant):
    symbol = ":"
    colour = "#f4d58d"
    cost = 3


class Spring(Occupant):
    symbol = "J"
    colour = "#ff922b"

    def enter(self, move):
        row = move.target.rowNum + move.direction[0]
        col = move.target.colNum + move.direction[1]
        inside = 0 <= row < move.maze.height and 0 <= col < move.maze.width
        if inside and Wall not in move.maze[row, col]:
            return move.replace(target=move.maze[row, col])
        return move
