"""The searches, and `solve`, which runs one. Start reading at uninformed.py."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from gridworld.engine.positions import Places
from gridworld.maze import Maze
from gridworld.support.console import note
from gridworld.support.errors import MazeError, describe, unknown
from gridworld.support.memory import collector_paused

from . import checks
from .best_first import astar, dijkstra, greedy
from .estimates import Heuristic, distance_to_goal
from .heuristics import faults_of_heuristic
from .result import Result, Search, as_it_was, name_of_search
from .space import Space
from .uninformed import backtrack, bfs, bidirectional, dfs, wall_follower

__all__ = ["Result", "Search", "Space", "as_it_was", "name_of_search", "distance_to_goal"]

SEARCHES: dict[str, Search] = {
    search.__name__: search
    for search in (bfs, dfs, backtrack, wall_follower, dijkstra, astar, greedy, bidirectional)
}


def solve(
    maze: Maze,
    search: str | Search = "bfs",
    *,
    start: Places | None = None,
    goal: Places | None = None,
    order: str = "NSEW",
    diagonal: bool = False,
    wait: bool = False,
    heuristic: Heuristic | None = None,
) -> Result:
    """Look for a way from the start to the goal, or to any exit. The Maze is left as it was.

    Each end may be a Square, a position, a function that picks Squares, or a list of those.
    """
    with collector_paused():
        result = run(Space(maze, start, goal, order, diagonal, wait, heuristic), search, aloud=True)
    if maze.engine.cast.on_search:  # so that the window can show what an Actor was thinking
        maze.engine.cast.on_search(result)
    return result


def run(space: Space, search: str | Search, aloud: bool = False) -> Result:
    """Run a search and check its path. If `aloud`, warnings about the user's code are printed."""
    search = search_called(search)
    name = name_of_search(search)
    warnings = checks.note_on_expand(space.maze) + checks.note_on_time(space.rules.census)
    try:
        space.path = search(space)
        if space.doorstep:
            space.visited = [square for square in space.visited if square is not space.doorstep]
            if isinstance(space.path, list | tuple) and space.doorstep in space.path[:1]:
                space.path = space.path[1:]
        if search not in SEARCHES.values():
            space.path = checks.followed(space, space.path, name)
        warnings += checks.note_on_no_way(space, name)
        if space.heuristic is not None and "guess" not in vars(space):
            warnings.append(f"{name} uses no heuristic. Try astar or greedy.")
        elif space.heuristic is not None:
            warnings += faults_of_heuristic(space, space.path)
    except MazeError:
        raise
    except Exception as error:
        if search in SEARCHES.values() and space.heuristic is None:
            raise
        raise MazeError(describe(error)) from error
    space.notes += warnings
    for warning in warnings if aloud else ():
        note(warning)
    return Result(search, space, space.path)


def search_called(name: str | Search, own: dict[str, Search] | None = None) -> Search:
    """The search with this name, the user's `own` first. A function stands for itself."""
    known = SEARCHES | (own or {})
    if callable(name):
        return name
    if not isinstance(name, str) or name not in known:
        raise unknown("search", name, list(known))
    return known[name]


def searches_in(path: str) -> dict[str, Search]:
    """A file's functions of (space); and for each of (square, goal), ours with that heuristic."""
    functions = functions_in(path)
    found: dict[str, Search] = functions.pop(("space",), {})
    for name, heuristic in functions.pop(("square", "goal"), {}).items():
        for ours in astar, greedy:
            steered = checks.first(partial(_use_heuristic, heuristic))(ours)
            steered.__name__ = f"{ours.__name__} + {name}"
            found[steered.__name__] = steered
    if not found:
        others = [f"{name}({', '.join(given)})" for given in functions for name in functions[given]]
        only = f", only {', '.join(others)}" if others else ""
        raise MazeError(
            f"{path} defines no search{only}.\n"
            "A search has just one parameter: def my_search(space):\n"
            "A heuristic has just two: def my_guess(square, goal):"
        )
    return found


def _use_heuristic(heuristic: Heuristic, space: Space) -> None:
    space.heuristic = heuristic


def functions_in(path: str) -> dict[tuple[str, ...], dict[str, Callable[..., Any]]]:
    """The public functions that a file defines, by their parameters and then by their names."""
    import inspect

    from gridworld.support.userfiles import load_file

    module = load_file(path)
    found: dict[tuple[str, ...], dict[str, Callable[..., Any]]] = {}
    for name, function in vars(module).items():
        own = getattr(function, "__module__", "") == module.__name__ and not name.startswith("_")
        if own and callable(function) and not isinstance(function, type):
            function.__name__ = name  # one that was made by another function has that one's
            found.setdefault(tuple(inspect.signature(function).parameters), {})[name] = function
    return found
