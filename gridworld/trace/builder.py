"""Turns Events, from whatever source, into the steps of a Trace."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import Any

from ..engine.moves import COMPASS
from ..engine.positions import Position
from ..engine.squares import Upstairs, carried_at, time_at
from ..support.errors import MazeError
from .event import Event
from .history import NO_ENTRY
from .trace import (
    ADD,
    BLOCKED,
    CORNER,
    DROP,
    FOUND,
    ORDER,
    PATH,
    SEEN,
    STALE,
    TAKE,
    VISIT,
    Stop,
    Trace,
)

# A run is taken to be endless after this many steps, and so many more for each state reached.
MOST_STEPS, MOST_FOR_EACH_STATE = 2_000_000, 100

Arrival = tuple[int, float, Position | None]  # from which entry, at what cost, and by what cell


class Builder:
    """Works out what Events leave unsaid: which entry is meant, and from where it was reached.

    A *state* is a search's own Square, or just the cell if the Event has none.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace, self.history = trace, trace.open_list
        self.height, self.width = trace.maze.height, trace.maze.width
        self.goals = set() if trace.waves else set(map(trace.place, trace.goals))
        self.current = NO_ENTRY  # the entry being visited or expanded
        self.latest: dict[Any, int] = {}  # each state's entry that was last added or taken
        self.visited: dict[Any, int] = {}  # and the one by which it was first visited
        self.offered: dict[Any, Arrival] = {}  # states that were in sight before they were added
        self.waiting: dict[Any, list[int]] = {}  # for events that have neither state nor ticket
        self.tickets = array("i")  # the entry that each add made
        self.adds_up = True

    def feed(self, events: Iterable[Event]) -> None:
        """Take some Events, passing over any that are outside the maze."""
        for event in events:
            if 0 <= event.cell[0] < self.height and 0 <= event.cell[1] < self.width:
                self.tell(*event)

    def tell(
        self,
        kind: str,
        cell: Position,
        line: int = 0,
        state: Any = None,
        ticket: int | None = None,
        cost: float | None = None,
        via: Position | None = None,
        priority: float | None = None,
        tie: float = 0,
        estimate: float | None = None,
        front: bool = False,
        order: Sequence[int] = (),
    ) -> None:
        """Take one Event, field by field."""
        trace, place, key = self.trace, cell[0] * self.width + cell[1], state or cell
        if kind == "seen":
            if key not in self.latest and not trace.waves:  # it may yet be added, or visited
                self.offered.setdefault(key, (self.current, cost or 1, via))
                return
            step, entry = SEEN, self.current
        elif kind == "add":
            step, entry = ADD, self._enter(place, key, cost, via, priority, tie, waits=True)
            self.tickets.append(entry)
            if state is None:
                self.waiting.setdefault(cell, []).append(entry)
            if estimate is not None and priority is not None:
                self._split(entry, priority, estimate)
            if front:
                self.history.fronts.add(entry)
        elif kind == "take" or kind == "drop":
            entry = self._meant(key, state) if ticket is None else self.tickets[ticket]
            if entry == NO_ENTRY:
                return
            self.history.take(entry, len(trace.kinds))
            step, self.latest[key] = DROP, entry
            if kind == "take":
                step, self.current = TAKE, entry
                if state and self.visited.get(key, entry) != entry:
                    self._step(TAKE, place, entry, line)
                    step = STALE
        elif kind == "visit" or kind == "expand":
            if key not in self.latest:
                self._enter(place, key, cost, via, None, 0, waits=False)
            entry = self.latest[key]
            if state or not trace.container:  # a student may visit a cell as it is added
                self.current = entry
            if trace.kinds and trace.kinds[-1] == STALE and trace.entries[-1] == entry:
                del trace.kinds[-1], trace.places[-1], trace.entries[-1], trace.lines[-1]
            if kind == "expand":
                return
            self.visited.setdefault(key, entry)
            step = FOUND if place in self.goals else VISIT
        else:
            step, entry = _OTHERS[kind], self.current
            if step == PATH and state:
                through = via and via[0] * self.width + via[1]
                stop = Stop(place, cost or 0, through, carried_at(state), time_at(state))
                trace.route.append(stop)
        if order:
            self.history.orders[len(trace)] = array("i", [self.tickets[each] for each in order])
        self._step(step, place, entry, line)

    def _step(self, kind: int, place: int, entry: int, line: int) -> None:
        trace = self.trace
        trace.kinds.append(kind)
        trace.places.append(place)
        trace.entries.append(entry)
        trace.lines.append(line)
        if not len(trace.kinds) % 1024:
            trace.breathe()
            if len(trace) > MOST_STEPS + MOST_FOR_EACH_STATE * len(self.latest):
                raise MazeError(
                    f"{trace.name} was stopped after {len(trace):,} steps among the same "
                    f"{len(self.latest):,} states. Does it remember where it has been?"
                )

    def _enter(
        self,
        place: int,
        key: Any,
        cost: float | None,
        via: Position | None,
        priority: float | None,
        tie: float,
        waits: bool,
    ) -> int:
        """A new entry, for the open list or for a state that is reached without waiting there."""
        trace, history, parent = self.trace, self.history, self.current
        if cost is None:
            if key in self.offered:
                parent, cost, via = self.offered.pop(key)
            elif key is trace.start:
                parent = NO_ENTRY
            elif not trace.container and isinstance(key, tuple):
                parent = self._earliest_beside(key)
        if not waits:
            self.offered[key] = parent, cost or 1, via
        make = history.add if waits else history.pass_through
        entry = self.latest[key] = make(place, parent, len(trace.kinds))
        if priority is not None or history.priorities:
            for earlier in range(len(trace.costs), entry):  # they came before there was a heap
                self._rank(0, 0, history.moves[earlier])
            before = (
                0 if parent == NO_ENTRY else trace.costs[parent] + (1 if cost is None else cost)
            )
            self._rank(priority or 0, tie, before)
        if via:
            history.vias[entry] = via[0] * self.width + via[1]
        if isinstance(key, Upstairs):
            if carrying := carried_at(key):
                history.carrying[entry] = carrying
            if time := time_at(key):
                history.times[entry] = time
        return entry

    def _rank(self, priority: float, tie: float, cost: float) -> None:
        self.history.priorities.append(priority)
        self.history.ties.append(tie)
        self.trace.costs.append(cost)

    def _split(self, entry: int, priority: float, estimate: float) -> None:
        """Note the h in a priority, for as long as each is g + h, or g and a multiple of h."""
        rest = priority - self.trace.costs[entry]
        self.adds_up &= rest >= estimate - 1e-6
        if self.adds_up:
            self.trace.estimates[entry] = estimate if rest <= estimate + 1e-6 else rest
        else:
            self.trace.estimates.clear()

    def _meant(self, key: Any, state: Any) -> int:
        """Which of a state's entries a take means, when it has no ticket to say."""
        if state:
            return self.latest[key]
        entries = self.waiting.get(key)
        if not entries:
            return NO_ENTRY
        if self.history.priorities:
            entries.sort(key=self.history.rank)
        return entries.pop(-1 if self.trace.container == "stack" else 0)

    def _earliest_beside(self, cell: Any) -> int:
        """With no open list to go by, a cell is taken to come from its earliest neighbour."""
        beside = [(cell[0] + down, cell[1] + across) for down, across in COMPASS.values()]
        return min((self.latest[each] for each in beside if each in self.latest), default=NO_ENTRY)


_OTHERS = {"blocked": BLOCKED, "corner": CORNER, "path": PATH, "order": ORDER}
