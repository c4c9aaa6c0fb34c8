"""Imports point one way, between the folders and inside them, annotations included."""

import ast
import re
import sys
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT, python

PACKAGE = ROOT / "gridworld"
EXTRAS = {"PIL", "openpyxl", "tree_sitter", "tree_sitter_c"}
NAMED_AHEAD = {
    ("gridworld.occupant", "gridworld.square"),
    ("gridworld.occupant", "gridworld.maze"),
    ("gridworld.square", "gridworld.maze"),
    ("gridworld.actor", "gridworld.maze"),
}
MAY_IMPORT_WHEN_CALLED = re.compile(r"display|play|_repr_\w+_")


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {name_of(path): path for path in sorted(PACKAGE.rglob("*.py"))}


@cache
def layers():
    """Each part's depth, from the table in the docs."""
    page = (ROOT / "docs" / "code.md").read_text(encoding="utf-8")
    rows = page.split("Its one job")[1].split("\n\n")[0].splitlines()[2:]
    return {
        "gridworld." + part.removesuffix(".py").strip("/").replace("/", "."): depth
        for depth, row in enumerate(rows)
        for part in re.findall(r"`(.*?)`", row.split("|")[1])
    }


def depth_of(module):
    parts = [part for part in layers() if f"{module}.".startswith(f"{part}.")]
    assert parts, f"{module} is not in the table in docs/code.md"
    return layers()[max(parts, key=len)]


def statements_in(node, annotations):
    """Every import, less those in the methods that may import downwards."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not annotations and "TYPE_CHECKING" in ast.unparse(getattr(child, "test", ast.Pass())):
            continue
        elif not MAY_IMPORT_WHEN_CALLED.fullmatch(str(getattr(child, "name", ""))):
            yield from statements_in(child, annotations)


def imports_of(module):
    """The lesson's own classes may name one another, in annotations."""
    return [other for other in all_imports_of(module) if (module, other) not in NAMED_AHEAD]


def all_imports_of(module, annotations=True):
    folder = MODULES[module].relative_to(ROOT).parent.parts
    for node in statements_in(ast.parse(MODULES[module].read_bytes()), annotations):
        for alias in node.names:
            if isinstance(node, ast.Import):
                yield alias.name
            else:
                above = folder[: len(folder) + 1 - node.level] if node.level else ()
                base = ".".join(filter(None, [*above, node.module]))
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in MODULES else base


INNER = [name for name in MODULES if name not in ("gridworld", "gridworld.__main__")]


@pytest.mark.parametrize("part", layers())
def test_imports_point_only_up_the_table(part):
    for module in (name for name in INNER if depth_of(name) == layers()[part]):
        for other in imports_of(module):
            top = other.split(".")[0]
            if other in INNER:
                assert depth_of(other) <= depth_of(module), (module, other)
            elif other != "gridworld":
                assert top in sys.stdlib_module_names or top in EXTRAS, (module, other)
                assert top != "tkinter" or module.startswith("gridworld.window.tk"), module


def test_no_import_that_runs_goes_round_in_a_circle():
    graph = {name: set(all_imports_of(name, annotations=False)) & set(INNER) for name in INNER}
    assert len(list(TopologicalSorter(graph).static_order())) == len(INNER)


def test_no_two_folders_import_one_another():
    def part_of(module):
        return max((p for p in layers() if f"{module}.".startswith(f"{p}.")), key=len)

    graph = defaultdict(set)
    for name in INNER:
        graph[part_of(name)] |= {part_of(o) for o in imports_of(name) if o in INNER} - {
            part_of(name)
        }
    assert len(list(TopologicalSorter(graph).static_order())) == len(layers())


def test_a_folder_is_imported_by_its_full_name():
    for name, path in MODULES.items():
        nodes = ast.walk(ast.parse(path.read_bytes()))
        assert all(getattr(node, "level", 0) <= 1 for node in nodes), name


def test_no_two_classes_have_one_name():
    homes = defaultdict(list)
    for name, path in MODULES.items():
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and "stand_ins" not in name:  # those are Pacman's
                homes[node.name].append(name)
    assert not {name: found for name, found in homes.items() if len(found) > 1}


def test_the_judge_starts_no_process():
    for module in INNER:
        if module.startswith("gridworld.checker.judge"):
            assert not {"subprocess", "threading"} & set(imports_of(module)), module


def test_importing_gridworld_imports_neither_tk_nor_pillow():
    code = "import gridworld.cli, gridworld.lab, gridworld.window, sys; print(*sys.modules)"
    modules = python("-c", code).stdout.split()
    assert "gridworld.maze" in modules and not {"tkinter", "PIL", "queue"} & set(modules)
