"""Our JSON, which holds everything. docs/files.md describes it.

A file of any released version must open in every later release: raise VERSION only together with
a migration, and keep each version's sample in tests/samples.
"""

from __future__ import annotations

import json
import re
from functools import partial
from itertools import chain, count
from typing import Any

from gridworld.engine.census import terrain_rows
from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.occupant import Occupant
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size

from .actors import entries_for, put_in_actors
from .document import Document
from .entries import entry_for, field, occupant_for
from .other_json import is_our_json

VERSION = 2  # which adds the Actors. A file with none is still written as version 1


def recognise(document: Document) -> bool:
    """It begins as a JSON object does, or is ours with something stray before it."""
    opening = r'\A\s*(//.*\n\s*)*\{\s*("[^"\n]*"\s*:|\}|"\w*$|$)|"format": "gridworld"'
    return bool(re.search(opening, document.text[:1000])) and not document.json_table


def read(document: Document) -> Plan:
    """The maze. Occupants are looked up by name among those passed in; nothing is imported."""
    data = _parse(document.text)
    otherwise = "gridworld" if is_our_json(document.text) else None
    if not isinstance(data, dict) or data.get("format", otherwise) != "gridworld":
        raise MazeError(
            'this is JSON, but not a gridworld maze: it has no "format": "gridworld". Nor has it '
            "one table of Squares, or of cells with their walls."
        )
    version = field(data, "version", int)
    if not 1 <= version <= VERSION:
        advice = " It needs a later release of gridworld." if version > VERSION else ""
        raise MazeError(
            f"it has format version {version}, and this release reads 1 to {VERSION}.{advice}"
        )
    height, width = field(data, "height", int), field(data, "width", int)
    check_size(height, width)
    rows = field(data, "rows", list)
    if len(rows) != height or not all(isinstance(row, str) and len(row) == width for row in rows):
        raise MazeError(f'"rows" must be {height} strings of {width} characters each.')
    table = field(data, "legend", dict)
    legend = {
        sign: tuple(occupant_for(entry, document.known) for entry in field(table, sign, list))
        for sign in table
    }
    if strangers := set().union(*rows) - legend.keys() - {"."}:
        raise MazeError(f'"rows" has {min(strangers)!r}, which is not in the "legend".')
    exits = [_position(position, "exits") for position in field(data, "exits", list)]
    finish = partial(put_in_actors, data, document.known) if version > 1 else None
    return Plan(rows, legend, _position(data.get("start"), "start"), exits, finish)


def write(maze: Maze) -> list[str]:
    """The file, laid out so that a person can read the rows."""
    legend: dict[str, list[dict[str, Any]]] = {}
    known = maze.engine.notation.afresh()
    signs: dict[int | str, str] = {}  # by tuple of occupants, and by their description
    spare = (
        sign for sign in map(chr, chain(range(0x3B1, 0xD800), count(0xE000))) if sign.isalpha()
    )

    def sign_for(held: tuple[Occupant, ...]) -> str:
        plain = [occupant for occupant in held if not occupant.is_actor]
        entries = [entry_for(occupant, known) for occupant in plain]
        if not entries:
            return "."
        if (key := json.dumps(entries)) not in signs:
            sign = plain[0].symbol if len(plain) == 1 else None
            while sign is None or sign == "." or sign in legend:
                sign = next(spare)
            signs[key], legend[sign] = sign, entries
        signs[id(held)] = signs[key]
        return signs[key]

    rows = [
        "".join([(signs.get(id(held)) or sign_for(held)) if held else "." for held in row])
        for row in terrain_rows(maze)
    ]
    actors = entries_for(maze)
    head = {
        "format": "gridworld",
        "version": VERSION if actors else 1,
        "height": maze.height,
        "width": maze.width,
        "start": maze.start.position,
        "exits": [square.position for square in maze.exits],
    }
    if actors:
        head |= {"ticks": maze.ticks, "message": str(maze.message), "stopped": bool(maze.stopped)}
    dump = partial(json.dumps, ensure_ascii=False)
    listed = ['  "actors": [', ",\n".join(f"    {dump(entry)}" for entry in actors), "  ],"]
    return [
        "{",
        *(f"  {dump(key)}: {dump(value)}," for key, value in head.items()),
        '  "legend": {',
        ",\n".join(f"    {dump(sign)}: {dump(entries)}" for sign, entries in legend.items()),
        "  },",
        *(listed if actors else ()),
        '  "rows": [',
        ",\n".join(f"    {dump(row)}" for row in rows),
        "  ]",
        "}",
    ]


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise TextError(
            f"this is not valid JSON: {error.msg}.", error.lineno, error.colno
        ) from None
    except (RecursionError, ValueError):
        raise MazeError("this JSON is nested too deeply, or has an enormous number.") from None


def _position(value: object, key: str) -> Position:
    if not (isinstance(value, list) and [type(number) for number in value] == [int, int]):
        raise MazeError(f'a position in "{key}" must be [row, col].')
    return value[0], value[1]
