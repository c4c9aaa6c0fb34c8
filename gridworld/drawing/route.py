"""The path that a search found, as a picture needs it."""

from __future__ import annotations

from functools import cached_property
from itertools import accumulate

from gridworld.engine.contents import has_own_enter, terrain_of
from gridworld.trace.trace import PATH, Stop, Trace


class Route:
    """Stop 0 is the start. The path is marked from its other end, one stop to a step."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.steps: list[int] = []  # at which each is marked
        while (step := trace.kinds.find(PATH, self.steps[-1] + 1 if self.steps else 0)) >= 0:
            self.steps.append(step)
        # A student's code only marks cells, in any order, so its stops are not counted or walked.
        marked = (Stop(trace.places[step], 0, None, frozenset(), 0) for step in self.steps)
        self.stops = (trace.route or list(marked))[::-1]
        self.counts: list[float] = list(range(len(trace.route)))  # what is written at each stop
        if trace.costs and trace.route:
            self.counts = list(accumulate(stop.cost for stop in self.stops))
        self.passes: dict[int, list[int]] = {}  # for a place, the stops that are there
        for index, stop in enumerate(self.stops):
            self.passes.setdefault(stop.place, []).append(index)

    def __len__(self) -> int:
        return len(self.stops)

    def through(self, index: int) -> list[int]:
        """The Squares that the move to a stop enters before it: Ice, or the near Portal."""
        end, via = self.stops[index].place, self.stops[index].via
        if via is None:
            return []
        stride = via - self.stops[index - 1].place
        slide = list(range(via, end, stride)) if stride and not (end - via) % stride else []
        slippery = (any(map(has_own_enter, terrain_of(self.trace.square(p)))) for p in slide)
        return slide if slide and all(slippery) else [via]

    @cached_property
    def jumps(self) -> list[tuple[int, int]]:
        """Where the path goes in and where it comes out, each time that an occupant carries it."""
        ends = [
            (self.through(i)[-1], s.place) for i, s in enumerate(self.stops) if s.via is not None
        ]
        return [(into, out) for into, out in ends if apart(into, out, self.trace.maze.width) > 1]


def apart(one: int, other: int, width: int) -> int:
    """How many rows, or if it is more how many columns, lie between two places."""
    return max(abs(one // width - other // width), abs(one % width - other % width))
