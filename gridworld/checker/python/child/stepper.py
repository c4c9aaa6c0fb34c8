"""Writes down a student's run line by line, for `watch` to step through."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sized
from types import FrameType
from typing import Any

from gridworld.engine.positions import Position
from gridworld.trace.story import RETURNS, Moment, Value

from .snapshots import Snapshot, VariableReader, value_of
from .variables import Variables

MOST_MOMENTS, MOST_WORK = 8_000, 250_000  # after which only the events are kept


class Stepper:
    """An observer. A Moment ends whenever Python goes on to another line, or another function."""

    def begin(
        self,
        shape: Position,
        events: Sized,
        printed: Callable[[], str],
        variables: Variables | None = None,
    ) -> None:
        """Get ready for one call. `printed` gives all that has been printed so far."""
        self.reader, self.events, self.printed = VariableReader(shape), events, printed
        self.variables = variables
        self.moments: list[Moment] = []
        self.cut_short = False
        self._seen: Snapshot = {}, {}
        self._characters = 0
        self._frame: FrameType | None = None  # whose line is running
        self._line = 0
        self._resumed = False  # whether that line has had a Moment already, before it made a call

    def look(self, frame: FrameType, event: str, argument: object) -> None:
        """Be told, as a trace function is, of something in the student's file."""
        if _is_inside_a_line(frame) or self.cut_short:
            return
        if event == "line" and frame is self._frame and frame.f_lineno == self._line:
            return  # a loop inside one line, which a comprehension is from Python 3.12 on
        if len(self.moments) > MOST_MOMENTS or self.reader.work > MOST_WORK:
            self.cut_short = True
            return
        gives = event == "return" and argument is not None
        self._end_line({RETURNS: value_of(argument)} if gives else {})
        running = frame if event == "line" else _caller_of(frame) if event == "return" else None
        if running and running is not self._frame:
            self._record(
                running, 0, {}
            )  # other variables come into view, though nothing has changed
        self._frame, self._line = running, (running and running.f_lineno) or 0
        self._resumed = event == "return"

    def facts(self) -> dict[str, Any]:
        """The Moments; and the events, with more said of the open list than a check needs."""
        if not self.cut_short:
            self._end_line({})
        if self.variables is None:
            return {}
        container, events = self.variables.in_full()
        kept = list(events)
        moments = [m._replace(step=bisect_left(kept, m.step)) for m in self.moments]
        return {
            "moments": moments,
            "cut_short": self.cut_short,
            "container": container,
            "events": list(events.values()),
        }

    def _end_line(self, more: dict[str, Value]) -> None:
        if self._frame is None:
            return
        before = self.moments[-1].step
        last = self._record(self._frame, self._line, more)
        idle = last.step == before and not (last.variables or last.entries or last.printed)
        if self._resumed and idle:
            self.moments.pop()

    def _record(self, frame: FrameType, line: int, more: dict[str, Value]) -> Moment:
        callers = [frame]
        while caller := _caller_of(callers[-1]):
            callers.append(caller)
        self.reader.work += len(callers) // 4
        try:
            values, layers = self.reader.snapshot([frame, *callers[1:][-3:]])
        except Exception:  # some object of theirs resists being looked at, which is no fault
            values, layers = self._seen
        values = values | more
        (old_values, old_layers), self._seen = self._seen, (values, layers)
        entries = [
            (name, cell, value)
            for name in {**old_layers, **layers}
            for cell, value in _changes(old_layers.get(name, {}), layers.get(name, {})).items()
        ]
        printed, self._characters = (text := self.printed())[self._characters :], len(text)
        changes = _changes(old_values, values)
        self.moments.append(Moment(line, len(self.events), printed, changes, entries))
        return self.moments[-1]


def _changes(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    """What is new or different, and None for what has gone."""
    if old == new:
        return {}
    gone = dict.fromkeys(key for key in old if key not in new)
    return gone | {key: value for key, value in new.items() if old.get(key) != value}


def _is_inside_a_line(frame: FrameType) -> bool:
    """Whether it is a comprehension's, or a lambda's."""
    return frame.f_code.co_name.startswith("<") and frame.f_code.co_name != "<module>"


def _caller_of(frame: FrameType) -> FrameType | None:
    """The student's own function that called this one, if there is one."""
    caller, path = frame.f_back, frame.f_code.co_filename
    while caller and (caller.f_code.co_filename != path or _is_inside_a_line(caller)):
        caller = caller.f_back
    return caller
