"""Colours as numbers."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from .colour_names import NAMED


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


def from_oklch(lightness: float, chroma: float, hue: float) -> str:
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
