"""One run of an answer, step by step: what each line did to the maze and to the variables."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.course.puzzles import Puzzle
from gridworld.engine.positions import Position
from gridworld.trace.event import Event
from gridworld.trace.story import Moment, Value

NAME = re.compile(r"self\.\w+|\w+")
RETURNS_A_TEST = re.compile(r"return .*([<>=]|\b(in|not)\b)")
BINDS = re.compile(r"for (?P<each>.+?) in |(?P<names>[^=<>![]+?) = (?P<value>.*)")


class Write(NamedTuple):
    """A change in what a set, dict, list or grid says of one cell."""

    table: str
    cell: Position
    before: Value | None
    after: Value | None


class LineRun(NamedTuple):
    """One line, run once."""

    number: int  # its place in the History
    moment: int  # and among the Moments
    line: int
    code: str
    events: Sequence[Event]
    writes: list[Write]
    before: dict[str, Value]  # the variables in view
    after: dict[str, Value]

    def begins(self, *words: str) -> bool:
        """Whether its line begins with one of these words, in Python or in C."""
        return bool(re.match(rf"(}}\s*)?(else\s+)?({'|'.join(words)})\b", self.code))

    def uses(self, name: str) -> bool:
        """Whether its line mentions a variable."""
        return bool(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", self.code))

    def is_near(self, other: LineRun) -> bool:
        """Whether the two ran within a few lines of each other."""
        return abs(self.number - other.number) <= 3

    def holds(self, cell: Position) -> bool:
        """Whether a variable stands for that cell."""
        return any(value.cell == cell for value in self.before.values())

    def names_for(self, cell: Position) -> tuple[str, ...]:
        """The last two variables in its line that are a cell's row and column, if any are."""
        names = dict.fromkeys(self.variables)
        pairs = {(self.before[a].text, self.before[b].text): (a, b) for a, b in pairwise(names)}
        return pairs.get((str(cell[0]), str(cell[1])), ())

    def speaks_of(self, cell: Position) -> bool:
        """Whether its line uses a variable that stands for a cell, or two that do."""
        values = [self.before[name] for name in self.variables]
        return any(value.cell == cell for value in values) or bool(self.names_for(cell))

    @property
    def variables(self) -> list[str]:
        """Those that its line mentions, from left to right."""
        return [name for name in NAME.findall(self.code) if name in self.before]

    @property
    def is_test(self) -> bool:
        """Whether its line decides something."""
        return self.begins("if", "elif") or bool(RETURNS_A_TEST.match(self.code))

    @property
    def kinds(self) -> set[str]:
        """Those of its events."""
        return {event.kind for event in self.events}

    @property
    def changed(self) -> dict[str, Value]:
        """The variables to which it gave new values."""
        return {name: now for name, now in self.after.items() if self.before.get(name) != now}


class History:
    """No variable's name means anything here. What it is for is told by its values."""

    def __init__(
        self,
        trial: Trial,
        rows: Sequence[str],
        events: Sequence[Event],
        moments: Sequence[Moment],
        container: str,
    ) -> None:
        self.puzzle, self.run, self.fault = trial
        self.rows, self.container = (
            rows,
            container,
        )  # how the open list was used: queue, stack, heap or list
        self.steps = list(_steps(rows, events, moments))
        # A line that fills or copies a whole table says nothing about any one cell.
        self.writes = [
            (step, write)
            for step in self.steps
            for write in step.writes
            if sum(other.table == write.table for other in step.writes[:20]) == 1
        ]

    def function_of(self, step: LineRun) -> str:
        """The text of the Python function that a LineRun is in, as far as its own line."""
        return "\n".join(self.rows[: step.line]).rpartition("def ")[2]

    def function_name(self, step: LineRun) -> str:
        """The name of that function."""
        return self.function_of(step).partition("(")[0]

    def cuts_a_loop(self, step: LineRun) -> bool:
        """Whether a LineRun is a break, or a helper's return from inside a `for`."""
        if not step.begins("return") or step is self.steps[-1]:
            return step.begins("break")
        depth = _indent(self.rows[step.line - 1])
        for row in reversed(self.rows[: step.line]):
            if row.strip() and _indent(row) < depth:  # it heads a block that the return is in
                if (word := row.split()[0]) in ("for", "def"):
                    return word == "for"
                depth = _indent(row)
        return False

    def every(self, kind: str) -> list[tuple[LineRun, Position]]:
        """Each visit, add, take or path mark, with its cell."""
        # What is taken for the sake of a call is noticed only in the first line of that call.
        return [
            (
                before if kind == "take" and step.line != event.line == before.line else step,
                event.cell,
            )
            for before, step in zip([*self.steps[:1], *self.steps], self.steps)
            for event in step.events
            if event.kind == kind
        ]

    def firsts(self, kind: str) -> dict[Position, LineRun]:
        """For each cell, the first LineRun that did that to it."""
        return {cell: step for step, cell in reversed(self.every(kind))}

    def chooser(self, step: LineRun) -> LineRun | None:
        """The LineRun that chose the cell which another uses. One that only copies it does not."""
        for other in reversed(self.steps[: step.number]):
            found = BINDS.match(other.code)
            names = NAME.findall(found["each"] or found["names"]) if found else []
            values = [
                other.after[name] for name in names if name in other.after and step.uses(name)
            ]
            if found and any(value.cell or value.is_number for value in values):
                is_copy = found["value"] and not re.search(r"\w\(|[-+]", found["value"])
                return (self.chooser(other) or other) if is_copy else other
        return None

    def last(self, before: LineRun, suits: Callable[[LineRun], object]) -> LineRun | None:
        """The latest LineRun before another of which something is true."""
        return next(filter(suits, reversed(self.steps[: before.number])), None)


# Runs a source on some mazes in turn, for at most so many lines, and follows the last call.
Follow = Callable[[Examiner, str, Sequence[Puzzle], int], History]


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _steps(
    rows: Sequence[str], events: Sequence[Event], moments: Sequence[Moment]
) -> Iterator[LineRun]:
    variables: dict[str, Value] = {}
    tables: dict[tuple[str, Position], Value | None] = {}
    number = told = 0
    for at, moment in enumerate(moments):
        before = variables
        variables = {name: now for name, now in (before | moment.variables).items() if now}
        writes = [
            Write(name, cell, tables.get((name, cell)), now) for name, cell, now in moment.entries
        ]
        tables |= {(name, cell): now for name, cell, now in moment.entries}
        if 0 < moment.line <= len(rows):  # or else other variables have only come into view
            code, done = rows[moment.line - 1].strip(), events[told : moment.step]
            yield LineRun(number, at, moment.line, code, done, writes, before, variables)
            number, told = number + 1, moment.step
