"""Stages, scores, hints, and the report as JSON, in a notebook, and on a notebook."""

# ruff: noqa: E501

import json
import re

import pytest
from answers import BFS, BFS_GRIDS, BFS_SETS, MARK_START, edit, model

import gridworld
from gridworld.checker.diagnose.hints import general_hints
from gridworld.course.catalogue import EXERCISES
from gridworld.support.userfiles import source_of

TWICE = edit(BFS, MARK_START, "")
SHORT_PATH = edit(BFS_GRIDS, "in way:", "in way[:-1]:")


@pytest.mark.parametrize(
    "source, passed, words",
    [
        ("def solve(maze) oops", 0, "Stages: visits wrong."),
        ("def solve(maze): return False", 0, "Stages: visits wrong."),
        (SHORT_PATH, 1, "Stages: visits right, path wrong. Still to come: result,"),
        (edit(BFS_SETS, "came[here]", "came[0]"), 1, "visits right, path wrong"),
        (edit(BFS, "    return False\n", ""), 2, "path right, result wrong"),
        (BFS, 7, "passed"),
    ],
    ids=range(6),
)
def test_stages_and_the_score(cli, write, in_process, source, passed, words):
    facts = cli("check", write("bfs.py", source), "--json").json
    names = ["visits", "path", "result", "second call", "many mazes", "large mazes", "speed"]
    assert facts["stages"] == [{"name": n, "passed": i < passed} for i, n in enumerate(names)]
    assert facts["score"] == pytest.approx(passed / 7, abs=1e-4) and words in facts["message"]


def test_the_cause_is_kept_apart_from_where_it_showed_and_more_shows_the_change(cli, write):
    source = edit(BFS_SETS, "came[(r, c)] = here", "came[(r, c)] = (here[1], here[0])")
    plain = cli("check", write("bfs.py", source), "--json").json
    lines = source.split("\n")
    assert "came[(r, c)]" in lines[plain["line"] - 1] and plain["showed_at"] != plain["line"]
    assert "gridworld check bfs.py --more" in plain["message"]
    assert "A change that mends it" not in plain["message"]
    more = cli("check", "bfs.py", "--more").out
    assert "A change that mends it" in more and "--more" not in more


@pytest.mark.parametrize("name", ["wall_follower", "backtrack"])
def test_a_search_with_no_open_list_is_given_no_hint_about_one(name):
    exercise = EXERCISES[name]
    hints = exercise.wording.over(general_hints(exercise)).hints.values()
    assert hints and not [hint for hint in hints if re.search("open list|predecessor", hint)]


@pytest.mark.parametrize(
    "exercise, source, never",
    [
        ("bfs", edit(BFS_GRIDS, "q.append((a, b, way + [(a, b)]))", "way.append((a, b)); q.append((a, b, way))"), "Multiplying"),
        ("bfs", edit(BFS_SETS, "= here\n", "= here[::-1]\n"), "all four sides"),
        ("square", edit(model("square"), "self.rowNum = ", "rowNum = "), "spelling"),
        ("dijkstra", edit(model("dijkstra"), "(total, other)", "(maze.cost(other), other)"), "estimate"),
    ],
    ids=range(4),
)  # fmt: skip
def test_a_hint_needs_its_evidence(write, in_process, exercise, source, never):
    report = gridworld.check(write(f"{exercise}.py", source))
    assert not report.passed and never not in " ".join(report.message.split())


def test_check_has_the_facts_of_json_and_draws_its_maze(cli, write, in_process, tmp_path):
    write("mine.py", edit(TWICE, "    queue = ", "    print('<script>')\n    queue = "))
    facts = cli("check", tmp_path / "mine.py", "--exercise", "bfs", "--json").json
    report = gridworld.check(tmp_path / "mine.py", "bfs")
    assert {key: getattr(report, key) for key in facts} == facts and repr(report) == report.message
    page = report._repr_html_()
    assert page.count("<svg") == 3 and page.count("<rect") == 9 and ">1,3</text>" in page
    assert "<script" not in page and "&lt;script&gt;" in page and "E.S  " not in page
    with pytest.raises(AttributeError, match="It has: exercise, passed"):
        _ = report.mark
    with pytest.raises(gridworld.MazeError, match="cannot read it"):
        gridworld.check("bfs.py")


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Lab"}, *code]})


AROUND = [
    "!pip install nothing\n%matplotlib inline\nfrom google.colab import drive\ndrive.mount('/x')",
    "%%bash\nls -l *",
    "remember: mark the start!",
    "import gridworld\nfrom gridworld.lab import LabMaze\nmaze = LabMaze(gridworld.Maze(2, 2))",
]
TRYING = "found = solve(None)\nprint(found)\ndisplay(maze)\ngridworld.check('bfs.ipynb').passed"


def test_a_notebook_is_its_code_cells_less_the_experiments(cli, write, in_process):
    write("bfs.ipynb", notebook(*AROUND, "%%time\n" + BFS_SETS + "solve(1)", TRYING))
    assert cli("check", "bfs.ipynb").status == 0
    report = cli("check", write("bfs.ipynb", notebook(*AROUND, TWICE, TRYING))).out
    assert "line 13 of code cell 5" in report and "[start-not-marked]" in report
    report = cli("check", write("bfs.ipynb", notebook("x = 1", "\ndef solve(maze)\n"))).out
    assert "line 2 of code cell 2" in report and "[syntax-error]" in report


def test_a_notebook_keeps_what_its_answer_needs(write):
    cell = "def steps(): return [1]\nSTEPS = steps()\ndef solve(m): return STEPS\nbfs = solve"
    assert source_of(write("a.ipynb", notebook(cell))) == f"# Cell 1\n{cell}\n"


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [3]}', notebook(BFS)[:99]], ids=range(4))
def test_a_broken_notebook_scores_nothing(cli, write, text):
    facts = cli("check", write("bfs.ipynb", text), "--json").json
    assert facts["score"] == 0 and "not a whole notebook" in facts["message"]


def test_a_notebook_that_has_been_renamed_is_still_read(cli, write, in_process):
    assert cli("check", write("square.py", notebook(model("square")))).status == 0


def test_a_crash_in_wave_colour_spoils_only_the_colours(write, in_process):
    report = gridworld.check(
        write("waves.py", edit(model("waves"), "max(farthest, 1)", "farthest"))
    )
    assert "distances right, colours wrong" in report.message and "farthest = 0" in report.message


@pytest.mark.parametrize("name", EXERCISES)
def test_an_empty_file_is_not_started(write, in_process, name):
    report = gridworld.check(write(f"{name}.py", "# soon\n"))
    assert (report.mistake, report.score, report.maze) == ("not-started", 0, None)
