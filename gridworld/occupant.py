"""What a Square can hold: the book's Wall and Mark, and whatever you invent."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from .engine.blame import notice_class

if TYPE_CHECKING:
    from .maze import Maze
    from .square import Square


class Move(NamedTuple):
    """One step from a Square to its neighbour, offered to the neighbour's occupants."""

    maze: Maze
    source: Square
    target: Square
    direction: tuple[int, int]
    cost: float = 1
    carrying: frozenset[Any] = frozenset()

    def replace(self, **changes: Any) -> Move:
        """A copy of this move with some of its fields changed."""
        return self._replace(**changes)


class Occupant:
    """Something in a Square. Set the attributes below in a subclass, or override `enter`."""

    symbol: str | None = None  # the character that stands for it in a text maze
    colour: str = "#b197fc"
    blocks: bool = False
    cost: float | None = None  # of entering; None leaves the move's cost alone
    shortcuts: bool = True  # False promises A* that `enter` never redirects or cheapens a move

    def enter(self, move: Move) -> Move | None:
        """The move, a changed move, or None to refuse it."""
        if self.blocks:
            return None
        return move if self.cost is None else move.replace(cost=self.cost)

    def __init_subclass__(cls) -> None:
        notice_class(cls)  # so that an error can name the line of your class

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class Wall(Occupant):
    """Nothing gets past it."""

    symbol = "#"
    colour = "#232936"
    blocks = True


class Mark(Occupant):
    """Shows that markReachable has been here."""

    colour = "#e03131"


def matches(held: Occupant, wanted: Occupant | type[Occupant]) -> bool:
    """Whether an occupant is just like the one wanted, or is of the class wanted."""
    if type(held) is type(wanted):
        return held is wanted or vars(held) == vars(wanted)
    return isinstance(wanted, type) and isinstance(held, wanted)
