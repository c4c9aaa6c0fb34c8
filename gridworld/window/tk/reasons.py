"""The panel beside the maze: the open list, and the source with its running line lit."""

from __future__ import annotations

import keyword
import os
import re
import tkinter as tk
from tkinter import ttk

from ...drawing.colours import FAINT_INK, INK, PAPER
from ...drawing.scene import Scene
from ...support.console import printable
from ...trace.source import running_line
from ...trace.trace import Line
from .. import readouts
from .look import ACCENT, LIT, PANEL, RULE, Look

SYNTAX = re.compile(
    rf"(?P<remark>#.*|\"\"\".*)|\"[^\"]*\"|'[^']*'|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b"
)


class Reasons(ttk.Frame):
    """Why the search did what it has just done."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, padding=look.px(10))
        self.look = look
        self.heading = ttk.Label(self, font=look.bold, width=1)
        self.open_list = self._text(height=4, spacing1=look.px(3), spacing2=look.px(3))
        self.open_list.tag_configure("next", background=LIT)
        self.open_list.tag_configure("later", background=PANEL)
        self.source_heading = ttk.Label(self, font=look.bold, width=1)
        self.source = self._text(height=1)
        self.source.tag_configure("remark", foreground=FAINT_INK)
        self.source.tag_configure("keyword", foreground=ACCENT)
        self.source.tag_configure("running", background=LIT, lmargincolor=LIT)
        scrollbar = ttk.Scrollbar(self, command=self.source.yview)
        self.source.configure(yscrollcommand=scrollbar.set)
        self._listing: list[tuple[Line, str]] = []

        self.grid_propagate(False)  # the window decides how wide this is
        self.columnconfigure(0, weight=1)
        self.rowconfigure(3, weight=1)
        self.heading.grid(row=0, columnspan=2, sticky="ew", pady=(0, look.px(4)))
        self.open_list.grid(row=1, columnspan=2, sticky="ew")
        self.source_heading.grid(row=2, columnspan=2, sticky="ew", pady=(look.px(10), look.px(4)))
        self.source.grid(row=3, column=0, sticky="nsew")
        scrollbar.grid(row=3, column=1, sticky="ns")

    def show(self, scene: Scene) -> None:
        """Bring both parts up to date."""
        trace = scene.film.trace
        self.heading.configure(text=readouts.open_list_heading(scene))
        self._show_open_list(scene)
        if trace.listing and trace.listing != self._listing:
            self._show_source(trace.listing)
        self.source.tag_remove("running", "1.0", "end")
        index = running_line(trace, scene.step)
        where = ""
        if index is not None:
            self.source.tag_add("running", f"{index + 1}.0", f"{index + 2}.0")
            self.source.see(f"{index + 1}.end")
            self.source.see(f"{index + 1}.0")
            filename, number = trace.listing[index][0]
            where = f": {os.path.basename(filename)}, line {number}"
        self.source_heading.configure(text=printable(f"Source{where}"))

    def _show_open_list(self, scene: Scene) -> None:
        columns = (self.open_list.winfo_width() - self.look.px(16)) // self.look.code.measure("0")
        labels = readouts.open_list(scene, 24, room=(columns, 4))
        pieces = []
        for number, label in enumerate(labels):
            whole = f" {printable(label)} ".replace(" ", "\N{NO-BREAK SPACE}")
            pieces += [whole, "later" if number else "next", " ", ""]
        self.open_list.configure(state="normal")
        self.open_list.delete("1.0", "end")
        if pieces:
            self.open_list.insert("end", *pieces)
        self.open_list.configure(state="disabled")

    def _show_source(self, listing: list[tuple[Line, str]]) -> None:
        self._listing = listing
        self.source.configure(state="normal")
        self.source.delete("1.0", "end")
        for number, (_, text) in enumerate(listing, 1):
            # The indent is a margin, at half width, so that a long line wraps beneath itself.
            text = text.expandtabs(4)
            code = printable(text.lstrip())
            depth = len(text) - len(text.lstrip())
            margin = depth * self.look.px(4.5)
            self.source.tag_configure(
                f"depth{depth}", lmargin1=margin, lmargin2=margin + self.look.px(28)
            )
            self.source.insert("end", code + "\n", f"depth{depth}")
            for match in SYNTAX.finditer(code):
                if match.lastgroup:
                    self.source.tag_add(
                        match.lastgroup, f"{number}.{match.start()}", f"{number}.{match.end()}"
                    )
        self.source.configure(state="disabled")

    def _text(self, **options: int) -> tk.Text:
        text = tk.Text(
            self, font=self.look.code, background=PAPER, foreground=INK, width=1, wrap="word",
            relief="flat", highlightthickness=1, highlightbackground=RULE, highlightcolor=RULE,
            padx=self.look.px(6), pady=self.look.px(4), takefocus=False, cursor="arrow",
            state="disabled",
        )  # fmt: skip
        text.configure(options)
        return text
