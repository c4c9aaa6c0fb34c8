"""Pictures of a Maze and its searches."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ..engine.positions import Position, square_at
from ..maze import Maze
from ..search import Result
from ..square import Square
from ..support.console import Progress, note
from ..support.errors import MazeError
from ..support.files import FilePath, replace_file, require_pillow, suffix_of

if TYPE_CHECKING:
    from .scene import Scene

STILLS = (".svg", ".png")
ANIMATIONS = (".gif", ".html")

# The painters are imported when they are needed, so that `import gridworld` stays quick.


def draw(
    maze: Maze,
    path: FilePath,
    *,
    search: str | None = None,
    step: int | None = None,
    start: Square | Position | None = None,
    goal: Square | Position | None = None,
    order: str = "NSEW",
    diagonal: bool = False,
) -> None:
    """Write the waves, or a search, as .svg, .png, .gif or .html; by default at its end."""
    from ..trace.recording import record
    from ..trace.watch_waves import WAVES, glance
    from .film import Film

    _check_suffix(path)
    search, start = search or WAVES, None if start is None else square_at(maze, start, "the start")
    with Progress() as progress:
        if search == WAVES and step is None and suffix_of(path) in STILLS:
            trace = glance(maze, start)
        else:
            trace = record(
                maze, search, progress.steps, start=start, goal=goal, order=order, diagonal=diagonal
            )
        if step is not None and not 0 <= step <= len(trace):
            raise MazeError(f"there is no step {step}: this run has steps 0 to {len(trace)}.")
        film = Film(trace)
    write_picture(film.scene(len(film) if step is None else step), path)


def write_picture(scene: Scene, path: FilePath) -> None:
    """Write a Scene in the format that the file's name asks for."""
    _check_suffix(path)
    suffix, remark = suffix_of(path), ""
    with Progress() as progress:
        if suffix == ".svg":
            from .svg import svg

            data = svg(scene).encode("utf-8")
        elif suffix == ".html":
            from .player import player

            stem = os.path.splitext(os.path.basename(path))[0]
            title = ": ".join(dict.fromkeys([stem, scene.film.trace.name]))
            text, remark = player(scene, title, progress)
            data = text.encode("utf-8")
        else:
            from .bitmap import gif, png

            data, remark = gif(scene, progress) if suffix == ".gif" else (png(scene), "")
    replace_file(path, data)
    if remark:
        note(f"{os.fspath(path)}: {remark}")


def inline(thing: Maze | Result) -> str:
    """SVG for a notebook."""
    from ..trace.recording import record
    from ..trace.watch_waves import glance
    from .film import Film
    from .svg import svg

    if isinstance(thing, Maze):
        trace = glance(thing)
    else:
        trace = record(thing._maze, thing.search, **thing._options)
    return svg(Film(trace).scene(len(trace)), room=660)


def _check_suffix(path: FilePath) -> None:
    if suffix_of(path) not in STILLS + ANIMATIONS:
        endings = ", ".join(STILLS + ANIMATIONS)
        raise MazeError(f"{os.fspath(path)}: a picture's name ends in one of {endings}.")
    if suffix_of(path) in (".png", ".gif"):
        require_pillow("Drawing a PNG or a GIF")
