"""Guesses at how far a Square is from the nearest goal."""

from __future__ import annotations

from collections.abc import Callable

from ..occupant import Occupant, has_own_enter, name_of
from ..square import Square
from .space import DIAGONAL_COST, Space

Estimate = Callable[[Square], float]

MANY_GOALS = 16


def never_too_high(space: Space) -> Estimate:
    """An estimate that is never above the true cost, which is what keeps A* optimal."""
    cheapest: float = 1
    for occupant, square in space.maze._census():
        if _may_take_shortcuts(occupant):
            space.note = (
                f"astar estimated 0, and so searched as dijkstra does: the {name_of(occupant)} at "
                f"{square} may redirect or cheapen a move. A class that never does can say so with "
                "shortcuts = False."
            )
            return lambda square: 0
        if occupant.cost is not None:
            cheapest = min(cheapest, occupant.cost)
    return distance_to_goal(space, cheapest)


def distance_to_goal(space: Space, scale: float = 1) -> Estimate:
    """The length of the way to the nearest goal if nothing were in the way, times `scale`."""
    rows = [goal.rowNum for goal in space.goals]
    cols = [goal.colNum for goal in space.goals]
    boxes = list(zip(rows, rows, cols, cols))
    if len(boxes) > MANY_GOALS:  # measuring to each would cost more than it saves
        boxes = [(min(rows), max(rows), min(cols), max(cols))]
    saving = 2 - DIAGONAL_COST if space.diagonal else 0  # for each diagonal in place of two moves

    def estimate(square: Square) -> float:
        row, col = square.rowNum, square.colNum
        least = None
        for top, bottom, left, right in boxes:
            down = top - row if row < top else row - bottom if row > bottom else 0
            across = left - col if col < left else col - right if col > right else 0
            length = down + across - saving * min(down, across) if saving else down + across
            if least is None or length < least:
                least = length
        return scale * (least or 0)

    return estimate


def _may_take_shortcuts(occupant: Occupant) -> bool:
    """True unless it has promised otherwise. A parent's promise does not cover a new `enter`."""
    if not has_own_enter(occupant):
        return False
    nearest = next(
        names
        for names in map(vars, (occupant, *type(occupant).__mro__))
        if "shortcuts" in names or "enter" in names
    )
    return "shortcuts" not in nearest or occupant.shortcuts
