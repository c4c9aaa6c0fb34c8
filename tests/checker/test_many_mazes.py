"""The random mazes, and what they catch."""

import pytest
from answers import BFS, edit

from gridworld.checker.checking import examiner_of
from gridworld.course.catalogue import EXERCISES, course_folder


@pytest.mark.parametrize("name, right, slip", [("bfs.py", "return True", "return maze.width < 8")])
def test_a_changed_source_meets_fresh_mazes(write, name, right, slip):
    with examiner_of(write(name, BFS), EXERCISES["bfs"]) as examiner:
        assert examiner.counterexample(BFS, 60) is None
        assert examiner.counterexample(edit(BFS, right, slip)).puzzle.width == 8


def test_so_does_one_in_c():
    path = course_folder() / "c" / "solutions" / "solveBfs.c"
    source = path.read_text("utf-8")
    wrong = edit(
        source, "bool solve(Maze m) {", "bool solve(Maze m) { if (MazeWidth(m) == 8) return 0;"
    )
    with examiner_of(str(path), EXERCISES["bfs"]) as examiner:
        assert examiner.counterexample(source, 30) is None
        assert examiner.counterexample(wrong).puzzle.width == 8
