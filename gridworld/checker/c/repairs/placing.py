"""Edits that take a statement out, or put one in, and leave the source tidy."""

from __future__ import annotations

from tree_sitter import Node

from gridworld.checker.changes import Edit

from .tree import Tree, field, put

JUMPS = ("return_statement", "break_statement", "continue_statement")


def is_in_block(statement: Node) -> bool:
    """Whether it stands between braces, where others can be put beside it."""
    return bool(statement.parent and statement.parent.type == "compound_statement")


def without(tree: Tree, statement: Node) -> Edit:
    """A statement taken out, with its line if it has that to itself."""
    if not is_in_block(statement):
        return put(statement, "{}")
    start = len(tree.source[: statement.start_byte].rstrip(" \t"))
    alone = tree.source[start - 1] == "\n" and tree.source[statement.end_byte :][:1] == "\n"
    return Edit(start - 1, statement.end_byte, "") if alone else put(statement, "")


def before(tree: Tree, statement: Node, text: str) -> Edit:
    """New lines before a statement."""
    lines = f"{text}\n".replace("\n", f"\n{tree.indent(statement)}")
    return Edit(statement.start_byte, statement.start_byte, lines)


def after(tree: Tree, statement: Node, text: str) -> Edit:
    """New lines after a statement."""
    lines = f"\n{text}".replace("\n", f"\n{tree.indent(statement)}")
    return Edit(statement.end_byte, statement.end_byte, lines)


def unindented(tree: Tree, statement: Node) -> str:
    """A statement's text, ready to be put somewhere else."""
    return tree.text(statement).replace(f"\n{tree.indent(statement)}", "\n")


def scope_after(tree: Tree, statement: Node) -> dict[str, str]:
    """The variables that the next statement could use."""
    own = tree.declared(statement) if statement.type == "declaration" else {}
    return tree.scope(statement) | own


def body_of(statement: Node) -> Node | None:
    """What an `if` or a loop governs."""
    return field(statement, "consequence") or field(statement, "body")
