"""Puts a student's Actor on the start of a Maze, lets it act, and notes where it goes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

from gridworld.actor import Actor
from gridworld.engine.contents import is_wall
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.support.errors import MazeError

from .errors import Absent
from .recorder import RunRecorder


def play(
    module: ModuleType,
    name: str,
    maze: Maze,
    recorder: RunRecorder,
    ticks: int,
    others: Mapping[str, Sequence[Position]] = {},
    in_fog: bool = False,
) -> list[tuple[list[Position], bool]]:
    """For each tick, the places that it moved to, and whether the game was then stopped.

    `others` are more of the file's Actors, each with where to put it before each tick. `in_fog`,
    the Walls and the exits are put in only as the Actor comes beside them.
    """
    actor, cast = _made(module, name), {each: _made(module, each) for each in others}
    walls, exits = set(filter(is_wall, maze) if in_fog else ()), list(maze.exits)
    start, trail, turns = maze.start, list[Position](), list[tuple[list[Position], bool]]()
    for square in walls:
        square.remove(maze.wall)
    maze.exits = []

    def note_its_place() -> None:
        if actor.square not in maze:
            raise MazeError(f"the {name} has been taken out of the maze.")
        if trail[-1:] != [actor.square.position]:
            trail.append(actor.square.position)
            recorder.tell("visit", trail[-1], recorder.where())
        for square in (actor.square, *maze.squares_beside(actor.square)) if in_fog else ():
            if square in walls:
                square.add(maze.wall)
            if square in exits and square not in maze.exits:
                maze.exits.append(square)

    def move_to(square: Any) -> None:
        type(actor).move_to(actor, square)
        note_its_place()

    actor.move_to = move_to  # which `step` calls too
    move_to(start)
    while len(turns) < ticks and not maze.stopped:
        for each, places in others.items():
            cast[each].move_to(maze[places[len(turns)]])
        before = len(trail)
        maze.tick()
        note_its_place()
        turns.append((trail[before:], bool(maze.stopped)))
    return turns


def _made(module: ModuleType, name: str) -> Any:
    kind = getattr(module, name, None)
    if not (isinstance(kind, type) and issubclass(kind, Actor)):
        raise Absent(name, module)
    return kind()
