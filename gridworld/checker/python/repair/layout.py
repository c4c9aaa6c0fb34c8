"""Edits to whole lines, which keep a Python file's indentation right."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridworld.checker.changes import Edit

from .program import Function, Program
from .terms import block_of

Jump = ast.Return | ast.Break | ast.Continue | ast.Raise


class Gap(NamedTuple):
    """A place for a statement: before or after another, in the same block."""

    beside: ast.stmt
    after: bool


def margin(program: Program, statement: ast.stmt) -> str | None:
    """Its indentation, or None if it does not begin its line."""
    start = program.span(statement)[0]
    before = program.source[program.starts[statement.lineno - 1] : start]
    return None if before.strip() or program.source.startswith("elif", start) else before


def gaps(program: Program, scope: ast.AST) -> Iterator[Gap]:
    """Each place in a function where a statement could go and be reached."""
    for statement in program.statements:
        if program.scope(statement) is scope and margin(program, statement) is not None:
            yield Gap(statement, False)
            last = next(s for s in block_of(program, statement)[::-1] if s in program.statements)
            if statement is last and not isinstance(statement, Jump):
                yield Gap(statement, True)


def inserted(program: Program, gap: Gap, lines: Sequence[str]) -> Edit:
    """Lines of code in a gap. Each tab that one begins with is a level of indentation."""
    indent = margin(program, gap.beside) or ""
    level = "\t" if "\t" in indent else "    "
    text = "".join(indent + line.replace("\t", level) + "\n" for line in lines)
    if not gap.after:
        return Edit(at := program.starts[gap.beside.lineno - 1], at, text)
    at = program.starts[gap.beside.end_lineno or 0]
    return Edit(at, at, text) if at <= len(program.source) else Edit(at - 1, at - 1, f"\n{text}")


def lifted(program: Program, statements: Sequence[ast.stmt]) -> list[str]:
    """The lines of some neighbouring statements, less their indentation."""
    indent = margin(program, statements[0]) or ""
    rows = program.rows[statements[0].lineno - 1 : statements[-1].end_lineno]
    return [row.removeprefix(indent) for row in rows]


def removed(program: Program, statements: Sequence[ast.stmt]) -> Edit:
    """Neighbouring statements taken out, with `pass` if their block would be left empty."""
    first, last = statements[0], statements[-1]
    shares_a_line = margin(program, first) is None or ";" in program.rows[first.lineno - 1]
    if shares_a_line or len(block_of(program, first)) == len(statements):
        return Edit(program.span(first)[0], program.span(last)[1], "pass")
    return Edit(program.starts[first.lineno - 1], program.starts[last.end_lineno or 0], "")


def rewritten(program: Program, statements: Sequence[ast.stmt], lines: Sequence[str]) -> Edit:
    """Lines of code in place of some neighbouring statements."""
    start, _, text = inserted(program, Gap(statements[0], False), lines)
    return Edit(start, program.starts[statements[-1].end_lineno or 0], text)


def loops_round(program: Program, node: ast.AST) -> list[ast.For | ast.While]:
    """The loops of its own function that it is inside, the nearest first."""
    found = []
    for outer in program.around(node):
        if isinstance(outer, Function):
            break
        if isinstance(outer, ast.For | ast.While):
            found.append(outer)
    return found
