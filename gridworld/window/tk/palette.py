"""The list of things to paint."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from itertools import groupby
from tkinter import ttk

from gridworld.drawing import colours
from gridworld.drawing.colours import FAINT_INK, PAPER
from gridworld.drawing.film import Film
from gridworld.maze import Maze
from gridworld.occupant import Occupant, Wall
from gridworld.support.console import printable
from gridworld.window.editor import EXIT, START, Brush, Editor

from .theme import Theme


class Palette(ttk.Frame):
    """One row for each kind of occupant. A kind with several symbols opens to show them.

    Those of ours that the maze does not use are folded away.
    """

    def __init__(
        self, parent: tk.Misc, theme: Theme, editor: Editor, picked: Callable[[], None]
    ) -> None:
        super().__init__(parent, padding=(theme.px(8), theme.px(10), theme.px(4), 0))
        self.theme, self.editor = theme, editor
        self.tools: list[str] = []  # listed first, and not the Editor's concern
        self.brushes: dict[str, Brush] = {}
        self.names: set[str] = set()  # of the kinds on show, in lower case
        self._used: set[type] = set()
        self._maze: Maze | None = None  # which uses them
        self._folded = True
        self._icons: list[tk.PhotoImage] = []
        ttk.Label(self, text="Paint", font=theme.bold).grid(sticky="w", pady=(0, theme.px(4)))
        self.tree = ttk.Treeview(self, show="tree", selectmode="browse", columns=["symbol"])
        self.more = ttk.Button(self, command=lambda: self.fold(not self._folded))
        self.more.bind("<ButtonRelease-1>", lambda event: self.after_idle(picked))
        self.tree.grid(row=1, sticky="nsew")
        self.more.grid(row=2, sticky="ew", pady=theme.px(6))
        self.bind("<Configure>", lambda event: self._fit())
        self.scrollbar = ttk.Scrollbar(self, command=self.tree.yview)
        self.tree.configure(yscrollcommand=self._scrolled)
        self.tree.bind("<<TreeviewSelect>>", self._selected)
        for event in "<<TreeviewOpen>>", "<<TreeviewClose>>":
            self.tree.bind(event, lambda event: self.after_idle(self._fit))
        self.tree.bind("<ButtonRelease-1>", lambda event: picked())
        self.fill()

    def follow(self, film: Film) -> None:
        """Show a brush for each kind of occupant that this Film's maze holds, or has held."""
        used = {kind for kind, _ in film.ground.cast}
        if film.trace.maze is self._maze:
            used |= self._used
        self._maze = film.trace.maze
        if used != self._used:
            self._used = used
            self.fill()

    def fold(self, folded: bool) -> None:
        """Hide the brushes that the maze does not use, or show them all."""
        self._folded = folded
        self.fill()

    def fill(self) -> None:
        """List the editor's brushes."""
        self.tree.delete(*self.tree.get_children())
        self.brushes, self._icons, self.names = {}, [], set()
        ours = {type(occupant) for occupant in self.editor.maze.engine.notation.built_in}
        spare = ours - self._used - {Wall, type(self.editor.brush)}
        for name, same in groupby([*self.tools, *self.editor.brushes()], key=_name):
            kin = list(same)
            if self._folded and type(kin[0]) in spare:
                continue
            self.names.add(name.lower())
            row = self._add("", name, kin[0], _symbol(kin[0]) if len(kin) == 1 else "")
            if len(kin) > 1:
                for brush in kin:
                    self._add(row, _symbol(brush) or name, brush, "")
        theme = self.theme
        widest = max(theme.text.measure(name[:16].title()) for name in [*self.names, "OneWay "])
        self.tree.column("#0", width=widest + 2 * theme.size + theme.px(14))
        self.tree.column("symbol", width=theme.size + theme.px(14))
        self.more.configure(text="More brushes" if self._folded else "Fewer brushes")
        self._fit()
        rows = [row for row, brush in self.brushes.items() if brush is self.editor.brush]
        self.select((rows or self.tree.get_children())[0])

    def select(self, row: str) -> None:
        """Choose the brush in a row."""
        self.tree.selection_set(row)
        self.tree.focus(row)
        self.tree.see(row)
        self.editor.brush = self.brushes[row]

    def select_next(self, direction: int) -> None:
        """Choose the next brush, or the one before, among them all."""
        if self._folded:
            self.fold(False)
        rows = [row for row in self.brushes if not self.tree.get_children(row)]
        now = next(n for n, row in enumerate(rows) if self.brushes[row] is self.editor.brush)
        self.select(rows[(now + direction) % len(rows)])

    def _fit(self) -> None:
        """Be as tall as the rows that are open, or as there is room for."""
        tops = self.tree.get_children()
        opened = [row for row in tops if self.tree.item(row, "open")]
        rows = len(tops) + sum(len(self.tree.get_children(row)) for row in opened)
        room = self.winfo_height() / self.theme.row_height - 3  # less the heading and the button
        self.tree.configure(height=max(1, min(rows, int(room))))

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
        self._fit()

    def _add(self, parent: str, name: str, brush: Brush, symbol: str) -> str:
        size = self.theme.size
        icon = tk.PhotoImage(master=self, width=size + self.theme.px(6), height=size)
        colour = colours.EXIT if brush == EXIT else PAPER
        if isinstance(brush, Occupant):
            colour = colours.plain(brush.colour)
        for inset, paint in (0, FAINT_INK), (1, colour):
            radius = size / 2 - inset
            for y in range(inset, size - inset):  # the start is round
                half = (radius**2 - (y + 0.5 - size / 2) ** 2) ** 0.5 if brush == START else radius
                if brush in self.tools:  # an arrowhead
                    half = max(0, (y + 1) / 2 - 1.5 * inset)
                icon.put(paint, to=(round(size / 2 - half), y, round(size / 2 + half), y + 1))
        self._icons.append(icon)
        row = self.tree.insert(parent, "end", text=printable(name), image=icon)
        self.tree.set(row, "symbol", printable(symbol))
        self.brushes[row] = brush
        return row


def _symbol(brush: Brush) -> str:
    return {START: "S", EXIT: "E"}.get(brush, "") if isinstance(brush, str) else brush.symbol or ""


def _name(brush: Brush) -> str:
    return brush if isinstance(brush, str) else type(brush).__name__
