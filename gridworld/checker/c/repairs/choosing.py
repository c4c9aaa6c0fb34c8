"""Every change that is worth trying on one file, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from gridworld.checker.changes import Change

from .expressions import changes_in
from .placing import body_of
from .rewrites import repeated, rewrites
from .statements import changes_to
from .tree import Tree, around, field, inside, line_of, parts

MOST_CHANGES = 1500
STATEMENTS = tuple(
    f"{kind}_statement" for kind in "expression return break continue if while for do".split()
)


def changes_for(tree: Tree, reached: set[int]) -> list[Change]:
    """The cheapest changes, no two of which give the same text."""
    small = [
        _named(tree, change)
        for piece in _pieces(tree, reached)
        for change in changes_in(tree, piece)
    ]
    large = [change for one in _statements(tree, reached) for change in changes_to(tree, one)]
    seen = {"".join(tree.source.split())}
    kept: list[Change] = []
    trusting = _trusting_lines(tree)
    for change in sorted(
        [*small, *repeated(tree, small), *large, *rewrites(tree)],
        key=lambda c: (not c.is_early, c.cost),
    ):
        text = "".join(change.applied_to(tree.source).split())
        if change.kind.endswith("bounds") and change.lines[0] in trusting:
            continue
        if text not in seen and len(kept) < MOST_CHANGES:
            seen.add(text)
            kept.append(change)
    return kept


def _trusting_lines(tree: Tree) -> set[int]:
    """Those of each helper whose callers test the edges. A bad cell there is the caller's fault."""
    lines: set[int] = set()
    for name in tree.own_functions:
        calls = [c for c in inside(tree.root, "call_expression") if tree.called(c)[0] == name]
        tests = [field(around(call, "if_statement"), "condition") for call in calls]
        if any(test and any(inside(test, "<", "<=", ">", ">=")) for test in tests):
            for helper in tree.definitions_of([name]):
                if name not in tree.called(helper):
                    lines.update(range(line_of(helper), helper.end_point[0] + 2))
    return lines


def _named(tree: Tree, change: Change) -> Change:
    """The same, with the part of its line that it is about."""
    start, end = min(edit.start for edit in change.edits), max(edit.end for edit in change.edits)
    node = tree.root.named_descendant_for_byte_range(start, end)
    while node and (not node.named_child_count or node.type.endswith("argument_list")):
        node = node.parent
    edits = tuple(  # what replaces the brackets of `return(x)` needs a space before it
        edit._replace(text=f" {edit.text}")
        if tree.source.endswith("return", 0, edit.start)
        else edit
        for edit in change.edits
    )
    return change._replace(about=tree.text(node).rstrip(";"), edits=edits)


def _statements(tree: Tree, reached: set[int]) -> Iterator[Node]:
    """Those in a block that was entered."""
    for statement in inside(tree.root, "declaration", *STATEMENTS):
        block = around(statement, "compound_statement")
        if not block or field(statement.parent, "initializer") == statement:
            continue
        if not reached.isdisjoint(range(line_of(block), block.end_point[0] + 2)):
            yield statement


def _pieces(tree: Tree, reached: set[int]) -> Iterator[Node]:
    """The tables at the top of the file, and each test and simple statement that was run."""
    yield from (node for node in parts(tree.root) if node.type == "declaration")
    for statement in _statements(tree, reached):
        if not reached.isdisjoint(range(line_of(statement), statement.end_point[0] + 2)):
            heads = [field(statement, name) for name in ("initializer", "condition", "update")]
            yield from filter(None, heads) if body_of(statement) else [statement]
