"""Scenes laid out as a figure: one maze or two, with a legend and captions below."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridworld.support.console import printable
from gridworld.support.errors import MazeError
from gridworld.support.limits import MAX_PIXELS

from .axes import axes, gutter
from .colours import FAINT_INK, INK
from .legend import legend
from .overlay import overlay
from .scene import Scene
from .shapes import Shape, Text, View, outline

ROOM = 1100  # pixels across, for the mazes
NARROWEST = 620  # unless a size is asked for: the legend and the caption need it
SMALLEST_PANE, WIDEST = 200, 20_000  # for a size that is asked for
MARGIN = 20
FONT = 15
AXIS_FONT = 12
LINE = 22
MOST_LINES = 6  # of a caption


class Style(NamedTuple):
    """What a user may choose about a figure."""

    size: int | None = None  # its width in pixels
    legend: bool = True
    caption: bool = True

    def check(self, panes: int, suffix: str) -> None:
        """Refuse what cannot be drawn."""
        least = SMALLEST_PANE * panes
        if self.size is not None and not (type(self.size) is int and least <= self.size <= WIDEST):
            raise MazeError(
                f"a picture's size is its width, from {least} to {WIDEST:,} pixels, "
                f"not {self.size!r}."
            )
        if suffix == ".html" and (panes > 1 or self != Style()):
            raise MazeError(
                "an .html page plays one search, and lays itself out to fit the screen. For a "
                "pair, a size, or no legend or caption, write .svg, .png or .gif."
            )


class Page:
    """One layout that suits every frame of an animation, so that it stays still."""

    def __init__(
        self,
        frames: Sequence[Sequence[Scene]],
        style: Style,
        room: int = ROOM,
        least_size: float = 1,
        remark: str = "",
    ) -> None:
        """Each frame has a Scene for each pane. A Square takes at least `least_size` pixels."""
        scenes = frames[-1]
        film, panes = scenes[0].film, len(scenes)
        left, top = gutter(film, AXIS_FONT)
        spare = MARGIN + panes * (left + MARGIN)
        if style.size:
            size = (style.size - spare) / panes / film.width
        else:
            room = round(room * (1.3 if panes > 1 else 1))
            size = max(least_size, min(64, room / panes / film.width, 0.73 * room / film.height))
        size = int(size) if size >= 1 else size
        across, down = round(film.width * size), round(film.height * size)
        self.width = style.size or max(panes * across + spare, NARROWEST + 2 * MARGIN)
        self._pane = (self.width - MARGIN) / panes
        self._columns = int((self._pane - MARGIN) / (FONT * 0.5))

        titled = panes > 1 or any(scene.label for frame in frames for scene in frame)
        self._title_y = MARGIN
        top += MARGIN // 2 + (LINE + 2 if titled else 0)
        inset = MARGIN + left + (self._pane - MARGIN - left - across) / 2
        rows, cols = range(film.height), range(film.width)
        self.views = [
            View(rows, cols, size, int(inset + n * self._pane), top) for n in range(panes)
        ]

        self.fixed: list[Shape] = []  # what is the same in every frame
        for view in self.views:
            self.fixed.append(outline(view.left, top, view.left + across, top + down, FAINT_INK))
            self.fixed += axes(view, view.left, top, AXIS_FONT)
        bottom = top + down + 12
        if style.legend:
            running = any(scene.step < len(scene.film) for frame in frames for scene in frame)
            room = self.width - 2 * MARGIN
            shapes, tall = legend(scenes[0], MARGIN, bottom, room, FONT, running, scenes[1:])
            self.fixed += shapes
            bottom += tall + 4
        self._caption_top, self._lines = bottom, 0
        if style.caption:
            self._lines = max(len(self._caption(scene)) for frame in frames for scene in frame)
            bottom += self._lines * LINE
            if remark:
                self.fixed.append(Text(MARGIN, bottom + LINE / 2, remark, 13, FAINT_INK, False))
                bottom += LINE
        self.height = bottom + MARGIN // 2

    def shapes(self, scenes: Sequence[Scene]) -> Iterator[Shape]:
        """Everything but the colours of the Squares."""
        for scene, view in zip(scenes, self.views):
            yield from overlay(scene, view)
        yield from self.fixed
        for pane, scene in enumerate(scenes):
            left = MARGIN + pane * self._pane
            name = [scene.film.trace.name] if len(scenes) > 1 else []
            if title := ": ".join(filter(None, [*name, scene.label])):
                title = textwrap.shorten(printable(title), self._columns, placeholder="...")
                middle = left + (self._pane - MARGIN) / 2
                yield Text(middle, self._title_y, title, FONT, INK, bold=True)
            for number, line in enumerate(self._caption(scene)[: self._lines]):
                yield Text(left, self._caption_top + (number + 0.5) * LINE, line, FONT, INK, False)

    def check_pixels(self) -> None:
        """Refuse a bitmap that would fill the memory."""
        if self.width * self.height > MAX_PIXELS:
            raise MazeError(
                f"that picture would be {self.width:,}x{self.height:,} pixels, and the limit is "
                f"{MAX_PIXELS:,}. Ask for a smaller size, or for .svg."
            )

    def _caption(self, scene: Scene) -> list[str]:
        step = "" if scene.live or scene.step == len(scene.film) else f"Step {scene.step:,}: "
        text = printable(step + scene.caption)
        return textwrap.wrap(text, self._columns, max_lines=MOST_LINES, placeholder="...")


def sample(last: int, most: int) -> list[int]:
    """The steps for an animation to show: all of them, or so many evenly spaced."""
    if last < most:
        return list(range(last + 1))
    return [round(last * frame / (most - 1)) for frame in range(most)]
