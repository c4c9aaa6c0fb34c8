"""Opening, saving, generating or exporting: slow work that the user waits for."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from gridworld.support.console import Progress

from .job import Cancelled, Job

T = TypeVar("T")


class Task(Progress, Generic[T]):
    """Work that gives one result. It must change nothing, since it may be cancelled anywhere."""

    def __init__(self, doing: str, work: Callable[[Progress], T]) -> None:
        super().__init__()
        self._doing, self._work = doing, work
        self._detail = ""
        self._began = time.monotonic()
        self._results: list[T] = []
        self._error: BaseException = Cancelled()
        self.job = Job(self._do)

    def __str__(self) -> str:
        seconds = time.monotonic() - self._began
        return f"{self._doing}: {self._detail or f'{seconds:.0f} s'}"

    def show(self, text: str) -> None:
        """For the work to call, if it knows how far it has got."""
        self._detail = text[:1].lower() + text[1:]

    def result(self) -> T:
        """What the work returned. Raises what it raised, or Cancelled."""
        if not self._results:
            raise self._error
        return self._results[0]

    def _do(self, job: Job) -> None:
        try:
            self._results.append(self._work(self))
        except (Exception, SystemExit) as error:
            self._error = error
        # The collector would stop the window to inspect a million new Squares, three times over.
        gc.freeze()
