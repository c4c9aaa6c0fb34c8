"""The open list, as a row of labels. Pointing at one tells the rest."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from gridworld.drawing.colours import INK, PAPER
from gridworld.drawing.scene import Scene
from gridworld.support.console import printable
from gridworld.trace.narration import list_heading
from gridworld.window import readouts

from .theme import HOVER, LIT, Theme, rewrite

MOST = 40  # entries, however much room there is


class OpenList(ttk.Frame):
    """Its heading, and as many of its entries as fit."""

    def __init__(self, parent: tk.Misc, theme: Theme, lines: int, style: str = "") -> None:
        super().__init__(parent, style=f"{style}TFrame")
        self.theme, self.lines = theme, lines
        self.pointed: readouts.OpenListLabel | None = None
        self.on_point: Callable[[], None] = lambda: None
        self.heading = ttk.Label(self, style=f"{style}TLabel", font=theme.bold, width=1)
        self.labels = theme.text_box(self, font=theme.text, height=lines)
        self.labels.configure(spacing1=theme.px(2), spacing2=theme.px(4), spacing3=theme.px(2))
        self.labels.tag_configure("next", background=LIT)
        self.labels.tag_configure("later", background=HOVER)
        self.labels.bind("<Motion>", self._moved)
        self.labels.bind("<Leave>", lambda event: self._point_at(None))
        self.tip = tk.Label(
            theme.root, background=INK, foreground=PAPER, font=theme.text, justify="left",
            padx=theme.px(8), pady=theme.px(4),
        )  # fmt: skip
        self._entries: list[readouts.OpenListLabel] = []
        self._rest = ""
        self.heading.pack(fill="x", pady=(0, theme.px(2)))
        self.labels.pack(fill="x")

    def show(self, scene: Scene, named: Callable[[str], str] = str) -> None:
        """Bring it up to date."""
        theme, room = self.theme, self.labels.winfo_width() - self.theme.px(16)
        heading = list_heading(scene.film.trace, scene.step)
        font = theme.bold if theme.bold.measure(heading) <= room else theme.text
        self.heading.configure(text=theme.fitted(heading, font, room), font=font)
        entries, rest = readouts.open_list(
            scene,
            MOST,
            lambda text: theme.text.measure(f" {text}  ") / max(room, 1),
            self.lines,
            named,
        )
        rest = rest if entries else readouts.why_empty(scene)
        if (entries, rest) == (self._entries, self._rest):
            return
        self._entries, self._rest = entries, rest
        self._point_at(None)
        pieces: list[str | tuple[str, ...]] = []
        for number, entry in enumerate(entries):
            tags = "next" if entry.is_next else "later", str(number)
            pieces += [_unbroken(entry.short), tags, " ", ()]
        rewrite(self.labels, [*pieces, _unbroken(rest) if entries else rest])

    def _moved(self, event: tk.Event[tk.Text]) -> None:
        tags = self.labels.tag_names(f"@{event.x},{event.y}")
        self._point_at(next((self._entries[int(tag)] for tag in tags if tag.isdigit()), None))
        if self.pointed:
            root = self.theme.root
            self.tip.configure(text=printable(self.pointed.full), wraplength=26 * self.theme.size)
            x, y = event.x_root - root.winfo_rootx(), event.y_root - root.winfo_rooty()
            x = max(0, min(x, root.winfo_width() - self.tip.winfo_reqwidth() - 2))
            above = y > root.winfo_height() / 2
            y += -self.theme.size if above else 2 * self.theme.size
            self.tip.place(x=x, y=y, anchor="sw" if above else "nw")
            self.tip.lift()

    def _point_at(self, entry: readouts.OpenListLabel | None) -> None:
        if entry != self.pointed:
            self.pointed = entry
            self.tip.place_forget()
            self.on_point()


def _unbroken(text: str) -> str:
    return f" {printable(text)} ".replace(" ", "\N{NO-BREAK SPACE}")
