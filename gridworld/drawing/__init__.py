"""Pictures of a Maze and its searches."""

from __future__ import annotations

import os
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from gridworld.engine.matrices import wrong_kind
from gridworld.engine.positions import Places
from gridworld.maze import Maze
from gridworld.search import Result, Search
from gridworld.search.estimates import Heuristic
from gridworld.search.space import starts_in
from gridworld.square import Square as Square
from gridworld.support.console import Progress, in_a_notebook, note
from gridworld.support.errors import MazeError
from gridworld.support.files import FilePath, replace_file, require_pillow, suffix_of

if TYPE_CHECKING:
    from .film import Film
    from .page import Style
    from .scene import Scene

STILLS = (".svg", ".png")
ANIMATIONS = (".gif", ".html")
MOST_TICKS_SHOWN = {".gif": 120, ".html": 2000}

# The painters are imported when they are needed, so that `import gridworld` stays quick.


def draw(
    maze: Maze,
    path: FilePath,
    *,
    search: str | Search | None = None,
    step: int | None = None,
    start: Places | None = None,
    goal: Places | None = None,
    order: str = "NSEW",
    diagonal: bool = False,
    wait: bool = False,
    heuristic: Heuristic | None = None,
    beside: str | Search | None = None,
    size: int | None = None,
    legend: bool = True,
    caption: bool = True,
    ticks: int | None = None,
) -> None:
    """Write the waves, or a search, as .svg, .png, .gif or .html; by default at its end.

    `beside` is a second search to draw next to it, and `size` the picture's width in pixels.
    With `ticks`, it is the Actors that are drawn: after so many ticks, or in an animation of them.
    """
    from gridworld.trace.checkpoint import Checkpoint
    from gridworld.trace.recording import record
    from gridworld.trace.watch_waves import WAVES, glance

    from .film import Film
    from .page import Style

    if not isinstance(maze, Maze):
        raise wrong_kind(maze, "draw", "a Maze")
    searches, style = [search or WAVES, *filter(None, [beside])], Style(size, legend, caption)
    _check_suffix(path)
    style.check(panes=len(searches), suffix=suffix_of(path))
    if ticks is not None:
        if (
            searches != [WAVES]
            or diagonal
            or wait
            or heuristic
            or order != "NSEW"
            or (step, start, goal) != (None,) * 3
        ):
            raise MazeError("ticks draws the Actors, so it cannot go with a search or its options.")
        _draw_ticks(maze, path, ticks, style)
        return
    if set(searches) == {WAVES} and (wait or heuristic):
        raise MazeError("wait and heuristic need a search: the waves follow the book's rules.")
    starts = [] if start is None else starts_in(maze, start)
    if len(starts) > 1 and WAVES in searches:
        raise MazeError('the book\'s waves have one start. For several, add: search="bfs"')
    first = starts[0] if starts else None
    options: dict[str, Any] = {"start": starts if len(starts) > 1 else first, "goal": goal}
    options |= {"order": order, "diagonal": diagonal, "wait": wait, "heuristic": heuristic}
    still = step is None and suffix_of(path) in STILLS
    with ExitStack() as afterwards:
        if first and WAVES in searches:  # the Maze keeps the marks that it has
            afterwards.callback(Checkpoint(maze).restore)
        films = [
            Film(glance(maze, first) if each == WAVES and still else record(maze, each, **options))
            for each in searches
        ]
    last = max(map(len, films))
    if step is not None and not 0 <= step <= last:
        raise MazeError(f"there is no step {step}: this run has steps 0 to {last}.")
    if beside:
        films[0].share_scale(films[1])
    with Progress() as progress:
        scenes = [film.scene(last if step is None else step) for film in films]
        remark = write_picture(scenes, path, progress, style)
    for each in dict.fromkeys(each for film in films for each in film.trace.notes):
        note(each)
    if remark:
        note(f"{os.fspath(path)}: {remark}")


def _draw_ticks(maze: Maze, path: FilePath, ticks: int, style: Style) -> None:
    from .live import LiveFilm

    if type(ticks) is not int or ticks < 0:
        raise MazeError(f"ticks is a whole number, 0 or more, not {ticks!r}.")
    film = LiveFilm(maze)
    last = film.run(ticks, MOST_TICKS_SHOWN.get(suffix_of(path), 1))
    with Progress() as progress:
        write_picture(film.scene(0) if suffix_of(path) == ".html" else last, path, progress, style)
    if film.remark:
        note(f"{os.fspath(path)}: {film.remark}")
    if in_a_notebook():
        show_in_notebook(film)


def show_in_notebook(film: Film) -> None:
    """Put a player of some ticks under the cell, or a still if there is only one."""
    from .page import Style
    from .svg import svg
    from .web.player import framed

    shown = framed(film.scene(0)) if len(film) else svg([film.scene(0)], Style(), room=660)
    sys.modules["IPython.display"].display({"text/html": shown}, raw=True)


def write_picture(
    scenes: Scene | list[Scene],
    path: FilePath,
    progress: Progress | None = None,
    style: Style | None = None,
) -> str:
    """Write one Scene, or two side by side, in the format that the file's name asks for.

    Returns a remark if the run had to be sampled.
    """
    from .page import Style

    _check_suffix(path)
    scenes, style = scenes if isinstance(scenes, list) else [scenes], style or Style()
    suffix, remark, progress = suffix_of(path), "", progress or Progress()
    style.check(len(scenes), suffix)
    if suffix == ".svg":
        from .svg import svg

        data = svg(scenes, style).encode("utf-8")
    elif suffix == ".html":
        from gridworld.drawing.web.player import player

        stem = os.path.splitext(os.path.basename(path))[0]
        title = ": ".join(dict.fromkeys([stem, scenes[0].film.trace.name]))
        text, remark = player(scenes[0], title, progress)
        data = text.encode("utf-8")
    else:
        from .bitmap import gif, png

        data, remark = (
            gif(scenes, style, progress) if suffix == ".gif" else (png(scenes, style), "")
        )
    replace_file(path, data)
    return remark


def last_scene(thing: Maze | Result) -> Scene:
    """The waves of a Maze, or the end of the search that gave a Result. Or its Actors."""
    from gridworld.trace.recording import trace_of
    from gridworld.trace.watch_waves import glance

    from .film import Film
    from .live import LiveFilm

    if isinstance(thing, Maze) and thing.actors():
        return LiveFilm(thing).now()
    film = Film(glance(thing) if isinstance(thing, Maze) else trace_of(thing))
    return film.scene(len(film))


def inline(thing: Maze | Result) -> str:
    """SVG for a notebook."""
    from .page import Style
    from .svg import svg

    return svg([last_scene(thing)], Style(), room=660)


def _check_suffix(path: FilePath) -> None:
    if suffix_of(path) not in STILLS + ANIMATIONS:
        endings = ", ".join(STILLS + ANIMATIONS)
        raise MazeError(f"{os.fspath(path)}: a picture's name ends in one of {endings}.")
    if suffix_of(path) in (".png", ".gif"):
        require_pillow("Drawing a PNG or a GIF")
