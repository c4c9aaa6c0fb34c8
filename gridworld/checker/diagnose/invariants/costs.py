"""The numbers that a right search works out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from gridworld.checker.diagnose.history import LineRun, Write
from gridworld.engine.positions import Position

from .misstep import Misstep
from .search_run import DEARER, NUMBER, SearchRun, writes_of


def _costs(search: SearchRun) -> Iterator[Misstep]:
    """A cell's cost is a neighbour's, with that of one more move. It never rises."""
    if search.symptom != "distance" and (
        search.symptom not in DEARER or search.exercise.open_list != "heap"
    ):
        return
    tables: defaultdict[str, list[tuple[LineRun, Write]]] = defaultdict(list)
    begun = min((step.number for step in search.finished.values()), default=0)
    for step, write in search.history.writes:
        is_blank = step.number <= begun and write.cell != search.puzzle.start
        if write.after and write.after.is_number and not is_blank:
            tables[write.table].append((step, write))
    # Another table may hold estimates, so one that is right speaks for them all.
    firsts = [next(_wrong_costs(search, writes), None) for writes in tables.values()]
    if all(firsts):
        yield from filter(None, firsts)


def _wrong_costs(search: SearchRun, writes: list[tuple[LineRun, Write]]) -> Iterator[Misstep]:
    puzzle = search.puzzle
    costs = {puzzle.start: 0.0}
    for step, (_, cell, _, after) in writes:
        if after and puzzle.is_open(cell) and NUMBER.fullmatch(after.text):
            cost, fields = float(after.text), {"cost": after.text}
            sums = [
                costs[other] + search.move(other, cell)
                for other in puzzle.around(cell)
                if other in costs
            ]
            if cost not in sums and (cell, cost) != (puzzle.start, 0):
                id = "cost:start" if cell == puzzle.start else "cost"
                makers = [
                    maker for maker, number in search.numbers_for(step, cell) if number == cost
                ]
                if search.is_guided:  # a line that adds to the right cost has made a priority
                    makers = [maker for maker in makers if not _uses_any(maker, sums)]
                yield Misstep([*makers, step][0], id, cell, fields)
            elif cost > costs.get(cell, cost):
                yield Misstep(step, "cost:rises", cell, fields, is_cause=False)
            elif cost < costs.get(cell, cost) and _keeps_its_predecessor(search, cell):
                yield Misstep(step, "cost:stale", cell, fields)
            costs[cell] = cost


def _uses_any(step: LineRun, numbers: list[float]) -> bool:
    texts = {f"{number:g}" for number in numbers}
    return any(value.text in texts and step.uses(name) for name, value in step.before.items())


def _keeps_its_predecessor(search: SearchRun, cell: Position) -> bool:
    writes = [write for _, write in search.history.writes if write.cell == cell and write.after]
    held = [write.after.cell for write in writes if write.after]
    return sum(other in search.puzzle.around(cell) for other in held) == 1


def _priorities(search: SearchRun) -> Iterator[Misstep]:
    """A priority is the cost of the way so far. In A* a fair estimate of the rest is added."""
    puzzle, exercise = search.puzzle, search.exercise
    if search.symptom not in DEARER or exercise.open_list != "heap":
        return
    here, costs = puzzle.start, {puzzle.start: 0.0}
    happenings = [(step, event) for step in search.history.steps for event in step.events]
    for step, event in happenings:
        if event.kind == "take":
            here = event.cell
        if event.priority is None or here not in costs or event.cell not in puzzle.around(here):
            continue
        cell, fair = event.cell, (0.0, 0.0)
        cost = costs[here] + search.move(here, cell)
        costs[cell] = min(cost, costs.get(cell, cost))
        if puzzle.exit and search.is_guided:
            down, across = abs(cell[0] - puzzle.exit[0]), abs(cell[1] - puzzle.exit[1])
            fair = max(down, across), down + across
        if not fair[0] <= event.priority - cost <= fair[1]:
            # Of the numbers that went into it, the cost and one fair estimate are cleared.
            # So is the cost of the move, if that of the whole way has been worked out with it.
            numbers = list(search.numbers_for(step, cell))
            stored = [w.after.text for s, w in search.history.writes if w.cell == cell and w.after]
            is_known = f"{cost:g}" in stored or any(part == cost for _, part in numbers)
            right = cost, search.move(here, cell) if is_known else cost
            parts = [(maker, part) for maker, part in numbers if part not in right]
            cleared = [maker for maker, part in parts if fair[0] <= part <= fair[1]][-1:]
            makers = [maker for maker, _ in parts if maker not in cleared]
            fields = {"priority": f"{event.priority:g}", "cost": f"{cost:g}"}
            is_clear = bool(makers) or [part for _, part in numbers].count(cost) < 2
            id = "estimate" if fair[1] else "priority"
            yield Misstep([*makers, step][0], id, cell, fields, is_clear)


def _entries(search: SearchRun) -> Iterator[Misstep]:
    """A heap hears of a lower cost only from a new entry."""
    is_heap = any("heappop" in step.code for step in search.taken.values())
    if search.symptom not in (*DEARER, "missed") or not is_heap:
        return
    last_adds = {cell: step for step, cell in search.history.every("add")}
    for step, (_, cell, before, after) in search.history.writes:
        if after and NUMBER.fullmatch(after.text) and cell in search.waiting(step):
            is_lower = not (before and before.is_number) or float(after.text) < float(before.text)
            if (
                is_lower
                and last_adds[cell].number < step.number
                and not last_adds[cell].is_near(step)
            ):
                yield Misstep(step, "cost:unheard", cell, {"cost": after.text})


def _cheaper_ways(search: SearchRun) -> Iterator[Misstep]:
    """A cheaper way to a cell that is still waiting is not turned away."""
    costs = {search.puzzle.start: 0.0}
    is_dear = search.symptom in DEARER and search.exercise.open_list == "heap"
    for cell, step in sorted(search.finished.items(), key=lambda pair: pair[1].number):
        turn = search.turn_of(cell)
        told = {event.cell for each in turn for event in each.events if event.kind == "add"}
        told |= {write.cell for _, write in writes_of(turn)}
        for other in search.puzzle.around(cell) if is_dear and cell in costs else ():
            cost = costs[cell] + search.move(cell, other)
            if cost < costs.setdefault(other, cost) and not search.is_finished(other, step):
                if other not in told and (test := search.last_test(other, turn)):
                    yield Misstep(test, "cheaper", other, {"other": cell})
                costs[other] = cost


INVARIANTS = _costs, _priorities, _entries, _cheaper_ways
