"""Long work that takes turns with the window.

The work is on a thread of its own, but it goes on only while the window is inside `run`. So the
two never fight over the interpreter, and the window repaints as fast as when it is idle. Work
that never calls `pulse` runs on regardless, and `sharing_quickly` keeps the window alive then.
"""

from __future__ import annotations

import gc
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gridworld.engine.building import collector_paused


class Cancelled(BaseException):
    """Unwinds the work. It is no Exception, so a user's `except Exception` lets it by."""


class Insistence(Cancelled):
    """For a bare `except:` in a loop: whoever catches this is cancelled at their next line."""

    def __init__(self) -> None:  # which Python calls on the work's own thread
        sys.settrace(lambda *_: None)
        sys._getframe(1).f_trace = _cancel


def _cancel(*_: object) -> None:
    raise Cancelled


class Job:
    """Work that calls `pulse` often, and `announce` when it has something to show."""

    def __init__(self, work: Callable[[Job], None], after: Job | None = None) -> None:
        self.steps = 0
        self.done = False
        self._cancelled = False
        self._stopper: threading.Thread | None = None
        self._turn = threading.Event()
        self._news = threading.Event()
        self._thread: threading.Thread = threading.Thread(
            target=self._main, args=(work, after and after._thread), daemon=True
        )
        self._thread.start()

    def run(self, seconds: float | None) -> bool:
        """Let the work go on for at most this long. True if it has news, or has ended."""
        self._turn.set()
        news = self._news.wait(seconds)
        self._turn.clear()
        if news and not self.done:
            self._news.clear()
        return news or self.done

    def run_freely(self) -> None:
        """Let the work go on to its end, without taking turns."""
        self._turn.set()

    def cancel(self) -> None:
        """Stop the work, even if it is stuck in a user's endless loop."""
        self._cancelled = True
        self._turn.set()
        self._thread.join(0.03)
        if self._thread.is_alive():
            self._stopper = threading.Thread(target=self._interrupt, daemon=True)
            self._stopper.start()

    def running_lines(self) -> list[tuple[str, int]]:
        """The file and the line of each call that the work is inside, the innermost first."""
        frame = sys._current_frames().get(self._thread.ident or 0)
        calls = traceback.walk_stack(frame) if frame else ()
        return [(call.f_code.co_filename, number) for call, number in calls]

    def wait(self, seconds: float) -> None:
        """Give cancelled work time to tidy up."""
        self._thread.join(seconds)
        if self._stopper:
            self._stopper.join(0.1)

    def pulse(self, steps: int = 0) -> None:
        """For the work to call: say how far it has got, and wait for its turn."""
        self.steps = steps
        if not self._cancelled:
            self._turn.wait()
        if self._cancelled:
            raise Cancelled

    def announce(self) -> None:
        """For the work to call: end this turn early, so that the window can show something."""
        self._turn.clear()
        self._news.set()
        self.pulse()

    def _interrupt(self) -> None:
        import ctypes

        error: type[Cancelled] = Cancelled
        patience = 1.0  # for it to tidy up
        while self._thread.is_alive():
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))
            self._thread.join(patience)
            error, patience = Insistence, 0.05

    def _main(self, work: Callable[[Job], None], before: threading.Thread | None) -> None:
        try:
            while before and before.is_alive():  # two searches must not mark one Maze at once
                before.join(0.01)
            self.pulse()
            # Tk aborts if the collector happens to free an old window's objects on this thread.
            with collector_paused():
                work(self)
        except Cancelled:
            pass
        finally:
            self.done = True
            self._news.set()


@contextmanager
def sharing_quickly() -> Iterator[None]:
    """Each call to Tk lets a busy thread in, by default for 5 ms. A repaint makes a hundred."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
        gc.unfreeze()  # see Task
