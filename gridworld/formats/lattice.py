"""Works out where the Squares are in a picture, from its runs of identical rows and columns."""

from __future__ import annotations

from itertools import accumulate, groupby, pairwise
from math import gcd
from operator import mul
from typing import NamedTuple


class Lattice(NamedTuple):
    """The middle row of pixels of each row of Squares, the same for columns, and this in words."""

    ys: list[int]
    xs: list[int]
    how: str
    size: float  # in pixels, of the smallest Squares


def lattice_of(down: list[int], across: list[int]) -> Lattice:
    """The Squares that these runs make."""
    if thin := _thin_walls(down, across):
        return thin
    scale: float = gcd(*down, *across)
    if scale == 1:
        scale = _uneven_scale(down + across)
    if len(down) == len(across) == 1:  # a blank picture says nothing of its scale
        scale = 1
    how = "one pixel to a Square." if scale == 1 else f"{scale:.3g} pixels to a Square."
    if scale < 3 and max(down + across) > 8 * scale:
        how += " If that is far too many, it is too rough to read: redraw it, or type it."
    return Lattice(_evenly(down, scale), _evenly(across, scale), how, scale)


def lattice_near(down: list[int], across: list[int]) -> Lattice | None:
    """The same, for runs whose lengths are only about right."""
    if len(down) + len(across) < 9:
        return None
    if thin := _thin_walls(down, across, slack=2):
        return thin if thin.size > 2 else None  # blur rubs out some of the thinnest walls
    scale = _uneven_scale(down + across, slack=0.25)
    how = f"about {scale:.3g} pixels to a Square."
    return Lattice(_evenly(down, scale), _evenly(across, scale), how, scale) if scale >= 4 else None


def runs_between(changes: list[int], share: float) -> list[int]:
    """The runs between the lines of pixels where the picture changes by this share of the most."""
    least = share * max(changes)
    edges = [0]
    for strong, run in groupby(enumerate(changes), lambda line: line[1] > least):
        if strong:
            lines, weights = zip(*run)
            edges.append(round(sum(map(mul, lines, weights)) / sum(weights)))
    return [end - start for start, end in pairwise([*edges, len(changes)])]


def _evenly(runs: list[int], scale: float) -> list[int]:
    """The middle pixel of each Square in each run."""
    if scale == 1:
        return list(range(sum(runs)))
    middles = []
    for start, run in zip(accumulate(runs, initial=0), runs):
        squares = round(run / scale)
        middles += [start + (2 * n + 1) * run // (2 * squares) for n in range(squares)]
    return middles


def _uneven_scale(runs: list[int], slack: float = 0) -> float:
    """The size of a Square in a picture that was stretched by, say, 7.5. Otherwise 1."""
    least = min(runs)
    singles = [run for run in runs if run <= least + max(1, 2 * slack * least)]
    scale = sum(singles) / len(singles)
    errors = [(abs(run - round(run / scale) * scale), run) for run in runs]
    fits = all(error <= max(1, run / 20, slack * scale) for error, run in errors)
    return scale if least >= 2 and fits and len(runs) > 8 else 1


def _thin_walls(down: list[int], across: list[int], slack: int = 0) -> Lattice | None:
    """The Squares, if every edge is that of a thin wall, at even steps both ways."""
    thinnest = min(down + across)
    in_turns = len(down) % 2 and len(across) % 2 and len(down) // 2 + len(across) // 2 > 2
    walls, passages = down[::2] + across[::2], down[1::2] + across[1::2]
    if not (in_turns and passages and min(passages) > max(walls) + slack):
        # A line of walls can look just like the cells beside it, and then the two make one run.
        walls = [run for run in down + across if run <= thinnest + 1 + slack]
        passages = [run for run in down + across if run > thinnest + 1 + slack]
        if len(walls) < 5 or len(passages) < 5 or min(passages) < 3 * thinnest:
            return None
    if max(walls) > thinnest + 1 + slack or min(len(down), len(across)) < 3:
        return None
    wall = sum(walls) / len(walls)
    singles = [run for run in passages if run <= min(passages) + min(1 + slack, thinnest + 1)]
    passage = sum(singles) / len(singles)
    error = 0.01 + (min(1.2 + slack, passage / 4) if passage > 3 else 0)

    def middles(runs: list[int]) -> list[int]:
        cells = max(1, round((sum(runs) - wall) / (passage + wall)))
        step = (sum(runs) - wall) / cells
        for edge in accumulate(runs):
            beyond = (edge - wall / 2 + step / 2) % step - step / 2  # the middle of a wall
            if abs(abs(beyond) - wall / 2) > error:
                return []
        return [int(wall / 2 + n * step / 2) for n in range(2 * cells + 1)]

    ys, xs = middles(down), middles(across)
    how = "its walls are thinner than its passages, so moves count double."
    return Lattice(ys, xs, how, thinnest) if ys and xs else None
