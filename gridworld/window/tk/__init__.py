"""All that imports tkinter. It decides nothing: it shows what the folder above has decided."""

from __future__ import annotations

import sys
import tkinter as tk
from contextlib import suppress

from gridworld.support.console import printable

# Tcl aborts the program if one of these is freed on another thread, where the garbage collector
# may run at any time. So none is freed until Python ends.
_INTERPRETERS: list[object] = []


def start() -> tk.Tk:
    """A new, empty window. Raises TclError if there can be none."""
    if sys.platform == "win32":  # or Windows would draw it small and stretch it, blurred
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    root = tk.Tk(className="gridworld")
    _INTERPRETERS.append(root.tk)
    return root


def alert(message: str) -> None:
    """Show an error in a box of its own, for when there is no console to print it on."""
    from tkinter import messagebox

    with suppress(tk.TclError):
        root = start()
        root.withdraw()
        messagebox.showerror("gridworld", printable(message), parent=root)
        root.destroy()
