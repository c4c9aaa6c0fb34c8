"""All that the window shows: a maze being edited, its searches, and a place on their timeline."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from gridworld.drawing.colours import UNREACHED, WALL
from gridworld.drawing.film import Film
from gridworld.drawing.scene import Scene
from gridworld.engine.contents import is_wall
from gridworld.engine.overrides import is_overridden
from gridworld.formats import Reading
from gridworld.maze import Maze
from gridworld.search import SEARCHES, Search, name_of_search
from gridworld.square import Square
from gridworld.support.errors import describe, unknown
from gridworld.trace.story import MazeStory, Replay, Story
from gridworld.trace.watch_waves import WAVES, origin_of

from .debugger import step_beside
from .editor import Editor
from .recording import Recording, bare_film
from .search_menu import NO_SEARCH, Renaming, SearchMenu, Watched
from .timeline import WALKING_SPEED, Timeline

PAINTING = "Click or drag in the maze to add and remove Walls."
HINT = f"Press Play to watch the search. {PAINTING}"
WATCHING = "Right and Left step by line. Click a line to run to it, or a Square to see it change."
CANCELLED = "The search was cancelled. F5 begins it again."
WRONG_GUESS = "If it looks wrong, choose File > Name the file's symbols."


class Workbench:
    """Call `follow_edits` after using the editor, and `work` while it is `busy`."""

    has_open_list = True

    def __init__(
        self,
        maze: Maze,
        search: str | Search | None = None,
        watched: Watched | None = None,
        files: Sequence[str] = (),
        beside: str | None = None,
        **options: Any,
    ) -> None:
        self.editor = Editor(maze)
        self.timeline = Timeline()
        given = {}
        if callable(search):
            given = {} if search in SEARCHES.values() else {name_of_search(search): search}
            search = name_of_search(search)
        self.watched, self.search_menu = watched, SearchMenu(watched, files, given)
        search = search or self.search_menu.names[0]
        if search not in self.search_menu.names:
            raise unknown("search", search, self.search_menu.names)
        self.searches = [search, beside] if beside else [search]  # one, or two side by side
        self.options: dict[str, Any] = {"order": "NSEW", "diagonal": False, "wait": False} | options
        self.red = False
        self.walking = False  # whether the timeline counts moves along the path, and not steps
        self._other_speed = WALKING_SPEED
        self.problem = ""  # what went wrong outside any search
        self.hint = WATCHING if watched else HINT  # the last thing that the user was told
        self.remarks: list[str] = []  # on how the file was read; they go once the user moves on
        self._remarked_on = maze
        self.films: list[Film] = [bare_film(maze, name) for name in self.searches]
        # The waves spread from where the Maze was last marked, until its start is moved.
        self._first_start, self._origin = maze.start, origin_of(maze)
        self._first_exits = list(maze.exits)
        self._edited: set[Square] = set()  # since the films were made
        self.recording = self._record(after=None)
        # A search that was putting down a Mark could otherwise write over what has been painted.
        self.editor.before_change = lambda: self.recording.cancel()

    @property
    def start(self) -> Square:
        """Where the searches begin."""
        start = self.editor.maze.start
        return self._origin if start is self._first_start and not is_wall(self._origin) else start

    @property
    def title(self) -> str:
        """What the window is called."""
        return self.editor.title(self.watched.name if self.watched else "Untitled")

    @property
    def plain(self) -> bool:
        """Whether the maze is on show with no search."""
        return self.searches == [NO_SEARCH]

    @property
    def failed(self) -> bool:
        """Whether a search, or anything else, has ended in an error."""
        return bool(self.problem) or any(film.trace.failed for film in self.films)

    @property
    def busy(self) -> bool:
        """Whether the searches are still being recorded."""
        return self.recording.busy

    @property
    def step_text(self) -> str:
        """Where the timeline stands."""
        unit = "Move" if self.walking else "Step"
        return "" if self.plain else f"{unit} {self.timeline.step:,} of {self.timeline.length:,}"

    @property
    def takes_options(self) -> bool:
        """Whether any search on show can be told how to move."""
        return any(map(self.search_menu.takes_options, self.searches))

    @property
    def takes_diagonals(self) -> bool:
        """The same, unless the Maze has its own moves."""
        return self.takes_options and not is_overridden(self.editor.maze, "squares_beside")

    @property
    def may_wait(self) -> bool:
        """Whether standing still is worth offering: it is on, or something changes with time."""
        return self.options["wait"] or self.recording.timed

    @property
    def can_walk(self) -> bool:
        """Whether a path has been found."""
        return any(film.moves for film in self.films)

    @property
    def story(self) -> Story | None:
        """The student's run line by line, if that is what the timeline counts."""
        trace = self.films[0].trace
        return trace.story if isinstance(trace, Replay) and not self.walking else None

    @property
    def named(self) -> Renaming:
        """How positions are to be written."""
        maze, watched = self.films[0].trace.maze, self.watched
        return Renaming(partial(watched.name_of, maze) if watched else lambda cell: cell)

    def tell_of(self, reading: Reading) -> None:
        """Say how the maze's file has just been read."""
        # Advice on flags, which are no use here, begins on a second line.
        notes = [note.partition("\n")[0] for note in reading.notes]
        self.remarks = [note.removeprefix(f"{self.editor.file.path}: ") for note in notes]
        self.remarks += [reading.hint.why] if reading.hint else []
        self._remarked_on = self.editor.maze
        self.timeline.open()
        usual = WATCHING if self.watched else HINT
        guessed = reading.counts and reading.notes
        self.hint = f"Opened as {reading.format}. {WRONG_GUESS if guessed else usual}"

    def choose(self, *searches: str, **options: Any) -> None:
        """Show other searches, or the same with other options, at the end of their runs."""
        self.searches = [NO_SEARCH] if NO_SEARCH in searches else list(searches or self.searches)
        if self.hint in (HINT, PAINTING):
            self.hint = PAINTING if self.plain else HINT
        self.options |= options
        self.remarks = []
        self._set_walking(False)
        self.timeline.open()
        self.restart()

    def toggle_walk(self) -> None:
        """Set off along the path that was found, or go back to the search."""
        if self.walking:
            self._set_walking(False)
            self.timeline.open()
        elif self.can_walk:
            self._set_walking(True)
            self.timeline.go(0)
            self.timeline.toggle()
        else:
            self.hint = "There is no path to walk. Choose a search that finds one, such as bfs."

    def by_wave(self, direction: int) -> None:
        """Go to the next wave, or the one before. On a walk, each move is one.

        In a student's run, go to the next line that does something to the maze.
        """
        if self.story:
            self.timeline.by_wave(direction, self.story.stops())
            return
        starts = range(self.timeline.length) if self.walking else self.films[0].wave_starts
        self.timeline.by_wave(direction, starts)

    def advance(self, seconds: float) -> bool:
        """Let some time pass. True if there is something new to show."""
        return self.timeline.advance(seconds)

    def follow_edits(self) -> None:
        """Search again if the maze has changed."""
        if self._remarked_on is not self.editor.maze or not self.timeline.at_end:
            self.remarks = []
        if self.editor.touched or self.recording.maze is not self.editor.maze:
            self.restart()

    def follow_file(self) -> None:
        """Search again if one of the user's files has been saved."""
        if self.search_menu.notice_saves():
            self.choose()

    def restart(self) -> None:
        """Begin the searches again."""
        self.recording.cancel()
        if self.timeline.at_end or self.recording.maze is not self.editor.maze:
            self.timeline.open()
        self._edited |= self.editor.touched
        self.editor.touched = set()
        self.hint = HINT if self.hint is CANCELLED else self.hint
        self.problem, self.recording = "", self._record(after=self.recording)

    def give_up(self) -> None:
        """Cancel the searches, because the user says so."""
        self.recording.give_up()
        self._take_films()  # in case the bare maze has only just become ready
        self.hint = CANCELLED

    def close(self) -> None:
        """Stop, and leave nothing running."""
        self.recording.cancel()
        self.recording.job.wait(2)

    def work(self, seconds: float | None) -> bool:
        """Wait for the searches for at most this long. True if there is something new to show."""
        if not self.recording.work(seconds):
            return False
        if error := self.recording.job.error:
            self.problem = describe(error)
        self._take_films()
        return True

    def finish(self, steps_too: bool = True) -> None:
        """Wait for the searches, or without `steps_too` only for the first picture."""
        while self.busy:
            if self.work(0.1) and not steps_too:
                self.close()

    def scenes(self) -> list[Scene]:
        """What each of the boards shows now."""
        return [self.scene(index) for index in range(len(self.films))]

    def scene(self, index: int) -> Scene:
        """What one of the boards shows now."""
        film = self.films[index]
        if self.walking and film.moves:
            scene = film.walking(self.timeline.step, self.red)
        elif isinstance(story := self.story, MazeStory):
            own = self.timeline.step
            step = step_beside(story, own, film.trace) if index else story[own].step
            scene = film.scene(step, self.red)
        else:
            ended = self.timeline.at_end or self.walking
            scene = film.scene(len(film) if ended else self.timeline.step, self.red)
        for square in self._edited:  # show a stroke at once, even if its search takes a while
            if square in film.trace.maze:
                scene.shades[film.trace.place(square)] = WALL if is_wall(square) else UNREACHED
        return scene

    def _take_films(self) -> None:
        if self.recording.films is self.films:
            return
        self.films, self._edited = self.recording.films, set()
        if self.walking and not self.can_walk:
            self.timeline.open()
        self._set_walking(self.walking and self.can_walk)
        if self.timeline.at_end and isinstance(self.story, MazeStory) and self.story.opening:
            self.timeline.go(self.story.opening)

    def _set_walking(self, walking: bool) -> None:
        if walking != self.walking:  # each keeps its own speed
            self.timeline.speed, self._other_speed = self._other_speed, self.timeline.speed
        self.walking = walking
        lengths = (film.moves if walking else len(film) for film in self.films)
        self.timeline.length = len(self.story) if self.story else max(lengths)

    def _record(self, after: Recording | None) -> Recording:
        if self.editor.maze.start is not self._first_start:  # the ends that were asked for are gone
            self.options.pop("start", None)
        if self.editor.maze.exits != self._first_exits or self._first_start not in self.editor.maze:
            self.options.pop("goal", None)
        options = {"start": self.start} | self.options
        if WAVES in self.searches:
            options["start"] = self.start
        return Recording(self, options, after)
