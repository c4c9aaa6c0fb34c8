"""Who handed in what. Nothing here runs a student's code."""

import os
import random
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from answers import model
from downloads import receipt, zip_of
from helpers import ROOT

from gridworld import MazeError
from gridworld.classroom import archives
from gridworld.classroom.archives import Workspace, safe_name
from gridworld.classroom.downloads import class_in
from gridworld.classroom.names import Names
from gridworld.classroom.submissions import choose
from gridworld.course import Exercise
from gridworld.course.catalogue import EXERCISES
from gridworld.support.userfiles import top_folder

BFS, DFS = EXERCISES["bfs"], EXERCISES["dfs"]
STARTER = (ROOT / "exercises" / "bfs.py").read_text(encoding="utf-8")
NAMES = Names([BFS, DFS])


@pytest.fixture
def read(write):
    """The Submissions in a download, by student."""
    with Workspace() as workspace:

        def read(files, when=None, zipped=True):
            if zipped:
                write("class.zip", zip_of(files, when))
            for name, content in () if zipped else files.items():
                hour = (when or {}).get(name, 12)
                os.utime(write(f"class/{name}", content), (0, 1_790_000_000 + 3600 * hour))
            found = class_in("class.zip" if zipped else "class", NAMES, workspace)
            return {str(submission.student): submission for submission in found}

        yield read


def chosen(submission, exercise=BFS, names=NAMES):
    file = choose(names, submission, exercise).file
    return file and file.path.read_text(encoding="utf-8")


def notes(submission, exercise=BFS):
    return " ".join(choose(NAMES, submission, exercise).notes)


either_way = pytest.mark.parametrize("zipped", [True, False])


@either_way
def test_canvas(read, zipped):
    files = {
        "onestudent_101_9001_bfs-1.py": "new",
        "onestudent_101_8000_bfs.py": "old",
        "onestudent_101_9002_dfs.py": "d",
        "onestudent_101_9003_helpers-2.py": "h",
        "twostudent_LATE_102_9004_lab_7_1_.zip": zip_of({"lab/bfs.py": "zipped"}),
        "twostudent_103_9005_bfs.ipynb": "notebook",
        "de_la_bfs_104_text.html": "<p>",
        "LATE_anon_k3Xp9_9006_solveBfs.c": "c",
    }
    found = read(files, zipped=zipped)
    assert {name: (chosen(s), s.latest.late) for name, s in found.items()} == {
        "anon_k3Xp9": ("c", True),
        "de_la_bfs (104)": (None, False),
        "onestudent (101)": ("new", False),
        "twostudent (102)": ("zipped", True),
        "twostudent (103)": ("notebook", False),
    }
    one = found["onestudent (101)"]
    assert chosen(one, DFS) == "d" and "not onestudent_101_8000_bfs.py" in notes(one)
    assert choose(NAMES, one, BFS).file.path.with_name("helpers.py").exists()


@either_way
@pytest.mark.parametrize("joint", ["_/", "/", "_"])
def test_moodle(read, zipped, joint):
    files = {
        f"Student One_101_assignsubmission_file{joint}bfs.py": "1",
        f"Student One_101_assignsubmission_onlinetext{joint}onlinetext.html": "hello",
        f"Student One_102_assignsubmission_file{joint}bfs.py": "2",
        f"Student Two_103_assignsubmission_onlinetext{joint}onlinetext.html": "sorry",
    }
    assert {name: chosen(s) for name, s in read(files, zipped=zipped).items()} == {
        "Student One (101)": "1",
        "Student One (102)": "2",
        "Student Two (103)": None,
    }


@either_way
def test_blackboard(read, zipped):
    first, second = (f"bfs_lab_s_1_attempt_2026-10-0{day}-12-00-03" for day in (1, 2))
    files = {
        f"{first}.txt": receipt("Student (Stu) One", "s_1"),
        f"{first}_bfs.py": "first",
        f"{first}_dfs.py": "only then",
        f"{second}_bfs.py": "second",
        "bfs_lab_t_1_attempt_2026-10-01-09-00-00_bfs.py": "no receipt",
        "bfs_lab_u_attempt_2026-10-01-09-00-00.txt": receipt("Student Two", "u"),
    }
    found = read(files, zipped=zipped)
    one = found["Student (Stu) One (s_1)"]
    assert list(map(chosen, found.values())) == ["second", None, "no receipt"] and "t_1" in found
    assert notes(one) == "Marked attempt 2 of 2, 2026-10-02 12:00:03."
    assert chosen(one, DFS) == "only then" and "no later one has an answer" in notes(one, DFS)


@either_way
@pytest.mark.parametrize(
    "files, when, words",
    [
        ({"bfs.py": STARTER, "bfs (1).py": "this"}, {"a/bfs.py": 15}, "bfs (1).py, and not bfs.py"),
        ({"bfs.py": "", "bfs_v2.py": "this"}, {}, "and not bfs.py"),
        ({"bfs.py": "this", "bfs (1).py": "x"}, {"a/bfs.py": 15}, "and not bfs (1).py"),
        ({"bfs (9).py": "x", "bfs (10).py": "this"}, {}, "and not bfs (9).py"),
        ({"bfs.py": "this", "run_bfs.py": "x"}, {"a/run_bfs.py": 15}, "and not run_bfs.py"),
        ({"bfs.py": "this", "old/bfs.py": "x"}, {}, "and not old/bfs.py"),
        ({"BFS.py.txt": "this", "._bfs.py": "x", "test_bfs.py": "x"}, {}, ""),
        ({"lab7.py": "this", "report.pdf": "x"}, {}, "Tried lab7.py"),
        ({"bfs.py": STARTER, "mine.py": "def solve(): 'this'"}, {}, "Tried mine.py"),
        ({"a.zip": zip_of({"b.zip": zip_of({"x\\bfs.py": "this"})})}, {}, ""),
    ],
)
def test_which_file_is_marked(read, zipped, files, when, words):
    files = {"b/bfs.py": "", **{f"a/{name}": content for name, content in files.items()}}
    submission = read(files, when, zipped)["a"]
    assert "this" in chosen(submission) and words in notes(submission)
    assert bool(words) == bool(notes(submission))


def test_files_that_are_not_tried(read):
    found = read({"a/dfs.py": "x", "b/one.py": "x", "b/two.py": "x", "solutions/bfs.py": "x"})
    assert list(map(chosen, found.values())) == [None] * 2


def test_a_teachers_function_is_found_in_a_file_of_any_name(read):
    islands = Exercise("islands", "Solution.count", lambda maze: (), len)
    files = {"a/x.py": "  def count(self): ...", "a/y.py": "def counter(): ..."}
    submission = read(files, zipped=False)["a"]
    assert "self" in chosen(submission, islands, Names([islands]))


@either_way
def test_nobody_is_dropped_and_nobody_invented(read, zipped, capsys):
    files = dict.fromkeys(["a_bfs.py", "a_dfs.py", "._a_bfs.py", "__MACOSX/b/._bfs.py"], "x")
    files |= dict.fromkeys(["b.ipynb", "bfs_c.py", "d.rar", "e/.hidden", "bfs.py", "m.csv"], "x")
    files |= {"f_bfs.zip": zip_of({"bfs.py": "x"}), "cs_1_1_g/bfs.py": "", "cs_1_2_h/bfs.py": ""}
    found = read(files, zipped=zipped)
    assert list(found) == ["a", "b", "c", "cs_1_1_g", "cs_1_2_h", "d", "e", "f"]
    assert found["d"].problems == ["d.rar was not opened: only zips are opened."]
    assert capsys.readouterr().err.count("not marked") == 1


@pytest.mark.parametrize(
    "files, zipped, students",
    [
        ({"week 7/a/bfs.py": "", "week 7/b/bfs.py": ""}, True, ["a", "b"]),
        ({"a/bfs.py": "", "a/dfs.py": ""}, True, ["a"]),
        ({"a/try 1/bfs.py": "", "a/try 2/bfs.py": ""}, False, ["a"]),
        ({"x/y/a_1_2_bfs.py": ""}, False, ["a (1)"]),
        ({"submissions.zip": zip_of({"a_1_2_bfs.py": ""})}, False, ["a (1)"]),
    ],
)
def test_a_class_inside_one_more_folder(read, files, zipped, students):
    assert list(read(files, zipped=zipped)) == students


def test_names_are_sorted_as_people_sort_them(read):
    names = ["anna", "Bo", "\u00c9a", "eb", "\u00d8y", "s2", "S10", "Zed"]
    assert list(read({f"{name}/bfs.py": "" for name in reversed(names)})) == names


def with_a_password(data):
    at = data.index(b"PK\x01\x02") + 8
    return data[:at] + b"\x01" + data[at + 1 :]


def nested(depth):
    return zip_of({"z.zip": nested(depth - 1)} if depth > 1 else {"bfs.py": "x"})


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: b"not a zip", "damaged"),
        (lambda: zip_of({"bfs.py": "x" * 99})[:-30], "damaged"),
        (lambda: with_a_password(zip_of({"bfs.py": "x"})), "password"),
        (lambda: zip_of({"bfs.py": "x", "zeros": bytes(2**26)}), "64 MiB"),
        (lambda: zip_of({f"{n}/bfs.py": "" for n in range(2001)}), "2,000 files"),
        (lambda: nested(4), "3 zips"),
    ],
)
def test_a_bad_archive_spoils_only_its_own_row(read, make, words):
    found = read({"a/lab.zip": make(), "b/lab.zip": nested(3)})
    assert words in found["a"].problems[0] and not chosen(found["a"])
    assert chosen(found["b"]) == "x" and not found["b"].problems


def test_a_zip_with_any_byte_changed_is_never_a_crash(read):
    dice, whole = random.Random(1), zip_of({"lab/bfs.py": "x" * 99, "lab/dfs.py": "y"})
    files = {}
    for at in range(len(whole)):
        files[f"{at}/lab.zip"] = whole[:at] + bytes([dice.randrange(256)]) + whole[at + 1 :]
    found = read(files)
    assert len(found) == len(whole) and any(s.problems for s in found.values())


def test_a_method_whose_size_cannot_be_limited_is_refused(read, tmp_path):
    with ZipFile(tmp_path / "odd.zip", "w", ZIP_BZIP2) as archive:
        archive.writestr("bfs.py", "x")
    assert "deflate" in read({"a/z.zip": (tmp_path / "odd.zip").read_bytes()})["a"].problems[0]


def test_no_entry_is_written_outside_its_folder(read, tmp_path):
    names = [
        "../../bfs.py",
        "..\\..\\a.py",
        f"{tmp_path}/b.py",
        "C:/c.py",
        "x/../../d.py",
        "aux.py",
    ]
    files = read({"a/z.zip": zip_of(dict.fromkeys(names, "x"))})["a"].files[1:]
    folder = files[0].path.parent
    assert len(files) == len(names) and all(folder in file.path.resolve().parents for file in files)
    assert os.listdir(tmp_path) == ["class.zip"]


@pytest.mark.parametrize(
    "name", ["", "..", "a:b?.py", "NUL.txt", "\u674e" * 200 + ".py", "a\udc80"]
)
def test_safe_names_can_be_written(tmp_path, name):
    (tmp_path / safe_name(name)).write_bytes(b"")
    assert len(os.listdir(tmp_path)) == 1 and safe_name(name).endswith(Path(name).suffix)


@pytest.mark.parametrize(
    "limit, words", [("MOST_ENTRIES", "2 files"), ("MOST_BYTES", "unpacks to")]
)
def test_a_whole_download_has_limits(read, monkeypatch, limit, words):
    monkeypatch.setattr(archives, limit, 2)
    with pytest.raises(MazeError, match=words):
        read({"a/bfs.py": "x", "b/bfs.py": "x", "c/bfs.py": "x"})


def folders_of(found):
    """All that lies beside each student's answer."""
    listed = {}
    for name, submission in found.items():
        folder = choose(NAMES, submission, BFS).file.path.parent
        paths = [path for path in folder.rglob("*") if path.is_file()]
        listed[name] = sorted(path.relative_to(folder).as_posix() for path in paths)
    return listed


UUID = "0b6f1c2e-93aa-4c1d-8e77-5a4d3c2b1a09"


@either_way
def test_a_canvas_quiz(read, zipped):
    files = {
        "one_student71_question_9_501_bfs.py": "1",
        f"one_student71_question_10_502_helpers-{UUID}.py": "h",
        f"two-x_student72_question_9_503_bfs-{UUID}.py": "2",
        "s123_question_9_504_bfs-1.py": "s1, who is 23",
        "t123_question_9_505_bfs.py": "t, who is 123",
    }
    found = read(files, zipped=zipped)
    assert folders_of(found) == {
        "one_student (71)": ["bfs.py", "helpers.py"],
        "s (123)": ["bfs.py"],
        "t (123)": ["bfs.py"],
        "two-x_student (72)": ["bfs.py"],
    }


@pytest.mark.parametrize(
    "files, students",
    [
        ("student2_71_501_bfs.py", ["student2 (71)"]),
        ("team_1_71_501_bfs.py team_2_72_502_bfs.py", ["team_1 (71)", "team_2 (72)"]),
        ("a_70_500_bfs.py team_2_LATE_71_501_bfs.py", ["a (70)", "team_2 (71)"]),
        (
            "a_70_500_bfs.py team_2_71_501_bfs.py 12_72_502_bfs.py",
            ["12 (72)", "a (70)", "team_2 (71)"],
        ),
        (
            "a_70_500_bfs.py b_71_501_20261234_bfs.py c_72_502_7_bfs.py",
            ["a (70)", "b (71)", "c (72)"],
        ),
        ("a_70_500_20261233_bfs.py b_71_501_20261234_bfs.py", ["a (70)", "b (71)"]),
    ],
)
def test_canvas_names_that_end_in_digits(read, files, students):
    assert list(read(dict.fromkeys(files.split(), "x"))) == students


SOLVE = "def solve(maze): ..."


@either_way
@pytest.mark.parametrize(
    "files, students",
    [
        ("mon/u1/bfs.py mon/u2/bfs.py fri/u3/bfs.py", "u1,u2,u3"),
        ("mon/u1/bfs.py mon/u2/bfs.py", "u1,u2"),
        ("mon/u1/bfs.py mon/u2/bfs.py fri/u1/bfs.py", "u1 (fri),u1 (mon),u2"),
        ("mon/u1/lab/bfs.py mon/u2/lab7/bfs.py fri/u3/x.pdf", "u1,u2,u3"),
        ("mon/u1/lab7.py mon/u2/mine.py fri/u3/x.py", "u1,u2,u3"),
        ("mon/u1_bfs.py mon/u2_bfs.py fri/u3_bfs.py", "u1,u2,u3"),
        ("mon/u1/bfs.py mon/u2/lab7.py fri/u3/bfs.py", "u1,u2,u3"),
        ("mon/u1/bfs.py mon/u2.zip fri/u3/bfs.py", "u1,u2,u3"),
        ("mon/u1.zip mon/u2.zip fri/u3.zip", "u1,u2,u3"),
        ("mon/a_1_7_bfs.py mon/b_2_8_bfs.py c/bfs.py", "a (1),b (2),c"),
        ("all/mon/u1/bfs.py all/mon/u2/bfs.py all/fri/u3/bfs.py", "u1,u2,u3"),
        ("all/mon/u1/bfs.py all/mon/u2/bfs.py", "u1,u2"),
        # Each of these is one student's way of keeping their work.
        ("a/week7/bfs.py b/week7/bfs.py", "a,b"),
        ("a/old/bfs.py a/Final(2)/bfs.py a/v2/bfs.py b/bfs.py", "a,b"),
        ("a/robot/bfs.py a/robot-copy/bfs.py b/bfs.py", "a,b"),
        ("a/wide/bfs.py a/deep/dfs.py b/bfs.py", "a,b"),
        ("a/theory/bfs.py a/practice/bfs.py b/theory/bfs.py b/practice/bfs.py", "a,b"),
        ("a/bfs.py a/x/bfs.py a/y/bfs.py b/bfs.py", "a,b"),
        ("a/code.zip a/report.zip b/bfs.py", "a,b"),
        ("sam_bfs.py sam_v2_bfs.py sam_v_bfs.py", "sam,sam_v"),
    ],
)
def test_a_class_in_sections(read, zipped, files, students):
    found = read(dict.fromkeys(files.split(), SOLVE), zipped=zipped)
    assert ",".join(found) == students and not any(s.doubt for s in found.values())


@either_way
@pytest.mark.parametrize(
    "files, right",
    [
        (
            {
                "s1_bfs.py": "import helpers",
                "s1_helpers.py": "",
                "s1_maze.txt": "",
                "s10_bfs.py": "x",
            },
            {"s1": ["bfs.py", "helpers.py", "maze.txt"], "s10": ["bfs.py"]},
        ),
        (
            {"bfs_s1.py": "import helpers", "helpers_s1.py": "", "s2.py": "x"},
            {"s1": ["bfs.py", "helpers.py"], "s2": ["s2.py"]},
        ),
        (
            {"s1_lab7.py": f"from helpers import *\n{SOLVE}", "s1_helpers.py": ""},
            {"s1": ["helpers.py", "lab7.py"]},
        ),
        (
            {"s1_bfs.py": "import s1_helpers", "s1_helpers.py": "", "s1_test_bfs.py": ""},
            {"s1": ["bfs.py", "s1_helpers.py", "test_bfs.py"]},
        ),
        (
            {"s1_bfs.py": "from tools.q import Q", "s1_tools/q.py": "", "s1___init__.py": ""},
            {"s1": ["__init__.py", "bfs.py", "tools/q.py"]},
        ),
        (
            {"li_bfs.py": "x", "li_old_bfs.py": "x", "li_wei_bfs.py": "x", "li_wei_q.py": ""},
            {"li": ["bfs.py", "old_bfs.py"], "li_wei": ["bfs.py", "q.py"]},
        ),
        (
            {"s1/bfs.py": "x", "s1_q.py": "", "s2/bfs.py": "x"},
            {"s1": ["bfs.py", "q.py"], "s2": ["bfs.py"]},
        ),
    ],
)
def test_loose_files_are_gathered_under_their_true_names(read, zipped, files, right):
    found = read(files, zipped=zipped)
    assert folders_of(found) == right and not any(s.doubt for s in found.values())


def test_no_possible_answer_goes_unmentioned(read, capsys):
    files = "a/wide/bfs.py a/deep/dfs.py b/bfs.py b/u2/lab7.py b/dfs.py".split()
    found = read(dict.fromkeys(files, SOLVE))
    assert "a to be one student, though it holds work under the names" in capsys.readouterr().err
    assert notes(found["b"]) == "Marked bfs.py, and not u2/lab7.py."


def test_a_class_that_looks_like_a_package_is_not_run_as_one(read):
    files = dict.fromkeys(["__init__.py", "a/__init__.py", "a/bfs.py", "b/bfs.py"], "x")
    answer = choose(NAMES, read(files, zipped=False)["a"], BFS).file.path
    assert top_folder(str(answer)) == str(answer.parent)


@pytest.mark.parametrize(
    "files, doubted",
    [
        (
            {"mon/u1/bfs.py": "x", "mon/u2/bfs.py": "x", "zed/bfs.py": "x"},
            {"mon": True, "zed": False},
        ),
        (
            {"mon/u1/bfs.py": "x", "mon/u2/dfs.py": "x", "fri/u3/bfs.py": "x"},
            {"mon": True, "fri": False},
        ),
        ({"mon/u1/bfs.py": "x", "mon/u2/q.py": "", "fri/u3/q.py": ""}, {"mon": True, "fri": False}),
        (
            {
                "a/kit/bfs.py": "x",
                "a/spare/q.py": SOLVE,
                "b/kit/bfs.py": "",
                "c/kit/q.py": "",
            },
            {"a": True, "b": False, "c": False},
        ),
        ({"li_bfs.py": SOLVE, "li_wei.py": SOLVE}, {"li": False, "li_wei": True}),
        (
            {"a_bfs.py": "import q", "q.py": "", "b_bfs.py": "import q", "b_q.py": ""},
            {"a": True, "b": False},
        ),
    ],
)
def test_work_that_may_be_anothers_is_doubted(read, files, doubted):
    assert {name: "not clear" in s.doubt for name, s in read(files).items()} == doubted


@either_way
@pytest.mark.parametrize(
    "files, right",
    [
        ({"solutions/bfs.py": "this"}, "this"),
        ({"solutions/bfs.py": "this", "bfs.py": STARTER}, "this"),
        ({"solutions/bfs.py": "x", "bfs_mine.py": "this"}, "this"),
        ({"solutions/bfs.py": model("bfs"), "solutions/q.py": SOLVE, "bfs.py": STARTER}, STARTER),
        ({"test.py": SOLVE}, SOLVE),
        ({"lab7.py": "this", "test.py": "import lab7"}, "this"),
        ({"lab7.py": SOLVE, "main.py": "import lab7", "dfs.py": f"{SOLVE} 1"}, SOLVE),
    ],
    ids=range(7),
)
def test_an_answer_in_an_odd_place(read, zipped, files, right):
    files = {"b/bfs.py": "", **{f"a/{name}": content for name, content in files.items()}}
    assert chosen(read(files, zipped=zipped)["a"]) == right


@pytest.mark.parametrize(
    "spelt", ["Zo\u00eb".encode(), "Zoe\u0308".encode(), "Zo\u00eb".encode("cp437")]
)
def test_accents_in_a_zip_that_does_not_say_how_it_spells_them(write, spelt):
    blank = "#" * len(spelt)
    write("c.zip", zip_of({f"{blank}/bfs.py": "x"}).replace(blank.encode(), spelt))
    with Workspace() as workspace:
        (submission,) = class_in("c.zip", NAMES, workspace)
        assert submission.student.name == "Zo\u00eb" and chosen(submission) == "x"
