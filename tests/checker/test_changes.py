"""The changes to a Python file, and the count of its work, made and run in this process."""

import ast

import pytest
from answers import edit, model

from gridworld.checker.changes import Change, Edit
from gridworld.checker.diagnose.questions import QUESTIONS
from gridworld.checker.judge.trials import Examiner
from gridworld.checker.python.changer import PythonChanger
from gridworld.checker.python.child.survey import shape_of
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.course.catalogue import EXERCISES
from gridworld.course.puzzles import Puzzle
from gridworld.lab import Cell
from gridworld.trace.spelling import spelt


@pytest.fixture
def bench(write):
    """Gives a Changer, and a way to make a Request, for an exercise."""
    runner = InProcessRunner(write("answer.py", ""))

    def request(exercise, maze="S.~/.#./..E"):
        exercise = EXERCISES[exercise]
        puzzle = (
            Puzzle(maze)
            if not exercise.style.asks_questions
            else exercise.suite[-1 if exercise.name == "square" else -3]
        )
        return Examiner(exercise, runner).request([puzzle], lines=2000)

    yield PythonChanger(runner), request
    runner.close()


BEEN = "{0} not in been:\n        been.add({0})"
MARK = "    visited[maze.start.row][maze.start.col] = True\n"

# An exercise, a part of its model answer, a slip in that part, and the kind of Change to undo it.
SLIPS = [
    ("bfs", "0 <= r < maze.height and 0 <= c", "0 < r < maze.height and 0 < c", "comparison"),
    ("bfs", "queue.is_empty()", "queue.is_empty", "call"),
    ("bfs", "height and 0 <= c < maze.width", "width and 0 <= c < maze.height", "name"),
    ("bfs", MARK, "", "unrecorded"),
    ("reachable", "not neighbour.contains(self.wall) and ", "", "condition"),
    ("bfs", ", (row, col - 1):", ":", "members"),
    ("bfs", "\n    return False", "", "no return"),
    ("bfs", "[other.col] = True", "[other.col] == True", "equals"),
    ("bfs", "                queue.enqueue(other)", "            queue.enqueue(other)", "inside"),
    ("dfs", "        if visited[cell.row][cell.col]:\n            continue\n", "", "no seen"),
    ("wall_follower", "break", "continue", "jump"),
    ("backtrack", "other, visited)", "other, set())", "value"),
    ("dijkstra", "heapq.heappush(heap, (total, other))", "heap.append((total, other))", "heap"),
    ("dijkstra", "maze.cost(other)", "1", "value"),
    ("astar", "total + estimate(maze, other)", "total", "sum"),
    ("astar", " or total < spent[other]", "", "better"),
    ("reachable", "self.expand(", "expand(", "self"),
    ("reachable", "popleft()", "remove(0)", "end"),
    ("waves", "        start.distance = 0\n", "", "unrecorded"),
    ("neighbours", "        self.link()\n", "", "insert"),
    ("wall_follower", BEEN.format("(cell, facing)"), BEEN.format("cell"), "state"),
    ("occupant", "blocks =", "block =", "name"),
    ("square", "self.rowNum = rowNum", "rowNum = rowNum", "self"),
    ("wall_follower", "(cell[0] + way[0], cell[1] + way[1])", "cell + way", "joined"),
    ("keys", "| {", "& {", "operator"),
    ("square", "def __init__", "def _init_", "name"),
    ("square", "return occupant in self.occupants", "print(occupant in self.occupants)", "printed"),
    ("bfs", "queue = Queue()", "queue = Queue", "call"),
    ("bfs", "maze.is_wall((r, c))", "maze.is_wall(r, c)", "arguments"),
    ("bfs", "maze.visit(cell)", "MazeVisit(maze, cell)", "name"),
    ("reachable", "deque([start])", "deque(start)", "whole"),
    ("dfs", "return True", "return cell", "return"),
]  # fmt: skip


@pytest.mark.parametrize(("exercise", "right", "wrong", "kind"), SLIPS)
def test_some_change_undoes_a_slip(bench, exercise, right, wrong, kind):
    changer, request = bench
    source, wanted = edit(model(exercise), right, wrong), ast.dump(ast.parse(model(exercise)))
    for change in changer.changes(source, [request(exercise)]):
        assert change.kind in QUESTIONS
        if change.kind == kind and dump(change.applied_to(source)) == wanted:
            assert change.cost < 4.3
            return
    pytest.fail("no change gives the model answer back")


def dump(source):
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return None


def test_tabs_accents_and_lines_that_share_are_changed_in_the_right_place(bench):
    changer, request = bench
    source = (
        "def solve(maze):\n\tdéjà = '→'; seen = {maze.start}\n"
        "\tif déjà != '←' and maze.visit(maze.start): return False\n\tseen.add(maze.start)"
    )
    changes = list(changer.changes(source, [request("bfs")]))
    changed = [change.applied_to(source) for change in changes]
    assert source.replace("!=", "==") in changed and source + "\n\treturn False\n" in changed
    assert sum(dump(text) is None for text in changed) < len(changed) / 20


EVERY_STATEMENT = """\
import contextlib
def solve(maze):
    global calls
    total: int = 0
    todo, seen = [maze.start], {}
    class Spot: pass
    async def idle(): await idle()
    def count():
        nonlocal seen
        yield from seen
    while todo:
        try:
            cell = todo.pop()
            raise KeyError(cell)
        except KeyError as error:
            total += len([*count()])
        else:
            del seen[cell]
        finally:
            assert (found := maze.visit(cell)) in (True, False), f"{cell}"
        match cell:
            case (0, col) if col < 1:
                seen[cell] = lambda: Spot
            case _:
                continue
        with contextlib.suppress(KeyError):
            for _ in ():
                break
            else:
                maze.mark_path(cell if found else maze.start)
    else:
        return found
"""


def test_every_kind_of_statement_can_be_changed(bench):
    changer, request = bench
    changes = list(changer.changes(EVERY_STATEMENT, [request("bfs")]))
    assert {13, 16, 20, 23, 30, 32} <= {change.lines[0] for change in changes}


def test_what_reaches_outside_the_program_is_never_changed(bench):
    changer, request = bench
    source = "import os\ndef solve(maze):\n    a, b = 'x', 'y'\n    return os.path.exists(a)\n"
    for change in changer.changes(source, [request("bfs")]):
        assert "return os.path.exists(a)" in change.applied_to(source)


def test_each_attempt_has_its_own_runs(bench):
    changer, request = bench
    source = "import functools\n@functools.cache\ndef solve(maze):\n    return 1\n"
    endless = "while True:\n        try: a = 1\n        except: pass"
    bodies = ["return 2", "return (", endless, "return 3\nwhile True:\n    a = 1", *["1 / 0"] * 10]
    changes = [Change("value", 1, (4,), (Edit(len(source) - 9, len(source), b),)) for b in bodies]
    runs = changer.attempt(source, changes, request("bfs"))
    endings = [[(run.ending, run.result) for run in each] for each in runs]
    stopped = [("endless", None)]
    assert endings == [[("returned", 2)], [], stopped, stopped, *[[("crash", None)]] * 10]


def test_work_is_counted_in_a_file_that_begins_with_an_import_from_the_future(bench):
    changer, request = bench
    source = edit(model("backtrack"), "from grid", "from __future__ import annotations\nfrom grid")
    work = changer.work(source, request("backtrack", "S.E"))
    assert [work[n] for n, row in enumerate(source.split("\n"), 1) if "visited.add" in row] == [3]


def test_no_change_leaves_a_call_doing_nothing(bench):
    changer, request = bench
    source = "def solve(maze):\n    cell = maze.start\n    if cell:\n        maze.visit(cell)\n"
    changes = changer.changes(source, [request("bfs")])
    lasts = {change.applied_to(source).rstrip().split("\n")[-1].strip() for change in changes}
    assert "maze.mark_path(cell)" in lasts
    assert not lasts & {"pass", "cell", "maze.is_wall(cell)", "maze.cost(cell)"}


def test_a_notebook_that_awaits_is_changed_too(bench):
    changer, request = bench
    source = "import asyncio\nawait asyncio.sleep(0)\ndef solve(maze):\n    return 1\n"
    changes = [each for each in changer.changes(source, [request("bfs")]) if each.about == "1"]
    assert 2 in [runs[0].result for runs in changer.attempt(source, changes, request("bfs"))]


def test_work_counts_what_a_list_hides(bench):
    changer, request = bench
    source = "def solve(maze):\n    a = [0] * 500\n    1 in a\n    1 in {*a}\n    max(a)\n"
    assert changer.work(source, request("bfs")) == {1: 1, 2: 2, 3: 501, 4: 1, 5: 501}


@pytest.mark.parametrize(
    ("value", "shape", "shown"),
    [
        (Cell(1, 2), "cell:Cell", "(1, 2)"),
        ([[False]], "list:list:bool", "[[False]]"),
        ({(0, 0): None, (0, 1): (0, 0)}, "dict:cell:tuple", "{(0, 0): None, (0, 1): (0, 0)}"),
        ((2.5, (0, 1)), "tuple:number,cell", "(2.5, (0, 1))"),
        (list(range(9)), "list:number", "[0, 1, 2, 3, 4, ...]"),
        (set(), "set", "set()"),
        ([].pop, "def:?:?", "<the method pop>"),
        (10**40, "number", "a huge number"),
    ],
)
def test_shapes_and_brief_values(value, shape, shown):
    assert (shape_of(value), spelt(value, 5)) == (shape, shown)
