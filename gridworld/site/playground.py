"""In the browser: searches and games on a painted maze. Each function gives a page's reply."""

from __future__ import annotations

from typing import Any

from gridworld.drawing.colours import EXIT, PAPER, plain
from gridworld.drawing.film import Film
from gridworld.drawing.live import LiveFilm
from gridworld.drawing.page import Page, Style
from gridworld.drawing.svg import svg
from gridworld.drawing.web.player import player
from gridworld.engine.contents import name_of
from gridworld.engine.notation import Notation
from gridworld.maze import Maze
from gridworld.search import SEARCHES
from gridworld.support.colours import ink_on
from gridworld.support.console import Progress
from gridworld.trace.playthrough import ActorError, Playthrough
from gridworld.trace.trace import Trace

PageReply = dict[str, Any]  # desk.js shows it

SEARCH_NAMES = ["waves", *SEARCHES]
OFFERED = set("#~*\N{ALMOST EQUAL TO}^v<>1aA")  # the built-in occupants that have a brush


def brushes(notation: Notation) -> list[dict[str, str]]:
    """What can be painted. Other symbols can be typed."""
    offered = [each for each in notation.built_in if each.symbol in OFFERED] + notation.users
    looks = {".": ("floor", PAPER), "S": ("start", PAPER), "E": ("exit", EXIT)}
    looks |= {each.symbol: (name_of(each), plain(each.colour)) for each in offered if each.symbol}
    return [
        {"symbol": symbol, "name": name, "colour": colour, "ink": ink_on(colour)}
        for symbol, (name, colour) in looks.items()
    ]


def played(trace: Trace, step: int | None = None) -> PageReply:
    """The player, at a step or else at the end."""
    film = Film(trace)
    page, _ = player(film.scene(len(film) if step is None else step), trace.name, Progress())
    return {"player": page, "details": [film.scene(len(film)).caption]}


class LiveGame:
    """A Maze with Actors, which game.js plays a turn at a time."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.playthrough, self.film = maze, Playthrough(maze), LiveFilm(maze)

    def turn(self, action: str, what: Any = None) -> PageReply:
        """Tick, go back, restart, press a key or click a (row, column)."""
        try:
            if action == "press":
                self.playthrough.press(what)
            elif action != "click":
                getattr(self.playthrough, action)()
            elif 0 <= what[0] < self.maze.height and 0 <= what[1] < self.maze.width:
                self.playthrough.click(tuple(what))
        except ActorError as error:
            return self.frame() | {"error": str(error), "showed": error.line and error.line[1]}
        return self.frame()

    def frame(self) -> PageReply:
        """The picture, and where the maze is in it."""
        scenes, style, maze = [self.film.now()], Style(caption=False), self.maze
        page = Page([scenes], style, 640)
        view = page.views[0]
        frame = {"svg": svg(scenes, style, 640), "message": scenes[0].caption}
        where = {"left": view.left, "top": view.top, "size": view.size}
        where |= {"width": page.width, "height": page.height}
        takes_keys = self.playthrough.has("on_key")
        return {"frame": frame | where | {"stopped": maze.stopped, "takesKeys": takes_keys}}
