"""The column beside the maze, which shows why the search did what it has just done."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from gridworld.drawing.scene import Scene
from gridworld.window import readouts
from gridworld.window.workbench import Workbench

from .open_list import OpenList
from .source import Source
from .theme import Theme, show_if


class Side(ttk.Frame):
    """The open list, the source, and any panels that are added below them."""

    def __init__(self, parent: tk.Misc, theme: Theme, switch: Callable[[], None]) -> None:
        super().__init__(parent, padding=(theme.px(8), 0))
        self.open_list = OpenList(self, theme, lines=2)
        self.source = Source(self, theme, switch)
        self._panels: list[Callable[[Scene], None]] = []
        self.grid_propagate(False)  # the window decides how wide this is
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=4, uniform="share")
        self.open_list.grid(row=0, sticky="ew", pady=(0, theme.px(2)))
        self.source.grid(row=1, sticky="nsew")

    def add(self, panel: tk.Widget, show: Callable[[Scene], None], share: int = 2) -> None:
        """Add a child of this frame, to be given each Scene. The source's share of height is 4."""
        row = 2 + len(self._panels)
        self._panels.append(show)
        self.rowconfigure(row, weight=share, uniform="share" if share else "")
        panel.grid(row=row, sticky="nsew")

    def arrange(self, room: int, with_list: bool) -> None:
        """Take as much of this width as the source needs."""
        self.configure(width=self.source.width_within(room))
        show_if(with_list, self.open_list)

    def show(self, bench: Workbench, scene: Scene, pseudocode: bool) -> None:
        """Bring every part up to date."""
        if self.open_list.winfo_manager():
            self.open_list.show(scene, bench.named.text)
        self.source.show(scene, readouts.code_of(bench, scene, pseudocode))
        for show in self._panels:
            show(scene)
