"""What every right search keeps true, and the first step at which a student's does not.

Each function states one such thing, and yields the steps that break it. A right answer may keep
tables that we do not expect, so one that could be mistaken speaks only if the run's Fault agrees.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, takewhile
from typing import NamedTuple, cast

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.engine.positions import Position
from gridworld.support.words import count
from gridworld.trace.story import RETURNS, Value

from .history import History, LineRun, Write
from .search_run import NUMBER, SearchRun, writes_of

DEARER = "order", "path-long", "distance"  # the symptoms of a search that has its costs wrong
# A statement that changes a variable, or something that the variable leads to.
STORE = re.compile(r"(?P<name>\w+)\S*( *[-+|]?= |\.(add|append|remove|discard)\()")
BARE_CALL = re.compile(r"[\w.]+\(.*\);?")


class Misstep(NamedTuple):
    """A step that no right search takes."""

    step: LineRun
    id: str  # of its sentence, in hints.py
    cell: Position | None = None
    fields: Mapping[str, object] = {}
    is_cause: bool = True  # or else its line may only have passed on another's mistake


def first_misstep(exercise: Exercise, history: History) -> Misstep | None:
    """The earliest. A teacher's exercise has moves of its own, so nothing is known about it."""
    if exercise.style.asks_questions or (history.fault and history.fault.symptom == "colour"):
        return next(chain(_occupants_forget(history), _answers(history)), None)
    if exercise.answer or not (exercise.open_list and history.puzzle.text and history.steps):
        return None
    search = SearchRun(exercise, history)
    if search.is_misread:
        return None
    found = (next(invariant(search), None) for invariant in INVARIANTS)
    return min(filter(None, found), key=lambda misstep: misstep.step.number, default=None)


def _occupants_forget(history: History) -> Iterator[Misstep]:
    """A search tries many ways at once, so `enter` may change nothing but the Move it returns."""
    for step in history.steps:
        function, store = history.function_of(step), STORE.match(step.code)
        if store and function.startswith("enter(") and (name := store["name"]) != "move":
            is_its_own = re.search(rf"^\s*{name} *=", function, re.MULTILINE)
            if not is_its_own or re.search(rf"global .*\b{name}\b", function):
                yield Misstep(step, "remembers")


def _answers(history: History) -> Iterator[Misstep]:
    """Where only one answer is asked for, the line that gives it is the last to run."""
    is_wrong = history.fault and history.run.ending == "returned"
    if is_wrong and history.steps and history.steps[-1].begins("return"):
        last = history.steps[-1]
        # Or else it may only pass on what another line has worked out.
        names = re.findall(r"^\s*(\w+) = ", history.function_of(last), re.MULTILINE)
        if not any(map(last.uses, names)):
            yield Misstep(last, "answer")


def _shapes(search: SearchRun) -> Iterator[Misstep]:
    """A grid has a place for each cell that is looked up in it."""
    puzzle, steps = search.puzzle, search.history.steps
    if search.symptom == "index" and puzzle.height != puzzle.width:
        turned = f"{count(puzzle.width, 'row')} of {puzzle.height}"
        for step in steps:
            for name, value in step.changed.items():
                if value.text == turned and steps[-1].uses(name):
                    yield Misstep(step, "shape", None, {"name": name, "shape": turned})


def _only_open_cells(search: SearchRun) -> Iterator[Misstep]:
    """A Wall, or a place outside the maze, may join the open list only if it is then dropped."""
    used = search.fields.get("cell") if search.symptom == "wall" else None
    if search.symptom == "index" and search.taken:
        used = search.history.every("take")[-1][1]
    for cell, step in search.added.items():
        if cell == used and not search.puzzle.is_open(cell):
            yield Misstep(step, "closed", cell, is_cause=False)


def _edges(search: SearchRun) -> Iterator[Misstep]:
    """A cell that has been tested against the edges is inside them. A helper may rely on that."""
    *earlier, crash = search.history.steps
    rows, cols = range(search.puzzle.height), range(search.puzzle.width)
    used = [value.cell for name, value in crash.before.items() if value.cell and crash.uses(name)]
    for cell in used if search.symptom == "index" else ():
        tests = {
            step.line: step
            for step in takewhile(lambda step: not step.kinds - {"blocked"}, reversed(earlier))
            if step.begins("if") and re.search("[<>]", step.code) and step.line != crash.line
            if any(value.cell == cell and step.uses(name) for name, value in step.before.items())
        }
        if len(tests) == 1 and not (cell[0] in rows and cell[1] in cols):
            yield Misstep(tests.popitem()[1], "let-out", cell)


def _predecessors(search: SearchRun) -> Iterator[Misstep]:
    """A predecessor is a neighbour that was reached first. A finished cell keeps its own."""
    puzzle = search.puzzle
    begun = min(search.finished.values(), key=lambda step: step.number, default=None)
    for step, (_, cell, before, after) in search.history.writes:
        if not (after and after.cell and puzzle.is_open(cell) and search.taken):
            continue
        other, fields = after.cell, {"other": after.cell}
        if other not in puzzle.around(cell):
            is_blank = cell == puzzle.start or not begun or step.number < begun.number
            if not (is_blank or _is_no_predecessor(puzzle, cell, after)):
                # If the search does go there from here, the fault is in how it moves.
                moves = cell in search.added and search.is_finished(other, step)
                yield Misstep(step, "stranger", cell, fields, is_cause=not moves)
        elif search.is_finished(cell, step) and not search.is_finished(other, step):
            yield Misstep(step, "backwards", cell, fields, _is_alone(search, step, cell))
        elif search.is_finished(cell, step) and (before or cell == puzzle.start):
            yield Misstep(step, "rewritten", cell, fields, _is_alone(search, step, cell))


def _is_no_predecessor(puzzle: Puzzle, cell: Position, value: Value) -> bool:
    """Some keep the direction that they came in, or a Node that is the cell's own."""
    (row, col), (down, across) = cell, value.cell or cell
    if {(row + down, col + across), (row - down, col - across)} & {*puzzle.around(cell)}:
        return True
    return value.cell == cell and value.text != str(cell)


def _is_alone(search: SearchRun, step: LineRun, cell: Position) -> bool:
    """Whether the cell is not added again as well. If it is, the fault is what let it be."""
    adds = [add for add, other in search.history.every("add") if other == cell]
    return all(abs(add.number - step.number) > 3 for add in adds)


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
                makers = [maker for maker, number in search.numbers_for(step) if number == cost]
                yield Misstep([*makers, step][0], id, cell, fields)
            elif cost > costs.get(cell, cost):
                yield Misstep(step, "cost:rises", cell, fields, is_cause=False)
            elif cost < costs.get(cell, cost) and _keeps_its_predecessor(search, cell):
                yield Misstep(step, "cost:stale", cell, fields)
            costs[cell] = cost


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
            parts = [(maker, part) for maker, part in search.numbers_for(step) if part != cost]
            cleared = [maker for maker, part in parts if fair[0] <= part <= fair[1]][-1:]
            makers = [maker for maker, _ in parts if maker not in cleared]
            fields = {"priority": f"{event.priority:g}", "cost": f"{cost:g}"}
            yield Misstep([*makers, step][0], "estimate" if fair[1] else "priority", cell, fields)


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


def _turns(search: SearchRun) -> Iterator[Misstep]:
    """No cell leaves the open list while one that is due before it still waits."""
    needed, used, least = search.exercise.open_list, search.history.container, search.puzzle.least
    complaint = search.fields.get("cell"), search.fields.get("due")
    for step, cell in search.history.every("take") if search.symptom in DEARER else ():
        due = [
            other
            for other in search.waiting(step)
            if (cell, other) == complaint
            or (needed == "queue" and least.get(other, math.inf) < least.get(cell, 0))
        ]
        if not due or search.taken[cell] is not step:
            continue
        fields = {"other": due[0]}
        if needed == used == "stack" and (marking := search.marking(due[0])):
            if marking.number < step.number:
                yield Misstep(marking, "marked-early", due[0], {"other": cell})
        else:  # a heap gives the least only if it has been kept as a heap
            is_cause = used != needed and not re.search(r"heappop|min\(", step.code)
            yield Misstep(step, "too-soon", cell, fields, is_cause)


def _choices(search: SearchRun) -> Iterator[Misstep]:
    """The same, if it has no open list, or has another besides the one that we follow."""
    needed, fields = search.exercise.open_list, search.fields
    if search.symptom != "order" or needed == "calls" or search.is_guided:
        return
    cell, other = cast(Position, fields.get("cell")), cast(Position, fields.get("due"))
    step = cell in search.finished and search.history.chooser(search.finished[cell])
    if step and (other not in search.added or step.line not in search.taking_lines):
        is_kept = other not in search.added and bool(search.tables_with(other, step))
        is_cause = not search.taken or is_kept or (step.begins("for") and needed != "stack")
        yield Misstep(step, "too-soon", cell, {"other": other}, is_cause)


def _nothing_is_lost(search: SearchRun) -> Iterator[Misstep]:
    """Each reached cell is waiting or finished, and so is each neighbour of a finished one."""
    history, puzzle = search.history, search.puzzle
    if search.symptom != "missed":
        return
    end = history.steps[-1]
    for cell in search.waiting(end):
        if cell in puzzle.least and not search.is_finished(cell, end):
            yield Misstep(_stop(search), "left-waiting", cell)
    reached = history.firsts("visit")
    for cell in sorted(puzzle.least.keys() - search.finished.keys(), key=puzzle.least.__getitem__):
        marking = reached.get(cell) or search.marking(cell)
        if cell in search.taken:
            yield Misstep(search.taken[cell], "dropped", cell, is_cause=False)
        elif marking and search.taken:
            yield Misstep(marking, "never-added", cell, is_cause=False)
        for other in (other for other in puzzle.around(cell) if other in search.finished):
            if cell not in search.added and (jump := _end_of_turn(search, other)):
                yield Misstep(jump, "turn-ends", cell, {"other": other})
            test = search.last_test(cell, search.turn_of(other))
            if test and cell not in search.added and not marking:
                says_no = test.begins("if", "elif") or test.after.get(RETURNS) == Value("False")
                is_cause = says_no and not search.tables_with(cell, test)
                yield Misstep(test, "turned-away", cell, {"other": other}, is_cause)


def _end_of_turn(search: SearchRun, cell: Position) -> LineRun | None:
    """The break, or in a recursion the return of a call's answer, that cut a cell's turn short."""
    later = search.history.steps[search.finished[cell].number + 1 :]
    if search.taken:
        turn = takewhile(lambda step: "take" not in step.kinds, later)
        return next((step for step in turn if step.begins("break")), None)
    last = next((step for step in reversed(later) if step.holds(cell)), None)
    return last if last and last is not later[-1] and re.match(r"return .*\(", last.code) else None


def _stop(search: SearchRun) -> LineRun:
    """The LineRun that ended the main loop: its own test, a break or a return."""
    history = search.history
    take = history.every("take")[-1][0] if search.taken else history.steps[0]
    loop = history.last(take, lambda step: step.begins("while", "for"))
    later = history.steps[take.number :]
    tests = [step for step in later if loop and step.line == loop.line]
    return [history.steps[-1], *(step for step in later if step.begins("break")), *tests][-1]


def _stops_at_the_exit(search: SearchRun) -> Iterator[Misstep]:
    """The answer of the visit to the exit is used, and is passed on."""
    exit = search.puzzle.exit
    if search.symptom in ("after-exit", "twice") and exit in search.finished and exit:
        step, turn = search.finished[exit], search.turn_of(exit)
        if BARE_CALL.fullmatch(step.code):
            yield Misstep(step, "ignored", exit)
        elif search.symptom == "after-exit" and not any(each.begins("return") for each in turn):
            yield Misstep(step, "goes-on", exit)
        elif search.symptom == "after-exit" and not search.taken:
            calls = (each for each in search.history.steps if search.is_a_recursion(each))
            if lost := next((each for each in calls if BARE_CALL.fullmatch(each.code)), None):
                yield Misstep(lost, "lost", exit)


def _begins_at_the_start(search: SearchRun) -> Iterator[Misstep]:
    """The first cell to be visited is the start."""
    for step, cell in search.history.every("visit")[:1] if search.symptom == "first" else ():
        first = min(step, search.added.get(cell, step), key=lambda each: each.number)
        yield Misstep(first, "first", cell)


def _once_each(search: SearchRun) -> Iterator[Misstep]:
    """What was marked stays marked, and no cell is finished twice."""
    history = search.history
    if search.symptom not in ("twice", "endless", "recursion"):
        return
    for again, cell in history.every(search.finishing):
        if (first := search.finished[cell]) is again or first.line != again.line:
            continue
        for step, (table, other, _, after) in writes_of(history.steps[first.number : again.number]):
            if other == cell and not after and table in search.marks and not search.marking(cell):
                yield Misstep(step, "unmarked", cell)
        adds = [step for step, other in history.every("add") if other == cell][1:2]
        entry = adds[0] if adds else history.last(again, search.is_a_recursion)
        tables = {write.table for _, write in history.writes} | search.tables_with(cell, again)
        if entry and tables <= search.lists:
            yield Misstep(entry, "unrecorded", cell)
        if adds and adds[0].number > first.number:
            yield _let_by(search, cell, adds[0]) or Misstep(adds[0], "added-again", cell, {}, False)
        elif adds and search.exercise.open_list == "queue":
            if (marking := search.marking(cell)) and marking.number > adds[0].number:
                yield Misstep(marking, "marked-late", cell)
            yield Misstep(adds[0], "added-twice", cell, is_cause=False)
        take = history.last(again, lambda step: "take" in step.kinds)
        # A test belongs after the take, if the cell has a mark and the next line does not ask.
        marks = search.marks & search.tables_with(cell, again)
        nexts = history.steps[again.number + 1 :][:1]
        is_asked = any(step.begins("if") and any(map(step.uses, marks)) for step in nexts)
        is_cause = bool(take and adds and marks and not is_asked)
        yield _let_by(search, cell, again) or Misstep(
            take or again, "not-skipped", cell, {}, is_cause
        )


def _let_by(search: SearchRun, cell: Position, until: LineRun) -> Misstep | None:
    """The test just before a LineRun that asked about a marked cell's mark, and did not stop it."""
    for step in reversed(search.history.steps[: until.number]):
        if step.kinds & {"add", "take", "visit"}:
            break
        marks = search.marks & search.tables_with(cell, step) if step.begins("if", "elif") else ()
        if any(map(step.uses, marks)):
            return Misstep(step, "let-by", cell)
    return None


def _path(search: SearchRun) -> Iterator[Misstep]:
    """The path is not known until the exit is found, and then it leads from cell to neighbour."""
    history, puzzle = search.history, search.puzzle
    if search.symptom not in ("path", "path-long") or search.exercise.style.is_pacmans:
        return
    marked: list[Position] = []
    for step, cell in history.every("path"):
        if not (puzzle.exit and search.is_finished(puzzle.exit, step)) and cell != puzzle.exit:
            yield Misstep(step, "path:early", cell)
        is_new = marked and cell not in (*marked, puzzle.start, puzzle.exit)
        if is_new and not {*puzzle.around(cell)} & {marked[0], marked[-1]}:
            yield Misstep(step, "path:apart", cell, {"other": marked[-1]})
        marked.append(cell)
    ends = puzzle.start, puzzle.exit
    for step, cell in history.every("path")[::-1]:
        if cell not in ends and len({*puzzle.around(cell)} & {*marked}) < 2:
            yield Misstep(step, "path:loose", cell)
    if puzzle.exit in search.finished and history.fault and history.fault.id == "path:gap":
        loop = history.last(history.steps[-1], lambda step: step.begins("while", "for"))
        if loop and puzzle.exit and search.is_finished(puzzle.exit, loop):
            yield Misstep(loop, "path:short")


INVARIANTS = (
    _shapes,
    _begins_at_the_start,
    _only_open_cells,
    _edges,
    _predecessors,
    _costs,
    _priorities,
    _cheaper_ways,
    _turns,
    _choices,
    _nothing_is_lost,
    _stops_at_the_exit,
    _once_each,
    _path,
)
