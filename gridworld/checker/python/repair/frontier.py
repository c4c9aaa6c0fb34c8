"""Misunderstandings of the open list, which take several edits to undo."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from gridworld.checker.changes import Edit

from .layout import Gap, inserted, lifted, loops_round, margin, removed
from .program import Idea, Program, called, heads, names_in, parts_of
from .terms import ADDING, TAKING, Term, Terms, block_of

PUSHING = ("heappush", "put", "push", "update")


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    for node in program.statements:
        if isinstance(node, ast.Assign):
            yield from _only_in_the_priority(program, node)
            if any(called(part) in TAKING for part in parts_of(node)):
                yield from _on_taking(program, node)
        if isinstance(node, ast.ClassDef) and not node.bases:
            yield from _ties(program, node)


def _only_in_the_priority(program: Program, node: ast.Assign) -> Iterator[Idea]:
    """The last part of a sum, such as an estimate, added only where the sum is pushed."""
    total, value = program.code(node.targets[0]), node.value
    if not (isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add)):
        return
    for use in program.expressions:
        pushed = any(called(outer) in PUSHING for outer in program.around(use))
        if pushed and program.code(use) == total and program.scope(use) is program.scope(node):
            edits = (
                Edit(*program.span(value), program.code(value.left)),
                Edit(*program.span(use), f"{total} + {program.code(value.right)}"),
            )
            yield Idea("two jobs", 2.5, node, edits, None, (node.lineno, use.lineno))


def _on_taking(program: Program, take: ast.stmt) -> Iterator[Idea]:
    """What is done as a cell is added to the open list, done as it is taken off."""
    loops, block = loops_round(program, take), block_of(program, take)
    if not loops or margin(program, take) is None:
        return
    # The cell may be unpacked on the lines that follow.
    last = take
    for node in block[block.index(take) + 1 :]:
        if not isinstance(node, ast.Assign) or not isinstance(
            node.targets[0], ast.Name | ast.Tuple
        ):
            break
        last = node
    gap, terms = Gap(last, True), Terms.at(program, last, True)
    inner = [n for n in program.statements if loops[0] in loops_round(program, n)[1:]]
    yield from _on_adding(program, loops[0], take)
    for place in (place for place in terms.places if place.cost < 0.3):
        fresh = [f"if {place.code} in taken:", "\tcontinue", f"taken.add({place.code})"]
        edits = (
            inserted(program, Gap(loops[0], False), ["taken = set()"]),
            inserted(program, gap, fresh),
        )
        yield Idea("no seen", 3.6, take, edits)
        for table in terms.tables:
            marks = [node for node in program.statements if _marks(program, node, table.code)]
            early = [node for node in marks if node in inner] or marks[-1:]
            if not marks:
                continue
            test, mark = _marking(marks[0], table, place)
            lines = [f"if {test}:", "\tcontinue", mark]
            moved = [removed(program, [node]) for node in marks] + _emptied(program, table.code)
            blamed = tuple(node.lineno for node in (*early, take))
            moved.append(inserted(program, gap, lines))
            yield Idea("when", 3.1, early[0], tuple(moved), None, blamed)
        for node in inner:
            if isinstance(node, ast.If) and margin(program, node) is not None:
                yield from _tested_on_taking(program, node, take, gap, place.code)


def _on_adding(program: Program, loop: ast.stmt, take: ast.stmt) -> Iterator[Idea]:
    """A mark that is made as a cell is taken, made as each one is added."""
    inside = [node for node in program.statements if loop in program.around(node)]
    adds = [
        node
        for node in inside
        if isinstance(node, ast.Expr) and called(node.value) in ADDING
        if names_in(node.value.func) & names_in(take, ast.Load)  # type: ignore[attr-defined]
        if margin(program, node) is not None and Terms.at(program, node, False).places
    ]
    for table in Terms.at(program, take, False).tables if adds else []:
        marks = [node for node in inside if _marks(program, node, table.code) and node not in adds]
        if len(marks) == 1 and program.parent[marks[0]] is not program.parent[adds[0]]:
            places = [Terms.at(program, node, False).places[0] for node in adds]
            edits = tuple(
                inserted(program, Gap(node, False), [_marking(marks[0], table, place)[1]])
                for node, place in zip(adds, places)
            )
            yield Idea("when", 2.1, marks[0], edits)


def _marking(like: ast.stmt, table: Term, place: Term) -> tuple[str, str]:
    """In the style of another mark: the test of whether a place is marked, and its marking."""
    if isinstance(like, ast.Expr):
        return f"{place.code} in {table.code}", f"{table.code}.{called(like.value)}({place.code})"
    index = place.code if "dict" in heads(table.shapes) else "][".join(place.pair or ())
    return f"{table.code}[{index}]", f"{table.code}[{index}] = True"


def _marks(program: Program, node: ast.stmt, table: str) -> bool:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr="add" | "append"))):
            return program.code(owner) == table
        case ast.Assign(targets=[ast.Subscript(value=row)], value=ast.Constant(value=True)):
            return program.code(getattr(row, "value", row)) == table
    return False


def _emptied(program: Program, table: str) -> list[Edit]:
    """`seen = {start}` is a mark too."""
    return [
        Edit(*program.span(node.value), "[]" if "list" in program.kinds(node.value) else "set()")
        for node in program.statements
        if isinstance(node, ast.Assign) and program.code(node.targets[0]) == table
        if isinstance(node.value, ast.Set | ast.List) or called(node.value) == "set"
    ]


def _tested_on_taking(
    program: Program, test: ast.If, take: ast.stmt, gap: Gap, place: str
) -> Iterator[Idea]:
    """A test for the goal, asked of the cell that is taken, with the rest of its entry."""
    if not isinstance(test.test, ast.Call) or len(test.test.args) != 1 or test.orelse:
        return
    renamed = {program.code(test.test.args[0]): place}
    if isinstance(take, ast.Assign) and isinstance(entry := take.targets[0], ast.Tuple):
        for node in program.expressions:
            pushed = called(program.parent[node]) in (*ADDING, "heappush", "update")
            if pushed and isinstance(node, ast.Tuple) and node.lineno > take.lineno:
                renamed |= zip(map(program.code, node.elts), map(program.code, entry.elts))

    class Rename(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            new = renamed.get(ast.unparse(node)) if isinstance(node, ast.expr) else None
            return ast.Name(new) if new else self.generic_visit(node)

    lines = ast.unparse(Rename().visit(ast.parse("\n".join(lifted(program, [test]))))).split("\n")
    block = block_of(program, take)
    for later in block[block.index(gap.beside) :][:3]:
        edits = removed(program, [test]), inserted(program, Gap(later, True), lines)
        if test not in ast.walk(later):
            yield Idea("when", 2.9, test, edits)


def _ties(program: Program, kind: ast.ClassDef) -> Iterator[Idea]:
    """Objects on a heap get compared."""
    failed = [node for node in program.expressions if node.lineno == program.crashed]
    if any(
        called(part) in ("heappush", "heappop", "put", "get", "push", "sort") for part in failed
    ):
        pushes = [n.lineno for n in program.expressions if called(n) in PUSHING]
        numbers = [n for n, s in program.members.get(kind.name, {}).items() if s == "number"]
        for test in "False", *(f"self.{name} < other.{name}" for name in numbers):
            lines = ["def __lt__(self, other):", f"\treturn {test}"]
            edit = inserted(program, Gap(kind.body[-1], True), lines)
            yield Idea("tie", 2, failed[0], (edit,), None, (*pushes[-1:], kind.lineno))
