"""The start and the exit of a maze that has no symbols for them."""

from __future__ import annotations

from itertools import groupby, product
from typing import NamedTuple

from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.occupant import Wall
from gridworld.support.errors import MazeError

from .symbol_grid import border_of


class LikelyEnds(NamedTuple):
    """The ends that a file probably means. They are suggested, and not taken."""

    why: str
    start: Position | None  # None if the file marks it
    exit: Position | None

    def __str__(self) -> str:
        ends = {"--from": self.start, "--to": self.exit}
        flags = " ".join(f"{flag} {_typed(end)}" for flag, end in ends.items() if end)
        return f"{self.why} To use that, add: {flags}"

    def in_python(self) -> str:
        """The statements that would set them."""
        ends = {"start": self.start, "exits": self.exit and [self.exit]}
        return "; ".join(f"maze.{name} = {end}" for name, end in ends.items() if end)


def _typed(position: Position) -> str:
    return f'"{position[0]},{position[1]}"'  # PowerShell splits one that has no quotes


def refuse_a_lone_end(plan: Plan, hint: LikelyEnds | None) -> None:
    """With no start marked it is the first open Square, but that must not be the exit itself."""
    if plan.start or not plan.exits:
        return
    places = product(range(len(plan.rows)), range(len(plan.rows[0])))
    if (first := next(place for place in places if is_open(plan, place))) in plan.exits:
        other = _typed(hint.start) if hint and hint.start else "ROW,COL"
        raise MazeError(
            f"only one end is marked, at {first}. Where is the other? Mark the start with an S.\n"
            f"Or, if that end is the exit, add: --from {other}\n"
            f"If it is the start, add: --to {other}"
        )


def likely_ends(plan: Plan, customary: LikelyEnds | None) -> LikelyEnds | None:
    """For the ends that are not marked: the format's custom, the border's gaps, or the corners."""
    if plan.start and plan.exits:
        return None
    if customary and not plan.exits:
        return customary
    border = border_of(plan.rows)
    runs = groupby(border, lambda position: is_open(plan, position))
    gaps = [list(run) for is_gap, run in runs if is_gap]
    if len(gaps) > 1 and gaps[0][0] == border[0] and gaps[-1][-1] == border[-1]:
        gaps[0] += gaps.pop()  # one opening, round the corner
    if 3 * sum(map(len, gaps)) < len(border):
        marked = {plan.start, *plan.exits}
        openings = [min(gap) for gap in gaps if marked.isdisjoint(gap)]
        openings.sort(key=lambda position: (0 not in position, position))  # top or left first
        if plan.start and len(openings) == 1:
            return LikelyEnds("it marks no exit, but its border has an opening.", None, openings[0])
        if plan.exits and len(openings) == 1:
            why = "it marks no start, but its border has an opening."
            return LikelyEnds(why, openings[0], None)
        if not (plan.start or plan.exits) and len(openings) == 2:
            return LikelyEnds("it marks no ends, but its border has two openings.", *openings)
    bottom, right = len(plan.rows) - 1, len(plan.rows[0]) - 1
    for inset in 0, 1:
        first, last = (inset, inset), (bottom - inset, right - inset)
        fits = not (plan.start or plan.exits) and first < last and min(last) >= inset
        if fits and is_open(plan, first) and is_open(plan, last):
            return LikelyEnds(
                "it marks no ends. Many such mazes go from corner to corner.", first, last
            )
    return None


def is_open(plan: Plan, position: Position) -> bool:
    """Whether no Wall is to stand there."""
    held = plan.legend.get(plan.rows[position[0]][position[1]], ())
    return not any(isinstance(occupant, Wall) for occupant in held)
