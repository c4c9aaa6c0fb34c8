"""A maze as a search problem of Berkeley's Pacman course.

A state is (x, y), from (0, 0) at the bottom left. Mud is paid for on the step out of it, so that,
as in the course's own graphs, the first way found to a state need not be its cheapest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from gridworld.engine.moves import COMPASS
from gridworld.engine.positions import Position

from .puzzles import Puzzle

ACTIONS = dict(zip(("North", "South", "East", "West"), COMPASS.values()))
ILLEGAL = 999_999  # what the course's problems say that an impossible plan costs


def state_of(puzzle: Puzzle, cell: Position) -> Position:
    """The (x, y) of a (row, column)."""
    return cell[1], puzzle.height - 1 - cell[0]


def walk(puzzle: Puzzle, plan: Iterable[object]) -> list[Position]:
    """The cells that a plan leads through, from the start, as far as its actions are legal."""
    cells = [puzzle.start]
    for action in plan:
        down, across = ACTIONS.get(action, (0, 0)) if isinstance(action, str) else (0, 0)
        ahead = cells[-1][0] + down, cells[-1][1] + across
        if ahead == cells[-1] or not puzzle.is_open(ahead):
            break
        cells.append(ahead)
    return cells


def manhattanHeuristic(state: Any, problem: Problem) -> int:
    """Consistent, since no step costs less than 1."""
    if not (isinstance(state, tuple) and list(map(type, state)) == [int, int]):
        raise TypeError(
            f"the heuristic needs a state, such as (0, 1), and was given {_told(state)}"
        )
    return int(abs(state[0] - problem.goal[0]) + abs(state[1] - problem.goal[1]))


class Problem:
    """What a student's search is given. It tells of each state expanded, and of the goal found."""

    def __init__(self, puzzle: Puzzle, tell: Callable[[str, Position], None]) -> None:
        assert puzzle.exit
        self.startState, self.goal = state_of(puzzle, puzzle.start), state_of(puzzle, puzzle.exit)
        self._puzzle, self._tell, self._found = puzzle, tell, False

    def getStartState(self) -> Position:
        """Where Pacman begins."""
        return self.startState

    def isGoalState(self, state: object) -> bool:
        """Whether a state is the exit."""
        if state == self.goal and not self._found:
            self._found = True
            self._tell("path", self._cell(state))
        return state == self.goal

    def getSuccessors(self, state: Any) -> list[tuple[Position, str, float]]:
        """Each state one step away, with the action and its cost."""
        row, col = cell = self._cell(state)
        self._tell("visit", cell)
        return [
            (state_of(self._puzzle, ahead), action, self._puzzle.cost(cell))
            for action, (down, across) in ACTIONS.items()
            if self._puzzle.is_open(ahead := (row + down, col + across))
        ]

    def getCostOfActions(self, actions: Iterable[object] | None) -> float:
        """What a plan from the start costs."""
        if actions is None:
            return ILLEGAL
        cells = walk(self._puzzle, plan := list(actions))
        return sum(map(self._puzzle.cost, cells[:-1])) if len(cells) > len(plan) else ILLEGAL

    def _cell(self, state: Any) -> Position:
        match state:
            case (int(x) | float(x), int(y) | float(y)):
                if self._puzzle.is_open(cell := (self._puzzle.height - 1 - int(y), int(x))):
                    return cell
        raise TypeError(f"getSuccessors needs a state of this maze, and was given {_told(state)}")


def _told(thing: object) -> str:
    plain = type(thing).__repr__ is object.__repr__
    return f"a {type(thing).__name__}" if plain else f"{thing!r:.60}"
