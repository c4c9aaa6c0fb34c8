"""Changes to whole statements: one too many, one of the wrong kind, or one in the wrong place."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from gridworld.checker.changes import Change, Edit

from .idioms import result_type
from .insertions import insertions
from .placing import JUMPS, after, before, body_of, is_in_block, scope_after, unindented, without
from .tree import LOOPS, Tree, around, change, field, inside, of_type, parts, put

GOVERNING = ("if_statement", *LOOPS)


def changes_to(tree: Tree, statement: Node) -> Iterator[Change]:
    """Every change to one statement, or beside it."""
    if statement.type == "declaration":
        yield from _redeclared(tree, statement)
    else:
        for kind in _deleted, _redirected, _used:
            yield from kind(tree, statement)
    case = (
        statement.parent if statement.parent and statement.parent.type == "case_statement" else None
    )
    if case and statement == parts(case)[-1] and statement.type not in JUMPS:
        yield change("no break", 1.5, statement, after(tree, statement, "break;"))
    if is_in_block(statement):
        yield from insertions(tree, statement)
        yield from _on_success(tree, statement)
        yield from _moved(tree, statement) if statement.type != "declaration" else ()


def _deleted(tree: Tree, statement: Node) -> Iterator[Change]:
    body = body_of(statement)
    if body and tree.text(body) == ";":
        yield change("semicolon", 1, body, put(body, ""))
    # To leave an `if` or a loop with nothing to do would only silence it.
    if len(parts(statement.parent)) > 1 and is_in_block(statement):
        gone = change("delete", 3.5 if body else 3, statement, without(tree, statement))
        yield gone._replace(is_early=True)


def _redirected(tree: Tree, statement: Node) -> Iterator[Change]:
    """Another way of going on: continue for break, or if for else if."""
    otherwise = field(statement, "alternative")
    if statement.type in JUMPS and around(statement, *LOOPS):
        for other in "break;", "continue;":
            yield change("jump", 2, statement, put(statement, other))
        if result_type(tree, statement) == "bool":
            yield change("jump", 3.2, statement, put(statement, "return true;"))
    chain = []
    while otherwise and parts(otherwise)[0].type == "if_statement":
        chain.append(otherwise)
        otherwise = field(parts(otherwise)[0], "alternative")
    for some in (chain[:1], chain) if chain else ():
        yield change("branch", 2, some[0], *(put(one.children[0], "") for one in some))


def _used(tree: Tree, statement: Node) -> Iterator[Change]:
    """A call whose result should be kept or acted on, or that should not always be made."""
    call = next(iter(parts(statement)), None)
    if not call or call.type != "call_expression":
        return
    text, kind = tree.text(call), tree.type_of(call)
    returns = statement.type == "return_statement"
    if kind == "bool":
        others = [f"return {text};", f"if ({text}) return true;"]
        others += [f"if ({text}) break;"] if around(statement, *LOOPS) else []
        for other in others:
            yield change("early" if returns else "assign", 2.2, statement, put(statement, other))
    for name in of_type(tree.scope(statement), kind) if not returns else ():
        yield change("assign", 2.3, statement, put(statement, f"{name} = {text};"))


def _on_success(tree: Tree, statement: Node) -> Iterator[Change]:
    """Something that is always done, done only before each `return true`."""
    function = around(statement, "function_definition")
    if not function or statement.type != "expression_statement":
        return
    ends = [one for one in inside(function, JUMPS[0]) if tree.text(one) == "return true;"]
    if len(ends) > 1 and all(end.parent != statement.parent for end in ends):
        text = tree.text(statement)
        copies = (
            before(tree, end, text) if is_in_block(end) else put(end, f"{{ {text} return true; }}")
            for end in ends
        )
        yield change("move", 2.5, statement, without(tree, statement), *copies)


def _redeclared(tree: Tree, statement: Node) -> Iterator[Change]:
    """A variable that hides another, or that is given no value."""
    declarators = statement.children_by_field_name("declarator")
    for declarator, (name, kind) in zip(declarators, tree.declared(statement).items()):
        value, end = field(declarator, "value"), declarator.end_byte
        if value and tree.scope(statement).get(name) == kind and len(declarators) == 1:
            yield change("hidden", 1, statement, put(statement, f"{name} = {tree.text(value)};"))
        elif declarator.type == "array_declarator":
            zeroed = f"memset({name}, 0, sizeof {name});"
            yield change("unset", 2, statement, after(tree, statement, zeroed))
        elif not value:
            firsts = {
                "bool": ["false", "true"],
                "int": ["0"],
                "Cell": of_type(tree.scope(statement), "Cell"),
            }
            for first in firsts.get(kind, []):
                yield change("unset", 1.5, statement, Edit(end, end, f" = {first}"))


def _moved(tree: Tree, statement: Node) -> Iterator[Change]:
    """Along its block, out of it, or into the block of a neighbour."""
    block = statement.parent
    assert block
    siblings, text = parts(block), unindented(tree, statement)
    index, gone = siblings.index(statement), without(tree, statement)
    used = set(tree.names(statement)) & set(tree.scope(statement))
    jumps = statement.type not in LOOPS and any(inside(statement, *JUMPS[1:]))

    def to(kind: str, cost: float, anchor: Node, is_after: bool) -> Iterator[Change]:
        scope = scope_after(tree, anchor) if is_after else tree.scope(anchor)
        is_stranded = jumps and not around(anchor, *LOOPS)
        # Nothing may come after a jump: that would be a deletion in disguise.
        is_last = is_after and anchor == parts(anchor.parent)[-1]
        is_dead = (is_after and anchor.type in JUMPS) or (statement.type in JUMPS and not is_last)
        if used <= set(scope) and not (is_stranded or is_dead) and is_in_block(anchor):
            if body_of(statement):
                cost += 0.4  # a whole block is seldom what has strayed
            yield change(
                kind, cost, statement, gone, (after if is_after else before)(tree, anchor, text)
            )

    for other, sibling in enumerate(siblings):
        if other != index and (abs(other - index) < 4 or other in (0, len(siblings) - 1)):
            # Of two that change places, the one that came too soon is likelier to be at fault.
            cost = (
                2.4
                + 0.1 * abs(other - index)
                + (0.05 if other < index else 0)
                + (0.2 if body_of(statement) else 0)
            )
            yield from to("move", cost, sibling, other > index)
        body = body_of(sibling) if abs(other - index) in (1, 2) else None
        if body and body.type != "compound_statement" and other == index - 1:
            braces = f"{{ {tree.text(body)} {text} }}"
            yield change("indent", 1.5, statement, put(body, braces), gone)
        while body and (inner := parts(body)) and body.type == "compound_statement":
            yield from to("indent", 2.6, inner[0], False)
            if inner[-1].type not in JUMPS:
                yield from to("indent", 2.5, inner[-1], True)
            elif len(inner) > 1:
                yield from to("indent", 2.6, inner[-1], False)
            body = body_of(inner[-1])
    outer, cost = around(statement, *GOVERNING), 2.3
    while outer and cost < 3:
        yield from to("indent", cost, outer, True)
        yield from to("indent", cost + 0.1, outer, False)
        outer, cost = around(outer, *GOVERNING), cost + 0.3
