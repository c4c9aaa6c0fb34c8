"""The searches on offer: ours, those in a user's files, and a student's answer."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.search import Search, searches_in
from gridworld.support.errors import MazeError, describe, unknown
from gridworld.support.words import count
from gridworld.trace.recording import NAMES, fill
from gridworld.trace.trace import Trace
from gridworld.trace.watch_waves import WAVES

from .documents import modified_at

RIGHT = "a right run"
NO_SEARCH = "no search"


class Watched(NamedTuple):
    """A student's file, the way to get a Trace of it on a Maze, and perhaps of a right run."""

    path: str
    record: Callable[[Maze], Trace]
    right_run: Callable[[Maze], Trace] | None = None
    name_of: Callable[[Maze, Position], Position] = lambda maze, cell: cell  # in their coordinates

    @property
    def name(self) -> str:
        """What it is called among the searches."""
        return os.path.basename(self.path)


class Renaming(NamedTuple):
    """Positions as the user knows them: (row, column), unless their course has (x, y)."""

    position: Callable[[Position], Position]

    def cell(self, cell: Position) -> str:
        """One position."""
        return str(self.position(cell))

    def text(self, text: str) -> str:
        """Each position in some words of ours."""
        return re.sub(r"\((\d+), (\d+)\)", lambda at: self.cell((int(at[1]), int(at[2]))), text)


class SearchMenu:
    """Knows each search by name, and notices when one of the user's files is saved."""

    def __init__(
        self, watched: Watched | None, files: Sequence[str], given: dict[str, Search] | None = None
    ) -> None:
        self._answers = {watched.name: watched.record} if watched else {}
        if watched and watched.right_run:
            self._answers[RIGHT] = watched.right_run
        self._own = {path: searches_in(path) for path in files}
        self._own[""] = given or {}  # those that came as functions, and not in a file
        self._stale: set[str] = set()  # the files that must be run again
        paths = [*files, watched.path] if watched else files
        self._saved_at = {path: modified_at(path) for path in paths}

    @property
    def own(self) -> dict[str, Search]:
        """The user's searches."""
        return {name: own for file in list(self._own.values()) for name, own in file.items()}

    @property
    def names(self) -> list[str]:
        """All of them, the user's first."""
        return list(dict.fromkeys([*self._answers, *self.own, *NAMES, NO_SEARCH]))

    def takes_options(self, name: str) -> bool:
        """The book's search, and a student's answer, have their own rules for moves."""
        return name not in (WAVES, NO_SEARCH, *self._answers)

    def add(self, path: str, searches: dict[str, Search]) -> None:
        """Offer what another file offers."""
        self._own[path], self._saved_at[path] = searches, modified_at(path)

    def notice_saves(self) -> bool:
        """Whether any file has been saved since the last time of asking."""
        now = {path: modified_at(path) for path in self._saved_at}
        # Some editors remove a file as they save it, and then it has no time.
        saved = {path: time for path, time in now.items() if time not in (self._saved_at[path], 0)}
        self._saved_at |= saved
        self._stale |= saved.keys() & self._own.keys()
        return bool(saved)

    def record(self, trace: Trace, options: dict[str, Any]) -> Trace:
        """Run the search that a blank Trace is named after. An error becomes its outcome."""
        name = trace.name
        if name == NO_SEARCH:
            size = count(trace.maze.height, "row"), count(trace.maze.width, "column")
            trace.outcome = "The maze has {} and {}.".format(*size)
            return trace
        if name in self._answers:
            answer = self._answers[name](trace.maze)
            answer.name = name
            return answer
        try:
            self._reload(for_search=name)
            if name not in self.names:
                raise unknown("search", name, self.names)
            fill(trace, self.own.get(name), **options)
        except (Exception, SystemExit) as error:
            trace.outcome, trace.failed = describe(error), True
        return trace

    def _reload(self, for_search: str) -> None:
        """A file that no longer runs spoils its own searches, and no others."""
        for path in sorted(self._stale):
            try:
                self._own[path] = searches_in(path)
                self._stale.remove(path)
            except MazeError:
                if for_search in self._own[path]:
                    raise
