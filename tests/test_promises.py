"""The public names."""

import ast
import inspect
import re

import pytest
from answers import model
from helpers import ROOT, maze_of

import gridworld
from gridworld import course, lab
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
        gridworld.Square: maze.start,
        gridworld.Space: gridworld.Space(maze),
        gridworld.Result: gridworld.solve(maze),
        lab.LabMaze: lab.LabMaze(maze, show_exit=True),
    }
    for module in gridworld, lab:
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            maker = thing if inspect.isfunction(thing) else vars(thing).get("__init__")
            yield path + (
                signature(maker) if maker and name not in ("Result", "Space", "Square") else ""
            )
            if inspect.isclass(thing):
                ours = [base for base in thing.__mro__ if base.__module__.startswith("gridworld")]
                members = {
                    *(member for base in ours for member in vars(base)),
                    *(vars(instances[thing]) if thing in instances else ()),
                }
                for member in sorted(m for m in members if not m.startswith("_")):
                    value = getattr(thing, member, None)
                    yield f"{path}.{member}" + (
                        signature(value) if callable(value) and inspect.isroutine(value) else ""
                    )


def command_names(cli, write):
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        for action in command._actions:
            yield from (f"{name} {word}" for word in action.option_strings or [action.metavar])
    write("m.txt", "S1#1E")
    write("class/one/square.py", model("square"))
    write("grid.py", "rows = ['S..', '.#E']")
    for line in [
        "reach m.txt", "solve m.txt", "compare m.txt", "generate prim", "convert m.txt m.json",
        "draw m.txt -o m.svg", "exercises course", "check class/one/square.py", "check class/one",
        "grade class -o m.csv", "quiz --count 1 -o q.html", "autograder --exercise square -o a.zip",
        "watch grid.py",
    ]:  # fmt: skip
        facts = cli(*line.split(), "--json").json
        keys = {*facts, *(key for row in facts.get("searches", ()) for key in row)}
        yield from (f"{line.split()[0]} --json {key}" for key in sorted(keys))
    yield from (f"search {name}" for name in SEARCHES)
    yield from (f"generator {name}" for name in GENERATORS)
    yield from (f"format {format.name}" for format in FORMATS)


PROMISED = (ROOT / "tests" / "public.txt").read_text(encoding="utf-8").splitlines()


def parameters(line):
    """Those that can be given by position, and those that must be named, each with its default."""
    given = ast.parse(f"def f({line.partition('(')[2] or ')'}: pass").body[0].args

    def with_defaults(names, defaults):
        texts = [default and ast.unparse(default) for default in defaults]
        texts = [None] * (len(names) - len(texts)) + texts
        return [(name.arg, text) for name, text in zip(names, texts)]

    return with_defaults(given.args, given.defaults), with_defaults(
        given.kwonlyargs, given.kw_defaults
    )


def still_works(promised, now):
    """Whether every call that suited the promised line suits the present one."""
    (placed, named), (placed_now, named_now) = parameters(promised), parameters(now)
    added = {*placed_now[len(placed) :], *named_now} - set(named)
    kept = placed_now[: len(placed)] == placed and set(named) <= {*placed_now, *named_now}
    return kept and all(default is not None for _, default in added)


@pytest.mark.parametrize(
    "now, works",
    [
        ("f(a, b=1, *, c=2, d=3)", True),
        ("f(a, b=1, c=2)", True),
        ("f(a, b=2, *, c=2)", False),
        ("f(a, z=0, b=1, *, c=2)", False),
        ("f(a, b=1)", False),
        ("f(a, b=1, *, c=2, d)", False),
    ],
)
def test_only_a_new_optional_argument_is_no_break(now, works):
    assert still_works("f(a, b=1, *, c=2)", now) == works


def test_all_that_was_promised_still_works(cli, write):
    present = {line.split("(")[0]: line for line in [*python_names(), *command_names(cli, write)]}
    for line in PROMISED:
        assert still_works(line, present[line.split("(")[0]]), line


def test_nothing_is_exported_by_accident():
    pinned = {line.split("(")[0] for line in PROMISED}
    for module in gridworld, lab:
        assert {f"{module.__name__}.{name}" for name in module.__all__} <= pinned


def test_a_teachers_exercise_keeps_its_fields():
    fields = list(inspect.signature(course.Exercise).parameters)
    optional = (
        "accepts mazes usual_mazes rule_out wrong stages weights forbidden more brief starter"
    )
    assert fields[:4] == ["name", "function", "arguments", "answer"]
    assert set(optional.split()) <= set(fields)
    assert course.__all__ == ["Exercise", "Stage", "legal_shortest_path"]


def test_the_manual_teaches_every_public_name():
    manual = "".join(
        (ROOT / page).read_text("utf-8") for page in ("docs/reference.md", "exercises/python.md")
    )
    for name in (line for line in PROMISED if line.startswith("gridworld.")):
        word = name.split("(")[0].split(".")[-1]
        assert re.search(rf"\b{word}\b", manual), name
