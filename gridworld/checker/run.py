"""What any language's Runner is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from gridworld.course.rules import Wording
from gridworld.engine.positions import Position
from gridworld.trace.event import Event

# The symptoms that a run can end with. A runner adds cases of its own, as in "crash:memory".
ENDINGS = ("syntax", "absent", "name", "index", "recursion", "crash", "endless", "inherited")


class Case(NamedTuple):
    """One call: a maze, as text or in our JSON, and whatever else the exercise passes."""

    maze: str
    arguments: tuple[Any, ...] = ()


class Request(NamedTuple):
    """Load the file afresh, and call it on each Case in turn."""

    style: str  # see Exercise.style
    function: str
    cases: Sequence[Case]
    forbidden: Sequence[str] = ()
    lines: int = 0  # the most that one call may run; 0 if they are not counted
    seconds: float = 2  # of processor time, for all the calls
    detail: bool = False  # whether to follow the open list too
    timed: bool = False  # whether only Run.seconds is wanted
    quiet: bool = False  # whether prints may be left out, since their time is not the search's
    explain: bool = True  # whether an ending needs its fields, which take time to work out
    shows_exit: bool = False
    source: str | None = None  # to run in place of the file's own text
    observers: Sequence[Any] = ()  # each has look(frame, event, argument) and facts()
    occupants: Sequence[str] = ()  # files that define those in the mazes


@dataclass
class Run:
    """What one call did."""

    ending: str = "returned"  # or else the id of a Fault, whose symptom is one of ENDINGS
    fields: Mapping[str, str] = field(default_factory=dict)  # that Fault's
    line: int = 0  # where it ended, if it did not return
    value: str = ""  # what it returned, as its language writes it
    result: Any = None  # the same, as plain data
    arguments: Any = ()  # as the call left them
    events: list[Event] = field(default_factory=list)
    prints: str = ""
    lines: int = 0
    depth: int = 0  # of recursion, up to a few calls
    seconds: float = 0

    # From a subclass of Maze.
    marks: dict[Position, int | None] = field(default_factory=dict)  # with their distances
    colours: list[str] | None = None
    neighbours: dict[Position, set[Position]] = field(default_factory=dict)

    # From its variables, if the Request asked for detail or had observers.
    container: str = ""  # how the open list was used: queue, stack or list
    facts: frozenset[str] = frozenset()  # such as shared-rows, has-marks and slow-queue
    observed: list[Any] = field(default_factory=list)

    @property
    def was_cut_off(self) -> bool:
        """Whether time or memory ran out, or the process died. Such a run is dear to repeat."""
        return self.ending in ("endless:timeout", "crash:died", "crash:memory")

    def line_at(self, event: int | None) -> int:
        """The student's line at an event, or with None where the run ended. 0 if it is unknown."""
        return self.line if event is None else self.events[event].line

    def cells(self, kind: str) -> list[Position]:
        """The cells of one kind of event, in order."""
        return [event.cell for event in self.events if event.kind == kind]


class Runner(Protocol):
    """Runs one student's file. A failure that is not the student's is a MazeError."""

    path: str
    restarts: int  # how often its process has had to be started again
    wording: Wording  # all that is said about its language

    def run(self, request: Request) -> list[Run]:
        """A Run for each Case, as far as the first that does not return."""

    def close(self) -> None:
        """End any process, and delete any file, that it has made."""
