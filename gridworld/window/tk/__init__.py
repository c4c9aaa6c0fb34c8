"""All that imports tkinter. It decides nothing: it shows what the folder above has decided."""

from __future__ import annotations

import sys
import tkinter as tk
from contextlib import suppress


def start() -> tk.Tk:
    """A new, empty window. Raises TclError if there can be none."""
    if sys.platform == "win32":  # or Windows would draw it small and stretch it, blurred
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    return tk.Tk(className="gridworld")
