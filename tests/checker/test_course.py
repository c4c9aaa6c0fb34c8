"""Writing the course out, watching an answer, and marking a class."""

import os
from pathlib import Path

import pytest
from answers import BFS, model
from helpers import ROOT, python

from gridworld.course.catalogue import EXERCISES


def test_the_course_is_written_out_and_never_overwrites(cli, write):
    write("course/bfs.py", "# my work")
    result = cli("exercises", "course", "--json")
    assert result.json["kept"] == ["bfs.py"] and Path("course/bfs.py").read_bytes() == b"# my work"
    assert not os.path.exists("course/solutions")
    for name in EXERCISES:
        brief = Path(f"course/{name}.md").read_text(encoding="utf-8")
        assert f"pictures/{name}.svg" in brief and f"pictures/{name}.svg" in result.json["written"]
        assert "Hint 3" in brief
    assert len(cli("exercises", "course", "--solutions", "--json").json["written"]) == len(
        EXERCISES
    )
    assert cli("exercises", "course/bfs.py").status == 2


@pytest.mark.parametrize("name", EXERCISES)
def test_every_starter_runs(name):
    without_a_window = "import sys, runpy; sys.modules['tkinter'] = None; "
    without_a_window += f"runpy.run_path('{name}.py', run_name='__main__')"
    done = python("-B", "-c", without_a_window, cwd=ROOT / "exercises")
    assert done.returncode == 0, done.stderr


def test_progress_through_a_folder(cli, write):
    assert "gridworld exercises DIR" in cli("check").err
    write("square.py", model("square"))
    write("keys.py", (ROOT / "exercises" / "keys.py").read_bytes())
    result = cli("check")
    assert (
        result.status == 0
        and "[x] square" in result.out
        and "1 of 2 passed. Next: gridworld check keys.py" in result.out
    )
    write("keys.py", "class")
    assert cli("check").status == 1


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("check absent/bfs.py", "cannot read it"),
        ("check lab7.py", "--exercise NAME"),
        ("watch lab7.py --exercise square", "no search to watch"),
        ("watch lab7.py m.txt --exercise bfs --failure", "do not name one"),
        ("grade absent -o marks.csv", "no such folder"),
        ("grade . -o marks.csv", "one folder for each student"),
        ("grade . -o marks.xlsx", ".csv or .html"),
        ("grade . -o absent/marks.csv", "cannot write"),
    ],
)
def test_bad_input(cli, write, arguments, words):
    write("lab7.py", BFS)
    result = cli(*arguments.split())
    assert result.status == 2 and words in result.err
