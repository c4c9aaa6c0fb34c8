"""Works out where the Squares are in a picture, from its runs of identical rows and columns."""

from __future__ import annotations

from itertools import accumulate
from math import gcd


def squares_in(
    down: list[int], across: list[int], rough: bool = False
) -> tuple[list[int], list[int], str]:
    """A row of pixels for each row of Squares, the same for columns, and this in words."""
    if thin := _thin_walls(down, across):
        return *thin, "its walls are thinner than its passages, so moves count double."
    scale: float = gcd(*down, *across)
    if scale == 1:
        scale = _uneven_scale(down + across)
    if rough:
        smoothed = _without_slivers(down), _without_slivers(across)
        if (coarser := _uneven_scale(smoothed[0] + smoothed[1], slack=0.2)) > 3 * scale:
            scale, (down, across) = coarser, smoothed
    if len(down) == len(across) == 1:  # a blank picture says nothing of its scale
        scale = 1
    how = "one pixel to a Square." if scale == 1 else f"{scale:.3g} pixels to a Square."
    if scale < 3 and max(down + across) > 8 * scale:
        how += " If that is far too many, it is too rough to read: redraw it, or type it."
    return _evenly(down, scale), _evenly(across, scale), how


def _evenly(runs: list[int], scale: float) -> list[int]:
    """The middle pixel of each run, once for each Square that the run is long."""
    if scale == 1:
        return list(range(sum(runs)))
    starts = accumulate(runs, initial=0)
    return [start + run // 2 for start, run in zip(starts, runs) for _ in range(round(run / scale))]


def _uneven_scale(runs: list[int], slack: float = 0) -> float:
    """The size of a Square in a picture that was stretched by, say, 7.5. Otherwise 1."""
    least = min(runs)
    singles = [run for run in runs if run <= least + max(1, 2 * slack * least)]
    scale = sum(singles) / len(singles)
    errors = [(abs(run - round(run / scale) * scale), run) for run in runs]
    fits = all(error <= max(1, run / 20, slack * scale) for error, run in errors)
    return scale if least >= 2 and fits and len(runs) > 8 else 1


def _without_slivers(runs: list[int]) -> list[int]:
    """The runs, with each that is far shorter than a Square added to the one before."""
    typical = min((run for run in runs if 4 * run > max(runs)), default=1)
    merged = runs[:1]
    for run in runs[1:]:
        if 4 * min(run, merged[-1]) < typical:
            merged[-1] += run
        else:
            merged.append(run)
    return merged


def _thin_walls(down: list[int], across: list[int]) -> tuple[list[int], list[int]] | None:
    """The pixels to look at, if thin runs and thick ones take turns both ways."""
    if len(down) % 2 == 0 or len(across) % 2 == 0 or min(len(down), len(across)) < 3:
        return None
    walls, passages = down[::2] + across[::2], down[1::2] + across[1::2]
    wall, passage = max(walls), min(passages)
    if len(passages) < 3 or wall > min(walls) + 1 or passage <= wall:
        return None

    def looks(runs: list[int]) -> list[int]:
        pixels = []
        for start, run in zip(accumulate(runs, initial=0), runs):
            # Where a whole line of walls is missing, several cells make one long run.
            cells = round((run + wall) / (passage + wall))
            fits = run <= wall or abs(run + wall - cells * (passage + wall)) <= cells * (
                passage > 3
            )
            if not fits:
                return []
            pixels += [start] * (1 if run <= wall else 2 * cells - 1)
        return pixels

    rows, cols = looks(down), looks(across)
    return (rows, cols) if rows and cols else None
