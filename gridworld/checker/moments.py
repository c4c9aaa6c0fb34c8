"""What a Runner saw of each line, in one form for every language and in (row, column)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from gridworld.checker.c import records
from gridworld.course.run import Run
from gridworld.engine.positions import Position
from gridworld.trace.event import Event
from gridworld.trace.story import Moment, Value

Locate = Callable[[Position], Position]  # from the student's coordinates to ours


class Seen(NamedTuple):
    """A run in detail. Here a Moment's `step` counts these events."""

    container: str
    events: list[Event]
    judged: list[int]  # for each of the Run's own events, its index among these
    moments: list[Moment]
    cut_short: bool = False  # whether the run went on for longer than the Moments do


def seen_in(run: Run, locate: Locate) -> Seen:
    """All that is known of a Run. One that was not followed by line has only its events."""
    plain = Seen(run.container, run.events, list(range(len(run.events))), [])
    if isinstance(run, records.CRun) and run.moments:
        return plain._replace(moments=_from_c(run))
    try:
        return _from_python(run.observed, locate)
    except (LookupError, TypeError, ValueError, AttributeError):  # their process is not trusted
        events = [_located(event, locate) for event in run.events]
        return plain._replace(events=events, moments=[Moment(0, 0, run.prints)])


def _located(event: Event, locate: Locate) -> Event:
    """An add or a take was read from their variables, and so is in their coordinates."""
    return event._replace(cell=locate(event.cell)) if event.kind in ("add", "take") else event


def _from_python(observed: list[Any], locate: Locate) -> Seen:
    def position(cell: Any) -> Position:
        return locate((int(cell[0]), int(cell[1])))

    def value(fields: Any) -> Value | None:
        return fields and Value(str(fields[0]), fields[1] and position(fields[1]), bool(fields[2]))

    (container, told, lines, cut_short), events = observed, []
    for each in told:
        row, col = each["cell"]
        event = Event(str(each["kind"]), (int(row), int(col)), int(each["line"]))
        if "ticket" in each:
            event = event._replace(ticket=int(each["ticket"]))
        if "priority" in each:
            event = event._replace(priority=float(each["priority"]), tie=float(each["tie"]))
        events.append(_located(event, locate))
    moments = [
        Moment(
            int(line),
            int(step),
            str(printed),
            {str(name): value(fields) for name, fields in variables.items()},
            [(str(name), position(cell), value(fields)) for name, cell, fields in entries],
        )
        for line, step, printed, variables, entries in lines
    ]
    judged = [index for index, each in enumerate(told) if each["judged"]]
    return Seen(str(container), events, judged, moments, bool(cut_short))


def _from_c(run: records.CRun) -> list[Moment]:
    """C tells of each statement before it runs, so what it did is seen at the next."""
    moments: list[Moment] = []
    shown: dict[str, records.Value] = {}

    def changes(now: dict[str, records.Value]) -> dict[str, Value | None]:
        nonlocal shown
        before, shown = shown, now
        gone: dict[str, Value | None] = {name: None for name in before if name not in now}
        return gone | {n: _c_value(v) for n, v in now.items() if n not in before or before[n] != v}

    stored = [entry for moment in run.moments for entry in moment.stored]
    of_cells = {name for name, _, held in stored if isinstance(held, tuple)}
    written: set[tuple[str, Position]] = set()
    end = records.CMoment(0, -1, len(run.events), len(run.prints), {}, [])
    for now, then in zip(run.moments, [*run.moments[1:], end]):
        moments.append(Moment(0, now.events, "", changes(now.variables)))
        after = then.variables if then.depth == now.depth else now.variables
        entries = [
            (name, cell, None if held in (None, (-1, -1)) or held is False else _c_value(held))
            for name, cell, held in now.stored
        ]
        printed = run.prints[now.printed : then.printed]
        moments.append(Moment(now.line, then.events, printed, changes(after), entries))
        # A matrix of Cells begins full of (0, 0), so storing that is never seen as a change.
        written |= {(name, cell) for name, cell, _ in now.stored}
        reached = [e.cell for e in run.events[now.events : then.events] if e.kind == "add"]
        unseen = {(name, cell) for name in of_cells for cell in reached if sum(cell) == 1} - written
        entries = [(name, cell, _c_value((0, 0))) for name, cell in sorted(unseen)]
        moments.append(Moment(0, then.events, "", {}, entries))
    return moments


def _c_value(held: records.Value) -> Value:
    return Value(records.spelt(held), held if isinstance(held, tuple) else None, type(held) is int)
