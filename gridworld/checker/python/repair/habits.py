"""Misunderstandings of how long a value lasts, which take several edits to undo."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from gridworld.checker.changes import Edit

from .layout import Gap, inserted, margin
from .program import Function, Idea, Program, is_read, names_in
from .terms import COLLECTIONS, Terms


def ideas(program: Program) -> Iterator[Idea]:
    """Every such change."""
    for node in program.statements:
        if isinstance(node, Function):
            yield from _defaults(program, node)
            yield from _not_local(program, node)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            yield from _made_once(program, node, node.value)
        if isinstance(node, ast.For):
            yield from _carried_over(program, node)
            yield from _reused(program, node)


def _top_of(function: Function) -> Gap:
    return Gap(function.body[0], False)


def _defaults(program: Program, function: Function) -> Iterator[Idea]:
    """A default argument is made once, and not at each call."""
    defaults = function.args.defaults
    parameters = function.args.args[len(function.args.args) - len(defaults) :]
    afresh: list[Edit] = []
    for parameter, default in zip(parameters, defaults):
        name, made = parameter.arg, program.code(default)
        if program.kinds(default) & COLLECTIONS:
            lines = [f"if {name} is None:", f"\t{name} = {made}"]
            afresh += (
                Edit(*program.span(default), "None"),
                inserted(program, _top_of(function), lines),
            )
    if afresh:
        yield Idea("default", 1.2, function, tuple(afresh))


def _made_once(
    program: Program, node: ast.Assign | ast.AnnAssign, value: ast.expr
) -> Iterator[Idea]:
    """A global or class variable, made again at the top of a function."""
    owner = program.parent[node]
    name = program.code(node.targets[0] if isinstance(node, ast.Assign) else node.target)
    constant = name.isupper() and bool(getattr(value, "elts", None))
    if isinstance(owner, ast.Module | ast.ClassDef) and name.isidentifier() and not constant:
        for function in owner.body:
            if isinstance(function, Function):
                lines = [f"self.{name} = {program.code(value)}"]
                if isinstance(owner, ast.Module):
                    lines = [f"global {name}", f"{name} = {program.code(value)}"]
                edit = inserted(program, _top_of(function), lines)
                cost = 1.6 if program.kinds(value) & COLLECTIONS else 2.6
                yield Idea("shared", cost, node, (edit,), (function.name, "afresh"))


def _not_local(program: Program, function: Function) -> Iterator[Idea]:
    """Assigning to a name makes a new variable, unless Python is told otherwise."""
    outer = program.scope(function)
    word = "nonlocal" if isinstance(outer, Function) else "global"
    theirs = {n for s in outer.body if isinstance(s, ast.Assign) for n in names_in(s, ast.Store)}
    for node in program.expressions:
        if (
            isinstance(node, ast.Name)
            and not is_read(node)
            and program.scope(node) is function
            and node.id in theirs
        ):
            edit = inserted(program, _top_of(function), [f"{word} {node.id}"])
            yield Idea("local", 2, node, (edit,))


def _reused(program: Program, loop: ast.For) -> Iterator[Idea]:
    """A loop's variable has a name that is in use. Its first few mentions get a new one."""
    taken = names_in(loop.target) & Terms.at(program, loop, False).age.keys()
    inside = [node for part in (loop.target, *loop.body) for node in ast.walk(part)]
    mentions = [node for node in inside if isinstance(node, ast.Name) and node.id in taken]
    mentions.sort(key=program.span)
    edits = [Edit(*program.span(node), f"next_{node.id}") for node in mentions]
    for last in range(len(taken) + 1, len(edits) + 1):
        yield Idea("reused", 1.7, loop.target, tuple(edits[:last]))


def _carried_over(program: Program, loop: ast.For) -> Iterator[Idea]:
    """Each turn of a loop spoils a value that the next turn needs as it was."""
    before = Terms.at(program, loop, False).age
    spoilt: dict[str, ast.expr] = {}
    for node in program.expressions:
        if isinstance(node, ast.Name) and node.id in before and loop in program.around(node):
            grown = getattr(program.parent[node], "attr", "") in ("append", "extend")
            if (grown or not is_read(node)) and node is not loop.target:
                spoilt.setdefault(node.id, node)
    numbers = [name for name, node in spoilt.items() if "list" not in program.kinds(node)]
    groups = [[name] for name in spoilt] + [numbers, list(spoilt)[:2], list(spoilt)[:3]]
    for names in filter(None, groups):
        if margin(program, loop.body[0]) is not None:
            copies = [n if n in numbers else f"list(first_{n})" for n in names]
            saving = [f"first_{name} = {name}" for name in names]
            restoring = [
                f"{name} = {f'first_{name}' if name == copy else copy}"
                for name, copy in zip(names, copies)
            ]
            edits = (
                inserted(program, Gap(loop, False), saving),
                inserted(program, Gap(loop.body[0], False), restoring),
            )
            lines = tuple(spoilt[name].lineno for name in names)
            yield Idea(
                "carried",
                (1.9 if {*names} <= {*numbers} else 2.5) + 0.1 * len(names),
                spoilt[names[0]],
                edits,
                None,
                lines,
            )
