"""Tests with a part missing, a part too many, or their parts in the wrong order."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import product

from .layout import Jump
from .program import WORD, Idea, Program, heads, names_in
from .terms import PLACES, SIZES, Term, Terms, amounts

CARRIED = re.compile(r"""\.(?:add|discard|remove)\((["']\w+["'])\)""")  # words that a set may hold


def ideas(program: Program) -> Iterator[Idea]:
    """The changes that need nothing new."""
    for node in program.expressions:
        if _is_test(program, node) or isinstance(program.parent[node], ast.BoolOp):
            yield from _negated(program, node)
        if isinstance(node, ast.BoolOp):
            yield from _parts(program, node)
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            yield from _comparisons(program, node)


def inventions(program: Program) -> Iterator[Idea]:
    """The changes that add a new part to a test."""
    for node in program.expressions:
        if _is_test(program, node) and program.statement(node) in program.ran:
            yield from _lacking(program, node)


def _is_test(program: Program, node: ast.expr) -> bool:
    parent = program.parent[node]
    if isinstance(parent, ast.Return | ast.Assign):
        return program.kinds(node) == {"bool"} and not isinstance(node, ast.Constant)
    return getattr(parent, "test", None) is node or node in getattr(parent, "ifs", ())


def _negated(program: Program, node: ast.expr) -> Iterator[Idea]:
    if not isinstance(node, ast.Compare | ast.UnaryOp | ast.Constant):
        yield program.put(node, f"not {program.tight(node, 3)}", "logic", 1.7)
        if program.kinds(node) - {"bool"}:
            yield program.put(node, f"{program.tight(node, 5)} is not None", "comparison", 2.2)
    if isinstance(node, ast.UnaryOp) and program.kinds(node.operand) - {"bool"}:
        cost = 1.2 if program.kinds(node.operand) >= {"number", "none"} else 2.2  # 0 is false too
        yield program.put(node, f"{program.tight(node.operand, 5)} is None", "comparison", cost)


def _parts(program: Program, node: ast.BoolOp) -> Iterator[Idea]:
    word = " and " if isinstance(node.op, ast.And) else " or "
    codes = [program.tight(part, 3) for part in node.values]
    for at, part in enumerate(node.values):
        rest = codes[:at] + codes[at + 1 :]
        dropped = program.put(node, word.join(rest), "excess", 2.6, f"without {at}")
        yield dropped._replace(lines=(part.lineno,))
        for to in range(len(codes)):
            if to != at:
                order = word.join([*rest[:to], codes[at], *rest[to:]])
                yield program.put(node, order, "order", 1.8, f"{at} to {to}")


def _comparisons(program: Program, node: ast.Compare) -> Iterator[Idea]:
    """`r < height`, with nothing to keep r from -1."""
    code = program.code(node)
    if isinstance(node.ops[0], ast.Lt | ast.LtE) and names_in(node.left):
        yield program.put(node, f"0 <= {code}", "bounds", 2, "not below 0")


def _lacking(program: Program, node: ast.expr) -> Iterator[Idea]:
    statement, code = program.statement(node), program.tight(node, 2)
    terms, mentioned = Terms.at(program, statement, False), names_in(node)
    looping = isinstance(statement, ast.While)
    # `if wrong: continue` is mended by one more way to be wrong; `if right:` by one more test.
    refuses = isinstance(statement, ast.If) and isinstance(statement.body[0], Jump)
    for holds, fails, kind in facts(terms):
        # A test that is about the same things as the rest of its line is likelier.
        related = bool(set(WORD.findall(holds.code)) & mentioned - {"maze", "self", "grid"})
        cost = (
            holds.cost
            + (0.6 if not related else 0)
            + (1.5 if looping and kind != "condition" else 0)
        )
        ways = [(f"{holds.code} and {code}", 2.7), (f"{code} and {holds.code}", 3.1)]
        if refuses:
            ways = [(f"{fails} or {code}", 2.7), (f"{code} or {fails}", 3.1)]
        if kind == "better":
            ways.append((f"{code} or {holds.code}", 2.6))
        for way, (joined, price) in enumerate(ways):
            yield program.put(node, joined, kind, price + cost, f"{kind} {way} {holds.code[-8:]}")
        constant = isinstance(node, ast.Constant | ast.Name | ast.Attribute)
        price = 2.5 if constant else 3.6
        yield program.put(node, fails if refuses else holds.code, "test", price + cost)


def facts(terms: Terms) -> Iterator[tuple[Term, str, str]]:
    """Tests that a search may need: what lets it go on, the opposite, and the kind of Change."""
    for marks, place in product(terms.tables, terms.places):
        inside = {shape.partition(":")[2] for shape in marks.shapes if not shape.startswith("dict")}
        if heads(inside) <= {"", *PLACES}:
            cost = place.cost + (0.4 if "set" not in heads(marks.shapes) else 0)
            holds = Term(f"{place.code} not in {marks.code}", set(), cost)
            yield holds, f"{place.code} in {marks.code}", "seen"
    for entry, _, _ in terms.entries():
        if heads(entry.shapes) <= {"bool"}:
            yield entry._replace(code=f"not {entry.code}"), entry.code, "seen"
        if not heads(entry.shapes) & {"bool", "number"}:
            yield entry._replace(code=f"{entry.code} is None"), f"{entry.code} is not None", "seen"
        if "number" in heads(entry.shapes):
            for number in amounts(terms)[:4]:
                less = Term(f"{number.code} < {entry.code}", set(), entry.cost + number.cost)
                yield less, f"{number.code} > {entry.code}", "better"
    for call in terms.calls("bool"):
        if ".visit(" in call.code:  # it does something, so it is no mere test
            continue
        if f"def {WORD.findall(call.code.partition('(')[0])[-1]}(" in terms.program.source:
            yield call, f"not {call.code}", "condition"
        yield call._replace(code=f"not {call.code}"), call.code, "condition"
    for place in terms.of("Square")[:3]:
        for held in terms.of("Wall", "Mark"):
            there = f"{place.code}.contains({held.code})"
            yield Term(f"not {there}", set(), place.cost), there, "condition"
    yield from _bounds(terms)
    words = dict.fromkeys(CARRIED.findall(terms.program.source))
    for term in terms.variables:
        kinds = heads(term.shapes)
        if "none" in kinds:
            yield (
                term._replace(code=f"{term.code} is not None"),
                f"{term.code} is None",
                "condition",
            )
        if (
            kinds & {"list", "deque", "Queue", "Stack"}
            and f"{term.code}[" not in terms.program.source
        ):
            yield term._replace(cost=0.4), f"not {term.code}", "condition"
        for word in words if "set" in kinds else ():
            both = f"{word} in {term.code}", f"{word} not in {term.code}"
            for holds_code, fails in both, both[::-1]:
                yield Term(holds_code, set(), -0.8), fails, "condition"
        if "bool" in kinds:
            yield Term(f"not {term.code}", set()), term.code, "condition"
            yield Term(term.code, set()), f"not {term.code}", "condition"
        for name in terms.program.members_of(term.shapes).keys() & {"isEmpty", "empty"}:
            yield Term(f"not {term.code}.{name}()", set()), f"{term.code}.{name}()", "condition"


def _bounds(terms: Terms) -> Iterator[tuple[Term, str, str]]:
    """That a place is inside the grid, wholly or on one side."""
    sizes = [
        (f"{term.code}.{SIZES[0]}", f"{term.code}.{SIZES[1]}")
        for term in terms.values
        if SIZES[0] in terms.program.members_of(term.shapes)
    ]
    grids = [t.code for t in terms.tables if any(s.startswith("list:list") for s in t.shapes)]
    sizes += [(f"len({grid})", f"len({grid}[0])") for grid in grids]
    for (height, width), place in product(sizes[:1], terms.places[:3]):
        assert place.pair
        row, col = place.pair
        inside = f"0 <= {row} < {height} and 0 <= {col} < {width}"
        yield Term(inside, set(), place.cost), f"not ({inside})", "bounds"
