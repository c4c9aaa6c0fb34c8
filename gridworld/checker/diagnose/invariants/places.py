"""Where a right search goes: from the start, and only to open cells of the maze."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import cast

from gridworld.engine.positions import Position
from gridworld.support.words import count

from .misstep import Misstep
from .search_run import SearchRun

EDGE = re.compile(r"[<>]|[=!]=|range")  # in a test that may be about one


def _shapes(search: SearchRun) -> Iterator[Misstep]:
    """A grid has a place for each cell that is looked up in it."""
    puzzle, steps = search.puzzle, search.history.steps
    if search.symptom == "index" and puzzle.height != puzzle.width:
        turned = f"{count(puzzle.width, 'row')} of {puzzle.height}"
        for step in steps:
            for name, value in step.changed.items():
                if value.text == turned and steps[-1].uses(name):
                    yield Misstep(step, "shape", None, {"name": name, "shape": turned})


def _begins_at_the_start(search: SearchRun) -> Iterator[Misstep]:
    """The first cell to be visited is the start."""
    puzzle = search.puzzle
    for step, cell in search.history.every("visit")[:1]:
        if search.symptom == "first":
            first = min(step, search.added.get(cell, step), key=lambda each: each.number)
            yield Misstep(first, "first", cell)
        elif cell not in (puzzle.start, *puzzle.around(puzzle.start)) and step.number < 4:
            yield Misstep(search.history.chooser(step) or step, "first", cell)


def _only_open_cells(search: SearchRun) -> Iterator[Misstep]:
    """A Wall, or a place outside the maze, may join the open list only if it is then dropped."""
    used = search.fields.get("cell") if search.symptom == "wall" else None
    if search.symptom == "index" and search.taken:
        used = search.history.every("take")[-1][1]
    for cell, step in (search.history.firsts("visit") | search.added).items():
        if cell == used and not search.puzzle.is_open(cell):
            earlier = search.history.steps[: step.number]
            is_asked = any("wall" in each.code.lower() for each in earlier)
            if search.symptom == "wall" and not is_asked:
                yield Misstep(search.last_test(cell, earlier) or step, "unasked", cell)
            if cell in search.added:
                yield Misstep(step, "closed", cell, is_cause=False)


def _moves(search: SearchRun) -> Iterator[Misstep]:
    """Each new cell is one step from a cell that has been reached."""
    cell = cast(Position, search.fields.get("cell"))
    steps = search.history.steps if search.symptom in ("jump", "wrap") else []
    tests = {step.line for step in steps if step.is_test and EDGE.search(step.code)}
    arrival = next((step for step in steps if step.holds(cell)), None)
    test = arrival and search.history.last(arrival, lambda step: step.line in tests)
    if test and search.symptom == "wrap" and len(tests) == 1:
        yield Misstep(test, "let-round", cell)
    for step in steps:
        if any(value.cell == cell for value in step.changed.values()):
            is_guarded = any(each.line in tests for each in steps[: step.number + 1][-4:])
            is_cause = search.symptom == "wrap" and not is_guarded and "[" in step.code
            yield Misstep(step, "leap", cell, is_cause=is_cause)


def _edges(search: SearchRun) -> Iterator[Misstep]:
    """A cell that has been tested against the edges is inside them. A helper may rely on that."""
    *earlier, crash = search.history.steps
    rows, cols = range(search.puzzle.height), range(search.puzzle.width)
    used = [value.cell for name, value in crash.before.items() if value.cell and crash.uses(name)]
    texts = [crash.before[name].text for name in crash.variables]
    used += pairwise(int(text) for text in texts if text.lstrip("-").isdigit())
    has_crashed = search.symptom == "index" and search.history.run.ending != "returned"
    for cell in used if has_crashed else ():
        tests = {
            step.line: step
            for step in takewhile(lambda step: not step.kinds - {"blocked"}, reversed(earlier))
            if step.is_test and re.search("[<>]", step.code) and step.line != crash.line
            if step.speaks_of(cell)
        }
        if len(tests) == 1 and not (cell[0] in rows and cell[1] in cols):
            yield Misstep(tests.popitem()[1], "let-out", cell)


INVARIANTS = _shapes, _begins_at_the_start, _only_open_cells, _moves, _edges
