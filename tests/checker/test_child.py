"""The reporting side of the checker, run in this process."""

import builtins
import heapq
import os
import sys
import threading
import time
from collections import deque

import pytest
from answers import BFS, BFS_SETS, REACH, REACH_HELPERS, edit, model
from helpers import maze_of

from gridworld import Maze
from gridworld.checker.judge.trials import request_for
from gridworld.checker.runners.python.child import confinement
from gridworld.checker.runners.python.child.calls import Caller
from gridworld.checker.runners.python.child.variables import Variables
from gridworld.checker.runners.run import Run
from gridworld.course.catalogue import EXERCISES
from gridworld.formats import encode
from gridworld.lab import Stack
from gridworld.search.space import Space


@pytest.fixture
def ask(write, monkeypatch):
    patched = [
        (sys, "stdout"),
        (sys, "stderr"),
        (builtins, "input"),
        (time, "sleep"),
        (Space, "__init__"),
    ]
    for owner, name in patched + [
        (Maze, n) for n in ("display", "markReachable", "expand", "checkAndAdd", "squares_beside")
    ]:
        monkeypatch.setattr(owner, name, getattr(owner, name))  # so that it is put back

    def ask(exercise, source, maze="S.\n#E", **more):
        reports = []
        ask.caller = Caller(os.path.abspath(write("answer.py", source)), reports.append)
        ask.reports = reports
        request = request_for(EXERCISES[exercise], [maze], lines=0, occupants=[]) | more
        ask.caller.answer(request)
        return Run(reports[0])

    return ask


def test_visits_and_the_path_are_reported_with_their_lines(ask):
    run = ask("bfs", BFS, detail=True)
    assert run.cells("visit") == [(0, 0), (0, 1), (1, 1)] == run.cells("path")[::-1]
    assert run.cells("blocked") == [(1, 0)] and run.value == "True"
    assert "maze.visit" in BFS.splitlines()[run.events[0].line - 1]


def test_prints_are_kept_on_small_mazes_and_left_out_when_timing(ask):
    source = BFS_SETS + "print(1 / 0)\n"
    assert ask("bfs", BFS_SETS, lines=9999).prints.startswith("at Cell")
    assert ask("bfs", source, timed=True).seconds > 0
    assert ask("bfs", "print([].pop())", timed=True).error == "IndexError"


@pytest.mark.parametrize("name", ["waves", "neighbours"])
def test_what_a_subclass_leaves(ask, name):
    run = ask(name, model(name), encode(maze_of("S./#E"), "json").decode())
    assert run.marks == {(0, 0): 0, (0, 1): 1, (1, 1): 2}
    assert run.colours == ["#fff040", "#ff8c40", "#ff2840"] or run.neighbours[0, 0] == {
        (1, 0),
        (0, 1),
    }


@pytest.mark.parametrize(
    "exercise, source, facts",
    [
        ("bfs", "def solve(m) pass", {"error": "SyntaxError", "line": 1}),
        ("bfs", "def solve(m): m.visit((9, 9))", {"error": "IndexError", "outside": True}),
        ("bfs", "def solve(m): m.vist", {"nearest": "visit"}),
        ("bfs", "def solve(maze): mase", {"nearest": "maze"}),
        ("bfs", "def solve(m): None.row", {"error": "AttributeError", "nearest": None}),
        ("bfs", "def solve(m): m.exit", {"nearest": ""}),
        ("bfs", "def solve(m): (0, 0).row", {"nearest": ""}),
        ("reachable", edit(REACH, "self.expand(", "expand("), {"nearest": "self.expand"}),
        ("bfs", "def Solve(m): pass", {"error": "Absent", "nearest": "Solve"}),
        ("bfs", "from gridworld import Mase", {"nearest": "Maze"}),
        ("bfs", "import heapg", {"nearest": "heapq"}),
        ("bfs", "input()", {"error": "EOFError"}),
        (
            "bfs",
            "def solve(m):\n while 1: m.visit(m.start); m.is_wall((1, 0))",
            {"ending": "endless"},
        ),
        ("reachable", "", {"error": "Absent"}),
        ("reachable", edit(REACH_HELPERS, "def expand", "def other"), {"ending": "inherited"}),
        (
            "reachable",
            REACH,
            {"ending": "returned", "marks": dict.fromkeys([(0, 0), (0, 1), (1, 1)])},
        ),
    ],
    ids=range(16),
)
def test_endings(ask, exercise, source, facts):
    run = ask(exercise, source)
    assert {name: getattr(run, name) for name in facts} == facts


def test_expressions_and_the_watchdogs_report(ask):
    assert ask("keys", "x = 2", mazes=[], expressions=["x * y"], preamble="y = 3").value == "6"
    for out_of_memory in True, False:
        ask.caller.witness.begin()
        ask.caller.time_is_up(out_of_memory)
    assert [report["ending"] for report in ask.reports[1:]] == ["error", "timeout"]


def test_the_watchdog_reports_and_ends_a_run_that_only_waits(monkeypatch):
    ended, reports = threading.Event(), []
    monkeypatch.setattr(os, "_exit", lambda status: (ended.set(), threading.Event().wait()))
    monkeypatch.setattr(confinement, "MEMORY", 2**60)
    with confinement.Watchdog(reports.append).allowing(0.01):
        assert ended.wait(30) and reports == [False]


@pytest.mark.parametrize(
    "make, add, take, container",
    [
        (deque, deque.append, deque.popleft, "queue"),
        (Stack, Stack.push, Stack.pop, "stack"),
        (list, lambda c, cell: c.append([(9, 9), cell]), lambda c: c.pop(0), "queue"),
        (list, lambda c, cell: heapq.heappush(c, (-cell[1] % 3, cell)), heapq.heappop, "list"),
    ],
)
def test_the_open_list_is_found_whatever_it_is(make, add, take, container):
    variables, cells = Variables([]), [(0, 1), (0, 2), (0, 3), (0, 4)]

    def student():
        mystery, decoy, grid, seen = make(), [], [[False, True]] * 2, set(cells)
        for cell in cells:
            add(mystery, cell)
            decoy.append(cell)
            variables.look(sys._getframe())
        for _ in cells:
            take(mystery)
            variables.look(sys._getframe())
        return grid, seen

    student()
    run = Run(variables.facts() | {"ending": "returned"})
    assert run.cells("add") == cells == sorted(run.cells("take"))
    assert (run.container, run.shared_rows, run.has_marks) == (container, True, True)
