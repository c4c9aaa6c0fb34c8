"""What is checked before a search runs, and after."""

from __future__ import annotations

import copy
import functools
import io
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from gridworld.engine.census import Census
from gridworld.engine.contents import name_of, overrides
from gridworld.engine.overrides import is_overridden
from gridworld.engine.positions import square_at
from gridworld.engine.states import home_of
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.errors import MazeError

from .estimates import distance_to_goal
from .result import Search
from .space import Space

MOST_TO_COMPARE = 2_500  # Squares, for which a subclass's `expand` is tried on a copy


class Refusal(MazeError):
    """This search cannot be right on this maze."""


def first(step: Callable[[Space], None]) -> Callable[[Search], Search]:
    """A decorator: take this step before a search begins."""

    def decorate(search: Search) -> Search:
        @functools.wraps(search)
        def prepared(space: Space) -> list[Square]:
            step(space)
            return search(space)

        return prepared

    return decorate


def ignore_shortcuts(space: Space) -> None:
    """A search with no optimality to protect can use the plain distance, Portals or not."""
    if space.heuristic is None:
        space.guess = distance_to_goal(space.rules, list(space.ends))


def require_compass(space: Space) -> None:
    """A hand on the wall means nothing unless the moves are north, south, east and west."""
    if space.rules.custom:
        raise Refusal(
            f"wall_follower cannot keep a hand on the wall in a {type(space.maze).__name__}, which "
            "has its own squares_beside. Use bfs."
        )


def require_reversible(space: Space) -> None:
    """Refuse a maze in which a move cannot be worked out backwards."""
    census, refusal = space.rules.census, "bidirectional cannot search backwards"
    if census.squares_decide:
        raise Refusal(f"{refusal} when the Squares have an enter of their own. Use bfs.")
    for occupant, square in census.occupants:
        for hook in "enter", "any_move":
            if overrides(occupant, hook):
                raise Refusal(
                    f"{refusal} past the {name_of(occupant)} at {square}, whose {hook} only says "
                    "what happens going forwards. Use bfs."
                )
    if census.period > 1:
        raise Refusal(f"{refusal} when it does not know the time of arrival. Use bfs.")
    for square in space.maze if space.rules.custom else ():
        for other in space.rules.ways(square).values():
            if square not in space.rules.ways(other).values():
                raise Refusal(f"{refusal}: {square} leads to {other}, but not back. Use bfs.")


def followed(space: Space, answer: Any, name: str) -> list[Square]:
    """A returned path as the states along it, or an error saying where it breaks."""
    if answer is None and not space.visited_goal:
        return []
    if isinstance(answer, Square | str) or not hasattr(answer, "__iter__"):
        raise MazeError(f"{name} returned {answer!r}. Return the path as a list of Squares, or [].")
    path = [square_at(space.maze, place, f"a step of {name}'s path") for place in answer]
    if not path:
        return []
    broken = f"the path that {name} returned"
    if path[0] not in space.starts:
        advice = " Is it back to front?" if path[-1] in space.starts else ""
        start = " or ".join(map(str, space.starts[:5]))
        raise MazeError(f"{broken} begins at {path[0]}, not at the start, {start}.{advice}")

    # Two moves may end on one Square in different states, so each state keeps its cheapest way.
    ways: dict[Square, tuple[float, Any]] = {path[0]: (0, (path[0], None))}
    for number, (here, there) in enumerate(zip(path, path[1:]), 1):
        earlier, ways = ways, {}
        for state, (spent, way) in earlier.items():
            for end, cost in space.rules.landings(state):
                if home_of(end) is there and (end not in ways or spent + cost < ways[end][0]):
                    ways[end] = spent + cost, (end, way)
        if not ways:
            ends = dict.fromkeys(str(end) for s in earlier for end, _ in space.rules.landings(s))
            raise MazeError(
                f"{broken} breaks at move {number}: no move goes from {here} to {there}. "
                f"The moves from there lead to {', '.join(ends) or 'no Square'}."
            )
    if path[-1] not in space.ends:
        raise MazeError(f"{broken} ends at {path[-1]}, which is not a goal.")
    _, way = min(ways.values(), key=lambda cost_and_way: cost_and_way[0])
    states = []
    while way:
        state, way = way
        states.append(state)
    return states[::-1]


def note_on_time(census: Census) -> list[str]:
    """A warning if an occupant looks at the time in a maze where that stands still."""
    for occupant, _ in census.occupants if census.period == 1 else ():
        for hook in occupant.enter, occupant.any_move:
            if "time" in getattr(getattr(hook, "__code__", None), "co_names", ()):
                return [
                    "move.time is always 0 here, since no occupant has a period. If "
                    f"{type(occupant).__name__} uses it, give it one, as in: period = 4"
                ]
    return []


def note_on_no_way(space: Space, name: str) -> list[str]:
    """A warning if what was seen sits oddly with the answer that there is no way."""
    if space.path or space.gave_up:
        return []
    if space.visited_goal:
        return [
            f"{name} visited {space.visited_goal}, a goal, but gave no path. Is a return missing?"
        ]
    overseers = space.rules.census.those_with("any_move")
    if overseers and len(space.visited) == 1 and not space.landings(space.start):
        return [
            f"no move from the start is allowed. If {type(overseers[0][0]).__name__}.any_move has "
            "nothing against a move, it must end with: return move"
        ]
    return []


def note_on_expand(maze: Maze) -> list[str]:
    """A warning if a subclass may have changed its moves where only markReachable sees them."""
    if not is_overridden(maze, "expand") or is_overridden(maze, "squares_beside"):
        return []
    agrees = _expand_agrees(maze)
    if agrees:
        return []
    return [
        f"{type(maze).__name__}.expand {'may change' if agrees is None else 'changes'} the moves "
        "for markReachable, but the searches do not call it, and so used the usual four. To change "
        "the moves everywhere, override squares_beside instead."
    ]


def _expand_agrees(maze: Maze) -> bool | None:
    """Whether it offers checkAndAdd the usual neighbours. None if we cannot tell."""
    if maze.height * maze.width > MOST_TO_COMPARE:
        return None
    offered: list[Any] = []
    try:
        twin = copy.deepcopy(maze)
        twin.clear_marks()
        vars(twin)["checkAndAdd"] = lambda openList, square, *more, **named: offered.append(square)
        differences = set()
        with redirect_stdout(io.StringIO()):
            for square in twin:
                before = len(offered)
                twin.expand([], square)
                if twin.wall not in square:
                    differences |= set(offered[before:]) ^ set(twin.squares_beside(square))
        return all(twin.wall in square for square in differences) if offered else None
    except Exception:  # it is anybody's code, and was not written to be called like this
        return None
