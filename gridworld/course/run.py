"""What one call of an answer did, in any language. It is what an exercise's Rules judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gridworld.engine.positions import Position
from gridworld.trace.event import Event

# The symptoms that a run can end with. A runner adds cases of its own, as in "crash:memory".
ENDINGS = ("syntax", "absent", "name", "index", "recursion", "crash", "endless", "inherited")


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
    covered: int = 0  # how many different lines those were; counted only in trying a change
    depth: int = 0  # of recursion, up to a few calls
    seconds: float = 0

    # From a subclass of Maze.
    marks: dict[Position, int | None] = field(default_factory=dict)  # with their distances
    row_lengths: list[int] = field(default_factory=list)  # as the search left them
    colours: list[str] | None = None
    neighbours: dict[Position, set[Position]] = field(default_factory=dict)

    # From its variables, if the Request asked for detail.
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
