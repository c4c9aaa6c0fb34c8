"""Turns a Trace into Scenes, quickly enough to drag a slider through millions of steps."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from ..engine.notation import uppermost
from ..occupant import Mark, Occupant, Wall
from ..trace.trace import ADD, FOUND, NO_DISTANCE, NO_ENTRY, PATH, TAKE, UNMARKED, VISIT, Trace
from . import colours
from .colours import MARKED, OCCUPANT_SHADES, ON_PATH, UNREACHED, WAITING, WALL, WAVE_SHADES
from .scene import Scene


class Film:
    """A Trace worked into changes of shade, so that any step can be shown at once."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.height, self.width = trace.maze.height, trace.maze.width
        self.palette = (
            colours.FIXED + [Occupant.colour] * len(OCCUPANT_SHADES) + colours.wave_scale()
        )
        self.cast: dict[tuple[type, str | None], Occupant] = {}  # one of each, for the legend
        self.entries = array("i", [NO_ENTRY]) * (
            self.height * self.width
        )  # by which it was reached
        self.path: list[int] = []  # in the order in which it was marked
        self.links: dict[int, list[int]] = {}  # each place on the path, and those marked before it
        self.wave_starts = array("i")  # the steps at which the next Square begins a new wave

        # The changes, in order, and a copy of all the shades after every `_interval` of them.
        # That costs at most 64 bytes a change, and leaves few changes to replay for any step.
        self._steps, self._places, self._shades = array("i"), array("i"), bytearray()
        self._interval = max(1024, len(self.entries) // 64)
        self._stills = [self._ground()]

        self.numbers = self._numbers()
        self._pulse()
        self.farthest = max(0, max(self.numbers))
        self._pulse()
        self.red = trace.distances is not None and NO_DISTANCE in trace.distances
        self._use_own_colours()
        self._develop()

    def __len__(self) -> int:
        return len(self.trace)

    def scene(self, step: int, red: bool = False) -> Scene:
        """The Scene after this many steps."""
        step = min(step, len(self))
        changes = bisect_left(self._steps, step)
        still = changes // self._interval
        shades = bytearray(self._stills[still])
        since = slice(still * self._interval, changes)
        for place, shade in zip(self._places[since], self._shades[since]):
            shades[place] = shade
        red = red or self.red
        palette = self.palette
        if red:
            palette = palette[: WAVE_SHADES.start] + [Mark.colour] * len(WAVE_SHADES)
        return Scene(self, step, shades, palette, red, *self._busy_at(step))

    def changes(self, since: int, until: int) -> dict[int, int]:
        """The new shade of each place that changes between two steps."""
        span = slice(bisect_left(self._steps, since), bisect_left(self._steps, until))
        return dict(zip(self._places[span], self._shades[span]))

    def way_to(self, place: int) -> list[int]:
        """The places by which the search came to one, or [] if it never did."""
        if len(self):
            history = self.trace.open_list
            return [history.places[entry] for entry in history.way_to(self.entries[place])]
        return [*map(self.trace.place, self.trace.maze.path_to(self.trace.square(place)))]

    @property
    def meaning(self) -> str:
        """What the numbers on the Squares count."""
        return "cost" if self.trace.costs else "distance" if self.trace.waves else "moves"

    @cached_property
    def thin_walls(self) -> tuple[list[int], list[int]] | None:
        """The Walls in each row and each column, if they are few enough to be lost by shrinking."""
        ground, width = self._stills[0], self.width
        if ground.count(WALL) > len(ground) / 8:
            return None
        rows = [ground.count(WALL, top, top + width) for top in range(0, len(ground), width)]
        return rows, [ground[col::width].count(WALL) for col in range(width)]

    def shade_of(self, number: float) -> int:
        """The shade of a finished Square."""
        if number < 0:
            return MARKED
        return WAVE_SHADES[round(number / (self.farthest or 1) * (len(WAVE_SHADES) - 1))]

    def _busy_at(self, step: int) -> tuple[int | None, int | None]:
        """The current Square and the neighbour being considered."""
        trace = self.trace
        if step == 0 or (step == len(trace) and not trace.failed):
            return None, None
        kind, place, entry = trace.kinds[step - 1], trace.places[step - 1], trace.entries[step - 1]
        if kind == ADD:
            entry = trace.open_list.parents[entry]
        if kind in (TAKE, VISIT, FOUND, PATH) or entry == NO_ENTRY:
            return place, None
        return trace.open_list.places[entry], place

    def _ground(self) -> bytearray:
        """The shades before the search begins."""
        shades: dict[int, int] = {}  # by tuple of occupants, which most Squares share
        taken = {Wall.colour: WALL}
        spare = iter(OCCUPANT_SHADES)

        def learn(held: tuple[Occupant, ...]) -> int:
            for occupant in held:
                if type(occupant) is not Wall:
                    self.cast.setdefault((type(occupant), occupant.symbol), occupant)
            colour = colours.plain(uppermost(held).colour)
            if colour not in taken:
                taken[colour] = next(spare, OCCUPANT_SHADES[-1])
                self.palette[taken[colour]] = colour
            shades[id(held)] = taken[colour]
            return taken[colour]

        ground = bytearray()
        for row in self.trace.maze.engine.terrain:
            ground.extend(
                [(shades.get(id(held)) or learn(held)) if held else UNREACHED for held in row]
            )
            self._pulse()
        return ground

    def _numbers(self) -> Sequence[float]:
        """Each Square's distance, or its cost, when it was first finished; below 0 if none."""
        trace = self.trace
        values = trace.costs or trace.open_list.moves
        numbers = array("d", [UNMARKED]) * len(self.entries)
        finished = bytearray(len(self.entries))
        for steps in self._batches():
            for kind, place, entry in zip(
                trace.kinds[steps], trace.places[steps], trace.entries[steps]
            ):
                if kind <= FOUND and entry != NO_ENTRY and not finished[place]:
                    self.entries[place], numbers[place] = entry, values[entry]
                    finished[place] = kind != ADD
        return numbers if trace.distances is None else trace.distances

    def _use_own_colours(self) -> None:
        if own := self.trace.colours:
            for distance, colour in enumerate(own):
                if colour is not None:
                    self.palette[self.shade_of(distance)] = colours.plain(colour)

    def _develop(self) -> None:
        trace, numbers = self.trace, self.numbers
        shades = bytearray(self._stills[0])
        finishing = (
            (TAKE,)
            if trace.container == "path" or trace.waves and trace.container
            else (TAKE, VISIT, FOUND)
        )
        levels = trace.open_list.priorities or trace.open_list.moves
        level = -1.0
        for steps in self._batches():
            for step, kind in enumerate(trace.kinds[steps], steps.start):
                if kind > FOUND and kind != PATH:
                    continue
                place, entry = trace.places[step], trace.entries[step]
                if kind == PATH:
                    self._change(shades, step, place, ON_PATH)
                    self.links.setdefault(place, []).extend(self.path[-1:])
                    self.path.append(place)
                elif kind == ADD:
                    self._change(shades, step, place, WAITING)
                elif kind in finishing:
                    self._change(shades, step, place, self.shade_of(numbers[place]))
                    if entry != NO_ENTRY and levels[entry] != level:
                        level = levels[entry]
                        self.wave_starts.append(step)
        if trace.distances is not None:
            self._end_with_marks(shades, trace.distances)

    def _end_with_marks(self, shades: bytearray, distances: Sequence[int]) -> None:
        """End on the marks that were left, even if an override never let us see it make them."""
        shade_of = cache(self.shade_of)
        for top in range(0, len(distances), self.width):
            row = slice(top, top + self.width)
            final = bytearray(
                [
                    old if d == UNMARKED else shade_of(d)
                    for d, old in zip(distances[row], shades[row])
                ]
            )
            if not len(self):
                self._stills[0][row] = final
            elif final != shades[row]:
                for place, shade in enumerate(final, top):
                    self._change(shades, len(self) - 1, place, shade)
            self._pulse()

    def _change(self, shades: bytearray, step: int, place: int, shade: int) -> None:
        if shades[place] not in (shade, WALL):  # a Wall stays one, whatever a student's code does
            shades[place] = shade
            self._steps.append(step)
            self._places.append(place)
            self._shades.append(shade)
            if not len(self._shades) % self._interval:
                self._stills.append(bytearray(shades))

    def _batches(self) -> Iterator[slice]:
        """The steps, a few thousand at a time, with a pause for the window between."""
        for first in range(0, len(self), 4096):
            yield slice(first, first + 4096)
            self._pulse()

    def _pulse(self) -> None:
        if self.trace.pulse:
            self.trace.pulse(len(self))
