"""What a Square can hold: the book's Wall and Mark, and whatever you invent."""

from __future__ import annotations

from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, NamedTuple

from gridworld.support.blame import notice_class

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
    time: int = 0  # which move this is, from 1, counted round and round the maze's periods

    def replace(self, **changes: Any) -> Move:
        """A copy of this move with some of its fields changed."""
        return self._replace(**changes)


class Look(NamedTuple):
    """Where and how an occupant is seen in a picture, at one moment of a walk."""

    maze: Maze
    square: Square
    time: int  # that of the move just made, and 0 before the first
    carrying: frozenset[Any]
    symbol: str | None
    colour: str

    def replace(self, **changes: Any) -> Look:
        """A copy of this look with some of its fields changed."""
        return self._replace(**changes)


class Occupant:
    """Something in a Square. Set the attributes below in a subclass, or override `enter`."""

    symbol: str | None = None  # the character that stands for it in a text maze
    colour: str = "#b197fc"
    blocks: bool = False
    cost: float | None = None  # of entering; None leaves the move's cost alone
    shortcuts: bool = True  # False promises A* that `enter` never redirects or cheapens a move
    period: int = 1  # after how many moves it repeats itself, if it looks at `move.time`
    image: str | None = None  # a PNG file to draw in place of its symbol
    is_actor = False  # see actor.py

    def enter(self, move: Move) -> Move | None:
        """The move, a changed move, or None to refuse it."""
        if self.blocks:
            return None
        if self.cost is None or move.direction == (0, 0):  # a wait enters nothing
            return move
        return move.replace(cost=self.cost)

    def any_move(self, move: Move, home: Square) -> Move | None:
        """Like `enter`, but asked about every move in the maze. `home` is its own Square."""
        return move

    def appear(self, look: Look) -> Look | None:
        """The look, a changed look, or None if it cannot be seen."""
        return look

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
    """Whether an occupant is just like the one wanted, or is of the class wanted.

    Two Walls are alike, but an Actor is only ever itself.
    """
    if type(held) is type(wanted):
        return held is wanted or (not held.is_actor and state_of(held) == state_of(wanted))
    return isinstance(wanted, type) and isinstance(held, wanted)


def state_of(thing: object) -> dict[str, Any]:
    """The attributes that an object has of its own, whether in its __dict__ or in __slots__."""
    state = dict(getattr(thing, "__dict__", {}))
    for kind in type(thing).__mro__:
        for name, member in vars(kind).items() if "__slots__" in vars(kind) else ():
            if isinstance(member, MemberDescriptorType) and hasattr(thing, name):
                state[name] = getattr(thing, name)
    return state
