"""Turns Events, from whatever source, into the steps of a Trace."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import Any

from gridworld.engine.moves import COMPASS
from gridworld.engine.positions import Position
from gridworld.engine.states import StateSquare, carried_at, time_at
from gridworld.support.errors import MazeError
from gridworld.support.words import count

from .event import Event
from .history import NEVER, NO_ENTRY
from .trace import ADD, FOUND, KINDS, PATH, SEEN, STALE, TAKE, VISIT, Stop, Trace

# A run is taken to be endless after this many steps, and so many more for each state reached.
MOST_STEPS, MOST_FOR_EACH_STATE = 2_000_000, 100

BETWEEN_CHECKS = 1024  # steps

Arrival = tuple[int, float, Position | None]  # from which entry, at what cost, and by what cell


class Builder:
    """Works out what Events leave unsaid: which entry is meant, and from where it was reached.

    A *state* is a search's own Square, or just the cell if the Event has none.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace, self.history = trace, trace.open_list
        self.height, self.width = trace.maze.height, trace.maze.width
        self.goals = set() if trace.waves else set(map(trace.place, trace.goals))
        self.starts = set(trace.starts)
        self.current = NO_ENTRY  # the entry being visited or expanded
        self.latest: dict[Any, int] = {}  # each state's entry that was last added or taken
        self.visited: dict[Any, int] = {}  # and the one by which it was first visited
        self.offered: dict[Any, Arrival] = {}  # states that were in sight before they were added
        self.waiting: dict[Any, list[int]] = {}  # for events that have neither state nor ticket
        self.tickets = array("I")  # the entry that each add made
        self.adds_up, self.until_check = True, BETWEEN_CHECKS

    def feed(self, events: Iterable[Event]) -> None:
        """Take some Events, passing over any that are outside the maze."""
        for event in events:
            if 0 <= event.cell[0] < self.height and 0 <= event.cell[1] < self.width:
                self.tell(*(event if 0 <= event.line < NEVER else event._replace(line=0)))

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
        step, entry, stale = KINDS[kind], self.current, False
        if step == SEEN:
            if key not in self.latest and not trace.waves:  # it may yet be added, or visited
                self.offered.setdefault(key, (entry, cost or 1, via))
                return
        elif step == ADD:
            entry = self._enter(place, key, cost, via, priority, tie, True)
            self.tickets.append(entry)
            if state is None:
                self.waiting.setdefault(cell, []).append(entry)
            if estimate is not None and priority is not None:
                self._split(entry, priority, estimate)
            if front:
                self.history.fronts.add(entry)
        elif kind in ("take", "drop"):
            if ticket is not None:
                entry = self.tickets[ticket]
            elif (entry := self.latest[key] if state else self._meant(cell)) == NO_ENTRY:
                return
            self.history.take(entry, len(trace.kinds))
            self.latest[key] = entry
            if step == TAKE:
                self.current, stale = entry, state and self.visited.get(key, entry) != entry
        elif step == VISIT:
            if key not in self.latest:
                self._enter(place, key, cost, via, None, 0, False)
            entry = self.latest[key]
            if state or not trace.container:  # a student may visit a cell as it is added
                self.current = entry
            if trace.kinds and trace.kinds[-1] == STALE and trace.entries[-1] == entry:
                # It was taken to be skipped, but it is not.
                del trace.kinds[-1], trace.places[-1], trace.entries[-1], trace.lines[-1]
            if kind == "expand":
                return
            self.visited.setdefault(key, entry)
            step = FOUND if place in self.goals else VISIT
        elif step == PATH and state:
            through = None if via is None else via[0] * self.width + via[1]
            trace.route.append(Stop(place, cost or 0, through, carried_at(state), time_at(state)))
        if order:
            self.history.orders[len(trace)] = array("i", map(self.tickets.__getitem__, order))

        trace.kinds.append(step)
        trace.places.append(place)
        trace.entries.append(entry)
        trace.lines.append(line)
        self.until_check -= 1
        if not self.until_check:
            self._stop_if_endless()
        if stale:
            self.tell("stale", cell, line)

    def _stop_if_endless(self) -> None:
        trace, self.until_check = self.trace, BETWEEN_CHECKS
        if len(trace) > MOST_STEPS + MOST_FOR_EACH_STATE * len(self.latest):
            raise MazeError(
                f"{trace.name} was stopped after {len(trace):,} steps, which reached only "
                f"{count(len(self.latest), 'state')}. Does it remember where it has been?"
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
            elif key in self.starts:
                parent = NO_ENTRY
            elif not trace.container and isinstance(key, tuple):
                parent = self._earliest_beside(key)
        if not waits:
            self.offered[key] = parent, cost or 1, via
            entry = self.latest[key] = history.pass_through(place, parent, len(trace.kinds))
        else:
            entry = self.latest[key] = history.add(place, parent, len(trace.kinds))
        if priority is not None or history.priorities:
            if len(trace.costs) < entry:  # some came before there was a heap
                trace.costs.extend(map(float, history.moves[:entry]))
                for column in history.priorities, history.ties:
                    column.extend([0] * entry)
            history.priorities.append(priority or 0)
            history.ties.append(tie)
            cost = 1 if cost is None else cost
            trace.costs.append(0 if parent == NO_ENTRY else trace.costs[parent] + cost)
        if via:
            history.vias[entry] = via[0] * self.width + via[1]
        if isinstance(key, StateSquare):
            if carrying := carried_at(key):
                history.carrying[entry] = carrying
            if time := time_at(key):
                history.times[entry] = time
        return entry

    def _split(self, entry: int, priority: float, estimate: float) -> None:
        """Note the h in a priority, for as long as each is g + h, or g and a multiple of h."""
        rest = priority - self.trace.costs[entry]
        self.adds_up &= rest >= estimate - 1e-6
        if self.adds_up:
            self.trace.estimates[entry] = estimate if rest <= estimate + 1e-6 else rest
        else:
            self.trace.estimates.clear()

    def _meant(self, cell: Position) -> int:
        """Which of a cell's entries a take means, when it has no ticket to say."""
        entries = self.waiting.get(cell)
        if not entries:
            return NO_ENTRY
        if self.history.priorities:
            entries.sort(key=self.history.rank)
        return entries.pop(-1 if self.trace.container == "stack" else 0)

    def _earliest_beside(self, cell: Any) -> int:
        """With no open list to go by, a cell is taken to come from its earliest neighbour."""
        beside = [(cell[0] + down, cell[1] + across) for down, across in COMPASS.values()]
        return min((self.latest[each] for each in beside if each in self.latest), default=NO_ENTRY)
