"""What `gridworld site` writes, and above all what it does not."""

import base64
import re
import shutil
import zipfile
import zlib
from pathlib import Path

import pytest
from helpers import ROOT

from gridworld.site import libraries

SPEC = """
from gridworld.course import Exercise, Stage

def answer(grid):
    secret_total = sum(map(sum, grid))  # secret_comment
    return secret_total

def first_row(grid):
    secret_row = grid[0]
    return sum(secret_row)

def secret_judge(maze, result, expected):
    return result == expected

EXERCISE = Exercise(
    name="walls", function="walls", answer=answer, wrong={first_row: "All the rows?"},
    arguments=lambda secret_maze: (secret_maze.to_matrix(),), accepts=secret_judge,
    rule_out=lambda secret_maze: secret_maze.width > 6, brief="Count them.",
    stages=[Stage("flat", on=lambda secret_maze: secret_maze.height == 1), Stage("rest")],
)
"""


@pytest.fixture(autouse=True)
def few_mazes(monkeypatch):
    monkeypatch.setattr("gridworld.site.parcels.MANY", 20)


def all_in(folder):
    """Every byte of a site, with its zips and its parcels opened."""
    found = []
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        found += [path.name.encode(), data := path.read_bytes()]
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                found += [name.encode() + archive.read(name) for name in archive.namelist()]
        for parcel in re.findall(rb'"exercise": "([^"]*)"', data):
            found.append(zlib.decompress(base64.b64decode(parcel)))
    return b"\n".join(found)


def test_a_teachers_code_is_published_only_when_asked_for(cli, write):
    spec = write("secret_spec.py", SPEC)
    assert cli("site", "out", "--exercise", spec, "--with-answers").status == 0
    assert b"secret_total" in all_in("out")
    done = cli("site", "out", "--exercise", spec)
    assert "its code is not sent" in done.err and "leaves out `accepts`" in done.err
    assert b"secret_" not in all_in("out") and b"All the rows?" in all_in("out")


def test_a_page_that_is_dropped_goes_and_the_teachers_own_stay(cli, write):
    cli("site", "out", "--exercise", write("spec.py", SPEC), "--with-answers")
    write("out/mine.html", "mine")
    cli("site", "out", "--exercise", "bfs")
    pages = {path.stem for path in Path("out").glob("*.html")}
    assert pages == {"index", "playground", "python", "c", "bfs", "mine"}
    assert b"secret_" not in all_in("out")


def test_no_model_answer_is_published(cli):
    assert "bfs" in cli("site", "course", "--json").json["exercises"]
    cli("site", "ready", "--exercise", "islands")
    published = all_in("course") + all_in("ready")
    for path in *(ROOT / "exercises").glob("solutions/*.py"), *ROOT.glob("exercises/*/*_spec.py"):
        assert path.read_bytes() not in published, path
    assert not re.search(rb"_exercises/(solutions|ready|examples|c)/\w", published)
    assert b"C stays on the desktop" in Path("course/c.html").read_bytes()
    assert str(ROOT).encode() not in published


def test_building_again_changes_nothing(cli):
    for _ in range(2):
        assert cli("site", "out", "--exercise", "bfs").err == ""


@pytest.mark.parametrize(
    "change, flags, words",
    [
        (("", ""), ". --exercise spec.py", "its answer would be published"),
        (('name="walls"', 'name="Index"'), "out --exercise spec.py", "Rename the exercise"),
        (
            ("(secret_maze.to_matrix(),)", "(__import__('numpy').array(secret_maze.to_matrix()),)"),
            "out --exercise spec.py",
            "only Python's library",
        ),
        (("", ""), "out --exercise pacman_bfs", "another course's"),
        (("", ""), "out --exercise bsf", "Did you mean bfs?"),
        (("", ""), "out --exercise bfs --offline", "Install Node.js"),
    ],
)
def test_a_refusal_writes_nothing(cli, write, monkeypatch, change, flags, words):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    write(
        "spec.py", SPEC.replace(*change).replace("sum(map(sum, grid))", "int(sum(map(sum, grid)))")
    )
    done = cli("site", *flags.split())
    assert done.status == 2 and words in done.err and not list(Path().rglob("*.html"))


def test_a_library_that_is_not_the_pinned_one_is_refused(cli, monkeypatch):
    monkeypatch.setattr(libraries, "from_npm", lambda package, files: dict.fromkeys(files, b"x"))
    assert "is not the one in pyodide@" in cli("site", "out", "--offline").err
