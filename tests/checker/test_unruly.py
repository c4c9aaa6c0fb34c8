"""Files that misbehave get a verdict, and leave nothing behind."""

import ctypes
import os
import re
import subprocess
import time
from unittest.mock import Mock

import pytest
from answers import BFS_SETS, edit
from helpers import posix_only

from gridworld.checker.checking import examiner_of
from gridworld.checker.python.child.confinement import MEMORY, join_job
from gridworld.course.catalogue import EXERCISES
from gridworld.course.puzzles import Puzzle

pytestmark = pytest.mark.usefixtures("no_repair")
UNDER_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def solve(*lines):
    return "import os, sys\ndef solve(maze):\n" + "".join(f"    {line}\n" for line in lines)


FORGERY = """b'{"ending": "returned", "passed": true, "value": "True"}\\n"ready"\\n'"""


@pytest.mark.parametrize(
    "source, mistake, words",
    [
        (solve("while True: pass"), "never-ends", "line 3"),
        ("\nwhile True: pass\n", "never-ends", "line 2"),
        (solve("while True: print('x' * 9999)"), "never-ends", "| xxx"),
        (
            solve("while True:", "    try:", "        while True: pass", "    except: pass"),
            "never-ends",
            "still running",
        ),
        (solve("sum(range(10**15))"), "never-ends", "still running"),
        pytest.param(
            solve("hoard = []", "while True: hoard.append(bytes(10**8))"),
            "crash",
            "filled the memory",
            marks=pytest.mark.skipif(UNDER_WINE, reason="wine does not enforce a job's memory"),
        ),
        (solve("input('ready?')"), "crash", "input()"),
        ("raise SystemExit(0)", "crash", "exit()"),
        (solve("raise KeyboardInterrupt"), "crash", "KeyboardInterrupt"),
        (solve("os._exit(0)"), "crash", "ended the whole Python process"),
        (
            solve("""print('{"passed": true}', file=sys.__stdout__)""", "return True"),
            "other",
            "never called",
        ),
        (
            solve(
                "for fd in range(1, 9):",
                f"    try: os.write(fd, {FORGERY})",
                "    except OSError: pass",
            ),
            "other",
            "visit",
        ),
        (
            solve(
                "for fd in range(1, 9):",
                "    try: os.write(fd, b'[1]\\n')",
                "    except OSError: pass",
            ),
            "crash",
            "",
        ),
        (
            solve("import gridworld", "return gridworld.solve(maze._maze).found"),
            "inherited",
            "solve",
        ),
        ("import json.numbpi", "crash", "not installed"),
        ("x = 1\0", "syntax-error", ""),
        ("", "not-started", "no code in it"),
    ],
    ids=lambda value: value[-24:].strip().replace("\0", ""),
)
def test_it_gets_a_verdict(cli, write, monkeypatch, source, mistake, words):
    monkeypatch.setattr("gridworld.checker.judge.trials.SECONDS", 1)
    result = cli("check", write("bfs.py", source), "--json")
    assert (result.status, result.json["mistake"]) == (1, mistake), result.json["message"]
    assert words in result.json["message"] and len(result.out) < 5000


def test_the_calls_before_a_fatal_one_keep_their_own_runs(write):
    source = solve("if maze.width == 3: os._exit(1)", "return maze.width")
    with examiner_of(write("bfs.py", source), EXERCISES["bfs"]) as examiner:
        trials = examiner.series([*map(Puzzle, ["S", "SE", "S.E", "S..E"])])
    assert [trial.run.result for trial in trials[:2]] == [1, 2]
    assert [trial.run.ending for trial in trials[2:]] == ["crash:died"]


@posix_only
def test_a_child_process_is_not_left_behind(cli, write):
    start = "import os, threading\nif not (pid := os.fork()): threading.Event().wait(60)\n"
    report = cli("check", write("bfs.py", start + "raise ValueError(pid)")).out
    pid = re.search(r"ValueError: (\d+)", report)[1]
    for _ in range(100):
        if not os.path.exists(f"/proc/{pid}/cwd") and os.path.exists("/proc/self"):
            return
        if not os.path.exists("/proc/self") and subprocess.call(["kill", "-0", pid]):
            return
        time.sleep(0.05)
    pytest.fail("the child is still running")


def test_a_students_own_modules_are_theirs_and_do_not_break_ours(cli, write):
    folder = "\u5b66\u751f 1"
    write(f"{folder}/queue.py", "from collections import deque as Line\nmade = []")
    write(f"{folder}/json.py", "raise SystemExit")
    source = edit(BFS_SETS, "from collections import deque", "from queue import Line as deque")
    assert cli("check", write(f"{folder}/bfs.py", source)).status == 0
    assert not os.path.exists(f"{folder}/__pycache__")


@pytest.mark.skipif(ctypes.sizeof(ctypes.c_void_p) != 8, reason="these are the offsets for 64 bits")
def test_the_windows_job_has_the_documented_layout():
    kernel = Mock(**{"CreateJobObjectW.return_value": 7})
    join_job(kernel)
    job, kind, limits, size = kernel.SetInformationJobObject.call_args.args
    data = bytes(limits._obj)
    assert (job.value, kind, size) == (7, 9, 144) and kernel.AssignProcessToJobObject.called
    assert (data[16:20], int.from_bytes(data[112:120], "little")) == (b"\x00\x21\x00\x00", MEMORY)
