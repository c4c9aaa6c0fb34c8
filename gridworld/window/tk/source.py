"""The search's source, or its pseudocode, with the running line lit."""

from __future__ import annotations

import keyword
import re
import tkinter as tk
from collections.abc import Callable
from tkinter import font as tkfont
from tkinter import ttk

from gridworld.drawing.colours import FAINT_INK
from gridworld.drawing.scene import Scene
from gridworld.support.console import printable
from gridworld.trace.trace import Line
from gridworld.window import readouts

from .theme import ACCENT, LIT, Theme, show_if

SYNTAX = re.compile(
    r"(?P<remark>#.*|(?<=\t)//.*|\"\"\"(?s:.*?)\"\"\")|\"[^\"\n]*\"|'[^'\n]*'"
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b"
)
BLAMED = "#ffc9d4"
INDENT = 0.5  # of a character's width. It is a margin, so that a long line wraps beneath itself.
COLUMNS = 58  # enough for the book's three methods, at that indent


class Source(ttk.Frame):
    """`on_click` is told which line of the real source has been clicked."""

    def __init__(self, parent: tk.Misc, theme: Theme, switch: Callable[[], None]) -> None:
        super().__init__(parent)
        self.theme = theme
        self.on_click: Callable[[Line], None] = lambda line: None
        self.heading = ttk.Label(self, font=theme.bold, width=1)
        self.switch = ttk.Button(self, command=switch, padding=(theme.px(6), 0))
        self.text = theme.text_box(self, font=theme.code, height=1)
        self.text.tag_configure("remark", foreground=FAINT_INK)
        self.text.tag_configure("keyword", foreground=ACCENT)
        self.text.tag_configure("running", background=LIT, lmargincolor=LIT)
        self.text.tag_configure("cause", background=BLAMED)
        self.text.tag_configure("gap", font=theme.font(theme.px(4), False))
        self.text.bind("<ButtonRelease-1>", self._clicked)
        scrollbar = ttk.Scrollbar(self, command=self.text.yview)
        self.text.configure(yscrollcommand=scrollbar.set)
        self._lines: list[Line] = []
        self._name = ""
        self._written: object = None
        self._lit: object = None

        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self.heading.grid(row=0, column=0, sticky="ew", pady=theme.px(2))
        self.switch.grid(row=0, column=0, columnspan=2, sticky="e", pady=theme.px(2))
        self.text.grid(row=1, column=0, sticky="nsew")
        scrollbar.grid(row=1, column=1, sticky="ns")

    def width_within(self, room: int) -> int:
        """Choose the largest type in which the book's lines fit, and say how wide they are."""
        theme = self.theme
        for size in range(theme.code_size, theme.px(10) - 1, -1):
            width = COLUMNS * theme.character_width(size) + theme.px(44)
            if width <= room:
                break
        if theme.code.cget("size") != -size:
            theme.code.configure(size=-size)
        return width

    def show(self, scene: Scene, code: readouts.Code) -> None:
        """Bring it up to date."""
        theme, name, step = self.theme, scene.film.trace.name, scene.step
        self._lines = [] if code.is_pseudocode else [line for line, _ in scene.film.trace.listing]
        font = self._font_for(code.lines) if code.is_pseudocode else theme.code
        written = code.lines, font.cget("size")
        # Just after a stroke there is no listing yet. Keep the old one, or it would flicker.
        if written != self._written and (code.lines or name != self._name):
            self._name, self._written = name, written
            self.text.configure(font=font, spacing1=theme.px(3) if code.is_pseudocode else 0)
            self._write(code, font.measure("0"))
        self.switch.configure(text="Source" if code.is_pseudocode else "Pseudocode")
        show_if(code.has_pseudocode, self.switch)
        room = self.heading.winfo_width() - (
            self.switch.winfo_reqwidth() if code.has_pseudocode else 0
        )
        self.heading.configure(text=theme.fitted(printable(code.heading), theme.bold, room))
        lit = code.running, code.cause, step, written, self.text.winfo_height()
        if lit != self._lit:  # or else it would undo the user's own scrolling
            self._lit = lit
            for tag in "running", "cause":
                self.text.tag_remove(tag, "1.0", "end")
            if code.cause:
                self.text.tag_add("cause", f"{code.cause}.0", f"{code.cause}.end")
            if code.cause and code.running is None:
                self.text.see(f"{code.cause}.0")
            if code.running is not None:
                number = code.running + 1
                self.text.tag_add("running", f"{number}.0", f"{number + 1}.0")
                for index in f"{number + 1}.end", f"{number - 1}.0", f"{number}.0":
                    self.text.see(index)

    def _font_for(self, lines: list[str]) -> tkfont.Font:
        """The largest in which no line of pseudocode wraps, unless that would be too small."""
        theme = self.theme
        widest = max(
            theme.text.measure(line.lstrip()) + _depth(line) * INDENT * theme.text.measure("0")
            for line in lines
        )
        fitting = int(theme.size * (self.text.winfo_width() - theme.px(24)) / widest)
        return theme.font(max(theme.small, min(theme.size, fitting)), False)

    def _write(self, code: readouts.Code, character: int) -> None:
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        gutter = (len(str(len(code.lines))) + 1) * character if code.numbered else 0
        rows = []
        for number, line in enumerate(code.lines, 1):
            tag, margin = f"depth{_depth(line)}", gutter + round(_depth(line) * INDENT * character)
            self.text.tag_configure(
                tag,
                lmargin1=0 if gutter else margin,
                lmargin2=margin + 4 * character,
                tabs=margin or 1,
            )
            label = f"{self._lines[number - 1][1]}\t" if code.numbered else ""
            words = printable(line.expandtabs(4).lstrip())
            if not (label or words or code.is_pseudocode):
                tag = "gap"  # so that the book's three methods fit a laptop's screen together
            self.text.insert("end", label, (tag, "remark"), f"{words}\n", tag)
            rows.append(label + words)
        self.text.delete("end - 2 chars")  # Tk ends the last line for itself
        for match in SYNTAX.finditer("" if code.is_pseudocode else "\n".join(rows)):
            if match.lastgroup:
                self.text.tag_add(match.lastgroup, f"1.0+{match.start()}c", f"1.0+{match.end()}c")
        self.text.configure(state="disabled")

    def _clicked(self, event: tk.Event[tk.Text]) -> None:
        index = int(self.text.index(f"@{event.x},{event.y}").split(".")[0]) - 1
        if index < len(self._lines) and self._lines[index][1]:
            self.on_click(self._lines[index])


def _depth(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
