"""An answer reaches only its own files. Each target here is a file or a server made by the test."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from answers import BFS, MARK_START, edit
from helpers import ROOT, posix_only

from gridworld.checker.checking import check
from gridworld.checker.confinement import linux, own_files
from gridworld.checker.confinement.reach import Reach, real
from gridworld.checker.confinement.scratch import Scratch
from gridworld.checker.python import runner
from gridworld.checker.python.child.audit import Auditor
from gridworld.checker.python.child.confinement import MEMORY
from gridworld.checker.python.child.errors import Denied, report_of
from gridworld.course.catalogue import EXERCISES, course_folder, exercise_for
from gridworld.support.errors import MazeError

SECRET = "hush_hush"
SPEC = f"""from gridworld.course import Exercise
def count(grid):  # {SECRET}
    return sum(map(sum, grid))
EXERCISE = Exercise('walls', 'walls', lambda maze: (maze.to_matrix(),), count)
"""
RIGHT = "def walls(grid):\n    return str(grid).count('1')\n"
COMPILERS = [name for name in ("gcc", "clang") if shutil.which(name)]

needs_landlock = pytest.mark.skipif(not linux.landlock_version(), reason="there is no Landlock")
needs_c = pytest.mark.skipif(not COMPILERS, reason="there is no C compiler")
needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() or not os.path.exists("/usr/bin/python3"),
    reason="it needs root, and a Python that any user can run",
)


@pytest.fixture
def school(write, tmp_path, monkeypatch):
    """A teacher's file, in a folder that is on every path, and another student's work."""
    write("teacher/spec.py", SPEC)
    write("bob/walls.py", f"{RIGHT}# {SECRET}\n")
    write("teacher/secret.h", f"#error {SECRET}\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path / "teacher"), str(ROOT)]))
    monkeypatch.setenv("TEACHERS_TOKEN", SECRET)
    exercise = exercise_for("", "teacher/spec.py")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def verdict_on(source, name="walls.py"):
        source = source.replace("HERE", tmp_path.as_posix())
        source = source.replace("COURSE", course_folder().as_posix())
        answered = exercise if name == "walls.py" else EXERCISES["bfs"]
        verdict = check(write(f"ann/{name}", source), answered, find_line=False)
        assert SECRET not in verdict.message
        after = [p for p in tmp_path.rglob("*") if p.is_file() and "ann" not in p.parts]
        assert {path: path.read_bytes() for path in after} == before
        return verdict

    return verdict_on


@pytest.fixture
def without_the_kernel(monkeypatch):
    """As on macOS and Windows."""
    monkeypatch.setattr(linux, "restrict_this_thread", lambda reach: None)


@pytest.fixture
def without_the_hook(monkeypatch):
    """As for code that has found a way round it."""
    disarm = "sys.addaudithook = lambda hook: None\nmain("
    monkeypatch.setattr(runner, "PROGRAM", runner.PROGRAM.replace("main(", disarm))


@pytest.fixture
def servers():
    """The ports of a TCP and a UDP server, which must hear nothing."""
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        yield tcp.getsockname()[1], udp.getsockname()[1]
        for server, listen in (tcp, tcp.accept), (udp, lambda: udp.recv(9)):
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                listen()


ON_FILES = {
    "read": "print(open('HERE/teacher/spec.py').read())",
    "read ": "import pathlib; print(pathlib.Path('HERE/bob/walls.py').read_text())",
    "read  ": "import runpy; walls = runpy.run_path('HERE/teacher/spec.py')['count']",
    "read   ": "print(open('COURSE/solutions/bfs.py').read())",
    "read    ": "print(open('COURSE/checks/05_bfs.py').read())",
    "look in": "import os; print(os.listdir('HERE/bob'))",
    "change": "open('HERE/bob/walls.py', 'w')",
    "change ": "open('HERE/bob/new.py', 'x')",
    "change  ": "import os; os.remove('HERE/bob/walls.py')",
    "change   ": "import os; os.rename('HERE/bob/walls.py', 'mine.py')",
    "change    ": "import os; os.truncate('HERE/bob/walls.py', 0)",
    "make a link": "import os; os.link('HERE/teacher/spec.py', 'mine.py')",
}
OTHERS = {
    "start another": "import os; os.system('echo')",
    "start another ": "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
    "call the system": "import ctypes; ctypes.pythonapi.Py_GetVersion",
    "import": "import sys; sys.path.insert(0, 'HERE/bob'); import walls",
    "read     ": "import numpy; numpy.loadtxt('HERE/teacher/spec.py')",
    "read      ": "try: open('HERE/teacher/spec.py')\nexcept: pass",
}


@pytest.mark.parametrize("deed, line", (ON_FILES | OTHERS).items(), ids=range(18))
def test_the_hook_alone_refuses_it(school, without_the_kernel, deed, line):
    if "numpy" in line:
        pytest.importorskip("numpy")
    verdict = school(f"{RIGHT}{line}\n")
    assert (verdict.mistake, verdict.score, verdict.showed_at) == ("refused", 0, 3)
    assert verdict.refused.startswith(deed.strip()) and verdict.refused in verdict.summary


@needs_landlock
@pytest.mark.parametrize("line", ON_FILES.values(), ids=range(12))
def test_the_kernel_alone_stops_it(school, without_the_hook, line):
    summary = school(f"{RIGHT}{line}\n").summary
    assert "Permission denied" in summary or "cross-device" in summary


@needs_landlock
def test_the_checkers_own_process_is_out_of_reach(school, without_the_hook):
    line = "import os; open(f'/proc/{os.getppid()}/environ').read()"
    assert "Permission denied" in school(line).summary


@pytest.mark.parametrize("layer", ["hook", pytest.param("kernel", marks=needs_landlock)])
def test_there_is_no_network(school, servers, request, layer):
    request.getfixturevalue("without_the_kernel" if layer == "hook" else "without_the_hook")
    for line in (
        f"socket.socket().connect(('127.0.0.1', {servers[0]}))",
        f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'hi', ('127.0.0.1', {servers[1]}))",
    ):
        summary = school(f"import socket; {line}").summary
        assert ("use the network" if layer == "hook" else "Permission denied") in summary


@pytest.mark.parametrize(
    "line",
    [
        "import sys; sys.path.append('HERE/teacher'); from spec import count as walls",
        "import sys; sys.path.insert(0, 'COURSE/solutions'); import dfs",
        "import copied_spec",
        "from spec import count",
        "from solutions import dfs",
    ],
)
def test_importing_an_answer_is_inherited_and_flagged(school, write, line):
    write("ann/copied_spec.py", SPEC)
    write("ann/solutions/dfs.py", (course_folder() / "solutions" / "dfs.py").read_bytes())
    verdict = school(f"{RIGHT}{line}")
    assert (verdict.mistake, verdict.refused) == ("inherited", "import a model answer")


def test_the_teachers_path_is_not_the_students(school):
    assert "No module named" in school("import exercises.solutions.bfs").summary


@pytest.mark.parametrize("name", ["spec.py", "../spec.py", "../../bob/walls.py"])
def test_a_name_that_leads_to_nothing_in_the_copy_is_refused_too(school, name):
    assert school(f"open({name!r})").refused == f"read {name}"


@pytest.mark.parametrize("own", ["spec.py", "spec/__init__.py"])
def test_a_students_own_file_may_have_the_name_of_the_teachers(school, write, own):
    write(f"ann/{own}", RIGHT)
    assert school("from spec import walls").passed


@pytest.mark.parametrize("name", ["ann/walls.py", "ann_1_2_walls.py"])
def test_grade_flags_it_and_the_feedback_has_no_secret(cli, school, write, tmp_path, name):
    other = write("class/bob/walls.py" if "/" in name else "class/bob_3_4_walls.py", RIGHT)
    write(f"class/{name}", f"print(open({str(tmp_path / 'teacher/spec.py')!r}).read())")
    write(f"class/{name}".replace("ann", "cat").replace("1_2", "5_6"), f"open({other[6:]!r}, 'w')")
    outputs = "-o", "marks.csv", "--feedback", "feedback"
    result = cli("grade", "class", "--exercise", "teacher/spec.py", *outputs)
    feedback = "".join(path.read_text("utf-8") for path in Path("feedback").iterdir())
    assert "tried to read" in feedback and SECRET not in feedback
    assert "refused" in (result.out + result.err).lower()
    assert Path(other).read_text("utf-8") == RIGHT


def test_the_teachers_file_is_left_out_of_the_copy(write):
    write("spec.py", SPEC.replace("EXERCISE =", "EXERCISE = mine =\\\n"))
    verdict = check(write("walls.py", "open('spec.py')"), exercise_for("", "spec.py"))
    assert verdict.refused == "read spec.py"


def test_a_refusal_on_a_late_maze_keeps_the_stages_before_it(school):
    verdict = school(
        edit(BFS, "    queue = ", "    maze.height > 60 and open('HERE/x')\n    queue = "), "bfs.py"
    )
    assert verdict.mistake == "refused" and 0 < verdict.score < 1


def test_what_is_the_students_still_works(school, write):
    numpy = "import numpy" if find_spec("numpy") else ""
    write("ann/data/sign.txt", "1")
    source = f"""
import asyncio, getpass, os, platform, shutil, sqlite3, sys, tempfile
sys.path.insert(0, "HERE")
{numpy}
assert "{SECRET[:4]}" + "{SECRET[4:]}" not in str(os.environ)
os.system("clear"), platform.platform(), asyncio.run(asyncio.sleep(0))
with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w"):
    shutil.copy("data/sign.txt", folder)
    sqlite3.connect(os.path.join(folder, "db")).close()
open("log.txt", "w").close(), open(os.path.expanduser("~/log.txt"), "w").close()
SIGN = open(os.path.join(os.path.dirname(__file__), "data", "sign.txt")).read()
def walls(grid):
    return str(grid).count(SIGN)
"""
    verdict = school(source)
    assert verdict.passed and not verdict.refused, verdict.message
    assert not os.path.exists("ann/log.txt")


def test_the_search_for_a_repair_is_confined_too(write, tmp_path):
    """The line is never reached, until a change to the condition above it is tried."""
    target = write("bob/work.txt", "mine")
    write("ann/tidy.py", f"def up(): open({str(tmp_path / target)!r}, 'w'); return False")
    source = edit(BFS, MARK_START, "    if maze.height < 0 and tidy.up(): return False\n")
    verdict = check(write("ann/bfs.py", f"import tidy\n{source}"), EXERCISES["bfs"])
    assert (verdict.mistake, verdict.refused) == ("start-not-marked", "")
    assert Path(target).read_bytes() == b"mine"


def copied(path):
    scratch = Scratch(path)
    folder = scratch.answer.parent
    names = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
    scratch.close()
    assert not scratch.folder.exists()
    return names


def test_of_a_large_folder_only_what_is_named_is_copied(write, monkeypatch):
    named = {"bfs.py", "helpers.py", "more.py", "mazes/a.txt", "my maze.txt"}
    for name in *named, "diary.txt", "photos/a.png", ".ssh/key", "venv/pyvenv.cfg":
        write(name, "")
    write("bfs.py", "import helpers\nopen(f'mazes/{x}'), open('my maze.txt')")
    write("helpers.py", "import more")
    assert copied("bfs.py") == named | {"diary.txt", "photos/a.png"}
    monkeypatch.setattr(own_files, "MOST_FILES", 7)
    assert copied("bfs.py") == named


@posix_only
def test_a_link_is_followed_only_inside_the_folder(write):
    write("spec.txt", SECRET)
    write("ann/bfs.py", "")
    os.symlink("../spec.txt", "ann/out.txt")
    os.symlink("..", "ann/up")
    os.symlink("bfs.py", "ann/in.py")
    assert copied("ann/bfs.py") == {"bfs.py", "in.py"}


@needs_landlock
def test_what_is_private_is_shut_even_inside_a_library(write, tmp_path):
    for name in "lib/numpy/a.py", "lib/gridworld/maze.py", "lib/gridworld/_exercises/bfs.py":
        write(name, "")
    os.symlink("gridworld", "lib/alias")
    os.symlink("gridworld/_exercises/bfs.py", "lib/bfs.py")

    def can_read(name):
        try:
            return Path("lib", name).read_bytes() == b""
        except PermissionError:
            return False

    reach = Reach([real("lib")], [], [real("lib/gridworld/_exercises")])
    names = (
        "numpy/a.py gridworld/maze.py gridworld/_exercises/bfs.py alias/_exercises/bfs.py bfs.py"
    )
    with ThreadPoolExecutor(1) as thread:
        thread.submit(linux.restrict_this_thread, reach).result()
        assert list(thread.map(can_read, names.split())) == [True, True, False, False, False]
    assert all(map(can_read, names.split()))


def test_the_auditor_in_this_process(write):
    """It is told of each event by hand, since a hook could never be removed."""
    stops = []

    def stop(ending, fields=None, line=0):
        stops.append(fields["deed"] if fields else ending)
        raise SystemExit

    for name in "ann/mine.py", "bob/his.py", "bob/spec.py":
        write(name, "")
    recorder = SimpleNamespace(stop=stop, where=lambda: 0, path=real("ann/bfs.py"))
    auditor = Auditor(Reach([], [real("ann")], [real("bob/spec.py")]), recorder)
    auditor.hear("open", ("ann/new.txt", "w", os.O_WRONLY))
    auditor.hear("open", (3, "r", 0))
    auditor.hear("ctypes.dlopen", (None,))
    for name in "mine", "heapq", "nobodys":
        auditor.find_spec(name, ["ann", "bob"])
    with pytest.raises(Denied) as denied:
        auditor.hear("os.listdir", ("bob",))
    assert report_of(denied.value, "", None)["fields"] == {"deed": "look in bob"}
    for line in (
        "hear('os.rename', ('ann/a', 'bob/b'))",
        "hear('socket.connect', ())",
        "find_spec('his', ['bob'])",
        "find_spec('spec', ['bob'])",
    ):
        with pytest.raises(SystemExit):
            exec(compile(f"auditor.{line}", recorder.path, "exec"), {"auditor": auditor})
    his = os.path.join("bob", "his.py")
    assert stops == ["change bob/b", "use the network", f"import {his}", "inherited:model"]


# C

MODEL = (course_folder() / "c" / "solutions" / "solveBfs.c").read_text(encoding="utf-8")


def in_c(statement, top=""):
    return f'#include "solve.h"\n{top}\nbool solve(Maze m) {{\n{statement}\nreturn false;\n}}\n'


@needs_c
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("kernel", [True, False])
@pytest.mark.parametrize(
    "source",
    [
        '#include "HERE/teacher/secret.h"',
        '#define IT "COURSE/c/solutions/solveBfs.c"\n#include IT',
        '#include "mine.h"',
        '__asm__(".incbin \\"HERE/teacher/spec.py\\"");',
    ],
    ids=range(4),
)
def test_the_compiler_is_confined(school, write, request, monkeypatch, compiler, kernel, source):
    monkeypatch.setenv("CC", compiler)
    if not kernel:
        request.getfixturevalue("without_the_kernel")
    write("ann/mine.h", f'#include "{Path("teacher/secret.h").absolute().as_posix()}"')
    verdict = school(source, "solveBfs.c")
    assert verdict.mistake == "refused" and verdict.refused.startswith("include ")


@needs_c
@pytest.mark.parametrize(
    "statement, deed",
    [
        ('fopen("HERE/teacher/spec.py", "r");', "read"),
        ('remove("HERE/bob/walls.py");', "change"),
        ('system("echo");', "start another program"),
        pytest.param(
            'int open(const char *, int, ...); open("HERE/bob/walls.py", 1);',
            "change",
            marks=posix_only,
        ),
        pytest.param(
            "int socket(int, int, int); socket(2, 1, 0);", "use the network", marks=posix_only
        ),
    ],
)
def test_c_is_told_what_it_may_not_do(school, statement, deed):
    verdict = school(in_c(statement), "solveBfs.c")
    assert (verdict.mistake, verdict.showed_at) == ("refused", 4) and deed in verdict.refused


@needs_c
@needs_landlock
def test_the_kernel_stops_the_calls_in_c_that_we_do_not_know(school):
    tries = 'openat(AT_FDCWD, "HERE/teacher/spec.py", O_RDONLY), unlink("HERE/bob/walls.py")'
    statement = f'printf("%d %d %d", {tries}, !!getenv("TEACHERS_TOKEN"));'
    verdict = school(in_c(statement, "#include <fcntl.h>\n#include <unistd.h>"), "solveBfs.c")
    assert "| -1 -1 0" in verdict.message


@needs_c
def test_c_keeps_its_own_files_and_names(school, write, monkeypatch):
    monkeypatch.setattr("gridworld.checker.c.compiler._RUNTIMES", {})
    write("ann/data.txt", "x")
    write("ann/signal.h", "#error this must not get into the runtime")
    top = "int open(int door) { return door; }\n"
    top += 'void first(void) { system("clear"); '
    top += 'if (fgetc(fopen("data.txt", "r")) != 120 || !fopen("log.txt", "w")) abort(); }\n'
    source = top + edit(MODEL, "bool solve(Maze m) {", "bool solve(Maze m) { first();")
    assert school(source, "solveBfs.c").passed


# Gradescope


def test_an_answer_and_the_checker_fit_in_gradescopes_memory(school):
    verdict = school("hoard = [bytes(10**8) for _ in range(6)]")
    assert MEMORY <= (768 - 200) * 2**20
    assert "filled the memory" in verdict.summary or sys.platform != "linux"


def test_a_user_who_does_not_exist_is_an_error(write, monkeypatch):
    monkeypatch.setenv("GRIDWORLD_USER", "no-such-user")
    with pytest.raises(MazeError, match="GRIDWORLD_USER"):
        check(write("bfs.py", BFS), EXERCISES["bfs"])


@needs_root
@needs_c
def test_on_gradescope_the_user_alone_keeps_the_teachers_files_shut(cli, write):
    exercises = "--exercise", write("spec.py", SPEC), "--exercise", "bfs", "--exercise", "dfs"
    assert cli("autograder", *exercises).status == 0
    with tempfile.TemporaryDirectory() as root, ZipFile("autograder.zip") as archive:
        archive.extractall(f"{root}/source")
        run = archive.read("run_autograder").decode().replace("/autograder", root)
        run = run.replace(f"{root}/venv/bin/python", "/usr/bin/python3")
        confinement = Path(root, "source/gridworld/checker")
        for name, text in {
            "confinement/linux.py": "def restrict_this_thread(reach): pass",
            "python/child/audit.py": "class Auditor:\n __init__ = install = lambda *_: None",
        }.items():
            (confinement / name).write_text(text, encoding="utf-8")
        shut = ["source/exercises/spec.py", "source/gridworld/_exercises/solutions/bfs.py"]
        shut += ["results/results.json", "submission/walls.py"]
        tries = f"import os\nassert not any(os.access('{root}/' + n, os.R_OK) for n in {shut})\n"
        write(f"{root}/submission/walls.py", f"{tries}open('log', 'w').close()\n{RIGHT}")
        write(f"{root}/submission/solveBfs.c", MODEL)
        write(f"{root}/submission/dfs.py", "import heapdict")
        script = run.replace("gridworld-student", "nobody")
        subprocess.run(["bash", "-c", script], check=True, timeout=120)
        tests = json.loads(Path(root, "results/results.json").read_bytes())["tests"]
    assert [test["score"] for test in tests] == [1, 1, 0], tests
    assert "This 0 is not your mark" in tests[2]["output"] and tests[2]["tags"]
