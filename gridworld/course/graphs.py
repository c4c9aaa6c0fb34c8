"""Small graphs for Pacman's searches, and the orders in which that course's tests want them done.

No maze has a one-way step, two goals, or states that are not (x, y). The course's own tests have
all three, and they compare the order of expansion. These graphs are our own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from gridworld.engine.positions import Position

from .pacman import ILLEGAL, Problem, Successor, told
from .puzzles import Puzzle


class Graph(Puzzle):
    """Steps such as "SA2", which goes from S to A and costs 2. S is the start; Y and Z are goals.

    It has no maze. In an Event, a state's cell is (0, the number of its letter).
    """

    def __init__(self, steps: str, estimates: str = "") -> None:
        super().__init__("")
        self.key, self.arguments = f"{steps} {estimates}", (steps, estimates)
        self.steps = [(step[0], step[1], float(step[2:])) for step in steps.split()]
        self.estimates = {each[0]: float(each[1:]) for each in estimates.split()}
        self.states = sorted({state for step in self.steps for state in step[:2]})
        self.goals = [state for state in self.states if state in "YZ"]
        self.size = len(self.steps)
        lines = [f"The graph starts at 'S', and ends at {' or '.join(map(repr, self.goals))}:"]
        for state in dict.fromkeys(step[0] for step in self.steps):
            lines.append(f"  getSuccessors({state!r}) is {self.successors(state)}")
        if estimates:
            lines.append(f"  The heuristic is {self.estimates}, and 0 at a goal")
        self.caption = "\n".join(lines)

    def successors(self, state: str) -> list[Successor]:
        """Each state one step away, with the action and its cost."""
        return [(end, f"{state}->{end}", cost) for at, end, cost in self.steps if at == state]

    def searched(self, search: str, backwards: bool = False) -> tuple[list[str], list[str]]:
        """The states that a right search expands, and its plan. Successors may go in backwards."""
        ranks: dict[str, Callable[[Any], float]] = {
            "dfs": lambda entry: -fringe.index(entry),
            "bfs": lambda entry: 0,
            "cheapest": lambda entry: entry[2] + self.estimates.get(entry[0], 0),
        }
        fringe: list[tuple[str, list[str], float]] = [("S", [], 0)]
        expanded: list[str] = []
        while True:
            fringe.remove(entry := min(fringe, key=ranks[search]))
            state, plan, spent = entry
            if state in self.goals:
                return expanded, plan
            if state not in expanded:
                expanded.append(state)
                after = [(s, [*plan, act], spent + cost) for s, act, cost in self.successors(state)]
                fringe += reversed(after) if backwards else after


class GraphProblem(Problem):
    """What a student's search is given for a Graph."""

    def __init__(self, graph: Graph, tell: Callable[[str, Position], None]) -> None:
        self._graph, self._tell, self.startState = graph, tell, "S"

    def isGoalState(self, state: object) -> bool:
        return state in self._graph.goals

    def getCostOfActions(self, actions: Iterable[object] | None) -> float:
        state, total = self.startState, 0.0
        for action in [None] if actions is None else actions:
            if action not in self.getActions(state):
                return ILLEGAL
            total += self.getActionCost(state, action)
            state = self.getNextState(state, action)
        return total

    def estimate(self, state: Any) -> float:
        self._cell(state)
        return self._graph.estimates.get(state, 0)

    def _successors(self, state: Any) -> list[Successor]:
        self._cell(state)
        return self._graph.successors(state)

    def _cell(self, state: Any) -> Position:
        if state not in self._graph.states:
            raise TypeError(f"a state of this graph is a letter, such as 'S', not {told(state)}")
        return 0, ord(state)


# No two ways cost the same, so that how ties are broken never matters.
STEPS = [
    "SA1 SY9 SB2 AY4 BY5",  # a goal that is seen long before it comes off the fringe
    "SA1 SB8 SC2 AB4 CB1.5 BY1",  # a state that is reached again while it waits
    "SA1.75 SB1.25 SC2 BY5",  # dead ends on either side of the way
    "SA1 AS1 AB2 BS1 BA2 BC0.5 CB0.5 CY3",  # ways back
    "SA2 SB1.5 SC7 AD0.25 AZ6 BA0.25 BE1 DC2.5 DY4.25 EC4 CY1",  # two goals, and fractions
]
GRAPHS = [Graph(steps) for steps in STEPS]
# The estimates are consistent, and owe nothing to Manhattan.
GUIDED_GRAPHS = [
    *GRAPHS,
    Graph("SA1 SB2 SC3 AD6 BD3 CY4.5 DY1", "S2 A5.5 B1.25 C4 D0.5"),
    Graph("SA1 SB2 AC2 BC3 CY5", "S2 A3.5 B0.5 C1.75"),
]
