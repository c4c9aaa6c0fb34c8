"""Reads a History as a search: its open list, its marks, and the numbers that it works out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, takewhile

from gridworld.checker.diagnose.history import History, LineRun, Write
from gridworld.course.exercise import Exercise
from gridworld.engine.positions import Position
from gridworld.trace.story import RETURNS

DEARER = "order", "path-long", "distance"  # the symptoms of a search that has its costs wrong
NUMBER = re.compile(r"-?\d{1,3}(\.\d+)?")  # a longer one stands for infinity


class SearchRun:
    """`added`, `taken` and `finished` have the LineRun that first did so to each cell."""

    def __init__(self, exercise: Exercise, history: History) -> None:
        self.exercise, self.history, self.puzzle = exercise, history, history.puzzle
        self.symptom = history.fault.symptom if history.fault else ""
        self.fields = history.fault.fields if history.fault else {}
        self.added, self.taken = history.firsts("add"), history.firsts("take")
        # The book's search tells us of a Mark, where the lab's tells us of a visit.
        self.finishing = "take" if exercise.style.leaves_marks else "visit"
        self.finished = history.firsts(self.finishing)
        self.lists = {write.table for _, write in writes_of(self.taken.values())}  # its names

    @cached_property
    def marks(self) -> set[str]:
        """The tables, besides the open list, that have each cell before the next is finished."""
        order = sorted(self.finished.items(), key=lambda pair: pair[1].number)
        tables = [self.tables_with(cell, step) for (cell, _), (_, step) in pairwise(order)]
        return set.intersection(*tables) - self.lists if tables else set()

    @property
    def taking_lines(self) -> set[int]:
        """Those that take a cell off the open list."""
        return {step.line for step in self.taken.values()}

    @property
    def is_guided(self) -> bool:
        """Whether it is meant to be A*."""
        style = self.exercise.style
        return style.search == "astar" if style.is_pacmans else self.exercise.shows_exit

    @property
    def walks(self) -> bool:
        """Whether it is meant to follow a wall."""
        return getattr(self.exercise.rules, "walks", False)

    @property
    def is_misread(self) -> bool:
        """Whether what we took for cells are none, as in entries that begin with two numbers."""
        if not self.taken or self.symptom == "first" or self.exercise.style.leaves_marks:
            return False
        first, visited = self.history.every("take")[0][1], self.finished.keys()
        second = list(visited)[-2:-1]  # which may come off first, if the start never went on
        is_near = first in (self.puzzle.start, *second)
        return not is_near or len(visited - self.taken.keys()) > len(visited) / 2

    def is_finished(self, cell: Position, step: LineRun) -> bool:
        """Whether it was, before that LineRun."""
        return self.finished.get(cell, step).number < step.number

    def waiting(self, step: LineRun) -> list[Position]:
        """The cells that had been added before a LineRun, and not yet taken."""
        return [
            cell
            for cell, added in self.added.items()
            if added.number < step.number <= self.taken.get(cell, step).number
        ]

    def move(self, source: Position, target: Position) -> float:
        """What it costs."""
        return self.puzzle.cost(source if self.exercise.style.is_pacmans else target)

    def numbers_for(self, step: LineRun, cell: Position) -> Iterator[tuple[LineRun, float]]:
        """The numbers that were worked out for a LineRun about a cell, with where.

        Those for an earlier cell are left out, and so are this one's row and column.
        """
        since = self.history.last(step, lambda other: _is_about_another(other, cell))
        for maker in self.history.steps[since.number + 1 if since else 0 : step.number]:
            target = re.match(r"(\w+) *[-+]?= ", maker.code)
            is_used = target and step.uses(target[1]) and target[1] not in step.names_for(cell)
            value = maker.after.get(target[1] if target and is_used else RETURNS)
            if value and NUMBER.fullmatch(value.text):
                yield maker, float(value.text)

    def turn_of(self, cell: Position) -> list[LineRun]:
        """The LineRuns from when a cell was finished until the next one was."""
        later = self.history.steps[self.finished[cell].number + 1 :]
        ends = {"take", self.finishing}
        return list(takewhile(lambda step: ends.isdisjoint(step.kinds), later))

    def last_test(self, cell: Position, steps: Sequence[LineRun]) -> LineRun | None:
        """Of some LineRuns, the last that asks about a cell."""
        tests = (step for step in reversed(steps) if step.is_test)
        return next((step for step in tests if step.speaks_of(cell)), None)

    def is_a_recursion(self, step: LineRun) -> bool:
        """Whether a LineRun calls the Python function that it is in."""
        name = self.history.function_name(step)
        return name.isidentifier() and f"{name}(" in step.code

    def tables_with(self, cell: Position, before: LineRun) -> set[str]:
        """Those that had been told of a cell before a LineRun."""
        writes = writes_of(self.history.steps[: before.number])
        return {write.table for _, write in writes if write.cell == cell}

    def marking(self, cell: Position) -> LineRun | None:
        """The first LineRun that put a cell in a set or a grid of marks, which then kept it."""
        writes = [(step, write) for step, write in self.history.writes if write.cell == cell]
        lost = {write.table for _, write in writes if not write.after}
        for step, (table, _, _, after) in writes:
            is_mark = after and after.text in ("", "True", "true") and table not in lost
            if is_mark and step is not self.added.get(cell):
                return step
        return None


def _is_about_another(step: LineRun, cell: Position) -> bool:
    return any(e.kind == "take" or (e.kind == "add" and e.cell != cell) for e in step.events)


def writes_of(steps: Iterable[LineRun]) -> list[tuple[LineRun, Write]]:
    """All of them, each with its LineRun."""
    return [(step, write) for step in steps for write in step.writes]
