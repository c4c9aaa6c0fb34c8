"""A teacher's exercise, from its file to a verdict."""

import os
import random
from pathlib import Path

import networkx as nx
import pytest
from answers import edit
from helpers import ROOT, maze_of
from islands import QUEUE, SINK, STACK

from gridworld import MazeError
from gridworld.checker.checking import check
from gridworld.course import legal_shortest_path
from gridworld.course.catalogue import exercise_for
from gridworld.course.values import is_same

EXAMPLES = ROOT / "exercises" / "examples"
SPEC = """from gridworld.course import Exercise, Stage

def answer(grid):
    return sum(map(sum, grid))

EXERCISE = Exercise(
    name="walls",
    function="walls",
    arguments=lambda maze: (maze.to_matrix(),),
    answer=answer,
)
"""
WALLS = "def walls(grid):\n    return str(grid).count('1')\n"


def with_field(field, spec=SPEC):
    return edit(spec, "answer=answer,", f"answer=answer, {field},")


@pytest.fixture(scope="module")
def example():
    paths = {name: EXAMPLES / f"{name}_spec.py" for name in ("route", "spread")}
    paths["islands"] = ROOT / "exercises" / "ready" / "islands_spec.py"
    return {name: exercise_for("", str(path)) for name, path in paths.items()}


@pytest.fixture
def verdict(write):
    def verdict(source, exercise, find_line=False):
        if isinstance(exercise, str):
            exercise = exercise_for("", write("spec.py", exercise))
        return check(write("theirs.py", source), exercise, find_line)

    return verdict


def answer_in(name, function):
    """An example's own answer, as a student would hand it in."""
    text = (EXAMPLES / f"{name}_spec.py").read_text(encoding="utf-8")
    return f"def {function}" + text.split("def answer")[1].split("\n\n\n")[0]


def test_the_examples_are_short_and_agree_with_networkx(example):
    assert all(path.read_bytes().count(b"\n") < 30 for path in EXAMPLES.glob("*.py"))
    dice = random.Random(3)
    for _ in range(50):
        grid = [dice.choices([0, 0, 1], k=6) for _ in range(5)]
        grid[0][0] = grid[4][5] = 0
        whole = nx.grid_2d_graph(5, 6)
        land = whole.subgraph((r, c) for r, c in whole if grid[r][c])
        floor = whole.subgraph(set(whole) - set(land))
        texts = [list(map(str, row)) for row in grid]
        assert example["islands"].answer(texts) == nx.number_connected_components(land)
        moves = nx.shortest_path_length(floor, (0, 0)).get((4, 5), -1)
        assert len(example["route"].answer(grid, (0, 0), (4, 5)) or []) == moves + 1
        times = nx.multi_source_dijkstra_path_length(floor, {(0, 0), (4, 5)})
        table = [[times.get((r, c)) for c in range(6)] for r in range(5)]
        assert example["spread"].answer(grid, [(0, 0), (4, 5)]) == table


@pytest.mark.parametrize("source", [SINK, STACK], ids=["recursive and spoils its grid", "stack"])
def test_right_answers_pass(verdict, example, source):
    assert verdict(source, example["islands"]).score == 1


def test_a_failure_is_shrunk_and_its_line_is_found(verdict, example):
    found = verdict(edit(QUEUE, "0 <= b <", "0 < b <"), example["islands"], find_line=True)
    assert (found.mistake, found.line) == ("wrong-result", 16) and 0 < found.score < 1
    assert len(found.maze) <= 8 and set(found.maze) <= set(".#\n")
    assert "numIslands([[" in found.message and "0 <= b" in found.report(more=True)


@pytest.mark.parametrize(
    "changes, mistake",
    [
        (
            ("(r, c + 1):", "(r, c + 1), *[(r + i, c + j) for i in (1, -1) for j in (1, -1)]:"),
            "joins-corners",
        ),
        (("(r, c + 1):", "(r, c + 1), (r + 1, c + 1):"), "wrong-result"),
        (("    seen = set()\n", "", "def num", "seen = set()\ndef num"), "state-kept"),
        (("set()", "[]", "seen.add", "seen.append"), "too-slow"),
        (("queue.popleft()", "queue[0]"), "never-ends"),
    ],
)
def test_mistakes(verdict, example, changes, mistake):
    found = verdict(edit(QUEUE, *changes), example["islands"])
    assert found.mistake == mistake
    assert ("only at a corner" in found.message) == (mistake == "joins-corners")


def test_any_shortest_path_will_do(verdict, example):
    right = answer_in("route", "shortest_path")
    other = edit(
        right,
        "(row - 1, col), (row + 1, col), ",
        "",
        "+ 1):",
        "+ 1), (row - 1, col), (row + 1, col):",
    )
    assert verdict(other.replace("get(goal)", "get(goal, [])"), example["route"]).passed
    found = verdict(
        edit(right, "queue.append(", "queue.insert(queue.index((row, col)) + 1, "), example["route"]
    )
    assert "there is a path of" in found.summary and "a right result" in found.message


@pytest.mark.parametrize(
    "path, words",
    [
        ([[0, 0], [0, 1], [0, 2]], True),
        ([(0, 0), (1, 0), (2, 0)], True),
        (None, "there is a path, of 2 moves"),
        (2, "list of (row, column)"),
        ([(0, 0), (-1, 0)], "outside"),
        ([(0, 0), (1, 1), (0, 2)], "is a wall"),
        ([(0, 1), (0, 2)], "begin at (0, 0)"),
        ([(0, 0), (0, 1)], "end at (0, 2)"),
        ([(0, 0), (0, 2)], "not one move"),
        ([(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)], "4 moves"),
    ],
)
def test_a_legal_shortest_path(path, words):
    said = legal_shortest_path(maze_of("S.E/.#./E.."), path, [(0, 0), (0, 1), (0, 2)])
    assert said is True if words is True else words in said
    assert (legal_shortest_path(maze_of("S#E"), path, None) is True) == (path is None)


def test_a_teachers_stages_and_weights(verdict, example):
    first_only = edit(answer_in("spread", "burn_times"), "in fires]", "in fires[:1]]")
    found = verdict(first_only, example["spread"])
    assert found.score == 3 / 11 and [stage.passed for stage in found.stages][:2] == [True, False]
    assert found.maze.count("E") == 2 and "your result" in found.message


def test_a_method_that_works_in_place(verdict):
    body = "for row in grid:\n        row.reverse()"
    spec = edit(SPEC, "return sum(map(sum, grid))", body, 'function="walls"', 'function="S.flip"')
    source = "class S:\n    def flip(self, grid):\n        grid[:] = [tuple(r[::-1]) for r in grid]"
    assert verdict(source, spec).passed
    assert "left its argument as" in verdict(source.replace("grid[:] =", "return"), spec).summary


def test_a_way_from_corner_to_corner_needs_every_direction(verdict):
    search = answer_in("route", "answer").replace(", start, goal):", "):\n    start = 0, 0")
    search = search.replace("paths.get(goal)", "(len(grid) - 1, len(grid[0]) - 1) in paths")
    spec = edit(SPEC, "def answer(grid):\n    return sum(map(sum, grid))", search)
    for move in "(row - 1, col), ", "(row, col - 1), ":
        assert verdict(edit(search, move, "", "answer", "walls"), spec).score == 1 / 6


def test_a_constant_earns_nothing(verdict):
    spec = edit(SPEC, "sum(map(sum, grid))", "sum(sum(row[1:-1]) for row in grid[1:-1])")
    assert verdict("def walls(grid): return 0", spec).score == 0


def test_a_test_of_the_teachers_own(verdict):
    spec = with_field("accepts=lambda maze, result, expected: abs(result - expected) <= 1")
    assert verdict(WALLS.replace("')", "') + 1"), spec).passed
    assert "One right result is 0" in verdict(WALLS.replace("count", "split"), spec).summary


def test_more_can_be_turned_off(verdict):
    found = verdict(WALLS.replace("')", "') + 1"), with_field("more=False"), find_line=True)
    assert found.line == 2 and not found.change and "--more" not in found.message
    assert found.report(more=True).count("str(grid)") == found.message.count("str(grid)")


def test_growth_is_judged_against_the_teachers_own(verdict):
    slow = "cells = sum(grid, [])\n    return sum(n for i, n in enumerate(cells) if cells[: i + 1])"
    source = f"def walls(grid):\n    {slow}"
    assert verdict(source, SPEC).mistake == "too-slow"
    assert verdict(source, edit(SPEC, "return sum(map(sum, grid))", slow)).passed
    assert verdict(source, with_field("weights={'speed': 0}")).passed


def test_the_mazes_follow_what_the_teacher_gives(write):
    def suite(*fields, spec=SPEC):
        spec = with_field(", ".join(fields), spec) if fields else spec
        return [puzzle.text for puzzle in exercise_for("", write("spec.py", spec)).suite]

    assert not set("".join(suite())) & set("SE~")
    assert all("\n" in text for text in suite("rule_out=lambda maze: maze.height == 1"))
    own = "mazes=['S#/.E', '''\n  S##\n  ..E\n''']"
    assert suite(own, "usual_mazes=False") == ["S#\n.E", "S##\n..E"]
    assert sum("~" in text for text in suite("mazes=['S~']")) > 20
    to_the_exit = edit(SPEC, "maze.to_matrix(),)", "maze.to_matrix()[maze.exits[0].rowNum :],)")
    assert all(text.count("E") == 1 for text in suite(spec=to_the_exit))


def test_the_answer_never_enters_the_students_process(verdict):
    spec = edit(SPEC, "def answer(grid):", "def answer(grid, the_teachers_secret=0):")
    look = "import gc\nfunctions = [f for f in gc.get_objects() if type(f) is type(lambda: 0)]\n"
    look += "assert not any('the_teachers_secret' in f.__code__.co_varnames for f in functions)\n"
    assert verdict(look + "def walls(grid): return -1", spec).mistake == "wrong-result"
    assert verdict("from spec import answer as walls", spec).mistake == "inherited"


@pytest.mark.parametrize(
    "spec, words",
    [
        (edit(SPEC, "grid):", "grid)"), "line 3: SyntaxError"),
        (edit(SPEC, "EXERCISE", "exercise"), "EXERCISE = Exercise("),
        (edit(SPEC, "answer=answer", "anser=answer"), "line 6: TypeError"),
        (edit(SPEC, "    answer=answer,\n", ""), "line 6: `answer` is your function"),
        (edit(SPEC, '"walls",\n    f', '"../walls",\n    f'), "line 7: `name`"),
        (edit(SPEC, 'function="walls"', "function=answer"), "line 8: `function`"),
        (edit(SPEC, "lambda maze", "lambda"), "line 9: `arguments` is a function of (maze)"),
        (edit(SPEC, "(),)", "())"), "line 9: `arguments` returns a tuple"),
        (edit(SPEC, "to_matrix", "to_matrx"), "line 9: AttributeError"),
        (edit(SPEC, "maze.to_matrix()", "(row for row in maze.rows)"), "cannot be sent"),
        (edit(SPEC, "(),)", "(), answer)", "(grid):", "(grid, f):"), "line 9: the arguments"),
        (edit(SPEC, "(grid):", "(grid, start):"), "missing 1 required"),
        (edit(SPEC, "sum(map(sum, grid))", "grid[1][0]"), "line 4: IndexError"),
        (edit(SPEC, "grid))", "grid)) // (len(grid) < 40)"), "line 4: ZeroDivisionError"),
        (edit(SPEC, "return sum(map(sum, grid))", "while grid: len(grid)"), "line 4: StillRunning"),
        (edit(SPEC, "return sum", "sum"), "line 3: `answer` returns None"),
        (edit(SPEC, "sum(map(sum, grid))", "7"), "7 on every maze"),
        (edit(SPEC, "sum(map(sum, grid))", "[map(sum, grid)]"), "cannot be compared"),
        (
            edit(
                SPEC, "(grid):", "(grid, all=[]):", "return", "return all.append(0) or len(all) +"
            ),
            "second try",
        ),
        (with_field("accepts=lambda result: True"), "(maze, result, expected)"),
        (with_field("accepts=lambda m, r, e: 'no'"), "`accepts` gives 'no'"),
        (with_field("mazes='S.E'"), "line 10: `mazes` is a list"),
        (with_field("mazes=['S?E']"), "one of the `mazes`"),
        (with_field("rule_out=lambda maze: True"), "no maze is left"),
        (with_field("rule_out=lambda maze: maze.size"), "line 10: AttributeError"),
        (with_field("stages=['a']"), "`stages` is a list"),
        (with_field("stages=[Stage('a'), Stage('b')]"), "'b' takes no maze"),
        (with_field("weights={'sped': 1}"), "line 10: there is no stage called 'sped'"),
        (with_field("weights={'speed': -1}"), "0 or more"),
        (with_field("wrong=[len]"), "`wrong` gives functions"),
        (with_field("wrong={lambda g: answer(g): ''}"), "right on every maze"),
        (with_field("wrong={lambda g: anser(g): ''}"), "line 10: NameError"),
        (with_field("forbidden='solve'"), "list of names"),
        (with_field("brief='walls.md'"), "the text itself"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_in_the_teachers_file_is_theirs(write, spec, words):
    with pytest.raises(MazeError) as raised:
        exercise_for("", write("spec.py", spec))
    message = str(raised.value)
    assert message.startswith("spec.py") and words in message and "not in any answer" in message


def test_it_is_reported_before_any_student_is_marked(cli, write):
    write("class/a/walls.py", "open('ran', 'w')")
    write("spec.py", edit(SPEC, "sum(map(sum, grid))", "grid[1][0]"))
    result = cli("grade", "class", "-o", "marks.csv", "--exercise", "spec.py")
    assert result.status == 2 and "rule_out" in result.err and os.listdir("class/a") == ["walls.py"]


def test_the_handout_has_a_brief_and_a_starter_and_no_answer(cli, write):
    spec = with_field("brief='Count the walls.'", edit(SPEC, 'function="walls"', 'function="S.n"'))
    result = cli("exercises", "out", "--exercise", write("spec.py", spec), "--solutions", "--json")
    assert result.json["written"] == sorted(os.listdir("out")) == ["walls.md", "walls.py"]
    brief, starter = (Path("out", name).read_text("utf-8") for name in result.json["written"])
    assert "Count the walls." in brief and "S().n([[0, " in brief and "sum" not in brief + starter
    assert "class S:\n    def n(self, grid):" in starter
    result = cli("check", "out/walls.py", "--exercise", "spec.py", "--json")
    assert (result.json["mistake"], result.json["score"]) == ("not-started", 0)


def test_one_of_our_exercises_can_be_handed_out_alone(cli):
    written = cli("exercises", "out", "--exercise", "dfs", "--json").json["written"]
    assert written == ["dfs.md", "dfs.py", "pictures/dfs.svg"]
    assert "another course" in cli("exercises", "out", "--exercise", "pacman_dfs").err


def test_watch_takes_a_teachers_file(cli, write, no_window):
    write("walls.py", WALLS.replace("')", "') + 1"))
    result = cli("watch", "walls.py", "--exercise", write("spec.py", SPEC), "--failure")
    assert result.status == 0 and "the right result is 0" in result.out


@pytest.mark.parametrize(
    "one, other, same",
    [
        ([(0, 1)], ([0, 1],), True),
        ({"a": [0.1 + 0.2]}, {"a": (0.3,)}, True),
        ([float("nan")], [float("nan")], True),
        ([10**400], [1.0], False),
        ([1], [1, 1], False),
        (frozenset([1]), [1], False),
        ("1", 1, False),
    ],
)
def test_which_results_are_the_same(one, other, same):
    assert is_same(one, other) == same
