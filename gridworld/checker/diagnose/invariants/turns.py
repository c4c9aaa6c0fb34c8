"""In a right search each cell has one turn, until the exit is found."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from gridworld.checker.diagnose.history import LineRun
from gridworld.engine.positions import Position
from gridworld.trace.story import RETURNS, Value

from .misstep import Misstep
from .search_run import SearchRun, writes_of

COPY = re.compile(r"(?:set|list|copy)\((\w+)\)|(\w+)(?:\.copy\(|\.union\(| \| | \+ \[)")
BARE_CALL = re.compile(r"[\w.]+\(.*\);?")


def _nothing_is_lost(search: SearchRun) -> Iterator[Misstep]:
    """Each reached cell is waiting or finished, and so is each neighbour of a finished one."""
    history, puzzle = search.history, search.puzzle
    marking, take = search.marking(puzzle.start), search.taken.get(puzzle.start)
    if search.symptom == "idle" and marking and take and marking.number < take.number:
        tests = [step for step in history.steps[take.number :] if step.begins("if")]
        if any(test.uses(write.table) for test in tests[:1] for write in marking.writes):
            yield Misstep(marking, "start-skipped", puzzle.start)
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
        return next((step for step in turn if search.history.cuts_a_loop(step)), None)
    own = [step for step in later[:-1] if step.holds(cell)]
    passed_on = [step for step in own[-1:] if re.match(r"return .*\(", step.code)]
    return next(chain(passed_on, filter(search.history.cuts_a_loop, reversed(own))), None)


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
            calls = [each for each in search.history.steps if search.is_a_recursion(each)]
            lost = [each for each in calls if BARE_CALL.fullmatch(each.code)]
            if any(each.after.get(RETURNS) == Value("True") for each in turn):
                lost += [each for each in calls if each.number > step.number]
            for call in lost:  # a test that comes next may have been meant to stop the search
                after = search.history.steps[call.number + 1 :][:1]
                is_cause = BARE_CALL.fullmatch(call.code) or not any(s.is_test for s in after)
                yield Misstep(call, "lost", exit, is_cause=bool(is_cause))


def _once_each(search: SearchRun) -> Iterator[Misstep]:
    """What was marked stays marked, and no cell is finished twice."""
    history = search.history
    if search.symptom not in ("twice", "endless", "recursion"):
        return
    for again, cell in history.every(search.finishing):
        if (first := search.finished[cell]) is again or first.line != again.line:
            continue
        for step, (table, other, _, after) in writes_of(history.steps[first.number : again.number]):
            is_unmarked = other == cell and not after and not search.marking(cell)
            if is_unmarked and table in search.marks and step.uses(table):
                yield Misstep(step, "unmarked", cell)
        adds = [step for step, other in history.every("add") if other == cell][1:2]
        entry = adds[0] if adds else history.last(again, search.is_a_recursion)
        tables = {write.table for _, write in history.writes} | search.tables_with(cell, again)
        if entry and tables <= search.lists:
            yield Misstep(entry, "unrecorded", cell)
        if entry and not search.taken and (copying := _copying(search, entry)):
            yield Misstep(copying, "copied", cell)
        if cell == search.puzzle.start and adds and (made := _without_the_start(search, adds[0])):
            yield Misstep(made, "start-unmarked", cell)
        if adds and adds[0].number > first.number:
            yield _let_by(search, cell, adds[0]) or Misstep(adds[0], "added-again", cell, {}, False)
        elif adds and search.exercise.open_list == "queue":
            if (marking := search.marking(cell)) and marking.number > adds[0].number:
                yield Misstep(marking, "marked-late", cell)
            yield Misstep(adds[0], "added-twice", cell, is_cause=False)
        yield _let_by(search, cell, again) or _not_skipped(search, cell, again, bool(adds))


def _not_skipped(search: SearchRun, cell: Position, again: LineRun, was_added: bool) -> Misstep:
    """The take, or else the call, that came to a marked cell with no test of its mark."""
    history, marks = search.history, search.marks & search.tables_with(cell, again)
    tests = [step for step in history.steps if step.is_test and any(map(step.uses, marks))]
    take = history.last(again, lambda step: "take" in step.kinds)
    if not take:  # one call is not guarded, though another is
        call = history.last(again, search.is_a_recursion)
        return Misstep(call or again, "not-skipped", cell, is_cause=bool(call and tests))
    between = history.steps[take.number : again.number]
    is_asked = any(step.number == again.number + 1 for step in tests)
    is_asked |= any(step.is_test and " in " in step.code for step in between)
    was_waiting = was_added or take is search.taken.get(cell)
    return Misstep(take, "not-skipped", cell, is_cause=bool(was_waiting and marks and not is_asked))


def _copying(search: SearchRun, call: LineRun) -> LineRun | None:
    """The line that gives each call its own copy of the table that is asked about cells."""
    earlier = search.history.steps[: call.number + 1]
    for step in reversed(earlier):
        for name in filter(None, (found := COPY.search(step.code)) and found.groups() or ()):
            if any(each.is_test and each.uses(name) for each in earlier):
                return step
    return None


def _without_the_start(search: SearchRun, again: LineRun) -> LineRun | None:
    """Where the start could have been put in the table that keeps any other cell out."""
    start, steps = search.puzzle.start, search.history.steps
    for step, (table, cell, _, _) in search.history.writes:
        if cell != start and cell in search.added and step.is_near(search.added[cell]):
            asked = [each for each in steps[: again.number] if each.is_test and each.uses(table)]
            if asked and table not in search.tables_with(start, asked[-1]) | search.lists:
                made = next((each for each in steps if table in each.changed), None)
                is_grid = made and " row" in made.changed[table].text  # which begins with no marks
                return search.added.get(start, made) if is_grid else made
    return None


def _let_by(search: SearchRun, cell: Position, until: LineRun) -> Misstep | None:
    """The test just before a LineRun that asked about a marked cell's mark, and did not stop it."""
    for step in reversed(search.history.steps[: until.number]):
        if step.kinds & {"add", "take", "visit"} or step.begins("for", "while"):
            break
        marks = search.marks & search.tables_with(cell, step) if step.begins("if", "elif") else ()
        if any(map(step.uses, marks)) and any(map(step.uses, step.before.keys() - marks)):
            return Misstep(step, "let-by", cell)
    return None


INVARIANTS = _nothing_is_lost, _stops_at_the_exit, _once_each
