"""A Film as one HTML file that plays it. The page itself is player.html."""

from __future__ import annotations

import json
from html import escape
from importlib.resources import files
from string import Template

from ..support.console import Progress, printable
from .overlay import DETAIL, overlay
from .page import Page, Style, sample
from .scene import Scene
from .svg import FONTS, edges, element

MOST_FRAMES = 3000
MOST_SQUARES_DRAWN = 1_200_000  # in all the frames together, which is what takes the time


def player(opening: Scene, title: str, progress: Progress) -> tuple[str, str]:
    """A page that opens at this Scene, and a remark if the run had to be sampled."""
    film = opening.film
    page = Page([[opening]], Style(caption=False))
    view = page.views[0]
    drawn = len(opening.shades) if view.size >= DETAIL else min(len(opening.shades) // 20, 6000)
    steps = sample(len(film), min(MOST_FRAMES, MOST_SQUARES_DRAWN // max(drawn, 1)))
    remark = "Sampled." * (len(steps) <= len(film))
    steps = sorted({*steps, opening.step})

    # Each frame lists only what has changed: shades, and shapes that come and go.
    numbers: dict[str, int] = {}
    showing: set[int] = set()
    frames: list[list[object]] = []
    for before, step in zip([0, *steps], steps):
        progress.show(f"Drawing frame {len(frames) + 1} of {len(steps)}")
        scene = film.scene(step, opening.red)
        shapes = {
            numbers.setdefault(element(shape), len(numbers)) for shape in overlay(scene, view)
        }
        pairs = enumerate(zip(film.scene(before).shades, scene.shades))
        changes = [n for place, (old, new) in pairs if old != new for n in (place, new)]
        frames.append([step, printable(scene.caption), changes, sorted(shapes ^ showing)])
        showing = shapes

    data = {
        "width": film.width,
        "palette": opening.palette,
        "ground": list(film.scene(0).shades),
        "shapes": list(numbers),
        "frames": frames,
        "opening": steps.index(opening.step),
    }
    template = files(__package__).joinpath("player.html").read_text(encoding="utf-8")
    across, down = film.width * view.size, film.height * view.size
    return Template(template).substitute(
        title=escape(printable(title)),
        remark=remark,
        fonts=FONTS,
        width=page.width,
        height=page.height,
        place=f'x="{view.left}" y="{view.top}" width="{across}" height="{down}"',
        fixed=edges(view) + "".join(map(element, page.fixed)),
        # With no "<" left in it, nothing in the data can close the script that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    ), remark
