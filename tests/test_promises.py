"""The public names, and the layers."""

import ast
import inspect
import re
import sys

import pytest
from answers import model
from helpers import ROOT, maze_of, python

import gridworld
from gridworld import lab
from gridworld.cli.arguments import parser
from gridworld.formats import FORMATS
from gridworld.generators import GENERATORS
from gridworld.search import SEARCHES


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if not p.name.startswith("_")]
    return str(inspect.Signature(bare))


def python_names():
    maze = maze_of("SE")
    instances = {
        gridworld.Maze: maze,
        gridworld.Result: gridworld.solve(maze),
        lab.LabMaze: lab.LabMaze(maze, show_exit=True),
    }
    for module in gridworld, lab:
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            maker = thing if inspect.isfunction(thing) else vars(thing).get("__init__")
            yield path + (signature(maker) if maker and name not in ("Result", "Square") else "")
            if inspect.isclass(thing):
                members = {*vars(thing), *(vars(instances[thing]) if thing in instances else ())}
                for member in sorted(m for m in members if not m.startswith("_")):
                    value = getattr(thing, member, None)
                    yield f"{path}.{member}" + (
                        signature(value) if inspect.isroutine(value) else ""
                    )


def command_names(cli, write):
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        for action in command._actions:
            yield from (f"{name} {word}" for word in action.option_strings or [action.metavar])
    write("m.txt", "S1#1E")
    write("class/one/square.py", model("square"))
    for line in [
        "reach m.txt", "solve m.txt", "compare m.txt", "generate prim", "convert m.txt m.json",
        "draw m.txt -o m.svg", "exercises course", "check class/one/square.py", "check class/one",
        "grade class -o m.csv",
    ]:  # fmt: skip
        facts = cli(*line.split(), "--json").json
        keys = {*facts, *(key for row in facts.get("searches", ()) for key in row)}
        yield from (f"{line.split()[0]} --json {key}" for key in sorted(keys))
    yield from (f"search {name}" for name in SEARCHES)
    yield from (f"generator {name}" for name in GENERATORS)
    yield from (f"format {format.name}" for format in FORMATS)


def test_the_public_names_are_those_that_were_promised(cli, write):
    promised = (ROOT / "tests" / "public.txt").read_text(encoding="utf-8").splitlines()
    assert sorted([*python_names(), *command_names(cli, write)]) == promised


def test_the_manual_teaches_every_public_name():
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("reference.md", "lab.md")
    )
    for name in python_names():
        word = name.split("(")[0].split(".")[-1]
        assert re.search(rf"\b{word}\b", manual), name


def layers():
    """Each part's depth, from the table in the docs."""
    table = (
        (ROOT / "docs" / "code.md").read_text(encoding="utf-8").split("Its job")[1].split("\n\n")[0]
    )
    rows = [re.findall(r"`(\w+)/?`", row.split("|")[1]) for row in table.splitlines()[2:]]
    return {name: depth for depth, names in enumerate(rows) for name in names}


def imports_in(node):
    """The imports that run, less the two kinds of method that may import upwards."""
    for child in ast.iter_child_nodes(node):
        exempt = getattr(child, "name", "") in ("display", "_repr_svg_")
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not exempt and not (
            isinstance(child, ast.If) and "TYPE_CHECKING" in ast.dump(child.test)
        ):
            yield from imports_in(child)


@pytest.mark.parametrize("part", layers())
def test_imports_point_only_up_the_layers(part):
    package, depths = ROOT / "gridworld", layers()
    assert {
        p.stem for p in package.iterdir() if p.suffix in ("", ".py") and p.name[0] != "_"
    } == set(depths)
    for path in [*package.glob(f"{part}.py"), *package.glob(f"{part}/**/*.py")]:
        for node in imports_in(ast.parse(path.read_bytes())):
            module, level = getattr(node, "module", None), getattr(node, "level", 0)
            for name in [module] if module else [alias.name for alias in node.names]:
                top = name.split(".")[0]
                if level == len(path.relative_to(package).parts):
                    assert depths.get(top, 0) <= depths[part], (path, name)
                elif not level:
                    assert top in sys.stdlib_module_names or top == "PIL", (path, name)
                    assert top != "tkinter" or part == "window", path


def test_importing_gridworld_imports_neither_tk_nor_pillow():
    code = "import gridworld.cli, gridworld.lab, gridworld.window, sys; print(*sys.modules)"
    modules = python("-c", code).stdout.split()
    assert "gridworld.maze" in modules and not {"tkinter", "PIL", "queue"} & set(modules)
