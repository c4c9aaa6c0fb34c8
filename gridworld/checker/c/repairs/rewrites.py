"""Mistakes that are one idea in several places, so that no single edit can mend them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from gridworld.checker.changes import Change, Edit

from .idioms import ADDS, TAKES, Idioms, Place, place
from .placing import after, before, body_of, is_in_block, scope_after, unindented, without
from .tree import LOOPS, Tree, around, change, field, inside, line_of, parts, put

QUEUE = (
    "Queue QueueNew QueueFree QueueEnqueue QueueDequeue QueueFront QueueSize QueueIsEmpty QueueDump"
)
STACK = "Stack StackNew StackFree StackPush StackPop StackTop StackSize StackIsEmpty StackDump"
SIMPLE = ("expression_statement", "declaration")


def rewrites(tree: Tree) -> Iterator[Change]:
    """Each of them that fits this file."""
    for kind in _other_container, _at_the_take, _at_the_add, _back_to_the_start, _definitions:
        yield from kind(tree)


def repeated(tree: Tree, changes: list[Change]) -> Iterator[Change]:
    """A slip that was copied: the same edit on several lines, or one and its opposite."""
    alike: dict[frozenset[frozenset[str]], list[Change]] = defaultdict(list)
    for one in changes:
        if one.cost <= 2 and one.kind in ("comparison", "name", "swap", "logic", "value"):
            key = frozenset(frozenset((tree.source[e.start : e.end], e.text)) for e in one.edits)
            alike[key].append(one)
    for group in alike.values():
        pairs = [
            pair for pair in combinations(group, 2) if abs(pair[0].lines[0] - pair[1].lines[0]) < 4
        ]
        for some in (
            [*pairs, tuple(group)] if len(group) <= 4 else [*zip(group, group[1:]), tuple(group)]
        ):
            edits = sorted({edit for one in some for edit in one.edits})
            apart = all(one.end <= other.start for one, other in zip(edits, edits[1:]))
            if len(some) > 1 and apart:
                lines = tuple(dict.fromkeys(one.lines[0] for one in some))
                yield Change(some[0].kind, some[0].cost + 2, lines, tuple(edits))


def _calls(tree: Tree, node: Node, names: tuple[str, ...]) -> list[Node]:
    return [c for c in inside(node, "call_expression") if tree.text(field(c, "function")) in names]


def _other_container(tree: Tree) -> Iterator[Change]:
    for take in _calls(tree, tree.root, TAKES)[:1]:
        pairs = zip(QUEUE.split(), STACK.split())
        other = dict(pairs) if "Queue" in tree.text(take) else {b: a for a, b in pairs}
        words = re.finditer(rf"\b({'|'.join(other)})\b", tree.source)
        edits = tuple(Edit(word.start(), word.end(), other[word[0]]) for word in words)
        made = _calls(tree, tree.root, ("QueueNew", "StackNew"))[:1]
        yield Change("end", 2.9, tuple(map(line_of, [take, *made])), edits)


def _taken(tree: Tree) -> Iterator[tuple[Node, Place]]:
    """Each statement that takes a cell off the queue or stack, with that cell."""
    for call in _calls(tree, tree.root, TAKES):
        statement = around(call, *SIMPLE)
        if statement and around(call, "init_declarator", "assignment_expression"):
            yield statement, place(tree.names(statement)[0])


def _markings(tree: Tree, matrix: str) -> list[Node]:
    """The statements that mark a cell in a matrix, here or in a helper that calls it otherwise."""
    found = []
    for statement in inside(tree.root, "expression_statement"):
        value = next(iter(parts(statement)), None)
        grid = field(field(field(value, "left"), "argument"), "argument")
        is_it = tree.text(grid) == matrix or tree.type_of(grid) == "bool**"
        if is_it and tree.text(field(value, "right")) in ("true", "1"):
            found.append(statement)
    return found


def _beside_an_add(tree: Tree, statement: Node) -> bool:
    simple = [one for one in parts(statement.parent) if one.type in SIMPLE]
    return any(_calls(tree, one, tuple(ADDS.values())) for one in simple)


def _renamed(tree: Tree, statement: Node, old: str, new: str) -> str:
    return re.sub(rf"(?<![\w.]){re.escape(old)}(?!\w)", lambda _: new, unindented(tree, statement))


def _at_the_take(tree: Tree) -> Iterator[Change]:
    """A cell is marked or visited as it is added, when that belongs where it is taken."""
    for take, at in _taken(tree):
        idioms, loop = Idioms(tree, scope_after(tree, take)), around(take, *LOOPS)
        visits: list[tuple[Node, str]] = []
        for call in _calls(tree, loop, ("MazeVisit",)) if loop else ():
            statement, cell = (
                around(call, "if_statement", *SIMPLE),
                parts(field(call, "arguments"))[-1],
            )
            if statement and statement.parent != take.parent:
                visits.append((statement, _renamed(tree, statement, tree.text(cell), at.cell)))
        gone = [without(tree, statement) for statement, _ in visits]
        if visits:
            yield change("when", 2.8, visits[0][0], *gone, after(tree, take, visits[0][1]))
        for marks in idioms.marks:
            markings = _markings(tree, marks)
            early = [
                one
                for one in markings
                if one.start_byte > take.end_byte and one.parent != take.parent
            ]
            early += [
                one
                for one in markings
                if _beside_an_add(tree, one) and not around(one, "while_statement")
            ][::-1]
            if not early:
                continue
            skip = f"if ({at.of(marks)}) continue;\n{at.of(marks)} = true;"
            unmarked = [without(tree, one) for one in markings if one.parent != take.parent]
            is_done_there = len(unmarked) < len(markings)
            here = [] if is_done_there else [after(tree, take, skip)]
            yield change("when", 1.7, early[0], *unmarked, *here)
            if visits:
                outside = [e for e in unmarked if not any(g.start <= e.start < g.end for g in gone)]
                both = after(tree, take, f"{skip}\n{visits[0][1]}")
                lines = (line_of(visits[0][0]), line_of(early[0]))
                yield Change("when", 3.4, lines, (*outside, *gone, both))


def _at_the_add(tree: Tree) -> Iterator[Change]:
    """A cell is marked as it is taken, when that belongs where it is added."""
    adds = [around(call, *SIMPLE) for call in _calls(tree, tree.root, tuple(ADDS.values()))]
    for take, _ in _taken(tree):
        for marks in Idioms(tree, tree.scope(take)).marks:
            for late in (one for one in _markings(tree, marks) if one.parent == take.parent):
                edits = [without(tree, late)]
                for add in filter(None, adds):
                    idioms = Idioms(tree, tree.scope(add))
                    for at in idioms.places_in(add)[:1] if idioms.marks else ():
                        own = marks if marks in idioms.marks else idioms.marks[0]
                        edits.append(before(tree, add, f"{at.of(own)} = true;"))
                yield change("when", 1.7, late, *edits)


def _back_to_the_start(tree: Tree) -> Iterator[Change]:
    """The loop that marks the path stops at something other than the start."""
    for call in _calls(tree, tree.root, ("MazeMarkPath",)):
        loop = around(call, *LOOPS)
        if not loop or not (body := body_of(loop)) or _calls(tree, body, TAKES):
            continue
        idioms = Idioms(tree, tree.scope(body))
        at, start = place(tree.text(parts(field(call, "arguments"))[-1])), idioms.start
        tests = [
            field(loop, "condition"),
            *(field(n, "condition") for n in inside(body, "if_statement")),
        ]
        if not start or at not in idioms.cells:
            continue
        for test in filter(None, tests):
            bare = parts(test)[0] if test.type == "parenthesized_expression" else test
            goes_on = f"{at.row} != {start.row} || {at.col} != {start.col}"
            stops = f"{at.row} == {start.row} && {at.col} == {start.col}"
            edit = put(bare, goes_on if test.parent == loop else stops)
            yield change("test", 2.6, bare, edit)
            if is_in_block(loop):
                last = after(tree, loop, f"MazeMarkPath({idioms.maze}, {start.cell});")
                yield change("test", 3.2, bare, edit, last)


def _definitions(tree: Tree) -> Iterator[Change]:
    """A small number in a #define."""
    for definition in inside(tree.root, "preproc_def"):
        value = field(definition, "value")
        if value and (number := re.match(r"[1-9]\b", tree.text(value))) and number[0] in "2358":
            yield change(
                "constant", 0.9, definition, Edit(value.start_byte, value.start_byte + 1, "4")
            )
