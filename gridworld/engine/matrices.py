"""A Maze as other libraries have it: a matrix of numbers, or a graph."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gridworld.occupant import Wall
from gridworld.square import Square
from gridworld.support.errors import MazeError
from gridworld.support.limits import check_size

from .contents import is_blocked
from .mazelike import MazeLike
from .moves import Moves
from .notation import Plan
from .positions import Position
from .states import StateSquare

Graph = dict[Position, dict[Position, dict[str, float]]]


def plan_of(matrix: Iterable[Iterable[Any]], wall: object) -> Plan:
    """The Plan with the Wall wherever a value equals `wall`."""
    shape, wall = getattr(matrix, "shape", (1, 1)), _comparable(wall)
    if len(shape) != (3 if isinstance(wall, tuple) and hasattr(matrix, "shape") else 2):
        raise MazeError(
            f"a matrix has rows and columns, but this one has the shape {shape}. If each value is "
            "a colour, say which is the Wall's, as in wall=(0, 0, 0)."
        )
    if isinstance(matrix, str):
        raise MazeError("from_matrix takes rows of values. For text, use Maze.from_text.")
    check_size(*shape[:2])
    try:
        given = matrix.tolist() if hasattr(matrix, "tolist") else matrix
        values = [[v if type(v) is int else _comparable(v) for v in row] for row in given]
        found = set().union(*values)
    except (TypeError, ValueError):
        raise MazeError("a matrix is a list of rows of values, such as [[0, 1], [0, 0]].") from None
    check_size(len(values), len(values[0]) if values else 0)
    for number, row in enumerate(values):
        if len(row) != len(values[0]):
            raise MazeError(
                f"row {number} of the matrix has {len(row)} values, but row 0 has {len(values[0])}."
            )
    _check_the_wall(wall, found)
    rows = ["".join(["#" if value == wall else "." for value in row]) for row in values]
    return Plan(rows, {"#": (Wall(),)})


def _comparable(value: Any) -> object:
    """One form for each value: " 1" from a CSV file is 1, a colour is a tuple, NaN is "NaN"."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return tuple(value)
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return value.strip() or " "
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return "NaN" if value != value else value


def _check_the_wall(wall: object, found: set[object]) -> None:
    """Refuse to find no Walls where the matrix seems to have some."""
    if "NaN" in found and wall != "NaN":
        raise MazeError(
            'this matrix holds NaN. If that is the Wall, pass wall=float("nan"). If it is not, '
            "put a number in its place."
        )
    unusual = found - {0, ".", " "}
    if unusual and wall not in found and (wall == 1 or type(wall) not in map(type, found)):
        shown = sorted(map(repr, found))
        listed = ", ".join(shown if len(shown) <= 6 else [*shown[:6], "..."])
        raise MazeError(
            f"no value in this matrix is the Wall, {wall!r}: it holds {listed}. Say which is, as "
            f"in wall={min(map(repr, unusual))}. For a maze with no Walls, use Maze(height, width)."
        )


def cost_of(square: Square) -> float | None:
    """The `cost` of its last occupant that has one, or else 1. None if it is blocked."""
    costs = [1, *(held.cost for held in square.occupants if held.cost is not None)]
    return None if is_blocked(square) else costs[-1]


def graph_of(maze: MazeLike) -> Graph:
    """For each open Square, where each of its moves ends and the least that it costs."""
    moves, graph = Moves(maze), Graph()
    for square in maze:
        if not is_blocked(square):
            edges = graph[square.position] = {}
            for end, cost in moves.landings(square):
                if isinstance(end, StateSquare):
                    raise MazeError(
                        f"a graph of positions cannot hold this maze: after the move from {square} "
                        f"to {end}, the time or the things carried matter too. Use solve."
                    )
                edge = edges.setdefault(end.position, {"weight": cost})
                edge["weight"] = min(edge["weight"], cost)
    return graph


def wrong_kind(thing: object, job: str, wanted: str) -> MazeError:
    """The error for something that is not what a function wants."""
    kind = type(thing)
    if wanted == "a Maze" and "maze" in kind.__name__.lower():
        return MazeError(
            f"{job} takes gridworld's Maze, but this is the class {kind.__name__} from "
            f"{kind.__module__}. A class of your own can begin: class MyMaze(gridworld.Maze):"
        )
    is_matrix = isinstance(thing, list | tuple) or hasattr(thing, "shape")
    advice = " For rows of numbers, use Maze.from_matrix(rows)." if is_matrix else ""
    return MazeError(f"{job} takes {wanted}, not a {kind.__name__}.{advice}")
