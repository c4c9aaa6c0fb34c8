"""A student's run line by line: what each line did to their variables, in any language."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any, NamedTuple

from gridworld.engine.positions import Position

from .narration import sentence
from .trace import FOUND, VISIT, Trace

TINT, ARROWS, NUMBERS = "tint", "arrows", "numbers"  # the ways to draw a variable on the maze
RETURNS = "(returned)"  # among the variables: what a line has just returned, or yielded


class Value(NamedTuple):
    """What a variable holds, or what it says of one cell. Being in a set has no text."""

    text: str
    cell: Position | None = None  # if it stands for one
    is_number: bool = False


class Moment(NamedTuple):
    """One line has run. Line 0 is none of theirs. A value of None has gone."""

    line: int
    step: int  # how many steps of the Trace there have been by now
    printed: str = ""
    variables: dict[str, Value | None] = {}  # only those that differ from the Moment before
    entries: list[tuple[str, Position, Value | None]] = []  # the same, for what is said of cells


class State(NamedTuple):
    """How things stand after some Moments."""

    variables: dict[str, Value]
    layers: dict[str, dict[Position, Value]]  # for each variable that is about the maze
    printed: list[str]


class Story:
    """A *beat* is a Moment that is stopped at. "At beat n" means after n of them."""

    def __init__(self, trace: Trace, moments: Iterable[Moment] = ()) -> None:
        self.trace = trace
        self.moments: list[Moment] = []
        self.beats: list[int] = []  # their indices
        self.notes: list[str] = []  # to keep in view throughout
        self.cause = 0  # the line that `check` blames, if it does
        self.showed: int | None = None  # the beat at which a fault showed
        self.first_wrong: int | None = None  # the first that no right search takes, if known
        self.faulty_cell: Position | None = None  # the one that is complained of
        self.opens_early = False  # at the first time that the cause runs, and not the last
        self._steps = [0]  # of the Trace, at each beat
        for moment in *moments, Moment(0, len(trace)):
            # The maze takes its steps one at a time, even if one line makes several.
            for step in range(self._steps[-1], moment.step - bool(moment.line)):
                self._add(Moment(moment.line or trace.lines[step], step + 1), is_beat=True)
            self._add(moment, is_beat=bool(moment.line))
        self._add(Moment(0, len(trace)), is_beat=True)  # for the outcome
        self.has_prints = any(moment.printed for moment in self.moments)
        self._state, self._applied = State({}, {}, []), 0
        self.drawn = self._best_to_draw()  # for each way of drawing, a variable's name

    def __len__(self) -> int:
        return len(self.beats)

    def __getitem__(self, beat: int) -> Moment:
        return self.moments[self.beats[beat - 1]] if beat else Moment(0, 0)

    @property
    def opening(self) -> int | None:
        """The beat at which the cause did its harm, or failing that where it showed."""
        if self.first_wrong or self.showed is None or not self.cause:
            return self.first_wrong or self.showed
        # If the cause is a line that is missing or never runs, take the nearest above it that does.
        runs = next(filter(None, map(self.on_line, range(self.cause, 0, -1))), [])
        beats = [beat for beat in runs if beat <= self.showed] or runs
        about_it = [beat for beat in beats if self.faulty_cell in list(self._cells_of(beat))]
        doing = [beat for beat in beats if self[beat].entries or self[beat].variables]
        return (about_it or doing or beats or [self.showed])[0 if self.opens_early else -1]

    def last_line_run(self) -> int:
        """The last beat that is one of their lines."""
        return next((n for n in range(len(self), 0, -1) if self[n].line), len(self))

    def is_lasting(self, name: str) -> bool:
        """Whether a variable comes to hold most of its cells at once, as an open list does not."""
        return name in self._lasting

    def state(self, beat: int) -> State:
        """The variables at a beat. It is good only until the next call."""
        until = self.beats[beat - 1] + 1 if beat else 0
        if until < self._applied:
            self._state, self._applied = State({}, {}, []), 0
        variables, layers, printed = self._state
        for moment in self.moments[self._applied : until]:
            if moment.printed:
                printed.append(moment.printed)
            for name, value in moment.variables.items():
                _put(variables, name, value)
            for name, cell, value in moment.entries:
                _put(layers.setdefault(name, {}), cell, value)
        self._applied = until
        return self._state

    def happened(self, beat: int) -> str:
        """What the maze did at a beat, or ""."""
        if not beat or self._steps[beat] == self._steps[beat - 1]:
            return ""
        unfinished = copy(self.trace)  # or its last step would be told as the outcome
        unfinished.outcome = ""
        return sentence(unfinished, self._steps[beat])

    def visits(self, beat: int) -> int:
        """How many there have been."""
        return sum(self.trace.kinds.count(kind, 0, self._steps[beat]) for kind in (VISIT, FOUND))

    def beat_of(self, step: int) -> int:
        """The first at which the Trace has got this far."""
        return bisect_left(self._steps, step)

    def next_step(self, beat: int, direction: int) -> int:
        """The next beat at which the maze does something, or the one before."""
        if direction > 0:
            return min(bisect_right(self._steps, self._steps[beat]), len(self))
        return self.beat_of(self._steps[max(beat - 1, 0)])

    def on_line(self, line: int) -> list[int]:
        """The beats at which a line runs."""
        return [beat for beat in range(1, len(self) + 1) if self[beat].line == line]

    def touching(self, cell: Position) -> list[int]:
        """The beats that do something to a Square, or to what a variable says of it."""
        return [beat for beat in range(1, len(self) + 1) if cell in self._cells_of(beat)]

    def writing(self, cell: Position) -> list[int]:
        """The beats that give a Square a new number."""
        return [
            beat
            for beat in self.touching(cell)
            if any(at == cell and value and value.is_number for _, at, value in self[beat].entries)
        ]

    def way_to_draw(self, name: str) -> str:
        """By what most of a variable's entries are."""
        return self._ways[name].most_common(1)[0][0] if name in self._ways else ""

    def _cells_of(self, beat: int) -> Iterator[Position]:
        yield from (cell for name, cell, _ in self[beat].entries if name in self._lasting)
        if self._steps[beat] > self._steps[beat - 1]:
            yield divmod(self.trace.places[self._steps[beat] - 1], self.trace.maze.width)

    def _add(self, moment: Moment, is_beat: bool) -> None:
        if is_beat:
            self.beats.append(len(self.moments))
            self._steps.append(moment.step)
        self.moments.append(moment)

    def _best_to_draw(self) -> dict[str, str]:
        """For each way of drawing, the lasting variable that grows largest."""
        self._ways: dict[str, Counter[str]] = {}
        now, ever, most = defaultdict[str, set[Position]](set), set(), Counter[str]()
        for moment in self.moments:
            for name, cell, value in moment.entries:
                if value is None:
                    now[name].discard(cell)
                    continue
                now[name].add(cell)
                ever.add((name, cell))
                most[name] = max(most[name], len(now[name]))
                way = ARROWS if value.cell else NUMBERS if value.is_number else TINT
                self._ways.setdefault(name, Counter())[way] += 1
        cells = Counter(name for name, _ in ever)
        self._lasting = {name for name in cells if most[name] > 0.7 * cells[name]}
        by_size = sorted(most, key=lambda name: (most[name], len(now[name])))
        return {self.way_to_draw(name): name for name in by_size if name in self._lasting}


def _put(table: dict[Any, Value], key: object, value: Value | None) -> None:
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value


class Replay(Trace):
    """The Trace of a student's own code."""

    story: Story
