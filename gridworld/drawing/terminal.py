"""A Scene as lines of text, plain or in colour."""

from __future__ import annotations

import unicodedata

from gridworld.engine.notation import symbol_of
from gridworld.support.colours import ink_on, rgb
from gridworld.trace.narration import figure

from .axes import spaced
from .colours import EXIT, MARKED, ON_PATH, PAPER, UNREACHED, WAITING, WALL, WAVE_SHADES
from .scene import Scene

PLAIN, BASIC_COLOUR, TRUE_COLOUR = range(3)
SPARE = "=%&$!:;wxyzWXYZ"


def key(scene: Scene, colour: int, numbers: bool, encoding: str = "utf-8") -> str:
    """What the signs mean."""
    film = scene.film
    signs = ["S start", "E exit"] if film.trace.goals else ["S start"]
    if scene.live:
        signs = [sign for sign in signs if sign[0] in scene.ends.values()]
    if not colour:
        signs.append("# Wall")
    if scene.live:
        pass  # it has no search to explain
    elif not film.trace.waves:
        signs += ["** path", "+ open list"] + (["- visited", ". not reached"] if not colour else [])
    elif numbers:
        signs += [". unreachable", "o marked" if scene.red else "numbers: moves from the start"]
    else:
        signs += ["darker is farther"] if colour else ["- reachable", ". unreachable"]
    spelling = stand_ins(scene, encoding)
    for (kind, symbol), _ in zip(film.ground.cast, range(12)):
        symbol = symbol and spelling.get(symbol, symbol)
        signs.append(
            f"{'@' if numbers and symbol and symbol.isdigit() else symbol or '?'} {kind.__name__}"
        )
    return "   ".join(dict.fromkeys(signs))


def columns_needed(scene: Scene, numbers: bool) -> int:
    """How wide `lines` will be."""
    return scene.film.width * _cell_width(scene, numbers)


def with_axes(scene: Scene, numbers: bool, drawn: list[str]) -> list[str]:
    """Some `lines`, with the rows and the columns numbered."""
    film, size = scene.film, _cell_width(scene, numbers)
    margin, ruler = len(str(film.height - 1)), ""
    for col in spaced(range(film.width), (len(str(film.width - 1)) + 1) / size):
        ruler += str(col).rjust((col + 1) * size - len(ruler))
    rows = [f"{row:{margin}} |{line}" for row, line in enumerate(drawn)]
    return [" " * (margin + 2) + ruler, " " * (margin + 1) + "+" + "-" * film.width * size, *rows]


def stand_ins(scene: Scene, encoding: str) -> dict[str, str]:
    """For each symbol that an encoding cannot hold, a plain one that the maze does not use."""
    symbols = [symbol for _, symbol in scene.film.ground.cast if symbol]
    lost = [symbol for symbol in dict.fromkeys(symbols) if not symbol.encode(encoding, "ignore")]
    spare = (character for character in SPARE if character not in symbols)
    return {symbol: next(spare, "?") for symbol in lost}


def lines(scene: Scene, colour: int, numbers: bool, encoding: str = "utf-8") -> list[str]:
    """One line for each row. Without numbers, each Square is two characters wide."""
    film, size = scene.film, _cell_width(scene, numbers)
    ends, spelling = scene.ends, stand_ins(scene, encoding)
    if scene.live:  # an Actor stands in front
        ends = {place: end for place, end in ends.items() if not scene.seen(place)}
    drawn = []
    for top in range(0, len(scene.shades), film.width):
        line, painted = "", None
        for place in range(top, top + film.width):
            sign = ends.get(place) or (symbol_of(scene.seen(place)) if scene.seen(place) else "")
            sign, shade = spelling.get(sign, sign), scene.shades[place]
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
    return len(figure(scene.top)) + 1 + bool(film.ground.cast) if numbers else 2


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
