"""The colours of a picture. Each Square is one byte: an index into a palette of 256."""

from __future__ import annotations

from functools import lru_cache

from gridworld.occupant import Mark, Occupant, Wall
from gridworld.support.colours import from_oklch, parse, rgb
from gridworld.support.console import note

# Palette indices.
UNREACHED, WALL, WAITING, ON_PATH, MARKED = range(5)
OCCUPANT_SHADES = range(5, 56)
WAVE_SHADES = range(56, 256)
REACHED = {WAITING, ON_PATH, *WAVE_SHADES}  # by the search

PAPER = "#ffffff"
INK = "#14181f"
FAINT_INK = "#566070"
EXIT = "#1446d8"
FOG = "#6f86b3"  # over what no Actor has seen
FIXED = ["#fbfbfc", Wall.colour, "#f49a17", "#c5265e", Mark.colour]  # in the order of the indices
EDGE = 0.16  # how much darker than a Square its right and bottom edges are


def shade_of(number: float, farthest: float) -> int:
    """The shade of a finished Square."""
    if number < 0:
        return MARKED
    share = number / farthest if number < farthest else float(farthest > 0)
    return WAVE_SHADES[round(share * (len(WAVE_SHADES) - 1))]


@lru_cache(maxsize=16)
def wave_scale(part: float = 1) -> list[str]:
    """From light yellow to deep violet, or part of the way there, in steps that look equal.

    Lightness falls steadily, so the order survives in grey and with any kind of colour blindness.
    """
    shares = (part * shade / (len(WAVE_SHADES) - 1) for shade in range(len(WAVE_SHADES)))
    return [
        from_oklch(0.90 - 0.45 * t, 0.10 + 0.2 * (t - 0.55) ** 2, 100 + 190 * t) for t in shares
    ]


def mixed(colour: str, tint: str, share: float) -> str:
    """A colour with a share of another."""
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(rgb(colour), rgb(tint))).hex()


def plain(colour: object) -> str:
    """A user's colour as #rrggbb. Nothing else of theirs reaches a picture as a colour."""
    known = parse(colour)
    if known is None:
        _complain(repr(colour))
    return known or Occupant.colour


@lru_cache(maxsize=64)
def _complain(colour: str) -> None:
    note(
        f"{colour} is not a colour, so it is drawn in violet. Use a name or digits like '#d9480f'."
    )
