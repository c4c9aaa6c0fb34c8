"""Guesses at how far a Square is from the nearest goal."""

from __future__ import annotations

from collections.abc import Callable

from ..engine.contents import has_own_enter, name_of
from ..engine.moves import DIAGONAL_COST
from ..occupant import Occupant
from ..square import Square
from .space import Space

Estimate = Callable[[Square], float]

MANY_GOALS = 16


def manhattan(square: Square, goal: Square) -> float:
    """The moves from one to the other if nothing is in the way: so many down, so many across."""
    return abs(square.rowNum - goal.rowNum) + abs(square.colNum - goal.colNum)


def octile(square: Square, goal: Square) -> float:
    """The same when one diagonal can stand in for two straight moves."""
    down, across = abs(square.rowNum - goal.rowNum), abs(square.colNum - goal.colNum)
    return down + across - (2 - DIAGONAL_COST) * min(down, across)


def never_too_high(space: Space) -> Estimate:
    """An estimate that is never above the true cost, which is what keeps A* optimal."""
    cheapest: float = 1
    for occupant, square in space.maze.engine.census:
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
    distance, goals = octile if space.rules.diagonal else manhattan, list(space.goals)
    if len(goals) == 1:
        return lambda square: scale * distance(square, goals[0])
    if len(goals) <= MANY_GOALS:
        return lambda square: scale * min([distance(square, goal) for goal in goals], default=0)
    # Measuring to each would cost more than it saves, so measure to the box around them all.
    rows, cols = sorted(goal.rowNum for goal in goals), sorted(goal.colNum for goal in goals)

    def to_the_box(square: Square) -> float:
        row = min(max(square.rowNum, rows[0]), rows[-1])
        col = min(max(square.colNum, cols[0]), cols[-1])
        return scale * distance(square, space.maze.rows[row][col])

    return to_the_box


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
