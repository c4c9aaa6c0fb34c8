"""Where an Actor's step ends, and what it can see from there."""

from __future__ import annotations

from numbers import Real
from operator import index
from typing import Any

from gridworld.occupant import Move, Occupant
from gridworld.square import Square
from gridworld.support.blame import fault
from gridworld.support.errors import MazeError

from .census import Census
from .contents import is_wall
from .positions import Direction, square_at, ways_from
from .states import home_of
from .validation import offer

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def rules_of(maze: Any) -> Census:
    """The Census that is kept so that a step need not take one. See `Cast.rules`."""
    rules: Census = maze.engine.cast.rules or Census(maze)
    maze.engine.cast.rules = rules
    return rules


def _ask(rules: Census, actor: Any, target: Square, way: Direction) -> Move | None:
    """What the occupants make of a move. Time is counted in ticks."""
    time = (actor.maze.ticks + 1) % rules.period
    move = Move(actor.maze, actor.square, target, way, 1, frozenset(actor.carrying), time)
    onlookers: list[tuple[Any, Square]] = rules.those_with("any_move")
    return offer(move, [(o, o.square if o.is_actor else home) for o, home in onlookers])


def where_a_step_ends(actor: Any, direction: Any) -> tuple[Square, frozenset[Any]]:
    """The Square, and what is carried there. After a refusal, both are as they were."""
    here, maze = actor.square, actor.maze
    if here is None or maze is None:
        raise _nowhere(actor)
    try:
        down, across = way = WAYS[direction]
    except (KeyError, TypeError):
        down, across = way = way_called(direction)
    rules = maze.engine.cast.rules or rules_of(maze)
    row, col = here.rowNum + down, here.colNum + across
    if rules.has_own_moves and way != (0, 0):
        target = ways_from(maze, here).get(way)
    else:
        target = maze.rows[row][col] if 0 <= row < maze.height and 0 <= col < maze.width else None
    if target is None:
        return here, actor.carrying
    if down and across and not rules.has_own_moves and abs(down) == abs(across) == 1:
        corners = (maze.rows[row][here.colNum], (down, 0)), (maze[here.rowNum, col], (0, across))
        if not all(_ask(rules, actor, *corner) for corner in corners):  # which may not be cut
            return here, actor.carrying
    has_a_say = rules.every_move_matters
    for held in target.occupants:
        if held.blocks or type(held).enter is not Occupant.enter:
            has_a_say = True
    if not has_a_say:  # making a Move takes longer than all the rest
        return target, actor.carrying
    move = _ask(rules, actor, target, way)
    return (move.target, frozenset(move.carrying)) if move else (here, actor.carrying)


def way_called(direction: Any) -> Direction:
    """How far down and across a direction goes, given its name or those two numbers."""
    try:
        down, across = WAYS[direction] if isinstance(direction, str) else direction
        return index(down), index(across)
    except (KeyError, TypeError, ValueError):
        choices = '"up", "down", "left", "right" or (rows, columns)'
        advice = " To go to a Square, use move_to." if isinstance(direction, Square) else ""
        raise MazeError(f"a direction is {choices}, not {direction!r}.{advice}") from None


def destination(actor: Any, place: Any) -> Square:
    """The Square that `move_to` was given, or the one at that position in the Actor's Maze."""
    if isinstance(place, Square):
        return home_of(place)
    if actor.maze is None:
        raise _nowhere(actor)
    return square_at(actor.maze, place, "the place to move to")


def squares_in_sight(actor: Any) -> set[Square]:
    """Actor.in_sight: a wave for each move that it can see, as in markReachable."""
    kind, sight = type(actor), actor.sight
    if sight is None or actor.square is None:
        return set()
    if not isinstance(sight, Real) or sight < 0:
        advice = "A sight is a number of moves, 0 or more."
        raise fault(kind, "sight", f"{kind.__name__} has the sight {sight!r}. {advice}")
    found, wave, distance = {actor.square}, {actor.square}, 1
    while wave and distance <= actor.sight:
        beside = {other for square in wave for other in actor.maze.squares_beside(square)} - found
        found |= beside
        wave, distance = {square for square in beside if not is_wall(square)}, distance + 1
    return found


def _nowhere(actor: Any) -> MazeError:
    why = "has been removed" if actor.maze else "is not in a maze yet"
    return MazeError(
        f"this {type(actor).__name__} {why}, so it cannot move. square.add(actor) puts it on."
    )
