"""What each line of a file could change. Reading every container after every line is too slow."""

from __future__ import annotations

import ast
import operator
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .values import is_array, parts_of

# The functions and methods of Python's own that change a container. Theirs are followed inside.
CHANGERS = set(
    """add append appendleft clear dequeue difference_update discard enqueue extend extendleft fill
    get get_nowait heapify heappop heappush heappushpop heapreplace insert insort
    intersection_update pop popitem popleft push put put_nowait remove reverse rotate setdefault
    shuffle sort update""".split()
)
SUMS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Mod: operator.mod}
Scope = tuple[dict[str, Any], dict[str, Any]]  # the locals and the globals
Path = list[ast.expr]  # grid[r][c].wall is grid, grid[r], grid[r][c] and grid[r][c].wall


@dataclass
class Effects:
    """Of one statement, or of the heading of an `if` or a loop."""

    line: int
    known: bool = True  # or else anything may have changed
    loops: bool = False  # whether a whole loop is on this line
    spins: bool = False  # as `while True: pass` does, of which Python tells no lines
    runs: int = 0
    # The variables that may differ afterwards, and whether each is assigned to.
    names: dict[str, bool] = field(default_factory=dict)
    changes: list[tuple[Path, str, ast.expr | None]] = field(default_factory=list)  # how; by what
    reads: list[Path] = field(default_factory=list)  # that look like a cell of a grid


def effects_in(source: str, groups: list[tuple[str, ...]]) -> dict[int, Effects]:
    """By line. Names that go together, as in `r, c = ...`, are added to `groups`."""
    found: dict[int, Effects] = {}

    def visit(node: ast.AST, effects: Effects) -> None:
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            effects = found.setdefault(node.lineno, Effects(node.lineno))
            if isinstance(node, ast.For | ast.While):
                effects.loops = node.body[0].lineno == node.lineno
                effects.spins = effects.loops and isinstance(node.body[0], ast.Pass | ast.Continue)
            effects.known &= not isinstance(node, ast.Import | ast.ImportFrom | ast.Match)
        elif isinstance(node, ast.expr):
            found.setdefault(node.lineno, effects)
        _note(node, effects, groups)
        for child in ast.iter_child_nodes(node):
            visit(child, effects)

    with suppress(SyntaxError, ValueError, RecursionError):  # a notebook's cell may not be Python
        visit(ast.parse(source), Effects(0))
    return found


def _note(node: ast.AST, effects: Effects, groups: list[tuple[str, ...]]) -> None:
    def changes(target: ast.expr, how: str, argument: ast.expr | None = None) -> None:
        path = _path(target)
        effects.changes.append((path, how, argument))
        match path:
            case [ast.Name(id="self"), ast.Attribute(attr=name), *_]:
                effects.names.setdefault("self", False)
                effects.names[f"self.{name}"] = True
            case [ast.Name(id=name), *_]:
                effects.names.setdefault(name, False)
            case _:
                effects.known &= how != "="

    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            effects.names[name] = True
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            changes(node, "=")
        case ast.AugAssign(target=ast.Name() as target):
            changes(target, "+=")
        case ast.Call(func=ast.Attribute(attr=how) | ast.Name(id=how)) if how in CHANGERS:
            first = node.args[0] if node.args else None
            if isinstance(node.func, ast.Attribute):
                changes(node.func.value, how, first)
            if first and (
                isinstance(node.func, ast.Name) or how.startswith(("heap", "sh", "inso"))
            ):
                changes(first, f"heap{how}" if how in ("push", "pop") else how)
        case ast.Tuple(elts=parts, ctx=ast.Store()):
            groups.append(tuple(part.id for part in parts if isinstance(part, ast.Name)))
        case ast.arguments(args=parameters):
            groups.append(tuple(parameter.arg for parameter in parameters))
    if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Constant | ast.Slice):
        effects.reads.append(_path(node))
        if isinstance(node.value, ast.Subscript):
            groups.append((ast.unparse(node.value.slice), ast.unparse(node.slice)))
        elif isinstance(node.slice, ast.Tuple):
            groups.append(tuple(map(ast.unparse, node.slice.elts)))


def _path(node: ast.expr) -> Path:
    return [*_path(node.value), node] if isinstance(node, ast.Attribute | ast.Subscript) else [node]


def walk(path: Path, scope: Scope) -> tuple[list[Any], list[Any]]:
    """The objects along a path, and the key that leads on from each, as far as can be told."""
    things, keys = [], []
    try:
        things.append(evaluate(path[0], scope))
        for node in path[1:]:
            keys.append(_key(node, scope))
            things.append(_inside(things[-1], keys[-1], node))
    except (LookupError, TypeError, ArithmeticError):
        pass
    return things, keys


def evaluate(node: Any, scope: Scope) -> Any:
    """A simple expression's value, with none of their code run; or a LookupError."""
    kind = type(node)
    if kind is ast.Name:
        return scope[0][node.id] if node.id in scope[0] else scope[1][node.id]
    if kind is ast.Constant:
        return node.value
    if kind is ast.Tuple:
        return tuple([evaluate(part, scope) for part in node.elts])
    if kind is ast.Attribute or kind is ast.Subscript:
        return _inside(evaluate(node.value, scope), _key(node, scope), node)
    if kind is ast.BinOp:
        left, right = evaluate(node.left, scope), evaluate(node.right, scope)
        if type(left) is type(right) is int:
            return SUMS[type(node.op)](left, right)
    raise LookupError


def _key(node: Any, scope: Scope) -> Any:
    return node.attr if type(node) is ast.Attribute else evaluate(node.slice, scope)


def _inside(thing: Any, key: Any, node: ast.expr) -> Any:
    if type(node) is ast.Attribute:
        own = parts_of(thing)
        return own[key] if key in own else vars(type(thing))[key]
    if type(thing) in (list, tuple, deque, str) or is_array(thing):
        return thing[key]
    if isinstance(thing, dict) and key in thing:  # asking a defaultdict would add to it
        return dict.__getitem__(thing, key)
    raise LookupError
