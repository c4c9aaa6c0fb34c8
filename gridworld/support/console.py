"""Notes and progress on standard error."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable


def note(message: str) -> None:
    """Tell the user something, out of the way of the program's output."""
    print(printable(message), file=sys.stderr)


def in_a_notebook() -> bool:
    """Whether output goes to a page. Spyder has the same kind of kernel, but a desktop too."""
    return "ipykernel" in sys.modules and "spyder_kernels" not in sys.modules


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that no terminal obeys them."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def quoted(path: str) -> str:
    """A file's name as it would be typed in a command, on any system."""
    if all(c.isalnum() or c in "-_./:" + os.sep for c in path):
        return path
    # A Unix shell acts on these inside double quotes. Windows has no single quotes, nor " in names.
    if sys.platform != "win32" and set(path) & set('"$`\\!'):
        import shlex

        return shlex.quote(path)
    return f'"{path}"'


class Progress:
    """One line that rewrites itself, on a terminal only, once the work has taken a moment.

    Either the work calls `show`, or `ask` is called now and then to see how far it has got.
    """

    def __init__(self, ask: Callable[[], str] | None = None) -> None:
        self._ask, self._due, self._length = ask, time.monotonic() + 0.4, 0

    def show(self, text: str) -> None:
        """Replace the line."""
        if time.monotonic() >= self._due and sys.stderr and sys.stderr.isatty():
            self._due = time.monotonic() + 0.1
            print("\r" + printable(text).ljust(self._length), end="", file=sys.stderr, flush=True)
            self._length = len(text)

    def __enter__(self) -> Progress:
        self._asker = None
        if self._ask and sys.stderr and sys.stderr.isatty():
            import threading

            self._over = threading.Event()
            self._asker = threading.Thread(target=self._keep_asking, args=[self._ask], daemon=True)
            self._asker.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._asker:
            self._over.set()
            self._asker.join()
        if self._length:
            print("\r" + " " * self._length + "\r", end="", file=sys.stderr, flush=True)

    def _keep_asking(self, ask: Callable[[], str]) -> None:
        while not self._over.wait(0.2):
            self.show(ask())
