"""Finds a student's function that is hidden by the starter's, which was left further down."""

from __future__ import annotations

import ast
from collections.abc import Iterator


def hidden_by_the_starter(source: str, starter: str) -> tuple[str, int, int] | None:
    """Its name, its line, and the line of the unwritten one that takes its place."""
    try:
        theirs, given = ast.parse(source), ast.parse(starter)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    unwritten = {(name, _code_of(node)) for name, node in _functions(given.body)}
    functions = list(_functions(theirs.body))
    for name, last in dict(functions).items():
        code = _code_of(last)
        if (name, code) in unwritten or code == "util.raiseNotDefined()":  # as Pacman's have it
            for other, node in functions:
                if other == name and _code_of(node) != code:
                    return last.name, node.lineno, last.lineno
    return None


def _functions(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield owner + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{node.name}.")


def _code_of(function: ast.FunctionDef) -> str:
    """Its body, less any docstring."""
    return "\n".join(
        ast.unparse(node)
        for node in function.body
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    )
