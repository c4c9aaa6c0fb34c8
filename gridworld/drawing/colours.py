"""The colours of a picture. Each Square is one byte: an index into a palette of 256."""

from __future__ import annotations

import math
import re
from functools import cache, lru_cache

from ..console import note
from ..occupant import Mark, Occupant, Wall
from .colour_names import NAMED

# Palette indices.
UNREACHED, WALL, WAITING, ON_PATH, MARKED = range(5)
OCCUPANT_SHADES = range(5, 56)
WAVE_SHADES = range(56, 256)

PAPER = "#ffffff"
INK = "#14181f"
FAINT_INK = "#566070"
EXIT = "#c2185b"
FIXED = ["#fbfbfc", Wall.colour, "#ffb27a", "#d1234a", Mark.colour]  # in the order of the indices
EDGE = 0.16  # how much darker than a Square its right and bottom edges are


@cache
def wave_scale() -> list[str]:
    """From light yellow to deep violet, in steps that look equal.

    Lightness falls steadily, so the order survives in grey and with any kind of colour blindness.
    """
    shares = (shade / (len(WAVE_SHADES) - 1) for shade in range(len(WAVE_SHADES)))
    return [
        _from_oklch(0.90 - 0.45 * t, 0.10 + 0.2 * (t - 0.55) ** 2, 100 + 190 * t) for t in shares
    ]


def plain(colour: object) -> str:
    """A user's colour as #rrggbb. Nothing else of theirs reaches a picture as a colour."""
    known = parse(colour)
    if known is None:
        _complain(repr(colour))
    return known or Occupant.colour


def parse(colour: object) -> str | None:
    """#rgb, #rrggbb or a CSS name as #rrggbb, or None if it is not a colour."""
    text = colour.lower().replace(" ", "") if isinstance(colour, str) else ""
    if re.fullmatch("#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    return "#" + NAMED[text] if text in NAMED else None


def rgb(colour: str) -> bytes:
    """The red, green and blue of #rrggbb."""
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=1024)
def ink_on(colour: str) -> str:
    """Black or white, whichever has the greater contrast with a colour."""
    red, green, blue = ((c / 255 + 0.055) / 1.055 for c in rgb(colour))
    luminance = 0.2126 * red**2.4 + 0.7152 * green**2.4 + 0.0722 * blue**2.4
    return "#000000" if luminance > 0.179 else "#ffffff"


@lru_cache(maxsize=64)
def _complain(colour: str) -> None:
    note(
        f"{colour} is not a colour, so it is drawn in violet. Use a name or digits like '#d9480f'."
    )


def _from_oklch(lightness: float, chroma: float, hue: float) -> str:
    """A colour of the Oklab space, in which equal steps look equal, as #rrggbb."""
    a, b = chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    linear = (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )
    shown = (12.92 * c if c < 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear)
    return "#" + bytes(round(255 * min(1, max(0, c))) for c in shown).hex()
