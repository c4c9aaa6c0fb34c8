"""A teacher's own answer chooses mazes."""

import pickle
from contextlib import closing

import pytest
from answers import edit

from gridworld.checker import mutants
from gridworld.checker.changes import Change, Edit
from gridworld.checker.checking import check
from gridworld.checker.python.child.hunt import ANSWER, CRASH, Hunt
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.course.teachers.loading import exercise_in

ANSWER_CODE = """def answer(grid):
    walls = sum(map(sum, grid))
    if len(grid) > 99:
        return -1
    if walls == 0 and len(grid) == 8:
        return 1
    return walls
"""
SPEC = f"""{ANSWER_CODE}from gridworld.course import Exercise
EXERCISE = Exercise("walls", "answer", lambda maze: (maze.to_matrix(),), answer)
"""


def test_mazes_are_chosen_once_and_the_teacher_is_told(cli, write, all_mutants, monkeypatch):
    monkeypatch.setattr(mutants, "EARLY", 30)
    monkeypatch.setattr(mutants.stages, "MANY", 150)
    said = cli("exercises", "out", "--exercise", write("spec.py", SPEC)).err
    assert "no maze reaches" in said and "line 4: return -1" in said
    assert "make no difference" in said and "3 -     if len(grid) > 99:" in said
    monkeypatch.setattr(mutants, "MazeChooser", None)
    monkeypatch.setattr(mutants.stages, "MANY", 0)
    assert cli("exercises", "out", "--exercise", "spec.py").err == said
    slip = write("walls.py", edit(ANSWER_CODE, "return 1", "return 0"))
    assert check(slip, exercise_in("spec.py"), find_line=False).maze.count("\n") == 7
    write("spec.py", SPEC + "# It has changed.")
    assert not exercise_in("spec.py").chosen


@pytest.mark.parametrize(
    "body, differences",
    [("return n + 0", []), ("return n % 2", [(2, 0)]), ("while n: pass", [(0, None), (1, CRASH)])],
)
def test_the_hunt(write, body, differences):
    source = f"def {ANSWER}(n):\n    return n"
    change = Change("", 1, (2,), (Edit(source.index("return"), len(source), body),))
    hunt = Hunt(source, [change], [pickle.dumps((n,)) for n in range(3)], None, 2, 9)
    with closing(InProcessRunner(write("spec.py", source))) as runner:
        replies = list(runner.exchange(hunt, 9))
    assert replies == [[*map(list, differences)]]
