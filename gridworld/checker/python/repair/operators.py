"""Slips within one expression: an operator, a constant, or two things the wrong way round."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from gridworld.checker.changes import Edit

from .program import Idea, Program, called, is_read, names_in
from .terms import Terms

# For each sign, what may have been meant, the likeliest first.
SIGNS = {
    "<": ["<=", ">", ">=", "!="],
    "<=": ["<", ">=", ">", "=="],
    ">": [">=", "<", "<=", "=="],
    ">=": [">", "<=", "<", "=="],
    "==": ["!=", "in", ">=", "<="],
    "!=": ["==", "not in", "<", ">"],
    "in": ["not in"],
    "not in": ["in"],
    "is": ["==", "is not"],
    "is not": ["!=", "is"],
    "+": ["-", "*", "|"],
    "-": ["+", "|"],
    "*": ["+", "//"],
    "/": ["//", "%", "*"],
    "//": ["%", "/", "*"],
    "%": ["//"],
    "**": ["*"],
    "|": ["-", "&"],
    "&": ["|", "-"],
    "^": ["|", "-", "**"],
    "+=": ["-=", "=", "|="],
    "-=": ["+=", "="],
    "and": ["or"],
    "or": ["and"],
}
SIGN = re.compile(r"#.*|(not\s+in|is\s+not|[a-z]+|[-+*/%|&^<>=!]+)")
STEPS = ["(-1, 0)", "(0, 1)", "(1, 0)", "(0, -1)"]


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    for statement in program.statements:
        if isinstance(statement, ast.AugAssign):
            yield from _signs(program, statement, [statement.target, statement.value], "operator")
    for node in filter(is_read, program.expressions):
        match node:
            case ast.Compare(left=left, comparators=others):
                yield from _signs(program, node, [left, *others], "comparison")
            case ast.BoolOp(values=values):
                yield from _signs(program, node, values, "logic")
            case ast.BinOp(left=left, right=right):
                yield from _signs(program, node, [left, right], "operator")
                yield from _halves(program, node)
            case ast.UnaryOp(operand=operand, op=op):
                kind = "logic" if isinstance(op, ast.Not) else "operator"
                yield program.put(
                    node,
                    program.code(operand),
                    kind,
                    1.5 if kind == "logic" else 1.2,
                    f"no {type(op)}",
                )
            case ast.Constant():
                yield from _constants(program, node)
            case ast.List() | ast.Tuple() | ast.Set():
                yield from _members(program, node)
        if program.kinds(node) == {"number"} and not isinstance(node, ast.Constant):
            yield from _numbers(program, node)
    for node in program.expressions:
        yield from _swaps(program, node)


def _signs(
    program: Program, node: ast.expr | ast.stmt, operands: list[ast.expr], kind: str
) -> Iterator[Idea]:
    for left, right in zip(operands, operands[1:]):
        between = SIGN.finditer(program.source, program.span(left)[1], program.span(right)[0])
        for found in (match for match in between if match[1]):
            old, line = " ".join(found[1].split()), program.source.count("\n", 0, found.start()) + 1
            for rank, new in enumerate(SIGNS.get(old, [])):
                cost = (1 if kind == "comparison" else 1.4) + 0.9 * rank
                if old in ("*", "+=") or (old == "+" and _adds_costs(program, node)):
                    cost += 2.2 if old == "+" else 1
                asked = kind
                if kind == "comparison" and {old, new} not in ({"<", "<="}, {">", ">="}):
                    asked = "identity" if old.startswith("is") and "=" in new else "logic"
                yield Idea(asked, cost, node, (Edit(*found.span(), new),), (old, new), (line,))


def _adds_costs(program: Program, node: ast.expr | ast.stmt) -> bool:
    """Such a sum is seldom wrong, though taking away instead may cancel some other mistake."""
    if not isinstance(node, ast.BinOp) or program.kinds(node) != {"number"}:
        return False
    coordinates = Terms.at(program, program.statement(node), False).coordinates
    sides = node.left, node.right
    placing = any(isinstance(s, ast.Constant) or program.code(s) in coordinates for s in sides)
    outer = program.parent[node]
    return not (placing or called(outer) == "abs" or isinstance(outer, ast.BinOp | ast.Compare))


def _halves(program: Program, node: ast.BinOp) -> Iterator[Idea]:
    for side, half in enumerate([node.left, node.right]):
        slip = isinstance([node.right, node.left][side], ast.Constant)
        like = f"only {side} of {type(node.op)}"
        yield program.put(node, program.code(half), "value", 1.6 if slip else 2.2, like)
    if program.kinds(node.left) == program.kinds(node.right) == {"cell"}:
        left, right = program.tight(node.left), program.tight(node.right)
        added = f"({left}[0] + {right}[0], {left}[1] + {right}[1])"
        yield program.put(node, added, "joined", 1.5)
    if isinstance(node.op, ast.Pow | ast.Mult):
        yield program.put(node, f"abs({program.code(node.left)})", "value", 2, "abs for power")
    if (
        isinstance(node.op, ast.Div | ast.FloorDiv | ast.Mod)
        and called(node.right) != "len"
        and not isinstance(node.right, ast.Constant)
    ):
        yield program.put(node.right, f"max({program.code(node.right)}, 1)", "value", 2)


def _numbers(program: Program, node: ast.expr) -> Iterator[Idea]:
    """A number that is out by one, has the wrong sign or runs past an end."""
    parent, code = program.parent[node], program.tight(node, 6)
    if isinstance(parent, ast.BinOp | ast.UnaryOp) or called(parent) == "abs":
        cost = 3.6
    else:
        bound = (
            isinstance(parent, ast.Compare | ast.Assign | ast.Return) or called(parent) == "range"
        )
        cost = 2.2 if bound else 2.8
    for sign in "+-":
        yield program.put(node, f"{code} {sign} 1", "constant", cost, f"{sign} 1")
    if not isinstance(parent, ast.BinOp) and (_is_a_limit(node) or called(node) in ("max", "len")):
        yield program.put(node, "float('inf')", "limit", 2.2)
        for times in 4, 100:
            yield program.put(node, f"{times} * {program.tight(node, 7)}", "limit", 2.3)
    # Not of a step such as `row - 1`, where it would only hide a missing bounds test.
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub) and names_in(node.right):
        yield program.put(node, f"abs({code})", "value", 2, "abs")
    if isinstance(node, ast.BinOp) and not isinstance(parent, ast.BinOp | ast.Compare):
        yield program.put(node, f"{program.tight(node)} % 4", "value", 3, "round the compass")


def _is_a_limit(node: ast.expr) -> bool:
    """Whether it is worked out from two sizes, as `height * width` is."""
    sides = getattr(node, "left", None), getattr(node, "right", None)
    if any(isinstance(side, ast.Constant) for side in sides):
        return any(side and _is_a_limit(side) for side in sides)
    return isinstance(getattr(node, "op", None), ast.Mult | ast.Add)


def _constants(program: Program, node: ast.Constant) -> Iterator[Idea]:
    value = node.value
    others: dict[object, float] = {}
    if value is None:
        others = {"True": 3, "False": 2.5, "0": 3}
    elif isinstance(value, bool):
        others = {not value: 1.5, "None": 2.5, "0": 3}
    elif isinstance(value, int | float):
        others = {"None": 3.5, "float('inf')": 2.8, 0: 2.6, 1: 2.6, -1: 2.8, 2: 3.5, 3: 3.5, 4: 3.5}
        others |= {-value: 1.6, value + 1: 1.6, value - 1: 1.6}
        if value > 9:  # it may stand for infinity
            others |= {"float('inf')": 1.4, 1000 * value: 1.5}
        elif value % 1:
            others[1] = 1.2
    elif isinstance(value, str):
        words = [n.value for n in program.expressions if isinstance(n, ast.Constant)]
        others = {repr(word): 3 for word in words[:60] if isinstance(word, str) and len(word) < 20}
        if isinstance(table := program.parent[node], ast.Dict) and node in table.values:
            keys = {ast.unparse(key) for key in table.keys if key}
            values = {ast.unparse(each) for each in table.values}
            if values < keys:  # a table of turns, which should lead to every way
                others |= dict.fromkeys(sorted(keys - values), 1.5)
        if called(program.parent[node]) == "namedtuple":  # whose fields are compared in order
            fields = value.replace(",", " ").split()
            others = {repr(" ".join(dict.fromkeys([first, *fields]))): 1.5 for first in fields[1:]}
    # A count that is out by one is likelier to be tested wrongly than to start wrongly.
    tested = type(value) is int and isinstance(program.parent[node], ast.Compare)
    for other, cost in others.items():
        if str(other) != program.code(node):
            yield program.put(node, str(other), "constant", cost - (0.2 if tested else 0))


def _members(program: Program, node: ast.List | ast.Tuple | ast.Set) -> Iterator[Idea]:
    """A list of directions or turns, with one too few or too many."""
    codes = [program.code(part) for part in node.elts]
    ends = "()" if isinstance(node, ast.Tuple) else "[]" if isinstance(node, ast.List) else "{}"

    def listing(parts: list[str], cost: float) -> Idea:
        comma = "," if len(parts) == 1 and ends == "()" else ""
        return program.put(node, f"{ends[0]}{', '.join(parts)}{comma}{ends[1]}", "members", cost)

    if not 2 <= len(codes) <= 9 or isinstance(node, ast.Tuple) and len(codes) == 2:
        return
    for at in range(len(codes)):
        yield listing(codes[:at] + codes[at + 1 :], 2.8)
    if all(re.fullmatch(r"-?\d", code) for code in codes):
        for number, at in ((n, at) for n in range(-1, 4) for at in (len(codes), 0)):
            yield listing([*codes[:at], str(number), *codes[at:]], 2.4)
    if all(re.fullmatch(r"[(\[]-?\d, -?\d[)\]]", code) for code in codes):
        yield listing(STEPS, 2.4)
    elif len(codes) == 3:
        for code in codes:
            yield listing([*codes, code.translate(str.maketrans("+-", "-+"))], 2.4)


def _swaps(program: Program, node: ast.expr) -> Iterator[Idea]:
    match node:
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Call(args=parts):
            pass
        case ast.Subscript(value=ast.Subscript(slice=first), slice=second):
            parts = [first, second]
        case ast.IfExp(body=first, orelse=second):
            parts = [first, second]
        case ast.BinOp(left=first, right=second) if program.kinds(node) != {"number"}:
            parts = [first, second]
        case _:
            return
    kinds = [min(program.kinds(part) - {"none"}, default="?") for part in parts]
    for (i, one), (j, other) in combinations(enumerate(parts[:5]), 2):
        edits = (
            Edit(*program.span(one), program.code(other)),
            Edit(*program.span(other), program.code(one)),
        )
        # Tuples of one shape are packed and unpacked in step, so they are also swapped in step.
        like = (f"{type(node)} of {kinds}", f"{i} and {j}")
        yield Idea("swap", 1.5 if kinds[i] == kinds[j] else 2.1, node, edits, like)
