"""Runs a student's file with every expression reporting its value.

A *shape* is a value's type in a word, and after a colon the shape of what it holds:
`number`, `cell:Cell`, `list:list:bool`. A function's is `def:its,parameters:what it returns`.
"""

from __future__ import annotations

import ast
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sized
from itertools import islice
from types import CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any, cast

from gridworld.square import Square

WORDS = {int: "number", float: "number", type(None): "none"}
SIZED = (list, deque, tuple, set, frozenset, dict)
LINEAR_FUNCTIONS = "min max sorted sum list set dict tuple deque any all heapify deepcopy".split()
LINEAR_METHODS = "index count remove sort copy values items".split()


class Survey:
    """What the expressions of one source came to. A node's number is its place in `ast.walk`."""

    def __init__(self, source: str, path: str, flags: int) -> None:
        tree = ast.parse(source, path)
        self.numbers = {node: number for number, node in enumerate(ast.walk(tree))}
        self.scans = {self.numbers[node]: (node.lineno, kinds) for node, kinds in _scans(tree)}
        self.shapes: defaultdict[int, set[str]] = defaultdict(set)
        self.variables: defaultdict[int, set[tuple[str, str]]] = defaultdict(set)
        self.members: dict[str, dict[str, str]] = {}
        self.work: Counter[int] = Counter()
        self.times: Counter[int] = Counter()
        self.code = compile(ast.fix_missing_locations(self._wired(tree)), path, "exec", flags)

    def facts(self) -> dict[str, Any]:
        """All that was seen, for JSON."""
        return {
            "shapes": [(n, shape) for n, shapes in self.shapes.items() for shape in shapes],
            "variables": [(n, *pair) for n, pairs in self.variables.items() for pair in pairs],
            "members": self.members,
            "work": list(self.work.items()),
        }

    def value(self, number: int, value: Any) -> Any:
        """Called with the value of each expression."""
        if number in self.scans and isinstance(value, self.scans[number][1]):
            self.work[self.scans[number][0]] += len(cast(Sized, value))
        if self._is_due(number) or value is None:
            self.shapes[number].add(self._learn(value))
        return value

    def statement(self, number: int) -> None:
        """Called before each statement."""
        frame = sys._getframe(1)
        self.work[frame.f_lineno] += 1
        if self._is_due(number):
            self._look(number, frame)

    def _is_due(self, number: int) -> bool:
        """True the 1st, 2nd, 4th, 8th... time that a node is met, since shapes seldom change."""
        self.times[number] += 1
        return self.times[number].bit_count() == 1

    def _look(self, number: int, frame: FrameType) -> None:
        names = frame.f_locals if number in self.variables else frame.f_globals | frame.f_locals
        self.variables[number].update(
            (name, self._learn(value)) for name, value in names.items() if name[:2] != "__"
        )

    def _learn(self, value: Any) -> str:
        """A value's shape. The first of each kind has its attributes listed."""
        shape = shape_of(value)
        owner = shape if shape.startswith("cell") else shape.partition(":")[0]
        if owner not in self.members:
            self.members[owner] = {}
            kind = value if isinstance(value, type) else type(value)
            for name in dir(value):
                # A property is not run: it might do something.
                held = getattr(kind, name, None)
                if name[0] != "_":
                    member = held if isinstance(held, property) else getattr(value, name, None)
                    self.members[owner][name] = shape_of(member)
        elif hasattr(value, "__dict__") and not callable(value) and type(value) is not ModuleType:
            for name, member in vars(value).items():
                if name[0] != "_" and member is not None:
                    self.members[owner][name] = shape_of(member)
        return shape

    def _wired(self, node: Any, plain: bool = False) -> Any:
        """The node with its reports put in. If `plain`, it must stay the kind of node it is."""
        if _must_come_first(node):
            return node
        for field, child in ast.iter_fields(node):
            if field in ("annotation", "returns", "pattern", "format_spec", "decorator_list"):
                continue
            fixed = field == "func" or isinstance(node, ast.JoinedStr)
            if isinstance(child, ast.AST):
                setattr(node, field, self._wired(child, fixed))
            elif isinstance(child, list):
                parts = []
                for part in child:
                    if isinstance(part, ast.stmt) and not _must_come_first(part):
                        call = self._call("__statement__", part)
                        parts.append(ast.copy_location(ast.Expr(call), part))
                    parts.append(self._wired(part, fixed) if isinstance(part, ast.AST) else part)
                setattr(node, field, parts)
        if plain or not isinstance(node, ast.expr) or isinstance(node, ast.Starred | ast.Slice):
            return node
        stored = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        sliced = any(isinstance(part, ast.Slice) for part in getattr(node, "elts", ()))
        return node if stored or sliced else self._call("__value__", node, node)

    def _call(self, name: str, node: ast.AST, *more: ast.expr) -> ast.expr:
        number = ast.Constant(self.numbers[node])
        return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [number, *more], []), node)


def _must_come_first(node: ast.AST) -> bool:
    """A docstring or an import from `__future__` can have no report before it."""
    described = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return described or isinstance(node, ast.ImportFrom)


def _scans(tree: ast.AST) -> Iterator[tuple[ast.expr, tuple[type, ...]]]:
    """Values that Python goes through from end to end, if they are of these types."""
    for node in ast.walk(tree):
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[within]):
                yield within, (list, deque, tuple, type({}.values()))
            case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name in LINEAR_METHODS:
                yield owner, (list, deque) if name == "remove" else SIZED
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]):
                if name in LINEAR_FUNCTIONS:
                    yield first, SIZED
            case ast.BinOp(left=whole) | ast.Subscript(value=whole, slice=ast.Slice()):
                yield whole, SIZED
            case ast.comprehension(iter=source):
                yield source, (*SIZED, range)


def shape_of(value: Any, depth: int = 3) -> str:
    """See the top of this file."""
    kind = type(value)
    if kind in WORDS:
        return WORDS[kind]
    if isinstance(value, tuple):
        if len(value) == 2 and type(value[0]) is type(value[1]) is int:
            return f"cell:{kind.__name__}"
        if kind is not tuple:  # a named tuple is an object like any other
            return kind.__name__
        return "tuple:" + ",".join(shape_of(part, 0).partition(":")[0] for part in value[:5])
    if isinstance(value, SIZED):
        items = value.values() if isinstance(value, dict) else value
        held = [item for item in islice(items, 4) if item is not None]
        name = next(base for base in SIZED if isinstance(value, base)).__name__
        if name == "dict" and not isinstance(next(iter(value), ()), tuple | Square):
            return "mapping"  # a dict is one that is about places
        return f"{name}:{shape_of(held[0], depth - 1)}" if held and depth else name
    if isinstance(value, type | ModuleType):
        return f"{'class' if isinstance(value, type) else 'module'} {value.__name__}"
    if isinstance(value, property):
        return _returned(value.fget) or "?"
    if isinstance(value, FunctionType | MethodType):
        function = getattr(value, "__wrapped__", value)
        code: CodeType = function.__code__
        names = code.co_varnames[isinstance(value, MethodType) : code.co_argcount]
        ours = str(function.__module__).startswith("gridworld")
        return f"def:{','.join(names)}:{_returned(function) or ('other' if ours else '?')}"
    if isinstance(value, Square):
        return "Square"
    return "def:?:?" if callable(value) else kind.__name__


def _returned(function: Any) -> str:
    said = getattr(function, "__annotations__", {}).get("return", "")
    words = {"int": "number", "float": "number", "bool": "bool", "None": "none"}
    return words.get(getattr(said, "__name__", str(said)), "")
