"""The tests and statements that searches are made of, in the names that one student uses."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from .tree import LOOPS, Tree, around, field, inside, of_type, operator, parts

TAKES = ("QueueDequeue", "StackPop")
ADDS = {"Queue": "QueueEnqueue", "Stack": "StackPush"}


class Place(NamedTuple):
    """A cell as the student writes it: a Cell, or a pair of ints."""

    cell: str
    row: str
    col: str

    def of(self, matrix: str) -> str:
        """Its entry in a matrix."""
        return f"{matrix}[{self.row}][{self.col}]"


class Test(NamedTuple):
    """Something that a neighbour must satisfy."""

    kind: str  # of the Change that adds it to a test
    wanted: str
    unwanted: str  # its opposite


def place(cell: str) -> Place:
    """The Place of an expression that is a Cell."""
    return Place(cell, f"{cell}.row", f"{cell}.col")


class Idioms:
    """What can be written with the variables in one scope."""

    def __init__(self, tree: Tree, scope: dict[str, str]) -> None:
        self.tree, self.scope = tree, scope
        self.maze = next(iter(of_type(scope, "Maze")), "")
        self.marks = of_type(scope, "bool**", "int**")
        self.predecessors = of_type(scope, "Cell**")
        self.cells = [place(name) for name in of_type(scope, "Cell")]
        self.flags = of_type(scope, "bool")

    def places_in(self, node: Node) -> list[Place]:
        """The cells that a node speaks of, and that can be spoken of here."""
        tree, found = self.tree, []
        for part in inside(node, "identifier", "subscript_expression", "initializer_list"):
            names = [name for name in tree.names(part) if name not in tree.functions]
            if not all(name in self.scope for name in names):
                continue
            grid = field(part, "argument")
            pair = [field(grid, "index"), field(part, "index")] if grid else parts(part)
            if self.scope.get(name := tree.text(part)) == "Cell*" and operator(part.parent):
                found.append(Place(f"*{name}", f"{name}->row", f"{name}->col"))
            elif tree.type_of(part) == "Cell" and not (grid and field(grid, "index")):
                found.append(place(tree.text(part)))
            elif [n and n.type for n in pair] == ["identifier"] * 2 and tree.type_of(
                pair[0]
            ) == "int":
                row, col = map(tree.text, pair)
                found.append(Place(f"(Cell){{{row}, {col}}}", row, col))
        return list(dict.fromkeys(found))

    @property
    def start(self) -> Place | None:
        """The start, by the student's own name for it if that is in scope."""
        for node in self.tree.initialisers:
            name, *rest = self.tree.names(node)
            if rest[:1] == ["MazeGetStart"] and name in self.scope.keys() - self.tree.assigned:
                return place(name)
        if "start" in of_type(self.scope, "Cell"):  # it has been passed in
            return place("start")
        return place(f"MazeGetStart({self.maze})") if self.maze else None

    def tests(self, at: Place) -> Iterator[Test]:
        """All that might be asked about a cell."""
        for marks in self.marks:
            yield Test("seen", f"!{at.of(marks)}", at.of(marks))
        if self.maze:
            wall = f"MazeIsWall({self.maze}, {at.cell})"
            yield Test("condition", f"!{wall}", wall)
            sides = [(at.row, f"MazeHeight({self.maze})"), (at.col, f"MazeWidth({self.maze})")]
        else:
            sides = [(one, limit) for one in at[1:] for limit in of_type(self.scope, "int")[:3]]
        low = [(f"{one} >= 0", f"{one} < 0") for one in at[1:]]
        high = [(f"{one} < {limit}", f"{one} >= {limit}") for one, limit in sides]
        groups = [[one] for one in low + high]
        groups += [low, high, low[:1] + high[:1], low[1:] + high[-1:], low + high] if high else []
        for group in groups:
            inside, outside = zip(*group)
            yield Test("bounds", " && ".join(inside), " || ".join(outside))


def way_on(tree: Tree, node: Node) -> str:
    """The statement that gives up on a cell at this point: continue, or some return."""
    if around(node, *LOOPS):
        return "continue;"
    return "return;" if result_type(tree, node) == "void" else "return false;"


def result_type(tree: Tree, node: Node) -> str:
    """What the function around a node returns."""
    function = around(node, "function_definition")
    return next(iter(tree.declared(function).values()), "") if function else ""
