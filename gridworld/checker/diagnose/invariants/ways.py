"""How a right search knows its way back."""

from __future__ import annotations

from collections.abc import Iterator

from gridworld.checker.diagnose.history import LineRun
from gridworld.course.puzzles import Puzzle
from gridworld.engine.positions import Position
from gridworld.trace.story import Value

from .misstep import Misstep
from .search_run import SearchRun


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
                moves = other in search.finished and search.added.get(cell) in search.turn_of(other)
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
    return not any(map(step.is_near, adds))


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


def _whole_path(search: SearchRun) -> Iterator[Misstep]:
    """The loop that marks the path leaves out no cell of it. Nor do the calls that succeed."""
    history, puzzle = search.history, search.puzzle
    marks = {} if search.exercise.style.is_pacmans else history.firsts("path")
    if search.symptom not in ("path", "path-ends") or not (marks and puzzle.exit):
        return
    if any(map(search.is_a_recursion, history.steps)):
        markers = {history.function_name(step) for step in marks.values()}
        for step in history.steps:
            own = next((value.cell for value in step.before.values() if value.cell), None)
            is_marker = history.function_name(step) in markers
            is_left_out = own in search.finished and own not in marks
            if step.code == "return True" and is_marker and is_left_out and not search.taken:
                yield Misstep(step, "path:unmarked", own)
    elif search.symptom == "path-ends" and len(marks) == puzzle.least.get(puzzle.exit):
        end = puzzle.start if puzzle.exit in marks else puzzle.exit
        for step in (step for step in history.steps if search.is_finished(puzzle.exit, step)):
            if step.begins("while") and step.speaks_of(end):  # or else it was never led there
                yield Misstep(step, "path:end", end)


INVARIANTS = _predecessors, _path, _whole_path
