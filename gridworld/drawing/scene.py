"""What a Maze looks like at one step of a Trace. Every picture, and the window, starts here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from gridworld.engine.contents import Terrain
from gridworld.support.words import count
from gridworld.trace.narration import by_way_of, carrier_at, figure, sentence, things

from .colours import ON_PATH, WAITING, WALL, WAVE_SHADES

if TYPE_CHECKING:
    from .film import Film


class Live(NamedTuple):
    """What a Scene of a Maze that is being played has besides. See live.py."""

    ticks: int
    message: str
    ends: dict[int, str]  # those that the fog does not hide
    foggy: bool


class Scene(NamedTuple):
    """One frame of a Film. Squares are named by their place, as in a Trace."""

    film: Film
    step: int
    shades: bytearray  # each Square's index into the palette
    palette: list[str]
    red: bool  # the book's display: no scale and no numbers
    current: int | None  # the Square being visited or expanded
    considered: int | None  # its neighbour that has just been added or skipped
    floor: frozenset[Any] | None  # what is carried on the floor on view; None for all together
    time: int
    looks: dict[int, Terrain]  # what is seen, where that is not just what the Square holds
    shown: range  # the stops of the Route that are on view
    top: float  # the number at the dark end of the colour scale
    walked: int | None = None  # if this is the walk along the path, how many moves it has made
    live: Live | None = None

    @property
    def ends(self) -> dict[int, str]:
        """By place, "S" for a start and "E" for an exit."""
        return self.live.ends if self.live else self.film.ends

    def numbers(self, place: int) -> list[str]:
        """What is written in a Square: its distance or its cost, if that is known yet.

        On the path it is the path's own count, once for each time that the path stops there.
        """
        film, shade = self.film, self.shades[place]
        if self.live:
            return []
        if shade == ON_PATH and film.route.counts:
            stops = film.route.passes.get(place, ())
            return [figure(film.route.counts[stop]) for stop in stops if stop in self.shown]
        early = shade == WAITING and film.trace.container in ("queue", "path")
        if shade == WAITING and film.trace.costs:  # a cost must not be mistaken for a priority
            entry = film.shading.entry(self.floor, place, self.step)
            early = film.trace.costs[entry] == film.trace.open_list.priorities[entry]
        if self.red or not (shade >= WAVE_SHADES.start or shade == ON_PATH or early):
            return []
        value = film.shading.number(self.floor, place, self.step)
        return [figure(value)] if value >= 0 else []

    def number(self, place: int) -> str:
        """The same as one text."""
        return ", ".join(self.numbers(place))

    def reading(self, place: int) -> str:
        """A Square's number with its meaning, such as "distance 4"; or "" if it has none."""
        if sums := self.sums(place):
            return "g {:.5g} + h {:.5g} = f {:.5g}".format(*sums)
        number = self.number(place)
        return f"{self.film.meaning} {number}" if number else ""

    def sums(self, place: int) -> tuple[float, float, float] | None:
        """The g, h and f of a Square that waits on A*'s open list."""
        if self.shades[place] != WAITING or self.live:
            return None
        return self.film.trace.sums(self.film.shading.entry(self.floor, place, self.step))

    def seen(self, place: int) -> Terrain:
        """The occupants that are seen on a Square, as they look now."""
        if self.live:
            return self.looks.get(
                place, (self.film.trace.maze.wall,) if self.shades[place] == WALL else ()
            )
        row, col = divmod(place, self.film.width)
        return self.looks.get(place, self.film.ground.terrain[row][col])

    def way_to(self, place: int) -> list[int]:
        """The places by which the search came to the number that a Square shows."""
        return self.film.way_of(self.film.shading.entry(self.floor, place, self.step), place)

    @property
    def bare(self) -> bool:
        """Whether the search has yet to begin, so that nothing may give its answer away."""
        if self.live:
            return True
        return self.step == 0 and (len(self.film) > 0 or self.film.trace.distances is None)

    @property
    def label(self) -> str:
        """Which of the states are on view, if a Square can have more than one."""
        history = self.film.trace.open_list
        if self.live:
            return f"Tick {self.live.ticks:,}"
        if not self.film.shading.layered or self.bare:
            return ""
        if self.floor is None:
            return "all states, with each Square's least number"
        carried = [f"carrying {things(self.floor, 40) or 'nothing'}"] if history.carrying else []
        return ", ".join(carried + ([f"time {self.time}"] if history.times else []))

    @property
    def caption(self) -> str:
        """What has just happened."""
        film, trace = self.film, self.film.trace
        if self.live:
            return self.live.message
        if self.walked is not None:
            return self._about_walk(self.walked)
        text = sentence(trace, self.step)
        if self.step == len(film) and film.route.jumps:
            into, out = map(trace.square, film.route.jumps[0])
            text += f" The path enters {carrier_at(into)} and comes out at {out}"
            more = len(film.route.jumps) - 1
            text += f", and makes {count(more, 'more jump')}." if more else "."
        return text

    def _about_walk(self, moves: int) -> str:
        trace, stops = self.film.trace, self.film.route.stops
        stop, square = stops[moves], trace.square(stops[moves].place)
        if not moves:
            return f"Walking the path: it starts at {square}."
        before = stops[moves - 1]
        text = f"Move {moves:,} of {self.film.moves:,}: "
        text += f"waits at {square}" if before.place == stop.place else f"to {square}"
        if stop.via is not None:
            text += f", {by_way_of(trace, stop.via)}"
        if gained := stop.carrying - before.carrying:
            text += f", and now has {things(gained, 40)}"
        return text + "."
