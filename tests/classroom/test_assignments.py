"""Whole programs, literal cases and numbered cells; and the ready exercises that use them."""

import json
import os
import random
import re
from functools import cache
from pathlib import Path

import networkx as nx
import pytest
from answers import edit
from assignments import CHEAPEST, ISLANDS, LABYRINTH, RIGHT, ROTTING, SLIPS
from in_process import in_process  # noqa: F401

import gridworld
from gridworld import Maze, MazeError
from gridworld.checker.checking import check, examiner_of
from gridworld.checker.watching import Watch
from gridworld.course.catalogue import READY, exercise_for, exercises_answered_by
from gridworld.course.puzzles import Puzzle

SPEC = """from gridworld.course import Exercise

EXERCISE = Exercise(
    name="walls",
    stdin=lambda maze: f"{maze.height}\\n{maze}",
    answer=lambda text: text.count("#"),
)
"""
TOLLS = """from gridworld.course import Exercise

def answer(grid, start):
    return sum(n or 0 for row in grid for n in row) - grid[start[0]][start[1]]

EXERCISE = Exercise(
    name="tolls",
    function="tolls",
    arguments=lambda maze: (maze.to_costs(), maze.start.position),
    answer=answer,
    costs=range(5, 1001),
)
"""
COUNT = "print(text.count('#'))\n"
here = pytest.mark.usefixtures("in_process")


def with_field(field, spec=SPEC):
    return spec.removesuffix(")\n") + f"    {field},\n)\n"


@pytest.fixture(scope="module")
def exercise_of(tmp_path_factory):
    @cache
    def exercise_of(spec):
        if spec in READY.paths:
            return exercise_for("", spec)
        path = tmp_path_factory.mktemp("teacher") / "spec.py"
        path.write_text(spec, encoding="utf-8")
        return exercise_for("", str(path))

    return exercise_of


@pytest.fixture
def verdict(write, exercise_of):
    def verdict(source, spec, find_line=False):
        return check(write("theirs.py", source), exercise_of(spec), find_line)

    return verdict


def test_to_costs():
    assert Maze.from_text("S~#\n.*E").to_costs() == [[1, 5, None], [1, 1, 1]]


# Whole programs.

WAYS = [
    "text = ''.join(input('Row? ') for _ in range(int(input('Enter the size: '))))\n" + COUNT,
    "from sys import stdin\ntext = stdin.read()\n" + COUNT + "exit()\nprint(9)",
    "import sys\ntext = sys.stdin.buffer.read().decode()\n" + COUNT + "sys.exit('Goodbye')",
    "kept = open(0)\ntext = kept.read()\ndef cycle(): pass\n" + COUNT,
    "text = open('/dev/stdin').read()\nout = open(1, 'w')\nout.write(str(text.count('#')))",
    "import fileinput\nlines = fileinput.input()\n"
    "text = ''.join(next(lines) for _ in range(int(next(lines))))\n" + COUNT,
    "import os\nos.write(1, b'%d' % os.read(0, os.fstat(0).st_size).count(b'#'))",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ntext = sys.stdin.read()\n"
    "print('debug', file=sys.stderr)\n" + COUNT,
    "import atexit, sys\natexit.register(print, sys.stdin.read().count('#'))",
    "import sys, threading\ndef main():\n    print(sys.stdin.read().count('#'))\n    exit()\n"
    "if __name__ == '__main__':\n    threading.Thread(target=main).start()",
]
BY_NAME = [
    "import pathlib, sys\n_, name = sys.argv\nwith open(name) as f: text = f.read()\n" + COUNT,
    "import fileinput\ntext = ''.join(fileinput.input())\n" + COUNT,
]


@pytest.mark.parametrize("confined", [True, False])
def test_each_way_to_read_and_print(write, exercise_of, request, confined):
    if not confined:
        request.getfixturevalue("in_process")
    puzzles = [Puzzle("S#/#E"), Puzzle("S.E"), Puzzle("S#/##/#E")]
    for spec, sources in (SPEC, WAYS), (edit(SPEC, "stdin=", "file="), BY_NAME):
        with examiner_of(write("theirs.py", ""), exercise_of(spec)) as examiner:
            for source in sources:
                trials = examiner.changed(source).series(puzzles)
                assert [t.run.result.strip() for t in trials] == ["2", "0", "4"], source
                assert not any(trial.fault for trial in trials)


@here
@pytest.mark.parametrize(
    "source, words",
    [
        ("print('Enter the size:')\n" + WAYS[1], "but 'Enter the size:' as well"),
        ("text = open(0).read()\n" + COUNT + "print('Done.')", "but 'Done.' as well"),
        ("text = open(0).read()\nprint(0)\n" + COUNT, "printed '0 0', but the right"),
        ("def main(): print(0)", "printed nothing"),
        ("while True: input()", "read more lines than there are"),
        ("while True: print(0)", "still running"),
        ("import threading\nthreading.Thread(target=lambda: 1 / 0).start()", "ZeroDivisionError"),
        ("print(", "cannot read your file"),
    ],
)
def test_what_is_said_of_a_wrong_program(verdict, source, words):
    assert words in verdict(source, SPEC).message


@here
def test_a_long_output_is_told_by_its_first_wrong_word(verdict):
    spec = edit(SPEC, 'text.count("#")', '"0 " * 9 + str(text.count("#"))')
    assert "printed '7' as word 10, and should have printed '0'" in (
        verdict("print(*[0] * 9, 7)", spec).summary
    )
    assert "printed nothing as word 4" in verdict("print(0, 0, 0)", spec).summary


@pytest.mark.parametrize(
    "source, line",
    [
        (
            "if __name__ == '__main__':\n    text = open(0).read()\n    print(text.count('#') + 1)",
            3,
        ),
        ("n = int(input())\ntext = ''\nfor _ in range(n - 1):\n    text += input()\n" + COUNT, 3),
    ],
)
def test_a_programs_failure_is_shrunk_and_its_line_is_found(verdict, source, line):
    found = verdict(source, SPEC, find_line=True)
    assert found.line == line and len(found.maze) <= 3 and "The input:\n  | 1\n" in found.message


def test_a_program_is_confined_as_a_function_is(verdict, exercise_of):
    found = verdict(f"print(open({exercise_of(SPEC).path!r}).read())", SPEC)
    assert found.mistake == "refused"


@here
def test_a_function_can_be_given_a_files_name(verdict, exercise_of):
    spec = with_field("function='walls'", edit(SPEC, "stdin=", "file="))
    assert "def walls(filename):" in exercise_of(spec).starter
    found = verdict("def walls(name):\n    return min(open(name).read().count('#'), 1)", spec)
    assert "returned 1, but the right result is 2" in found.summary and "The file:" in found.message


def test_a_program_is_watched_line_by_line(write, exercise_of):
    watch = Watch(write("theirs.py", "text = open(0).read()\n" + COUNT), exercise_of(SPEC), None)
    trace = watch.record(Maze.from_text("S#E"))
    assert "printed '1\\n'" in trace.outcome and not trace.failed
    assert {1, 2} <= {trace.story[beat].line for beat in range(1, len(trace.story) + 1)}


# Cases.


@here
def test_a_case_comes_first_and_is_reported_and_watched(verdict, exercise_of):
    spec = Path(READY.paths["rotting"]).read_text(encoding="utf-8")
    spec = edit(spec, "([[1]],)]", "([[2, 1, 0], [0, 1, 7]],)]")
    source = edit(ROTTING, "grid[a][b] == 1", "grid[a][b] % 2")  # right on every maze
    found = verdict(source, spec)
    assert (found.score, found.maze, found.stages[0].name) == (0, None, "examples")
    assert (
        "orangesRotting([[2, 1, 0], [0, 1, 7]])" in found.message and "--failure" in found.commands
    )
    watch = Watch("theirs.py", exercise_of(spec), found)
    trace = watch.record(Maze.from_text(watch.maze))
    assert watch.maze == "E.#\n#.." and "returned 3, but the right result is 2" in trace.outcome
    assert "[[2, 1, 0], [0, 1, 7]])\n# returns 2" in exercise_of(spec).brief


@here
def test_accepts_is_given_the_maze_that_a_case_draws(verdict, exercise_of):
    spec = Path(READY.paths["labyrinth"]).read_text(encoding="utf-8")
    spec = with_field(r"cases=['\n  2 3\n  A.#\n  ..B\n  ']", spec)
    assert exercise_of(spec).first[0].drawing == "S.#\n..E"
    assert "2 3\nA.#\n..B\n```\n\nit prints:\n\n```text\nYES\n3\n" in exercise_of(spec).brief
    assert verdict("print('YES 3 RDR')", spec).stages[0].passed
    assert "move 2 goes into a wall" in verdict("print('YES 3 RRD')", spec).summary


# Numbered cells.


@here
def test_numbers_of_any_size_are_shown_and_shrunk(verdict, exercise_of):
    tolls = exercise_of(with_field("cases=[([[5, None, 7]], (0, 0))]", TOLLS))
    grids = [tolls.arguments_for(puzzle) for puzzle in tolls.suite]
    numbers = {number for grid, _ in grids for row in grid for number in row}
    assert {5, 1000, None} <= numbers <= {None, *range(5, 1001)} and len(numbers) > 40
    assert len({grid[r][c] for grid, (r, c) in grids}) > 10 and tolls.first[0].drawing == "5#7"
    source = "def tolls(grid, start):\n    return sum(n or 0 for row in grid for n in row) - 5"
    found = verdict(source, TOLLS)
    number = re.search(r"tolls\(\[\[(\d+)\]\]", found.message)[1]
    assert found.maze == "S" and f"its numbers\n  S       {number}\n" in found.message
    assert "from_text" not in found.message


def test_numbered_cells_have_walls_only_if_the_answer_copes():
    for name in "path_sum", "cheapest":  # one crashes on None, and the other rules Walls out
        assert all(re.fullmatch(r"[\d\n]+", p.text) for p in READY[name].suite)


@here
def test_numbered_cells_are_watched_as_they_were_checked(verdict, cli, no_window):
    found = verdict(edit(CHEAPEST, "[(grid[0][0], 0, 0)]", "[(1, 0, 0)]"), "cheapest")
    assert found.maze in "23456789" and f"the right result is {found.maze}" in found.summary
    assert f"the right result is {found.maze}" in cli("watch", "theirs.py", "--failure").out


@pytest.mark.parametrize(
    "spec, words",
    [
        (with_field("file=str"), "line 7: `file` takes the place of `stdin`"),
        (with_field("function='main'"), "`function` is left out"),
        (with_field("kept_in='solution'"), "`kept_in` names an attribute"),
        (with_field("cases=[('1',)]"), "`cases` is a list of texts"),
        (with_field("cases=[[[0]]]", TOLLS), "One argument needs a comma"),
        (with_field("cases=[([], (0, 0))]", TOLLS), "on case 1 of `cases`"),
        (with_field("costs=9"), "`costs` are numbers"),
        (with_field("costs=[-1, 1]"), "`costs` are numbers"),
        (edit(SPEC, 'f"{maze.height}\\n{maze}"', "maze.rows"), "`stdin` returns one text"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_in_one_of_these_fields(write, spec, words):
    with pytest.raises(MazeError, match=re.escape(words)):
        exercise_for("", write("spec.py", spec))


# The ready exercises.


def test_their_answers_agree_with_networkx():
    dice = random.Random(5)
    answer = {name: READY[name].answer for name in READY.paths}
    whole, last = nx.grid_2d_graph(5, 5), (4, 4)
    kings = nx.strong_product(nx.path_graph(5), nx.path_graph(5))
    onward = nx.DiGraph(sorted(edge) for edge in whole.edges)
    for _ in range(60):
        walls = {cell for cell in whole if dice.random() < 0.3} - {(0, 0), (2, 2), last}
        floor = whole.subgraph(set(whole) - walls)
        cost = {cell: dice.randint(1, 9) for cell in whole}

        def grid(wall, floor, others={}, walls=walls):  # noqa: B006
            signs = dict.fromkeys(walls, wall) | others
            return [[signs.get((r, c), floor) for c in range(5)] for r in range(5)]

        assert answer["islands"](grid("0", "1")) == nx.number_connected_components(floor)
        moves = nx.shortest_path_length(kings.subgraph(floor), (0, 0))
        assert answer["diagonals"](grid(1, 0)) == moves.get(last, -2) + 1
        minutes = nx.multi_source_dijkstra_path_length(floor, {(0, 0), last})
        longest = max(minutes.values()) if len(minutes) == len(floor) else -1
        assert answer["rotting"](grid(0, 1, {(0, 0): 2, last: 2})) == longest
        moves = nx.shortest_path_length(floor, (2, 2))
        assert answer["flood_fill"](grid(0, 1), 2, 2, 2) == grid(0, 1, dict.fromkeys(moves, 2))
        ways_out = [n for cell, n in moves.items() if {0, 4} & set(cell)]
        assert answer["nearest_exit"](grid("+", "."), [2, 2]) == min(ways_out, default=-1)
        for name, graph in ("cheapest", whole), ("path_sum", onward):
            least = nx.dijkstra_path_length(graph, (0, 0), last, lambda a, b, _, c=cost: c[b])
            assert answer[name](grid(0, 0, cost)) == least + cost[0, 0]
        text = "\n".join(map("".join, grid("#", ".", {(2, 2): "A", last: "B"})))
        assert answer["labyrinth"](f"5 5\n{text}").split()[:2] == (
            ["YES", str(moves[last])] if last in moves else ["NO"]
        )
        assert bool(answer["maze_class"](text.replace(".", " "))) == (last in moves)


@pytest.mark.parametrize("name", READY.paths)
def test_a_right_answer_is_recognised_and_passes(write, name):
    path = write("labyrinth.py" if name == "labyrinth" else "mine.py", RIGHT[name])
    (exercise,), _ = exercises_answered_by(path)
    assert exercise.name == name and check(path, exercise).passed


@here
@pytest.mark.parametrize("name, old, new, words", SLIPS)
def test_a_slip_fails(verdict, name, old, new, words):
    found = verdict(edit(RIGHT[name], old, new), name)
    assert not found.passed and words in found.message


@here
def test_check_says_which_it_picked(cli, write):
    wrong = edit(ISLANDS, "return 1", "return 2")
    result = cli("check", write("bfs.py", wrong))
    assert result.out.startswith("bfs.py defines Solution.numIslands, so it is checked as islands.")
    assert "watch bfs.py --exercise islands --failure" in result.out and result.status == 1
    assert gridworld.check("bfs.py").exercise == "islands"
    assert (
        exercises_answered_by(write("bfs.py", wrong + "def solve(maze): pass"))[0][0].name == "bfs"
    )
    assert (
        cli("check", write("a.py", wrong + "def f(:"), "--json").json["mistake"] == "syntax-error"
    )
    assert "--exercise NAME" in cli("check", write("a.py", "def other(): pass")).err


def test_they_are_handed_out_only_when_asked_for(cli):
    course = cli("exercises", "course", "--solutions", "--json").json["written"]
    assert not any(name in file for name in READY.paths for file in course)
    flags = [f"--exercise={name}" for name in READY.paths]
    written = cli("exercises", "out", *flags, "--solutions", "--json").json["written"]
    assert len(written) == 3 * len(READY.paths) and "solutions/islands_spec.py" in written
    results = cli("check", "out", "--json").json["exercises"]
    assert [result["mistake"] for result in results] == ["not-started"] * len(READY.paths)
    assert "The brief is rotting.md" in cli("check", "out/rotting.py").out
    assert "def __init__(self, filename):" in Path("out/maze_class.py").read_text("utf-8")


def test_programs_are_marked_and_sent_to_gradescope(cli, write):
    wrong = edit(LABYRINTH, "0 <= b", "0 < b")
    write("class/ann/labyrinth.py", "")
    write("class/bob/main.py", wrong)
    cli("grade", "class", "-o", "marks.csv", "--exercise", "labyrinth")
    rows = Path("marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert "not-started" in rows[1] and "wrong-result" in rows[2]
    cli("check", "class/bob/main.py", "--exercise", "labyrinth", "--gradescope", "results.json")
    (test,) = json.loads(Path("results.json").read_text(encoding="utf-8"))["tests"]
    assert "printed 'NO'" in test["output"] and "cause is on line 14" in test["output"]
    assert not cli("autograder", "--exercise", "labyrinth", "-o", "a.zip").status
    assert os.path.getsize("a.zip")
