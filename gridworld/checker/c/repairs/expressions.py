"""Changes within one expression: a sign, a number, a name, a value, or two things swapped."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from tree_sitter import Node

from gridworld.checker.changes import Change, Edit

from .conditions import changes_to_test
from .idioms import Idioms
from .tree import Tree, around, change, field, inside, of_type, operator, parts, put

# For each sign, those that it may have been typed for, the likeliest first.
SIGNS = {
    "comparison": {
        "<": "<= > >=", "<=": "< >= >", ">": ">= < <=", ">=": "> <= <", "==": "!=", "!=": "==",
    },
    "operator": {
        "+": "-", "-": "+", "++": "--", "--": "++", "+=": "-= =", "-=": "+= =", "*": "+", "/": "%",
    },
    "logic": {"&&": "||", "||": "&&", "&": "&&", "|": "||"},
}  # fmt: skip
TWINS = [("row", "col"), ("MazeHeight", "MazeWidth")]
WORDS = ("identifier", "field_identifier")


def changes_in(tree: Tree, piece: Node) -> Iterator[Change]:
    """Every change to a piece: a simple statement, a declaration, or a test."""
    for node in inside(piece):
        for kind in _signs, _constants, _names, _swaps, _values, changes_to_test:
            yield from kind(tree, node)
    for part in piece, *inside(piece, "initializer_list"):
        yield from _renamings(tree, part)


def _signs(tree: Tree, node: Node) -> Iterator[Change]:
    sign, parent = field(node, "operator"), node.parent
    if not sign or not parent or node.type in ("pointer_expression", "field_expression"):
        return
    for kind, table in SIGNS.items():
        for rank, other in enumerate(table.get(sign.type, "").split()):
            yield change(kind, 1 + 1.5 * rank, sign, put(sign, other))
    is_statement = parent.type == "expression_statement"
    if sign.type == "==" and is_statement:
        yield change("equals", 1, sign, put(sign, "="))
    if sign.type == "=" and not is_statement and parent.type != "for_statement":
        yield change("comparison", 1, sign, put(sign, "=="))
    if sign.type == "%":  # in C a remainder can be negative
        left, right = parts(node)
        inner = parts(left)[0] if left.type == "parenthesized_expression" else left
        raised = f"({tree.text(inner)} + {tree.text(right)})"
        yield change("operator", 1, node, put(left, raised))
    if sign.type in ("+", "-", "!", "%"):
        kept = field(node, "left") or field(node, "argument")
        yield change(
            "logic" if sign.type == "!" else "value", 1.5, sign, put(node, tree.text(kept))
        )


def _constants(tree: Tree, node: Node) -> Iterator[Change]:
    text = tree.text(node)
    if node.type in ("true", "false"):
        yield change("constant", 1.5, node, put(node, "true" if text == "false" else "false"))
    if node.type == "number_literal" and text.lstrip("+-").isdecimal():
        number = int(text)
        if node.parent and node.parent.type == "array_declarator":
            yield change("constant", 2, node, put(node, str(number + 1)))
            return
        wider = [2, 3, 4] if number > 1 or operator(node.parent) in ("+", "-") else []
        for other in dict.fromkeys([number + 1, number - 1, -number, 0, 1, *wider]):
            if other != number:
                space = " " if other < 0 and tree.source[node.start_byte - 1] == "-" else ""
                cost = 1.5 if abs(other - number) == 1 or other == -number else 2.5
                yield change("constant", cost, node, put(node, f"{space}{other}"))


def _is_use(node: Node) -> bool:
    """Whether a name is being used, and not declared."""
    parent = node.parent
    if not parent or parent.type == "field_designator":
        return False
    return node not in parent.children_by_field_name("declarator")


def _names(tree: Tree, node: Node) -> Iterator[Change]:
    if node.type not in WORDS or not _is_use(node):
        return
    name = tree.text(node)
    for pair in TWINS:
        if name in pair and (node.type != "identifier" or name not in tree.scope(node)):
            yield change("name", 1, node, put(node, pair[name == pair[0]]))
            return
    if node.type == "identifier":
        scope = tree.scope(node)
        others = of_type(scope, scope[name]) if name in scope else []
        others += [other for group in tree.constants if name in group for other in group]
        if signature := tree.functions.get(name):
            others = [other for other, its in tree.functions.items() if its == signature]
            if node.parent and node.parent.parent == around(node, "expression_statement"):
                # It is called for what it does. One that only answers would silence it.
                others = [other for other in others if signature.result == "void"]
                others += ["MazeVisit", "MazeMarkPath"] if name.startswith("Maze") else []
        for other in others:
            if other != name:
                yield change("name", 2, node, put(node, other))


def _renamings(tree: Tree, piece: Node) -> Iterator[Change]:
    """One name for another, or two exchanged, all through a piece."""
    words = [node for node in inside(piece, *WORDS) if _is_use(node)]
    uses = {
        tree.text(node): [n for n in words if tree.text(n) == tree.text(node)] for node in words
    }
    scope = tree.scope(piece)
    alike = [(a, b) for a, b in combinations(scope, 2) if scope[a] == scope[b]]
    twins = [(a, b) for a, b in TWINS if (a in scope) == (b in scope) and (a, b) not in alike]
    for one, other in alike + twins:
        forth = [put(node, other) for node in uses.get(one, [])]
        back = [put(node, one) for node in uses.get(other, [])]
        for name, edits in (one, forth), (other, back):
            if len(edits) > 1:
                yield change("name", 1.8, uses[name][0], *edits)
        if forth and back:
            first = min(uses[one][0], uses[other][0], key=lambda node: node.start_byte)
            yield change("swap", 1.2, first, *forth, *back)


def _swaps(tree: Tree, node: Node) -> Iterator[Change]:
    items: Sequence[Node | None] = []
    if node.type in ("argument_list", "initializer_list"):
        items = [field(item, "value") or item for item in parts(node)[:8]]
    elif node.type == "subscript_expression":
        items = [field(field(node, "argument"), "index"), field(node, "index")]
    elif node.type == "assignment_expression" and tree.type_of(field(node, "left")) == "Cell":
        items = [
            side for side in parts(node) if side.type in ("identifier", "subscript_expression")
        ]
    for one, other in combinations(filter(None, items), 2):
        if tree.type_of(one) == tree.type_of(other):
            cost = 1.2 if len(items) < 4 else 2.6
            yield change("swap", cost, one, put(one, tree.text(other)), put(other, tree.text(one)))


def _values(tree: Tree, node: Node) -> Iterator[Change]:
    """Some other expression of the same type."""
    parent, text = node.parent, tree.text(node)
    if not parent or not node.is_named:
        return
    is_value = node in (field(parent, "value"), field(parent, "right"))
    is_given = parent.type in ("argument_list", "return_statement", "initializer_list")
    if not (is_value or is_given):
        return
    kind, idioms = tree.type_of(node), Idioms(tree, tree.scope(node))
    others: list[str] = []
    if kind == "int" and node.type not in ("number_literal", "binary_expression"):
        others = [f"{text} + 1", f"{text} - 1"]
    if kind == "int" and operator(parent) in ("<", "<=", ">", ">=") and idioms.maze and text != "0":
        others += [f"MazeHeight({idioms.maze})", f"MazeWidth({idioms.maze})"]
    if kind == "Cell" and node.type == "identifier" and is_value:
        others = [at.of(matrix) for at in idioms.cells for matrix in idioms.predecessors]
    elif kind == "Cell" and node.type != "identifier":
        others = [at.cell for at in idioms.cells]
    if kind in ("bool", "int") and parent.type == "return_statement":
        others += ["true", "false", *idioms.flags]
    for other in others:
        if other != text:
            returned = parent.type == "return_statement"
            yield change("return" if returned else "value", 3 - returned, node, put(node, other))
    if tree.text(field(node, "function")) == "malloc":
        rest = tree.text(field(node, "arguments"))[1:]
        yield change("value", 2, node, put(node, f"calloc(1, {rest}"))
    for size in inside(node, "sizeof_expression") if is_value else ():
        if described := field(size, "type"):
            for wider in f"{tree.text(described)} *", "Cell", "int":
                yield change(
                    "value", 2.5, size, Edit(described.start_byte, described.end_byte, wider)
                )
