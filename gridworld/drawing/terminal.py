"""A Scene as lines of text, plain or in colour."""

from __future__ import annotations

import unicodedata

from ..engine.contents import terrain_of
from ..engine.notation import symbol_of
from ..support.colours import ink_on, rgb
from .colours import (
    EXIT,
    MARKED,
    ON_PATH,
    PAPER,
    UNREACHED,
    WAITING,
    WALL,
    WAVE_SHADES,
)
from .scene import Scene, figure

PLAIN, BASIC_COLOUR, TRUE_COLOUR = range(3)


def key(scene: Scene, colour: int, numbers: bool) -> str:
    """What the signs mean."""
    film = scene.film
    signs = ["S start"] + ["E exit"] * bool(film.trace.goals) + ["# Wall"] * (not colour)
    if not film.trace.waves:
        signs += ["** path", "+ open list"] + ["- visited", ". not reached"] * (not colour)
    elif numbers:
        signs += [". unreachable", "o marked" if scene.red else "numbers: moves from the start"]
    else:
        signs += ["darker is farther"] if colour else ["- reachable", ". unreachable"]
    for (kind, symbol), _ in zip(film.cast, range(12)):
        signs.append(
            f"{'@' if numbers and symbol and symbol.isdigit() else symbol or '?'} {kind.__name__}"
        )
    return "   ".join(dict.fromkeys(signs))


def columns_needed(scene: Scene, numbers: bool) -> int:
    """How wide `lines` will be."""
    return scene.film.width * _cell_width(scene, numbers)


def lines(scene: Scene, colour: int, numbers: bool) -> list[str]:
    """One line for each row. Without numbers, each Square is two characters wide."""
    film, size = scene.film, _cell_width(scene, numbers)
    ends = scene.ends()
    drawn = []
    for top, row in zip(range(0, len(scene.shades), film.width), film.trace.maze.rows):
        line, painted = "", None
        for place, square in enumerate(row, top):
            sign = ends.get(place) or (symbol_of(terrain_of(square)) if terrain_of(square) else "")
            shade = scene.shades[place]
            if shade == WALL:
                label = "" if colour else "#" * (size - numbers)
            elif numbers:
                label = _numbered(scene, place, sign)
            else:
                label = _compact(scene, place, sign, colour)
            background = {"S": PAPER, "E": EXIT}.get(ends.get(place, ""), scene.palette[shade])
            if colour and background != painted:
                line += _paint(painted := background, colour)
            line += " " * (size - _columns(label)) + label
        drawn.append(line + "\x1b[0m" if colour else line)
    return drawn


def _cell_width(scene: Scene, numbers: bool) -> int:
    film = scene.film
    return len(figure(film.farthest)) + 1 + bool(film.cast) if numbers else 2


def _numbered(scene: Scene, place: int, sign: str) -> str:
    number = scene.number(place)
    if not number or sign in ("S", "E"):
        return sign or ("o" if scene.shades[place] != UNREACHED else ".")
    return ("@" if sign.isdigit() else sign) + number  # a Portal's digit would join the number


def _compact(scene: Scene, place: int, sign: str, colour: int) -> str:
    shade = scene.shades[place]
    if place == scene.current:
        state = "@"
    elif shade >= WAVE_SHADES.start or shade == MARKED:
        state = " " if colour else "-"
    else:
        state = {ON_PATH: "*", WAITING: "+"}.get(shade, " " if colour or sign else ".")
    if not sign:
        return state * 2 if state in "*@" else state
    return sign if _columns(sign) == 2 or (sign in "SE" and state != "@") else state + sign


def _columns(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def _paint(background: str, colour: int) -> str:
    """The escape sequence for a background, with black or white text to suit it."""
    red, green, blue = rgb(background)
    ink = 16 if ink_on(background) == "#000000" else 231
    if colour == TRUE_COLOUR:
        return f"\x1b[38;5;{ink};48;2;{red};{green};{blue}m"
    # The 256 colours that every terminal has include a cube, whose levels are 0, 95, 135 ... 255.
    red, green, blue = (0 if c < 48 else max(1, (c - 35) // 40) for c in (red, green, blue))
    return f"\x1b[38;5;{ink};48;5;{16 + 36 * red + 6 * green + blue}m"
