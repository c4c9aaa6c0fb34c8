"""Statements that should not be there, are in the wrong place, or lose their result."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from gridworld.checker.changes import Edit

from .layout import Gap, Jump, gaps, inserted, lifted, loops_round, margin, removed, rewritten
from .program import Function, Idea, Program, called, names_in
from .terms import Terms, block_of


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    for function in program.statements:
        match getattr(function, "body", [None])[-1]:
            case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[*_, value])) as last:
                yield program.put(last, f"return {program.code(value)}", "printed", 2.2)
    for node in program.statements:
        if isinstance(node, ast.ClassDef | Function | ast.Import | ast.ImportFrom | ast.Pass):
            continue
        yield from _reworded(program, node)
        if margin(program, node) is not None:
            yield from _indented(program, node)
            yield from _moved(program, node)
            yield from _at_once(program, node)


def deletions(program: Program) -> Iterator[Idea]:
    """A statement too many. To put `pass` in the place of one would only silence it."""
    for node in program.statements:
        kept = ast.ClassDef | Function | ast.Import | ast.ImportFrom | ast.Pass
        if not isinstance(node, kept) and not (edit := removed(program, [node])).text:
            cost = 2.2 + 0.4 * min((node.end_lineno or 0) - node.lineno, 5)
            if isinstance(node, ast.If) and isinstance(node.body[0], Jump):
                cost = 1.3  # other changes can keep it from jumping, and would only hide it
            yield Idea("delete", cost, node, (edit,), (program.code(node)[:12], "deleted"))


def _reworded(program: Program, node: ast.stmt) -> Iterator[Idea]:
    start = program.span(node)[0]
    jumps = ["continue", "break"] if loops_round(program, node) else []
    if isinstance(node, Jump):
        for jump in *jumps, "return True", "return False":
            kind = "return" if isinstance(node, ast.Return) and jump not in jumps else "jump"
            yield program.put(node, jump, kind, 1.8 if kind == "return" else 2)
    if isinstance(node, ast.Return):
        for term in Terms.at(program, node, False).variables:
            yield program.put(node, f"return {term.code}", "return", 2.9)
    if isinstance(node, ast.If | ast.While):
        for old, new in ("elif", "if"), ("if", "elif"), ("if", "while"), ("while", "if"):
            if program.source.startswith(old, start):
                edit = Edit(start, start + len(old), new)
                yield Idea("branch", 1.6 if old == "elif" else 2.6, node, (edit,), (old, new))
    match node:
        case ast.Expr(value=ast.Compare(left=one, ops=[ast.Eq()], comparators=[other])):
            yield program.put(node, f"{program.code(one)} = {program.code(other)}", "equals", 1)
        case ast.Expr(value=value):
            code = program.code(value)
            yield program.put(node, f"return {code}", "assign", 1.9)
            for part in ast.walk(value):
                if isinstance(part, ast.Name) and program.kinds(part) & program.kinds(value):
                    yield program.put(node, f"{part.id} = {code}", "assign", 2.1)
            if program.kinds(value) - {"none"}:
                yield from _if_it_worked(program, node, code, "assign")
        case ast.Return(value=ast.Call() as value) if not isinstance(
            program.parent[node], Function
        ):
            yield program.put(node, program.code(value), "early", 2.4)
            yield from _if_it_worked(program, node, program.code(value), "early")
        case ast.Assign(targets=[target], value=value):
            yield program.put(node, f"{program.code(value)} = {program.code(target)}", "swap", 2.6)
            if program.kinds(value) == {"none"} and called(value):
                yield program.put(node, program.code(value), "none", 1.3)


def _if_it_worked(program: Program, node: ast.stmt, call: str, kind: str) -> Iterator[Idea]:
    """Act on a call's answer, perhaps in the way that another success is acted on."""
    if margin(program, node) is None:
        return
    endings = [["return True"]]
    for other in program.statements:
        if isinstance(other, ast.Return) and program.scope(other) is program.scope(node):
            block = block_of(program, other)
            if 1 < len(block) <= 3 and margin(program, block[0]) is not None:
                endings.append(lifted(program, block))
    for rank, ending in enumerate(endings[:3]):
        lines = [f"if {call}:", *(f"\t{line}" for line in ending)]
        yield Idea(
            kind,
            2 + (0.3 if rank else 0),
            node,
            (rewritten(program, [node], lines),),
            (call.partition("(")[0], ending[0]),
        )


def _indented(program: Program, node: ast.stmt) -> Iterator[Idea]:
    """It, and perhaps those after it, one block further in or out."""
    block = block_of(program, node)
    at = block.index(node)
    parent = program.parent[node]
    while isinstance(parent, ast.If) and margin(program, parent) is None:
        parent = program.parent[parent]  # an elif is part of its if
    if isinstance(parent, ast.stmt) and block[-1].end_lineno == parent.end_lineno:
        if at and not isinstance(parent, ast.ClassDef):
            yield _carried(program, block[at:], Gap(parent, True), "outside", 1.5)
        elif isinstance(parent, ast.If) and block is parent.body:
            yield Idea(
                "excess", 2.2, parent, (rewritten(program, [parent], lifted(program, block)),)
            )
    inner = block[at - 1] if at else None
    depth = 0
    while inner and hasattr(inner, "body") and not isinstance(inner, Function):
        inner = (getattr(inner, "orelse", None) or inner.body)[-1]
        if margin(program, inner) is not None and not isinstance(inner, Jump):
            for count in range(1, min(len(block) - at, 5) + 1):
                cost = 1.4 + 0.1 * (1 if at + count == len(block) else count) + 0.5 * depth
                yield _carried(program, block[at : at + count], Gap(inner, True), "inside", cost)
            depth += 1


def _moved(program: Program, node: ast.stmt) -> Iterator[Idea]:
    scope, block = program.scope(node), block_of(program, node)
    if isinstance(scope, ast.Module) or len(block) == 1:
        return
    order = list(gaps(program, scope))
    here, inside = order.index(Gap(node, False)), set(ast.walk(node))
    order = [gap for gap in order if gap.beside not in inside or gap == Gap(node, False)]
    here = order.index(Gap(node, False))
    needs = names_in(node, ast.Load) - names_in(node, ast.Store)
    needs &= names_in(scope, ast.Store)
    for at, gap in enumerate(order):
        stays = at == here + 1 and program.parent[gap.beside] is program.parent[node]
        if at != here and not stays and needs <= Terms.at(program, *gap).age.keys():
            # Within its own block, to pass a whole `if` or loop is one step.
            passed = order[min(at, here) : max(at, here)]
            if gap.beside in block:
                passed = [other for other in passed if other.beside in block]
            cost = 1.7 + 0.25 * min(len(passed), 8)
            if isinstance(node, Jump | ast.If | ast.For | ast.While):
                cost += 0.8
            hoisted = gap == Gap(program.statement(program.parent[node]), False) and at == here - 1
            yield _carried(program, [node], gap, "move", cost - (0.3 if hoisted else 0))


def _at_once(program: Program, node: ast.stmt) -> Iterator[Idea]:
    """Two assignments, of which the first spoils what the second needs."""
    block = block_of(program, node)
    match block[block.index(node) :][:2]:
        case [ast.Assign([one], first), ast.Assign([other], second)] as both:
            if names_in(one, ast.Store) & names_in(second):
                code = "{}, {} = {}, {}".format(*map(program.code, (one, other, first, second)))
                lines = both[1].lineno, node.lineno
                yield Idea("spoilt", 1.5, node, (rewritten(program, both, [code]),), None, lines)


def _carried(program: Program, nodes: list[ast.stmt], gap: Gap, kind: str, cost: float) -> Idea:
    edits = removed(program, nodes), inserted(program, gap, lifted(program, nodes))
    return Idea(kind, cost, nodes[0], edits, None, tuple(node.lineno for node in nodes))
