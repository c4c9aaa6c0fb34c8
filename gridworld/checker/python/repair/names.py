"""One name for another, or one value for another of the same kind."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from gridworld.checker.changes import Edit

from .program import Function, Idea, Program, called, heads, is_read, names_in
from .terms import ADDING, COLLECTIONS, PLACES, TAKING, Terms

# Methods and functions that do nearly the same job.
FAMILIES = [
    {*ADDING, "appendleft", "extend", "update"},
    {*TAKING, "remove", "discard"},
    {"min", "max"},
    {"any", "all"},
    {"list", "set", "tuple", "deque", "dict"},
    {"height", "width"},
    {"row", "col", "rowNum", "colNum"},
    {"getRowNum", "getColNum"},
    {"wall", "mark"},
    {"target", "source"},
    {"visit", "mark_path"},
]


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    read = names_in(program.tree, ast.Load)
    for node in program.expressions:
        terms = Terms.at(program, program.statement(node), False)
        if isinstance(node, ast.Name):
            yield from _variables(program, node, terms, read)
        if isinstance(node, ast.Attribute):
            yield from _attributes(program, node)
    yield from _pairs(program)
    for statement in program.statements:
        if isinstance(owner := program.parent[statement], ast.ClassDef):
            yield from _overrides(program, owner, statement)


def inventions(program: Program) -> Iterator[Idea]:
    """The changes that bring in a whole expression."""
    for node in filter(is_read, program.expressions):
        statement = program.statement(node)
        if (
            program.parent[node] is not statement or not isinstance(statement, ast.Expr)
        ) and statement in program.ran:
            yield from _values(program, node, Terms.at(program, statement, False))


@lru_cache(4096)
def likeness(one: str, other: str) -> float:
    """How easily one name is typed for the other, from 0 to 1."""
    if any({one, other} <= family for family in FAMILIES):
        return 0.9
    return SequenceMatcher(None, one.lower(), other.lower()).ratio()


def _variables(
    program: Program, node: ast.Name, terms: Terms, read: frozenset[str]
) -> Iterator[Idea]:
    kinds = program.kinds(node) - {"none"}
    unknown = is_read(node) and not program.shapes(node) and not hasattr(builtins, node.id)
    asked = kinds & COLLECTIONS and isinstance(program.parent[node], ast.Compare)
    for term in terms.variables:
        theirs = heads(term.shapes) - {"none"}
        if asked and theirs & COLLECTIONS:  # `in` can be asked of any of them
            theirs = kinds
        if term.code != node.id and (kinds & theirs or not (kinds and theirs)):
            matched = (node.id in terms.coordinates) == (term.code in terms.coordinates)
            cost = (
                2.7 - (0.8 if matched else 0)
                if kinds & theirs
                else 3.2 - (2 if unknown else 0) * likeness(node.id, term.code)
            )
            if not is_read(node) and node.id in read:
                cost += 0.6
            # A variable that is set and never read was surely meant for something.
            yield program.put(node, term.code, "name", cost - (0.6 if term.code not in read else 0))
        elif term.code != node.id == "self" and not is_read(program.parent[node]):
            yield program.put(node, term.code, "name", 2.4)
    if called(program.parent[node]) == node.id or unknown:
        for name in [*terms.shapes, "True", "False", "None", "min", "max", "any", "all", "list"]:
            if name != node.id and (alike := likeness(node.id, name)) > 0.6:
                yield program.put(node, name, "name", 4 - 2.5 * alike)
    if "self" in terms.age and node.id != "self":
        attributes = {n.attr for n in program.expressions if isinstance(n, ast.Attribute)}
        if node.id in attributes | program.members_of(terms.shapes.get("self", set())).keys():
            yield program.put(node, f"self.{node.id}", "self", 1.5, f"self {is_read(node)}")


def _pairs(program: Program) -> Iterator[Idea]:
    """One row and column in the place of another."""
    pairs = []
    for node in program.expressions:
        match node:
            case ast.Subscript(value=ast.Subscript(slice=row), slice=col):
                parts = [row, col]
            case _:
                parts = getattr(node, "elts", None) or getattr(node, "args", [])
        for pair in pairwise(parts if isinstance(parts, list) else ()):
            if all(isinstance(n, ast.Name) and program.kinds(n) == {"number"} for n in pair):
                pairs.append((node, pair))
    names = dict.fromkeys(tuple(map(program.code, pair)) for _, pair in pairs)
    for node, pair in pairs:
        old = tuple(map(program.code, pair))
        at_hand = Terms.at(program, program.statement(node), False).age.keys() - set(old)
        for new in filter(at_hand.issuperset, names if is_read(node) or is_read(pair[0]) else ()):
            edits = tuple(Edit(*program.span(part), name) for part, name in zip(pair, new))
            yield Idea("name", 1.8, node, edits, (str(old), str(new)))


def _attributes(program: Program, node: ast.Attribute) -> Iterator[Idea]:
    members = program.members_of(program.shapes(node.value))
    if any(shape.startswith("module") for shape in program.shapes(node.value)):
        members = {
            name: shape for name, shape in members.items() if likeness(name, node.attr) > 0.6
        }
    if not is_read(node) or node.attr not in members:
        used = (n.attr for n in program.expressions if isinstance(n, ast.Attribute))
        members = dict.fromkeys(used, "?") | members
    end = program.span(node)[1]
    old = members.get(node.attr, "?").partition(":")[0]
    exists = bool(program.seen[node] or program.seen[program.parent[node]])
    for name, shape in members.items():
        alike, same = likeness(node.attr, name), shape.partition(":")[0] == old
        if name != node.attr and (alike > 0.6 or not exists or same and old != "def"):
            cost = (4.2 if same or not exists else 5) - 3 * alike
            kind = "end" if {name, node.attr} <= {*TAKING, "append", "appendleft"} else "name"
            edit = Edit(end - len(node.attr), end, name)
            yield Idea(kind, cost, node, (edit,), (node.attr, name), (node.end_lineno or 0,))


def _overrides(program: Program, owner: ast.ClassDef, statement: ast.stmt) -> Iterator[Idea]:
    """A class attribute or method that just misses the name which it should override."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=old)]) | ast.FunctionDef(name=old):
            start = program.source.index(old, program.span(statement)[0])
        case _:
            return
    if old != "__init__" and likeness(old.strip("_"), "init") > 0.8:
        yield Idea("name", 1.2, statement, (Edit(start, start + len(old), "__init__"),))
    for base in owner.bases:
        for name in program.members_of(program.shapes(base)):
            if name != old and (alike := likeness(old, name)) > 0.6 or name in ("blocks", "cost"):
                edit = Edit(start, start + len(old), name)
                yield Idea("name", 4 - 3 * alike, statement, (edit,), (old, name))
    if isinstance(statement, Function) and "self" not in [a.arg for a in statement.args.args]:
        start = program.source.index("(", start) + 1
        yield Idea("self", 1.5, statement, (Edit(start, start, "self, "),), ("no", "self"))


def _values(program: Program, node: ast.expr, terms: Terms) -> Iterator[Idea]:
    """Some other value at hand in its place, or added to it."""
    parent, code = program.parent[node], program.code(node)
    kinds = program.kinds(node)
    if isinstance(node, ast.Constant) and node.value is None:
        kinds = PLACES
    whole = isinstance(parent, ast.Assign | ast.AugAssign | ast.Return | ast.keyword)
    passed = isinstance(parent, ast.Tuple | ast.Call) and "cell" not in program.kinds(parent)
    summed = isinstance(parent, ast.BinOp)
    if kinds == {"number"} and not (whole or passed):
        cost = 2.6 if summed or isinstance(parent, ast.Compare) else 4.5
    else:
        cost = 2.6
    if isinstance(parent, ast.Attribute) and not kinds & PLACES or not kinds - {"bool", "def"}:
        return
    placing = bool({code, program.code(parent) if summed else ""} & terms.coordinates)
    placing |= isinstance(parent, ast.Compare) and bool(names_in(parent) & terms.coordinates)
    for term in terms.computed:
        plain = isinstance(node, ast.Name) and term.code.isidentifier()
        if term.code in (code, "_") or not heads(term.shapes) & kinds - {"none"}:
            continue
        # A cost is seldom what a row or a column should be, nor the other way about.
        amount = term.code not in terms.coordinates
        unlike = kinds == {"number"} and amount == placing
        extra = 0.7 * term.cost + (1.8 if unlike else 0) + (0.8 if not amount else 0)
        if not plain:
            yield program.put(node, term.code, "value", cost + extra)
        if kinds == {"number"} and (whole or passed) and amount:
            yield program.put(node, f"{program.tight(node, 6)} + {term.code}", "sum", 2.6 + extra)
    if kinds & {"set", "frozenset"} and not summed:
        for held in terms.of("frozenset"):
            for other in dict.fromkeys([program.tight(node), *(f"{{{w}}}" for w in terms.labels)]):
                for sign in "|-":
                    yield program.put(node, f"{held.code} {sign} {other}", "value", 2.8)
    is_key = isinstance(parent, ast.Assign) and isinstance(node, ast.Tuple)
    if kinds & PLACES and (isinstance(parent, ast.Compare) or called(parent) in ADDING or is_key):
        for term in terms.variables:
            if heads(term.shapes) & {"number", "cell", "str"} and term.code not in names_in(node):
                yield program.put(node, f"({code}, {term.code})", "state", 2.6 + term.cost)
