"""A small dialog of labelled fields."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from tkinter import ttk

from ...support.errors import MazeError
from .look import ALARM, Look


class Form(tk.Toplevel):
    """A field given a list is a choice. If `submit` objects, the form stays and says why."""

    def __init__(
        self,
        root: tk.Tk,
        look: Look,
        title: str,
        fields: Mapping[str, str | list[str]],
        submit: Callable[[dict[str, str]], None],
    ) -> None:
        super().__init__(root)
        self.title(title)
        self.transient(root)
        self.resizable(False, False)
        self.submit = submit
        gap = look.px(4)
        body = ttk.Frame(self, padding=4 * gap)
        body.pack()
        self.entries: dict[str, ttk.Entry] = {}
        for row, (name, value) in enumerate(fields.items()):
            ttk.Label(body, text=name).grid(row=row, column=0, sticky="w", padx=(0, 4 * gap))
            entry = self.entries[name] = (
                ttk.Entry(body) if isinstance(value, str) else ttk.Combobox(body, values=value)
            )
            entry.insert(0, value if isinstance(value, str) else value[0])
            entry.configure(state="normal" if isinstance(value, str) else "readonly")
            entry.grid(row=row, column=1, sticky="ew", pady=gap)
        self.complaint = ttk.Label(body, foreground=ALARM, wraplength=20 * look.size)
        self.complaint.grid(columnspan=2, sticky="w")
        buttons = ttk.Frame(body)
        buttons.grid(columnspan=2, sticky="e", pady=(gap, 0))
        ttk.Button(buttons, text="OK", style="Accent.TButton", command=self.accept).pack(
            side="left", padx=2 * gap
        )
        ttk.Button(buttons, text="Cancel", command=self.destroy).pack(side="left")
        self.bind("<Return>", lambda event: self.accept())
        self.bind("<Escape>", lambda event: self.destroy())

        x, y = root.winfo_rootx() + root.winfo_width() // 3, root.winfo_rooty() + 30 * gap
        self.geometry(f"+{x}+{y}")
        self.wait_visibility()
        self.grab_set()
        first = next(iter(self.entries.values()))
        first.focus_force()
        first.selection_range(0, "end")

    def accept(self) -> None:
        """Hand over the answers."""
        try:
            self.submit({name: entry.get() for name, entry in self.entries.items()})
        except MazeError as error:
            self.complaint.configure(text=str(error)[0].upper() + str(error)[1:])
        else:
            self.destroy()
