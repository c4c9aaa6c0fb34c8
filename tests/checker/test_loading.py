"""A right answer passes however it ends, wherever its helpers are, and in any notebook."""

# ruff: noqa: E501

import json
import sys

import pytest
from answers import BFS, BFS_SETS, MARK_START, edit

from gridworld.checker.c.complaints import complaint
from gridworld.checker.checking import check
from gridworld.checker.python import libraries
from gridworld.course.catalogue import EXERCISES
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import source_of

STEPS = "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n"
WITHOUT_STEPS = edit(BFS_SETS, STEPS, "")
TWICE = edit(BFS, MARK_START, "")


def verdict_on(path, find_line=False):
    return check(path, EXERCISES["bfs"], find_line)


@pytest.fixture(params=["in its own process", "in this one"])
def anywhere(request):
    if request.param == "in this one":
        request.getfixturevalue("in_process")


@pytest.mark.parametrize(
    "ending",
    [
        "input('Press Enter')",
        "import sys; sys.exit(0)",
        "quit()",
        "import unittest; unittest.main()",
    ],
)
def test_a_right_answer_may_end_its_top_level(write, ending):
    assert verdict_on(write("bfs.py", f"{BFS}\n{ending}\n")).passed


def test_a_wrong_answer_that_ends_so_is_still_given_its_line(write):
    plain = verdict_on(write("bfs.py", TWICE), True)
    assert verdict_on(write("bfs.py", f"{TWICE}\ninput()\n"), True).line == plain.line > 0


@pytest.mark.parametrize(
    "source", [f"input()\n{BFS}", f"{WITHOUT_STEPS}\ninput()\n{STEPS}"], ids="ab"
)
def test_an_ending_that_comes_too_soon_is_what_is_blamed(write, in_process, source):
    verdict = verdict_on(write("bfs.py", source))
    assert "input()" in verdict.summary
    assert source.split("\n")[verdict.showed_at - 1] == "input()"


@pytest.mark.parametrize(
    "answer, line, files",
    [
        ("bfs.py", "from ways import STEPS", ["ways.py"]),
        ("bfs.py", "from .ways import STEPS", ["ways.py"]),
        ("bfs.py", "from . import STEPS", ["__init__.py"]),
        ("bfs.py", "from kit.deep import moves; STEPS = moves.STEPS", ["kit/deep/moves.py"]),
        ("bfs.py", "from lab7.ways import STEPS", ["__init__.py", "ways.py"]),
        ("a/bfs.py", "from ..ways import STEPS", ["__init__.py", "a/__init__.py", "ways.py"]),
    ],
)
def test_helpers_are_found_and_run_afresh(write, anywhere, answer, line, files):
    for name in files:
        write(f"lab7/{name}", STEPS)
    fresh = "\nassert len(STEPS) == 4\nSTEPS.append(STEPS[0])\n"
    before = set(sys.modules)
    verdict = verdict_on(write(f"lab7/{answer}", line + fresh + WITHOUT_STEPS))
    for name in sys.modules.keys() - before:
        if name.startswith(("ways", "kit", "lab7", "<")):
            del sys.modules[name]
    assert verdict.passed, verdict.message


def test_an_endless_loop_in_their_package_is_no_slow_import(write, monkeypatch):
    monkeypatch.setattr("gridworld.checker.judge.trials.SECONDS", 0.3)
    write("kit/__init__.py", "while True: pass")
    assert verdict_on(write("bfs.py", f"import kit\n{BFS}")).mistake == "never-ends"


def test_a_missing_library_leaves_the_answer_unchecked(write, in_process, monkeypatch):
    monkeypatch.setitem(libraries.PACKAGES, "famous", "famous-py")
    verdict = verdict_on(write("bfs.py", f"import famous.part\n{BFS}"))
    assert (verdict.mistake, verdict.library, verdict.showed_at) == ("unchecked", "famous", 1)
    assert verdict.install == "python -m pip install famous-py" in verdict.message


@pytest.mark.parametrize("module", ["pyamaze", "pythonds", "simpleai", "my_helpers"])
def test_any_other_comes_with_a_caution(cli, write, in_process, monkeypatch, module):
    monkeypatch.setattr(sys, "path", [p for p in sys.path if "site-packages" not in p])
    monkeypatch.delitem(sys.modules, module, raising=False)
    write("maze.py", "")
    verdict = verdict_on(write("bfs.py", f"import {module}\n{BFS}"))
    assert (verdict.mistake, verdict.install) == ("unchecked", f"python -m pip install {module}")
    assert "not well known" in verdict.message and cli("check", "bfs.py").status == 2


def test_pip_is_not_offered_for_a_part_of_python():
    assert libraries.install_command("msvcrt") == libraries.caution("msvcrt") == ""
    assert libraries.install_command("x; y") == libraries.caution("numpy") == ""


@pytest.mark.parametrize("module", ["heapg", "maht", "gridwold", "Helper", "json.nothing"])
def test_a_misspelt_module_is_the_students_fault(write, in_process, module):
    write("helpers.py", "")
    verdict = verdict_on(write("bfs.py", f"import {module}\n{BFS}"))
    assert verdict.mistake in ("crash", "misspelt-name") and "pip" not in verdict.message


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def in_solve(line):
    return edit(BFS, "    queue = ", f"    {line}\n    queue = ")


NOTEBOOKS = {
    "assigned": [f"x = !ls\nprint(x[0])\nhere = %pwd\n{BFS}"],
    "bare": ["pwd", "ls -l", "cd ..", "pip install numpy", BFS],
    "continued": [f"!pip install a \\\n    b \\\n    c\n{BFS}"],
    "writefile": [f"%%writefile bfs.py\n{BFS}", "from bfs import solve"],
    "file": [f"%%file bfs.py\n{BFS}"],
    "helper": [f"%%file moves.py\n{STEPS}", "import moves\nSTEPS = moves.STEPS", WITHOUT_STEPS],
    "data": ["%%writefile m.txt\nS.E", "%%writefile -a m.txt\nE", in_solve("assert open('m.txt').read() == 'S.E\\nE\\n'")],
    "await": [f"import asyncio\nSTEPS = await asyncio.sleep(0, {STEPS[8:]})", WITHOUT_STEPS],
    "future": ["x = 1", "from __future__ import annotations\ndef f(a: Later): pass", BFS],
    "display": [in_solve("display(maze)")],
    "ipython": ["from IPython.display import clear_output", in_solve("clear_output(wait=True)")],
    "remainder": [f"!ls\nx = (7\n)\ny = x % 2\n{BFS}"],
}  # fmt: skip


@pytest.mark.parametrize("cells", NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_a_notebook_passes_as_it_runs_in_jupyter(write, anywhere, cells):
    verdict = verdict_on(write("bfs.ipynb", notebook(*cells)))
    assert verdict.passed, verdict.message


def test_a_notebooks_lines_keep_their_numbers(write, in_process):
    cells = "!a \\\n b", "from __future__ import annotations\n!a \\\n b\ndef solve(m): 1 / 0"
    assert "line 4 of code cell 2" in verdict_on(write("bfs.ipynb", notebook(*cells))).message


def test_a_notebook_saves_nothing_outside_its_folder(write, in_process, tmp_path):
    assert verdict_on(write("ann/bfs.ipynb", notebook("%%file ../out.txt\nx", BFS))).passed
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize(
    "data, words",
    [
        ("x = 1\n".encode("utf-16"), "line 1: Python cannot read the byte 0xFF"),
        (b"x = 1\ny = 'caf\xe9'\n", "line 2: Python cannot read the byte 0xE9"),
        (b"\xef\xbb\xbfx = 1\r\n\r\n\r\n\x93y\x94", "line 4: Python cannot read the byte 0x93"),
        (b"# coding: klingon\n", "klingon"),
        (b"# coding: hex\n", "`coding` comment"),
        (b"x = 1\n\0", "line 2: it has a zero byte"),
    ],
)
def test_a_file_that_python_would_refuse(write, data, words):
    with pytest.raises(MazeError, match=words):
        source_of(write("bfs.py", data))
    verdict = verdict_on("bfs.py")
    assert verdict.mistake == "syntax-error" and words in verdict.summary


def test_files_as_people_save_them(write):
    assert source_of(write("a.py", b"\xef\xbb\xbfx = 1\r\ny = 2\r\n")) == "x = 1\ny = 2\n"
    assert source_of(write("a.c", b"// caf\xe9\r\nint x;")).endswith("\nint x;")


@pytest.mark.parametrize(
    "said",
    [
        'Undefined symbols for architecture arm64:\n  "_is_valid", referenced from:\n',
        "ld: Undefined symbols:\n  _is_valid, referenced from:\n      _solve in answer-1.o\n",
    ],
    ids=["Xcode 14", "Xcode 15"],
)
def test_apples_linkers(said):
    run = complaint(said, "int x;\nbool is_valid(void);")
    assert (run.ending, run.fields, run.line) == ("syntax:undefined", {"name": "is_valid"}, 2)
