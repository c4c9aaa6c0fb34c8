"""What one call of a student's code did, as the other process reported it."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...engine.positions import Position


class Event(NamedTuple):
    """A visit, path, add, take or blocked, and the student's line that did it."""

    kind: str
    cell: Position
    line: int


class Run:
    """A report, with every field forced into its type: the other process is not to be trusted."""

    def __init__(self, report: dict[str, Any]) -> None:
        get = report.get
        self.ending = str(report["ending"])  # returned, error, endless, timeout, inherited or died
        self.value = str(get("value", ""))  # the repr of what was returned
        self.error, self.message = str(get("error", "")), str(get("message", ""))
        self.line = int(get("line", 0))
        self.nearest = str(report["nearest"]) if "nearest" in report else None
        self.outside = bool(get("outside"))
        self.prints = str(get("prints", ""))
        self.lines, self.depth, self.seconds = (
            int(get("lines", 0)),
            int(get("depth", 0)),
            float(get("seconds", 0)),
        )
        self.events = [
            Event(str(k), (int(r), int(c)), int(line)) for k, r, c, line in get("events", ())
        ]

        # From a subclass of Maze.
        self.marks = {(int(r), int(c)): d if d is None else int(d) for r, c, d in get("marks", ())}
        self.colours = (
            [str(colour) for colour in report["colours"]] if "colours" in report else None
        )
        self.neighbours: dict[Position, set[Position]] = {}
        for row, col, to_row, to_col in get("neighbours", ()):
            self.neighbours.setdefault((int(row), int(col)), set()).add((int(to_row), int(to_col)))

        # From their variables, if the request asked for detail.
        self.container = (
            str(get("container")) if get("container") in ("queue", "stack", "list") else ""
        )
        self.slow_queue, self.shared_rows = bool(get("slow_queue")), bool(get("shared_rows"))
        self.has_marks = bool(get("has_marks"))

    def line_at(self, event: int | None) -> int:
        """The student's line at an event, or with None where the run ended. 0 if it is unknown."""
        return self.line if event is None else self.events[event].line

    def cells(self, kind: str) -> list[Position]:
        """The cells of one kind of event, in order."""
        return [event.cell for event in self.events if event.kind == kind]
