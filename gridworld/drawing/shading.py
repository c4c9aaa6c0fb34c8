"""Works the steps of a Trace into changes of shade: a Reel for each floor, and one for the end."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import compress
from typing import Any

from gridworld.trace.history import NO_ENTRY
from gridworld.trace.trace import ADD, DROP, FOUND, PATH, TAKE, UNMARKED, VISIT, Trace

from .colours import ON_PATH, WAITING, WALL, shade_of
from .reel import Reel
from .route import Route

NOTHING: frozenset[Any] = frozenset()

_FINISHING = bytes(kind in (TAKE, VISIT, FOUND) for kind in range(256))
_CHANGING = bytes(kind in (ADD, TAKE, VISIT, FOUND, DROP, PATH) for kind in range(256))


class Reels(dict[frozenset[Any] | None, Reel]):
    """By what is carried. Under None is the finished picture, with each Square's least number.

    If no Square has more than one state, that is the only Reel, and it shows the whole run.
    """

    def __init__(self, trace: Trace, ground: bytearray, route: Route) -> None:
        self.trace, self.ground, self.route = trace, ground, route
        history = trace.open_list
        self.layered = bool(history.carrying or history.times)
        self.numbers: Sequence[float] = trace.costs or history.moves  # by entry
        self.least = array("i", [NO_ENTRY]) * len(ground)  # by place, its best finished entry
        self.wave_starts = array("i")  # the steps at which the next Square begins a new wave

        self.farthest, self.deepest = self._survey()  # in the finished picture, and on any floor
        if self.layered or not len(trace):
            self[None] = Reel(self._finished(bytearray(ground)))
        else:
            self[None] = Reel(ground)
        for entry in history.waiting(len(trace), True) if self.layered else ():
            if self.least[history.places[entry]] == NO_ENTRY:
                self.least[history.places[entry]] = entry
        self._develop()
        if trace.distances is not None and len(trace) and not self.layered:
            self._end_with_marks()
        for reel in self.values():
            reel.develop(len(reel.steps))

    def __missing__(self, floor: frozenset[Any]) -> Reel:
        return self.setdefault(floor, Reel(self.ground, sparse=True))

    def number(self, floor: frozenset[Any] | None, place: int, step: int) -> float:
        """A Square's distance or cost at a step; below 0 if it has none."""
        if floor is None and self.trace.distances is not None:
            return self.trace.distances[place]
        entry = self.entry(floor, place, step)
        return UNMARKED if entry == NO_ENTRY else self.numbers[entry]

    def entry(self, floor: frozenset[Any] | None, place: int, step: int) -> int:
        """The entry that a Square stands for at a step."""
        if floor is None and self.layered:
            return self.least[place]
        return self[floor].entry_at(place, step)

    def _survey(self) -> tuple[float, float]:
        trace, numbers, least = self.trace, self.numbers, self.least
        deepest: float = 0
        for _, kind, place, entry in self._steps(_FINISHING):
            number = numbers[entry]
            if least[place] == NO_ENTRY or number < numbers[least[place]]:
                least[place] = entry
            if number > deepest and kind != TAKE:
                deepest = number
        farthest = max(
            (numbers[entry] for entry in least if entry != NO_ENTRY)
            if trace.distances is None
            else trace.distances,
            default=0,
        )
        farthest = max(0, farthest)
        if trace.waves and self.layered:
            deepest = max(numbers)
        if not self.layered:
            return (farthest, farthest) if trace.waves else (max(farthest, deepest),) * 2
        return farthest, max(farthest, deepest)

    def _finished(self, shades: bytearray) -> bytearray:
        """Some shades, with each Square that was finished in the shade of its least number."""
        trace, width = self.trace, self.trace.maze.width
        shade = cache(partial(shade_of, farthest=self.farthest))
        if trace.distances is None:
            for entry in trace.open_list.waiting(len(trace), False):
                shades[trace.open_list.places[entry]] = WAITING
        for top in range(0, len(shades), width):
            row = slice(top, top + width)
            numbers = (
                [
                    UNMARKED if entry == NO_ENTRY else self.numbers[entry]
                    for entry in self.least[row]
                ]
                if trace.distances is None
                else trace.distances[row]
            )
            shades[row] = [
                old if number == UNMARKED or old == WALL else shade(number)
                for number, old in zip(numbers, shades[row])
            ]
        return shades

    def _develop(self) -> None:
        trace, history = self.trace, self.trace.open_list
        marks = None if self.layered else trace.distances
        # In these a Square is finished by coming off the open list, and not by a visit.
        by_taking = trace.container == "path" or (trace.waves and bool(trace.container))
        shade = cache(partial(shade_of, farthest=self.deepest))
        levels, level = history.priorities or history.moves, -1.0
        stops = reversed(range(len(self.route)))
        reel, all_done = self[None], dict[Any, Any]()
        done = array("i", [NO_ENTRY]) * len(self.ground)  # by place, the entry that finished it
        for step, kind, place, entry in self._steps(_CHANGING):
            if kind == PATH:
                for each in place, *self.route.through(next(stops)):
                    self[None].change(step, each, ON_PATH, self[None].entry_at(each, step))
                continue
            if self.layered:
                floor = history.carrying.get(entry, NOTHING)
                reel = self[floor]
                done = all_done.get(floor) or all_done.setdefault(floor, _Done())
            if kind == ADD:
                reel.change(step, place, WAITING, entry)
                continue
            earlier = done[place]
            if kind == DROP:
                if reel.entry_at(place, step) != entry:
                    continue
                entry = earlier
            elif by_taking and kind != TAKE or kind != TAKE and earlier == entry:
                continue
            elif kind == TAKE and earlier != NO_ENTRY and not (by_taking or history.times):
                entry = earlier  # unless it is now visited, it is only being thrown away
            if entry == NO_ENTRY:
                reel.change(step, place, self.ground[place], entry)
                continue
            done[place] = entry
            reel.change(step, place, shade(marks[place] if marks else self.numbers[entry]), entry)
            if entry != earlier and levels[entry] != level:
                level = levels[entry]
                self.wave_starts.append(step)

    def _end_with_marks(self) -> None:
        """End on the marks that were left, even if an override never let us see it make them."""
        last = len(self.trace) - 1
        shades = self[None].shades_at(last + 1)
        if (finished := self._finished(bytearray(shades))) != shades:
            for place, (shade, old) in enumerate(zip(finished, shades)):
                if shade != old:
                    self[None].change(last, place, shade, self.least[place])

    def _steps(self, wanted: bytes) -> Iterator[tuple[int, int, int, int]]:
        """The steps of some kinds."""
        trace = self.trace
        steps = zip(range(len(trace)), trace.kinds, trace.places, trace.entries)
        return compress(steps, trace.kinds.translate(wanted))


class _Done(dict[int, int]):
    def __missing__(self, place: int) -> int:
        return NO_ENTRY
