"""The searches, and `solve`, which runs one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..engine.building import collector_paused
from ..engine.positions import Position
from ..engine.squares import home_of
from ..maze import Maze
from ..square import Square
from ..support.errors import unknown
from ..support.words import count
from .best_first import astar, dijkstra, greedy
from .space import Space
from .uninformed import backtrack, bfs, bidirectional, dfs, wall_follower

Search = Callable[[Space], list[Square]]

SEARCHES: dict[str, Search] = {
    search.__name__: search
    for search in (bfs, dfs, backtrack, wall_follower, dijkstra, astar, greedy, bidirectional)
}


def solve(
    maze: Maze,
    search: str = "bfs",
    *,
    start: Square | Position | None = None,
    goal: Square | Position | None = None,
    order: str = "NSEW",
    diagonal: bool = False,
) -> Result:
    """Look for a way from the start to the goal, or to any exit. The Maze is left as it was."""
    space = Space(maze, start, goal, order, diagonal)
    with collector_paused():
        return Result(search, space, search_called(search)(space))


def search_called(name: str) -> Search:
    """The search with this name."""
    if name not in SEARCHES:
        raise unknown("search", name, list(SEARCHES))
    return SEARCHES[name]


class Result:
    """What a search found. `moves` and `cost` are None when it found nothing."""

    def __init__(self, search: str, space: Space, path: list[Square]) -> None:
        self.search = search
        self.found = bool(path)
        self.path = list(map(home_of, path))
        visited = list(dict.fromkeys(space.visited)) if space.walked else space.visited
        self.visited = list(map(home_of, visited)) if space.rules.floors.upper else visited
        self.moves = len(path) - 1 if path else None
        self.cost = space.cost_of(path) if path else None
        self.gave_up = space.gave_up
        self._note = space.note
        self._maze, self._start, self._goals = space.maze, space.start, list(space.goals)
        self._options: dict[str, Any] = space.options

    def __str__(self) -> str:
        visited = f"visited {count(len(self.visited), 'Square')}"
        if self.moves is not None:
            way = f"a way from {self._start} to {self.path[-1]}"
            length = f"{count(self.moves, 'move')}, cost {self.cost:,.7g}"
            return f"{self.search} found {way}: {length}. It {visited}."
        if not self._goals:
            return f"{self.search} had no exit to look for. It {visited}."
        if self.gave_up:
            return f"{self.search} gave up: it was going round in circles. It {visited}."
        return f"{self.search} found no way out. It {visited}."

    def __repr__(self) -> str:
        return f"<Result: {self}>"

    def _repr_svg_(self) -> str:
        from ..drawing import inline

        return inline(self)
