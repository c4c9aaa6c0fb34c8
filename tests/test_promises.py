"""The public names, and the layers."""

import inspect
import re

from answers import model
from helpers import ROOT, maze_of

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
