"""The strips above and below the maze: which search, the timeline, and the status."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from itertools import chain
from tkinter import ttk
from typing import TYPE_CHECKING, Any

from gridworld.support.console import printable
from gridworld.support.words import count
from gridworld.window.search_menu import NO_SEARCH

from .theme import show_if

if TYPE_CHECKING:
    from .app import App

ALONE, BESIDE = "on its own", "beside "


class Bar(ttk.Frame):
    """A strip of controls across the window. Each button does a Command, and shows its state."""

    def __init__(self, app: App) -> None:
        self.app, self.bench, self.gap = app, app.bench, app.theme.px(4)
        super().__init__(app.root, padding=(3 * self.gap, app.theme.px(5)))
        self._names: dict[ttk.Widget, str] = {}  # of the buttons' Commands
        self._groups: list[list[ttk.Widget]] = []
        self.hidden: list[ttk.Widget] = []  # even if there is room

    def button(self, text: str, name: str, kind: Any = ttk.Button, **look: Any) -> Any:
        """A button, or a switch, for the Command with this name."""
        button = kind(self, text=text, command=lambda: self.app.perform(name), **look)
        self._names[button] = name
        return button

    def choice(self, values: Sequence[str]) -> ttk.Combobox:
        """A list to choose from."""
        width = min(18, max(map(len, values)))
        box = ttk.Combobox(self, values=list(values), state="readonly", width=width, height=16)
        box.bind("<<ComboboxSelected>>", lambda event: self.app.act(self.chosen))
        box.bind("<<ComboboxSelected>>", lambda event: self.app.focus_board(), add=True)
        return box

    def chosen(self) -> None:
        """One of the choices has changed."""

    def lay_out(self, parts: list[Any], wide: ttk.Widget, *extras: list[Any]) -> None:
        """Put the parts in a row, with the room that is left over given to one.

        Of the groups of extras, as many show as fit, in their order. The menus have them all.
        """
        for column, part in enumerate(parts):
            part.grid(row=0, column=column, sticky="w", padx=(0, self.gap))
            part.lift()  # so that Tab goes through them in this order
        self.columnconfigure(parts.index(wide), weight=1)
        self._groups = [[part for part in parts if part not in chain(*extras)], *extras]

    def refresh(self) -> None:
        """Bring it up to date."""
        commands, room = self.app.menus.commands, self.app.root.winfo_width() - 6 * self.gap
        for button, name in self._names.items():
            command = commands.get(name)
            button.state(["!disabled" if command and command.enabled() else "disabled"])
            if command and command.ticked:
                button.state(["!alternate", "selected" if command.ticked() else "!selected"])
        for number, group in enumerate(self._groups):
            wanted = [part for part in group if part not in self.hidden]
            room -= sum(part.winfo_reqwidth() + 2 * self.gap for part in wanted)
            for part in group:
                show_if(part in wanted and (room >= 0 or number == 0), part)


class Toolbar(Bar):
    """Which searches to run, and how to look at them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        title = ttk.Label(self, text="Search", font=app.theme.bold, padding=(0, 0, self.gap, 0))
        self.first, self.second = self.choice([ALONE]), self.choice([ALONE])
        switch = partial(self.button, kind=ttk.Checkbutton, padding=(2 * self.gap, 0, 0, 0))
        self.diagonal = switch("Diagonals", "Allow diagonal moves")
        self.wait, self.red = switch("Waiting", "Allow waiting"), switch("Book's red", "Book's red")
        generate = self.button("Generate a maze", "Generate...")
        zoom = [self.button("\N{MINUS SIGN}", "Zoom out"), self.button("+", "Zoom in")]
        fit = self.button("Fit", "Fit the maze to the window")
        present = self.button("Present", "Present")
        left = [title, self.first, self.second, self.diagonal, self.wait, self.red]
        extras = [self.wait], [generate], [present], [self.diagonal], [self.red], [fit], zoom
        self.lay_out([*left, generate, *zoom, fit, present], self.red, *extras)

    def chosen(self) -> None:
        others = [] if self.second.get() == ALONE else [self.second.get().removeprefix(BESIDE)]
        self.bench.choose(self.first.get(), *others)

    def refresh(self) -> None:
        searches, names = self.bench.searches, self.bench.search_menu.names
        if tuple(names) != self.first.cget("values"):
            width = min(20, max(map(len, names)))
            self.first.configure(values=names, width=width)
            others = [BESIDE + name for name in names if name != NO_SEARCH]
            self.second.configure(values=[ALONE, *others], width=width + 4)
        self.first.set(searches[0])
        self.second.set(BESIDE + searches[1] if searches[1:] else ALONE)
        self.second.state(["disabled" if self.bench.plain else "!disabled"])
        self.hidden = [] if self.bench.may_wait else [self.wait]
        super().refresh()


class Transport(Bar):
    """What any Timeline has: a button to set it going, and a speed. A subclass lays them out."""

    def __init__(self, app: App, verb: str, unit: str) -> None:
        super().__init__(app)
        self.timeline, self._verb = app.bench.timeline, verb
        self.play = self.button(verb, f"{verb} or pause", style="Accent.TButton")
        self.speed = self.choice([f"{count(speed, unit)}/s" for speed in self.timeline.speeds])

    def chosen(self) -> None:
        self.timeline.speed = self.timeline.speeds[self.speed.current()]

    def refresh(self) -> None:
        self.play.configure(text="Pause" if self.timeline.playing else self._verb)
        self.speed.current(self.timeline.speeds.index(self.timeline.speed))
        super().refresh()


class StepBar(Transport):
    """Play, step and the slider."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "Play", "step")
        steps = [
            self.button("First", "Go to the first step"),
            back_a_wave := self.button("\u00ab Wave", "Previous wave"),
            self.button("\u2039 Step", "Previous step"),
            self.button("Step \u203a", "Next step"),
            on_a_wave := self.button("Wave \u00bb", "Next wave"),
            self.button("Last", "Go to the last step"),
            walk := self.button("Walk", "Walk the path"),
        ]
        self.slider = ttk.Scale(self, length=app.theme.px(60), takefocus=False)
        for event in "<Button-1>", "<B1-Motion>":  # Tk's own slider only creeps towards a click
            self.slider.bind(event, self._dragged)
        self.speed.configure(width=12)
        extras = [walk], [self.speed], [on_a_wave, back_a_wave]
        self.lay_out([self.play, *steps, self.slider, self.speed], self.slider, *extras)
        self.slider.grid(sticky="ew", padx=3 * self.gap)

    def refresh(self) -> None:
        timeline = self.timeline
        share = 1 if timeline.at_end else timeline.step / max(timeline.length, 1)
        self.slider.configure(value=share)
        super().refresh()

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
        self.cancel = self.button("Cancel", "Cancel", padding=(2 * self.gap, 0))
        self.columnconfigure(0, weight=1)
        self.about.grid(row=0, column=0, sticky="ew", pady=self.gap)
        for column, part in enumerate([self.count, self.bar, self.cancel], 1):
            part.grid(row=0, column=column, padx=(2 * self.gap, 0))
        self.show_progress("")

    def say(self, text: str) -> None:
        """Show a line of text, or as much of it as fits."""
        theme, room, self._said = self.app.theme, self.about.winfo_width(), text
        self.about.configure(text=theme.fitted(printable(text), theme.text, room))

    def show_progress(self, doing: str) -> None:
        """Show what is being done, or if nothing is, the detail."""
        for part in self.bar, self.cancel:
            show_if(bool(doing), part)
        if doing:
            self.bar.step(2)
        self.count.configure(text=printable(doing or self.detail))
