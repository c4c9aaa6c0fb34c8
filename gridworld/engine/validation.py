"""Checks on occupants and on their answers, since either may be anybody's code."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..occupant import Mark, Move, Occupant
from ..support.errors import MazeError, describe
from .blame import fault

if TYPE_CHECKING:
    from ..square import Square


def as_occupant(kind: Occupant | type[Occupant], square: Square) -> Occupant:
    """An occupant that is fit to go on a Square, given one or its class."""
    if type(kind) is Mark:
        return kind
    occupant = instance_of(kind)
    check_attributes(occupant, square)
    return occupant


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


def ask_in_turn(occupants: Iterable[Occupant], move: Move) -> Move | None:
    """Ask each occupant to `enter`, until one refuses the move or sends it elsewhere."""
    for occupant in occupants:
        answer = _ask(occupant, move)
        if answer is None or answer.target is not move.target:
            return answer
        move = answer
    return move


def _ask(occupant: Occupant, move: Move) -> Move | None:
    kind = type(occupant)
    try:
        answer = occupant.enter(move)
    except MazeError:
        raise
    except Exception as error:
        where = f"It happened when a move entered the {kind.__name__} at {move.target}."
        raise MazeError(f"{describe(error)}\n{where}") from error
    if answer is not None and answer is not move and (flaw := _flaw_in(answer, move)):
        raise fault(kind, "enter", f"{kind.__name__}.enter at {move.target} returned {flaw}.")
    return answer


def _flaw_in(answer: object, offered: Move) -> str | None:
    if not isinstance(answer, Move):
        return f"{answer!r}. It must return the move, move.replace(...), or None"
    if not is_cost(answer.cost):
        return f"a move with the cost {answer.cost!r}. A cost is a number, 0 or more"
    if not isinstance(answer.carrying, frozenset | set):
        return f"a move carrying {answer.carrying!r}. Use a set, such as move.carrying | {{'boat'}}"
    if answer.target not in offered.maze:
        return f"a move to {answer.target!r}. A target is a Square, such as move.maze[row, col]"
    return None
