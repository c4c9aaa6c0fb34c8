"""Heuristics: guesses at how far a Square is from the nearest goal."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Real

from gridworld.engine.contents import name_of, overrides
from gridworld.engine.moves import DIAGONAL_COST, Moves
from gridworld.occupant import Occupant
from gridworld.square import Square
from gridworld.support.errors import MazeError


def manhattan(square: Square, goal: Square) -> float:
    """The moves from one to the other if nothing is in the way: so many down, so many across."""
    return abs(square.rowNum - goal.rowNum) + abs(square.colNum - goal.colNum)


def octile(square: Square, goal: Square) -> float:
    """The same when one diagonal can stand in for two straight moves."""
    down, across = abs(square.rowNum - goal.rowNum), abs(square.colNum - goal.colNum)
    return down + across - (2 - DIAGONAL_COST) * min(down, across)


Heuristic = Callable[[Square, Square], float]  # from a Square to one goal
Estimate = Callable[[Square], float]  # from a Square to the nearest goal

MANY_GOALS = 16


def never_too_high(rules: Moves, goals: list[Square], notes: list[str]) -> Estimate:
    """An estimate that is never above the true cost (admissible), which keeps A* optimal."""
    if rules.census.squares_decide:
        notes.append(
            "astar estimated 0, and so searched as dijkstra does: the Squares have an enter of "
            "their own, which may redirect or cheapen a move."
        )
        return lambda square: 0
    cheapest: float = 1
    for occupant, square in rules.census.occupants:
        if _may_take_shortcuts(occupant):
            notes.append(
                f"astar estimated 0, and so searched as dijkstra does: the {name_of(occupant)} at "
                f"{square} may redirect or cheapen a move. A class that never does can say so with "
                "shortcuts = False."
            )
            return lambda square: 0
        if occupant.cost is not None:
            cheapest = min(cheapest, float(occupant.cost))
    if rules.custom:  # a knight covers 3 in one move, and so needs at least a third as many
        strides = (
            manhattan(one, other) for one in rules.maze for other in rules.ways(one).values()
        )
        cheapest /= max(strides, default=1) or 1
    return distance_to_goal(rules, goals, cheapest)


def distance_to_goal(rules: Moves, goals: list[Square], scale: float = 1) -> Estimate:
    """The length of the way to the nearest goal if nothing were in the way, times `scale`."""
    distance = octile if rules.diagonal else manhattan
    if len(goals) == 1:
        return lambda square: scale * distance(square, goals[0])
    if len(goals) <= MANY_GOALS:
        return lambda square: scale * min([distance(square, goal) for goal in goals], default=0)
    # Measuring to each would cost more than it saves, so measure to the box around them all.
    rows, cols = sorted(goal.rowNum for goal in goals), sorted(goal.colNum for goal in goals)

    def to_the_box(square: Square) -> float:
        row = min(max(square.rowNum, rows[0]), rows[-1])
        col = min(max(square.colNum, cols[0]), cols[-1])
        return scale * distance(square, rules.maze.rows[row][col])

    return to_the_box


def from_heuristic(heuristic: Heuristic, goals: list[Square]) -> Estimate:
    """A user's heuristic, taken to whichever goal it says is nearest."""
    if not callable(heuristic):
        raise MazeError(f"a heuristic is a function of (square, goal), not {heuristic!r}.")

    def checked(square: Square, goal: Square) -> float:
        guess = heuristic(square, goal)
        if not isinstance(guess, Real) or guess != guess:
            raise MazeError(f"the heuristic gave {guess!r} at {square}. It must give a number.")
        return guess

    return lambda square: min([checked(square, goal) for goal in goals], default=0)


def _may_take_shortcuts(occupant: Occupant) -> bool:
    """True unless it has promised otherwise. A parent's promise does not cover a new method."""
    if not (overrides(occupant, "enter") or overrides(occupant, "any_move")):
        return False
    nearest = next(
        names
        for names in map(vars, (occupant, *type(occupant).__mro__))
        if names.keys() & {"shortcuts", "enter", "any_move"}
    )
    return "shortcuts" not in nearest or occupant.shortcuts
