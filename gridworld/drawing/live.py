"""Scenes of a Maze that is being played: its Actors where they are, the fog, and the message."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, compress, count
from operator import ne
from typing import Any

from gridworld.engine.contents import Terrain, is_wall
from gridworld.engine.notation import uppermost
from gridworld.engine.steps import rules_of
from gridworld.engine.validation import checked_look
from gridworld.maze import Maze
from gridworld.occupant import Look, Mark, Occupant, Wall
from gridworld.square import Square
from gridworld.support.blame import beside_class
from gridworld.support.console import Progress
from gridworld.support.errors import MazeError, describe
from gridworld.support.limits import MAX_SECONDS_A_TURN
from gridworld.trace.checkpoint import Checkpoint
from gridworld.trace.playthrough import watched
from gridworld.trace.trace import Trace

from .colours import FIXED, FOG, UNREACHED, WALL, mixed, plain
from .film import Film, Frame
from .scene import Live, Scene

DUSK = "#6e6e6e", 0.35  # what has been seen, but is not in sight, goes so far towards this grey


class LiveFilm(Film):
    """Make one for a Maze, and call `now()` for each frame. Any painter can draw the Scene.

    Its `caption` is `maze.message`, and its `label` the tick. A Scene stays good after the Maze has
    moved on. As a Film, this has the Scenes that `run` has kept.
    """

    def __init__(self, maze: Maze) -> None:
        super().__init__(Trace(maze, "ticks"), ground_colours=256)  # it has no waves
        self.maze, self.frames = maze, list[Scene]()
        self._squares, self._shade = list(maze), self.ground.shade_for
        self.ground.cast = {}  # for the legend, filled in as they are seen

    def now(self) -> Scene:
        """The Maze as it is at this moment."""
        maze, shades = self.maze, bytearray(len(self._squares))
        try:
            looks = self._looks(shades)
        except Exception as error:  # a colour or a symbol may be the user's property
            raise MazeError(describe(error)) from error
        ends = dict.fromkeys(map(self.trace.place, maze.exits), "E")
        # A game with no S has a start all the same, which would mean nothing to its players.
        self.trace.shows_start = maze.start is not next((s for s in maze if not is_wall(s)), None)
        if self.trace.shows_start:
            ends[self.trace.place(maze.start)] = "S"
        if foggy := any(actor.sight is not None for actor in maze.actors()):
            shades, looks, ends = self._fogged(shades, looks, ends)
        for place, held in looks.items():
            if held:
                shades[place] = self._shade(uppermost(held).colour)
        palette = self.ground.palette_with([])
        live = Live(maze.ticks, str(maze.message), ends, foggy)
        step = len(self.frames)
        return Scene(
            self, step, shades, palette, True, None, None, None, 0, looks, range(0), 0, None, live
        )

    def run(self, ticks: int, most: int) -> Scene:
        """The Scene after so many ticks, or at the stop. The Maze is then put back as it was.

        The Film keeps every tick's Scene or, if there would be more than `most`, some of them.
        """
        maze, before, stride, done = self.maze, Checkpoint(self.maze), 1, 0
        try:
            with Progress(lambda: f"Tick {done:,} of {ticks:,}"):
                while done < ticks and not maze.stopped:
                    if most > 1 and done % stride == 0:
                        self.frames.append(self.now())
                        if len(self.frames) >= most:
                            self.frames, stride = self.frames[::2], stride * 2
                    watched(maze, maze.tick, f"in tick {maze.ticks + 1:,}", MAX_SECONDS_A_TURN)
                    done += 1
            self.frames.append(self.now())
        finally:
            before.restore()
        if stride > 1:
            self.remark = f"Sampled: {len(self.frames):,} frames of a run of {done:,} ticks."
        self.frames = [scene._replace(step=step) for step, scene in enumerate(self.frames)]
        return self.frames[-1]

    def __len__(self) -> int:
        return max(0, len(self.frames) - 1)

    def scene(self, step: int, red: bool = False) -> Scene:
        return self.frames[min(step, len(self))]

    def scenes(self, red: bool = False, steps: Iterable[int] | None = None) -> Iterator[Frame]:
        before = self.frames[0]
        for scene in self.frames if steps is None else map(self.scene, steps):
            changed = {*compress(count(), map(ne, scene.shades, before.shades)), *scene.ends}
            changed.update(place for place, _ in scene.looks.items() ^ before.looks.items())
            yield scene, changed.union(before.ends)
            before = scene

    def _looks(self, shades: bytearray) -> dict[int, Terrain]:
        """What is seen at each place that has more than the Wall, which goes in the shades."""
        maze, looks = self.maze, dict[int, Terrain]()
        only_mark = (maze.mark,)
        carrying = frozenset(chain.from_iterable(actor.carrying for actor in maze.actors()))
        time = maze.ticks % rules_of(maze).period
        for place, square in enumerate(self._squares):
            held = square.occupants
            if not held or held == only_mark:
                continue
            if Wall in map(type, held):
                shades[place] = WALL
                held = () if len(held) == 1 else tuple(each for each in held if each.is_actor)
            for each in held:
                if each is maze.mark or isinstance(each, Mark):
                    continue
                kind: Any = type(each)
                at, symbol, colour = place, each.symbol, each.colour
                if kind.appear is not Occupant.appear:
                    look = checked_look(each, Look(maze, square, time, carrying, symbol, colour))
                    if look is None:
                        continue
                    at, symbol, colour = self.trace.place(look.square), look.symbol, look.colour
                colour = colour if type(colour) is str else plain(colour)
                seen = _likeness(
                    kind, symbol, colour, each.image and str(each.image), bool(each.blocks)
                )
                looks[at] = (*looks.get(at, ()), seen)
                self.ground.cast.setdefault((kind, symbol), seen)
        return looks

    def _fogged(
        self, shades: bytearray, looks: dict[int, Terrain], ends: dict[int, str]
    ) -> tuple[bytearray, dict[int, Terrain], dict[int, str]]:
        """The same, as the Actors with sight know it. Actors are seen only while in sight."""
        self.maze.engine.cast.look_around()
        watchers = [actor for actor in self.maze.actors() if actor.sight is not None]
        in_sight = self._places(actor.in_sight() for actor in watchers)
        seen = self._places(actor.seen for actor in watchers)
        known, known_looks = bytearray([self._shade(FOG)]) * len(shades), {}
        dim = {shade: self._shade(mixed(FIXED[shade], *DUSK)) for shade in (UNREACHED, WALL)}
        for place in seen:
            known[place] = shades[place] if place in in_sight else dim[shades[place]]
        for place in seen & looks.keys():
            held = looks[place]
            if place not in in_sight:
                held = tuple(_faded(each) for each in held if not each.is_actor)
            known_looks[place] = held
        return known, known_looks, {place: ends[place] for place in seen & ends.keys()}

    def _places(self, sets: Iterable[set[Square]]) -> set[int]:
        width = self.width
        return {s.rowNum * width + s.colNum for s in set[Square]().union(*sets)}


@lru_cache(maxsize=4096)
def _likeness(kind: Any, symbol: Any, colour: str, image: Any, blocks: bool) -> Occupant:
    """An occupant that looks as another does now, and will not change when that one does."""
    looks = {"symbol": symbol, "colour": plain(colour), "blocks": blocks, "is_actor": kind.is_actor}
    looks["image"] = image and beside_class(kind, "image", image)
    likeness: Occupant = type(kind.__name__, (Occupant,), looks)()
    return likeness


@lru_cache(maxsize=4096)
def _faded(seen: Occupant) -> Occupant:
    kind: type = type(seen)
    return _likeness(kind, seen.symbol, mixed(seen.colour, *DUSK), seen.image, seen.blocks)
