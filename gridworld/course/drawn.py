"""Small mazes of every sort, drawn at random. A seed gives the same one on any machine."""

from __future__ import annotations

from functools import lru_cache

from gridworld.engine.positions import Position
from gridworld.generators.digging import Dice

from .puzzles import Puzzle

# Most faults show on a small maze, and a small one is quick. So those come up more often.
SIDES = 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8
SHARES_OF_WALLS = 0, 0.1, 0.2, 0.2, 0.3, 0.3, 0.4, 0.5, 0.7
SHARES_OF_OTHERS = 0, 0.1, 0.2, 0.3, 0.5, 0.7
STRAIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
DIAGONAL = (-1, -1), (-1, 1), (1, -1), (1, 1)


@lru_cache(2**15)  # a whole class is tried on the same ones
def drawn(signs: str, seed: int, has_start: bool = True) -> Puzzle:
    """A maze of up to 8x8. It has Mud, numbers or several exits if those are among the signs."""
    dice = Dice(seed)
    height = dice.pick(SIDES)
    width = height if dice.fraction() < 0.3 else dice.pick(SIDES)
    places = [(row, col) for row in range(height) for col in range(width)]
    cells = dict.fromkeys(places, ".")
    if numbers := [sign for sign in signs if sign not in ".#~E"]:
        few = [dice.pick(numbers) for _ in range(dice.pick((2, 3, 20, 20)))]  # for ties
        cells = {place: dice.pick(few) for place in places}
    for sign in sorted(set(signs) & set("~E")):
        share = dice.pick(SHARES_OF_OTHERS) / (3 if sign == "E" else 1)
        cells |= {place: sign for place in places if dice.fraction() < share}
    start, end = dice.pick(places), dice.pick(places)
    if dice.fraction() < 0.3:  # as many exercises have them
        start, end = places[0], places[-1]
    way, share = set(), dice.pick(SHARES_OF_WALLS)
    if dice.fraction() < 0.35:  # chance alone seldom leaves just one way, which winds
        way, share = _winding(dice, set(places), start, end), dice.pick((0.4, 0.7, 1))
    cells |= {place: "#" for place in places if place not in way and dice.fraction() < share}
    if dice.fraction() < 0.9:
        cells[end] = "E"
    if has_start:
        cells[start] = "S"
    text = "".join(cells.values())
    puzzle = Puzzle("/".join(text[at : at + width] for at in range(0, len(text), width)))
    is_shut_in = max(height, width) <= 6 and dice.fraction() < 0.12  # as a lake is
    return puzzle.walled() if is_shut_in else puzzle


def _winding(dice: Dice, free: set[Position], start: Position, end: Position) -> set[Position]:
    """The cells of a way that never runs beside itself, and may cut corners."""
    moves = dice.pick((STRAIGHT, STRAIGHT, STRAIGHT + DIAGONAL))
    ways = [[start]]
    free.discard(start)
    while (way := ways.pop())[-1] != end:
        row, col = way[-1]
        beside = [cell for down, across in moves if (cell := (row + down, col + across)) in free]
        free.difference_update(beside)
        while beside:
            ways.append([*way, dice.take(beside)])
    return set(way)
