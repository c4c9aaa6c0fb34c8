"""What a student's markReachable has left in their Maze."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridworld.engine.contents import is_marked
from gridworld.maze import Maze
from gridworld.square import Square


def leftovers(maze: Maze, facts: dict[str, Any]) -> None:
    """Add the marks, distances and neighbours, and last the colours, since asking may crash."""
    marked = [square for row in maze.rows for square in row if is_marked(square)]
    distances = [square.distance if type(square.distance) is int else None for square in marked]
    facts["marks"] = [(s.rowNum, s.colNum, d) for s, d in zip(marked, distances)]
    facts["row_lengths"] = [len(row) for row in maze.rows]
    tables = [value for value in vars(maze).values() if type(value) is dict]
    facts["neighbours"] = [
        (square.rowNum, square.colNum, other.rowNum, other.colNum)
        for square in marked
        for other in _kept_by(square, tables)
    ]
    if type(maze).wave_colour is not Maze.wave_colour and marked and None not in distances:
        farthest = min(max(d or 0 for d in distances), len(marked))
        colours = [maze.wave_colour(distance, farthest) for distance in range(farthest + 1)]
        facts["colours"] = [c[:40] if isinstance(c, str) else repr(c)[:40] for c in colours]


def _kept_by(square: Square, tables: list[dict[Any, Any]]) -> Iterator[Square]:
    """The other Squares stored on one, under any name, or for it in a dict of the Maze's."""
    stored = [table.get(square) or table.get((square.rowNum, square.colNum)) for table in tables]
    for value in (*vars(square).values(), *stored):
        value = list(value.values()) if isinstance(value, dict) else value
        for other in value if isinstance(value, list | tuple | set | frozenset) else [value]:
            if isinstance(other, Square) and other is not square:
                yield other
