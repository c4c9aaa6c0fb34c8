"""The strips above and below the maze: which search, the timeline, and the status."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import TYPE_CHECKING

from gridworld.engine.overrides import is_overridden
from gridworld.support.console import printable
from gridworld.window.search_menu import NO_SEARCH
from gridworld.window.timeline import SPEEDS

from .theme import show_if

if TYPE_CHECKING:
    from .app import App

ALONE, BESIDE = "on its own", "beside "


class Bar(ttk.Frame):
    """A strip of controls across the window."""

    def __init__(self, app: App) -> None:
        self.app, self.bench, self.gap = app, app.bench, app.theme.px(4)
        super().__init__(app.root, padding=(3 * self.gap, app.theme.px(5)))

    def button(self, text: str, action: str, style: str = "TButton") -> ttk.Button:
        return ttk.Button(self, text=text, style=style, command=lambda: self.app.perform(action))

    def switch(self, text: str, action: str) -> ttk.Checkbutton:
        return ttk.Checkbutton(
            self, text=text, padding=(self.gap, 0), command=lambda: self.app.perform(action)
        )

    def keep_to_width(self, needed: list[tk.Widget], *extras: list[tk.Widget]) -> None:
        """Show as many groups of extras as fit, in their order. The menus have them all."""
        room = self.app.root.winfo_width() - 6 * self.gap
        for group in needed, *extras:
            room -= sum(part.winfo_reqwidth() + 2 * self.gap for part in group)
            for part in group:
                show_if(room >= 0 or group is needed, part)

    def choice(self, values: Sequence[str]) -> ttk.Combobox:
        box = ttk.Combobox(
            self,
            values=list(values),
            state="readonly",
            width=min(18, max(map(len, values))),
            height=16,
        )
        box.bind("<<ComboboxSelected>>", lambda event: self.app.act(self.chosen))
        box.bind("<<ComboboxSelected>>", lambda event: self.app.focus_board(), add=True)
        return box

    def chosen(self) -> None:
        """One of the choices has changed."""


class Toolbar(Bar):
    """Which searches to run, and how to look at them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first, self.second = self.choice([ALONE]), self.choice([ALONE])
        self._names: list[str] = []
        self.diagonal = self.switch("Diagonals", "Allow diagonal moves")
        self.wait = self.switch("Waiting", "Allow waiting")
        self.red = self.switch("Book's red", "Book's red")
        present = self.button("Present", "Present")
        generate = self.button("Generate a maze", "Generate...")
        zoom_out, zoom_in = self.button("\N{MINUS SIGN}", "Zoom out"), self.button("+", "Zoom in")
        fit = self.button("Fit", "Fit the maze to the window")
        title = ttk.Label(self, text="Search", font=app.theme.bold)
        self._needed: list[tk.Widget] = [title, self.first, self.second]
        self._extras: list[list[tk.Widget]] = [
            [generate],
            [present],
            [self.diagonal],
            [self.red],
            [fit],
            [zoom_in, zoom_out],
        ]
        left = [*self._needed, self.diagonal, self.wait, self.red]
        right = [generate, zoom_out, zoom_in, fit, present]
        self.columnconfigure(len(left), weight=1)
        for column, part in enumerate(left):
            part.grid(row=0, column=column, padx=(0, 2 * self.gap))
        for column, part in enumerate(right, len(left) + 1):
            part.grid(row=0, column=column, padx=(self.gap, 0))

    def chosen(self) -> None:
        others = [] if self.second.get() == ALONE else [self.second.get().removeprefix(BESIDE)]
        self.bench.choose(self.first.get(), *others)

    def refresh(self) -> None:
        """Show the Workbench's choices."""
        searches, search_menu = self.bench.searches, self.bench.search_menu
        if search_menu.names != self._names:
            self._names = search_menu.names
            width = min(20, max(map(len, self._names)))
            self.first.configure(values=self._names, width=width)
            others = [BESIDE + name for name in self._names if name != NO_SEARCH]
            self.second.configure(values=[ALONE, *others], width=width + 4)
        self.first.set(searches[0])
        self.second.set(BESIDE + searches[1] if searches[1:] else ALONE)
        self.second.state(["disabled" if self.bench.plain else "!disabled"])
        _tick(self.red, self.bench.red)
        _tick(self.diagonal, self.bench.options["diagonal"])
        _tick(self.wait, self.bench.options["wait"])
        ours = any(map(search_menu.takes_options, searches))
        own_moves = is_overridden(self.bench.editor.maze, "squares_beside")
        self.wait.state(["!disabled" if ours else "disabled"])
        self.diagonal.state(["!disabled" if ours and not own_moves else "disabled"])
        if not self.bench.may_wait:
            self.wait.grid_remove()
        self.keep_to_width(self._needed, [self.wait] if self.bench.may_wait else [], *self._extras)


def _tick(switch: ttk.Checkbutton, on: bool) -> None:
    switch.state(["!alternate", "selected" if on else "!selected"])


class Transport(Bar):
    """Play, step and the slider."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.play = self.button("Play", "Play or pause", "Accent.TButton")
        first, back_a_wave, back, on, on_a_wave, last = (
            self.button(text, action)
            for text, action in (
                ("First", "Go to the first step"),
                ("\u00ab Wave", "Previous wave"),
                ("\u2039 Step", "Previous step"),
                ("Step \u203a", "Next step"),
                ("Wave \u00bb", "Next wave"),
                ("Last", "Go to the last step"),
            )
        )
        self.slider = ttk.Scale(self, length=app.theme.px(60), takefocus=False)
        for event in "<Button-1>", "<B1-Motion>":  # Tk's own slider only creeps towards a click
            self.slider.bind(event, self._dragged)
        self.speed = self.choice([f"{speed:,} steps/s" for speed in SPEEDS])
        self.speed.configure(width=12)
        self.walk = self.button("Walk", "Walk the path")
        self._stepping = [self.play, first, back_a_wave, back, on, on_a_wave, last]
        buttons = [*self._stepping, self.walk]
        for column, part in enumerate([*buttons, self.slider, self.speed]):
            part.grid(row=0, column=column, sticky="ew", padx=(0, self.gap))
        self.slider.grid(padx=3 * self.gap)
        self.columnconfigure(len(buttons), weight=1)
        self._needed: list[tk.Widget] = [self.play, first, back, on, last, self.slider]
        self._extras: list[list[tk.Widget]] = [[self.walk], [self.speed], [on_a_wave, back_a_wave]]

    def chosen(self) -> None:
        self.bench.timeline.speed = SPEEDS[self.speed.current()]

    def refresh(self) -> None:
        """Show the Timeline."""
        timeline = self.bench.timeline
        self.play.configure(text="Pause" if timeline.playing else "Play")
        for part in self._stepping:
            part.state(["disabled" if self.bench.plain else "!disabled"])
        self.slider.configure(
            value=1 if timeline.at_end else timeline.step / max(timeline.length, 1)
        )
        self.walk.state(["!disabled" if self.bench.can_walk else "disabled"])
        self.walk.state(["selected" if self.bench.walking else "!selected"])
        self.speed.current(SPEEDS.index(timeline.speed))
        self.keep_to_width(self._needed, *self._extras)

    def _dragged(self, event: tk.Event[ttk.Scale]) -> str:
        timeline, share = self.bench.timeline, float(self.slider.get(event.x, event.y))
        self.app.act(lambda: timeline.go(None if share >= 1 else round(share * timeline.length)))
        return "break"


class StatusBar(Bar):
    """What is under the pointer; and the step, or the progress of slow work."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.configure(padding=(3 * self.gap, 0, 3 * self.gap, self.gap))
        self.about = ttk.Label(self, width=1)
        self._said = self.detail = ""  # on the left, and on the right
        self.about.bind("<Configure>", lambda event: self.say(self._said))
        self.count = ttk.Label(self, style="Faint.TLabel")
        self.bar = ttk.Progressbar(self, mode="indeterminate", length=app.theme.px(120))
        self.cancel = self.button("Cancel", "Cancel")
        self.cancel.configure(padding=(2 * self.gap, 0))
        self.columnconfigure(0, weight=1)
        self.about.grid(row=0, column=0, sticky="ew", pady=self.gap)
        for column, part in enumerate([self.count, self.bar, self.cancel], 1):
            part.grid(row=0, column=column, padx=(2 * self.gap, 0))
        self.refresh("")

    def say(self, text: str) -> None:
        """Show a line of text, or as much of it as fits."""
        theme, room, self._said = self.app.theme, self.about.winfo_width(), text
        self.about.configure(text=theme.fitted(printable(text), theme.text, room))

    def refresh(self, doing: str) -> None:
        """Show what is being done, or if nothing is, the detail."""
        for part in self.bar, self.cancel:
            show_if(bool(doing), part)
        if doing:
            self.bar.step(2)
        self.count.configure(text=printable(doing or self.detail))
