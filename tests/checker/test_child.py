"""The reporting side of the checker, run in this process."""

import builtins
import os
import threading
import time
from itertools import count

import pytest
from answers import BFS, BFS_SETS, REACH, REACH_HELPERS, edit, model
from helpers import maze_of

from gridworld.checker.checking import examiner_of
from gridworld.checker.python.child import calls, confinement
from gridworld.checker.python.in_process import python_put_back
from gridworld.checker.python.reports import run_from
from gridworld.checker.run import Case
from gridworld.course.catalogue import EXERCISES
from gridworld.course.puzzles import Puzzle
from gridworld.formats import encode


@pytest.fixture
def ask(write, in_process):
    def ask(exercise, source, **more):
        with examiner_of(write("answer.py", source), EXERCISES[exercise]) as examiner:
            request = examiner.request([Puzzle("S./#E")], lines=0, quiet=False)
            return examiner.runner.run(request._replace(**more))[0]

    return ask


def test_visits_and_the_path_are_reported_with_their_lines(ask):
    run = ask("bfs", BFS, detail=True)
    assert run.cells("visit") == [(0, 0), (0, 1), (1, 1)] == run.cells("path")[::-1]
    assert run.cells("blocked") == [(1, 0)] and (run.value, run.result) == ("True", True)
    assert "maze.visit" in BFS.splitlines()[run.events[0].line - 1]


def test_prints_are_left_out_only_if_they_do_nothing(ask):
    assert ask("bfs", BFS_SETS).prints.startswith("at Cell")
    assert ask("bfs", BFS_SETS + "print(1 / 0)\n", timed=True, quiet=True).seconds > 0
    for doing in "[].pop()", "list(map(int, 'x'))", "sorted('x', key=int)":
        assert ask("bfs", f"{BFS}print({doing})", quiet=True).ending != "returned"


@pytest.mark.parametrize("name", ["waves", "neighbours"])
def test_what_a_subclass_leaves(ask, name):
    run = ask(name, model(name), cases=[Case(encode(maze_of("S./#E"), "json").decode())])
    assert run.marks == {(0, 0): 0, (0, 1): 1, (1, 1): 2}
    if name == "waves":
        assert run.colours == ["#fff040", "#ff8c40", "#ff2840"]
    else:
        assert run.neighbours[0, 0] == {(1, 0), (0, 1)}


NODES = "import heapq\nclass Node: pass\n"
REVERSED = "def route(p):\n return p.reverse()\n"
SETS_LATE = edit(model("neighbours"), "self.link()\n        super().markReachable(start)", "super().markReachable(start)\n        self.link()")  # fmt: skip  # noqa: E501
ENDINGS = [
    ("bfs", "def solve(m) pass", "syntax", {}),
    ("bfs", "def solve(m): print 'x'", "syntax:python2", {}),
    ("bfs", "def solve(m): xrange(3)", "name:python2", {"spelling": "range"}),
    ("bfs", "def solve(m): m.visit((9, 9))", "index:outside", {}),
    ("bfs", "def solve(m): d = {1: 2}; d[3]", "index:key", {}),
    ("bfs", "def solve(m): m.vist", "name:near", {"guess": " Did you mean visit?"}),
    ("bfs", "def solve(maze): mase", "name:near", {"guess": " Did you mean maze?"}),
    ("bfs", "def solve(m): zzz", "name", {"guess": ""}),
    ("bfs", "def solve(m): MazeVisit(m, 0)", "name:foreign", {"spelling": "maze.visit(cell)"}),
    ("bfs", "def solve(m): [].size()", "name:foreign", {"spelling": "len(items)"}),
    ("bfs", "def solve(m): m.getHeight()", "name:near", {"guess": " Did you mean height?"}),
    ("bfs", "def solve(m): m.exit", "name:exit", {}),
    ("bfs", "def solve(m): (0, 0).row", "name:tuple", {}),
    ("bfs", "def solve(m): (3).row", "name:attribute", {}),
    ("bfs", "def solve(m):\n c = None\n c.row", "crash:none", {"values": "c = None"}),
    ("bfs", "def solve(m):\n p = [1]\n p = p.reverse()\n p[0]", "crash:in-place", {"where": "3"}),
    ("bfs", REVERSED + "def solve(m):\n p = route([])\n list(p)", "crash:in-place", {"where": "2"}),
    ("bfs", REVERSED + "def solve(m):\n list(route([]))", "crash:in-place", {"name": "route()"}),
    ("bfs", "def solve(m):\n q = []\n q.pop(0)", "crash:empty", {"name": "q"}),
    ("bfs", "def solve(m):\n q = [1]\n q.pop(3)", "index", {"values": "q = [1]"}),
    ("bfs", "def solve(m):\n q = [m.start]\n q.remove(0)", "crash:remove", {"index": "0"}),
    ("bfs", "def solve(m):\n m.visit[0]", "crash:uncalled", {"name": "m.visit"}),
    ("bfs", "n = 0\ndef solve(m):\n n += 1", "crash:local", {"name": "n"}),
    (
        "dijkstra",
        NODES + "def solve(m):\n h = [(1, Node())]\n heapq.heappush(h, (1, Node()))",
        "crash:tie",
        {"kind": "Node", "values": "h = [(1, Node(...)), (1, Node(...))]"},
    ),
    (
        "dijkstra",
        NODES + "def solve(m):\n h = [Node()]\n heapq.heappush(h, Node())",
        "crash:unordered",
        {"name": "h"},
    ),
    ("bfs", "def Solve(m): pass", "absent", {"guess": " Did you mean Solve?"}),
    ("bfs", "class Search:\n def solve(self, m): pass", "absent:inside", {"outer": "Search"}),
    ("bfs", '"""Words."""\n# and more', "absent:empty", {}),
    ("bfs", "from gridworld import Mase", "name:near", {"guess": " Did you mean Maze?"}),
    ("bfs", "import heapg", "name:near", {"guess": " Did you mean heapq?"}),
    ("bfs", "input()", "crash:input", {}),
    ("bfs", "assert False", "crash:bare", {"error": "AssertionError"}),
    ("bfs", "def solve(m):\n while 1: m.visit(m.start); m.is_wall((1, 0))", "endless", {}),
    ("reachable", "x = 1", "absent:subclass", {}),
    ("reachable", edit(REACH, "self.expand(", "expand("), "name:self", {"name": "expand"}),
    ("reachable", edit(REACH, "deque([start])", "deque([(0, 0)])"), "name:position", {}),
    ("reachable", edit(REACH_HELPERS, "def expand", "def other"), "inherited", {"name": "expand"}),
    ("neighbours", SETS_LATE, "name:late", {"name": "neighbours"}),
]


@pytest.mark.parametrize("exercise, source, ending, fields", ENDINGS, ids=[e[2] for e in ENDINGS])
def test_endings(ask, exercise, source, ending, fields):
    run = ask(exercise, source, detail=True)
    assert (run.ending, {name: run.fields[name] for name in fields}) == (ending, fields)


def test_a_report_that_makes_no_sense_is_refused():
    with pytest.raises(ValueError, match="passed"):
        run_from({"ending": "passed"})


def test_the_watchdogs_report(write):
    path, reports = os.path.abspath(write("bfs.py", "")), []
    with python_put_back(os.path.dirname(path)):
        caller = calls.Caller(path, reports.append, confinement.Watchdog(reports.append))
        for out_of_memory in True, False:
            caller.recorder.begin()
            caller.time_is_up(threading.current_thread(), out_of_memory)
    assert [report["ending"] for report in reports] == ["crash:memory", "endless:timeout"]


class Clocks:
    """Stands in for `time`. In each sleep, the student's code uses a share of the processor."""

    def __init__(self, monkeypatch, share):
        self.now, self.used, self.share = 1.0, 0.0, share
        monkeypatch.setattr(confinement, "time", self)
        monkeypatch.setattr(confinement, "_sleep", self.sleep)
        monkeypatch.setattr(confinement, "MEMORY", 2**60)

    def sleep(self, seconds):
        self.now, self.used = self.now + seconds, self.used + seconds * self.share

    def monotonic(self):
        return self.now

    def process_time(self):
        return self.used


@pytest.mark.parametrize("share, seconds", [(1, 2), (0.05, 40), (0, 6)])
def test_the_watchdog_counts_processor_time_unless_the_code_is_idle(monkeypatch, share, seconds):
    clocks, watchdog = Clocks(monkeypatch, share), confinement.Watchdog(lambda beat: None)
    with watchdog.allowing(2):
        assert watchdog.wait() is False
    assert clocks.now - 1 == pytest.approx(seconds, abs=0.2)


def test_the_watchdog_does_not_count_a_librarys_import(monkeypatch, write):
    clocks, watchdog = Clocks(monkeypatch, 1), confinement.Watchdog(lambda beat: None)
    write("mine.py", "")
    with monkeypatch.context() as patch, watchdog.allowing(2):
        patch.setattr(
            builtins, "__import__", lambda name: clocks.sleep(30 if name != "mine" else 1)
        )
        watchdog.excuse_imports(os.getcwd())
        __import__("matplotlib"), __import__("mine")
        patch.undo()
        watchdog.wait()
    assert clocks.used == pytest.approx(32, abs=0.2)


@pytest.mark.parametrize("cost", [0.0003, 0.001, 0.007, 0.05])
def test_a_clock_with_coarse_ticks_still_times_a_call(monkeypatch, cost):
    for phase in range(40):
        now, reads = [phase / 2560], count()

        def clock(now=now, reads=reads):
            return int((now[0] + next(reads) * 1e-5) * 64) / 64

        def spend(now=now):
            now[0] += cost

        with monkeypatch.context() as patch:
            patch.setattr(time, "process_time", clock)
            calls._tick.cache_clear()
            seconds = calls.seconds_for(lambda: (spend(), calls.Call(spend))[1])
            calls._tick.cache_clear()
        assert seconds == pytest.approx(cost, rel=0.15)
