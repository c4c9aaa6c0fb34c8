"""The list of things to paint."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from itertools import groupby
from tkinter import ttk

from gridworld.drawing import colours
from gridworld.drawing.colours import FAINT_INK, PAPER
from gridworld.occupant import Occupant
from gridworld.support.console import printable
from gridworld.window.editor import EXIT, START, Brush, Editor

from .theme import Theme


class Palette(ttk.Frame):
    """One row for each kind of occupant. A kind with several symbols opens to show them."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, editor: Editor, picked: Callable[[], None]
    ) -> None:
        super().__init__(parent, padding=(theme.px(8), theme.px(10), theme.px(4), 0))
        self.theme, self.editor = theme, editor
        self.tools: list[str] = []  # listed first, and not the Editor's concern
        self.brushes: dict[str, Brush] = {}
        self._icons: list[tk.PhotoImage] = []
        ttk.Label(self, text="Paint", font=theme.bold).pack(anchor="w", pady=(0, theme.px(4)))
        self.tree = ttk.Treeview(self, show="tree", selectmode="browse", height=3)
        self.tree.pack(fill="both", expand=True)
        self.scrollbar = ttk.Scrollbar(self, command=self.tree.yview)
        self.tree.configure(yscrollcommand=self._scrolled)
        self.tree.bind("<<TreeviewSelect>>", self._selected)
        self.tree.bind("<ButtonRelease-1>", lambda event: picked())
        self.fill()

    def fill(self) -> None:
        """List the editor's brushes."""
        self.tree.delete(*self.tree.get_children())
        self.brushes, self._icons = {}, []
        widest = 0
        for name, same in groupby([*self.tools, *self.editor.brushes()], key=_name):
            kin = list(same)
            row = self._add("", name, kin[0])
            widest = max(widest, self.theme.text.measure(name[:16]))
            if len(kin) > 1:
                for brush in kin:
                    self._add(row, getattr(brush, "symbol", None) or name, brush)
        self.tree.column("#0", width=widest + 2 * self.theme.size + self.theme.px(24))
        self.select(
            next(
                (row for row, brush in self.brushes.items() if brush is self.editor.brush),
                self.tree.get_children()[0],
            )
        )

    def select(self, row: str) -> None:
        """Choose the brush in a row."""
        self.tree.selection_set(row)
        self.tree.focus(row)
        self.tree.see(row)
        self.editor.brush = self.brushes[row]

    def select_next(self, direction: int) -> None:
        """Choose the next brush, or the one before."""
        rows = [row for row in self.brushes if not self.tree.get_children(row)]
        now = next(n for n, row in enumerate(rows) if self.brushes[row] is self.editor.brush)
        self.select(rows[(now + direction) % len(rows)])

    def _scrolled(self, first: float, last: float) -> None:
        """Show the scrollbar only when some brushes are out of sight."""
        self.scrollbar.set(first, last)
        if float(last) - float(first) < 1:
            self.scrollbar.place(in_=self.tree, relx=1, relheight=1, anchor="ne")
        else:
            self.scrollbar.place_forget()

    def _selected(self, event: object) -> None:
        for row in self.tree.selection():
            self.editor.brush = self.brushes[row]
            for other in self.tree.get_children():
                self.tree.item(other, open=other in (row, self.tree.parent(row)))

    def _add(self, parent: str, name: str, brush: Brush) -> str:
        size = self.theme.size
        icon = tk.PhotoImage(master=self, width=size + self.theme.px(6), height=size)
        colour = (
            colours.plain(brush.colour)
            if isinstance(brush, Occupant)
            else colours.EXIT
            if brush == EXIT
            else PAPER
        )
        for inset, paint in (0, FAINT_INK), (1, colour):
            radius = size / 2 - inset
            for y in range(inset, size - inset):  # the start is round
                half = (radius**2 - (y + 0.5 - size / 2) ** 2) ** 0.5 if brush == START else radius
                icon.put(paint, to=(round(size / 2 - half), y, round(size / 2 + half), y + 1))
        self._icons.append(icon)
        row = self.tree.insert(parent, "end", text=printable(name), image=icon)
        self.brushes[row] = brush
        return row


def _name(brush: Brush) -> str:
    return brush if isinstance(brush, str) else type(brush).__name__
