"""`watch`: a student's run, line by line, with their variables."""

import os
import shutil

import pacman_answers
import pytest
from answers import BFS, BFS_LEVELS, MARK_START, REACH, WRONG, edit, model
from helpers import ROOT, maze_of
from in_process import (
    following_under_coverage,
    in_process,  # noqa: F401
)

from gridworld import Maze, MazeError
from gridworld.checker import languages
from gridworld.checker.checking import check
from gridworld.checker.python.child import recorder
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.checker.replay import replay
from gridworld.checker.watching import Watch, try_occupants
from gridworld.course.catalogue import EXERCISES, PACMAN, exercise_for
from gridworld.drawing.film import Film
from gridworld.drawing.shapes import Box, Line, Text, View
from gridworld.engine.user_occupants import occupants_in
from gridworld.trace.source import running_line
from gridworld.trace.story import ARROWS, NUMBERS, TINT, at
from gridworld.window import debugger, readouts
from gridworld.window.marks import overlay_with_variables
from gridworld.window.search_menu import RIGHT, Watched
from gridworld.window.workbench import Workbench

TWICE = edit(BFS, MARK_START, "")
MINE = """from collections import deque
def solve(maze):
    todo, parent = deque([maze.start]), {maze.start: None}
    moves = [[-1] * maze.width for _ in range(maze.height)]
    moves[0][0], seen = 0, set()
    while todo:
        r, c = todo.popleft()
        seen.add((r, c))
        print("at", r, c)
        if maze.visit((r, c)):
            at = (r, c)
            while at:
                maze.mark_path(at)
                at = parent[at]
            return True
        for to in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            if is_open(maze, *to) and to not in parent:
                parent[to] = (r, c)
                moves[to[0]][to[1]] = moves[r][c] + 1
                todo.append(to)
    return False
def is_open(maze, row, col):
    return 0 <= row < maze.height and 0 <= col < maze.width and not maze.is_wall((row, col))
"""
HEAP = """import heapq, queue
class Node:
    def __init__(self, cell, cost): self.cell, self.cost = cell, cost
    def __lt__(self, other): return self.cost < other.cost
def solve(maze):
    heap, seen = MAKE, {maze.start}
    cost, (r, c) = 0, maze.start
    while not maze.visit((r, c)):
        for to in (r, c + 1), (r + 1, c):
            if to[0] < maze.height and to[1] < maze.width and to not in seen:
                seen.add(to)
                total = cost + maze.cost(to)
                PUSH
        POP
"""
NODE = "n = heapq.heappop(heap); cost, (r, c) = n.cost, n.cell"


def watching(path, exercise, text=None, failure=False):
    watch = Watch(path, exercise, check(path, exercise) if failure else None)
    kinds = occupants_in(path) if watch.of_occupants else []
    watched = Watched(path, watch.record, watch.right_run, watch.name_of)
    maze = maze_of(text or watch.maze, occupants=kinds)
    bench = Workbench(maze, watched.name, watched, beside=RIGHT if watch.right_run else None)
    bench.finish()
    assert not bench.problem
    if not failure:
        bench.timeline.go(0)
    return bench


def said(bench, pane=0):
    return readouts.caption(bench, bench.scene(pane))[0]


def click_line(bench, line, times=1):
    for _ in range(times):
        bench.timeline.go(debugger.run_to(bench.story, bench.timeline.step, line)[0])


def variables(bench):
    return {row.name: row.text for row in debugger.rows(bench.story, bench.timeline.step)}


def drawn(story):
    return {layer.shown_as: layer.name for layer in story.layers if layer.name in story.drawn}


def held(story, name, step):
    cells = next(layer.cells for layer in story.layers if layer.name == name)
    return {cell: value for cell, history in cells.items() if (value := at(history, step))}


def test_it_steps_by_line_in_the_order_that_python_runs_them(write, in_process):  # noqa: F811
    story = watching(write("bfs.py", MINE), EXERCISES["bfs"], "SE").story
    lines = [story[beat].line for beat in range(1, 12)]
    assert lines == [3, 4, 5, 6, 7, 8, 9, 10, 16, 17, 23]
    forwards = [debugger.rows(story, beat) for beat in range(len(story) + 1)]
    assert [debugger.rows(story, beat) for beat in range(len(story), -1, -1)] == forwards[::-1]


def test_variables_and_prints_are_as_they_were_at_each_line(write, in_process):  # noqa: F811
    bench = watching(write("bfs.py", MINE), EXERCISES["bfs"], "S../.#E")
    click_line(bench, 18, times=2)
    assert said(bench) == "Line 18: parent[(0, 1)] = (0, 0)."
    assert variables(bench).items() >= {"r": "0", "to": "(0, 1)", "todo": "[(1, 0)]"}.items()
    assert bench.story.printed(bench.timeline.step) == "at 0 0\n"
    click_line(bench, 23)  # in the helper, its caller's tables stay in view and its numbers do not
    assert {"row", "parent"} <= variables(bench).keys() and "r" not in variables(bench)
    assert said(bench) == "Line 23: it returns False."
    assert "never runs" in debugger.run_to(bench.story, 0, 21)[1]


def test_marks_predecessors_and_costs_are_drawn_on_the_maze(write, in_process):  # noqa: F811
    bench = watching(write("bfs.py", MINE), EXERCISES["bfs"], "S../.#E")
    story, view = bench.story, View(range(2), range(3), 100)
    assert drawn(story) == {TINT: "seen", ARROWS: "parent", NUMBERS: "moves"}
    click_line(bench, 19, times=3)
    shapes = list(overlay_with_variables(story, bench.timeline.step, bench.scene(0), view))
    numbers = {
        (s.y // 100, s.x // 100): s.text for s in shapes if type(s) is Text and s.text.isdigit()
    }
    assert numbers == {(0, 0): "0", (1, 0): "1", (0, 1): "1", (0, 2): "2"}
    tinted = {(s.y // 100, s.x // 100) for s in shapes if type(s) is Box and s.radius == 43}
    assert tinted == {(0, 0), (1, 0), (0, 1)}
    shafts = {
        tuple(p // 100 for p in s.points) for s in shapes if type(s) is Line and len(s.points) == 4
    }
    assert shafts == {(0, 1, 0, 0), (1, 0, 0, 0), (2, 0, 1, 0)}  # x and y, of the tail and the tip
    assert readouts.status(bench, bench.scene(0), (0, 2)) == "(0, 2)   moves = 2, parent = (0, 1)"
    story.toggle("todo")
    story.toggle("moves")
    assert drawn(story) == {TINT: "todo", ARROWS: "parent"}


def test_clicks_on_a_square_go_back_through_its_changes(write, in_process):  # noqa: F811
    story = watching(write("bfs.py", MINE), EXERCISES["bfs"], "S.E/###").story
    beat, lines = len(story), []
    for _ in range(3):
        beat, _ = debugger.last_change(story, beat, (0, 2), "(0, 2)")
        lines.append(story[beat].line)
    assert lines == [13, 10, 8]
    assert debugger.last_change(story, 0, (0, 2), "")[0] == story.touching((0, 2))[0]


def test_failure_opens_at_the_cause_beside_a_right_run_and_forgets_it_once_mended(write):
    path = write("bfs.py", edit(MINE, "parent[to] = (r, c)", "parent[to] = (c, r)"))
    bench = watching(path, EXERCISES["bfs"], failure=True)
    assert said(bench).startswith("Line 18: parent[") and said(bench).endswith("] = (1, 0).")
    assert readouts.code_of(bench, bench.scene(0), False).cause == 18
    assert readouts.tally(bench.scene(0))[:9] == readouts.tally(bench.scene(1))[:9] != "0 visited"
    assert "Later: line 13" in readouts.notes(bench, bench.scenes())
    write(path, MINE)
    bench.choose()
    bench.finish()
    assert "returned True" in said(bench) and not bench.story.cause


def test_a_crash_before_anything_leaves_the_queue_keeps_the_queue(write, in_process):  # noqa: F811
    bench = watching(write("bfs.py", edit(MINE, "popleft", "dequeue")), EXERCISES["bfs"], "S.E")
    bench.timeline.go(bench.story.opening)
    assert bench.timeline.step > 4 and "dequeue" in said(bench)
    assert [entry.short for entry in readouts.open_list(bench.scene(0), 9, len, 9)[0]] == ["(0, 0)"]


@pytest.mark.parametrize(
    "make, push, pop",
    [
        ("[]", "heapq.heappush(heap, (total, to))", "cost, (r, c) = heapq.heappop(heap)"),
        ("[]", "heapq.heappush(heap, (total, *to))", "cost, r, c = heapq.heappop(heap)"),
        ("[]", "heapq.heappush(heap, Node(to, total))", NODE),
        ("queue.PriorityQueue()", "heap.put((total, to))", "cost, (r, c) = heap.get()"),
    ],
)  # fmt: skip
def test_a_heap_is_shown_as_one_with_its_next_entry_first(write, in_process, make, push, pop):  # noqa: F811
    source = edit(HEAP, "MAKE", make, "PUSH", push, "POP", pop)
    bench = watching(write("dijkstra.py", source), EXERCISES["dijkstra"], "S~./..E")
    click_line(bench, 13, times=2)
    while len(entries := readouts.open_list(bench.scene(0), 9, len, 9)[0]) < 2:
        bench.timeline.by(1)
    assert bench.story.trace.container == "heap"
    assert [(e.short, e.is_next) for e in entries] == [("(1, 0) 1", True), ("(0, 1) 5", False)]


def test_a_broken_heap_is_not_called_one(write, in_process):  # noqa: F811
    pop = "cost, (r, c) = heapq.heappop(heap)"
    source = edit(HEAP, "MAKE", "[]", "PUSH", "heap.append((total, to))", "POP", pop)
    bench = watching(write("dijkstra.py", source), EXERCISES["dijkstra"], "S~./..E")
    click_line(bench, 13, times=2)
    entries = readouts.open_list(bench.scene(0), 9, len, 9)[0]
    assert bench.story.trace.container != "heap"
    assert [entry.position for entry in entries if entry.is_next] == [(0, 1)]


def test_pacman_is_told_in_x_and_y(write, in_process):  # noqa: F811
    bench = watching(write("search.py", pacman_answers.QUEUE), PACMAN["pacman_bfs"], "S../..E")
    assert bench.story.trace.container == "queue"
    click_line(bench, 15)
    assert said(bench) == "Line 15: closed has (0, 1)."
    assert list(held(bench.story, "closed", bench.timeline.step)) == [(0, 0)]
    bench.by_wave(1)
    assert said(bench).endswith("(0, 1) is visited.") and said(bench, 1) == "(0, 1) is visited."


def test_an_occupant_that_fails_is_shown_with_the_expected_result(write):
    source = edit(model("keys"), "return None", "return move")
    bench = watching(write("keys.py", source), EXERCISES["keys"], failure=True)
    assert "no way at all" in readouts.notes(bench, bench.scenes()) + said(bench)
    assert any(value and "carrying=" in value.text for _, value in bench.story.variables["move"])
    bench.timeline.go(None)
    assert "no way out" in said(bench, 1) and "no way at all" in said(bench)


def test_a_subclass_has_its_squares_drawn(write, in_process):  # noqa: F811
    story = watching(write("waves.py", model("waves")), EXERCISES["waves"], "S../.#.").story
    layer = held(story, drawn(story)[NUMBERS], len(story))
    assert {cell: value.text for cell, value in layer.items()}[1, 2] == "3"


def test_a_wrong_distance_shows_where_it_was_written(write, in_process):  # noqa: F811
    source = model("waves").replace(
        "start.distance = 0", "start.distance = 0\n        start.distance = 2"
    )
    bench = watching(write("waves.py", source), EXERCISES["waves"], "S.")
    bench.timeline.go(bench.story.opening)
    code = readouts.code_of(bench, bench.scene(0), False)
    assert code.lines[code.running].strip() == "start.distance = 2" and "should have 0" in said(
        bench
    )


def test_a_teachers_function_has_its_grid_drawn_as_it_changes(cli, write, no_window):
    spec = "from gridworld.course import Exercise\n"
    spec += "EXERCISE = Exercise('flood', 'f', lambda m: (m.to_matrix(),), lambda g: sum(g[0]))"
    write("f.py", "def f(grid):\n    grid[0][0] = 7\n    print('hello')\n    return 1")
    out = cli("watch", "f.py", "--exercise", write("spec.py", spec), "--failure").out
    assert "hello" in out and "the right result is" in out
    story = watching("f.py", exercise_for("f.py", "spec.py"), "S./.E").story
    assert [(c, v.text) for c, v in held(story, "grid", 1).items()] == [((0, 0), "7")]


@pytest.mark.skipif(not (shutil.which("gcc") or shutil.which("clang")), reason="no C compiler")
def test_c_is_stepped_through_too():
    path = str(ROOT / "exercises" / "c" / "solutions" / "solveBfs.c")
    story = watching(path, EXERCISES["bfs"], "S../.#E").story
    assert drawn(story) == {TINT: "visited", ARROWS: "predecessor"}
    arrows = {cell: v.cell for cell, v in held(story, "predecessor", len(story)).items()}
    assert arrows.items() >= {(0, 1): (0, 0), (1, 0): (0, 0), (1, 2): (0, 2)}.items()


def test_an_endless_loop_is_followed_only_so_far(write, in_process):  # noqa: F811
    source = edit(MINE, "at = parent[at]", "pass", "maze.mark_path(at)", "n = 0")
    bench = watching(write("bfs.py", source), EXERCISES["bfs"], "SE")
    bench.timeline.go(bench.story.opening)
    assert "still running" in said(bench) and len(bench.story) < 13_000
    assert "first part" in readouts.notes(bench, bench.scenes())


def lit(trace, step):
    return trace.listing[running_line(trace, step)][1].strip()


def test_a_replay_has_the_students_lines_and_open_list(write):
    trace = replay(write("bfs.py", TWICE), EXERCISES["bfs"], maze_of("S..#E"))
    assert trace.container == "queue" and lit(trace, 1) == "queue.enqueue(maze.start)"
    assert trace.failed and "visited (0, 0) twice" in trace.outcome
    assert lit(trace, trace.fault_step) == "if maze.visit(cell):"
    assert Film(trace).scene(trace.fault_step).current == 0


def test_a_replay_without_an_open_list_still_has_distances(write):
    trace = replay(write("bfs.py", BFS_LEVELS), EXERCISES["bfs"], maze_of("S../..E"))
    scene = Film(trace).scene(len(trace))
    assert [scene.number(place) for place in range(6)] == list(
        "012123"
    ) and "returned True" in trace.outcome


@pytest.mark.parametrize(
    "line, words", [("1 / 0", "ZeroDivisionError"), ("while True: pass", "still running")]
)
def test_a_crash_or_an_endless_loop_plays_up_to_that_point(write, line, words):
    source = edit(BFS, "            return True", f"            {line}")
    trace = replay(write("bfs.py", source), EXERCISES["bfs"], maze_of("S~E"))
    assert len(trace) > 9 and words in trace.outcome and lit(trace, len(trace)) == line


def test_a_students_colours_reach_the_picture(write):
    film = Film(replay(write("waves.py", model("waves")), EXERCISES["waves"], maze_of("S..")))
    scene = film.scene(len(film))
    assert [scene.palette[shade] for shade in scene.shades] == ["#fff040", "#ff8c40", "#ff2840"]
    assert Film(replay(write("r.py", REACH), EXERCISES["reachable"], maze_of("S.."))).red


def test_watched_occupants_follow_their_file(write):
    maze = maze_of("STE", occupants=occupants_in(write("keys.py", model("keys"))))
    assert "no way out" in try_occupants("keys.py", maze).outcome
    write("keys.py", edit(model("keys"), "return None", "return move"))
    assert "2 moves" in try_occupants("keys.py", maze).outcome


def test_mazes_that_cannot_be_watched(write):
    for name, maze in ("bfs", Maze(201, 201)), ("astar", Maze(2, 2)):
        with pytest.raises(MazeError, match="40,000 Squares|needs an exit"):
            replay(write("any.py", BFS), EXERCISES[name], maze)


def test_without_a_display_watch_uses_the_terminal(cli, write, no_window):
    out = cli("watch", write("bfs.py", TWICE), "--failure").out
    assert (
        "It first goes wrong at step" in out and "line 13: your search visited (0, 2) twice." in out
    )
    kept = next(source for _, mistake, source in WRONG if mistake == "state-kept")
    assert "stopped without visiting" in cli("watch", write("bfs.py", kept), "--failure").out
    assert "no failing maze" in cli("watch", write("bfs.py", BFS), "--failure").out
    assert "returned True" in cli("watch", "bfs.py", write("m.txt", "S.E")).out
    assert "dijkstra found a way" in cli("watch", write("keys.py", model("keys"))).out


@pytest.mark.parametrize("name", ["bfs", "dijkstra", "backtrack", "waves"])
def test_a_run_is_told_in_the_same_way_in_either_process(name, write, monkeypatch):
    def told():
        trace = replay(path, EXERCISES[name], maze_of("S.#/..E"))
        return (
            trace.container,
            list(trace.places),
            [trace.story[n] for n in range(len(trace.story))],
        )

    path = os.path.abspath(write(f"{name}.py", model(name)))
    confined = told()
    monkeypatch.setattr(languages, "PYTHON", languages.Language(InProcessRunner))
    monkeypatch.setattr(recorder, "following", following_under_coverage)
    assert told() == confined and len(confined[2]) > 20
