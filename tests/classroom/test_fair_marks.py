"""What counts, what lateness costs, what gets no mark, and what is checked again."""

import json
import os
import sys
from pathlib import Path

import pytest
from answers import BFS, BFS_SETS
from downloads import CANVAS, MOODLE, receipt, table, zip_of
from helpers import ROOT, posix_only

from gridworld.checker.verdict import StageResult, Verdict
from gridworld.classroom import gradescope, grading, journal
from gridworld.classroom.deadlines import Deadline
from gridworld.classroom.marks import ExerciseMark
from gridworld.classroom.sites import Label, Student

THIRD = Verdict("bfs", "x", "", stages=tuple(StageResult(str(n), n < 2) for n in range(6)))


@pytest.fixture
def grade(cli, write):
    def grade(files, *flags):
        return cli("grade", write("d.zip", zip_of(files)), "-o", "marks.csv", *flags)

    return grade


@pytest.fixture
def fill(grade, write):
    """Marks into Canvas's gradebook, or another. The column comes back as `cells`."""

    def fill(files, *flags, export=CANVAS, column="Lab 7 (881)"):
        result = grade(files, "--gradebook", write("g.csv", export), "--column", column, *flags)
        result.cells = [row[column] for row in table()][-4:]
        return result

    return fill


def test_a_score_is_rounded_once(fill, monkeypatch):
    monkeypatch.setattr(grading, "check", lambda *_, **__: THIRD)
    assert fill({"a_101_1_bfs.py": "x"}, "--out-of", 300).cells[0] == "100"
    results = json.loads(gradescope.results([ExerciseMark(THIRD, 300)]))
    assert results["score"] == results["tests"][0]["score"] == 100
    assert json.loads(gradescope.results([ExerciseMark(THIRD)] * 3))["score"] == 1


def test_a_mark_won_on_appeal_stays_and_the_teacher_is_told(fill, checked):
    files = {"a_101_1_bfs.py": "right", "b_102_2_bfs.py": "wrong"}
    result = fill(files)
    assert result.cells == ["20", "3.00", "", ""] and "for 1 student" in result.out
    assert "--replace:\n  Two, Student (102): keeps 3.00, and would get 10" in result.out
    assert fill(files, "--json").json["kept"] == ["Two, Student (102)"]
    result = fill(files, "--replace")
    assert result.cells[1] == "10" and "(102): 3.00 is now 10" in result.out


def test_a_stray_exercise_does_not_halve_the_totals(grade, checked):
    starter = (ROOT / "exercises" / "astar.py").read_bytes()
    files = {f"{name}/bfs.py": "right" for name in "abc"} | {"c/dfs.py": "right"}
    result = grade(files | {f"{name}/astar.py": starter for name in "abc"})
    assert [(row["exercise"], row["total"]) for row in table()] == [("bfs", "1")] * 3
    assert "dfs is not counted: only c handed it in" in result.out and "astar" not in result.out
    assert grade(files | {"b/dfs.py": "right"}, "--json").json["totals"] == {
        "a": 0.5,
        "b": 1,
        "c": 1,
    }


def attempts(username, zone="", **answers):
    """Blackboard's files, for attempts such as d02h09="right"."""
    files = {}
    for when, answer in answers.items():
        prefix = f"Lab_{username}_attempt_2026-10-{when[1:3]}-{when[4:]}-00-00"
        files[f"{prefix}_bfs.py"] = answer
        sent = f"Date Submitted: Thursday, October 1, 2026 1:00:00 PM {zone}\r\nCurrent"
        files[f"{prefix}.txt"] = receipt(username, username).replace("Current", sent)
    return files


def test_the_last_attempt_on_time_is_marked_and_late_work_pays_by_the_day(grade, checked):
    files = attempts("a", d01h09="early", d01h17="right", d02h09="late")
    files |= attempts("b", d01h18="right") | attempts("c", d01h09="", d02h18="right")
    files |= attempts("d", d09h09="wrong")
    result = grade(files, "--due", "2026-10-01 17:00", "--late-penalty", 10, "--feedback", "back")
    marks = [(row["score"], row["total"], row["late"]) for row in table()]
    assert marks == [("1", "1", "False"), *((n, n, "True") for n in ("0.9", "0.8", "0"))]
    assert "a: Marked attempt 2 of 3" in result.err and "late one of 2026-10-02 09:00" in result.err
    feedback = next(Path("back").glob("Lab_c_*")).read_text("utf-8")
    assert "Total: 80%" in feedback and "2 days late, which costs 20%" in feedback
    assert "Add: --due" in grade(files, "--late-penalty", 10).err


@pytest.mark.parametrize(
    "due, zone, days",
    [
        ("2026-10-01", "", 0),
        ("2026-10-01 9:00", "EDT", 1),
        ("2026-09-30 13:00", "", 1),
        ("2026-09-30 12:59:59", "", 2),
        ("2026-10-01T17:00Z", "EDT", 0),
        ("2026-10-01 17:00+01:00", "EDT", 1),
        ("2026-10-01 08:00 -0400", "BST", 0),
        ("2026-10-01 09:59 PDT", "EDT", 1),
        ("2026-10-01 13:00 +05:30", "IST", 0),
        pytest.param("2026-10-01 17:59 Europe/London", "EDT", 1, marks=posix_only),
        pytest.param("2026-10-01 18:00 Europe/London", "EDT", 0, marks=posix_only),
        pytest.param("2026-10-01 13:00 Asia/Kolkata", "IST", 0, marks=posix_only),
    ],
)
def test_days_begun(due, zone, days):
    label = Label(Student("a"), attempt="2026-10-01 13:00:00", zone=zone)
    assert Deadline(due).days_late(label) == days


def test_an_attempts_time_zone_is_on_its_receipt(grade, checked):
    files = attempts("a", "EDT", d01h13="right") | attempts("b", d01h14="right")
    result = grade(files, "--due", "2026-10-01 17:00 BST")
    assert [row["late"] for row in table()] == ["True", "False"] and "BST is assumed" in result.err


def test_the_penalty_where_the_site_says_who_was_late(fill, checked):
    files = {f"Student_{n}_assignsubmission_file/bfs.py": "right" for n in (101, 102, 103)}
    export = MOODLE.replace('0009,"Submitted for grading - ', '0009,"Sent - 2 days 3 hours late ')
    assert fill(files, "--late-penalty", "10%", export=export, column="Grade").cells == [
        *"20 18 14".split(),
        "",
    ]
    result = fill({"a_LATE_101_1_bfs.py": "right"}, "--late-penalty", 25)
    assert result.cells[0] == "15" and "counted as 1 day" in result.err


@pytest.mark.parametrize("first, mark, least", [("Sent", "10", 0), ("1 hour late", "9", 1)])
def test_a_group_is_as_late_as_its_least_late_member(fill, checked, first, mark, least):
    export = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
    export += f"Participant 1,A,{first},Owls,,10\nParticipant 2,B,2 days 1 hour late,Owls,,10\n"
    files = {"Owls_7_assignsubmission_file/bfs.py": "right"}
    result = fill(files, "--late-penalty", 10, export=export, column="Grade")
    assert result.cells == [mark, mark]
    assert f"from {least} to 3 days late. A group counts as its least late member" in result.err


def test_importing_a_neighbour_in_a_flat_download_is_refused(grade):
    result = grade({"s1_dijkstra.py": "", "s2_dijkstra.py": "from s1_dijkstra import solve"})
    assert [(row["mistake"], row["score"]) for row in table()][1] == ("refused", "0")
    assert "s2: Refused: it tried to import s1_dijkstra.py" in result.err


def test_work_that_may_be_anothers_gets_no_mark(fill, checked):
    result = fill({"s1/ann/bfs.py": "right", "s1/bo/bfs.py": "wrong", "s3/bfs.py": "right"})
    assert result.status == 2 and result.cells == ["", "3.00", "20", ""] and len(checked) == 1
    assert "s1: No mark: it is not clear whether s1 is one student or several" in result.err


def test_with_the_real_checker_helpers_load_and_trouble_is_flagged(fill, write):
    secret = Path(write("private.txt", "the answer")).resolve()
    helped = "from helpers import solve as search\n\ndef solve(maze):\n    return search(maze)\n"
    files = {"s1_bfs.py": helped, "s1_helpers.py": BFS}
    files["s3_bfs.py"] = "import no_such_library\n" + BFS_SETS
    files["s4_bfs.py"] = f"print(open({str(secret)!r}).read())\n" + BFS_SETS
    result = fill(files, "--report", "all.csv", "--report", "r.html")
    assert result.status == 2 and result.cells == ["20", "3.00", "", "0"]
    rows = table("all.csv")
    assert [(r["mistake"], r["score"]) for r in rows] == [
        ("", "1"),
        ("unchecked", ""),
        ("refused", "0"),
    ]
    for place in result.err, Path("r.html").read_text("utf-8"), str([r["notes"] for r in rows]):
        assert "No mark: it imports no_such_library" in place and "Refused: it tried to" in place
        assert "pip install no_such_library" in place and "was not handed in" in place
    assert "Could not be checked: s3\nReached beyond its own files: s4" in result.out


def test_a_missing_library_is_no_zero_and_has_its_command(grade, cli, write, monkeypatch):
    verdict = Verdict("bfs", "unchecked", "x", library="scipy", install="pip install scipy")
    monkeypatch.setattr(grading, "check", lambda *_, **__: verdict)
    result = grade({"a/bfs.py": "x"}, "--json")
    assert result.json["totals"] == {"a": None} and result.json["students"]["a"][0]["score"] is None
    assert "pip install scipy" in result.err and "pip install scipy" in table()[0]["notes"]
    write("mine/bfs.py", "x")
    assert "pip install scipy" in cli("check", "mine").out


SPEC = """from gridworld.course import Exercise
from counting.walls import count
EXERCISE = Exercise("walls", "walls", lambda maze: (maze.to_matrix(),), count)
"""


@pytest.mark.parametrize(
    "changed, again",
    [
        ("notes.txt", 0),
        ("class/a/tools/__init__.py", 1),
        ("class/a/data.txt", 1),
        ("counting/walls.py", 2),
        ("ours/judge.py", 2),
    ],
)
def test_a_resumed_marking_notices_changes(cli, write, checked, monkeypatch, changed, again):
    monkeypatch.setattr(journal, "OUR_FOLDERS", [Path("ours")])
    for name in "counting", "counting.walls":
        monkeypatch.setitem(sys.modules, name, None)  # so that it is forgotten afterwards
        del sys.modules[name]
    write("counting/walls.py", "def count(grid):\n    return sum(map(sum, grid))\n")
    for name in "notes.txt class/a/tools/__init__.py class/a/data.txt ours/judge.py".split():
        write(name, "")
    for name, text in {"a": "right", "b": "wrong", "c": "no compiler"}.items():
        write(f"class/{name}/walls.py", text)
    command = "grade", "class", "-o", "marks.csv", "--exercise", write("spec.py", SPEC)
    assert cli(*command).status == 2
    write(changed, Path(changed).read_text("utf-8") + "# changed")
    checked.clear()
    assert cli(*command).status == 2 and len(checked) == 1 + again


@pytest.mark.parametrize(
    "flags", ["--feedback class/a", "--feedback class/b.zip", "--report class/a/data.csv"]
)
def test_nothing_is_written_over_or_among_the_students_work(cli, write, checked, flags):
    write("class/a/bfs.py", "right")
    write("class/b.zip", zip_of({"bfs.py": "right"}))
    result = cli("grade", "class", "-o", "marks.csv", *flags.split())
    assert result.status == 2 and "will not write over" in result.err and not checked


@pytest.mark.parametrize("feedback", ["back", "back.zip", "out/back"])
def test_marks_may_lie_beside_the_work_run_after_run(cli, write, checked, feedback):
    os.mkdir("out")
    for answer in "wrong", "right", "wrong":
        write("a/bfs.py", answer)
        result = cli("grade", ".", "-o", "out/marks.csv", "--feedback", feedback, "--json")
        assert list(result.json["students"]) == ["a"]
