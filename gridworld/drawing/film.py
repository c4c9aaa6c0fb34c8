"""Turns a Trace into Scenes, quickly enough to drag a slider through millions of steps."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import Any

from gridworld.trace.history import NO_ENTRY
from gridworld.trace.trace import ADD, BLOCKED, CORNER, NO_DISTANCE, ORDER, PATH, SEEN, Trace

from . import colours
from .colours import ON_PATH, WAVE_SHADES, shade_of
from .ground import Ground
from .route import Route, apart
from .scene import Scene
from .shading import NOTHING, Shading

SKIPS = (BLOCKED, CORNER, SEEN)

# A Scene, and the places that have changed since its floor was last on view. None stands for all.
Frame = tuple[Scene, Collection[int] | None]


class Film:
    """A Trace that can be shown at any step, and then walked along the path that it found."""

    remark = ""  # if it has only some of what happened

    def __init__(self, trace: Trace, ground_colours: int = WAVE_SHADES.start) -> None:
        self.trace = trace
        self.height, self.width = trace.maze.height, trace.maze.width
        self.ground, self.route = Ground(trace.census, ground_colours), Route(trace)
        self.shading = Shading(trace, self.ground.shades, self.route)
        self.red = trace.distances is not None and NO_DISTANCE in trace.distances
        self.mark_colour = colours.plain(trace.maze.mark.colour)
        self.moves = max(0, len(trace.route) - 1)  # that can be walked
        self.least_top: float = 0  # of the colour scale, if another Film shares it
        self.ends = {trace.place(goal): "E" for goal in trace.goals}
        if trace.shows_start:
            self.ends |= {trace.place(start): "S" for start in trace.starts}
        for stop in self.route.stops[:256]:  # so that the legend knows all that will be seen
            self.ground.looks(stop.time, stop.carrying)
        self.wave_starts = self.shading.wave_starts

    def __len__(self) -> int:
        return len(self.trace)

    def scene(self, step: int, red: bool = False) -> Scene:
        """The Scene after this many steps."""
        step = min(step, len(self))
        floor, time = self._floor_at(step)
        return self._scene(step, floor, time, self.shading[floor].at(step), red)

    def scenes(self, red: bool = False, steps: Iterable[int] | None = None) -> Iterator[Frame]:
        """Every Scene in turn, or some. Each is good until the next, which reuses its shades."""
        last: dict[Any, tuple[Scene, bytearray]] = {}  # by floor
        for step in range(len(self) + 1) if steps is None else steps:
            floor, time = self._floor_at(step)
            book = self.shading[floor]
            before, shades = last.get(floor) or (None, book.at(step))
            changes = book.between(before.step if before else step, step)
            last[floor] = self._scene(step, floor, time, book.replay(shades, changes), red), shades
            yield _frame(last[floor][0], before, book.places[changes])

    def walking(self, moves: int, red: bool = False) -> Scene:
        """The maze as it is for somebody who has made so many of the path's moves."""
        moves, shades = min(moves, self.moves), bytearray(self.ground.shades)
        for index in range(moves + 1):
            self._tread(shades, index)
        return self._walker(moves, shades, red)

    def walk(self, red: bool = False) -> Iterator[Frame]:
        """Every Scene of the walk in turn, as `scenes` gives those of the search."""
        shades, before = bytearray(self.ground.shades), None
        for moves in range(len(self.trace.route)):
            places = [*self._tread(shades, moves), self.route.stops[moves - 1].place]
            scene = self._walker(moves, shades, red)
            yield _frame(scene, before, places)
            before = scene

    def share_scale(self, other: Film) -> None:
        """Let a number have the same colour in both Films."""
        self.least_top = other.least_top = max(self.shading.deepest, other.shading.deepest)

    def way_of(self, entry: int, place: int) -> list[int]:
        """The places by which the search came to an entry, with each Portal that it entered."""
        trace, history = self.trace, self.trace.open_list
        if len(self):
            ends = [(history.vias.get(e), history.places[e]) for e in history.way_to(entry)]
            return [place for pair in ends for place in pair if place is not None]
        path = trace.maze.path_to(trace.square(place))
        way = path[:1]
        for here, there in pairwise(path):
            if apart(trace.place(here), trace.place(there), self.width) > 1:
                beside = trace.maze.squares_beside(here)
                way += [s for s in beside if s is not there is trace.maze.landing(here, s)][:1]
            way.append(there)
        return [*map(trace.place, way)]

    @property
    def meaning(self) -> str:
        """What the numbers on the Squares count."""
        return "cost" if self.trace.costs else "distance" if self.trace.waves else "moves"

    def _tread(self, shades: bytearray, index: int) -> list[int]:
        """Colour the Squares of the move to one stop, and return them."""
        places = [*self.route.through(index), self.route.stops[index].place]
        for place in places:
            shades[place] = ON_PATH
        return places

    def _walker(self, moves: int, shades: bytearray, red: bool) -> Scene:
        stop = self.route.stops[moves]
        scene = self._scene(len(self), stop.carrying, stop.time, shades, red)
        return scene._replace(current=stop.place, shown=range(moves + 1), walked=moves)

    def _floor_at(self, step: int) -> tuple[frozenset[Any] | None, int]:
        """What is carried at a step, or None for all floors together; and the time."""
        trace, history = self.trace, self.trace.open_list
        if (
            not self.shading.layered
            or step == len(self)
            or (step and trace.kinds[step - 1] == PATH)
        ):
            return None, 0
        entry = trace.entries[step - 1] if step else NO_ENTRY
        time = history.times.get(entry, 0)
        if step and trace.kinds[step - 1] in SKIPS:  # show the guard where the move would meet it
            time = (time + 1) % trace.census.period
        return history.carrying.get(entry, NOTHING), time

    def _scene(
        self, step: int, floor: frozenset[Any] | None, time: int, shades: bytearray, red: bool
    ) -> Scene:
        looks, red = self.ground.looks(time, floor or NOTHING), red or self.red
        shades = self.ground.dressed(shades, looks)
        farthest = self.shading.farthest if floor is None else self.shading.deepest
        waves = [self.mark_colour] * len(WAVE_SHADES) if red else self._waves(farthest)
        shown = range(len(self.route) - bisect_left(self.route.steps, step), len(self.route))
        palette, busy = self.ground.palette_with(waves), self._busy_at(step)
        top = max(farthest, self.least_top)
        return Scene(self, step, shades, palette, red, *busy, floor, time, looks, shown, top)

    def _waves(self, farthest: float) -> list[str]:
        """The colours of the shades, which run from 0 to the farthest."""
        waves = colours.wave_scale(farthest / self.least_top if self.least_top else 1)
        if self.trace.colours:
            waves = list(waves)
            for distance, colour in enumerate(self.trace.colours):
                if colour is not None:
                    waves[shade_of(distance, farthest) - WAVE_SHADES.start] = colours.plain(colour)
        return waves

    def _busy_at(self, step: int) -> tuple[int | None, int | None]:
        """The current Square and the neighbour being considered."""
        trace = self.trace
        if step == 0 or (step == len(trace) and not trace.failed):
            return None, None
        kind, place, entry = trace.kinds[step - 1], trace.places[step - 1], trace.entries[step - 1]
        if kind == ORDER:
            return None, None
        if kind == ADD:
            entry = trace.open_list.parents[entry]
        if kind not in (ADD, *SKIPS) or entry == NO_ENTRY:
            return place, None
        return trace.open_list.places[entry], place


def _frame(scene: Scene, before: Scene | None, places: Iterable[int]) -> Frame:
    if before is None:
        return scene, None
    if before.looks is scene.looks:
        return scene, set(places)
    return scene, {*places, *before.looks, *scene.looks}
