"""Works the steps of a Trace into changes of shade: a Flipbook for each floor."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import compress
from typing import Any

from gridworld.trace.history import NO_ENTRY
from gridworld.trace.trace import ADD, DROP, FOUND, PATH, TAKE, UNMARKED, VISIT, Trace

from .colours import ON_PATH, WAITING, WALL, shade_of
from .flipbook import Flipbook
from .route import Route

NOTHING: frozenset[Any] = frozenset()

_FINISHING = bytes(kind in (TAKE, VISIT, FOUND) for kind in range(256))
_CHANGING = bytes(kind in (ADD, TAKE, VISIT, FOUND, DROP, PATH) for kind in range(256))


class Shading(dict[frozenset[Any] | None, Flipbook[bytearray]]):
    """By what is carried. Under None is the finished picture, with each Square's least number.

    If no Square has more than one state, that is the only Flipbook, and it shows the whole run.
    """

    def __init__(self, trace: Trace, ground: bytearray, route: Route) -> None:
        self.trace, self.ground, self.route = trace, ground, route
        history = trace.open_list
        self.layered = bool(history.carrying or history.times)
        self.numbers: Sequence[float] = trace.costs or history.moves  # by entry
        self.least = array("i", [NO_ENTRY]) * len(ground)  # by place, its best finished entry
        self.wave_starts = array("i")  # the steps at which the next Square begins a new wave

        self.farthest, self.deepest = self._survey()  # in the finished picture, and on any floor
        self[None] = Flipbook(self._finished(ground) if self.layered or not len(trace) else ground)
        for entry in history.waiting(len(trace), True) if self.layered else ():
            if self.least[history.places[entry]] == NO_ENTRY:
                self.least[history.places[entry]] = entry
        self._follow_steps()
        if trace.distances is not None and len(trace) and not self.layered:
            self._end_with_marks()
        for book in self.values():
            book.at(len(trace))  # which makes its stills now, and not while the window waits

    def __missing__(self, floor: frozenset[Any]) -> Flipbook[bytearray]:
        return self.setdefault(floor, Flipbook(self.ground, sparse=True))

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
        farthest = max(0, max(self._least_numbers()))
        if trace.waves and self.layered:
            deepest = max(numbers)
        if not self.layered:
            return (farthest, farthest) if trace.waves else (max(farthest, deepest),) * 2
        return farthest, max(farthest, deepest)

    def _least_numbers(self) -> Iterable[float]:
        """Of each Square in turn, once the search has ended."""
        if self.trace.distances is not None:
            return self.trace.distances
        return (UNMARKED if entry == NO_ENTRY else self.numbers[entry] for entry in self.least)

    def _finished(self, shades: bytearray) -> bytearray:
        """A copy of some shades, with each finished Square in the shade of its least number."""
        history, shades = self.trace.open_list, bytearray(shades)
        shade = cache(partial(shade_of, farthest=self.farthest))
        if self.trace.distances is None:
            for entry in history.waiting(len(self.trace), False):
                shades[history.places[entry]] = WAITING
        return bytearray(
            old if number == UNMARKED or old == WALL else shade(number)
            for number, old in zip(self._least_numbers(), shades)
        )

    def _follow_steps(self) -> None:
        trace, history = self.trace, self.trace.open_list
        marks = None if self.layered else trace.distances
        # In these a Square is finished by coming off the open list, and not by a visit.
        by_taking = trace.container == "path" or (trace.waves and bool(trace.container))
        shade = cache(partial(shade_of, farthest=self.deepest))
        levels, level = history.priorities or history.moves, -1.0
        stops = reversed(range(len(self.route)))
        book, ground = self[None], self.ground
        done: Any = array("i", [NO_ENTRY]) * len(ground)  # by place, the entry that finished it
        done_on = defaultdict[Any, Any](lambda: defaultdict(lambda: NO_ENTRY))  # for each floor
        for step, kind, place, entry in self._steps(_CHANGING):
            if kind == PATH:
                for each in place, *self.route.through(next(stops)):
                    if ground[each] != WALL:
                        self[None].change(step, each, ON_PATH, self[None].entry_at(each, step))
                continue
            if ground[place] == WALL:  # it stays one, whatever a student does
                continue
            if self.layered:
                floor = history.carrying.get(entry, NOTHING)
                book, done = self[floor], done_on[floor]
            if kind == ADD:
                book.change(step, place, WAITING, entry)
                continue
            earlier = done[place]
            if kind == DROP:
                if book.entry_at(place, step) != entry:
                    continue
                entry = earlier
            elif by_taking and kind != TAKE or kind != TAKE and earlier == entry:
                continue
            elif kind == TAKE and earlier != NO_ENTRY and not (by_taking or history.times):
                entry = earlier  # unless it is now visited, it is only being thrown away
            if entry == NO_ENTRY:
                book.change(step, place, ground[place], entry)
                continue
            done[place] = entry
            book.change(step, place, shade(marks[place] if marks else self.numbers[entry]), entry)
            if entry != earlier and levels[entry] != level:
                level = levels[entry]
                self.wave_starts.append(step)

    def _end_with_marks(self) -> None:
        """End on the marks that were left, even if an override never let us see it make them."""
        last = len(self.trace) - 1
        shades = self[None].at(last + 1)
        if (finished := self._finished(shades)) != shades:
            for place, (shade, old) in enumerate(zip(finished, shades)):
                if shade != old:
                    self[None].change(last, place, shade, self.least[place])

    def _steps(self, wanted: bytes) -> Iterator[tuple[int, int, int, int]]:
        """The steps of some kinds."""
        trace = self.trace
        steps = zip(range(len(trace)), trace.kinds, trace.places, trace.entries)
        return compress(steps, trace.kinds.translate(wanted))
