"""A right answer never fails, and a wrong one is named and shown on a small maze."""

import pytest
from answers import BFS, BFS_GRIDS, BFS_LATE, BFS_SETS, MARK_START, RIGHT, WRONG, edit, model
from helpers import ROOT

from gridworld import Maze
from gridworld.checker import languages
from gridworld.checker.languages import PYTHON
from gridworld.course.catalogue import EXERCISES

pytestmark = pytest.mark.usefixtures("in_process")

SIZE_IS_THE_POINT = {"too-slow", "recursion-limit"}


@pytest.mark.parametrize(
    "exercise, source",
    [pytest.param(e, s, id=f"{e}-{n}") for e, styles in RIGHT.items() for n, s in enumerate(styles)]
    + [
        pytest.param(e, model(e), id=f"model-{e}")
        for e in EXERCISES
        if model(e) not in RIGHT.get(e, [])
    ],
)
def test_right_answers_pass(cli, write, exercise, source):
    result = cli("check", write(f"{exercise}.py", source), "--json")
    assert (result.status, result.json["mistake"]) == (0, None), result.json["message"]
    assert result.json["passed"] is True and result.json["maze"] is None


@pytest.mark.parametrize(
    "exercise, mistake, source", [pytest.param(*case, id=f"{case[0]}-{case[1]}") for case in WRONG]
)
def test_mistakes_are_named(cli, write, monkeypatch, exercise, mistake, source):
    if mistake == "too-slow":  # in this process, coverage's tracer would be timed as well
        monkeypatch.setattr(languages, "PYTHON", PYTHON)
    result = cli("check", write("mine.py", source), "--exercise", exercise, "--json")
    assert (result.status, result.json["mistake"]) == (1, mistake), result.json["message"]
    if result.json["maze"] and mistake not in SIZE_IS_THE_POINT:
        assert len(result.json["maze"].replace("\n", "")) <= 16
        assert all(row in result.json["message"] for row in result.json["maze"].split())
        if exercise not in ("occupant", "keys"):
            assert str(Maze.from_text(result.json["maze"])) == result.json["maze"]


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_fails_with_a_first_step_even_when_reworded(cli, write, name):
    starter = (ROOT / "exercises" / f"{name}.py").read_text(encoding="utf-8")
    result = cli("check", write(f"{name}.py", starter), "--json")
    assert result.json["mistake"] == "not-started"
    assert (
        EXERCISES[name].first_step.split()[:3]
        == result.json["message"].split(".md. ")[1].split()[:3]
    )
    assert cli("check", write(f"{name}.py", starter + "\n# mine\n")).status == 1


def test_the_report_shows_the_maze_the_visits_the_line_and_the_prints(cli, write):
    source = edit(BFS, MARK_START, "    print('hello \\x1b[31m')\n")
    report = cli("check", write("bfs.py", source)).out
    assert report.startswith("bfs: your search visited (0, 2) twice.")
    assert "  E.S     4   2   1,3    3 2 1" in report
    assert "line 14. The cause may be elsewhere:\n    if maze.visit(cell):" in report
    assert "| hello \\x1b[31m" in report
    assert "gridworld watch bfs.py --failure" in report


def test_a_fault_that_only_a_large_maze_shows_is_shrunk_too(cli, write):
    source = edit(
        BFS, "        if maze.visit", "        assert cell.col < 12\n        if maze.visit"
    )
    facts = cli("check", write("bfs.py", source), "--json").json
    assert facts["mistake"] == "crash" and len(facts["maze"].replace("\n", "")) <= 16


@pytest.mark.parametrize(
    "old, new, words",
    [
        (" and not neighbour.contains(self.mark)", "", "Are cells marked"),
        ("RowNum()", "RowNum", "need ()"),
    ],
)
def test_the_hint_suits_the_case(cli, write, old, new, words):
    assert words in cli("check", write("reachable.py", edit(model("reachable"), old, new))).out


def test_state_kept_shows_both_calls(cli, write):
    report = cli("check", write("bfs.py", next(s for _, m, s in WRONG if m == "state-kept"))).out
    assert "The first call:" in report and "The next call:" in report


@pytest.mark.parametrize(
    "source, nearest",
    [
        (edit(BFS, "maze.mark_path", "maze.markPath"), "mark_path"),
        (edit(BFS, "queue.enqueue(other)", "queue.append(other)"), "enqueue"),
        (edit(BFS, "Cell, Queue", "Cell, Que"), "Queue"),
        (edit(BFS, "gridworld.lab", "gridworld.labs"), "gridworld.lab"),
        (edit(BFS_SETS, "return False", "return false"), "False"),
    ],
    ids=lambda value: value[:9].strip(),
)
def test_a_misspelling_gets_the_nearest_name(cli, write, source, nearest):
    assert f"Did you mean {nearest}?" in cli("check", write("bfs.py", source)).out


def test_a_pass_may_come_with_a_note(cli, write):
    assert "popleft" in cli("check", write("bfs.py", BFS_GRIDS)).out
    assert "on your queue twice" in cli("check", write("bfs.py", BFS_LATE)).out


def test_complexity_plots_the_students_own_code(cli, write):
    write("bfs.py", BFS)
    report = cli("check", write("complexity.py", model("complexity"))).out
    per_cell = [float(line.split()[2]) for line in report.splitlines() if line.endswith("#")]
    assert len(per_cell) == 5 and max(per_cell) < 1.1 * min(per_cell)
    assert "Once dfs.py in this folder passes" in report
