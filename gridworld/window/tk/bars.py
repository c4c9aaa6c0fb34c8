"""The strips above and below the maze: which search, the timeline, and the status."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import TYPE_CHECKING

from ...search import SEARCHES
from ..timeline import SPEEDS

if TYPE_CHECKING:
    from .app import App

NOTHING = "nothing"


class _Bar(ttk.Frame):
    def __init__(self, app: App) -> None:
        self.app, self.bench, self.gap = app, app.bench, app.look.px(4)
        super().__init__(app.root, padding=(3 * self.gap, 2 * self.gap))

    def button(self, text: str, action: str, style: str = "TButton") -> ttk.Button:
        return ttk.Button(self, text=text, style=style, command=lambda: self.perform(action))

    def perform(self, action: str) -> None:
        self.app.focus_board()  # or the space bar would press this control again
        self.app.perform(action)

    def choice(self, values: Sequence[str]) -> ttk.Combobox:
        box = ttk.Combobox(
            self,
            values=list(values),
            state="readonly",
            width=min(18, max(map(len, values))),
            height=12,
        )
        box.bind("<<ComboboxSelected>>", lambda event: self.app.act(self.chosen))
        box.bind("<<ComboboxSelected>>", lambda event: self.app.focus_board(), add=True)
        return box

    def chosen(self) -> None:
        """One of the choices has changed."""


class Toolbar(_Bar):
    """Which searches to run, and how to look at them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first = self.choice(self.bench.choices)
        self.second = self.choice([NOTHING, *self.bench.choices])
        self.red = tk.BooleanVar(self)
        self.diagonal = tk.BooleanVar(self)
        self.diagonal_switch = ttk.Checkbutton(
            self,
            text="Diagonals",
            variable=self.diagonal,
            command=lambda: self.perform("Diagonal moves"),
        )
        red_switch = ttk.Checkbutton(
            self, text="Book's red", variable=self.red, command=lambda: self.perform("Book's red")
        )
        ttk.Label(self, text="Search", font=app.look.bold).pack(side="left")
        for widget in self.first, ttk.Label(self, text="beside"), self.second:
            widget.pack(side="left", padx=(2 * self.gap, 0))
        for switch in self.diagonal_switch, red_switch:
            switch.pack(side="left", padx=(5 * self.gap, 0))
        for text, action in ("Fit", "Fit"), ("+", "Zoom in"), ("\N{MINUS SIGN}", "Zoom out"):
            self.button(text, action).pack(side="right", padx=(self.gap, 0))

    def chosen(self) -> None:
        self.bench.choose(
            *(name for name in (self.first.get(), self.second.get()) if name != NOTHING)
        )

    def refresh(self) -> None:
        """Show the Workbench's choices."""
        searches = self.bench.searches
        self.first.set(searches[0])
        self.second.set([*searches, NOTHING][1])
        self.red.set(self.bench.red)
        self.diagonal.set(bool(self.bench.options["diagonal"]))
        ours = (
            set(searches) & SEARCHES.keys()
        )  # the book, and a student's file, have their own rules
        self.diagonal_switch.state(["!disabled" if ours else "disabled"])


class Transport(_Bar):
    """Play, step and the slider."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.play = self.button("Play", "Play or pause", "Accent.TButton")
        self.play.pack(side="left", padx=(0, 2 * self.gap))
        for text, action in (
            ("Start", "Go to the start"),
            ("\u00ab Wave", "Back a wave"),
            ("\u2039 Step", "Back a step"),
            ("Step \u203a", "On a step"),
            ("Wave \u00bb", "On a wave"),
            ("End", "Go to the end"),
        ):
            self.button(text, action).pack(side="left", padx=(0, self.gap))
        self.slider = ttk.Scale(self, length=app.look.px(60), takefocus=False)
        for event in "<Button-1>", "<B1-Motion>":  # Tk's own slider only creeps towards a click
            self.slider.bind(event, self._dragged)
        self.speed = self.choice([f"{speed:,} steps/s" for speed in SPEEDS])
        self.speed.configure(width=13)
        self.speed.pack(side="right")
        self.slider.pack(side="left", fill="x", expand=True, padx=3 * self.gap)

    def chosen(self) -> None:
        self.bench.timeline.speed = SPEEDS[self.speed.current()]

    def refresh(self) -> None:
        """Show the Timeline."""
        timeline = self.bench.timeline
        self.play.configure(text="Pause" if timeline.playing else "Play")
        self.slider.configure(
            value=1 if timeline.at_end else timeline.step / max(timeline.length, 1)
        )
        self.speed.current(SPEEDS.index(timeline.speed))

    def _dragged(self, event: tk.Event[ttk.Scale]) -> str:
        timeline, share = self.bench.timeline, float(self.slider.get(event.x, event.y))
        self.app.act(lambda: timeline.go(None if share >= 1 else round(share * timeline.length)))
        return "break"


class StatusBar(_Bar):
    """What is under the pointer; and the step, or the progress of a long search."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.configure(padding=(3 * self.gap, 0, 3 * self.gap, self.gap))
        self.about = ttk.Label(self, width=1)
        self.count = ttk.Label(self, style="Faint.TLabel")
        self.cancel = self.button("Cancel", "Cancel the search")
        self.cancel.configure(padding=(2 * self.gap, 0))
        self.columnconfigure(0, weight=1)
        self.about.grid(row=0, column=0, sticky="ew", pady=self.gap)
        self.count.grid(row=0, column=1, padx=(2 * self.gap, 0))

    def refresh(self, slow: bool) -> None:
        """Show the step or, if a search is proving slow, its progress."""
        timeline = self.bench.timeline
        if slow:
            steps = self.bench.progress
            self.count.configure(text=f"Recording: {steps:,} steps" if steps else "Searching...")
            self.cancel.grid(row=0, column=2, padx=(2 * self.gap, 0))
        else:
            if not self.bench.busy:
                self.count.configure(text=f"Step {timeline.step:,} of {timeline.length:,}")
            self.cancel.grid_remove()
