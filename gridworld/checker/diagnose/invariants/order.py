"""In a right search each cell has its turn when it is due."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from operator import eq
from typing import cast

from gridworld.checker.diagnose.history import NAME, LineRun
from gridworld.course.orders import hand_walks
from gridworld.engine.positions import Position
from gridworld.trace.story import RETURNS, Value

from .misstep import Misstep
from .search_run import DEARER, SearchRun, writes_of

# The usual ways to take from an open list.
OLDEST, LEAST = re.compile(r"popleft|pop\(0\)|dequeue"), re.compile(r"heappop|min\(")


def _turns(search: SearchRun) -> Iterator[Misstep]:
    """No cell leaves the open list while one that is due before it still waits."""
    needed, least = search.exercise.open_list, search.puzzle.least
    complaint = search.fields.get("cell"), search.fields.get("due")
    for step, cell in search.history.every("take") if search.symptom in DEARER else ():
        due = [
            other
            for other in search.waiting(step)
            if (cell, other) == complaint
            or (needed == "queue" and least.get(other, math.inf) < least.get(cell, 0))
        ]
        if due and search.taken[cell] is step:
            yield _out_of_turn(search, step, cell, due[0])


def _out_of_turn(search: SearchRun, take: LineRun, cell: Position, due: Position) -> Misstep:
    """Why a cell came off before another: by how it was taken, added or marked."""
    needed, used = search.exercise.open_list, search.history.container
    for step, write in writes_of(search.history.steps[search.added[due].number : take.number]):
        is_lost = write.cell == due and write.table in search.lists and not write.after
        if is_lost and step.code.startswith(f"{write.table} = "):
            return Misstep(step, "list-anew", due)
    marking = search.marking(due)
    if needed == used == "stack" and marking and marking.number < take.number:
        return Misstep(marking, "marked-early", due, {"other": cell})
    if (needed, used) == ("queue", "stack") and OLDEST.search(take.code) and cell in search.added:
        return Misstep(search.added[cell], "pushes-in", cell, {"other": due})
    # A heap gives the least only if it has been kept as a heap.
    is_cause = used != needed and not LEAST.search(take.code)
    return Misstep(take, "too-soon", cell, {"other": due}, is_cause)


def _choices(search: SearchRun) -> Iterator[Misstep]:
    """The same, if the cell did not come off the open list that we follow."""
    needed, fields = search.exercise.open_list, search.fields
    cell, other = cast(Position, fields.get("cell")), cast(Position, fields.get("due"))
    if search.symptom != "order" or needed == "calls" or cell not in search.finished:
        return
    visit = search.finished[cell]
    is_early = cell not in search.taken or search.taken[cell].number > visit.number
    if is_early and search.taken and needed != "queue":
        yield Misstep(visit, "visited-early", cell, {"other": other})
    step = not search.is_guided and search.history.chooser(visit)
    if step and (other not in search.added or step.line not in search.taking_lines):
        is_kept = other not in search.added and bool(search.tables_with(other, step))
        is_cause = not search.taken or is_kept or (step.begins("for") and needed != "stack")
        yield Misstep(step, "too-soon", cell, {"other": other}, is_cause)


def hand_on_the_wall(search: SearchRun) -> Iterator[Misstep]:
    """A wall follower takes one hand's way, and does not give up before it has come round."""
    history, puzzle = search.history, search.puzzle
    if search.symptom not in ("missed", "order") or puzzle.has_loop:
        return
    visits = history.every("visit")
    steps = visits[:1] + [now for last, now in pairwise(visits) if now[1] != last[1]]
    cells = [cell for _, cell in steps]
    walk = max(hand_walks(puzzle), key=lambda walk: [*map(eq, walk, cells)])
    for (visit, cell), due in zip(steps, walk):
        if cell != due:
            # The way that it faces may have gone wrong on any earlier line.
            yield Misstep(history.chooser(visit) or visit, "hand-off", cell, {"other": due}, False)
    if 0 < len(steps) < len(walk) and history.run.ending == "returned":
        due, turn = walk[len(steps)], history.steps[visits[-1][0].number + 1 :]
        tests = [step for step in turn if step.is_test or step.begins("while")]
        asked = search.last_test(due, [step for step in turn if " in " in step.code])
        if test := asked or next(reversed(tests), None):
            # What it asks about may be worked out for it, by a function that leaves something out.
            helpers = [step for step in turn if step.is_near(test) and step.number > test.number]
            test = next((s for s in helpers if s.after.get(RETURNS, Value("")).cell), test)
            is_cause = len(steps) > 1 and not _asks_about_facing(test)
            yield Misstep(test, "gives-up", cells[-1], {"other": due}, is_cause)


def _asks_about_facing(test: LineRun) -> bool:
    """Whether it looks up more than a row and a column, as it should."""
    key, found, _ = test.code.partition(" in ")
    values = [value for name, value in test.before.items() if name in NAME.findall(key)]
    values = [test.after[RETURNS]] if RETURNS in test.after else values if found else []
    return sum(value.text.count(",") + 1 for value in values) > 2


INVARIANTS = _turns, _choices
