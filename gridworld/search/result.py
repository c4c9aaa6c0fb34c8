"""What a search found."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

from gridworld.engine.building import copy_of
from gridworld.engine.contents import Terrain, is_mark, set_terrain, terrain_of
from gridworld.engine.states import StateSquare, home_of
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.words import count

from .space import Space

Search = Callable[[Space], list[Square]]


class Setting(NamedTuple):
    """What a search was asked, kept so that it can be drawn even after the Maze is edited."""

    search: Search
    maze: Maze
    options: dict[str, Any]
    goals: list[Square]
    held: list[Terrain]  # by each Square, in reading order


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
        held = [square.occupants for row in space.maze.rows for square in row]
        self.setting = Setting(search, space.maze, space.options, list(space.ends), held)

    def display(self) -> None:
        """Show the search, step by step: in a window until it is closed, or in a notebook."""
        from gridworld.window import show_result

        show_result(self)

    def __str__(self) -> str:
        visited = f"visited {count(len(set(self.visited)), 'Square')}"
        if self._in_states and len(set(self.visited)) < len(self.visited):
            visited += f", in {count(len(self.visited), 'state')}"
        if self.moves is not None:
            way = f"a way from {self.path[0]} to {self.path[-1]}"
            length = f"{count(self.moves, 'move')}, cost {self.cost:,.7g}"
            return f"{self.search} found {way}: {length}. It {visited}."
        if not self.setting.goals:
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
    _, maze, options, goals, held = result.setting
    edits = {}
    for square, then in zip(maze, held):
        if square.occupants is not then:
            terrain = tuple(each for each in then if not is_mark(each, square))
            if terrain != terrain_of(square):
                edits[square.position] = terrain
    same_goals = options["goal"] is not None or list(dict.fromkeys(maze.exits)) == goals
    if same_goals and not edits:
        return maze, options
    twins: dict[int, Any] = {}
    maze = copy_of(maze, twins)
    for position, terrain in edits.items():
        theirs = [copy.deepcopy(each, twins) if each.is_actor else each for each in terrain]
        set_terrain(maze[position], tuple(theirs))
    maze.start, maze.exits = options["start"][0], goals
    return maze, options
