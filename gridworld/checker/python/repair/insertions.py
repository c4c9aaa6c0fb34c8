"""Statements and guards that are missing."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import product

from .conditions import facts
from .layout import Gap, Jump, gaps, inserted, loops_round
from .program import WORD, Function, Idea, Program, called, heads, names_in, parts_of
from .terms import ADDING, COLLECTIONS, PLACES, TAKING, Term, Terms, amounts, block_of


def ideas(program: Program) -> Iterator[Idea]:
    """A missing return, break or continue."""
    for scope in program.statements:
        if isinstance(scope, Function):
            for gap in gaps(program, scope):
                for code, cost, kind in _jumps(program, gap):
                    last = Gap(block_of(program, gap.beside)[-1], True)  # after any prints
                    edits, end = (inserted(program, last, [code]),), last.beside.end_lineno or 0
                    yield Idea(kind, cost, gap.beside, edits, None, (end,))


def inventions(program: Program) -> Iterator[Idea]:
    """Any other missing statement, and missing guards."""
    for scope in program.statements:
        if isinstance(scope, Function):
            for gap in gaps(program, scope):
                if gap.beside in program.ran:
                    yield from _actions(program, gap)
                    yield from _guards(program, gap)


def _actions(program: Program, gap: Gap) -> Iterator[Idea]:
    terms = Terms.at(program, *gap)
    block = block_of(program, gap.beside)
    at = block.index(gap.beside) + gap.after
    # The gap is told by a line beside it: the one that is about the same things.
    beside = [*block[at - 1 : at], *block[at : at + 1]]
    mentions = [_mentioned(node) for node in beside]
    # What a loop does for each cell is often forgotten for the first, or the last.
    once = not loops_round(program, gap.beside) and any(
        isinstance(node, ast.While) for node in block
    )
    present = {program.code(node) for node in block}
    numbers = {term.code for term in terms.of("number")}
    for action, kind in _doings(terms):
        if action.code not in present:
            words = set(WORD.findall(action.code)) - numbers
            shared = [len(words & names) for names in mentions]
            nearest = beside[shared.index(max(shared))]
            if isinstance(nearest, ast.If):  # its first line is not beside the end of its block
                nearest = beside[-1]
            cost = 3.9 + action.cost - 0.5 * min(max(shared), 2) - (0.9 if once else 0)
            if once:
                cost -= 0.001 * min(at, 20)  # of equal places, the nearest to the loop
            lines = (nearest.lineno, *(node.lineno for node in beside if node is not nearest))
            edit = inserted(program, gap, action.code.split("\n"))
            yield Idea(kind, cost, nearest, (edit,), None, lines)


def _mentioned(statement: ast.stmt) -> set[str]:
    words = {getattr(n, "id", None) or getattr(n, "attr", "") for n in parts_of(statement)}
    return words - {"self", "maze"}


def _jumps(program: Program, gap: Gap) -> Iterator[tuple[str, float, str]]:
    """What may be missing from the end of a block, with its cost and kind."""
    if not gap.after:
        return
    last = isinstance(program.parent[gap.beside], Function)
    for value in "True", "False":
        yield f"return {value}", 1.8 if last else 2.4, "no return"
    for term in Terms.at(program, *gap).variables:
        spoken = term.code in names_in(gap.beside)
        yield f"return {term.code}", (2.6 if last else 3.9) - (0.5 if spoken else 0), "no return"
    if loops_round(program, gap.beside):
        yield "break", 2.3, "no jump"
        yield "continue", 2.6, "no jump"


def _doings(terms: Terms) -> Iterator[tuple[Term, str]]:
    """Everything that could be done here to a place, a table or a variable."""
    program, places = terms.program, terms.places[:5]
    calls = {program.code(n.func) for n in program.expressions if isinstance(n, ast.Call)}

    # What has just been asked about is often what has to be brought up to date.
    tested = program.code(getattr(program.parent[terms.statement], "test", ast.Pass()))

    def doing(code: str, *parts: Term, cost: float = 0) -> Term:
        return Term(code, set(), cost + sum(part.cost for part in parts))

    for term in [*terms.tables, *(t for t in terms.variables if t.shapes & {"Queue", "Stack"})]:
        members = program.members_of(term.shapes)
        if not any(shape.startswith("list:list") for shape in term.shapes):
            for method in (name for name in ADDING if name in members):
                fresh = -0.5 if f"{term.code}.{method}" not in calls else 0
                held = heads({shape.partition(":")[2] for shape in term.shapes}) - {""}
                items = [t for t in terms.variables if not heads(t.shapes) & {"dict", *PLACES}]
                items = [t._replace(cost=t.cost + 1) for t in items] + terms.of("tuple")[:2]
                for item in (t for t in (*places, *items) if not held or held & heads(t.shapes)):
                    code = f"{term.code}.{method}({item.code})"
                    asked = f"{item.code} not in {term.code}" in tested
                    yield doing(code, item, cost=fresh - (0.5 if asked else 0)), "unrecorded"
            if "list" in heads(term.shapes):
                yield doing(f"{term.code}.reverse()", cost=0.2), "insert"
    for entry, _, place in terms.entries():
        kinds, due = heads(entry.shapes), -0.7 if entry.code in tested else 0
        values = [Term("True", set())] if kinds <= {"bool"} else []
        if not kinds or kinds & PLACES:
            values += [Term("None", set(), 0.1), *(p for p in places[:4] if p != place)]
        if not kinds or "number" in kinds:
            values += [Term("0", set(), 0.1), Term("1", set(), 0.4), *amounts(terms)[:3]]
        for value in values:
            yield doing(f"{entry.code} = {value.code}", entry, value, cost=due), "unrecorded"
        if kinds & PLACES and place.code.isidentifier():
            yield doing(f"{place.code} = {entry.code}", place), "advance"
    # To call its own caller would make a recursion of it, which is another design.
    uses = (n for n in program.expressions if called(n) == getattr(terms.scope, "name", None))
    callers = {getattr(program.scope(use), "name", "") for use in uses}
    for call in terms.calls("none"):
        if call.code.partition("(")[0].rpartition(".")[2] in callers:
            continue
        yield (
            doing(call.code, call, cost=-0.4 if call.code.split("(")[0] not in calls else 0),
            "insert",
        )
    for call in terms.calls("bool"):
        if call.code.split("(")[0] not in calls and ".visit(" in call.code:
            yield doing(call.code, call), "insert"
    for place in terms.of("Square")[:3]:
        for mark in terms.of("Mark"):
            yield doing(f"{place.code}.add({mark.code})", place, cost=-0.4), "unrecorded"
        yield doing(f"{place.code}.distance = 0", place), "unrecorded"
    if loops_round(program, terms.statement):
        for one, other in product(terms.variables, repeat=2):
            if one.cost > other.cost and heads(one.shapes) & heads(other.shapes) - COLLECTIONS:
                yield doing(f"{one.code} = {other.code}", cost=0.2), "advance"
    if "self" in terms.age:
        for name, shape in program.members_of(terms.shapes.get("self", set())).items():
            if shape.startswith("def::") and f"def {name}(" in program.source:
                yield (
                    doing(f"self.{name}()", cost=-0.5 if f"self.{name}" not in calls else 0),
                    "insert",
                )


def _guards(program: Program, gap: Gap) -> Iterator[Idea]:
    """A test before the rest of a block, or round its next statement."""
    node, block = gap.beside, block_of(program, gap.beside)
    if gap.after or isinstance(node, Jump):
        return
    at = block.index(node)
    before = block[at - 1] if at else program.statement(program.parent[node])
    # Most guards stand just after their subject is fetched.
    fetched = any(called(part) in TAKING for part in parts_of(before))
    prompt = not at or bool(names_in(before, ast.Store)) and isinstance(before, ast.Assign)
    exits = ["continue"] if loops_round(program, node) else ["return False", "return"]
    if [type(loop) for loop in loops_round(program, node)] == [ast.While] and not fetched:
        exits.append("return False")
    lines = (before.lineno, node.lineno) if fetched else (node.lineno, before.lineno)
    for holds, fails, kind in facts(Terms.at(program, node, False)):
        cost = holds.cost + (3.5 if prompt else 4.8)
        if fetched:  # a wall or an edge is better kept off the open list in the first place
            cost = holds.cost + (2.7 if kind in ("seen", "better") else 4.2)
        if kind == "seen" and called(getattr(node, "value", None)) == "add":
            cost = min(cost, holds.cost + 3)  # ask, and then mark
        for way_out in exits:
            edit = inserted(program, gap, [f"if {fails}:", f"\t{way_out}"])
            yield Idea(f"no {kind}", cost, node, (edit,), None, lines)
