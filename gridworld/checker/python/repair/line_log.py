"""Tells what each line of a surveyed run did, with its real values."""

from __future__ import annotations

import ast
from collections import defaultdict

from gridworld.checker.changes import LoggedLine

from .program import Program, called, is_read, names_in, parts_of
from .terms import ADDING

MOST_STEPS = 600
Values = dict[ast.AST, str]


def steps_of(program: Program) -> list[LoggedLine]:
    """A LoggedLine for each statement run, and for each test of a `while`."""
    runs: list[tuple[ast.stmt, int, Values]] = []
    unfinished: defaultdict[ast.stmt, list[Values]] = defaultdict(list)
    events = 0
    for node, text in program.log:
        statement = program.statement(node)
        stack = unfinished[statement]
        if node is statement:
            events = int(text)
        else:
            # A recursive call runs the same statement inside itself, and then comes back.
            while stack and _is_finished(statement, stack[-1]):
                stack.pop()
        if node is statement or not stack:
            stack.append({})
            runs.append((statement, events, stack[-1]))
        if node is not statement:
            stack[-1][node] = text
    worth_telling = set(program.statements)
    return [_step(program, *run) for run in runs[:MOST_STEPS] if run[0] in worth_telling]


def _is_finished(statement: ast.stmt, values: Values) -> bool:
    tested = isinstance(statement, ast.If | ast.While | ast.Return | ast.Expr)
    return tested and next(parts_of(statement), None) in values


def _step(program: Program, statement: ast.stmt, events: int, values: Values) -> LoggedLine:
    shown = {
        program.code(node): values[node]
        for node in parts_of(statement)
        if node in values and is_read(node) and _is_worth_showing(program, node, values[node])
    }
    did, keeps = _deed(program, statement, values)
    return LoggedLine(statement.lineno, events, tuple(shown.items()), did, keeps)


def _is_worth_showing(program: Program, node: ast.expr, value: str) -> bool:
    parent = program.parent[node]
    if value.startswith("<") and not value.startswith("<the") or not names_in(node):
        return False
    if isinstance(node, ast.Compare | ast.Call) and isinstance(parent, ast.BoolOp | ast.UnaryOp):
        return True
    whole = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
    if isinstance(node, ast.Call):
        return isinstance(parent, ast.BinOp | ast.Compare)
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and not whole


def _deed(program: Program, statement: ast.stmt, values: Values) -> tuple[str, tuple[str, ...]]:
    """What it did, or "" if it did not finish, and the values that it kept."""

    def spelt(node: ast.expr) -> str:
        """With values for its indexes, and for the Square that it belongs to."""
        if isinstance(node, ast.Subscript):
            return f"{spelt(node.value)}[{values.get(node.slice) or program.code(node.slice)}]"
        if isinstance(node, ast.Attribute):
            return f"{spelt(node.value)}.{node.attr}"
        square = values.get(node, "").startswith("Square")
        return values[node] if square else program.code(node)

    match statement:
        case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=value):
            if value in values:
                name = spelt(target) if not isinstance(target, ast.Name) else target.id
                lasting = program.parent[statement] is program.tree or name != getattr(
                    target, "id", ""
                )
                lasting &= not isinstance(target, ast.Tuple)
                stored = [name] if lasting else []
                kept = [values[value]] if stored or values[value] == "None" else []
                marks = values[value] == "True" and isinstance(target, ast.Subscript)
                return f"set {name} to {values[value]}", () if marks else (*kept, *stored)
        case ast.AugAssign(target=target, op=ast.Add(), value=value) if value in values:
            return f"added {values[value]} to {spelt(target)}", ()
        case ast.Expr(value=ast.Call(func=function, args=arguments) as call):
            if all(argument in values for argument in arguments):
                given = [
                    program.code(part) if values[part].startswith("<") else values[part]
                    for part in arguments
                ]
                result = values.get(call, "None")
                gave = f", which gave {result}" if result != "None" else ""
                adds = called(call) in (*ADDING, "heappush", "appendleft", "insert", "update")
                adds &= called(call) != "add"  # a mark is not where a cell comes from
                added = tuple(given[-1:]) if adds else ()
                return f"called {spelt(function)}({', '.join(given)}){gave}", added
        case ast.Expr(value=value) if value in values:
            return f"worked out {values[value]}, and did nothing with it", ()
        case ast.If(test=test) | ast.While(test=test) if test in values:
            return f"found its test to be {values[test]}", ()
        case ast.For(iter=items) if values.get(items, "<")[0] != "<":
            return f"went through {values[items]}", ()
        case ast.Return(value=value) if value is None or value in values:
            result = values[value] if value else "None"
            return f"returned {result}", (result,) if result == "None" else ()
        case ast.Break():
            return "left the loop", ()
        case ast.Continue():
            return "skipped the rest of the loop's turn", ()
    return "", ()
