"""Puts many changes into one source, so that a single program can try any of them.

    if (i <= 4)     becomes     if (GW_ON(7) ? (i < 4) : GW_ON(8) ? (i <= 3) : (i <= 4))

Each edit is widened to the nearest part of the tree that can be switched like that.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from tree_sitter import Node

from gridworld.checker.c.compiler import THEIRS
from gridworld.checker.changes import Change, Edit

from .tree import LOGIC, Tree, around, field, inside, operator, parts

CHANGE_FILE = "change"  # the compiler's complaints about change 7 name the file "change7"


class Site(NamedTuple):
    """A stretch of the source that has other versions."""

    start: int
    end: int
    kind: str  # expression, statement, gap (between statements), or global (its first value)
    name: str = ""  # of the global


def sites_of(tree: Tree, change: Change) -> dict[Site, str] | None:
    """The text that a change gives to each site. None if it needs a program of its own."""
    found = [_site_of(tree, edit) for edit in change.edits]
    sites = [site for site in found if site]
    if len(sites) < len(found):
        return None
    versions = {}
    for site in sites:
        holders = [s for s in sites if s != site and _holds(s, site)]
        if not holders:
            edits = [e for e, its in zip(change.edits, sites) if its == site or _holds(site, its)]
            start, end = min(site.start, *(e.start for e in edits)), site.end
            shifted = tuple(Edit(e.start - start, e.end - start, e.text) for e in edits)
            versions[site] = change._replace(edits=shifted).applied_to(tree.source[start:end])
    return versions


def _holds(outer: Site, inner: Site) -> bool:
    if inner.kind == "gap":
        return outer.start < inner.start < outer.end
    return outer.start <= inner.start and inner.end <= outer.end


def _site_of(tree: Tree, edit: Edit) -> Site | None:
    old = tree.source[edit.start : edit.end]
    start = edit.end - len(old.lstrip())  # a statement is deleted with the space before it
    node = tree.root.descendant_for_byte_range(start, edit.end)
    if not old and "\n" in edit.text:
        block = tree.root.descendant_for_byte_range(start - 1, start + 1)
        if block and block.type in ("compound_statement", "case_statement"):
            return Site(start, start, "gap")
    regroups = any(sign in edit.text or sign in old for sign in LOGIC)
    spills = not edit.text.strip() and old in (";", "else")  # it changes what governs what
    while node:
        parent = node.parent
        if parent and parent.type == "init_declarator" and not around(node, "compound_statement"):
            is_value = node == field(parent, "value") and node.type == "initializer_list"
            name = tree.names(parent)[0]
            return Site(node.start_byte, node.end_byte, "global", name) if is_value else None
        if _is_switchable(node, regroups) and (not spills or node.type == "compound_statement"):
            kind = "statement" if node.type.endswith("statement") else "expression"
            return Site(node.start_byte, node.end_byte, kind)
        node = parent
    return None


def _is_switchable(node: Node, regroups: bool) -> bool:
    parent = node.parent
    if not parent or not node.is_named or not around(node, "function_definition"):
        return False
    if node.type.endswith("statement"):
        return node.type not in ("case_statement", "labeled_statement")
    if node.type in ("initializer_list", "initializer_pair", "declaration", "string_literal"):
        return False
    if operator(parent) in LOGIC:
        return not regroups and operator(node) not in LOGIC
    if parent.type == "parenthesized_expression":
        return field(parent.parent, "condition") == parent
    is_value = parent.type in ("init_declarator", "initializer_pair") and node == field(
        parent, "value"
    )
    return is_value or parent.type in ("initializer_list", "for_statement")


def switched(tree: Tree, changes: Mapping[int, dict[Site, str]]) -> str:
    """One source with each of these changes, by its number."""
    versions: dict[Site, dict[int, str]] = defaultdict(dict)
    for number, sites in changes.items():
        for site, text in sites.items():
            versions[site][number] = text
    pieces: list[tuple[int, int, int, str]] = []  # offset, then what settles ties, and the text
    patches = []
    for site, texts in versions.items():
        line = tree.source.count("\n", 0, site.start) + 1
        named = {n: f'\n#line {line} "{CHANGE_FILE}{n}"\n{text}\n' for n, text in texts.items()}
        back = f'\n#line {line} "{THEIRS}"\n'
        if site.kind == "global":
            for number, text in named.items():
                other = f"&(__typeof__({site.name})){text}"
                copy = f"__builtin_memcpy(&{site.name}, {other}, sizeof {site.name});"
                patches.append(f"if (GW_ON({number})) {copy}")
            continue
        if site.kind == "expression":
            opening = "(" + "".join(f"GW_ON({n}) ? ({text}) : " for n, text in named.items()) + "("
            closing = "))"
        else:
            opening = "".join(f"if (GW_ON({n})) {{{text}}}" for n, text in named.items())
            closing = ""
            if site.kind == "statement":
                unchanged = " && ".join(f"GW_OFF({number})" for number in texts)
                opening, closing = f"{{{opening} if ({unchanged}) {{", "}}"
        pieces.append((site.start, 1 if site.kind == "gap" else 2, -site.end, opening + back))
        pieces.append((site.end, 0, -site.start, closing))
    for declaration in inside(tree.root, "declaration"):
        # A table that is switched cannot be fixed as the program is compiled.
        is_table = any(inside(declaration, "initializer_list"))
        for word in parts(declaration) if is_table else ():
            is_local = around(declaration, "function_definition")
            if tree.text(word) == ("static" if is_local else "const"):
                pieces += [(word.start_byte, 3, 0, "/*"), (word.end_byte, 0, 0, "*/")]
    written, copied = [], 0
    for offset, _, _, piece in sorted(pieces):
        written += [tree.source[copied:offset], piece]
        copied = offset
    source = "".join(written) + tree.source[copied:]
    return (
        f'#define solve gw_solve\n#line 1\n{source}\n#undef solve\n#line 1 "{THEIRS}"\n'
        f"bool solve(Maze m) {{{''.join(patches)} return gw_solve(m);}}"
    )
