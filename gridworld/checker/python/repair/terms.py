"""What could be said at one place in a program: values, tests and actions.

They are made from the student's own variables and expressions, matched by their shapes.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from .program import Function, Program, called, heads, is_read, names_in, parts_of

PLACES = {"cell", "Square"}
COLLECTIONS = {"list", "set", "frozenset", "deque", "dict"}
ADDING = ("add", "append", "enqueue", "push", "put")
TAKING = ("pop", "popleft", "dequeue", "heappop", "get")
SIZES = ("height", "width")
# Of what the exercises supply, these are tried even in a file that never mentions them.
WELL_KNOWN = {*SIZES, "start", "exit", "wall", "mark", "distance", "target", "carrying"}
WELL_KNOWN |= {"is_wall", "visit", "mark_path", "cost", "isGoalState", "getCostOfActions"}


class Term(NamedTuple):
    """Some code, its shapes, and how far-fetched it is."""

    code: str
    shapes: set[str]
    cost: float = 0
    pair: tuple[str, str] | None = None  # of a place: the code of its two numbers


class Terms:
    """For one statement: what is at hand just before it, or just `after`."""

    def __init__(self, program: Program, at: ast.stmt, after: bool = False) -> None:
        self.program, self.statement, self.scope = program, at, program.scope(at)
        around = [node for node in (at, *program.around(at)) if isinstance(node, ast.stmt)]
        # A variable is at hand once it has been set in a block that leads here.
        self.age: dict[str, float] = {}
        for depth, outer in enumerate(around):
            block = block_of(program, outer)
            setters: list[ast.AST] = [*block[: block.index(outer) + (after and outer is at)]]
            if isinstance(parent := program.parent[outer], ast.For):
                setters.append(parent.target)
            if isinstance(parent, ast.Module):
                setters = [node for node in block if isinstance(node, ast.Assign)]
            names = {n for node in setters for n in _set_by(node)}
            if isinstance(parent, Function):
                names |= {argument.arg for argument in parent.args.args}
            loops = sum(isinstance(n, ast.For | ast.While) for n in around[1 : depth + 1])
            for name in sorted(names):
                self.age.setdefault(name, min(0.3 * loops, 0.6))
        for node in parts_of(at):
            if isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp):
                self.age |= dict.fromkeys(sorted(names_in(node, ast.Store)), 0.0)
        self.shapes = program.variables(self.scope)
        self.locals = names_in(self.scope, ast.Store)

    @staticmethod
    @lru_cache(maxsize=512)
    def at(program: Program, statement: ast.stmt, after: bool = False) -> Terms:
        """The same, made only once."""
        return Terms(program, statement, after)

    @cached_property
    def variables(self) -> list[Term]:
        """The names at hand. One whose shape is unknown has not been reached yet."""
        return [Term(name, self.shapes.get(name, set()), age) for name, age in self.age.items()]

    @cached_property
    def values(self) -> list[Term]:
        """Variables, the student's own expressions, and the attributes of objects."""
        program, found = self.program, {term.code: term for term in self.variables}
        for node in program.expressions:
            if program.scope(node) is self.scope and self._can_repeat(node):
                age = max((self.age.get(name, 0) for name in names_in(node)), default=0)
                shapes = program.shapes(node) or _guessed(node)
                found.setdefault(program.code(node), Term(program.code(node), shapes, 0.3 + age))
        for term in self.variables:
            for name, shape in program.members_of(term.shapes).items():
                if not shape.startswith("def") and (name in program.words or name in WELL_KNOWN):
                    code = f"{term.code}.{name}"
                    found.setdefault(code, Term(code, {shape}, 0.6 + term.cost))
        return list(found.values())

    def of(self, *kinds: str) -> list[Term]:
        """The values of these kinds, the likeliest first."""
        found = [term for term in self.values if heads(term.shapes).intersection(kinds)]
        return sorted(found, key=lambda term: term.cost)

    @cached_property
    def places(self) -> list[Term]:
        """The cells and Squares."""
        found = {term.code: term._replace(pair=_pair(term)) for term in self.of(*PLACES)}
        for node in self.program.expressions:
            if pair := pair_in(self.program, node):
                names = names_in(node) & self.locals
                if self.program.scope(node) is self.scope and names <= self.age.keys():
                    code, age = (
                        f"({', '.join(pair)})",
                        max((self.age[name] for name in names), default=0.6),
                    )
                    if all(pair != other.pair for other in found.values()):
                        found[code] = Term(code, {"cell:tuple"}, 0.2 + age, pair)
        # Those that the nearest lines speak of are the likeliest.
        near = block_of(self.program, self.statement)
        at = near.index(self.statement)
        text = " ".join(map(self.program.code, near[max(at - 1, 0) : at + 1]))
        for code, term in found.items():
            row, col = term.pair or ("", "")
            ways = (
                rf"(?<![\w.]){re.escape(code)}(?!\w)",
                re.escape(f"[{row}][{col}]"),
                re.escape(f"{row}, {col}"),
            )
            spoken = any(re.search(way, text) for way in ways)
            cost = min(term.cost, 0.2) if spoken else term.cost + 0.5
            found[code] = term._replace(cost=cost + (0.4 if code.startswith("tuple(") else 0))
        return sorted(found.values(), key=lambda term: term.cost)[:5]

    @cached_property
    def coordinates(self) -> set[str]:
        """The code of each number that is used as a row, a column, a step or a size."""
        found: set[str] = set()
        for node in self.program.expressions:
            if pair := pair_in(self.program, node):
                found.update(pair)
        for statement in self.program.statements:
            sets_one = isinstance(statement, ast.Assign) and found & names_in(statement, ast.Store)
            if sets_one and not any(map(called, ast.walk(statement))):
                found.update(self.program.code(n) for n in parts_of(statement) if names_in(n))
        fields = (".row", ".col", "Num", *SIZES)
        return found | {term.code for term in self.values if term.code.endswith(fields)}

    @cached_property
    def labels(self) -> list[str]:
        """The code of each word in the file's functions, such as "coin"."""
        program = self.program
        words = [
            program.code(node)
            for node in program.expressions
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
            if isinstance(program.scope(node), Function)
        ]
        return list(dict.fromkeys(words))[:3]

    @cached_property
    def tables(self) -> list[Term]:
        """The collections that have a name, but for those that are only ever read."""
        fixed = {*self.program.constants, "rows", "exits"}
        return [
            term._replace(cost=0)
            for term in self.of(*COLLECTIONS)
            if term.code.replace(".", "").isidentifier()
            and term.code.rpartition(".")[2] not in fixed
        ][:8]

    def entries(self) -> Iterator[tuple[Term, Term, Term]]:
        """What a dict or a grid holds for a place: the entry, the table and the place."""
        for table, place in product(self.tables, self.places):
            for start in "dict", "list:list":
                if held := {s[len(start) + 1 :] for s in table.shapes if s.startswith(start)}:
                    assert place.pair
                    index = place.code if start == "dict" else "][".join(place.pair)
                    yield Term(f"{table.code}[{index}]", held - {""}, place.cost), table, place

    def calls(self, returning: str) -> Iterator[Term]:
        """Calls of the functions and methods at hand, about a place."""
        program, functions = self.program, dict(self.shapes)
        for term in self.values:
            for name, shape in program.members_of(term.shapes).items():
                known = name in program.words or name in WELL_KNOWN
                if known and not heads(term.shapes) & {*PLACES, *COLLECTIONS, "Queue", "Stack"}:
                    functions[f"{term.code}.{name}"] = {shape}
        for code, shapes in functions.items():
            for shape in sorted(s for s in shapes if s.startswith("def:") and s[4] not in "?:"):
                _, parameters, result = shape.split(":")
                results = {result}
                if result == "?":
                    uses = [n for n in program.expressions if called(n) == code.split(".")[-1]]
                    results = {kind for use in uses for kind in program.kinds(use)}
                # What the exercise supplies, and the student never calls, was meant for something.
                unused = f"{code.split('.')[-1]}(" not in program.source
                extra = (0.3 if not results else 0) - (0.5 if unused else 0)
                if returning in results or not results:
                    for text, cost in self._arguments(parameters.split(",")):
                        yield Term(f"{code}({text})", {returning}, cost + extra)

    def _arguments(self, parameters: list[str]) -> Iterator[tuple[str, float]]:
        """A parameter that is not a place takes the variable of the same name."""
        fixed = {p for p in parameters if p in self.age and not self._is_position(p)}
        free = [parameter for parameter in parameters if parameter not in fixed] or parameters[-1:]
        for place in self.places:
            ways: list[tuple[str, ...]] = [(place.code,), place.pair or ()]
            ways += [(place.code, p.code) for p in self.places if p.code.endswith(("exit", "goal"))]
            for way in ways:
                if len(way) == len(free):
                    given = dict(zip(free, way))
                    yield ", ".join(given.get(name, name) for name in parameters), place.cost

    def _is_position(self, name: str) -> bool:
        return bool(heads(self.shapes.get(name, set())) & {"number", *PLACES})

    @cached_property
    def computed(self) -> list[Term]:
        """The values, with what can be looked up or worked out about a place."""
        more = [entry for entry, _, _ in self.entries()] + list(self.calls("number"))
        codes = {term.code for term in self.values}
        return self.values + [t._replace(cost=t.cost + 0.3) for t in more if t.code not in codes]

    def _can_repeat(self, node: ast.expr) -> bool:
        plain = ast.Attribute | ast.Subscript | ast.BinOp | ast.Call | ast.Tuple
        if not isinstance(node, plain) or not is_read(node):
            return False
        names = names_in(node)
        acts = any(called(part) in (*ADDING, *TAKING[:-1], "visit") for part in ast.walk(node))
        return bool(names) and not acts and names & self.locals <= self.age.keys()


def amounts(terms: Terms) -> list[Term]:
    """The numbers at hand that are no row, column or size: costs, distances and counts."""
    return [term for term in terms.of("number") if term.code not in terms.coordinates]


def block_of(program: Program, statement: ast.stmt) -> list[ast.stmt]:
    """The list of statements that it is one of."""
    fields = (value for _, value in ast.iter_fields(program.parent[statement]))
    return next(value for value in fields if isinstance(value, list) and statement in value)


@lru_cache(4096)
def pair_in(program: Program, node: ast.expr) -> tuple[str, str] | None:
    """The two numbers of `(r, c)`, `Cell(r, c)` or `grid[r][c]`."""
    match node:
        case (
            ast.Tuple(elts=[row, col])
            | ast.Call(args=[row, col], func=ast.Name(id="Cell"))
            | ast.Subscript(value=ast.Subscript(slice=row), slice=col)
        ) if (
            names_in(row)
            and names_in(col)
            and program.kinds(row) | program.kinds(col) <= {"number"}
        ):
            return program.code(row), program.code(col)
    return None


def _pair(term: Term) -> tuple[str, str]:
    match ast.parse(term.code, mode="eval").body:
        case ast.Tuple(elts=[row, col]) | ast.Call(args=[row, col], func=ast.Name(id="Cell")):
            return ast.unparse(row), ast.unparse(col)
    if "Square" in term.shapes:
        return f"{term.code}.rowNum", f"{term.code}.colNum"
    if "cell:tuple" in term.shapes:
        return f"{term.code}[0]", f"{term.code}[1]"
    return f"{term.code}.row", f"{term.code}.col"


def _set_by(node: ast.AST) -> set[str]:
    """The names that are surely, or all but surely, set once it has run."""
    if isinstance(node, ast.For | ast.ClassDef | Function):
        return set()
    if isinstance(node, ast.Assign):
        return {name for target in node.targets for name in names_in(target, ast.Store)}
    return set(names_in(node, ast.Store))


def _guessed(node: ast.expr) -> set[str]:
    return {"number"} if isinstance(node, ast.BinOp) else set()
