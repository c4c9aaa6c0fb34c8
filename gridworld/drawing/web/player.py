"""A Film as one HTML file that plays every step of it. The page is player.html and player.js."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import partial
from itertools import repeat
from typing import Any

from gridworld.drawing import legend, signs
from gridworld.drawing.page import SMALLEST_PANE, Style, sample
from gridworld.drawing.scene import Scene
from gridworld.drawing.svg import svg
from gridworld.support.console import Progress, printable
from gridworld.trace.narration import entry_label
from gridworld.trace.trace import Trace

from . import SWATCH, assemble, in_a_frame, legend_item, pack, text
from .faces import SIZE, drawing
from .frames import Frames

MOST_STEPS = 1_000_000  # a longer run would take minutes to write, so it is sampled
SAMPLES = 500
MOST_STEPS_IN_A_NOTEBOOK = 100_000
SMALL_PAGE = 98_000  # bytes. The picture for when scripts are off gives up its detail to fit


def player(opening: Scene, title: str, progress: Progress) -> tuple[str, str]:
    """A page that opens at this Scene, and a remark if the run had to be sampled."""
    film, trace, red = opening.film, opening.film.trace, opening.red
    steps: Sequence[int]
    end, steps, remark = film.scene(len(film), red), range(len(film) + 1), ""
    if len(film) > MOST_STEPS:
        steps = sorted({*sample(len(film), SAMPLES), opening.step})
        remark = f"Sampled: {len(steps):,} frames of a run of {len(film):,} steps."
    frames = Frames(film.scene(0, red), progress)
    frames.add(film.scenes(red, steps))
    if film.moves and not remark:
        frames.add(film.walk(red))
    data = {
        "current": drawing(signs.current_frame(0, 0, SIZE / 2)),
        "considered": drawing(signs.considered_ring(0, 0, SIZE / 2)),
        "entries": None if remark else _entries(trace, frames),
        "book": frames.book.data(),
        "frames": frames.columns,
        "words": list(frames.words),
        "live": bool(end.live),
        "layered": bool(end.label),
        "last": len(steps) - 1,
        "opening": steps.index(opening.step),
        "waves": array("i") if remark else film.wave_starts,
        "source": [printable(line.expandtabs(4)) for _, line in trace.listing],
        "pseudocode": trace.pseudocode,
        "pseudoLines": trace.pseudo_lines,
    }
    notes = "".join(
        f"<li>{text(note)}</li>" for note in filter(None, [remark, film.remark, *trace.notes])
    )
    html = {"legend": _legend(end), "outcome": text(end.caption), "notes": notes}
    page = partial(assemble, __package__, "player", title, pack(data), **html)
    return page(still=_still(end, SMALL_PAGE - len(page(still="")))), remark


def framed(opening: Scene) -> str | None:
    """The player for a notebook, in a frame that keeps its keys and styles to itself.

    None if the run is so long that it would swell the notebook.
    """
    if len(opening.film) > MOST_STEPS_IN_A_NOTEBOOK:
        return None
    name = opening.film.trace.name
    page, _ = player(opening, name, Progress())
    return in_a_frame(page, name, opening.caption)


def _entries(trace: Trace, frames: Frames) -> dict[str, Any]:
    """All that the open list ever held: enough to tell, as `Trace.waiting` does, what it holds."""
    history, short, full = trace.open_list, array("i"), array("i")
    for entry, place in enumerate(history.places):
        for column, label in zip((short, full), entry_label(trace, entry)):
            column.append(frames.about(place, label))
    every = range(len(history.places))
    ranks = array("i", (-1 - entry if entry in history.fronts else entry for entry in every))
    if trace.container == "heap":
        for rank, entry in enumerate(sorted(every, key=history.rank)):
            ranks[entry] = rank
    return {
        "places": history.places,
        "added": history.added,
        "taken": array("i", map(min, history.taken, repeat(len(trace)))),
        "short": short,
        "full": full,
        "ranks": ranks,
        "orders": [[step, array("i", order)] for step, order in history.orders.items()],
        "backFirst": trace.container in ("stack", "path"),
    }


def _still(end: Scene, room: int) -> str:
    """The finished picture, for where scripts do not run: in so many bytes, if it can be."""
    film = end.film
    for pixels in (32, 12, 6) if film.height * film.width < room / 10 else (6,):
        size = max(SMALLEST_PANE, min(pixels * film.width, 1200) + 80)
        picture = svg([end], Style(size, legend=False, caption=False))
        if len(picture) <= room:
            break
    return picture.replace(' xmlns="http://www.w3.org/2000/svg"', "")


def _legend(end: Scene) -> str:
    items = [
        legend_item(swatch(0, 0, SWATCH), meaning)
        for swatch, meaning in legend.entries(end, running=True)
    ]
    if scale := legend.scale(end):
        meaning, colours, top = scale
        ramp = f'<i style="background: linear-gradient(to right, {", ".join(colours)})"></i>'
        items.insert(0, f"<li>{meaning} 0 {ramp} {top}</li>")
    return "".join(items)
