"""Moving AI's benchmark maps: four lines of header, then the rows. There is no start or exit."""

from __future__ import annotations

import re

from gridworld.engine.notation import Plan
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size
from gridworld.terrain import Water

from .document import Document
from .meanings import plan_of
from .refusals import cannot_hold, simple_rows, start_goes_without_saying
from .symbol_grid import SymbolGrid
from .symbols import Symbols


def recognise(document: Document) -> bool:
    """The header of a map, or of the scenarios that come with one."""
    header = r"(?i)\s*type\s+octile|\s*\d+[\s,;]+\S+\.map([\s,;]+[\d.]+){7}"
    return any(re.match(header, line) for _, line in document.opening())


def read(document: Document) -> Plan:
    """The maze."""
    size, top = {}, None
    for index, line in document.opening():
        if match := re.fullmatch(r"(?i)\s*(height|width)\s+(\d{1,12})\s*", line):
            size[match[1].lower()] = int(match[2])
        elif line.strip().lower() == "map" and size:
            top = index + 1
            break
        elif match := re.search(r"([^\s/,;]+\.map)[\s,;]+\d", line):
            raise MazeError(f"these are Moving AI scenarios, not a map. Open {match[1]} instead.")
    if top is None or len(size) < 2:
        raise MazeError(
            "a Moving AI map begins with four lines: type octile, height H, width W, map."
        )
    check_size(size["height"], size["width"])

    lines, named = document.lines, "".join(document.named)
    numbers = [index + 1 for index in range(top, len(lines)) if lines[index].strip()]
    rows = [lines[number - 1].strip() for number in numbers]
    if len(rows) != size["height"]:
        raise TextError(f"the header says {size['height']} rows, but {len(rows)} follow it.", top)
    grid = SymbolGrid(rows, numbers)
    grid.check_width(size["width"])
    if grid.holds("S") and "S" not in named:
        document.notes.append(
            "in a Moving AI map S is swamp, not a start. It was read as open ground."
        )
    plan = plan_of(document, grid, Symbols("@OT", ".GSW"))
    if grid.holds("W") and "W" not in named:
        plan.legend["W"] = (Water(),)
    return plan


def write(maze: Maze) -> list[str]:
    """A map, which has room for nothing but Walls and Water."""
    format = "a Moving AI map"
    rows = simple_rows(maze, format, ".", {Wall: "@", Water: "W"})
    if maze.exits:
        raise cannot_hold(format, f"the exit at {maze.exits[0]}")
    if not start_goes_without_saying(maze):
        raise cannot_hold(format, f"the start at {maze.start}")
    header = ["type octile", f"height {maze.height}", f"width {maze.width}", "map"]
    return [*header, *map("".join, rows)]
