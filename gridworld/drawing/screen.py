"""Puts Scenes on this terminal: whether it has colour, whether they fit, and animation."""

from __future__ import annotations

import os
import sys
import time
from shutil import get_terminal_size

from gridworld.support.console import printable

from . import terminal
from .film import Film
from .scene import Scene
from .terminal import BASIC_COLOUR, PLAIN, TRUE_COLOUR

MOST_SQUARES = 10_000  # even in a pipe, which has no width
MOST_SECONDS = 30


def colour_depth() -> int:
    """How much colour standard output should be given."""
    if os.environ.get("NO_COLOR") or not _obeys_escapes():
        return PLAIN
    rich = os.environ.get("COLORTERM") in ("truecolor", "24bit") or sys.platform == "win32"
    return TRUE_COLOUR if rich else BASIC_COLOUR


def could_fit(height: int, width: int) -> bool:
    """Whether a maze of this size is worth drawing here."""
    return height * width <= MOST_SQUARES and 2 * width <= _columns()


def print_scene(scene: Scene) -> None:
    """Print a Scene that `could_fit`, with its key."""
    numbers = scene.film.trace.waves and terminal.columns_needed(scene, True) <= _columns()
    colour = colour_depth()
    print("\n".join(_lines(scene, colour, numbers)))
    print(printable(terminal.key(scene, colour, numbers, _encoding())))


def can_animate(height: int, width: int) -> bool:
    """Whether this is a terminal, with room for the whole maze and a caption."""
    return _obeys_escapes() and could_fit(height, width) and height + 5 <= get_terminal_size().lines


def animate(film: Film, until: int | None = None) -> None:
    """Play a Film in place, faster if it is long, and then wipe it away."""
    last = len(film) if until is None else until
    pause = max(0.04, min(0.25, 12 / max(last, 1)))
    stride = 1 + int(last * pause / MOST_SECONDS)
    colour, room = colour_depth(), _columns() - 1
    sys.stdout.write("\x1b[?25l")  # hide the cursor
    try:
        for step in range(0, last + 1, stride):
            scene = film.scene(step)
            captions = [f"Step {step} of {len(film)} (Ctrl-C stops)", printable(scene.caption)]
            captions[0] += printable(f"   {scene.label}".rstrip())
            lines = _lines(
                scene, colour, numbers=False, spare_rows=get_terminal_size().lines - film.height - 3
            )
            lines += [line[:room] for text in captions for line in text.splitlines()[:1]]
            # Each line wipes the rest of its row, and then the cursor goes back to the top.
            sys.stdout.write("".join(f"{line}\x1b[K\n" for line in lines) + f"\x1b[{len(lines)}F")
            sys.stdout.flush()
            time.sleep(pause)
    finally:
        sys.stdout.write("\x1b[J\x1b[?25h")


def _lines(scene: Scene, colour: int, numbers: bool, spare_rows: int = 2) -> list[str]:
    """The maze, with its rows and columns numbered if there is room.

    A pipe gets the bare grid, since a program may be reading it.
    """
    lines = terminal.lines(scene, colour, numbers, _encoding())
    columns = terminal.columns_needed(scene, numbers) + len(str(scene.film.height - 1)) + 2
    fits = sys.stdout.isatty() and columns <= _columns() and spare_rows >= 2
    return terminal.with_axes(scene, numbers, lines) if fits else lines


def _encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "utf-8"


def _columns() -> int:
    return get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def _obeys_escapes() -> bool:
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb" or "idlelib.run" in sys.modules:
        return False
    if sys.platform == "win32":  # its console obeys them only once it has been asked to
        import ctypes

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        kernel.GetStdHandle.restype = ctypes.c_void_p
        output = ctypes.c_void_p(kernel.GetStdHandle(-11))
        virtual_terminal = 0x0004
        return bool(
            kernel.GetConsoleMode(output, ctypes.byref(mode))
            and kernel.SetConsoleMode(output, mode.value | virtual_terminal)
        )
    return True
