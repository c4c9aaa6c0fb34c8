"""The maze as a student would have marked it so far: each visit has its number.

A Scene would say too much, since its colours are scaled to the answer.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gridworld.drawing import signs
from gridworld.drawing.axes import axes
from gridworld.drawing.colours import FIXED, INK, PAPER, WAITING, WALL
from gridworld.drawing.legend import Meaning, tile
from gridworld.drawing.shapes import Box, Disc, Line, Shape, Text, View
from gridworld.engine.contents import is_wall, terrain_of
from gridworld.engine.notation import uppermost
from gridworld.engine.positions import Position

from .question import Question

VISITED = "#cfe3fb"
GRID = "#9aa3b2"
RIGHT, WRONG, CURSOR = "#17663a", "#b3122f", "#2455c3"
ROOM_FOR_BOTH = 28  # the fewest pixels to a Square at which a number fits beside a badge


class Note(NamedTuple):
    """What is known of one Square."""

    visit: int = 0  # its number, from 1, once it has been visited
    waiting: bool = False
    sums: str = ""


def notes(question: Question, step: int, open_list: bool = True) -> dict[Position, Note]:
    """What is known at a step of the Trace, with the open list or without."""
    waiting = question.waiting(step) if open_list else []
    known = {entry.cell: Note(0, True, question.sums(entry)) for entry in waiting}
    for number, visit in enumerate(question.visits, 1):
        if visit.begun <= step:
            known[visit.entry.cell] = Note(number)
    return known


def current(known: dict[Position, Note]) -> Position | None:
    """The Square that was visited last."""
    return max((cell for cell in known if known[cell].visit), key=known.__getitem__, default=None)


def picture(question: Question, known: dict[Position, Note], view: View) -> Iterator[Shape]:
    """The Squares in view, with the numbers of their rows and columns outside them."""
    for row in view.rows:
        for col in view.cols:
            note, middle = known.get((row, col), Note()), view.centre(row, col)
            yield Box(*middle, view.size / 2, fill(question, (row, col), note), GRID, 1)
            yield from markings(question, (row, col), note, *middle, view.size)
    yield from axes(view, view.left, view.top, min(20, max(9, round(view.size * 0.3))))


def fill(question: Question, cell: Position, note: Note) -> str:
    """The colour of a Square."""
    if is_wall(question.maze[cell]):
        return FIXED[WALL]
    return VISITED if note.visit else FIXED[WAITING] if note.waiting else PAPER


def markings(
    question: Question, cell: Position, note: Note, x: float, y: float, size: float
) -> Iterator[Shape]:
    """What stands on a Square. Badges keep to the top, which leaves room to write."""
    square, roomy = question.maze[cell], size >= ROOM_FOR_BOTH
    if is_wall(square):
        return
    held = terrain_of(square)
    letter = "S" if square is question.maze.start else "E" if cell in question.exits else ""
    aside, radius = (0.27 * size, 0.19 * size) if roomy else (0, 0.4 * size)
    if note.waiting:
        yield from signs.waiting_frame(x, y, size / 2)
    if held:
        yield from signs.occupant_badge(uppermost(held), x + aside, y - aside, radius)
    if letter:
        yield from signs.end_badge(letter, x - aside, y - aside, radius)
    if note.visit and (roomy or not (held or letter)):
        lower = 0.17 * size if held or letter else 0
        yield Text(x, y + lower, str(note.visit), round((0.42 if roomy else 0.55) * size), INK)
    if note.sums and roomy:
        yield Text(
            x, y + 0.2 * size, note.sums, round(size * min(0.19, 1.05 / len(note.sums))), INK
        )


def crossed_out(x: float, y: float, radius: float) -> Iterator[Shape]:
    """A wrong choice has a cross in its corner."""
    disc = max(5, 0.3 * radius)
    x, y, arm = x + radius - disc, y + radius - disc, 0.42 * disc
    yield Disc(x, y, disc, WRONG, PAPER, 1)
    for way in 1, -1:
        yield Line((x - arm, y - way * arm, x + arm, y + way * arm), PAPER, disc / 4)


def cursor_frame(x: float, y: float, radius: float) -> Iterator[Shape]:
    """The Square that Enter would choose."""
    width = max(2, radius / 10)
    yield Box(x, y, radius - width, "", PAPER, width + 3)
    yield Box(x, y, radius - width, "", CURSOR, width)


KEY: list[Meaning] = [
    (tile(FIXED[WALL]), "Wall"),
    (partial(signs.end_badge, "S"), "start"),
    (partial(signs.end_badge, "E"), "exit"),
    (tile(VISITED, lambda x, y, radius: [Text(x, y, "1", round(1.3 * radius), INK)]), "visited"),
    (tile(VISITED, signs.current_frame), "visited last"),
    (tile(FIXED[WAITING], signs.waiting_frame), "open list"),
]
