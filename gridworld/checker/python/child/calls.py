"""Loads the student's file afresh for each request, and calls it."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from threading import Thread
from types import ModuleType
from typing import Any

from gridworld.checker.run import Request
from gridworld.course.values import packed
from gridworld.support.memory import collector_paused
from gridworld.trace.event import line_in

from .confinement import Watchdog
from .errors import report_of
from .loading import Loader
from .recorder import RunRecorder, StopRun
from .styles import STYLES, Call, program


class Caller:
    """Answers the checker's requests, with one report for each call of the student's code."""

    def __init__(self, path: str, send: Callable[[Any], None], watchdog: Watchdog) -> None:
        self.path, self.send, self.watchdog = path, send, watchdog
        self.recorder = RunRecorder(path, send, watchdog.hurry)
        self.loader = Loader(path, self.recorder)

    def answer(self, request: Request, load: Callable[[], ModuleType] | None = None) -> None:
        """Load the file once, or take the module that `load` makes, and call it on each Case."""
        recorder = self.recorder
        recorder.take_over_printing()
        recorder.begin()
        random.seed(0)  # so that the same file gets the same verdict
        if request.style.is_pacmans:
            self.loader.offer_stand_ins()
        self.loader.as_main = request.style.is_program
        self.loader.as_on_leetcode = request.function.startswith("Solution.")
        run_file = load or partial(self.loader.load, request.source, request.quiet)
        try:
            if request.style.is_program:
                style = partial(program, run_file)
            else:
                style = partial(STYLES[request.style.name], self.loader.as_far_as_it_goes(run_file))
            if recorder.reported:  # a bare `except:` has swallowed a StopRun
                return
            recorder.source = self.loader.text(request.source)
            recorder.take_over_printing()
            for case in request.cases:
                recorder.begin()
                random.seed(case.maze)
                prepare = partial(style, case, request, recorder)
                if request.timed:
                    recorder.report("returned", seconds=seconds_for(prepare))
                    continue
                call = prepare()
                value = recorder.watch(call.make, request, call.shape)
                facts = {"value": repr(value)[:200], "result": packed(value)}
                recorder.report("returned", **facts, **call.afterwards())
        except StopRun:
            pass  # the RunRecorder has reported it already
        except BaseException as error:  # SystemExit and KeyboardInterrupt are the student's too
            source = self.loader.text(request.source) if request.explain and not load else None
            recorder.report(**report_of(self.loader.behind(error), self.path, source))

    def time_is_up(self, worker: Thread, out_of_memory: bool) -> None:
        """Report where another thread has got to."""
        line = line_in(self.path, sys._current_frames().get(worker.ident or 0))
        self.recorder.report("crash:memory" if out_of_memory else "endless:timeout", line=line)


def seconds_for(prepare: Callable[[], Call]) -> float:
    """The processor time of one call, from a batch that is long enough for the clock to measure."""
    enough, size = max(0.005, 8 * _tick()), 1
    while True:
        began = time.process_time()
        calls = [prepare() for _ in range(size)]
        with collector_paused():
            ready = time.process_time()
            for call in calls:
                call.make()
            seconds = time.process_time() - ready
        if seconds >= enough or seconds + ready - began > 0.4:
            return max(seconds, _tick()) / size
        size *= 2


@cache
def _tick() -> float:
    """The least step of the processor's clock, which on Windows is 16 ms."""
    before = time.process_time()
    while (now := time.process_time()) == before:
        pass
    return now - before
