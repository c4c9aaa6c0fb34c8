"""Changes to a test: a part negated, moved, dropped or added."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from gridworld.checker.changes import Change

from .idioms import ADDS, Idioms, Test
from .tree import LOGIC, LOOPS, Tree, around, change, field, inside, of_type, operator, parts, put

NEGATABLE = ("identifier", "call_expression", "subscript_expression", "parenthesized_expression")


def changes_to_test(tree: Tree, node: Node) -> Iterator[Change]:
    """Nothing, unless the node is a test."""
    if not _is_test(tree, node):
        return
    sign = operator(node) if operator(node) in LOGIC else ""
    operands = _operands(node, sign) if sign else [node]
    texts = [tree.text(operand) for operand in operands]

    def joined(kind: str, cost: float, blamed: Node, some: list[str]) -> Change:
        return change(kind, cost, blamed, put(node, f" {sign} ".join(some)))

    if sign:
        yield change("logic", 2.5, node, put(node, f"!({tree.text(node)})"))
        other = "&&" if sign == "||" else "||"
        yield change("logic", 1.2, node, *(put(each, other) for each in inside(node, *LOGIC)))
    for index, operand in enumerate(operands):
        if operand.type in NEGATABLE:
            yield change("logic", 1.5, operand, put(operand, f"!{texts[index]}"))
        if rest := texts[:index] + texts[index + 1 :]:
            yield joined("excess", 3, operand, rest)
            for at in sorted({0, len(rest) - 1, len(rest)} - {index}):
                moved = [*rest[:at], texts[index], *rest[at:]]
                yield joined("order", 2 + (0.2 if at == 0 else 0), operand, moved)
    yield from _missing_parts(tree, node, sign)


def _operands(node: Node, sign: str) -> list[Node]:
    """The parts of `a && b && c`."""
    if operator(node) != sign:
        return [node]
    return [operand for side in parts(node) for operand in _operands(side, sign)]


def _is_test(tree: Tree, node: Node) -> bool:
    """Whether a node is the whole of a test, or a truth that is returned or kept."""
    parent = node.parent
    if not parent or not node.is_named or node.type == "comment":
        return False
    if parent.type == "parenthesized_expression":
        return field(parent.parent, "condition") == parent or operator(node) in LOGIC
    if parent.type in ("return_statement", "init_declarator"):
        is_constant = node.type in ("true", "false") or node == field(parent, "declarator")
        return tree.type_of(node) == "bool" and not is_constant
    return field(parent, "condition") == node and node.type != "parenthesized_expression"


def _missing_parts(tree: Tree, test: Node, sign: str) -> Iterator[Change]:
    """A test that should also ask about a cell, a flag, or the open list."""
    statement = around(test, "if_statement", "return_statement", "declaration", *LOOPS)
    if not statement:
        return
    idioms, text = Idioms(tree, tree.scope(test)), tree.text(test)
    is_loop = statement.type in LOOPS
    if is_loop:
        empty = [f"{kind}IsEmpty({name})" for kind in ADDS for name in of_type(idioms.scope, kind)]
        extras = [Test("condition", f"!{done}", "") for done in idioms.flags + empty]
    else:
        places = idioms.places_in(test) or idioms.places_in(statement)[:2] or idioms.cells[:1]
        extras = [extra for at in places for extra in idioms.tests(at)]
    then = tree.text(field(statement, "consequence")).strip("{ \t\n")
    gives_up = sign == "||" or then.startswith(("continue", "return"))
    for kind, wanted, unwanted in extras:
        ways = {"&&": wanted if sign != "||" else "", "||": unwanted if gives_up else ""}
        for joint, part in ways.items():
            if part and part not in text:
                own = f"({text})" if sign and sign != joint else text
                comes_first = is_loop or (kind != "seen" and "MazeIsWall" not in part)
                both = (part, own) if comes_first else (own, part)
                cost = (
                    2.7 + 0.05 * part.count(joint) + (0.1 if statement.type == "declaration" else 0)
                )
                yield change(kind, cost, test, put(test, f" {joint} ".join(both)))
