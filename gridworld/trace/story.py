"""A student's run line by line: what each line did to their variables, in any language."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from operator import itemgetter
from typing import NamedTuple, TypeVar

from gridworld.engine.positions import Position

from .narration import sentence
from .trace import FOUND, VISIT, Line, Trace

TINT, ARROWS, NUMBERS = "set", "predecessors", "numbers"  # the ways to draw a table on the cells
RETURNS = "(returned)"  # among the variables: what a line has just returned, or yielded
MOST_PRINTS = 2000  # on show

T = TypeVar("T")
History = list[tuple[float, T | None]]  # steps in order, and what is so from each on
step_of = itemgetter(0)


def at(history: History[T], step: float) -> T | None:
    """What is so after a step."""
    index = bisect_right(history, step, key=step_of)
    return history[index - 1][1] if index else None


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


@dataclass
class Layer:
    """A variable that is about cells."""

    name: str
    cells: dict[Position, History[Value]]
    shown_as: str = ""  # if this is not given, it goes by what most of the values are

    def __post_init__(self) -> None:
        if not self.shown_as:
            values = (value for each in self.cells.values() for _, value in each if value)
            ways = Counter(ARROWS if v.cell else NUMBERS if v.is_number else TINT for v in values)
            self.shown_as = max(ways, key=ways.__getitem__, default=TINT)

    @cached_property
    def changes(self) -> list[tuple[float, Position, Value | None]]:
        """Those of all its cells, in order."""
        every = self.cells.items()
        return sorted(((s, cell, value) for cell, each in every for s, value in each), key=step_of)

    @cached_property
    def sizes(self) -> History[int]:
        """How many cells it holds."""
        held: set[Position] = set()
        sizes: History[int] = []
        for step, cell, value in self.changes:
            (held.add if value else held.discard)(cell)
            sizes.append((step, len(held)))
        return sizes

    @cached_property
    def is_lasting(self) -> bool:
        """Whether it comes to hold most of its cells at once, as an open list does not."""
        return any(size and size > 0.7 * len(self.cells) for _, size in self.sizes)

    def changes_at(self, step: int) -> list[tuple[float, Position, Value | None]]:
        """What one step did to it."""
        first = bisect_left(self.changes, step, key=step_of)
        return self.changes[first : bisect_right(self.changes, step, key=step_of)]


@dataclass
class Story:
    """All that can be stepped through. "At step n" means after n of them.

    The variables that come into view at a call or a return do so half a step before the next.
    """

    name: str
    listing: list[tuple[Line, str]]
    lines: Sequence[int]  # for each step, its line of the listing, counted from 1
    variables: dict[str, History[Value]]
    prints: list[tuple[float, str]]
    layers: list[Layer] = field(default_factory=list)
    drawn: set[str] = field(default_factory=set)  # the names of the variables that are on view
    notes: list[str] = field(default_factory=list)  # to keep in view throughout
    cause: int = 0  # the line that `check` blames, if it does
    showed: int | None = None  # the step at which a fault showed

    exclusive = [ARROWS, NUMBERS]  # two variables drawn in such a way would hide each other

    def __len__(self) -> int:
        return len(self.lines)

    def ending(self) -> tuple[str, bool]:
        """How the run ended, and whether that is a fault."""
        raise NotImplementedError

    def happened(self, step: int) -> str:
        """What a step did, besides what it did to the variables."""
        return ""

    def line_at(self, step: int) -> int:
        """The one that has just run, or 0."""
        return self.lines[step - 1] if 0 < step <= len(self) else 0

    def on_line(self, line: int) -> list[int]:
        """The steps at which a line runs."""
        return [step for step, each in enumerate(self.lines, 1) if each == line]

    def printed(self, step: int) -> str:
        """The latest of what has been printed so far."""
        end = bisect_right(self.prints, step, key=step_of) if step < len(self) else len(self.prints)
        return "".join(text for _, text in self.prints[max(end - MOST_PRINTS, 0) : end])

    def about(self, cell: Position, step: float) -> str:
        """What each variable says of a cell."""
        said = [(layer.name, at(layer.cells.get(cell, []), step)) for layer in self.layers]
        return ", ".join(f"{n} = {v.text}" if v.text else f"in {n}" for n, v in said if v)

    def touching(self, cell: Position) -> list[int]:
        """The steps that change how a cell looks."""
        histories = (each.cells.get(cell, ()) for each in self.layers if each.name in self.drawn)
        return sorted({ceil(step) for history in histories for step, _ in history})

    def stops(self) -> list[int]:
        """The steps that change the picture."""
        changes = (each.changes for each in self.layers if each.name in self.drawn)
        return sorted({ceil(step) for each in changes for step, _, _ in each})

    def toggle(self, name: str) -> None:
        """Draw a variable, in place of any that it would hide; or stop drawing it."""
        ways = {layer.name: layer.shown_as for layer in self.layers}
        if ways.get(name) in self.exclusive:
            self.drawn -= {other for other in ways if other != name and ways[other] == ways[name]}
        self.drawn ^= {name}


class MazeStory(Story):
    """Of code that runs on a Maze of ours, whose Trace goes along with it."""

    exclusive = [ARROWS, NUMBERS, TINT]

    def __init__(self, trace: Trace, moments: Iterable[Moment] = ()) -> None:
        super().__init__(trace.name, trace.listing, [], defaultdict(list), [])
        self.trace = trace
        self.moments = [Moment(0, 0)]  # one for each step
        self.first_wrong: int | None = None  # the first step that no right search takes, if known
        self.faulty_cell: Position | None = None  # the one that is complained of
        self.opens_early = False  # at the first time that the cause runs, and not the last
        tables: dict[str, dict[Position, History[Value]]] = defaultdict(lambda: defaultdict(list))
        for moment in *moments, Moment(0, len(trace)):
            # The maze takes its steps one at a time, even if one line makes several.
            for taken in range(self.moments[-1].step, moment.step - bool(moment.line)):
                self.moments.append(Moment(moment.line or trace.lines[taken], taken + 1))
            if moment.line:
                self.moments.append(moment)
            step = len(self.moments) - (1 if moment.line else 0.5)
            for name, value in moment.variables.items():
                self.variables[name].append((step, value))
            for name, cell, value in moment.entries:
                tables[name][cell].append((step, value))
            if moment.printed:
                self.prints.append((step, moment.printed))
        self.moments.append(Moment(0, len(trace)))  # for the outcome
        self.lines = [moment.line for moment in self.moments[1:]]
        self.layers = [Layer(name, dict(cells)) for name, cells in tables.items()]
        # For each way of drawing, the lasting variable that is left with the most cells.
        for layer in sorted(self.layers, key=lambda each: (len(each.cells), each.sizes[-1][1])):
            if layer.is_lasting:
                self.toggle(layer.name)

    def __getitem__(self, step: int) -> Moment:
        return self.moments[step]

    @property
    def opening(self) -> int | None:
        """The step at which the cause did its harm, or failing that where it showed."""
        if self.first_wrong or self.showed is None or not self.cause:
            return self.first_wrong or self.showed
        # If the cause is a line that is missing or never runs, take the nearest above it that does.
        runs = next(filter(None, map(self.on_line, range(self.cause, 0, -1))), [])
        steps = [step for step in runs if step <= self.showed] or runs
        about_it = sorted({*steps} & {*self.touching(self.faulty_cell)}) if self.faulty_cell else []
        doing = [step for step in steps if self[step].entries or self[step].variables]
        return (about_it or doing or steps or [self.showed])[0 if self.opens_early else -1]

    def ending(self) -> tuple[str, bool]:
        return self.trace.outcome, self.trace.failed

    def happened(self, step: int) -> str:
        if not step or self[step].step == self[step - 1].step:
            return ""
        unfinished = copy(self.trace)  # or its last step would be told as the outcome
        unfinished.outcome = ""
        return sentence(unfinished, self[step].step)

    def line_at(self, step: int) -> int:
        """At the very end, it is the one at which the run was stopped."""
        stopped = self.trace.last_line
        return stopped[1] if stopped and step == len(self) else super().line_at(step)

    def touching(self, cell: Position) -> list[int]:
        """With those that do something to the Square itself."""
        place = cell[0] * self.trace.maze.width + cell[1]
        own = [step for step in self.stops() if self.trace.places[self[step].step - 1] == place]
        return sorted({*own, *super().touching(cell)})

    def stops(self) -> list[int]:
        """The steps at which the maze does something."""
        return [step for step in range(1, len(self) + 1) if self[step].step > self[step - 1].step]

    def writing(self, cell: Position) -> list[int]:
        """The steps that give a Square a new number."""
        changes = (change for layer in self.layers for change in layer.cells.get(cell, ()))
        return sorted(int(step) for step, value in changes if value and value.is_number)

    def visits(self, step: int) -> int:
        """How many there have been."""
        return sum(self.trace.kinds.count(kind, 0, self[step].step) for kind in (VISIT, FOUND))

    def reaching(self, taken: int) -> int:
        """The first step at which the Trace has taken so many of its own."""
        return bisect_left(self.moments, taken, key=lambda moment: moment.step)


class Replay(Trace):
    """The Trace of a student's own code."""

    story: MazeStory
