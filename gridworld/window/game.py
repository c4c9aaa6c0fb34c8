"""All that the window shows of a maze that is being played."""

from __future__ import annotations

import linecache
import os
import random
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gridworld.actor import Actor
from gridworld.drawing.colours import OCCUPANT_SHADES, REACHED, UNREACHED, WALL, WAVE_SHADES
from gridworld.drawing.film import Film
from gridworld.drawing.live import LiveFilm
from gridworld.drawing.overlay import DETAIL, overlay
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Shape, View
from gridworld.drawing.signs import pointing_frame
from gridworld.engine.contents import name_of
from gridworld.engine.overrides import is_overridden
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.search import Result
from gridworld.support.errors import MazeError
from gridworld.trace.playthrough import ActorError, Playthrough
from gridworld.trace.recording import trace_of

from .reloading import Reloader
from .search_menu import NO_SEARCH
from .workbench import Workbench

TICK_SPEEDS = [1, 2, 4, 8, 15, 30, 100, 1000]  # ticks a second
FRAME = 0.02  # seconds of ticks, after which the window has a chance to repaint
CROWD = 400  # Tk cannot redraw more badges in a frame, so until a pause each is just its colour

PRESS_A_KEY = "Press an arrow key to begin. The arrows, Space, letters and digits go to the Actors."
WATCH = "Click an Actor to see inside it, or choose a brush and paint while it runs."
NO_ACTORS = "This maze has no Actors. Paint some if there is a brush for one, or see occupants.md."
GO_ON = "Go on from here. Global variables and attributes of a class have not been rewound."
MEND_IT = "Nothing is lost. Mend that line, save the file, and press F5."


class Game(Workbench):
    """A Workbench with no search. Its timeline says only whether it is running, and how fast."""

    def __init__(self, maze: Maze, name: str = "") -> None:
        super().__init__(maze, NO_SEARCH)
        self.finish()
        self.name, self.reloader = name, Reloader()
        self.timeline.speeds, self.timeline.speed = TICK_SPEEDS, 4
        self._due = 0.0  # how many ticks are owed
        self._thought: tuple[Result, Scene | None] | None = None
        self._begin()

    def _begin(self) -> None:
        maze = self.editor.maze
        self.playthrough = Playthrough(maze)
        self.film = LiveFilm(maze)
        self.films, self._scene = [self.film], self.film.now()
        self.chosen: Actor | None = None
        self._has_heard = self._crowded = False
        self._get_ready()

    def _get_ready(self) -> None:
        """A simulation runs at once, but a game waits for its player."""
        self.waiting, self.problem = self.takes_keys, ""
        self.timeline.playing = not self.waiting
        self.hint = PRESS_A_KEY if self.waiting else WATCH if self.maze.actors() else NO_ACTORS

    @property
    def maze(self) -> Maze:
        """The one that is being played."""
        return self.playthrough.maze

    @property
    def title(self) -> str:
        return self.editor.title(self.name or "Play")

    @property
    def takes_keys(self) -> bool:
        """Whether the plain keys are the Actors'. They stay so when the player has been eaten."""
        self._has_heard = self._has_heard or self.playthrough.has("on_key")
        return self._has_heard

    @property
    def state(self) -> str:
        """Why nothing is happening, or "" if it is running."""
        if self.maze.stopped:
            return "Ended"
        return "" if self.timeline.playing else "Ready" if self.waiting else "Paused"

    @property
    def head_count(self) -> str:
        """How many Actors there are of each class."""
        kinds = Counter(type(actor).__name__ for actor in self.maze.actors())
        return "    ".join(f"{name}: {number:,}" for name, number in sorted(kinds.items()))

    def has_past(self) -> bool:
        """Whether there is anything to step back to."""
        return bool(self.playthrough.past)

    # What the user can do.

    def toggle(self) -> None:
        """Run or pause. Once the game has ended, begin it again."""
        if self.maze.stopped:
            self.restart()
        else:
            self.timeline.playing, self.waiting = not self.timeline.playing, False
            self.problem, self.hint = "", WATCH

    def pause(self) -> None:
        """Let no more time pass."""
        self.timeline.playing = self.waiting = False
        self.hint = WATCH

    def tick(self) -> None:
        """Pause, after one more tick."""
        self.pause()
        self._play(self.playthrough.tick)

    def back(self) -> None:
        """Pause, and take back the last tick, key or click."""
        self.pause()
        went = self._travel(self.playthrough.back)
        self.waiting = self.takes_keys
        self.hint = GO_ON if went else "There is nothing earlier to go back to."

    def forward(self) -> None:
        """Undo a step back."""
        self.pause()
        self._travel(self.playthrough.forward)

    def restart(self) -> None:
        """Go back to the beginning."""
        self._travel(self.playthrough.restart)
        self._get_ready()

    def press(self, key: str) -> None:
        """Give a key to the Actors. The first sets the game going."""
        if self.waiting:
            self.toggle()
        self._play(partial(self.playthrough.press, key))

    def click(self, position: Position) -> None:
        """Choose an Actor that is seen here, or the next of them; and tell them all."""
        square = self.maze[position]
        seen = self.scene(0).seen(self.film.trace.place(square))
        here = [held for held in reversed(square.occupants) if isinstance(held, Actor)]
        if here and any(each.is_actor for each in seen):
            after = next((n for n, actor in enumerate(here, 1) if actor is self.chosen), 0)
            self.chosen = here[after % len(here)]
        elif not self.playthrough.has("on_click"):
            self.chosen = None
        self._play(partial(self.playthrough.click, square))

    def reload(self, slowly: Callable[[Callable[[], None]], None] = lambda work: work()) -> None:
        """Run the user's files again, and give everything in the maze its new class."""
        self.pause()
        try:
            slowly(partial(self.reloader.load, self.maze))
            self.hint, self.problem = self.reloader.apply(self.maze), ""
            self.waiting = self.takes_keys
        except MazeError as error:
            self.problem, self.hint = str(error), MEND_IT
        self.film = LiveFilm(self.maze)
        self.films, self._thought = [self.film], None

    # What the window's loop calls.

    def advance(self, seconds: float) -> bool:
        # Empty ticks would only bury the keys in the history of a puzzle such as Sokoban.
        if not (
            self.timeline.playing
            and (self.playthrough.has("act") or is_overridden(self.maze, "tick"))
        ):
            return False
        self._due += seconds * self.timeline.speed
        owed, self._due = divmod(self._due, 1)
        until = time.monotonic() + FRAME
        for _ in range(int(owed)):
            self._play(self.playthrough.tick)
            if not self.timeline.playing or time.monotonic() > until:
                break
        return owed > 0

    def follow_edits(self) -> None:
        self.editor.touched.clear()
        if self.editor.maze is not self.maze:
            self._begin()

    def scene(self, index: int) -> Scene:
        try:
            self._scene = self.film.now()
        except MazeError as error:  # in an `appear`, say, so the last picture must do
            self.pause()
            self.problem, self.hint = str(error), MEND_IT
        self.editor.shows_start = "S" in self._scene.ends.values()
        return self._scene

    # What is on show.

    def picture(self, scene: Scene, view: View) -> tuple[Scene, list[Shape]]:
        """The Squares and the shapes to paint. The chosen Actor's search lies under the Actors."""
        in_view = sum(view.shows(place, self.film.width) for place in scene.looks)
        self._crowded = self.timeline.playing and (self._crowded or in_view > CROWD)
        under, shapes = scene._replace(shades=bytearray(scene.shades)), list[Shape]()
        if thought := self.thought():
            for place, shade in enumerate(thought.shades):
                if shade in REACHED and under.shades[place] != WALL:
                    under.shades[place] = shade
            palette = scene.palette[: WAVE_SHADES.start] + thought.palette[WAVE_SHADES.start :]
            under = thought._replace(shades=under.shades, palette=palette)
            shapes += overlay(under, view)
        for place, seen in scene.looks.items():
            if self._crowded or view.size < DETAIL:  # its colour is all that shows
                under.shades[place] = scene.shades[place]
            elif seen and seen[-1].is_actor:  # or that colour would show along two edges
                under.shades[place] = UNREACHED
        shapes += overlay(scene._replace(looks={}) if self._crowded else scene, view)
        if self.chosen and self.chosen.square:
            shapes += pointing_frame(*view.centre(*self.chosen.square.position), view.size / 2 + 2)
        return under, shapes

    def thought(self) -> Scene | None:
        """The end of the chosen Actor's last search in this tick, with no occupants in it."""
        results = self.playthrough.searches_by(self.chosen) if self.chosen else []
        if not results:
            return None
        if not (self._thought and self._thought[0] is results[-1]):
            self._thought, chance = (results[-1], None), random.getstate()
            with suppress(Exception):  # its goal may be a function that has stopped making sense
                film = Film(trace_of(results[-1]))
                film.ends, ground = {}, enumerate(film.ground.shades)
                hidden = {place: () for place, shade in ground if shade in OCCUPANT_SHADES}
                self._thought = results[-1], film.scene(len(film))._replace(looks=dict(hidden))
            random.setstate(chance)  # looking must not change what happens next
        return self._thought[1]

    def about_chosen(self) -> tuple[str, dict[str, str], str]:
        """A heading, the chosen Actor's attributes, and a few words on its search."""
        if not (actor := self.chosen):
            words = "Click an Actor to see its attributes, and any search that it makes."
            return "Actor", {}, words
        where = f"at {actor.square}" if actor.square else "(removed)"
        results, words = self.playthrough.searches_by(actor), "It made no search in this tick."
        if results:
            which = (
                "its search" if len(results) == 1 else f"the last of its {len(results)} searches"
            )
            words = f"The waves show {which} in this tick. {results[-1]}"
        attributes = self.playthrough.attributes(actor)
        attributes.pop("square", None)
        return f"{type(actor).__name__} {where}", attributes, words

    def about_square(self, scene: Scene, position: Position) -> str:
        """A position, and what can be seen there."""
        seen = scene.seen(self.film.trace.place(self.maze[position]))
        return f"{position}   {', '.join(map(name_of, seen))}"

    def _play(self, action: Callable[[], None]) -> None:
        self.problem = ""
        try:
            action()
        except ActorError as error:
            self.pause()
            self.problem, self.hint, self.chosen = str(error), MEND_IT, error.actor
            if error.line:
                path, number = error.line
                linecache.checkcache(path)
                self.problem = self.problem.replace(path, os.path.basename(path))
                self.problem += f"\nThe line is:  {linecache.getline(path, number).strip()}"
        if self.maze.stopped:
            self.pause()
            self.hint = "It has ended. Restart, or step back and go on from there."

    def _travel(self, go: Callable[[], bool | None]) -> bool | None:
        self.editor.release()
        went, self.problem = go(), ""
        self.reloader.fill_in(self.maze)
        return went
