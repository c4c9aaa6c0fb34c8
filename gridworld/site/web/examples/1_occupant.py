"""An occupant of your own

S..#.......
.#.#.###.#.
.#...:::.#.
.####:::##.
......~..#E
"""

from gridworld import Occupant


class Sand(Occupant):
    """Slow going. Press Search with dijkstra, change its cost, and try again."""

    symbol, colour, cost = ":", "wheat", 3
