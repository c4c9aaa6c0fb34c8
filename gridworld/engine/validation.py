"""Checks on occupants and on their answers, since either may be anybody's code."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial
from numbers import Integral, Real
from typing import Any, NamedTuple

from gridworld.occupant import Look, Mark, Move, Occupant, Wall
from gridworld.support.blame import fault
from gridworld.support.errors import MazeError, describe


class CarryChange(NamedTuple):
    """An occupant that changed what is carried, how it was asked, and the move before and after."""

    occupant: Occupant
    hook: str
    ask: Callable[[Move], Move | None]
    before: Move
    after: Move


class Asking:
    """Notes that one search keeps while it asks occupants, which must change nothing meanwhile."""

    def __init__(self, maze: object) -> None:
        self.maze = maze
        self.last_change: CarryChange | None = None
        self.holders: dict[int, tuple[object, list[Any]]] = {}  # what squares_with has answered

    def __reduce__(self) -> tuple[Any, ...]:
        return Asking, (self.maze,)  # a copy begins with no notes


ASKING: ContextVar[Asking | None] = ContextVar("asking", default=None)


def as_occupant(kind: Occupant | type[Occupant], square: object) -> Occupant:
    """An occupant that is fit to go on a Square, given one or its class."""
    if type(kind) is Mark:
        return kind
    occupant = instance_of(kind)
    check_attributes(occupant, square)
    return occupant


def is_cost(value: object) -> bool:
    """Whether a search can add this up and still be right."""
    return isinstance(value, Real) and not isinstance(value, bool) and 0 <= float(value) < math.inf


def plain_cost(cost: Any) -> float:
    """A cost as one of Python's own numbers. NumPy's would overflow, and JSON refuses them."""
    if type(cost) is int or type(cost) is float:
        return cost
    return int(cost) if isinstance(cost, Integral) else float(cost)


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


def check_attributes(occupant: Occupant, square: object = None) -> None:
    """Refuse a symbol, cost or period that cannot work."""
    kind, symbol, cost = type(occupant), occupant.symbol, occupant.cost
    who = kind.__name__ if square is None else f"{kind.__name__} at {square}"
    if hasattr(occupant, "color"):
        raise fault(kind, "color", f"{who} defines color. Spell it colour.")
    if not _is_symbol(symbol):
        raise fault(kind, "symbol", f"{who} has the symbol {symbol!r}. A symbol is one character.")
    if square is not None and cost is not None and not is_cost(cost):
        raise fault(kind, "cost", f"{who} has the cost {cost!r}. A cost is a number, 0 or more.")
    if not isinstance(period := occupant.period, Integral) or period < 1:
        advice = "A period is a whole number of moves, 1 or more."
        raise fault(kind, "period", f"{who} has the period {period!r}. {advice}")


def offer(move: Move, onlookers: Sequence[tuple[Occupant, Any]]) -> Move | None:
    """What becomes of a search's move or an Actor's: its target has a say, then each `any_move`."""
    answer = move.target.enter(move)
    for occupant, home in onlookers:
        answer = answer and ask(occupant, answer, home)
    return answer


def ask_in_turn(occupants: Sequence[Occupant], move: Move) -> Move | None:
    """Ask each occupant to `enter`, until one refuses the move or sends it elsewhere."""
    for occupant in occupants:
        if type(occupant) is Wall:  # as in the book's test, whatever else is there
            return None
    for occupant in occupants:
        answer = ask(occupant, move)
        if answer is None or answer.target is not move.target:
            return answer
        move = answer
    return move


def ask(occupant: Occupant, move: Move, home: Any = None) -> Move | None:
    """One occupant's checked answer: from `enter` or, given its home, from `any_move`."""
    kind, hook = type(occupant), "enter" if home is None else "any_move"
    try:
        answer = occupant.enter(move) if home is None else occupant.any_move(move, home)
    except MazeError:
        raise
    except Exception as error:
        when = f"a move entered the {kind.__name__} at {move.target}"
        if home is not None:
            when = f"the {kind.__name__} at {home} was asked about the move to {move.target}"
        raise MazeError(f"{describe(error)}\nIt happened when {when}.") from error
    if answer is None or answer is move:
        return answer
    if flaw := _flaw_in(answer, move):
        place = home or move.target
        raise fault(kind, hook, f"{kind.__name__}.{hook} at {place} returned {flaw}.")
    if answer.carrying != move.carrying and (asking := ASKING.get()):
        last, again = asking.last_change, partial(ask, occupant, home=home)
        if not (last and last.after.carrying is answer.carrying):  # Ice only passes it on
            asking.last_change = CarryChange(occupant, hook, again, move, answer)
    return answer


def checked_look(occupant: Occupant, usual: Look) -> Look | None:
    """What an occupant's `appear` says."""
    kind = type(occupant)
    try:
        look = occupant.appear(usual)
    except Exception as error:
        where = f"It happened when the {kind.__name__} at {usual.square} was drawn."
        raise MazeError(f"{describe(error)}\n{where}") from error
    if look is None:
        return None
    if not isinstance(look, Look):
        flaw = f"{look!r}. It must return the look, look.replace(...), or None"
    elif look.square not in usual.maze:
        flaw = f"the square {look.square!r}. Use one of the Maze's, such as look.maze[row, col]"
    elif not _is_symbol(look.symbol):
        flaw = f"the symbol {look.symbol!r}. A symbol is one character"
    else:
        return look
    raise fault(kind, "appear", f"{kind.__name__}.appear at {usual.square} returned {flaw}.")


def _is_symbol(symbol: object) -> bool:
    return symbol is None or (isinstance(symbol, str) and len(symbol) == 1 and symbol.isprintable())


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
