"""The faulty line, as `check` finds and tells it."""

# ruff: noqa: E501

import json
from pathlib import Path

import pytest
from answers import DFS_SETS, edit, model
from helpers import ROOT, python

from gridworld.checker.changes import Change, Edit
from gridworld.checker.checking import check
from gridworld.checker.diagnose.draft import Draft
from gridworld.checker.diagnose.telling import difference, listed, ordinal, origins
from gridworld.course.catalogue import EXERCISES

BFS = """\
def solve(maze):
    parent = {maze.start: None}
    todo = [maze.start]
    while todo:
        r, c = cell = todo.pop(0)
        if maze.visit(cell):
            while cell:
                maze.mark_path(cell)
                cell = parent[cell]
            return True
        for n in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            if 0 <= n[0] < maze.height and 0 <= n[1] < maze.width:
                if n not in parent and not maze.is_wall(n):
                    parent[n] = (r, c)
                    todo.append(n)
    return False
"""


@pytest.fixture
def checked(write):
    def checked(source, exercise="bfs", **options):
        path = write(f"{exercise}.py", source)
        verdict = check(str(path), EXERCISES[exercise], **options)
        assert Path(path).read_text(encoding="utf-8") == source
        return verdict

    return checked


def words(text):
    return " ".join(text.split())


def test_the_cause_is_told_with_its_values_and_the_change_is_kept_back(checked):
    verdict = checked(edit(BFS, "] = (r, c)", "] = (c, r)"))
    assert (verdict.line, verdict.showed_at) == (14, 8)
    assert "`parent[(0, 0)]` was not set before, and (1, 0) after." in words(verdict.message)
    assert "= (r, c)" not in verdict.message and "+ parent[n] = (r, c)" in words(verdict.change)


def test_a_missing_test_is_told_at_the_moment_when_it_was_needed(checked):
    guard = "        if visited[cell.row][cell.col]:\n            continue\n"
    verdict = checked(edit(model("dfs"), guard, ""), "dfs", effort=0.9)
    twice = verdict.summary.removeprefix("your search visited ").removesuffix(" twice.")
    assert f"Line {verdict.line}, the 5th time that it ran, came to {twice} a" in words(
        verdict.message
    )


def test_two_lines_are_named_if_either_would_do(checked):
    verdict = checked(edit(model("neighbours"), "].neighbours =", "].neighbors ="), "neighbours")
    assert ".neighbors = [" in verdict.message and "in currentSquare.neighbours" in verdict.message
    assert "Or:" in verdict.change


def test_two_mistakes_are_mended_one_after_the_other(checked):
    verdict = checked(edit(BFS, "< maze.width", "<= maze.width", "pop(0)", "pop()"), effort=0.9)
    assert verdict.line == 12 and "Afterwards, look at line 5." in words(verdict.message)


def test_a_line_is_given_when_only_one_of_two_faults_can_be_mended(checked):
    stubborn = "    if maze.height * maze.width == 100 or maze.height == 5:\n        1 / 0\n"
    source = edit(BFS, "< maze.width", "<= maze.width") + "def f(maze, go=solve):\n"
    source += stubborn + "    return go(maze)\nsolve = eval('f')\n"
    source = edit(source, "1 / 0", "eval('1 / 0')", "maze.height == 5", "eval('maze.height == 5')")
    verdict = checked(source, effort=0.35)
    assert verdict.line == 12 and "more may be wrong" in words(verdict.message)
    assert not verdict.change


@pytest.mark.parametrize(
    ("changes", "mistake", "line", "asked"),
    [
        (("def solve(maze):\n    parent = {maze.start: None}", "def solve(maze, parent={}):\n"
          "    parent[maze.start] = None"), "state-kept", 1, "A default is made once"),
        (("n not in parent", "n not in list(parent)"), "too-slow", 13, "What does it go through"),
        (("    return False", "    return False)"), "syntax-error", 16, ""),
    ],
)  # fmt: skip
def test_named_mistakes_get_a_line(checked, changes, mistake, line, asked):
    verdict = checked(edit(BFS, *changes), effort=0.9)
    assert (verdict.mistake, verdict.line) == (mistake, line) and asked in words(verdict.message)


WALK = "            while cell:\n                maze.mark_path(cell)\n"
IN_TWO_STEPS = """\
            while (r, c) != maze.start:
                maze.mark_path((r, c))
                r = parent[r, c][0]
                c = parent[r, c][1]
            maze.mark_path(maze.start)
            if False:
"""


@pytest.mark.parametrize(
    ("changes", "line", "asked", "mend"),
    [
        ((WALK, IN_TWO_STEPS), 10, "need the old value?", "r, c = parent[r, c][0], parent[r, c][1]"),
        (("while todo:", "for _ in range(max(maze.height, maze.width)):\n        if not todo: break"),
         4, "was still waiting", "100 * max(maze.height, maze.width)"),
        (("if n not in parent", "if len(todo) > 0:\n                    continue\n"
          "                if n not in parent"), 13, "at this point at all?", "- if len(todo) > 0:"),
    ],
)  # fmt: skip
def test_slips_that_take_more_than_one_sign_to_mend(checked, changes, line, asked, mend):
    verdict = checked(edit(BFS, *changes))
    assert verdict.line == line and asked in words(verdict.message)
    assert mend in words(verdict.change)


def test_a_change_is_proved_only_when_it_is_wanted(checked):
    verdict = checked(edit(BFS, "< maze.width", "<= maze.width"), more=False)
    assert verdict.line == 12 and not verdict.change and "--more" in verdict.commands


def test_no_change_is_shown_that_leaves_the_file_too_slow(checked):
    verdict = checked(edit(BFS, "< maze.width", "<= maze.width", "in parent", "in list(parent)"))
    assert verdict.line == 12 and not verdict.change and "a later stage" in words(verdict.message)


def test_a_recursion_that_is_too_deep_is_blamed_on_its_call(checked):
    back = "def back(maze, parent, cell):\n    if cell:\n        back(maze, parent, parent[cell])\n"
    source = edit(model("dfs"), "def solve", f"{back}def solve")
    source += "\ndef solve(maze, go=solve):\n    back(maze, dict(zip(n := range(1, maze.width * maze.height), [*n[1:], 0])), maze.width > 2 and 1)\n    return go(maze)\n"
    verdict = checked(source, "dfs")
    assert verdict.mistake == "recursion-limit"
    assert "parent[cell])" in source.split("\n")[verdict.line - 1]


def test_dfs_must_mark_the_way_that_it_went(checked):
    source = edit(DFS_SETS, "came[(r, c)] = here", "came.setdefault((r, c), here)")
    verdict = checked(source, "dfs", find_line=False)
    assert verdict.mistake == "short-cut" and "what does the brief say" in words(verdict.message)


def test_an_occupant_that_remembers_fails_even_if_the_way_out_is_right(checked):
    head = "def enter(self, move):\n"
    source = edit(model("keys"), head, f"{head}        self.used = True\n")
    verdict = checked(source, "keys")
    assert "leaves the Coin as it was" in verdict.summary
    assert "self.used" in source.split("\n")[verdict.line - 1]


def test_a_square_must_hold_any_value(checked):
    head = "def add(self, occupant):\n"
    source = edit(
        model("square"), head, f"{head}        if occupant not in ('wall', 'mark'): return\n"
    )
    assert "one.contains(7)" in checked(source, "square", find_line=False).summary


def test_a_search_is_no_wall_follower(checked):
    source = edit(DFS_SETS, "def solve", "def search") + (
        "def solve(maze):\n    return (search if maze.height == maze.width == 5 else walk)(maze)\n"
    )
    source += edit(model("wall_follower"), "def solve", "def walk")
    verdict = checked(source, "wall_follower", find_line=False)
    assert verdict.mistake == "hand-off-wall" and "no wall to keep a hand on" in verdict.summary


def test_a_grid_of_the_wrong_shape_is_not_put_down_to_bounds(checked):
    shape = "(maze.height, maze.width)", "(maze.width, maze.height)"
    verdict = checked(edit(model("bfs"), *shape, "maze.mark_path(cell)", "pass"), find_line=False)
    assert verdict.mistake != "no-bounds-check" and "four sides" not in verdict.message


def test_a_breakdown_of_the_search_does_not_lose_the_verdict(checked, monkeypatch, capsys):
    monkeypatch.setattr("gridworld.checker.diagnose.repair.Repair.run", lambda *_: 1 / 0)
    verdict = checked(edit(BFS, "< maze.width", "<= maze.width"))
    assert (verdict.mistake, verdict.line) == ("no-bounds-check", None)
    assert "broke down" in capsys.readouterr().err


def test_a_missing_return_is_put_at_the_end_of_the_loop_before_it(checked):
    assert checked(edit(BFS, "    return False\n", ""), effort=0.9).line == 15


def test_recursion_that_is_too_deep_is_put_at_its_call(checked):
    verdict = checked(model("backtrack"), "dfs")
    assert "and explore(" in model("backtrack").split("\n")[verdict.line - 1]


def test_a_wrong_bound_is_put_where_it_is_stated(checked):
    source = 'BFS_TIME = "O(n)"\nDFS_PUSHES = "n"\nDFS_TIME = "O(n)"\n'
    assert checked(source, "complexity").line == 2


def test_a_misstep_that_may_be_another_lines_fault_claims_no_line(checked):
    verdict = checked(edit(BFS, "maze.is_wall(n)", "maze.is_wall(maze.start)"), effort=0)
    assert verdict.line is None and "first goes wrong on line 15" in verdict.message
    assert "may only be passing on a mistake" in words(verdict.message)
    assert "`todo` was [] before, and [(0, 1)] after." in words(verdict.message)


def test_with_no_mend_the_first_misstep_gives_the_line(checked):
    verdict = checked(edit(BFS, "pop(0)", "pop()"), effort=0)
    assert verdict.line == 5 and "there may be more to change" in words(verdict.message)
    assert not verdict.change


def test_a_mend_that_fails_on_fresh_mazes_is_not_shown(checked):
    rare = "    if (maze.height, maze.width) == (7, 2): return eval('None')\n    parent ="
    verdict = checked(edit(BFS, "< maze.width", "<= maze.width", "    parent =", rare), effort=0.2)
    assert verdict.line == 13 and not verdict.change
    assert "more may be wrong" in words(verdict.message)


def test_a_call_too_many_is_taken_out_and_not_silenced(checked):
    again = "maze.visit(n)\n                    todo.append(n)"
    verdict = checked(edit(BFS, "todo.append(n)", again), effort=0.9)
    assert verdict.line == 15 and "result of that visit is ignored" in words(verdict.message)
    assert "- maze.visit(n)" in words(verdict.change) and "+" not in verdict.change


@pytest.mark.parametrize(
    ("changes", "line", "said"),
    [
        (("return True", "quit()"), 10, "To stop searching, return."),
        (("return True", "print(\u2018out\u2019)"), 10, "The quotes on that line are curly"),
        (("while cell:", "maze.mark_path(maze.start)\n            while cell is not maze.start:"),
         8, "the very same object"),
    ],
)  # fmt: skip
def test_slips_that_a_general_hint_would_not_explain(checked, changes, line, said):
    verdict = checked(edit(BFS, *changes), effort=0.9)
    assert verdict.line == line and said in words(verdict.message)


def test_lines_keep_their_numbers_through_a_chain():
    draft = Draft("a\nb\nc\n", {})
    for edits in [Edit(0, 0, "x\ny\n")], [Edit(6, 8, "")]:
        change = Change("insert", 1, (1,), tuple(edits))
        draft = Draft(change.applied_to(draft.source), {}, draft, change)
    assert draft.source == "x\ny\na\nc\n" and origins(draft)[3:5] == [1, 3]


def test_a_change_is_shown_with_its_neighbours():
    assert difference("a\nb\nc\nd", "a\nB\nc\nd") == "   1   a\n   2 - b\n     + B\n   3   c"
    assert [listed([1]), listed([1, 2, 3])] == ["1", "1, 2 and 3"]
    assert [ordinal(n) for n in (1, 12, 23, 40)] == ["1st", "12th", "23rd", "40th"]


def test_the_benchmark_tells_a_faulty_line_from_an_innocent_one(tmp_path):
    (tmp_path / "a.py").write_text("def solve(maze:\n", encoding="utf-8")
    label = {"file": "a.py", "exercise": "bfs", "right": False}
    labels = [label | {"lines": [1]}, label | {"lines": [2]}, label | {"lines": [], "right": True}]
    (tmp_path / "labels.json").write_text(json.dumps(labels), encoding="utf-8")
    done = python(ROOT / "tests/benchmarks/lines.py", tmp_path, "--save", tmp_path / "out")
    said = words(done.stdout)
    assert "fair 2 of 3" in said and "Faulty line given 1 of 2" in said
    assert "Innocent line given 1 of 2" in said and list((tmp_path / "out").iterdir())
