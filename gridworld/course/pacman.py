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

Successor = tuple[Any, str, float]  # a state, the action that leads to it, and its cost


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


def heuristic(state: Any, problem: Problem) -> float:
    """What A* is given."""
    if not isinstance(problem, Problem):
        raise TypeError(f"the heuristic needs a state and then the problem, not {told(problem)}")
    return problem.estimate(state)


class Problem:
    """What a student's search is given. It tells of each state expanded, and of the goal found."""

    startState: Any

    def __init__(self, puzzle: Puzzle, tell: Callable[[str, Position], None]) -> None:
        assert puzzle.exit
        self.startState, self.goal = state_of(puzzle, puzzle.start), state_of(puzzle, puzzle.exit)
        self._puzzle, self._tell, self._found = puzzle, tell, False

    def getStartState(self) -> Any:
        """Where Pacman begins."""
        return self.startState

    def isGoalState(self, state: object) -> bool:
        """Whether a state is the exit."""
        if state == self.goal and not self._found:
            self._found = True
            self._tell("path", self._cell(state))
        return state == self.goal

    def getSuccessors(self, state: Any) -> list[Successor]:
        """Each state one step away, with the action and its cost."""
        self._tell("visit", self._cell(state))
        return self._successors(state)

    def getCostOfActions(self, actions: Iterable[object] | None) -> float:
        """What a plan from the start costs."""
        if actions is None:
            return ILLEGAL
        cells = walk(self._puzzle, plan := list(actions))
        return sum(map(self._puzzle.cost, cells[:-1])) if len(cells) > len(plan) else ILLEGAL

    # One edition of the course has these five in place of the two above.

    expand = getSuccessors

    def getActions(self, state: Any) -> list[str]:
        """Those that are legal in a state. Asking is no expansion."""
        return [action for _, action, _ in self._successors(state)]

    def getNextState(self, state: Any, action: Any) -> Any:
        """Where an action leads."""
        return self._successors(state)[self.getActions(state).index(action)][0]

    def getActionCost(self, state: Any, action: Any, next_state: object = None) -> float:
        """What an action costs."""
        return self._successors(state)[self.getActions(state).index(action)][2]

    def getCostOfActionSequence(self, actions: Iterable[object] | None) -> float:
        """What a plan from the start costs."""
        return self.getCostOfActions(actions)

    def estimate(self, state: Any) -> float:
        """The Manhattan distance to the goal: consistent, since no step costs less than 1."""
        if not (isinstance(state, tuple) and list(map(type, state)) == [int, int]):
            raise TypeError(
                f"the heuristic needs a state, such as (0, 1), and was given {told(state)}"
            )
        return int(abs(state[0] - self.goal[0]) + abs(state[1] - self.goal[1]))

    def _successors(self, state: Any) -> list[Successor]:
        row, col = cell = self._cell(state)
        return [
            (state_of(self._puzzle, ahead), action, self._puzzle.cost(cell))
            for action, (down, across) in ACTIONS.items()
            if self._puzzle.is_open(ahead := (row + down, col + across))
        ]

    def _cell(self, state: Any) -> Position:
        match state:
            case (int(x) | float(x), int(y) | float(y)):
                if self._puzzle.is_open(cell := (self._puzzle.height - 1 - int(y), int(x))):
                    return cell
        raise TypeError(f"getSuccessors needs a state of this maze, and was given {told(state)}")


def told(thing: object) -> str:
    """A value, for a message."""
    plain = type(thing).__repr__ is object.__repr__
    return f"a {type(thing).__name__}" if plain else f"{thing!r:.60}"
