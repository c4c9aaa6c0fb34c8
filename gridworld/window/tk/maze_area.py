"""The middle of the window: one maze or two, their headings, one legend, and their captions."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from gridworld.drawing.colours import INK, PAPER
from gridworld.drawing.legend import legend
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Shape
from gridworld.support.console import printable
from gridworld.window import readouts
from gridworld.window.workbench import Workbench

from .board import Board, paint
from .open_list import OpenList
from .theme import ALARM, CAUTION, LIT, Theme, rewrite, show_if

MOST_LINES = 7  # of a caption


class MazeArea(ttk.Frame):
    """A column for each pane. They share the rows, so that their mazes are the same size."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Paper.TFrame")
        self.theme = theme
        self.headings = [Heading(self, theme) for _ in range(2)]
        self.boards = [Board(self, theme) for _ in range(2)]
        self.key = tk.Canvas(self, background=PAPER, highlightthickness=0, width=1, height=1)
        self.captions = [Caption(self, theme) for _ in range(2)]
        self.lists = [OpenList(self, theme, lines=1, style="Paper.") for _ in range(2)]
        self.notes = ttk.Label(self, style="Paper.TLabel", foreground=CAUTION, width=1)
        self._key_shapes: list[Shape] = []
        self._measured: object = None
        self._occasion: object = None  # while it lasts the legend only grows, and so nothing jumps

        gap = theme.px(10)
        self.grid_propagate(False)
        self.rowconfigure(1, weight=1)
        self.key.grid(row=2, columnspan=2, sticky="ew", padx=gap)
        self.notes.grid(row=4, columnspan=2, sticky="ew", padx=gap, pady=(0, gap // 2))
        for pane in range(2):
            self.headings[pane].grid(row=0, column=pane, sticky="ew", padx=gap, pady=(gap // 2, 0))
            self.boards[pane].grid(row=1, column=pane, sticky="nsew")
            self.captions[pane].grid(row=3, column=pane, sticky="nsew", padx=gap)
            self.lists[pane].grid(row=5, column=pane, sticky="ew", padx=gap, pady=(0, gap))

    def arrange(self, panes: int, lists: bool) -> None:
        """Show this many panes, with or without their open lists."""
        for pane in range(2):
            used = pane < panes
            self.columnconfigure(pane, weight=int(used), uniform="pane" if used else "")
            for part in self.headings[pane], self.boards[pane], self.captions[pane]:
                show_if(used, part)
            show_if(used and lists, self.lists[pane])

    def explain(
        self, bench: Workbench, scenes: Sequence[Scene], presenting: bool, brushes: set[str]
    ) -> None:
        """Write all that is not on the boards. The legend leaves out the brushes on show."""
        self._show_key(scenes, set() if presenting else brushes)
        notes = _kept_whole(readouts.notes(bench, scenes, not presenting))
        font = self.theme.font(self.theme.small, False)
        self.notes.configure(text=notes, font=font, wraplength=self.key.winfo_width() - 12)
        show_if(bool(notes), self.notes)
        for pane, scene in enumerate(scenes):
            words = scene.film.trace.name, scene.label, readouts.tally(scene)
            self.headings[pane].show(*words, bench.step_text if presenting else "", len(scenes) > 1)
            self.captions[pane].show(scene, *readouts.caption(bench, scene))
            if self.lists[pane].winfo_manager():
                self.lists[pane].show(scene, bench.named.text)

    def _show_key(self, scenes: Sequence[Scene], without: set[str]) -> None:
        room = 1, 0, self.key.winfo_width(), self.theme.small
        films = [scene.film for scene in scenes]
        if (films, room) != self._measured:  # leave room for the most that it will have to say
            first, *others = (film.scene(len(film), scenes[0].red) for film in films)
            occasion = first.film.trace.maze, [film.trace.name for film in films], room
            least = int(self.key.cget("height")) if occasion == self._occasion else 0
            self.key.configure(height=max(least, legend(first, *room, True, others, without)[1]))
            self._measured, self._occasion = (films, room), occasion
        running = any(scene.step < len(scene.film) for scene in scenes)
        shapes, height = legend(scenes[0], *room, running, scenes[1:], without)
        if height > int(self.key.cget("height")):
            self.key.configure(height=height)
        if shapes != self._key_shapes:
            self._key_shapes = shapes
            paint(self.key, self.theme, shapes)


class Heading(ttk.Frame):
    """The search's name and counts, and which floor is on show: as much as there is room for."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Paper.TFrame")
        self.theme = theme
        self.name = ttk.Label(self, style="Paper.TLabel", font=theme.bold)
        self.floor = ttk.Label(self, background=LIT, padding=(theme.px(6), 0))
        self.counts = ttk.Label(self, style="Paper.TLabel", width=1)
        self.step = ttk.Label(self, style="Faint.Paper.TLabel")
        self.columnconfigure(2, weight=1)
        self.name.grid(row=0, column=0, padx=(0, theme.px(10)))
        self.floor.grid(row=0, column=1, padx=(0, theme.px(10)))
        self.step.grid(row=0, column=3)

    def show(
        self, name: str, floor: str, counts: str, step: str = "", narrow: bool = False
    ) -> None:
        """A narrow pane has its counts on a line of their own."""
        theme, room = self.theme, self.winfo_width()
        name = theme.fitted(printable(name), theme.bold, room * 2 // 3)
        left = room - theme.bold.measure(name) - theme.px(34)  # on the first line
        floor = theme.fitted(printable(floor), theme.text, left)
        if floor:
            left -= theme.text.measure(floor) + theme.px(12)
        counts = theme.fitted(printable(counts), theme.text, room if narrow else left)
        if not narrow:
            left -= theme.text.measure(counts)
        self.name.configure(text=name)
        self.floor.configure(text=floor)
        self.counts.configure(text=counts)
        self.step.configure(text=step if theme.text.measure(step) <= left else "")
        show_if(bool(floor), self.floor)
        if narrow:
            self.counts.grid(row=1, column=0, columnspan=4, sticky="ew")
        else:
            self.counts.grid(row=0, column=2, columnspan=1, sticky="ew")


class Caption(tk.Text):
    """What has just happened. It grows to fit, and then stays so, to keep the maze still."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(
            parent, font=theme.sentence, background=PAPER, foreground=INK, height=2, width=1,
            wrap="word", relief="flat", highlightthickness=0, takefocus=False, cursor="arrow",
            pady=theme.px(4),
        )  # fmt: skip
        self.theme = theme
        self.tag_configure("error", foreground=ALARM)
        self._fitted_to: object = None

    def show(self, scene: Scene, text: str, failed: bool) -> None:
        """Write a sentence about this Scene."""
        trace, lines = scene.film.trace, int(self.cget("height"))
        occasion = self.winfo_width(), self.theme.size, trace.name, failed
        if occasion != self._fitted_to:
            self._fitted_to = occasion
            lines = max(2, self._write("" if trace.failed else trace.outcome, ""))
        lines = max(lines, self._write(text, "error" if failed else ""))
        self.configure(height=min(lines, MOST_LINES))

    def _write(self, text: str, style: str) -> int:
        """Replace the words, and say how many lines they take."""
        rewrite(self, [_kept_whole(text), style])
        if self.winfo_width() < 10 * self.theme.size:  # it has not been laid out yet
            return 0
        return int(self.tk.call(self, "count", "-update", "-displaylines", "1.0", "end"))


def _kept_whole(text: str) -> str:
    """The text, such that no line will end in the middle of a position."""
    return re.sub(r"(\(\d+,) ", "\\1\N{NO-BREAK SPACE}", printable(text))
