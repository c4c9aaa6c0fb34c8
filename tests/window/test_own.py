"""A user's own searches, heuristics, moves and moving occupants, on the Workbench."""

import os

import pytest
from helpers import maze_of

from gridworld import Maze, MazeError, Occupant
from gridworld.trace.trace import ADD
from gridworld.window import readouts
from gridworld.window.workbench import Workbench

MINE = """
def mine(space):
    previous, queue = {space.start: None}, space.queue()
    queue.extend([space.start])
    while queue:
        current = queue.popleft()
        if space.visit(current):
            return space.path_back(previous, current)
        for square, cost in space.moves(current):
            if square not in previous:
                previous[square] = current
                queue.append(square)
    return []

def bold(square, goal):
    return 9 * abs(square.colNum - goal.colNum)
"""


def finished(maze, *arguments, **keywords):
    bench = Workbench(maze, *arguments, **keywords)
    bench.finish()
    return bench


def save(bench, write, text):
    before = os.stat("mine.py").st_mtime
    os.utime(write("mine.py", text), (before + 2, before + 2))
    bench.follow_file()
    bench.finish()
    return bench.scene(0)


def test_an_own_search_comes_first_with_its_source_and_its_open_list(write):
    bench = finished(maze_of("S../..E"), files=[write("mine.py", MINE)])
    assert bench.search_menu.names[:4] == ["mine", "astar + bold", "greedy + bold", "markReachable"]
    bench.timeline.go(1)
    code = readouts.code_of(bench, bench.scene(0), pseudocode=True)
    assert (code.heading, code.lines[code.running]) == (
        "mine.py, line 4",
        "    queue.extend([space.start])",
    )
    assert readouts.open_list(bench.scene(0), 9, len, 9)[0][0].position == (0, 0)


def test_saving_reloads_it_and_a_broken_file_spoils_only_its_own_searches(write):
    bench = finished(maze_of("S../.../E.."), files=[write("mine.py", MINE)])
    assert "visited 4" in bench.scene(0).caption
    scene = save(bench, write, MINE.replace("popleft", "pop"))
    assert "visited 4" not in scene.caption and "pop()" in str(
        readouts.code_of(bench, scene, False).lines
    )
    assert "line 2: SyntaxError" in save(bench, write, MINE.replace("):", ")", 1)).caption
    bench.choose("bfs", "mine")
    bench.finish()
    assert [film.trace.failed for film in bench.films] == [False, True]
    save(bench, write, MINE.replace("mine", "renamed"))
    assert (
        "no search called 'mine'" in bench.scene(1).caption and "renamed" in bench.search_menu.names
    )


def test_a_file_with_nothing_to_offer_says_what_it_should_hold(write):
    with pytest.raises(MazeError, match=r"def my_search\(space\)"):
        Workbench(maze_of("SE"), files=[write("mine.py", "def helper(x): pass")])


def test_a_heuristic_that_overestimates_gets_its_note(write):
    bench = finished(maze_of("S~E/..."), "astar + bold", files=[write("mine.py", MINE)])
    assert "cost 6" in bench.scene(0).caption and "overestimates" in readouts.notes(
        bench, bench.scenes()
    )
    bench.timeline.go(1)
    assert readouts.notes(bench, bench.scenes()) == ""


@pytest.mark.parametrize("loop", ["pass", "try: sum(range(9))\n        except: pass"])
def test_an_endless_search_is_cancelled_and_shows_where_it_was(write, loop):
    text = f"def mine(space):\n    space.visit(space.start)\n    while True:\n        {loop}"
    bench = Workbench(maze_of("S.E"), files=[write("mine.py", text)])
    while not any(name == "mine.py" and n > 2 for name, n in bench.recording.job.running_lines()):
        bench.work(0.01)
    bench.give_up()
    bench.finish()
    scene = bench.scene(0)
    line = readouts.code_of(bench, scene, False).running + 1
    assert line >= 3 and scene.caption == f"mine was cancelled at line {line}, after 1 step."
    assert "found a way" in save(bench, write, MINE).caption


def test_a_knight_moves_as_a_knight_in_every_search_that_can():
    class Knight(Maze):
        def squares_beside(self, square):
            apart = lambda s: {abs(s.rowNum - square.rowNum), abs(s.colNum - square.colNum)}  # noqa: E731
            return [other for other in self if apart(other) == {1, 2}]

    bench = finished(Knight(2, 2))
    bench.editor.replace(bench.editor.blank(8, 8))
    bench.choose("markReachable", "astar")
    bench.finish()
    assert readouts.about_square(bench.scene(0), (7, 7)).endswith("distance 6")
    assert readouts.tally(bench.scene(1)).endswith("6 moves")
    bench.choose("wall_follower")
    bench.finish()
    assert bench.failed and "Error" not in bench.scene(0).caption


def test_waiting_is_offered_where_time_matters():
    class Gate(Occupant):
        symbol, period = "g", 2

        def enter(self, move):
            return move if move.time % 2 == 0 else None

    assert not finished(maze_of("S.E"), "bfs").may_wait
    bench = finished(maze_of("SgE", occupants=[Gate]), "bfs")
    assert bench.may_wait and not bench.can_walk
    bench.choose(wait=True)
    bench.finish()
    bench.toggle_walk()
    bench.timeline.go(1)
    assert bench.scene(0).caption == "Move 1 of 3: waits at (0, 0)."


def test_a_walk_has_its_own_timeline_and_ends_when_the_path_is_walled_off():
    bench = finished(maze_of("S.aA.E"), "bfs")
    steps = bench.timeline.length
    bench.toggle_walk()
    assert bench.timeline.playing and bench.step_text == "Move 0 of 5"
    assert "Key a" in readouts.about_square(bench.scene(0), (0, 2))
    bench.timeline.go(3)
    assert "Key" not in readouts.about_square(bench.scene(0), (0, 2))
    bench.toggle_walk()
    assert (bench.timeline.step, bench.timeline.speed) == (steps, 20)
    bench.toggle_walk()
    bench.editor.press((0, 4))
    bench.follow_edits()
    bench.finish()
    assert not bench.walking and "no way out" in bench.scene(0).caption
    bench.toggle_walk()
    assert "no path" in bench.hint


def test_with_flags_that_the_book_ignores_the_window_opens_on_bfs(cli, no_window):
    assert "bfs found a way" in cli("show", "--diagonal").out


def test_a_cheaper_second_push_says_so():
    bench = finished(maze_of("~...~E/S~...."), "astar")
    trace = bench.films[0].trace
    pushes, said = {}, []
    for step, (kind, square, entry, _) in enumerate(trace, 1):
        if kind == ADD:
            again = pushes.setdefault(square, entry) != entry
            assert ("beats its earlier" in bench.films[0].scene(step).caption) == again
            said.append(again)
    assert any(said)
