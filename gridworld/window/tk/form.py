"""Small dialogs."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from gridworld.support.console import printable

from .theme import ALARM, Theme


class Dialog(tk.Toplevel):
    """A `body` to fill, above a complaint and two buttons."""

    def __init__(self, theme: Theme, title: str, verb: str = "OK") -> None:
        super().__init__(theme.root)
        self.withdraw()
        self.title(printable(title))
        self.transient(theme.root)
        self.resizable(False, False)
        self.theme, self.gap = theme, theme.px(4)
        self.accepted = False
        frame = ttk.Frame(self, padding=4 * self.gap)
        self.body, buttons = ttk.Frame(frame), ttk.Frame(frame)
        self.complaint = ttk.Label(frame, foreground=ALARM, wraplength=22 * theme.size)
        self.ok = ttk.Button(buttons, text=verb, style="Accent.TButton", command=self.accept)
        self.ok.pack(side="left", padx=2 * self.gap)
        ttk.Button(buttons, text="Cancel", command=self.destroy).pack(side="left")
        for part, side in (frame, "w"), (self.body, "w"), (self.complaint, "w"), (buttons, "e"):
            part.grid(sticky=side)
        self.bind("<Return>", lambda event: self.ok.invoke())
        self.bind("<Escape>", lambda event: self.destroy())

    def complain(self, text: str) -> None:
        """Say what is wrong with the answers."""
        self.complaint.configure(text=printable(text[:1].upper() + text[1:]))

    def accept(self) -> None:
        """What the first button does."""
        self.accepted = True
        self.destroy()

    def wait(self, first: tk.Misc) -> bool:
        """Show it, with the keys in this widget, until it is closed. True if it was accepted."""
        self.tk.call("tk::PlaceWindow", self, "widget", self.theme.root)
        self.wait_visibility()
        self.grab_set()
        first.focus_force()
        self.wait_window()
        return self.accepted


class Form(Dialog):
    """Labelled fields. One that has `choices` is a list to choose from."""

    def __init__(
        self, theme: Theme, title: str, fields: dict[str, str], choices: Mapping[str, Sequence[str]]
    ) -> None:
        super().__init__(theme, title)
        self.fields = fields
        self.entries: dict[str, ttk.Entry] = {}
        for row, (name, value) in enumerate(fields.items()):
            label = ttk.Label(self.body, text=name)
            label.grid(row=row, column=0, sticky="w", padx=(0, 4 * self.gap))
            entry = self.entries[name] = (ttk.Combobox if name in choices else ttk.Entry)(self.body)
            entry.insert(0, value)
            if name in choices:
                entry.configure({"values": list(choices[name]), "state": "readonly"})
            entry.grid(row=row, column=1, sticky="ew", pady=self.gap)

    def accept(self) -> None:
        self.fields.update((name, entry.get()) for name, entry in self.entries.items())
        super().accept()

    def ask(self) -> bool:
        """Let the user change the fields. False if they cancel."""
        first = next(iter(self.entries.values()))
        first.selection_range(0, "end")
        return self.wait(first)
