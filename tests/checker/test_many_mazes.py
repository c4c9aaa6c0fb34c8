"""The random mazes, and what they catch."""

from heapq import heappop, heappush
from math import hypot
from operator import add
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from answers import BFS, edit

from gridworld.checker.checking import check, examiner_of
from gridworld.checker.judge import stages
from gridworld.course.catalogue import EXERCISES, course_folder, exercises_named
from gridworld.course.drawn import drawn
from gridworld.course.orders import best_first
from gridworld.course.teachers.loading import exercise_in

FAULTS = Path(__file__).parents[3] / "shared" / "faults"


@pytest.mark.parametrize("name, right, slip", [("bfs.py", "return True", "return maze.width < 8")])
def test_a_changed_source_meets_fresh_mazes(write, name, right, slip):
    with examiner_of(write(name, BFS), EXERCISES["bfs"]) as examiner:
        assert examiner.counterexample(BFS, 60, 1) == []
        assert examiner.counterexample(edit(BFS, right, slip), 600, 1)[-1].puzzle.width == 8


def test_so_does_one_in_c():
    path = course_folder() / "c" / "solutions" / "solveBfs.c"
    source = path.read_text("utf-8")
    wrong = edit(
        source, "bool solve(Maze m) {", "bool solve(Maze m) { if (MazeWidth(m) == 8) return 0;"
    )
    with examiner_of(str(path), EXERCISES["bfs"]) as examiner:
        assert examiner.counterexample(source, 30, 1) == []
        assert examiner.counterexample(wrong, 600, 1)[-1].puzzle.width == 8


def test_the_mazes_are_the_same_everywhere_and_of_every_sort():
    puzzles = list(EXERCISES["dijkstra"].random_mazes(500))
    assert len({puzzle.text for puzzle in puzzles}) == 500
    assert len({(puzzle.height, puzzle.width) for puzzle in puzzles}) > 55
    assert {puzzle.exit in puzzle.least for puzzle in puzzles if puzzle.exit} == {True, False}
    assert drawn("...#~", 7).text == "S..\n~#~\n.#E"
    others = {puzzle.text for puzzle in EXERCISES["dijkstra"].random_mazes(500, batch=1)}
    assert sum(puzzle.text in others for puzzle in puzzles if puzzle.size > 12) < 5


@pytest.mark.parametrize(
    "file, mistake",
    [
        ("binmat/no_up_right.py", "wrong-result"),
        ("oranges/one_source.py", "wrong-result"),
        ("oranges/pasted.py", None),
        ("mud/plain_bfs.py", "wrong-result"),
        ("heap_in_place/astar.py", "wrong-order"),
        ("after_a_mend/wall_follower.py", "other"),
        ("after_a_mend/reachable.py", "other"),
    ],
)
def test_answers_that_once_had_the_wrong_verdict(in_process, all_mazes, file, mistake):
    if not (path := FAULTS / file).exists():
        pytest.skip("the sample answers are not here")
    specs = [str(spec) for spec in path.parent.glob("*_spec.py")]
    assert check(str(path), exercises_named(specs or [path.stem])[0]).mistake == mistake


def test_chance_gives_the_same_verdict_each_time(write, in_process):
    source = "import random\n" + edit(BFS, "return True", "return random.random() < 0.995")
    verdicts = [check(write("bfs.py", source), EXERCISES["bfs"]) for _ in range(2)]
    assert verdicts[0] == verdicts[1]
    source = "import random\n" + edit(BFS, "return True", "return random.random() < 0.8")
    verdicts = [check(write("bfs.py", source), EXERCISES["bfs"]) for _ in range(2)]
    assert verdicts[0] == verdicts[1] and verdicts[0].mistake == "wrong-return"


SPEC = """
from gridworld import Mud, solve
from gridworld.course import Exercise
def answer(grid):
    return sum(map(sum, grid))
EXERCISE = Exercise("walls", "walls", lambda maze: (maze.to_matrix(),), answer)
"""
WALLS = "def walls(grid):\n    return sum(map(sum, grid))\n"


@pytest.fixture
def verdict(write, in_process):
    return lambda source, spec=SPEC: check(
        write("walls.py", source), exercise_in(write("spec.py", spec))
    )


def test_state_that_only_shows_after_many_calls(verdict, monkeypatch):
    monkeypatch.setattr(stages, "MANY", 100)
    source = "calls = []\n" + edit(
        WALLS, "return", "calls.append(1)\n    return len(calls) // 80 +"
    )
    found = verdict(source)
    assert found.mistake == "state-kept" and not found.stages[3].passed and found.stages[2].passed
    assert verdict(source, edit(SPEC, "answer)", "answer, weights={'second call': 0})")).passed


def test_a_print_that_does_the_work_is_no_fault(verdict):
    source = "def walls(grid):\n    n = []\n    work = map(n.extend, grid)\n    print(list(work))\n"
    assert verdict(source + "    return sum(n)").passed


def test_right_but_slow_outscores_wrong(write, no_repair):
    spec = exercise_in(write("spec.py", SPEC))
    slow = edit(
        WALLS, "    return", "    sum(range((len(grid) * len(grid[0])) ** 2 // 8))\n    return"
    )
    wrong = edit(WALLS, "grid))", "grid[:30]))")
    slow, wrong = (check(write("walls.py", source), spec) for source in (slow, wrong))
    assert (slow.mistake, wrong.mistake) == ("too-slow", "wrong-result")
    assert slow.score > wrong.score


def test_the_librarys_searches_are_forbidden_unless_the_teacher_says(verdict):
    start = "from gridworld import Maze\n" + edit(WALLS, "    return", "    LINE\n    return")
    for line in (
        "Maze(2, 2, mark=False).markReachable(None)",
        "Maze(2, 2)",
        "solve(Maze(2, 2, mark=False))",
    ):
        source = "from gridworld import solve\n" + edit(start, "LINE", line)
        assert verdict(source).mistake == "inherited", line
    assert verdict(source, edit(SPEC, "answer)", "answer, forbidden=())")).passed


@pytest.mark.parametrize(
    "arguments, result, signs",
    [
        ("maze", "solve(grid, 'dijkstra').cost", "~"),
        ("maze", "len(solve(grid, 'bfs').path)", ""),
        ("str(maze)", "grid.count('#')", ""),
        ("str(maze)", "grid[::-1]", ""),
        ("str(maze)", "len([sign for sign in grid if sign in '.SE'])", ""),
        ("[[s in maze.exits for s in row] for row in maze.rows]", "sum(map(sum, grid))", "E"),
    ],
)
def test_mud_and_exits_come_if_the_answer_reads_them(write, arguments, result, signs):
    spec = edit(SPEC, "maze.to_matrix()", arguments, "sum(map(sum, grid))", result)
    assert set(exercise_in(write("spec.py", spec)).signs) - set(".#") == set(signs)


def test_a_grid_may_be_all_walls(verdict):
    found = verdict(edit(WALLS, "return", "return 0 if all(map(all, grid)) else"))
    assert found.maze == "#" and "Maze.from_text" not in found.message


def test_a_solution_class_has_what_leetcode_supplies(verdict):
    source = "class Solution:\n    def walls(self, grid: List[List[int]]) -> Optional[int]:\n"
    source += "        return Counter(chain(*grid))[1] + len(collections.deque()) * min(1, inf)"
    assert verdict(source, edit(SPEC, '"walls", lambda', '"Solution.walls", lambda')).passed
    assert verdict(edit(WALLS, "(grid):", "(grid: List):")).mistake == "misspelt-name"


def test_the_starter_left_below_the_answer(write, in_process):
    starter = EXERCISES["bfs"].starter
    found = check(write("bfs.py", BFS + starter), EXERCISES["bfs"])
    assert found.mistake == "defined-twice" and "solve is defined twice" in found.summary
    assert (
        found.line > BFS.count("\n") and "def solve" in (BFS + starter).split("\n")[found.line - 1]
    )
    assert check(write("bfs.py", starter + BFS), EXERCISES["bfs"]).passed


def test_a_helper_may_print_at_each_step(write, no_repair):
    write(
        "helper.py",
        edit(BFS, "        if maze.visit(", "        print(maze)\n        if maze.visit("),
    )
    assert check(write("bfs.py", "from helper import solve"), EXERCISES["bfs"]).passed


@pytest.mark.parametrize(
    "estimate",
    [
        add,
        max,
        hypot,
        lambda a, b: max(a, b) + 0.41 * min(a, b),
        lambda a, b: 1.001 * (a + b),
        None,
    ],
)
def test_any_usual_estimate_is_best_first(estimate):
    for number, puzzle in enumerate(EXERCISES["astar"].random_mazes(200)):
        grid = nx.Graph([(cell, other) for cell in puzzle.least for other in puzzle.around(cell)])
        if puzzle.exit not in grid:
            continue
        moves, (row, col) = nx.shortest_path_length(grid, puzzle.exit), puzzle.exit
        ties, heap, visits = Random(number), [(0, 0, 0, puzzle.start)], []
        while puzzle.exit not in visits:
            *_, cost, cell = heappop(heap)
            if cell not in visits:
                visits.append(cell)
                for r, c in puzzle.around(cell):
                    spent = cost + puzzle.cost((r, c))
                    left = estimate(abs(r - row), abs(c - col)) if estimate else moves[r, c]
                    heappush(heap, (spent + left, ties.random(), spent, (r, c)))
        assert best_first(puzzle, visits) is None, puzzle.text
