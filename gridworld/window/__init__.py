"""The window.

The files here decide things, in plain Python. Those in `tk/` show what has been decided.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from gridworld.drawing import screen, show_in_notebook
from gridworld.drawing.live import LiveFilm
from gridworld.drawing.web import in_a_frame
from gridworld.drawing.web.program import program_page
from gridworld.maze import Maze
from gridworld.quiz.practice import Practice
from gridworld.search import Result, Search, as_it_was, solve
from gridworld.support.console import in_a_notebook, note, printable
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import is_loading
from gridworld.trace.program.layers import interpret
from gridworld.trace.program.running import record_call
from gridworld.trace.watch_waves import WAVES, mark_afresh, origin_of

from . import debugger, readouts
from .game import Game
from .program import ProgramBench
from .workbench import Workbench

NOTEBOOK_TICKS = 200


def show(maze: Maze, search: str | Search | None = None, **options: Any) -> None:
    """What `maze.display()` does. Edits in the window are made to the Maze itself."""
    if in_a_notebook():
        waves = search is None or search == WAVES
        sys.modules["IPython.display"].display(maze if waves else solve(maze, search or "bfs"))
        return
    bench = Workbench(maze, search, **options)
    open_window(bench)
    # The window may have been closed halfway through marking, or with the marks out of date.
    if not bench.failed:
        with suppress(MazeError):  # a lone Portal, say, which the window has pointed out already
            mark_afresh(maze, bench.start if bench.editor.maze is maze else origin_of(maze))


def show_result(result: Result) -> None:
    """What `result.display()` does."""
    if in_a_notebook():
        sys.modules["IPython.display"].display(result)
    else:
        maze, options = as_it_was(result)
        show(maze, result.setting.search, **options)


def play(maze: Maze) -> None:
    """What `maze.play()` does, unless its file is only being run for the classes in it."""
    if is_loading():
        return
    if in_a_notebook():
        note(f"A notebook takes no keys, so this is a recording of up to {NOTEBOOK_TICKS} ticks.")
        film = LiveFilm(maze)
        film.run(NOTEBOOK_TICKS, most=NOTEBOOK_TICKS + 1)
        show_in_notebook(film)
    else:
        open_window(Game(maze))


def show_call(function: Callable[..., Any], arguments: Sequence[Any]) -> None:
    """What `gridworld.watch` does."""
    seen = interpret(record_call(function, arguments))
    if in_a_notebook():
        frame = in_a_frame(program_page(seen), seen.run.name, seen.run.outcome)
        sys.modules["IPython.display"].display({"text/html": frame}, raw=True)
    else:
        open_window(ProgramBench(seen))


def open_window(bench: Workbench) -> None:
    """Show a Workbench until its window is closed, or if there can be no window, print it."""
    try:
        root = _start_tk()
    except MazeError as reason:
        if isinstance(bench, ProgramBench):
            note(f"{reason}\nTo watch it in a browser instead, add: -o run.html")
        else:
            _print_instead(bench, str(reason))
        return
    from gridworld.window.tk.app import App
    from gridworld.window.tk.play import PlayApp
    from gridworld.window.tk.program import ProgramApp

    kinds: dict[type, type[App]] = {Game: PlayApp, ProgramBench: ProgramApp}
    try:
        kinds.get(type(bench), App)(root, bench).run()
    finally:
        del root
        gc.collect()  # Tk's objects must be freed on this thread, and not later on a search's


def open_quiz(practice: Practice) -> None:
    """Ask questions until the window is closed."""
    try:
        root = _start_tk()
    except MazeError as reason:
        raise MazeError(f"{reason}\nFor a quiz in a browser, add: -o quiz.html") from None
    from gridworld.window.tk.quiz import run

    run(root, practice)


@contextmanager
def errors_in_a_box() -> Iterator[None]:
    """Under pythonw there is no console, so a file that cannot be opened would fail unseen."""
    try:
        yield
    except MazeError as error:
        if sys.__stderr__ is None:
            with suppress(ImportError):
                from gridworld.window.tk import alert

                alert(str(error))
        raise


def _start_tk() -> Any:
    """A new window. If there can be none, a MazeError says why, and what to do on this system."""
    try:
        from gridworld.window.tk import start

        return start()
    except ImportError:
        raise MazeError(f"No window: this Python has no tkinter. {_how_to_get_tkinter()}") from None
    except Exception as error:  # TclError cannot be named where tkinter is missing
        reason = f'No window: Tk would not start. It said "{" ".join(str(error).split())}".'
    if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
        reason += " A window needs a desktop, or ssh -X."
    elif sys.platform == "win32" and sys.version_info[:3] == (3, 13, 0):
        reason += " Python 3.13.0 cannot find Tk from a venv, and later Pythons can."
    raise MazeError(reason)


def _how_to_get_tkinter() -> str:
    if sys.platform == "win32":
        return 'Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".'
    if sys.platform == "darwin":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return f"Run: brew install python-tk@{version} (or get Python from python.org)"
    return "Run: sudo apt install python3-tk (on Fedora: sudo dnf install python3-tkinter)"


def _print_instead(bench: Workbench, reason: str) -> None:
    if not bench.watched:
        bench.timeline.open()
    bench.finish(steps_too=bench.watched is not None)
    film = bench.films[0]
    if bench.failed and not bench.watched:
        raise MazeError(bench.problem or film.trace.outcome)
    if sys.stdout is None:  # under pythonw there is nowhere to print
        raise MazeError(reason)
    scene = bench.scene(0)
    if bench.watched and screen.can_animate(film.height, film.width):
        screen.animate(film, until=scene.step)
    if screen.could_fit(film.height, film.width):
        screen.print_scene(scene)
    print(printable(readouts.caption(bench, scene)[0]))
    if notes := readouts.notes(bench, [scene], remarks=False):
        print(printable(notes.replace(debugger.IN_PINK, "")))
    if bench.story and bench.story.prints:
        print("Your code printed:", printable(bench.story.printed(len(bench.story))), sep="\n")
    note(reason)
