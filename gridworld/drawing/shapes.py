"""The five shapes that every painter (Tk, SVG, Pillow) can draw, and the View that places them."""

from __future__ import annotations

from typing import NamedTuple

CHARACTER_WIDTH = 0.62  # of a sans-serif digit, generously, as a share of the font's size


class Box(NamedTuple):
    """A square about its centre. An empty colour is not drawn."""

    x: float
    y: float
    radius: float
    fill: str
    outline: str = ""
    width: float = 0


class Disc(Box):
    """A circle about its centre."""


class Sprite(NamedTuple):
    """A PNG about its centre, with its shape kept, and its longer side twice the radius."""

    x: float
    y: float
    radius: float
    png: str  # the file, in base64


class Line(NamedTuple):
    """Straight pieces through x, y, x, y, ..."""

    points: tuple[float, ...]
    colour: str
    width: float


def outline(left: float, top: float, right: float, bottom: float, colour: str) -> Line:
    """A thin Line round a rectangle."""
    return Line((left, top, right, top, right, bottom, left, bottom, left, top), colour, 1)


class Text(NamedTuple):
    """One line of text, with its middle at y, and its centre or its left end at x."""

    x: float
    y: float
    text: str
    size: int
    colour: str
    centred: bool = True
    bold: bool = False


def text_width(text: str, font: int) -> float:
    """About how wide some text will be, generously, since each painter has its own font."""
    narrow = sum(character in " ijlrtf,:'" for character in text)
    wide = sum(character in "mwMWOQ" for character in text)
    return (len(text) - 0.42 * narrow + 0.45 * wide) * font * CHARACTER_WIDTH


Shape = Box | Line | Sprite | Text


class View(NamedTuple):
    """Which Squares are in sight, how many pixels each takes, and where (0, 0) would begin."""

    rows: range
    cols: range
    size: float
    left: float = 0
    top: float = 0

    def centre(self, row: int, col: int) -> tuple[float, float]:
        """The middle of a Square."""
        return self.left + (col + 0.5) * self.size, self.top + (row + 0.5) * self.size

    def middle(self, place: int, width: int) -> tuple[float, float]:
        """The same for a place, in a maze so many Squares wide."""
        return self.centre(*divmod(place, width))

    def shows(self, place: int, width: int) -> bool:
        """Whether a place is in sight."""
        return place // width in self.rows and place % width in self.cols
