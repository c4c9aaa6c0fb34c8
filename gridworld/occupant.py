"""What a Square can hold: the book's Wall and Mark, and whatever you invent."""

from __future__ import annotations

import math
import sys
from typing import TYPE_CHECKING, Any, NamedTuple

from .support.errors import MazeError, is_users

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

    _defined_at = ("<frozen>", 0)

    def enter(self, move: Move) -> Move | None:
        """The move, a changed move, or None to refuse it."""
        if self.blocks:
            return None
        return move if self.cost is None else move.replace(cost=self.cost)

    def __init_subclass__(cls) -> None:
        caller = sys._getframe(1)
        cls._defined_at = (caller.f_code.co_filename, caller.f_lineno)
        if hasattr(cls, "color"):
            raise fault(cls, "color", f"{cls.__name__} defines color. Spell it colour.")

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

    def _placed(self, square: Square) -> None:
        """Called by Square.add. It does nothing unless a Trace is listening."""


def has_own_enter(occupant: Occupant) -> bool:
    """Whether it must be asked about each move, or `blocks` and `cost` tell the whole story."""
    return type(occupant).enter is not Occupant.enter


def alike(one: Occupant, other: Occupant) -> bool:
    """Whether either of two occupants could stand in for the other."""
    return one is other or (type(one) is type(other) and vars(one) == vars(other))


def name_of(occupant: Occupant) -> str:
    """What a sentence calls it: "Wall", or "Key a" where the class has several symbols."""
    name = type(occupant).__name__
    return f"{name} {occupant.symbol}" if "symbol" in vars(occupant) else name


def is_cost(value: object) -> bool:
    """Whether a search can add this up and still be right."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf


def instance_of(kind: object) -> Occupant:
    """An occupant, given one or its class."""
    if isinstance(kind, Occupant):
        return kind
    if not (isinstance(kind, type) and issubclass(kind, Occupant)):
        advice = "Use the Maze's own wall or mark, or a subclass of gridworld.Occupant."
        raise MazeError(f"{kind!r} is not an occupant. {advice}")
    try:
        return kind()
    except Exception as error:
        advice = "If it needs arguments, pass an instance, or write a subclass that supplies them."
        message = f"{kind.__name__}() raised {type(error).__name__}: {error}\n{advice}"
        raise fault(kind, "__init__", message) from error


def check_attributes(occupant: Occupant, square: Square | None = None) -> None:
    """Refuse a symbol or a cost that cannot work."""
    kind, symbol, cost = type(occupant), occupant.symbol, occupant.cost
    who = kind.__name__ if square is None else f"{kind.__name__} at {square}"
    if hasattr(occupant, "color"):
        raise fault(kind, "color", f"{who} defines color. Spell it colour.")
    one_character = isinstance(symbol, str) and len(symbol) == 1 and symbol.isprintable()
    if symbol is not None and not one_character:
        raise fault(kind, "symbol", f"{who} has the symbol {symbol!r}. A symbol is one character.")
    if square is not None and cost is not None and not is_cost(cost):
        raise fault(kind, "cost", f"{who} has the cost {cost!r}. A cost is a number, 0 or more.")


def fault(kind: type[Occupant], attribute: str, message: str) -> MazeError:
    """An error that points at the line where a user's class defines an attribute."""
    import linecache
    import re

    owner = next((c for c in kind.__mro__ if attribute in vars(c) and c is not Occupant), kind)
    filename, line = getattr(owner, "_defined_at", kind._defined_at)
    if not is_users(filename):
        return MazeError(message)
    for number, text in enumerate(linecache.getlines(filename)[line:], line + 1):
        if re.match(r"\w", text):  # the class has ended
            break
        if re.match(rf"\s+(def |self\.)?{attribute}\b", text):
            line = number
            break
    return MazeError(f"{filename}, line {line}: {message}")
