"""What any language's Runner is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from gridworld.course.rules import Wording
from gridworld.course.run import Run
from gridworld.course.styles import CallStyle


class Case(NamedTuple):
    """One call: a maze, as text or in our JSON, and whatever else the exercise passes."""

    maze: str
    arguments: tuple[Any, ...] = ()


class Request(NamedTuple):
    """Load the file afresh, and call it on each Case in turn."""

    style: CallStyle
    function: str
    cases: Sequence[Case]
    forbidden: Sequence[str] = ()
    lines: int = 0  # the most that one call may run; 0 if they are not counted
    seconds: float = 2  # of processor time, for all the calls
    detail: bool = False  # whether to follow the open list too
    by_line: bool = False  # and, with `detail`, what each line does to the variables
    timed: bool = False  # whether only Run.seconds is wanted
    quiet: bool = False  # whether prints may be left out, since their time is not the search's
    explain: bool = True  # whether an ending needs its fields, which take time to work out
    prompt: bool = False  # whether to send each report at once, in case a later call is fatal
    shows_exit: bool = False
    source: str | None = None  # to run in place of the file's own text
    observers: Sequence[Any] = ()  # each has look(frame, event, argument)
    occupants: Sequence[str] = ()  # files that define those in the mazes


class Runner(Protocol):
    """Runs one student's file. A failure that is not the student's is a MazeError."""

    path: str
    restarts: int  # how often its process has had to be started again
    wording: Wording  # all that is said about its language

    def run(self, request: Request) -> list[Run]:
        """A Run for each Case, as far as the first that does not return."""

    def close(self) -> None:
        """End any process, and delete any file, that it has made."""
