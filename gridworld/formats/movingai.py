"""Moving AI's benchmark maps: four lines of header, then the rows. There is no start or exit."""

from __future__ import annotations

import re

from ..engine.notation import Plan
from ..maze import Maze
from ..occupant import Wall
from ..support.errors import MazeError, TextError
from ..support.limits import check_size
from ..terrain import Water
from .document import Document, Format
from .grid import only, same_length
from .holding import cannot_hold, simple_rows, start_goes_without_saying


def recognise(document: Document) -> bool:
    """The header of a map, or of the scenarios that come with one."""
    header = r"(?i)\s*type\s+octile|\d+\t\S+\.map\t"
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
        elif match := re.search(r"([^\s/]+\.map)\t", line):
            raise MazeError(f"these are Moving AI scenarios, not a map. Open {match[1]} instead.")
    if top is None or len(size) < 2:
        raise MazeError(
            "a Moving AI map begins with four lines: type octile, height H, width W, map."
        )
    check_size(size["height"], size["width"])

    lines, walls = document.lines, document.walls("@OT")
    numbers = [index + 1 for index in range(top, len(lines)) if lines[index].strip()]
    rows = [lines[number - 1].strip() for number in numbers]
    if len(rows) != size["height"]:
        raise TextError(f"the header says {size['height']} rows, but {len(rows)} follow it.", top)
    same_length(rows, numbers, size["width"], "the header says")
    only(walls + ".GSW", rows, numbers, "A Moving AI map has only . G @ O T S and W.")
    if any("S" in row for row in rows):
        document.notes.append(
            "in a Moving AI map S is swamp, not a start. It was read as open ground."
        )
    plan = document.plan(rows, walls, None, [])
    if "W" not in walls and any("W" in row for row in rows):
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
    return [
        "type octile",
        f"height {maze.height}",
        f"width {maze.width}",
        "map",
        *map("".join, rows),
    ]


FORMAT = Format("movingai", recognise, read, write, (".map",))
