"""What a search found."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

from gridworld.engine.contents import Terrain, set_terrain
from gridworld.engine.states import StateSquare, home_of
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.words import count

from .space import Space

Search = Callable[[Space], list[Square]]


class Question(NamedTuple):
    """What a search was asked, kept so that it can be drawn even after the Maze is edited."""

    search: Search
    maze: Maze
    options: dict[str, Any]
    goals: list[Square]
    terrain: list[list[Terrain]]


class Result:
    """What a search found. `moves` and `cost` are None when it found nothing."""

    def __init__(self, search: Search, space: Space, path: list[Square]) -> None:
        self.search = name_of_search(search)
        self.found = bool(path)
        self.path = list(map(home_of, path))
        self._in_states = bool(space.rules.floors.upper)
        visited = list(dict.fromkeys(space.visited)) if space.walked else space.visited
        self.visited = visited
        if self._in_states:  # home_of, written out for the sake of millions
            self.visited = [s.home if isinstance(s, StateSquare) else s for s in visited]
        self.moves = len(path) - 1 if path else None
        self.cost = space.cost_of(path) if path else None
        self.gave_up = space.gave_up
        self.notes = space.notes
        maze = space.maze
        self.question = Question(search, maze, space.options, list(space.ends), maze.engine.terrain)

    def __str__(self) -> str:
        visited = f"visited {count(len(set(self.visited)), 'Square')}"
        if self._in_states and len(set(self.visited)) < len(self.visited):
            visited += f", in {count(len(self.visited), 'state')}"
        if self.moves is not None:
            way = f"a way from {self.path[0]} to {self.path[-1]}"
            length = f"{count(self.moves, 'move')}, cost {self.cost:,.7g}"
            return f"{self.search} found {way}: {length}. It {visited}."
        if not self.question.goals:
            return f"{self.search} had no exit to look for. It {visited}."
        if self.gave_up:
            why = ": it was going round in circles" if self.search == "wall_follower" else ""
            return f"{self.search} gave up{why}. It {visited}."
        return f"{self.search} found no way out. It {visited}."

    def __repr__(self) -> str:
        return f"<Result: {self}>"

    def _repr_html_(self) -> str | None:
        from gridworld.drawing import last_scene
        from gridworld.drawing.web.player import framed

        return framed(last_scene(self))

    def _repr_svg_(self) -> str | None:
        from gridworld.drawing import inline

        return inline(self)


def name_of_search(search: Search) -> str:
    """What a sentence calls it."""
    name: str = getattr(getattr(search, "func", search), "__name__", "<>")  # func: of a partial
    return "your search" if name.startswith("<") else name


def as_it_was(result: Result) -> tuple[Maze, dict[str, Any]]:
    """The Maze as the search met it, which is a copy if it has been edited, and the options."""
    _, maze, options, goals, terrain = result.question
    same_goals = options["goal"] is not None or list(dict.fromkeys(maze.exits)) == goals
    if maze.engine.terrain is terrain and same_goals:
        return maze, options
    occupants = [*maze.engine.notation.symbols.values(), *(o for o, _ in maze.engine.census)]
    maze = copy.deepcopy(maze, {id(occupant): occupant for occupant in occupants})  # shares them
    for squares, now, then in zip(maze.rows, maze.engine.terrain, terrain):
        for square, held, earlier in zip(squares, now, then):
            if held != earlier:
                set_terrain(square, earlier)
    maze.start, maze.exits = options["start"], goals
    return maze, options
