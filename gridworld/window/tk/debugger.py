"""What `watch` adds to the window: the student's variables and prints, and two kinds of click."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from gridworld.drawing.colours import FAINT_INK
from gridworld.drawing.scene import Scene
from gridworld.engine.positions import Position
from gridworld.support.console import printable
from gridworld.trace.trace import Line
from gridworld.window import debugger
from gridworld.window.marks import TINT_COLOUR

from .theme import LIT, rewrite, show_if

if TYPE_CHECKING:
    from .app import App

INSPECT = "Inspect"


class Debugger(ttk.Frame):
    """The variables and the prints, under the source. A click on a variable draws it."""

    def __init__(self, app: App) -> None:
        super().__init__(app.side)
        self.app, self.bench, theme = app, app.bench, app.theme
        self.variables = theme.text_box(self, theme.code, height=1)
        self.variables.tag_configure("row", lmargin2=theme.px(24))
        self.variables.tag_configure("changed", background=LIT)
        self.variables.tag_configure("drawn", background=TINT_COLOUR)
        self.variables.tag_configure("undrawn", foreground=FAINT_INK, underline=True)
        self.variables.bind("<ButtonRelease-1>", self._clicked)
        scrollbar = ttk.Scrollbar(self, command=self.variables.yview)
        self.variables.configure(yscrollcommand=scrollbar.set)
        self.prints_heading = ttk.Label(self, text="Printed", font=theme.bold)
        self.prints = theme.text_box(self, theme.code, height=2)
        self._rows: list[debugger.Row] = []
        self._printed = ""

        self.grid_propagate(False)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        ttk.Label(self, text="Variables", font=theme.bold).grid(row=0, sticky="w", pady=theme.px(4))
        self.variables.grid(row=1, column=0, sticky="nsew")
        scrollbar.grid(row=1, column=1, sticky="ns")
        self.prints_heading.grid(row=2, sticky="w", pady=theme.px(4))
        self.prints.grid(row=3, columnspan=2, sticky="ew")
        app.side.add(self, self.show, share=3)
        app.side.source.on_click = lambda line: app.act(lambda: self.run_to(line))
        app.add_tool(INSPECT, self.inspect)

    def show(self, scene: Scene) -> None:
        """Bring it up to date."""
        story, step = self.bench.story, self.bench.timeline.step
        rows, printed = (debugger.rows(story, step), story.printed(step)) if story else ([], "")
        if rows != self._rows:
            self._rows, top = rows, self.variables.yview()[0]
            pieces: list[str] = []
            for row in rows:
                pieces += [printable(row.name), "changed" if row.changed else ""]
                if row.way:
                    pieces += [" ", "", f" {row.way} ", "drawn" if row.drawn else "undrawn"]
                pieces += [f" = {printable(row.text)}\n", ""]
            rewrite(self.variables, pieces)
            self.variables.tag_add("row", "1.0", "end")
            self.variables.yview_moveto(top)
            for number in [n for n, row in enumerate(rows, 1) if row.changed][:1]:
                self.variables.see(f"{number}.0")
        for part in self.prints_heading, self.prints:
            show_if(bool(story and story.prints), part)
        if printed != self._printed:
            self._printed = printed
            rewrite(self.prints, [printable(printed.expandtabs(4).removesuffix("\n")), ""])
            self.prints.see("end")

    def _clicked(self, event: tk.Event[tk.Text]) -> None:
        index = int(self.variables.index(f"@{event.x},{event.y}").split(".")[0]) - 1
        if self.bench.story and index < len(self._rows):
            self.bench.story.toggle(self._rows[index].name)
            self.app.changed()

    def run_to(self, line: Line) -> None:
        """Go to the next time that a line runs."""
        if story := self.bench.story:
            number = [each for each, _ in story.listing].index(line) + 1
            self._go(*debugger.run_to(story, self.bench.timeline.step, number))

    def inspect(self, cell: Position) -> None:
        """Go to the last time that a Square changed."""
        if story := self.bench.story:
            name = self.bench.named.cell(cell)
            self._go(*debugger.last_change(story, self.bench.timeline.step, cell, name))

    def _go(self, step: int, hint: str) -> None:
        self.bench.timeline.go(step)
        self.bench.hint = hint
        self.app.pointer.pixel = None  # or the Square's own facts would hide the hint
