"""The built-in terrain. It uses nothing that an occupant of yours could not."""

from __future__ import annotations

from gridworld.engine.validation import ask_in_turn
from gridworld.support.errors import MazeError

from .occupant import Look, Move, Occupant
from .square import Square


class Mud(Occupant):
    """Slow going."""

    symbol = "~"
    colour = "#a08679"
    cost = 5


class Water(Occupant):
    """The water of Moving AI maps: it can be crossed, but not entered from land."""

    symbol = "\N{ALMOST EQUAL TO}"
    colour = "#3c84f5"
    shortcuts = False

    def enter(self, move: Move) -> Move | None:
        return move if Water in move.source else None


class OneWay(Occupant):
    """An arrow, which cannot be entered from the side that it points to."""

    colour = "#adb5bd"
    shortcuts = False

    def __init__(self, arrow: str) -> None:
        self.symbol = _one_of("^v<>", arrow, "A OneWay's arrow")
        self.direction = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}[arrow]

    def enter(self, move: Move) -> Move | None:
        along = move.direction[0] * self.direction[0] + move.direction[1] * self.direction[1]
        return None if along < 0 else move


class Key(Occupant):
    """Picked up on the way past, and kept."""

    colour = "#fcc419"
    shortcuts = False

    def __init__(self, letter: str) -> None:
        self.symbol = _one_of("abcd", letter, "A Key's letter")

    def enter(self, move: Move) -> Move | None:
        return move.replace(carrying=move.carrying | {self.symbol})

    def appear(self, look: Look) -> Look | None:
        return None if self.symbol in look.carrying else look


class Door(Occupant):
    """Opens for the Key with the same letter."""

    colour = "#a92906"
    shortcuts = False

    def __init__(self, letter: str) -> None:
        self.symbol = _one_of("ABCD", letter, "A Door's letter")
        self.key = letter.lower()

    def enter(self, move: Move) -> Move | None:
        return move if self.key in move.carrying else None

    def appear(self, look: Look) -> Look | None:
        return look.replace(symbol="/", colour="#ffe8cc") if self.key in look.carrying else look


class Portal(Occupant):
    """One of a pair with the same digit. Entering either lands you on the other."""

    colour = "#c055c8"

    def __init__(self, digit: str) -> None:
        self.symbol = _one_of("123456789", str(digit), "A Portal's digit")

    def enter(self, move: Move) -> Move | None:
        if move.direction == (0, 0):  # waiting on it
            return move
        ends = move.maze.squares_with(self)
        check_pair(self, ends)
        if any(held.blocks for end in ends for held in end.occupants):
            return None
        return move.replace(target=ends[1] if move.target is ends[0] else ends[0])


class Ice(Occupant):
    """You slide on, as one move, until you leave the ice or something stops you."""

    symbol = "*"
    colour = "#a5d8ff"

    def enter(self, move: Move) -> Move | None:
        here = move.target
        # The occupants that were added before the Ice have had their say already.
        slide = _meet(here.occupants[here.occupants.index(self) :], move)
        while slide is not None and slide.target is here and Ice in here:
            ahead = _square_ahead(slide)
            if ahead is None or ahead is move.target:  # the edge, or right round a torus
                break
            onward = slide.replace(source=here, target=ahead)
            further = _meet(ahead.occupants, onward) if Ice in ahead else ahead.enter(onward)
            if further is None:
                break
            slide, here = further, ahead
        if slide is None:
            return None
        return move if slide.target is move.target else slide.replace(source=move.source)


def check_pair(portal: Portal, ends: list[Square]) -> None:
    """Refuse a Portal that does not have exactly two ends."""
    if len(ends) != 2:
        problem = "has no partner" if len(ends) == 1 else f"is one of {len(ends)}"
        raise MazeError(
            f"the Portal {portal.symbol} at {ends[-1]} {problem}. "
            "A maze needs exactly two Portals with that digit."
        )


def _meet(occupants: tuple[Occupant, ...], move: Move) -> Move | None:
    """Square.enter without the Ice, so that a long slide is a loop and not a deep recursion."""
    return ask_in_turn([held for held in occupants if not isinstance(held, Ice)], move)


def _square_ahead(move: Move) -> Square | None:
    """The next Square in the move's direction, unless the edge or a corner is in the way."""
    maze, here = move.maze, move.target
    down, across = move.direction
    ahead = maze.square_ahead(here, move.direction)
    if ahead is not None or down == 0 or across == 0:
        return ahead
    for side in (down, 0), (0, across):  # a diagonal may not cut a corner
        corner = maze.square_ahead(here, side)
        if not corner or not _meet(corner.occupants, move.replace(source=here, target=corner)):
            return None
    return maze.rows[(here.rowNum + down) % maze.height][(here.colNum + across) % maze.width]


def _one_of(choices: str, symbol: str, what: str) -> str:
    if symbol not in list(choices):
        raise MazeError(f"{what} is one of {' '.join(choices)}, not {symbol!r}.")
    return symbol
