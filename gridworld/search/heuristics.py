"""Tells a user where their heuristic goes wrong, and by how much.

One that is never above the true cost to a goal is *admissible*. One that never falls by more than
the cost of a move is *consistent*, which is what lets A* visit each Square only once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from gridworld.engine.floors import Landing
from gridworld.engine.states import home_of
from gridworld.square import Square
from gridworld.support.errors import MazeError

from .best_first import dijkstra
from .space import Space

MOST_STATES = 40_000  # that are looked at, beginning with those that the search visited
ROUNDING = 1e-9

Edges = dict[Square, list[Landing]]


def faults_of_heuristic(space: Space, path: list[Square]) -> Iterator[str]:
    """A sentence for its worst overestimate, and one for its worst inconsistency."""
    edges, is_whole = _explore(space, path)
    cost_left = _Backwards(space, edges).costs()
    guess = {square: space.guess(square) for square in {*edges, *cost_left}}

    too_high = [square for square in cost_left if guess[square] > cost_left[square] + ROUNDING]
    if too_high:
        square = max(too_high, key=lambda square: guess[square] - cost_left[square])
        said, true = guess[square], cost_left[square]
        yield (
            f"the heuristic overestimates at {square}, by {'' if is_whole else 'at least '}"
            f"{said - true:.7g}: it says {said:.7g}, but a goal can be reached from there for "
            f"{true:.7g}. It is not admissible, so A* may miss the cheapest way."
        )

    falls = [
        (guess[here] - guess[there] - cost, here, there, cost)
        for here in edges
        for there, cost in edges[here]
        if there in guess and guess[here] > guess[there] + cost + ROUNDING
    ]
    if falls:
        excess, here, there, cost = max(falls, key=lambda fall: fall[0])
        yield (
            f"the heuristic is inconsistent at {here}, by {excess:.7g}: it falls from "
            f"{guess[here]:.7g} to {guess[there]:.7g} on the move to {there}, which costs only "
            f"{cost:.7g}. A* may then visit a Square before it has found the cheapest way there."
        )


def _explore(space: Space, path: list[Square]) -> tuple[Edges, bool]:
    """The moves from the states in and around the search, and whether those are all there are."""
    edges: Edges = {}
    states = [*space.starts, *path, *space.visited[:MOST_STATES]]
    for square in states:  # which grows as it is read
        if len(edges) >= MOST_STATES + len(path):
            return edges, False
        if square not in edges:
            try:
                edges[square] = space.rules.landings(square)
            except MazeError:  # an occupant that the search never met is no reason to fail now
                return edges, False
            states += [there for there, _ in edges[square] if there not in edges]
    return edges, True


class _Backwards(Space):
    """The same moves reversed, from a start just beyond the goals, for dijkstra to measure."""

    def __init__(self, space: Space, edges: Edges) -> None:
        self.start = Square(-1, -1)
        self.into: Edges = defaultdict(list)
        for here, landings in edges.items():
            if home_of(here) in space.ends:
                self.into[self.start].append((here, 0))
            for there, cost in landings:
                self.into[there].append((here, cost))
        self.least = {self.start: 0.0}

    def costs(self) -> dict[Square, float]:
        """The least cost from each state to a goal."""
        dijkstra(self)
        del self.least[self.start]
        return self.least

    def visit(self, square: Square) -> bool:
        return False

    def moves(self, square: Square) -> list[Landing]:
        for before, cost in self.into[square]:  # dijkstra asks once it has a Square's least cost
            self.least[before] = min(self.least.get(before, inf), self.least[square] + cost)
        return self.into[square]
