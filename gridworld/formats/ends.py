"""The start and the exit of a maze that has no symbols for them."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.occupant import Wall
from gridworld.support.errors import TextError

from .symbol_grid import SymbolGrid, border_of

if TYPE_CHECKING:
    from .document import Document


class LikelyEnds(NamedTuple):
    """The ends that a file probably means. They are suggested, and not taken."""

    why: str
    start: Position | None  # None if the file marks it
    exit: Position

    def __str__(self) -> str:
        ends = {"--from": self.start, "--to": self.exit}
        # PowerShell splits a position that has no quotes.
        flags = " ".join(f'{flag} "{at[0]},{at[1]}"' for flag, at in ends.items() if at)
        return f"{self.why} To use that, add: {flags}"


def with_stated_ends(document: Document, grid: SymbolGrid, plan: Plan) -> Plan:
    """The Plan, with any ends that the file gives as numbers."""
    if len(grid.ends) == 2 and not (plan.start and plan.exits and document.format != "matrix"):
        for what, (position, line) in zip(("start", "exit"), grid.ends):
            if not _is_inside(plan, position):
                size = f"{len(plan.rows)}x{len(plan.rows[0])}"
                message = f"the {what} {position} is outside the {size} maze, which counts from 0."
                raise TextError(message, line)
            if not _is_open(plan, position):
                advice = "\nIf 1 is open, add: --wall 0" * (document.symbols.wall == "1")
                raise TextError(f"the {what} {position} is on a Wall.{advice}", line)
        (start, _), (exit, _) = grid.ends
        named = document.named
        return plan._replace(
            start=plan.start if named.start else start, exits=plan.exits if named.exit else [exit]
        )
    if len(grid.pairs) == 2 and not plan.exits:
        for order, step in ("row then column", 1), ("column then row", -1):
            first, last = ((pair[::step][0], pair[::step][1]) for pair in grid.pairs)
            if all(_is_inside(plan, end) and _is_open(plan, end) for end in (first, last)):
                why = f"the numbers beside the grid may be its start and exit, as {order}."
                document.hint = LikelyEnds(why, first, last)
                break
    return plan


def likely_ends(plan: Plan) -> LikelyEnds | None:
    """For a maze with no exit: the openings in its border, or else its corners."""
    border = border_of(plan.rows)
    runs = groupby(border, lambda position: _is_open(plan, position))
    gaps = [list(run) for is_open, run in runs if is_open]
    if len(gaps) > 1 and gaps[0][0] == border[0] and gaps[-1][-1] == border[-1]:
        gaps[0] += gaps.pop()  # one opening, round the corner
    if 3 * sum(map(len, gaps)) < len(border):
        openings = [min(gap) for gap in gaps if plan.start not in gap]
        openings.sort(key=lambda position: (0 not in position, position))  # top or left first
        if plan.start and len(openings) == 1:
            return LikelyEnds("it marks no exit, but its border has an opening.", None, openings[0])
        if not plan.start and len(openings) == 2:
            return LikelyEnds("it marks no ends, but its border has two openings.", *openings)
    bottom, right = len(plan.rows) - 1, len(plan.rows[0]) - 1
    for inset in 0, 1:
        first, last = (inset, inset), (bottom - inset, right - inset)
        fits = not plan.start and first < last and min(last) >= inset
        if fits and _is_open(plan, first) and _is_open(plan, last):
            return LikelyEnds(
                "it marks no ends. Many such mazes go from corner to corner.", first, last
            )
    return None


def _is_inside(plan: Plan, position: Position) -> bool:
    return 0 <= position[0] < len(plan.rows) and 0 <= position[1] < len(plan.rows[0])


def _is_open(plan: Plan, position: Position) -> bool:
    held = plan.legend.get(plan.rows[position[0]][position[1]], ())
    return not any(isinstance(occupant, Wall) for occupant in held)
