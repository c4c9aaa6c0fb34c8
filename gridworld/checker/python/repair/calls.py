"""Calls and containers: brackets, arguments, copies, and which end things come off."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from gridworld.checker.changes import Edit

from .layout import loops_round
from .names import likeness
from .program import Idea, Program, called, is_read
from .terms import ADDING, COLLECTIONS, TAKING, Terms

# Ways to put an item in a container `{0}`, and to take one out, that belong together.
DISCIPLINES = {
    "Queue": ("{0}.enqueue({1})", "{0}.dequeue()"),
    "Stack": ("{0}.push({1})", "{0}.pop()"),
    "heap": ("heapq.heappush({0}, {1})", "heapq.heappop({0})"),
}
HEX = re.compile(r"(?<=[:%])2?(?=[xX])|(?<=^')(?=[xX]'$)")  # where a format needs its width


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    for node in filter(is_read, program.expressions):
        if isinstance(node, ast.Call):
            yield from _arguments(program, node)
            yield from _methods(program, node)
        if getattr(program.parent[node], "func", None) is not node:
            yield from _conversions(program, node)
    yield from _containers(program)


def _arguments(program: Program, node: ast.Call) -> Iterator[Idea]:
    function = program.tight(node.func)
    given = [program.code(part) for part in (*node.args, *node.keywords)]

    def passing(arguments: list[str], cost: float, like: str = "") -> Idea:
        return program.put(node, f"{function}({', '.join(arguments)})", "arguments", cost, like)

    if called(node) in ("min", "max", "sorted", "sort") and len(node.args) < 2:
        tables = Terms.at(program, program.statement(node), False).of("dict")
        for key in *(f"{table.code}[item]" for table in tables), "item[0]", "item[1]", "item[-1]":
            keyed = ", ".join([*given[: len(node.args)], f"key=lambda item: {key}"])
            yield program.put(node, f"{function}({keyed})", "key", 2.3)
    if program.seen[node] and called(node) not in ("push", "update", "get", "range", "replace"):
        return
    # The rest mend a call that fails.
    for at in range(len(given)):
        yield passing(given[:at] + given[at + 1 :], 2.4, f"{function} without {at}")
        if at:
            pair = f"({given[at - 1]}, {given[at]})"
            yield passing([*given[: at - 1], pair, *given[at + 1 :]], 2, f"{function} packed")
    terms = Terms.at(program, program.statement(node), False)
    for term in terms.variables:
        for at in range(len(node.args) + 1):
            yield passing([*given[:at], term.code, *given[at:]], 2.6, f"{at} {term.code}")
    if len(node.args) == 1 and not program.seen[node]:  # an entry that is given no priority
        for part in getattr(node.args[0], "elts", ()):
            if program.kinds(part) == {"number"}:
                yield passing([*given, program.code(part)], 2.2)
    if isinstance(node.func, ast.Name) and node.args:  # C's MazeVisit(maze, cell)
        for name in program.members_of(program.shapes(node.args[0])):
            if (alike := likeness(node.func.id, name)) > 0.4:
                method = f"{program.tight(node.args[0])}.{name}({', '.join(given[1:])})"
                yield program.put(node, method, "name", 3.5 - 2 * alike)


def _methods(program: Program, node: ast.Call) -> Iterator[Idea]:
    if not isinstance(node.func, ast.Attribute):
        return
    owner, name = program.tight(node.func.value), node.func.attr
    kinds, given = program.kinds(node.func.value), [program.code(part) for part in node.args]
    if name in (*TAKING, "remove") and kinds & {"list", "deque"}:
        for way in "pop(0)" if "list" in kinds else "popleft()", "pop()":
            yield program.put(node, f"{owner}.{way}", "end", 1.2)
    if other := {"Queue": "Stack", "Stack": "Queue"}.get(name):  # a pair with the same methods
        yield program.put(node, f"{owner}.{other}()", "end", 1.8)
    if name in ("insert", "appendleft") and given:
        yield program.put(node, f"{owner}.append({given[-1]})", "end", 1.1, "append")
    if not isinstance(program.parent[node], ast.Expr):  # these return None
        made = {"reverse": f"{owner}[::-1]", "sort": f"sorted({', '.join([owner, *given])})"}
        if given:
            made |= {"append": f"{owner} + [{given[0]}]", "add": f"{owner} | {{{given[0]}}}"}
            made |= {"extend": f"{owner} + {given[0]}"}
        if name in made:
            yield program.put(node, made[name], "none", 1.2)


def _conversions(program: Program, node: ast.expr) -> Iterator[Idea]:
    """The right thing, in the wrong form."""
    parent, kinds = program.parent[node], program.kinds(node)
    code, tight = program.code(node), program.tight(node)
    named = isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
    kept = isinstance(parent, ast.Assign | ast.Tuple | ast.Return | ast.Call)
    if "def" in kinds or isinstance(parent, ast.Assign) and f"class {code}" in kinds:
        # If a variable holds a method, the call was left out where it got its value.
        is_held = isinstance(node, ast.Name) and f"{code} = " in program.source
        yield program.put(node, f"{code}()", "call", 2 if is_held else 1, "call it")
    if kinds & COLLECTIONS and named and (kept or isinstance(parent, ast.For)):
        grid = any(shape.startswith("list:list") for shape in program.shapes(node))
        copy = f"[list(row) for row in {code}]" if grid else f"{tight}.copy()"
        yield program.put(node, copy, "copy", 1.6 if isinstance(parent, ast.Assign) else 2.4)
    if "list" in kinds and kept:
        for form in "{}[::-1]", "{}[1:]", "{}[:-1]":
            yield program.put(node, form.format(tight), "value", 3.2, form)
    if kinds & {"cell", "str", "Square", "tuple"}:
        if called(parent) in (*COLLECTIONS, "extend", "update", "union", "difference"):
            yield program.put(node, f"[{code}]", "whole", 1.4, "in a list")
        if isinstance(parent, ast.BinOp | ast.AugAssign | ast.Assign):
            for form in "[{}]", "{{{}}}":
                yield program.put(node, form.format(code), "whole", 2.4, form)
    if isinstance(node, ast.List | ast.Set) and len(node.elts) == 1:
        yield program.put(node, "[]" if isinstance(node, ast.List) else "set()", "start", 2.3)
    if isinstance(node, ast.Subscript) and "dict" in program.kinds(node.value):
        table, key = program.tight(node.value), program.code(node.slice)
        for default in "", ", float('inf')":
            yield program.put(node, f"{table}.get({key}{default})", "absent", 3)
    if called(getattr(node, "value", None)) == "hex":
        yield program.put(node, f"{code}.zfill(2)", "digits", 1, "two digits")
    if isinstance(node, ast.JoinedStr | ast.Constant) and HEX.search(code):
        yield program.put(node, HEX.sub("02", code), "digits", 1)
    if isinstance(node, ast.ListComp) and called(parent) in ("any", "all"):
        yield program.put(node, f"({code[1:-1]})", "eager", 1.5)
    match node:
        case ast.BinOp(left=ast.List(elts=[row]), op=ast.Mult(), right=times):
            if not isinstance(row, ast.Constant):
                rows = f"[{program.code(row)} for _ in range({program.code(times)})]"
                yield program.put(node, rows, "rows", 1, "rows of their own")


def _containers(program: Program) -> Iterator[Idea]:
    """An open list that is used in some other way, wherever it is used."""
    uses: dict[str, list[tuple[ast.Call, str]]] = {}
    for node in program.expressions:
        match node:
            case ast.Call(args=[owner, *items]) if called(node) in ("heappush", "heappop"):
                pass
            case ast.Call(func=ast.Attribute(value=owner, attr=name), args=items):
                if name not in (*ADDING, *TAKING[:-1]):
                    continue
            case _:
                continue
        item = program.code(items[0]) if items and called(node) not in TAKING else ""
        uses.setdefault(program.code(owner), []).append((node, item))
    for name, calls in uses.items():
        made = [
            statement.value
            for statement in program.statements
            if isinstance(statement, ast.Assign) and program.code(statement.targets[0]) == name
        ]
        if made and not all(item for _, item in calls):
            for discipline in DISCIPLINES:
                yield from _used_as(program, discipline, name, made[0], calls)


def _used_as(
    program: Program, discipline: str, name: str, made: ast.expr, calls: list[tuple[ast.Call, str]]
) -> Iterator[Idea]:
    add, take = DISCIPLINES[discipline]
    new: dict[ast.expr, str] = {}
    imports = ""
    if discipline == "heap" and "list" in program.kinds(made):
        imports = "" if "module heapq" in program.members else "import heapq\n"
    elif discipline in ("Queue", "Stack") and called(made).endswith(("Queue", "Stack")):
        assert isinstance(made, ast.Call)
        new[made] = program.code(made).replace(called(made), discipline)
        if isinstance(made.func, ast.Name) and f"class {discipline}" not in program.members:
            imports = f"from gridworld.lab import {discipline}\n"
    else:
        return
    for call, item in sorted(calls, key=lambda use: bool(use[1])):
        new[call] = (add if item else take).format(name, item)
    new = {node: code for node, code in new.items() if code != program.code(node)}
    edits = [Edit(*program.span(node), code) for node, code in new.items()]
    if edits:
        if imports:
            edits.append(Edit(0, 0, imports))
        # Before the loop, a list of one item is as good a heap as any.
        lines = tuple(
            node.lineno
            for node in sorted(new, key=lambda n: n is not made and not loops_round(program, n))
        )
        kind = "heap" if discipline == "heap" else "end"
        yield Idea(kind, 1.8, next(iter(new)), tuple(edits), None, lines)
