"""The dialog in which a file's symbols are named, beside a preview of the maze."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from gridworld.drawing.overlay import overlay
from gridworld.window.job import Cancelled
from gridworld.window.naming import MEANINGS, Naming, label_for
from gridworld.window.viewport import Viewport

from .board import Board, paint
from .form import Dialog

if TYPE_CHECKING:
    from .app import App

ROWS = 10  # symbols in one column


class NamingDialog(Dialog):
    """A choice for each symbol."""

    def __init__(self, app: App, naming: Naming, path: str) -> None:
        theme = app.theme
        super().__init__(theme, f"The symbols in {os.path.basename(path)}", "Open")
        self.app, self.naming, self.path = app, naming, path
        self.boxes: dict[str, ttk.Combobox] = {}
        self.board = Board(self.body, theme)
        self.size_of_board = theme.px(400), theme.px(300)
        self.board.configure(width=self.size_of_board[0], height=self.size_of_board[1])
        self.complaint.configure(wraplength=theme.px(560))
        table = ttk.Frame(self.body)
        for number, (symbol, count) in enumerate(naming.counts.items()):
            box = self.boxes[symbol] = ttk.Combobox(
                table, values=MEANINGS, state="readonly", width=8
            )
            box.bind("<<ComboboxSelected>>", partial(self._chosen, symbol))
            label = ttk.Label(table, text=label_for(symbol), font=theme.bold)
            times = ttk.Label(
                table, text=f"\N{MULTIPLICATION SIGN} {count:,}", style="Faint.TLabel"
            )
            group, row = divmod(number, ROWS)
            for column, part in enumerate([label, times, box], 3 * group):
                part.grid(row=row, column=column, sticky="w", padx=(0, 3 * self.gap), pady=2)
        question = ttk.Label(self.body, text="What does each symbol stand for?", font=theme.bold)
        question.grid(row=0, columnspan=2, sticky="w", pady=(0, 2 * self.gap))
        table.grid(row=1, column=0, sticky="n")
        self.board.grid(row=1, column=1, pady=(0, 2 * self.gap))
        self._read()

    def ask(self) -> bool:
        """True if the user chose to open the maze in the preview."""
        return self.wait(next(iter(self.boxes.values())))

    def _chosen(self, symbol: str, event: object) -> None:
        self.naming.choose(symbol, self.boxes[symbol].get())
        self._read()

    def _read(self) -> None:
        for control in self.ok, *self.boxes.values():
            control.state(["disabled"])
        with suppress(Cancelled):
            self.app.slowly("Opening", lambda progress: self.naming.read())
        if self.winfo_exists():  # it can be closed while a large file is being read
            self._show()

    def _show(self) -> None:
        naming = self.naming
        for symbol, box in self.boxes.items():
            box.state(["!disabled"])
            box.set(naming.meanings[symbol])
        self.complain(naming.complaint.removeprefix(self.path).lstrip(":, "))
        self.ok.state(["!disabled" if naming.reading else "disabled"])
        if naming.preview:
            scene, viewport = naming.preview, Viewport()
            viewport.frame(scene.film.height, scene.film.width, *self.size_of_board)
            self.board.show(scene, viewport.view(), overlay(scene, viewport.view()))
        else:
            self.board.image.blank()
            paint(self.board, self.theme, [])
