"""The window.

workbench, editor, timeline, viewport, job and readouts decide things, and know nothing of Tk.
The other modules are Tk, and only show what those have decided.
"""

from __future__ import annotations

import sys
from contextlib import suppress

from ..drawing import screen
from ..maze import Maze
from ..support.console import note, printable
from ..support.errors import MazeError
from ..trace.watch_waves import is_marked_from, origin_of
from .workbench import Workbench


def show(maze: Maze) -> None:
    """What `maze.display()` does. Edits in the window are made to the Maze itself."""
    bench = Workbench(maze)
    open_window(bench)
    start = bench.start if bench.editor.maze is maze else origin_of(maze)
    if not bench.failed and not is_marked_from(maze, start):
        with suppress(MazeError):  # a lone Portal, say, which the window has pointed out already
            maze.clear_marks()
            maze.markReachable(start)


def open_window(bench: Workbench) -> None:
    """Show a Workbench until its window is closed, or if there can be no window, print it."""
    try:
        from . import app
    except ImportError as error:
        if "tk" not in str(error).lower():
            raise
        _print_instead(bench, f"No window: this Python has no tkinter. {how_to_get_tkinter()}")
        return
    if not app.run(bench):
        advice = "Run this on a desktop, or connect with ssh -X."
        _print_instead(bench, f"No window: there is no display. {advice}")


def how_to_get_tkinter() -> str:
    """What to do on this system."""
    if sys.platform == "win32":
        return 'Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".'
    if sys.platform == "darwin":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return f"Run: brew install python-tk@{version} (or get Python from python.org)"
    return "Run: sudo apt install python3-tk (on Fedora: sudo dnf install python3-tkinter)"


def _print_instead(bench: Workbench, reason: str) -> None:
    bench.finish(steps_too=bench.watched is not None)
    film = bench.films[0]
    if bench.failed and not bench.watched:
        raise MazeError(bench.problem or film.trace.outcome)
    scene = bench.scene(0)
    if bench.watched and screen.can_animate(film.height, film.width):
        screen.animate(film, until=scene.step)
    if screen.could_fit(film.height, film.width):
        screen.print_scene(scene)
    print(printable(bench.problem or scene.caption))
    if scene.step < len(film):
        print(printable(film.trace.outcome))
    note(reason)
