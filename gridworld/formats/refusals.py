"""What the simpler formats cannot hold. They refuse, so that nothing is dropped in silence."""

from __future__ import annotations

from gridworld.actor import Actor
from gridworld.engine.census import Census, terrain_rows
from gridworld.engine.contents import is_wall, name_of, terrain_of
from gridworld.maze import Maze
from gridworld.occupant import Occupant, state_of
from gridworld.support.errors import MazeError


def cannot_hold(format: str, what: str) -> MazeError:
    """The refusal."""
    return MazeError(
        f"{format} cannot hold {what}. Save it as JSON (.json), which holds everything."
    )


def simple_rows(
    maze: Maze, format: str, empty: str, signs: dict[type[Occupant], str]
) -> list[list[str]]:
    """One character to a Square, for a format that has signs for only these classes."""
    for occupant, square in Census(maze).occupants:
        if type(occupant) not in signs or state_of(occupant):
            raise cannot_hold(format, f"the {name_of(occupant)} at {square}")
    one_to_a_square(maze, format)
    return [[signs[type(held[0])] if held else empty for held in row] for row in terrain_rows(maze)]


def one_to_a_square(maze: Maze, format: str) -> None:
    """Refuse a Square with several occupants."""
    for square in maze:
        if len(square.occupants) > 1 and len(held := terrain_of(square)) > 1:
            raise cannot_hold(format, f"{' and '.join(map(name_of, held))} together at {square}")


def ends_stand_alone(maze: Maze, format: str) -> None:
    """Refuse a start or an exit that would have to share its one character."""
    if maze.start in maze.exits:
        raise cannot_hold(format, f"a start that is also an exit, at {maze.start}")
    # A game needs no S, and then an Actor may well be on the first open Square.
    unwritten = maze.start.contains(Actor) and start_goes_without_saying(maze)
    for square in maze.exits if unwritten else (maze.start, *maze.exits):
        if terrain_of(square):
            what = "the start" if square is maze.start else "an exit"
            raise cannot_hold(
                format, f"{what} and the {name_of(terrain_of(square)[0])} together at {square}"
            )


def start_goes_without_saying(maze: Maze) -> bool:
    """Whether a reader that is told nothing would choose the same start."""
    return maze.start is next(square for square in maze if not is_wall(square))
