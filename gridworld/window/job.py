"""Long work, on a thread of its own, so that the window stays awake.

This is the only place that knows about it. The work is ordinary code, which checks for nothing:
it shares the interpreter with the window, and is cancelled by an exception sent to its thread.
"""

from __future__ import annotations

import ctypes
import gc
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from gridworld.support.console import Progress
from gridworld.support.lines import follow_under_way
from gridworld.support.memory import collector_paused

T = TypeVar("T")


class Cancelled(BaseException):
    """Unwinds the work. It is no Exception, so a user's `except Exception` lets it by."""


class CancelledAgain(Cancelled):
    """For a bare `except:` in a loop: whoever catches this is cancelled at their next line."""

    def __init__(self) -> None:  # which Python calls on the work's own thread
        follow_under_way([sys._getframe(1)], _cancel)


def _cancel(*_: object) -> None:
    raise Cancelled


class Job(Progress, Generic[T]):
    """Work that has been started. It is given the Job, to `show` progress or `announce` news."""

    def __init__(self, doing: str, work: Callable[[Job[T]], T], after: Job[Any] | None = None):
        super().__init__()
        self.done = self._cancelled = False
        self.error: BaseException | None = None  # that the work raised
        self._results: list[T] = []
        self._doing, self._detail, self._began = doing, "", time.monotonic()
        self._stopper: threading.Thread | None = None
        self._news = threading.Event()
        self._thread: threading.Thread = threading.Thread(
            target=self._main, args=(work, after and after._thread), daemon=True
        )
        self._working = False  # whether it is inside `work`, where an exception does no harm
        self._thread.start()

    def __str__(self) -> str:
        seconds = time.monotonic() - self._began
        return f"{self._doing}: {self._detail or f'{seconds:.0f} s'}"

    def show(self, text: str) -> None:
        """For the work to call, if it knows how far it has got."""
        self._detail = text[:1].lower() + text[1:]

    def result(self) -> T:
        """What the work returned. Raises what it raised, or Cancelled."""
        if not self._results:
            raise self.error or Cancelled
        return self._results[0]

    def wait_for_news(self, seconds: float | None) -> bool:
        """Wait for at most this long. True if it has something to show, or has ended."""
        if news := self._news.wait(0 if self.done else seconds):
            self._news.clear()
        return news or self.done

    def announce(self) -> None:
        """For the work to call, so that the window shows what there is so far."""
        self._news.set()

    def cancel(self) -> None:
        """Stop the work, even in a user's endless loop. From now on it can only tidy up."""
        if not (self._cancelled or self.done):
            self._cancelled = True
            self._send(Cancelled)
            self._stopper = threading.Thread(target=self._insist, daemon=True)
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

    def _send(self, error: type[Cancelled]) -> None:
        thread, kind = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(error)
        send = ctypes.pythonapi.PyThreadState_SetAsyncExc
        if self._working:
            send(thread, kind)

    def _insist(self) -> None:
        self._thread.join(1)  # for it to tidy up
        while self._thread.is_alive():
            self._send(CancelledAgain)
            self._thread.join(0.02)

    def _main(self, work: Callable[[Job[T]], T], before: threading.Thread | None) -> None:
        try:
            if before:
                before.join()  # two searches must not mark one Maze at once
            # Tk aborts if the collector happens to free an old window's objects on this thread.
            with collector_paused():
                try:
                    self._working = True
                    if not self._cancelled:
                        self._results.append(work(self))
                except (Exception, SystemExit) as error:
                    self.error = error
                finally:
                    self._working = False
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
        gc.unfreeze()  # see App.slowly
