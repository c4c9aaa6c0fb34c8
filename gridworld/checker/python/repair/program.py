"""A student's source as a tree, with what one run showed about each of its parts."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from gridworld.checker.changes import Edit

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = Function | ast.ClassDef | ast.Module
Node = ast.expr | ast.stmt
WORD = re.compile(r"\w+")

# A statement that reaches outside the program is never changed: it might spoil a file.
OUTSIDE = {"open", "os", "sys", "shutil", "subprocess", "Path", "pathlib", "exec", "eval"}


class Idea(NamedTuple):
    """A Change in the making. Ideas that are `like` one another are also tried together."""

    kind: str
    cost: float
    node: Node
    edits: tuple[Edit, ...]
    like: tuple[str, str] | None = None  # what there was, and what there is to be
    lines: tuple[int, ...] = ()  # if not the node's


class Program:
    """The facts come from child/survey.py, which says what a shape is."""

    is_whole = False  # whether it is run as a program, so that its prints and `__main__` count

    def __init__(self, source: str, facts: Mapping[str, Any]) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.rows = source.split("\n")
        self.starts = [0, *accumulate(len(row) + 1 for row in self.rows)]
        self.nodes = list(ast.walk(self.tree))
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.crashed = int(facts.get("crashed", 0))  # the line, if it did
        self.members: dict[str, dict[str, str]] = {
            str(owner): {str(name): str(shape) for name, shape in dict(members).items()}
            for owner, members in dict(facts.get("members", {})).items()
        }
        self.seen: defaultdict[ast.AST, set[str]] = defaultdict(set)
        for number, shape in facts.get("shapes", ()):
            self.seen[self.nodes[number]].add(str(shape))
        self.known: defaultdict[ast.AST, dict[str, set[str]]] = defaultdict(dict)
        self.ran: set[ast.AST] = set()
        for number, name, shape in sorted(facts.get("variables", ())):
            self.known[self.nodes[number]].setdefault(str(name), set()).add(str(shape))
            self.ran.add(self.nodes[number])
        self.code = cache(ast.unparse)
        self.variables = cache(self._variables)
        self.span, self.scope = cache(self._span), cache(self._scope)
        self.statement = cache(self._statement)
        self.words = set(WORD.findall(source))

    # Where things are.

    def _span(self, node: Node) -> tuple[int, int]:
        """Its offsets in the source. The tree counts columns in bytes."""
        ends = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset)
        start, end = (
            self.starts[line - 1] + len(self.rows[line - 1].encode()[:col].decode(errors="ignore"))
            for line, col in ends
        )
        return start, end

    def text(self, node: Node) -> str:
        """It, as the student typed it."""
        return self.source[slice(*self.span(node))]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """What it is inside, from the nearest outwards."""
        while node in self.parent:
            yield (node := self.parent[node])

    def _statement(self, node: ast.AST) -> ast.stmt:
        """The statement that it is, or is part of."""
        return next(n for n in (node, *self.around(node)) if isinstance(n, ast.stmt))

    def _scope(self, node: ast.AST) -> Scope:
        """The function, class or file that it is in."""
        return next(outer for outer in self.around(node) if isinstance(outer, Scope))

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Those that may be at fault, in order: no print, docstring or `__main__` part."""
        idle = [node for node in self.nodes if isinstance(node, ast.stmt) and self._is_idle(node)]
        left_out = {part for node in idle for part in ast.walk(node)}
        found = [n for n in self.nodes if isinstance(n, ast.stmt) and n not in left_out]
        return sorted(found, key=lambda node: (node.lineno, node.col_offset))

    def _is_idle(self, node: ast.stmt) -> bool:
        if self.is_whole:
            return any(getattr(part, "id", "") in OUTSIDE - {"sys"} for part in parts_of(node))
        return _is_idle(node)

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """The expressions of those statements."""
        return [node for statement in self.statements for node in parts_of(statement)]

    @cached_property
    def constants(self) -> set[str]:
        """Names of lists and dicts that are written out in full, such as the four directions."""
        return {
            self.code(node.targets[0]).rpartition(".")[2]
            for node in self.statements
            if isinstance(node, ast.Assign)
            if len(getattr(node.value, "elts", None) or getattr(node.value, "keys", ())) > 2
        }

    @cached_property
    def steps(self) -> set[ast.AST]:
        """All that is inside the pairs of a table which has just north, south, east and west."""
        found: set[ast.AST] = set()
        for node in self.expressions:
            pairs = node.values if isinstance(node, ast.Dict) else getattr(node, "elts", ())
            if sorted(self.code(pair)[1:-1] for pair in pairs) == [
                "-1, 0",
                "0, -1",
                "0, 1",
                "1, 0",
            ]:
                found.update(part for pair in pairs for part in ast.walk(pair))
        return found

    # What things are.

    def _variables(self, scope: ast.AST) -> dict[str, set[str]]:
        """Each name that has been seen in a scope, with its shapes."""
        found: dict[str, set[str]] = {}
        for statement in self.statements:
            if self.scope(statement) is scope:
                for name, shapes in self.known[statement].items():
                    found.setdefault(name, set()).update(shapes)
        for node in self.expressions:
            if isinstance(node, ast.Name) and self.seen[node] and self.scope(node) is scope:
                found.setdefault(node.id, set()).update(self.seen[node])
        return found

    def shapes(self, node: ast.AST) -> set[str]:
        """The shapes that an expression has had. None are known if it never ran."""
        if isinstance(node, ast.Name):
            return self.variables(self.scope(node)).get(node.id, set())
        if not self.seen[node] and isinstance(node, ast.Attribute):
            return set(filter(None, [self.members_of(self.shapes(node.value)).get(node.attr)]))
        return self.seen[node]

    def kinds(self, node: ast.AST) -> set[str]:
        """Its shapes, less what they hold."""
        return heads(self.shapes(node))

    def members_of(self, shapes: set[str]) -> dict[str, str]:
        """The attributes of something, with their shapes."""
        found: dict[str, str] = {}
        for shape in sorted(shapes - {"none"}):
            found |= self.members.get(shape) or self.members.get(shape.partition(":")[0], {})
        return found

    # Changing things.

    def tight(self, node: ast.expr, level: int = 9) -> str:
        """Its code, in brackets if it binds less tightly than `level`."""
        return f"({self.code(node)})" if binding(node) < level else self.code(node)

    def put(self, node: Node, text: str, kind: str, cost: float, like: str = "") -> Idea:
        """The Idea of other code in a node's place."""
        parent, code = self.parent[node], text
        needed = _needed(parent, node)
        if needed and _binding_of(text) < needed:
            code = f"({text})"
        likeness = (like, "") if like else (self.code(node), text)
        return Idea(kind, cost, node, (Edit(*self.span(node), code),), likeness)


def heads(shapes: set[str]) -> set[str]:
    """Shapes, less what they hold."""
    return {shape.partition(":")[0] for shape in shapes}


def parts_of(statement: ast.AST) -> Iterator[ast.expr]:
    """The expressions of a statement, without those of the statements inside it."""
    for field, value in ast.iter_fields(statement):
        for child in value if isinstance(value, list) else [value]:
            skip = field in ("annotation", "returns", "decorator_list", "pattern", "format_spec")
            if isinstance(child, ast.AST) and not isinstance(child, ast.stmt) and not skip:
                piece = isinstance(statement, ast.JoinedStr)  # it has no place of its own
                if isinstance(child, ast.expr) and not piece:
                    yield child
                yield from parts_of(child)


@lru_cache(8192)
def names_in(node: ast.AST, context: type = ast.expr_context) -> frozenset[str]:
    """The variables that it mentions, or with ast.Load or ast.Store those it reads or sets."""
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return frozenset(name.id for name in names if isinstance(name.ctx, context))


def is_read(node: ast.AST) -> bool:
    """Whether an expression is used for its value, and not assigned to."""
    return not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def called(node: ast.AST | None) -> str:
    """The name of the function or method that a node calls, or ""."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def binding(node: ast.AST) -> int:
    """How tightly an expression holds together, from 0 to 9."""
    match node:
        case ast.IfExp() | ast.Lambda() | ast.NamedExpr() | ast.Yield():
            return 0
        case ast.BoolOp(op=op):
            return 1 if isinstance(op, ast.Or) else 2
        case ast.UnaryOp(op=op):
            return 3 if isinstance(op, ast.Not) else 8
        case ast.Compare():
            return 4
        case ast.BinOp(op=op):
            bitwise = isinstance(op, ast.BitOr | ast.BitAnd | ast.BitXor)
            return 5 if bitwise else 6 if isinstance(op, ast.Add | ast.Sub) else 7
    return 9


@lru_cache(4096)
def _binding_of(text: str) -> int:
    if text.isidentifier():
        return 9
    try:
        return binding(ast.parse(text, mode="eval").body)
    except SyntaxError:
        return 9


def _needed(parent: ast.AST, child: ast.AST) -> int:
    if isinstance(child, ast.stmt):
        return 0
    if isinstance(parent, ast.Attribute | ast.Subscript):
        return 9 if child is parent.value else 0
    if isinstance(parent, ast.BoolOp | ast.UnaryOp):
        return binding(parent)
    if isinstance(parent, ast.BinOp | ast.Compare):
        return binding(parent) + (child is not parent.left or isinstance(parent, ast.Compare))
    return 1 if isinstance(parent, ast.IfExp | ast.comprehension) else 0


def _is_idle(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
        case ast.Expr(value=value):
            methods = {called(n) for n in ast.walk(value) if hasattr(getattr(n, "func", 0), "attr")}
            only_prints = called(value) == "print" and methods <= {"format", "join"}
            if isinstance(value, ast.Constant) or only_prints:
                return True
    return any(getattr(part, "id", "") in OUTSIDE for part in parts_of(node))
