"""A Maze as other libraries have it: a matrix of numbers, or a graph."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gridworld.occupant import Wall
from gridworld.support.errors import MazeError
from gridworld.support.limits import check_size

from .contents import is_blocked
from .moves import Moves
from .notation import Plan
from .positions import Position
from .states import StateSquare

if TYPE_CHECKING:
    from gridworld.maze import Maze

Graph = dict[Position, dict[Position, dict[str, float]]]


def plan_of(matrix: Iterable[Iterable[Any]], wall: object, the_wall: Wall) -> Plan:
    """The Plan with the Wall wherever a value equals `wall`."""
    if len(shape := getattr(matrix, "shape", (1, 1))) != 2:
        raise MazeError(f"a matrix has rows and columns, but this one has the shape {shape}.")
    if isinstance(matrix, str):
        raise MazeError("from_matrix takes rows of values. For text, use Maze.from_text.")
    check_size(*shape)
    try:
        values = matrix.tolist() if hasattr(matrix, "tolist") else matrix
        rows = ["".join([_sign(value, wall) for value in row]) for row in values]
    except (TypeError, ValueError):
        raise MazeError("a matrix is a list of rows of values, such as [[0, 1], [0, 0]].") from None
    check_size(len(rows), len(rows[0]) if rows else 0)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise MazeError(
                f"row {number} of the matrix has {len(row)} values, but row 0 has {len(rows[0])}."
            )
    return Plan(rows, {"#": (the_wall,)})


def _sign(value: object, wall: object) -> str:
    if isinstance(value, list | tuple):
        raise TypeError
    if isinstance(value, str) or isinstance(wall, str):  # as when read from a CSV file
        return "#" if str(value).strip() == str(wall) else "."
    return "#" if value == wall else "."


def graph_of(maze: Maze) -> Graph:
    """For each open Square, where each of its moves ends and the least that it costs."""
    moves, graph = Moves(maze), Graph()
    for square in maze:
        if not is_blocked(square):
            edges = graph[square.rowNum, square.colNum] = {}
            for end, cost in moves.landings(square):
                if isinstance(end, StateSquare):
                    raise MazeError(
                        f"a graph of positions cannot hold this maze: after the move from {square} "
                        f"to {end}, the time or the things carried matter too. Use solve."
                    )
                edge = edges.setdefault((end.rowNum, end.colNum), {"weight": cost})
                edge["weight"] = min(edge["weight"], cost)
    return graph


def refuse_a_matrix(thing: object, job: str, wanted: str) -> MazeError:
    """The error for something that is not what a function wants, and may well be a matrix."""
    is_matrix = isinstance(thing, list | tuple) or hasattr(thing, "shape")
    advice = " For rows of numbers, use Maze.from_matrix(rows)." if is_matrix else ""
    return MazeError(f"{job} takes {wanted}, not a {type(thing).__name__}.{advice}")
