"""Any program's run as one HTML file. The page is program.html and program.js."""

from __future__ import annotations

from array import array
from collections.abc import Hashable
from math import ceil
from typing import Any

from gridworld.drawing.colours import PAPER
from gridworld.drawing.program import ProgramPicture
from gridworld.drawing.shapes import Box, Text
from gridworld.support.console import printable
from gridworld.trace.program.layers import Interpretation

from . import SWATCH, assemble, legend_item, pack, text
from .faces import NOWHERE, SIZE, Faces, Numbering, drawing

MOST_TOLD = 2500  # cells, of a grid in which each can be pointed at for its variables
MOST_CHANGES = 40_000  # in all the pictures together. A page cannot draw others for itself


def program_page(seen: Interpretation) -> str:
    """The player. It has a picture for each other thing that might be assumed, if there is room."""
    run, words = seen.run, Numbering[str]()
    pictures, menus = [_picture(seen)], ""
    room = MOST_CHANGES // (len(pictures[0]["book"]["changes"]["steps"]) + 1)
    for heading, others in reversed(seen.alternatives().items()):
        (now, _), *rest = others.items()
        options = f'<option value="0">{text(now)}</option>'
        for label, choices in rest[: max(room - len(pictures), 0)]:
            options += f'<option value="{len(pictures)}">{text(label)}</option>'
            pictures.append(_picture(Interpretation(run, seen.grids, choices)))
        if options.count("<option") > 1:
            menus = f"<label>{heading} <select>{options}</select></label>{menus}"
    variables = [
        {
            "name": printable(name),
            "halves": array("i", (int(2 * step) for step, _ in history)),
            "texts": array("i", (words[printable(v.text)] if v else NOWHERE for _, v in history)),
        }
        for name, history in run.variables.items()
    ]
    data = {
        "pictures": pictures,
        "lines": array("i", run.lines),
        "source": [[number, printable(line.expandtabs(4))] for (_, number), line in run.listing],
        "variables": variables,
        "words": list(words),
        "printedAt": array("i", (int(step) for step, _ in run.prints)),
        "prints": [printable(piece.expandtabs(4)) for _, piece in run.prints],
        "opening": run.opening,
        "outcome": printable(run.outcome),
        "failed": bool(run.error),
    }
    return assemble(
        __package__, "program", run.name, pack(data), menus=menus, note=text(run.cut_short)
    )


def _picture(seen: Interpretation) -> dict[str, Any]:
    picture, width = ProgramPicture(seen), seen.grid.width
    book = Faces(seen.grid.height, width)
    book.ground = array("i", [book.face(PAPER, [])]) * (seen.grid.height * width)
    faces: dict[Hashable, int] = {}
    is_small = len(book.ground) <= MOST_TOLD
    changes = sorted((step, cell) for cell in seen.grid.cells for step in seen.touching(cell))
    for step, cell in changes:
        contents = picture.contents(cell, step)
        if is_small or contents not in faces:
            shapes = picture.shapes(cell, step, 0, 0, SIZE)
            lines = [shape for shape in shapes if not isinstance(shape, Text | Box)]
            rest = [shape for shape in shapes if isinstance(shape, Text | Box)]
            about = seen.about(cell, step) if is_small else ""
            faces[contents] = book.face(picture.fill(cell, step), rest, lines, about=about)
        book.paint(step, 0, cell[0] * width + cell[1], faces[contents])
    markers = [
        {
            "drawing": drawing(picture.marker(name, 0, 0, SIZE)),
            "steps": array("i", (ceil(step) for step, _ in history)),
            "places": array("i", (c[0] * width + c[1] if c else NOWHERE for _, c in history)),
        }
        for name, history in zip(seen.markers, map(seen.moves, seen.markers))
    ]
    legend = "".join(
        legend_item([Box(0, 0, SWATCH, "" if is_frame else colour, colour, 3)], words)
        for name, words, colour, is_frame in picture.legend()
        if not name or name in seen.drawn
    )
    told = {"legend": legend, "assumed": printable(seen.assumed), "xFirst": seen.x_first}
    return {"book": book.data(), "markers": markers, **told}
