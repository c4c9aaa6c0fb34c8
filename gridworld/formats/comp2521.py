"""The lab's format: `height width`, the rows, then `row col` for the start and for the exit."""

from __future__ import annotations

from gridworld.engine.contents import is_wall
from gridworld.engine.notation import Plan
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.support.errors import TextError
from gridworld.support.limits import check_size

from .document import Document
from .meanings import plan_of
from .refusals import cannot_hold, simple_rows
from .surroundings import numbers_on
from .symbol_grid import SymbolGrid
from .symbols import Symbols


def recognise(document: Document) -> bool:
    """Two numbers, a drawing with no letters or digits in it, and more numbers."""
    lines, top = document.lines, document.first_drawn()
    size = numbers_on(lines[top])
    if len(size) != 2 or set(lines[top]) & set(",;"):
        return False
    below = [line for line in lines[top + 1 : top + 60] if line.strip()]
    drawing = "".join(line for line in below if len(numbers_on(line)) != 2)
    if drawing and "S" in drawing:
        return False
    if drawing:
        rest = range(top + 1, len(lines))
        rows = next((i for i in rest if len(numbers_on(lines[i])) == 2), top) - top - 1
        turned = size[0] != size[1] and [len(below[0]), rows] == size
        drawn = "".join(line[: size[1]] for line in lines[top + 1 : top + 1 + min(rows, size[0])])
        marks = set(drawn + below[0][: size[1]]) - set(document.named.wall)
        return rows > 0 and not turned and not any(s.isalnum() or s in ",;\t" for s in marks)
    # There are no walls, and so nothing but pairs of numbers: a matrix has no gap below its top.
    return len(below) == 2 and not lines[top + 1].strip() or not below and max(size) > 1


def read(document: Document) -> Plan:
    """The maze. As in the lab, whatever lies past the width, or below the exit, is ignored."""
    lines, top = document.lines, document.first_drawn()
    size = numbers_on(lines[top])
    if len(size) != 2 or min(size) < 1:
        raise TextError("the first line gives the height and the width, each at least 1.", top + 1)
    height, width = size
    check_size(height, width)
    drawn, numbers = lines[top + 1 : top + 1 + height], range(top + 2, top + 2 + height)
    for count, line in enumerate([*drawn, "0 0"][:height]):
        if numbers_on(line):
            message = (
                f"the first line says {height} rows of {width}, but the rows end after {count}."
            )
            raise TextError(message, top + 1)
    rows = [line[:width].ljust(width) for line in drawn]
    if long := [number for line, number in zip(drawn, numbers) if line[width:].strip()]:
        document.notes.append(
            f"line {long[0]} is longer than the width, {width}. The rest is ignored."
        )

    below = (
        (n, line) for n, line in enumerate(lines[numbers.stop - 1 :], numbers.stop) if line.strip()
    )
    ends = []
    for what in "start", "exit":
        number, line = next(below, (len(lines), ""))
        if len(pair := numbers_on(line)) != 2:
            message = f"after the {height} rows, expected the {what}'s row and column, such as: 0 3"
            raise TextError(message, number)
        ends.append(((pair[0], pair[1]), number))
    return plan_of(document, SymbolGrid(rows, numbers, ends=ends), Symbols("#", "."))


def write(maze: Maze) -> list[str]:
    """A file that the lab's C program reads."""
    format = "the lab's format"
    rows = simple_rows(maze, format, " ", {Wall: "#"})
    if len(maze.exits) != 1 or is_wall(maze.exits[0]):
        raise cannot_hold(format, "a maze unless it has exactly one exit, on an open Square")
    ends = [f"{square.rowNum} {square.colNum}" for square in (maze.start, *maze.exits)]
    return [f"{maze.height} {maze.width}", *map("".join, rows), *ends]
