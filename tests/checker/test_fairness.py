"""Right answers that are easy to fail, and wrong ones that are easy to pass."""

import re
import sys

import pytest
from answers import BFS, BFS_GRIDS, edit, model
from helpers import ROOT
from slips import astars

from gridworld.checker.checking import check, examiner_of
from gridworld.course.catalogue import EXERCISES

ANY = """
def explore(maze, cell, seen):
    seen.add(cell)
    r, c = cell
    around = (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1)
    if maze.visit(cell) or any(step(maze, other, seen) for other in around):
        maze.mark_path(cell)
        return True
    return False
def step(maze, cell, seen):
    inside = 0 <= cell[0] < maze.height and 0 <= cell[1] < maze.width
    return inside and cell not in seen and not maze.is_wall(cell) and explore(maze, cell, seen)
def solve(maze):
    return explore(maze, maze.start, set())
"""
MARKING = "for p in way:\n                maze.mark_path(p)"
LAZILY = "marks = map(maze.mark_path, way)\n            print(len(list(marks)))"
SLOW_LIBRARY = "import time\nwhile time.process_time() < 1.5: pass\n"
FAIR = {
    "any": ("backtrack", ANY),
    "deep": ("dfs", "import sys\nsys.setrecursionlimit(10**6)\n" + model("backtrack")),
    "map": ("bfs", edit(BFS_GRIDS, MARKING, "print(len(list(map(maze.mark_path, way))))")),
    "lazy map": ("bfs", edit(BFS_GRIDS, MARKING, LAZILY)),
    "coding": ("bfs", f"# coding: latin-1\ncaf\xe9 = 1\n{BFS}".encode("latin-1")),
    "buffer": (
        "bfs",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n"
        + edit(BFS, "    queue = ", "    sys.stdout.buffer.write(b'hi')\n    queue = "),
    ),
    "import": ("bfs", f"import slow_library\n{BFS}"),
}


@pytest.mark.parametrize("exercise, source", FAIR.values(), ids=FAIR)
def test_it_passes(write, monkeypatch, exercise, source):
    monkeypatch.setattr("gridworld.checker.judge.trials.SECONDS", 1)
    write("site-packages/slow_library.py", SLOW_LIBRARY)
    monkeypatch.syspath_prepend("site-packages")
    verdict = check(write("mine/answer.py", source), EXERCISES[exercise], find_line=False)
    assert verdict.passed, verdict.message


def wrong_somewhere(examiner):
    puzzles = [puzzle for puzzle in examiner.exercise.suite if "~" in puzzle.text]
    return any(trial.fault for trial in examiner.series(puzzles, lines=0, quiet=False))


def test_a_slip_in_astar_fails_however_ties_are_broken(write, in_process):
    # In these styles no maze is known on which that slip does any harm.
    harmless = re.compile("does not push again, (oldest|.*Euclid)")
    with examiner_of(write("astar.py", ""), EXERCISES["astar"]) as examiner:
        for name, text in astars():
            assert harmless.match(name) or wrong_somewhere(examiner.changed(text)), name
        for name, text in astars({"right": ()}):
            assert not wrong_somewhere(examiner.changed(text)), name


def test_a_subclass_is_built_as_its_own_example_builds_it(write, in_process):
    late = "    def __init__(self, height, width):\n        super().__init__(height, width)\n"
    late += "        self.link()\n\n"
    early = "    def markReachable(self, start):\n        self.link()\n"
    source = edit(model("neighbours"), early + "        super().markReachable(start)\n", late)
    verdict = check(write("neighbours.py", source), EXERCISES["neighbours"])
    assert verdict.mistake == "crash" and "had not run for this object" in verdict.message


@pytest.mark.parametrize("name", EXERCISES)
def test_importing_the_model_answer_is_inherited(write, in_process, name):
    verdict = check(
        write("a.py", f"from gridworld._exercises.solutions.{name} import *"), EXERCISES[name]
    )
    assert (verdict.mistake, verdict.score, verdict.maze) == ("inherited", 0, None)


def test_so_is_importing_the_copy_that_was_handed_out(write, no_repair):
    write("solutions/bfs.py", (ROOT / "exercises" / "solutions" / "bfs.py").read_bytes())
    assert (
        check(write("a.py", "from solutions.bfs import *"), EXERCISES["bfs"]).mistake == "inherited"
    )
    write("solutions/bfs.py", BFS_GRIDS)
    assert check("a.py", EXERCISES["bfs"]).passed


@pytest.mark.parametrize("broken", ["no Python", "no gridworld"])
def test_our_own_failure_to_start_is_not_the_students(cli, write, monkeypatch, broken):
    if broken == "no Python":
        monkeypatch.setattr(sys, "executable", "absent-python")
    else:
        monkeypatch.setattr("gridworld.checker.python.runner.PROGRAM", "import absent")
    result = cli("check", write("bfs.py", BFS))
    assert result.status == 2 and "no fault of the file" in result.err


COLOUR = "        green = 240 - 200 * distance // max(farthest, 1)\n"
LOSES_WHAT_SORTS_LATER = 'frozenset(thing for thing in move.carrying if thing < "coin")'
WITHOUT_CLEARING = edit(model("reachable"), "        self.clear_marks()\n", "")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("waves", COLOUR, "        green = min(255, 10 * distance)\n"),
        ("keys", 'move.carrying - {"coin"}', LOSES_WHAT_SORTS_LATER),
    ],
)
def test_a_fault_that_small_cases_hide_is_found(write, name, old, new):
    path = write(f"{name}.py", edit(model(name), old, new))
    assert not check(path, EXERCISES[name], find_line=False).passed


def test_the_books_search_passes_with_a_note_that_it_keeps_old_marks(write):
    for source, is_noted in (model("reachable"), False), (WITHOUT_CLEARING, True):
        verdict = check(write("reachable.py", source), EXERCISES["reachable"])
        assert verdict.passed and ("clear_marks" in verdict.message) is is_noted
