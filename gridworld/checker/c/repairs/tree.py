"""A parsed C file: its parts, their text, their types, and the names in scope."""

from __future__ import annotations

from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

import tree_sitter_c
from tree_sitter import Language, Node, Parser

from gridworld.checker.c.compiler import HEADERS, LAB
from gridworld.checker.changes import Change, Edit

LOOPS = ("while_statement", "for_statement", "do_statement")
LOGIC = ("&&", "||")
SAME_TYPE = {"struct cell": "Cell", "Item": "Cell", "_Bool": "bool"}
TESTS = ("&&", "||", "!", "==", "!=", "<", "<=", ">", ">=")


class Signature(NamedTuple):
    """The types of a function. An array counts as a pointer, so a matrix is "bool**"."""

    result: str
    parameters: tuple[str, ...]


def inside(node: Node, *types: str) -> Iterator[Node]:
    """A node and all that is in it, in order, or those of some types."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if not types or node.type in types:
            yield node
        waiting += reversed(node.children)


def around(node: Node, *types: str) -> Node | None:
    """The nearest node of one of these types that holds this one."""
    parent = node.parent
    while parent and parent.type not in types:
        parent = parent.parent
    return parent


def parts(node: Node | None) -> list[Node]:
    """The statements of a block, or the items of a list."""
    return [child for child in node.named_children if child.type != "comment"] if node else []


def field(node: Node | None, name: str) -> Node | None:
    """A named part of a node."""
    return node.child_by_field_name(name) if node else None


def operator(node: Node | None) -> str:
    """The sign of an operation, or ""."""
    sign = field(node, "operator")
    return sign.type if sign else ""


def line_of(node: Node) -> int:
    """The line on which a node begins."""
    return node.start_point[0] + 1


def put(node: Node, text: str) -> Edit:
    """This text in a node's place."""
    return Edit(node.start_byte, node.end_byte, text)


def change(kind: str, cost: float, blamed: Node, *edits: Edit) -> Change:
    """A Change that blames the line of one node."""
    return Change(kind, cost, (line_of(blamed),), edits)


class Tree:
    """One source. Its offsets count characters, since each is parsed as one byte."""

    def __init__(self, source: str) -> None:
        self.source = source
        parser = Parser(Language(tree_sitter_c.language()))
        self.root = parser.parse(source.encode("ascii", "replace")).root_node
        self._scopes: dict[int, dict[str, str]] = {}

    def text(self, node: Node | None) -> str:
        """A node as it was written."""
        return self.source[node.start_byte : node.end_byte] if node else ""

    def indent(self, node: Node) -> str:
        """The white space that begins a node's line."""
        line = self.source[self.source.rfind("\n", 0, node.start_byte) + 1 : node.end_byte]
        return line[: len(line) - len(line.lstrip())]

    def called(self, node: Node) -> list[str]:
        """The functions that are called in a node."""
        return [self.text(field(call, "function")) for call in inside(node, "call_expression")]

    def names(self, node: Node) -> list[str]:
        """The names in a node, each once."""
        return list(dict.fromkeys(map(self.text, inside(node, "identifier"))))

    def declared(self, node: Node) -> dict[str, str]:
        """The type of each name that a declaration, parameter or function declares."""
        base = " ".join(self.text(field(node, "type")).split())
        found = {}
        for declarator in node.children_by_field_name("declarator"):
            stars = ""
            while inner := field(declarator, "declarator"):
                if declarator.type in ("pointer_declarator", "array_declarator"):
                    stars += "*"
                declarator = inner
            found[self.text(declarator)] = SAME_TYPE.get(base, base) + stars
        return found

    @cached_property
    def own_functions(self) -> dict[str, Signature]:
        """The functions that the file declares."""
        found = {}
        for declarator in inside(self.root, "function_declarator"):
            owner = around(declarator, "declaration", "function_definition")
            name = self.text(field(declarator, "declarator"))
            listed = parts(field(declarator, "parameters"))
            types = tuple(kind for one in listed for kind in self.declared(one).values())
            found[name] = Signature(self.declared(owner).get(name, "") if owner else "", types)
        return found

    @cached_property
    def functions(self) -> dict[str, Signature]:
        """Those, and the lab's."""
        lab = Tree("".join((LAB / name).read_text(encoding="utf-8") for name in HEADERS))
        return lab.own_functions | self.own_functions

    @cached_property
    def initialisers(self) -> list[Node]:
        """Each `name = value` of a declaration."""
        return list(inside(self.root, "init_declarator"))

    @cached_property
    def assigned(self) -> set[str]:
        """All that stands to the left of an assignment."""
        return {self.text(field(n, "left")) for n in inside(self.root, "assignment_expression")}

    @cached_property
    def constants(self) -> list[list[str]]:
        """Names that go together: those of each enum, and the numbers that are #defined."""
        groups = [parts(listed) for listed in inside(self.root, "enumerator_list")]
        defined = inside(self.root, "preproc_def")
        groups.append([d for d in defined if self.text(field(d, "value")).strip()[:1].isdecimal()])
        return [[self.text(field(node, "name")) for node in group] for group in groups]

    def definitions_of(self, names: Container[str]) -> list[Node]:
        """Those of these functions that the file defines."""
        functions = [node for node in parts(self.root) if node.type == "function_definition"]
        return [node for node in functions if any(name in names for name in self.declared(node))]

    def scope(self, node: Node) -> dict[str, str]:
        """The type of each variable that is declared before a node, the nearest last."""
        if node.id not in self._scopes:
            parent, found = node.parent, {}
            if parent:
                found = dict(self.scope(parent))
                earlier = [n for n in parent.named_children if n.end_byte <= node.start_byte]
                if parent.type == "function_definition":
                    earlier = [p for n in earlier for p in inside(n, "parameter_declaration")]
                for other in earlier:
                    if other.type.endswith("declaration"):
                        found |= self.declared(other)
            self._scopes[node.id] = {n: t for n, t in found.items() if n not in self.functions}
        return self._scopes[node.id]

    def type_of(self, node: Node | None) -> str:
        """The type of an expression, or "" if we cannot tell."""
        if node is None:
            return ""
        if node.type in ("true", "false") or operator(node) in TESTS:
            return "bool"
        match node.type:
            case "identifier":
                return self.scope(node).get(self.text(node), "")
            case "field_expression":
                return "int" if self.text(field(node, "field")) in ("row", "col") else ""
            case "subscript_expression":
                return self.type_of(field(node, "argument")).removesuffix("*")
            case "call_expression":
                signature = self.functions.get(self.text(field(node, "function")))
                return signature.result if signature else ""
            case "parenthesized_expression":
                return self.type_of(parts(node)[0])
            case "number_literal" | "binary_expression" | "unary_expression":
                return "int"
        return ""


def of_type(scope: dict[str, str], *types: str) -> list[str]:
    """The variables of some types."""
    return [name for name, kind in scope.items() if kind in types]
