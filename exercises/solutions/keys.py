"""A model answer to keys."""

from gridworld import Occupant


class Coin(Occupant):
    symbol = "$"
    colour = "gold"

    def enter(self, move):
        return move.replace(carrying=move.carrying | {"coin"})


class Toll(Occupant):
    symbol = "T"
    colour = "slategrey"

    def enter(self, move):
        if "coin" not in move.carrying:
            return None
        return move.replace(carrying=move.carrying - {"coin"})
