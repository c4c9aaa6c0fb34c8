"""A Maze's Actors as the entries of a JSON file, and back. Nothing in the file is run."""

from __future__ import annotations

import json
import math
from collections import deque
from typing import Any

from gridworld.actor import Actor
from gridworld.engine.notation import Notation
from gridworld.engine.positions import square_at
from gridworld.maze import Maze
from gridworld.occupant import state_of
from gridworld.support.errors import MazeError

from .entries import field, not_known

COLLECTIONS = {kind.__name__: kind for kind in (tuple, set, frozenset)}
MAKERS: dict[str, Any] = {"dict": dict, "float": float, **COLLECTIONS}


def own_state(actor: Actor) -> dict[str, Any]:
    """Its attributes, less those that it would get from being put where it is."""
    state = {k: v for k, v in state_of(actor).items() if k not in ("square", "maze")}
    if state.get("carrying") == type(actor).carrying:
        del state["carrying"]
    if actor.sight is not None and state.get("seen") == actor.in_sight():
        del state["seen"]
    return state


def entries_for(maze: Maze) -> list[dict[str, Any]]:
    """Each Actor, in order of arrival."""
    numbers = {id(actor): number for number, actor in enumerate(maze.actors())}

    def written(value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (bool, int, str):
            return value
        if kind is float:
            return value if math.isfinite(value) else {"float": repr(value)}
        if kind is list:
            return list(map(written, value))
        if kind is dict:
            return {"dict": [[written(key), written(each)] for key, each in value.items()]}
        if kind is deque:
            return {"deque": [list(map(written, value)), value.maxlen]}
        if kind in COLLECTIONS.values():
            items = list(map(written, value))
            return {kind.__name__: items if kind is tuple else sorted(items, key=json.dumps)}
        if value in maze:
            return {"square": value.position}
        return {"actor": numbers[id(value)]}

    def attribute(actor: Any, name: str, value: Any) -> Any:
        try:
            return written(value)
        except (KeyError, RecursionError):
            raise MazeError(
                f"the {name} of the {type(actor).__name__} at {actor.square} cannot be written "
                "down. Only numbers, strings, the maze's Squares and Actors, and tuples, lists, "
                "deques, sets and dicts of them can."
            ) from None

    return [
        {
            "name": type(actor).__name__,
            "at": actor.square.position,
            "attributes": {k: attribute(actor, k, v) for k, v in own_state(actor).items()},
        }
        for actor in maze.actors()
    ]


def put_in_actors(data: dict[str, Any], known: Notation, maze: Any) -> None:
    """Give a Maze the Actors that a file has, and the state of their game."""
    entries = field(data, "actors", list)
    kinds = {type(each).__name__: type(each) for each in known.users if isinstance(each, Actor)}
    actors = []
    for entry in entries:
        if not (isinstance(entry, dict) and isinstance(entry.get("name"), str)):
            raise MazeError('each of the "actors" needs a "name".')
        if entry["name"] not in kinds:
            raise not_known(entry["name"])
        actors.append(object.__new__(kinds[entry["name"]]))

    def read(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(read, value))
        if not isinstance(value, dict):
            return value
        [(tag, inside)] = value.items()
        if tag == "square":
            return square_at(maze, inside, "an Actor's Square")
        if tag == "actor":
            return actors[inside]
        return deque(*read(inside)) if tag == "deque" else MAKERS[tag](read(inside))

    for actor, entry in zip(actors, entries):
        square = square_at(maze, field(entry, "at", list), f"the {entry['name']} at")
        for name, value in field(entry, "attributes", dict).items():
            try:
                if name in ("square", "maze") or name.startswith("__"):
                    raise KeyError(name)
                setattr(actor, name, read(value))
            except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
                raise MazeError(
                    f"the {name!r} of the {entry['name']} at {square} cannot be read."
                ) from None
        square.add(actor)
    maze.ticks, maze.message = field(data, "ticks", int), field(data, "message", str)
    maze.stopped = field(data, "stopped", bool)
