"""`grade` and Gradescope, from the command line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from answers import BFS, BFS_SETS, MARK_START, edit, model
from browser import PHONE, scrolls_sideways, sheets
from downloads import BLACKBOARD, CANVAS, MOODLE, receipt, table, zip_of
from helpers import ROOT, environment, posix_only

from gridworld.classroom import grading
from gridworld.classroom.copies import is_copy
from gridworld.course.catalogue import EXERCISES, exercise_for
from gridworld.support import files

TWICE = edit(BFS, MARK_START, "")
NO_RESULT = edit(BFS, "return True", "return 7")
ISLANDS = str(ROOT / "exercises" / "ready" / "islands_spec.py")


def test_a_class_is_marked_by_the_real_checker(cli, write):
    write("class/=cmd()/week 7/BFS.py", BFS_SETS)
    write("class/a&b \u674e/bfs.py", TWICE + "\nraise ValueError('<script>')")
    write("class/copies/bfs (1).py", model("bfs").replace("other", "next_") + "# mine")
    write("class/half/bfs.py", NO_RESULT)
    write("class/imports/bfs.py", "from gridworld._exercises.solutions.bfs import *")
    write("class/nothing/notes.txt", BFS)
    write("class/quits/bfs.py", "import os; os._exit(0)")
    result = cli(*"grade class -o marks.csv --report r.html --feedback back".split())
    rows = table()
    assert list(rows[0])[:6] == ["student", "exercise", "passed", "mistake", "message", "file"]
    assert [(row["student"], row["mistake"]) for row in rows] == [
        ("'=cmd()", ""),
        ("a&b \u674e", "crash"),
        ("copies", ""),
        ("half", "wrong-return"),
        ("imports", "inherited"),
        ("nothing", "missing"),
        ("quits", "crash"),
    ]
    assert [row["student"] for row in rows if "copy" in row["notes"]] == ["copies"]
    assert [row["student"] for row in rows if 0 < float(row["score"]) < 1] == ["half"]
    assert result.status == 0 and "2 of 7 answers passed.\n    2  bfs: crash" in result.out
    page = Path("r.html").read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and "a&amp;b" in page
    assert len(os.listdir("back")) == 7 and sorted(os.listdir()) == [
        *"back class".split(),
        "marks.csv",
        "r.html",
    ]
    assert "copy" not in Path("back/copies_feedback.txt").read_text(encoding="utf-8")


def test_notebooks_and_pacman_are_marked(cli, write):
    cell = {"cell_type": "code", "source": BFS_SETS.splitlines(keepends=True)}
    write("class/a/Lab 7.ipynb", json.dumps({"cells": [cell], "nbformat": 4}))
    write("class/b/bfs.ipynb", "{")
    write("class/c/search.py", "def depthFirstSearch(problem):\n    return []\n")
    names = ["--exercise", "bfs", "--exercise", "pacman_dfs"]
    marks = cli("grade", "class", "-o", "marks.csv", "--json", *names).json["students"]
    assert marks["a"][0]["passed"] and marks["b"][0]["mistake"] == "syntax-error"
    assert [mark["mistake"] == "missing" for mark in marks["c"]] == [True, False]


@pytest.mark.skipif(
    not any(map(shutil.which, ["cc", "gcc", "clang"])), reason="it needs a compiler"
)
def test_c_is_marked(cli, write):
    course = ROOT / "exercises" / "c"
    right = (course / "solutions" / "solveBfs.c").read_text("utf-8").replace("current", "here")
    starter = (course / "solveBfs.c").read_bytes()
    write(
        "d.zip",
        zip_of(
            {
                "a_1_1_solveBfs-1.c": right,
                "a_1_2_solveBfs-2.c": starter,
                "b_2_3_solveBfs.c": starter,
            }
        ),
    )
    marks = cli("grade", "d.zip", "-o", "marks.csv", "--json").json["students"]
    (a,), (b,) = marks.values()
    assert a["passed"] and a["copied"] and not b["copied"] and "solveBfs.md" in b["message"]


@posix_only
@pytest.mark.parametrize("name", ['say "hi"', "$HOME `x`", "it's a\\b"])
def test_a_printed_command_can_be_pasted(cli, write, checked, name):
    path = write(f"{name}/bfs.py", "wrong")
    command = cli("check", name).out.partition("Next: gridworld check")[2]
    assert subprocess.check_output(["sh", "-c", f"printf %s {command}"], text=True) == path


DOWNLOADS = {
    "Canvas": (CANVAS, "Lab 7", "one_101_7_", "two_LATE_102_8_", "two_103_9_", "four_105_6_"),
    "Moodle": (
        MOODLE,
        "Grade",
        *(f"Student_{id}_assignsubmission_file_/" for id in (101, 102, 103, 105)),
    ),
    "Blackboard": (
        BLACKBOARD,
        "Lab 7",
        *(
            f"Lab 7_{id}_attempt_2026-10-0{1 + (id == 's2')}-17-00-00_"
            for id in "s_1 s2 s3 s5".split()
        ),
    ),
}


@pytest.mark.parametrize("site", DOWNLOADS)
def test_from_a_download_to_its_gradebook(cli, write, checked, site):
    export, column, *prefixes = DOWNLOADS[site]
    files = {f"{prefix}bfs.py": "right" for prefix in prefixes}
    files |= {f"{prefixes[0]}dfs.py": "right", f"{prefixes[1]}dfs.py": "wrong"}
    result = cli(
        *("grade", write("d.zip", zip_of(files)), "--gradebook", write("g.csv", export)),
        *("--column", column, "-o", "filled.csv", "--report", "marks.csv", "--weights", "dfs=3"),
        *("--due", "2026-10-01 17:00", "--feedback", "back.zip", "--replace"),
        *("--exercise", "bfs", "--exercise", "dfs"),
    )
    filled = [
        next(v for k, v in row.items() if k.startswith(column)) for row in table("filled.csv")
    ]
    assert filled[-4:] == ["20", "12.5", "5", ""]
    assert "5: not in the gradebook" in result.out.replace(")", "") and "Three" in result.out
    assert {row["id"][-1] for row in table() if row["late"] == "True"} == {"2"}
    assert len({row["student"] for row in table()}) == 4 and table()[0]["file"].startswith("d.zip/")
    with ZipFile("back.zip") as archive:
        feedback = archive.read(prefixes[1].rstrip("/") + "feedback.txt").decode()
    assert "Total: 63%" in feedback and "dfs: 50%" in feedback and "late" in feedback


def test_a_lone_file_answers_the_one_exercise_that_it_fits(cli, write, checked):
    write("class/a/lab7.py", "dfs")
    result = cli(*"grade class -o marks.csv --exercise bfs --exercise dfs".split())
    assert [(row["mistake"], row["notes"][:13]) for row in table()] == [
        ("missing", ""),
        ("", "Tried lab7.py"),
    ]
    assert "1 student:" in result.out and "a: Tried lab7.py" in result.err


def test_names_that_differ_only_in_case_get_a_file_each(cli, write, checked):
    write("c.zip", zip_of({"a/bfs.py": "right", "A/bfs.py": "wrong", 'a"/bfs.py': "x"}))
    cli(*"grade c.zip -o marks.csv --feedback back".split())
    assert len({name.lower() for name in os.listdir("back")}) == 3


def test_what_could_not_be_checked_gets_no_mark(cli, write, checked):
    write("d.zip", zip_of({"a_101_1_bfs.py": "no compiler", "b_103_2_bfs.py": "right"}))
    result = cli("grade", "d.zip", "-o", "f.csv", "--gradebook", write("g.csv", CANVAS),
                 "--column", "Lab 7", "--report", "marks.csv", "--report", "r.html")  # fmt: skip
    assert result.status == 2 and "no compiler" in result.err
    assert Path("f.csv").read_text("utf-8") == CANVAS.replace("1e1,", "1e1,20")
    assert [row["total"] for row in table()] == ["", "1"]


def test_after_ctrl_c_the_marks_are_kept_and_marking_carries_on(cli, write, checked, monkeypatch):
    for name in "abcd":
        write(f"class/{name}/bfs.py", "wrong")
    write("marks.csv", "last week's")
    add = grading.Journal.add

    def add_two(journal, key, verdict):
        add(journal, key, verdict)
        if journal.path.read_text("ascii").count("\n") == 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(grading.Journal, "add", add_two)
        result = cli("grade", "class", "-o", "marks.csv")
    assert result.status == 130 and "2 of 4 students" in result.err
    assert Path("marks.csv").read_text("ascii") == "last week's"
    changed, _ = (row["student"] for row in table("marks-unfinished.csv"))
    write(f"class/{changed}/bfs.py", "right")
    checked.clear()
    assert "1 of 4 answers passed" in cli("grade", "class", "-o", "marks.csv").out
    assert len(checked) == 3 and sorted(os.listdir()) == ["class", files.EARLIER, "marks.csv"]
    assert sorted(os.listdir(f"{files.EARLIER}/1")) == ["marks-unfinished.csv", "marks.csv"]
    assert sorted(row["score"] for row in table()) == ["0.5", "0.5", "0.5", "1"]


def test_a_report_that_is_open_elsewhere(cli, write, checked, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    write("class/a/bfs.py", "right")
    write("marks.csv", "open in a spreadsheet")
    with monkeypatch.context() as patch:
        patch.setattr(files, "open", refuse, raising=False)
        assert "close it there" in cli("grade", "class", "-o", "marks.csv").err and not checked
    with monkeypatch.context() as patch:  # it was opened during the marking
        move = os.replace
        patch.setattr(os, "replace", lambda a, b: (refuse if "marks.csv" in b else move)(a, b))
        result = cli("grade", "class", "-o", "marks.csv")
    assert result.status == 2 and "marks-2.csv instead" in result.err and table("marks-2.csv")
    assert cli("grade", "class", "-o", "marks.csv").status == 0 and len(checked) == 1


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--weights sped=1", "Did you mean speed?"),
        ("--weights speed", "not a name and a weight"),
        ("--weights bfs=0", "worth 0"),
        ("--due tomorrow", "not a time"),
        ("--due 2026-10-01T12:00Mars/Olympus", "not a time zone"),
        ("--due 2026-13-01", "not a time"),
        ("--late-penalty 101", "from 0 to 100"),
        ("--late-penalty 10", "nothing here says who was late"),
        ("--replace", "need --gradebook"),
        ("--out-of 0", "above 0"),
        ("--column x", "need --gradebook"),
        ("--gradebook g.csv --column ID", "holds no marks"),
        ("--gradebook g.csv --column Section --out-of 5", "nobody could be matched"),
        ("--gradebook g.csv --column x -o r.html", "--report FILE"),
        ("--gradebook g.csv --column x --report marks.csv", "two outputs"),
        ("--feedback g.csv", "not a folder"),
        ("--report r.pdf", ".csv or .html"),
    ],
)
def test_what_is_refused_is_refused_before_any_marking(cli, write, checked, flags, words):
    write("class/a/bfs.py", "right")
    write("g.csv", CANVAS)
    result = cli("grade", "class", "-o", "marks.csv", *flags.split())
    assert result.status == 2 and words in result.err and not checked


def test_a_copy_of_a_teachers_answer_is_noticed(write):
    islands = exercise_for("", ISLANDS)
    source = Path(ISLANDS).read_text(encoding="utf-8").split("def joins")[0]
    assert is_copy(write("a.py", source.replace("answer", "count").replace("shore", "s")), islands)
    assert not is_copy(write("b.py", BFS_SETS), islands) and not is_copy("b.py", EXERCISES["bfs"])


@pytest.fixture
def report(cli, write, checked):
    files = {}
    for number in range(90):
        prefix = f"Lab_s{number}_attempt_2026-10-0{1 + number % 2}-12-00-00"
        files[f"{prefix}.txt"] = receipt("Student " + "W" * (number % 50), f"s{number}")
        files[f"{prefix}_bfs.py"] = ["right", "no-bounds-check", "x" * 200][number % 3]
    write("d.zip", zip_of(files))
    cli(*"grade d.zip -o report.html --due 2026-10-01 --exercise bfs --exercise dfs".split())
    return Path("report.html").resolve()


def test_the_report_on_a_phone(report, visit):
    page = visit(report, **PHONE)
    assert page.locator(".mistakes tbody tr").count() == 2  # and not "missing"
    assert page.locator(".mistakes tbody tr").first.locator("a").count() == 30
    page.locator(".mistakes a").first.click()
    assert "25%" in page.locator("tr:target").inner_text()
    page.locator("tr:target .failed summary").click()
    assert "<b>" in page.locator("tr:target pre").first.inner_text() and not scrolls_sideways(page)


def test_no_name_is_broken_at_390_pixels(report, visit):
    text = report.read_text(encoding="utf-8").replace("bfs", "shortest_path_in_a_grid")
    report.write_text(text.replace("no-bounds-check", "marks-when-dequeued"), encoding="utf-8")
    page = visit(report, viewport={"width": 390, "height": 800})
    lines = """cells => cells.map(cell => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    })"""
    counts = page.locator(".exercises th, .exercises td").evaluate_all(lines)
    counts += page.locator(".mistakes b", has_text="marks-when").evaluate_all(lines)
    assert len(counts) == 16 and set(counts) == {1} and not scrolls_sideways(page)


def test_the_report_on_paper(report, visit):
    page = visit(report)
    page.emulate_media(media="print")
    row = page.locator(".students tbody tr").first
    assert row.evaluate("row => getComputedStyle(row).breakInside") == "avoid"
    assert 2 <= sheets(page) <= 90 / 5 and not scrolls_sideways(page)  # five students a sheet


@pytest.mark.parametrize(
    "arguments, output",
    [("square.py --gradescope out.json", "out.json"), ("--gradescope square.py", "results.json")],
)
def test_gradescope(cli, write, monkeypatch, arguments, output):
    monkeypatch.setattr("gridworld.cli.course.GRADESCOPE", "absent")
    write("square.py", model("square"))
    assert cli("check", *arguments.split()).status == 0
    results = json.loads(Path(output).read_bytes())
    (test,) = results["tests"]
    assert (results["score"], test["score"], test["max_score"], test["name"]) == (1, 1, 1, "square")


@pytest.mark.parametrize("arguments", [".", "absent", "notes.txt", ". --exercise bfs"])
def test_gradescope_always_gets_its_file(cli, write, arguments):
    write("notes.txt", "hello")
    cli("check", *arguments.split(), "--gradescope", "results.json")
    results = json.loads(Path("results.json").read_bytes())
    assert results["score"] == 0 and results.get("tests", [results])[0]["output"]


def test_gradescope_gives_partial_credit_by_the_weights(cli, write):
    weights = "bfs=10,visits=3,path=1,result=4,second call=0,many mazes=0,speed=0,large mazes=0"
    cli("check", write("bfs.py", NO_RESULT), "--gradescope", "r.json", "--weights", weights)
    (test,) = json.loads(Path("r.json").read_bytes())["tests"]
    assert (test["score"], test["max_score"], test["status"]) == (5, 10, "failed")


@pytest.mark.parametrize(
    "flags, words",
    [
        ("-o a.tar", "ends in .zip"),
        ("--include absent.txt", "absent.txt: cannot read it"),
        ("--include a/m.txt --include b/m.txt", "Rename one"),
    ],
)
def test_an_autograder_that_cannot_be_made(cli, write, flags, words):
    write("a/m.txt", "S.")
    write("b/m.txt", ".S")
    result = cli("autograder", "--exercise", "bfs", *flags.split())
    assert result.status == 2 and words in result.err and not os.path.exists("autograder.zip")


def test_progress_is_shown_in_a_log_too(cli, write, checked, monkeypatch):
    monkeypatch.setattr(grading, "LOG_EVERY", -1)
    write("class/a/bfs.py", "right")
    assert "Checked 1 of 1 answers" in cli("grade", "class", "-o", "marks.csv").err


@posix_only
def test_the_autograder_runs_from_its_own_files(cli, write, tmp_path):
    write("helper_of_the_spec.py", "def count(grid):\n    return sum(map(sum, grid))\n")
    spec = "from gridworld.course import Exercise\nfrom helper_of_the_spec import count\n"
    spec += "EXERCISE = Exercise('walls', 'walls', lambda maze: (maze.to_matrix(),), count)\n"
    flags = "--exercise", write("my spec.py", spec), "--exercise", "square", "--weights", "walls=4"
    assert "Points to 5" in cli("autograder", *flags).out
    root = tmp_path / "autograder"
    with ZipFile("autograder.zip") as archive:
        archive.extractall(root / "source")
        scripts = [archive.getinfo(name) for name in ("setup.sh", "run_autograder")]
        assert all(s.external_attr >> 16 & 1 and b"\r" not in archive.read(s) for s in scripts)
        run = archive.read("run_autograder").decode().replace("/autograder", str(root))
    write("autograder/submission/hw.py", "def walls(grid):\n    return str(grid).count('1')\n")
    run = run.replace(f"{root}/venv/bin/python", sys.executable)
    subprocess.run(["bash", "-c", run], check=True, env=environment(PYTHONPATH=""), timeout=120)
    results = json.loads((root / "results" / "results.json").read_bytes())
    assert [(test["name"], test["score"]) for test in results["tests"]] == [
        ("walls", 4),
        ("square", 0),
    ]
