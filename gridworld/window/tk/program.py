"""The window for any program's run: the debugger's, with menus for what has been assumed."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import View
from gridworld.support.console import printable
from gridworld.window import readouts
from gridworld.window.program import ProgramBench

from .app import App
from .bars import Bar
from .commands import commands
from .debugger import Debugger
from .menus import Command
from .theme import rewrite

FOR_SEARCHES = "Walk", "Allow", "Search again", "Book's red", "Pseudocode"


class ProgramApp(App):
    """What `gridworld watch` opens for a program that is no exercise."""

    def __init__(self, root: tk.Tk, program: ProgramBench) -> None:
        self.program = program
        super().__init__(root, program)
        self.debugger, self.assumptions = Debugger(self), Assumptions(self)
        self.debugger.prints.configure(height=4, wrap="char")
        self.assumptions.grid(row=0, column=0, sticky="nsew")
        self.key = self.theme.text_box(self.maze_area, self.theme.text, height=2)
        self.key.configure(highlightthickness=0)
        self.key.grid(self.maze_area.key.grid_info())
        self.controls = [self.assumptions, self.transport]
        for unused in self.toolbar, self.palette, self.maze_area.key:
            unused.grid_remove()

    def commands(self) -> dict[str, list[Command | None]]:
        usual = commands(self)
        return {"File": usual["File"][-1:]} | {
            title: [
                each for each in usual[title] if each and not each.name.startswith(FOR_SEARCHES)
            ]
            for title in ("Run", "View")
        }

    def show(self, scenes: list[Scene], view: View) -> None:
        bench, area, scene = self.program, self.maze_area, scenes[0]
        shapes = bench.picture.in_view(view, bench.timeline.step)
        area.boards[0].show(scene, view, [*shapes, *self.guides(0, view)])
        area.headings[0].show(bench.story.name, "", "")
        area.captions[0].show(scene, *readouts.caption(bench, scene))
        notes = printable(readouts.notes(bench, scenes))
        area.notes.configure(text=notes, wraplength=self.key.winfo_width())
        self.side.show(bench, scene, pseudocode=False)
        self.status.say(readouts.status(bench, scene, self.pointer.position()))
        self.status.detail = bench.step_text
        self._show_key()

    def _show_key(self) -> None:
        """The legend, in which a click hides a sign."""
        story, pieces = self.program.story, []
        for number, (name, words, colour, is_frame) in enumerate(self.program.picture.legend()):
            sign, label = f"sign{number}", f"label{number}"
            self.key.tag_configure(sign, foreground=colour)
            self.key.tag_configure(label, overstrike=bool(name) and name not in story.drawn)
            self.key.tag_bind(label, "<ButtonRelease-1>", partial(self._toggle, name))
            whole = printable(f" {words}").replace(" ", "\N{NO-BREAK SPACE}")
            pieces += ["\u25a1" if is_frame else "\u25a0", sign, whole, label, "    ", ""]
        rewrite(self.key, pieces)

    def _toggle(self, name: str, event: object) -> None:
        self.act(partial(self.program.story.toggle, name))


class Assumptions(Bar):
    """A menu for each thing that is assumed."""

    def __init__(self, app: ProgramApp) -> None:
        super().__init__(app)
        self.program = app.program
        self.menus = {}
        for heading in self.program.story.alternatives():
            ttk.Label(self, text=heading, font=app.theme.bold).pack(side="left")
            self.menus[heading] = self.choice([" " * 14])
            self.menus[heading].pack(side="left", padx=(self.gap, 3 * self.gap))
        self._fill()

    def chosen(self) -> None:
        for heading, others in self.program.story.alternatives().items():
            if index := self.menus[heading].current():
                self.program.assume([*others.values()][index])
        self._fill()

    def _fill(self) -> None:
        for heading, others in self.program.story.alternatives().items():
            self.menus[heading].configure(values=[*map(printable, others)])
            self.menus[heading].current(0)
