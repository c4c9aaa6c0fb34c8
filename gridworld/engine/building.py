"""The chores of making a Maze, kept out of maze.py so that the book's constructor stands clear."""

from __future__ import annotations

import copy
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from gridworld.occupant import Wall, matches
from gridworld.support.errors import MazeError
from gridworld.support.limits import check_size
from gridworld.support.memory import collecting_only_the_young

from .bookkeeping import Engine
from .cast import join
from .census import Census
from .mazelike import MazeLike
from .notation import Notation, Occupants, Plan
from .overrides import accepts
from .positions import open_square

AnyMaze = TypeVar("AnyMaze", bound=MazeLike)


class Blueprint(NamedTuple):
    """All that a constructor is to build."""

    height: int
    width: int
    plan: Plan
    notation: Notation
    wants_marks: bool


def blueprint_for(
    maze: MazeLike,
    height: int,
    width: int,
    share: float,
    seed: int | None,
    occupants: Occupants,
    mark: bool,
) -> Blueprint:
    """The one that from_plan has left for this Maze, or else one with random Walls."""
    if "_blueprint" in vars(maze):
        left: Blueprint = vars(maze).pop("_blueprint")
        return left._replace(wants_marks=left.wants_marks and mark)
    plan = _scatter(height, width, share, seed)
    return Blueprint(int(height), int(width), plan, Notation(occupants), mark)


def put_in_occupants_and_ends(maze: Any, blueprint: Blueprint) -> None:
    """Finish a Maze that has its rows of Squares."""
    plan = blueprint.plan
    maze.engine = Engine(maze, blueprint.notation)
    plain_wall = Wall()
    legend = {
        symbol: tuple(maze.wall if matches(occupant, plain_wall) else occupant for occupant in held)
        for symbol, held in plan.legend.items()
    }
    alive = {symbol for symbol, held in legend.items() if any(each.is_actor for each in held)}
    for squares, symbols in zip(maze.rows, plan.rows):
        for square, symbol in zip(squares, symbols):
            if symbol not in legend:
                continue
            if symbol in alive:
                for occupant in map(blueprint.notation.another, legend[symbol]):
                    square.occupants += (occupant,)
                    if occupant.is_actor:
                        join(occupant, square)
            else:
                square.occupants += legend[symbol]
    if plan.finish:
        plan.finish(maze)
    maze.engine.cast.look_around()
    if any(occupant is not maze.wall for held in legend.values() for occupant in held):
        Census(maze).check()
    vars(maze)["start"] = plan.start and open_square(maze, plan.start, "the start")
    vars(maze)["start"], maze.exits = maze.start, plan.exits  # with none, it finds one now


def from_plan(kind: type[AnyMaze], plan: Plan, known: Notation, mark: bool) -> AnyMaze:
    """The Maze, of any class, that a Plan describes."""
    size = len(plan.rows), len(plan.rows[0])
    check_size(*size)
    # A subclass's own __init__ has to run, and cannot be expected to pass a Plan along.
    maze: Any = kind.__new__(kind)
    vars(maze)["_blueprint"] = blueprint = Blueprint(*size, plan, known, mark)
    if not (accepts(maze, "__init__", 2) or accepts(maze, "__init__", 0)):
        raise _cannot_be_made(kind, "needs more than a size")
    with collecting_only_the_young():
        kind.__init__(maze, *(size if accepts(maze, "__init__", 2) else ()))
    if vars(maze).pop("_blueprint", None):  # it is the book's constructor, with no super()
        maze.clear_marks()
        if (maze.height, maze.width) != size:
            raise _cannot_be_made(kind, f"made {maze.height}x{maze.width}, not {size[0]}x{size[1]}")
        for square in maze:
            square.occupants = ()
        put_in_occupants_and_ends(maze, blueprint)
        if mark:
            maze.markReachable(maze.start)
    return maze  # type: ignore[no-any-return]


def copy_of(maze: AnyMaze, twins: dict[int, Any] | None = None) -> AnyMaze:
    """A Maze with new Squares and new Actors, but the very same plain occupants.

    `twins` is filled in as deepcopy's memo, so more can be copied to go with it.
    """
    plain = [occupant for occupant, _ in Census(maze).occupants if not occupant.is_actor]
    twins = {} if twins is None else twins
    twins.update((id(each), each) for each in [maze.engine.notation, maze.wall, maze.mark, *plain])
    return copy.deepcopy(maze, twins)


def _scatter(height: int, width: int, share: float, seed: int | None) -> Plan:
    """A grid in which each Square but the top left has this chance of holding the Wall."""
    check_size(height, width)
    if not (isinstance(share, Real) and 0 <= share <= 1):
        raise MazeError(f"walls is a share of the Squares, from 0 to 1, not {share!r}.")
    if not share:
        return Plan(["." * width] * height, {})
    import random

    chance = random.Random(seed).random
    rows = [
        "".join(["#" if chance() < share else "." for _ in range(width)]) for _ in range(height)
    ]
    rows[0] = "." + rows[0][1:]
    return Plan(rows, {"#": (Wall(),)})


def _cannot_be_made(kind: type, why: str) -> MazeError:
    return MazeError(
        f"a {kind.__name__} cannot be made from text or a file, since its __init__ {why}. Let it "
        "take (height, width), or nothing, and give its other arguments defaults."
    )
