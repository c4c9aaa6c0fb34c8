"""A statement that is missing. Each is tried only beside the statements that it belongs with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridworld.checker.changes import Change

from .idioms import ADDS, TAKES, Idioms, result_type, way_on
from .placing import JUMPS, after, before, body_of, scope_after
from .tree import LOOPS, Tree, around, field, line_of, of_type, parts


class NewLine(NamedTuple):
    """A statement to put beside another."""

    kind: str
    cost: float
    text: str
    comes_first: bool = False


def insertions(tree: Tree, statement: Node) -> Iterator[Change]:
    """Those beside one statement. What its block has already is seldom what is missing."""
    idioms = Idioms(tree, scope_after(tree, statement))
    block = {tree.text(sibling) for sibling in parts(statement.parent)}
    for find in _about_its_cell, _about_the_path, _at_the_end:
        for kind, cost, text, comes_first in find(tree, statement, idioms):
            placed = before if comes_first or statement.type in JUMPS else after
            if text in block:
                cost += 1.5
            # A reader looks for a missing jump where the long statement before it ends.
            is_at_end = placed is after and kind in ("no return", "no jump")
            line = statement.end_point[0] + 1 if is_at_end else line_of(statement)
            yield Change(kind, cost, (line,), (placed(tree, statement, text),))


def _about_its_cell(tree: Tree, statement: Node, idioms: Idioms) -> Iterator[NewLine]:
    """Mark it, give it a predecessor, add it, visit it, or skip it."""
    if statement.type in JUMPS:
        return
    governs, siblings = bool(body_of(statement)), parts(statement.parent)
    head = field(statement, "condition") or statement
    calls = set(tree.called(head))
    adds, is_last = not calls.isdisjoint(ADDS.values()), statement == siblings[-1]
    for at in idioms.places_in(head)[:3]:
        for marks in idioms.marks:
            cost = 2.7 if adds or at.of(marks) in tree.text(head) else 3.1
            yield NewLine("unrecorded", cost, f"{at.of(marks)} = true;")
            if governs:
                yield NewLine("unrecorded", 3, f"{at.of(marks)} = true;", True)
        for other in (cell for cell in idioms.cells if cell != at):
            for matrix in idioms.predecessors:
                cost = 2.7 if adds else 3.3
                yield NewLine("unrecorded", cost, f"{at.of(matrix)} = {other.cell};", governs)
        for kind, add in ADDS.items():
            for name in of_type(idioms.scope, kind) if not adds else ():
                yield NewLine("insert", 2.8 if is_last else 3, f"{add}({name}, {at.cell});")
        is_new = statement.type == "declaration" or not calls.isdisjoint(TAKES)
        follows = statement == siblings[0] or not calls.isdisjoint(ADDS.values())
        for test in idioms.tests(at) if is_new or follows else ():
            guard = f"if ({test.unwanted}) {way_on(tree, statement)}"
            yield NewLine(f"no {test.kind}", 3.2, guard, not is_new)


def _about_the_path(tree: Tree, statement: Node, idioms: Idioms) -> Iterator[NewLine]:
    """Mark one of its ends, or go back along it."""
    calls = set(tree.called(statement))
    helpers = [name for own in tree.definitions_of(calls) for name in tree.called(own)]
    marks = "MazeMarkPath" in (*calls, *helpers)
    is_loop, is_last = statement.type in LOOPS, statement == parts(statement.parent)[-1]
    is_path_loop = is_loop and "MazeMarkPath" in calls and calls.isdisjoint(TAKES)
    if idioms.maze and (marks or is_last or statement.type in JUMPS):
        for at in dict.fromkeys(filter(None, [idioms.start, *idioms.cells])):
            text = f"MazeMarkPath({idioms.maze}, {at.cell});"
            cost = 2.2 if is_path_loop else 2.8 if statement.type in JUMPS else 3.1
            yield NewLine("insert", cost, text)
            if marks:
                yield NewLine("insert", cost + 0.1, text, True)
    if around(statement, *LOOPS) and (marks or is_last) and statement.type not in JUMPS:
        for at in idioms.cells:
            for matrix in idioms.predecessors:
                yield NewLine("advance", 2.4 if marks else 3.2, f"{at.cell} = {at.of(matrix)};")


def _at_the_end(tree: Tree, statement: Node, idioms: Idioms) -> Iterator[NewLine]:
    """Set a flag, leave the loop, or return."""
    jumps = statement.type in JUMPS
    if not jumps and statement != parts(statement.parent)[-1]:
        return
    for flag in idioms.flags:
        yield NewLine("unrecorded", 2.8, f"{flag} = true;")
    if jumps:
        return
    if around(statement, *LOOPS):
        yield NewLine("no jump", 2.6, "break;")
        yield NewLine("no jump", 2.9, "continue;")
    results = {"void": [""], "bool": [f" {value}" for value in ("true", "false", *idioms.flags)]}
    for result in results.get(result_type(tree, statement), []):
        yield NewLine("no return", 2.7, f"return{result};")
