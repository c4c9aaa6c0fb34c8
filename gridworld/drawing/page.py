"""A Scene laid out as a figure: the maze, with its legend and a caption below."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from ..support.console import printable
from .colours import FAINT_INK, INK
from .legend import legend
from .overlay import overlay
from .scene import Scene
from .shapes import Shape, Text, View, outline

ROOM = 1100  # pixels across, for the maze
MARGIN = 20
FONT = 15
LINE = 22


class Page:
    """One layout that suits every Scene of a Film, so that an animation stays still."""

    def __init__(
        self, scene: Scene, running: bool, least_size: float = 1, lines: int = 2, room: int = ROOM
    ) -> None:
        film = scene.film
        size = max(least_size, min(64, room / film.width, 0.73 * room / film.height))
        size = int(size) if size >= 1 else size
        across, down = round(film.width * size), round(film.height * size)
        self.width = max(across, 620) + 2 * MARGIN
        self.view = View(
            range(film.height), range(film.width), size, (self.width - across) // 2, MARGIN
        )
        left, top = self.view.left, MARGIN
        self.legend, tall = legend(
            scene, MARGIN, top + down + 12, self.width - 2 * MARGIN, FONT, running
        )
        self.legend.insert(0, outline(left, top, left + across, top + down, FAINT_INK))
        self._caption_top = top + down + 16 + tall
        self._lines = lines
        self.height = self._caption_top + lines * LINE + MARGIN // 2

    def shapes(self, scene: Scene, remark: str = "") -> Iterator[Shape]:
        """Everything but the colours of the Squares."""
        yield from self.legend
        yield from overlay(scene, self.view)
        caption = (
            scene.caption
            if scene.step == len(scene.film)
            else f"Step {scene.step:,}: {scene.caption}"
        )
        columns = int((self.width - 2 * MARGIN) / (FONT * 0.5))
        lines = textwrap.wrap(printable(caption), columns, max_lines=2, placeholder="...") + [
            remark
        ]
        for number, line in enumerate(lines[: self._lines]):
            if line:
                y = self._caption_top + (number + 0.5) * LINE
                yield Text(
                    MARGIN, y, line, FONT, FAINT_INK if line is remark else INK, centred=False
                )


def sample(last: int, most: int) -> tuple[list[int], str]:
    """The steps for an animation to show, and a remark if that is not all of them."""
    if last < most:
        return list(range(last + 1)), ""
    steps = [round(last * frame / (most - 1)) for frame in range(most)]
    return steps, f"Sampled: {most:,} frames of a run of {last:,} steps."
