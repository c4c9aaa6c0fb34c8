"""One go at recording the chosen searches, in the background."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from gridworld.drawing.film import Film
from gridworld.engine.census import Census
from gridworld.maze import Maze
from gridworld.support.words import count
from gridworld.trace.trace import Trace
from gridworld.trace.watch_waves import WAVES, glance

from .job import Job

if TYPE_CHECKING:
    from .workbench import Workbench


class Recording:
    """Call `work` while it is `busy`. Its `films` get better: the bare maze, then the searches."""

    def __init__(self, bench: Workbench, options: dict[str, Any], after: Recording | None) -> None:
        """It records what is on the Workbench now, whatever the user goes on to do."""
        self.maze, self.searches, self.options = bench.editor.maze, bench.searches, options
        self.search_menu, self.films = bench.search_menu, bench.films
        self.busy = True
        self.timed: bool = after is not None and after.timed  # whether anything has a period
        # The waves are ready long before their steps, so they can be shown first.
        self._waves_first = bench.timeline.at_end and bench.searches == [WAVES]
        self._giving_up = False
        self._growing: Trace | None = None  # the one that is being recorded
        self.job: Job[None] = Job("Searching", self._record, after.job if after else None)

    def __str__(self) -> str:
        if not self.busy:
            return ""
        steps = len(self._growing or ())
        return f"Recording: {steps:,} steps" if steps else "Searching"

    def work(self, seconds: float | None) -> bool:
        """Wait for at most this long. True if there is something new to show."""
        if not (self.busy and self.job.wait_for_news(seconds)):
            return False
        self.busy = not self.job.done
        if self._giving_up:
            self.give_up()
        return True

    def cancel(self) -> None:
        """Stop now."""
        if self.busy:
            self.job.cancel()
        self.busy = self._giving_up = False

    def give_up(self) -> None:
        """Stop, but leave on show the bare maze, or how far the user's own search had got."""
        self._giving_up = self.busy
        if self.busy and self._is_set_up():
            trace, self._growing, lines = self._growing, None, self.job.running_lines()
            self.cancel()
            if trace is not None and trace.name in self.search_menu.own:
                trace.last_line = next((at for at in lines if at in dict(trace.listing)), None)
                self.job = Job("Stopping", lambda job: self._salvage(trace), self.job)
                self.busy = True

    def _is_set_up(self) -> bool:
        shown = [(film.trace.maze, film.trace.name) for film in self.films]
        return shown == [(self.maze, name) for name in self.searches]

    # The rest runs on the Job's thread.

    def _record(self, job: Job[None]) -> None:
        if not self._is_set_up():
            self.films = [bare_film(self.maze, name) for name in self.searches]
            job.announce()
        if self._waves_first:
            with suppress(Exception, SystemExit):  # the full run will say what went wrong
                self.films = [Film(glance(self.maze, self.options["start"]))]
                job.announce()
        self.timed = Census(self.maze).period > 1
        films = [self._film_of(Trace(self.maze, name)) for name in self.searches]
        if len(films) == 2:
            films[0].share_scale(films[1])
        self.films = films

    def _film_of(self, blank: Trace) -> Film:
        self._growing = blank
        trace = self.search_menu.record(blank, self.options)
        self._growing = None
        return Film(trace)

    def _salvage(self, trace: Trace) -> None:
        where = f" at line {trace.last_line[1]}" if trace.last_line else ""
        trace.outcome = f"{trace.name} was cancelled{where}, after {count(len(trace), 'step')}."
        trace.failed = True
        with suppress(IndexError):  # it was stopped while a step was being written down
            self.films = [Film(trace) if f.trace.name == trace.name else f for f in self.films]


def bare_film(maze: Maze, name: str) -> Film:
    """Something to show until a search is ready."""
    trace = Trace(maze, name)
    trace.waves = name == WAVES
    return Film(trace)
