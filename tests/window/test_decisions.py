"""What the window decides, with no display."""

import os
import random
import re
import threading
import time
from itertools import count

import pytest
from helpers import at, contents, distances, maze_of

from gridworld import Key, Maze, MazeError, Mud, Occupant, OneWay, Portal, Wall
from gridworld.drawing.colours import WALL
from gridworld.engine.contents import terrain_of
from gridworld.engine.notation import Notation
from gridworld.formats import Symbols, read
from gridworld.trace.recording import record
from gridworld.window import readouts
from gridworld.window.documents import file_of, saved
from gridworld.window.editor import ERASE, EXIT, START, Editor
from gridworld.window.search_menu import Watched
from gridworld.window.timeline import Timeline
from gridworld.window.viewport import Viewport
from gridworld.window.wheel import Wheel
from gridworld.window.workbench import Workbench


def stroke(editor, brush, first, *rest):
    editor.brush = brush
    editor.press(first)
    for position in rest:
        editor.drag(position)
    editor.release()
    return str(editor.maze).replace("\n", "/")


def test_a_click_adds_a_wall_or_removes_it():
    editor = Editor(maze_of("S~E"))
    assert [stroke(editor, Wall(), (0, 1)) for _ in range(2)] == ["S#E", "S~E"]


def test_a_fast_drag_leaves_no_gap():
    for seed in range(20):
        dice, editor = random.Random(seed), Editor(Maze(12, 12))
        stroke(editor, Wall(), (dice.randint(2, 11), 0), (dice.randint(2, 11), 15))
        editor.maze.markReachable(editor.maze.start)
        walls = at(editor.maze.squares_with(Wall))
        assert all(
            row < max(r for r, c in walls if c == col) for row, col in distances(editor.maze)
        )


def test_the_ends_are_dragged_and_never_painted_over():
    editor = Editor(maze_of("S.#./...E"))
    assert stroke(editor, Wall(), (0, 0), (0, 2)) == ".S#./...E"
    assert stroke(editor, Wall(), (1, 3), (1, 0)) == ".S#./E..."
    assert stroke(editor, Mud(), (0, 0), (0, 3)) == "~S~~/E..."
    assert stroke(editor, START, (1, 2)) == "~.~~/E.S."
    assert stroke(editor, EXIT, (1, 3)) == "~.~~/E.SE"
    assert stroke(editor, EXIT, (1, 0)) == "~.~~/..SE"
    assert stroke(editor, ERASE, (1, 3), (0, 3), (0, 2)) == "~.../..S."


def test_an_arrow_replaces_an_arrow_and_portals_come_in_pairs():
    editor = Editor(maze_of("S>..."))
    stroke(editor, OneWay("<"), (0, 1))
    assert (
        len(terrain_of(editor.maze[0, 1])) == 1
        and stroke(editor, Portal("1"), (0, 2), (0, 4)) == "S<11."
    )


@pytest.mark.parametrize(
    ("name", "content", "wall", "overwrites"),
    [
        ("week3.py", "maze = [[0, 1, 0],\n        [0, 0, 0]]\n", None, False),
        ("m.csv", "1,0,1\n1,1,1\n", "0", False),
        ("m.csv", "Week 3\n0,1,0\n0,0,0\n", None, False),
        ("m.csv", "0,1,0\n0,0,0\n", None, True),
        ("m.txt", "\ufeffS#.\r\n..E", None, True),
    ],
)
def test_save_overwrites_only_a_file_that_it_can_write_back(write, name, content, wall, overwrites):
    reading = read(write(name, content), Notation(), symbols=Symbols(wall or ""))
    risk = file_of(reading, name).risk()
    assert risk == "" if overwrites else name in risk


def test_save_does_not_overwrite_what_another_program_has_written(write):
    file = saved(maze_of("S.E"), write("m.txt", ""))
    assert file.risk() == ""
    os.utime(write("m.txt", "S.E\nnotes"), (1, 1))
    assert "Another program" in file.risk()
    os.remove("m.txt")
    assert file.risk() == ""


def test_undo_and_redo_go_by_stroke_and_know_what_is_saved(tmp_path):
    editor = Editor(maze_of("S..."))
    stroke(editor, Wall(), (9, 9))
    stroke(editor, ERASE, (0, 1))
    assert not editor.unsaved
    stroke(editor, Wall(), (0, 1), (0, 3))
    editor.same_as(saved(editor.maze, str(tmp_path / "a.txt")))
    editor.undo()
    assert (str(editor.maze), editor.title("")) == ("S...", "*a.txt - gridworld")
    editor.redo()
    editor.redo()
    assert (str(editor.maze), editor.title("")) == ("S###", "a.txt - gridworld")


def open_in(editor, path):
    reading = read(path, Notation())
    editor.replace(reading.maze, file_of(reading, path))


@pytest.mark.parametrize("name", ["a.txt", "b.txt"])
def test_undo_does_not_take_back_a_save(write, name):
    editor = Editor(maze_of("S."))
    open_in(editor, write("a.txt", "S.E\n"))
    os.utime("a.txt", (1, 1))
    open_in(editor, "a.txt")
    editor.replace(editor.resized(2, 3))
    editor.same_as(saved(editor.maze, name))
    editor.undo()
    assert (editor.title(""), editor.file.risk()) == (f"*{name} - gridworld", "")
    editor.redo()
    assert editor.title("") == f"{name} - gridworld"


def test_undoing_an_open_goes_back_to_the_earlier_file_as_it_now_is(write):
    editor = Editor(maze_of("S."))
    os.utime(write("a.txt", "S.E\n"), (1, 1))
    open_in(editor, "a.txt")
    open_in(editor, write("b.txt", "S#E\n"))
    editor.undo()
    assert editor.title("") == "a.txt - gridworld"
    open_in(editor, os.path.abspath("a.txt"))
    stroke(editor, Wall(), (0, 1))
    editor.same_as(saved(editor.maze, editor.file.path))
    editor.undo()
    editor.undo()
    assert (editor.title(""), editor.file.risk()) == ("*a.txt - gridworld", "")


def test_resize_keeps_what_fits():
    editor = Editor(maze_of("#~./..S/E.."))
    assert str(editor.resized(4, 1)).split() == ["#", "S", "E", "."]


def test_the_palette_has_the_users_occupants_even_those_added_by_hand():
    given, added = type("Given", (Occupant,), {"symbol": "g"}), type("Added", (Occupant,), {})
    maze = maze_of("S.", occupants=[given])
    maze[0, 1].add(added)
    assert {given, added, Wall, Mud, Key} <= {type(brush) for brush in Editor(maze).brushes()}


def test_the_timeline():
    timeline = Timeline()
    timeline.length = 100
    assert timeline.step == 100
    timeline.toggle()
    timeline.advance(1)
    assert (timeline.step, timeline.playing) == (20, True)
    timeline.change_speed(1)
    timeline.advance(1)
    assert (timeline.step, timeline.playing) == (100, False)
    stops = []
    for direction in -1, -1, -1, 1, 1, 1:
        timeline.by_wave(direction, [10, 40])
        stops.append(timeline.step)
    assert stops == [40, 10, 0, 10, 40, 100]
    timeline.length = 300
    assert timeline.step == 300


def test_zoom_keeps_the_square_under_the_pointer_and_fit_follows_a_resize():
    viewport = Viewport()
    viewport.frame(300, 400, 800, 600)
    under = viewport.position_at(333, 222)
    for _ in range(12):
        viewport.zoom(1, 333, 222)
        assert viewport.position_at(333, 222) == pytest.approx(under, abs=1)
    viewport.pan(-(10**6), 10**6)
    assert 399 in viewport.view().cols and 0 in viewport.view().rows
    viewport.reveal(150, 3)
    assert (
        3 in viewport.view().cols and 150 in viewport.view().rows and len(viewport.view().rows) < 30
    )
    viewport.zoom(-99)
    viewport.frame(300, 400, 1700, 1300)
    assert (viewport.size, viewport.view().rows) == (4, range(300))


def finished(maze, *arguments, **keywords):
    bench = Workbench(maze, *arguments, **keywords)
    bench.finish()
    return bench


def labels(scene):
    return [entry.short for entry in readouts.open_list(scene, 9, lambda text: 0, 1)[0]]


def test_the_search_follows_an_edit_which_shows_at_once():
    bench = finished(maze_of("S../..E"), "bfs")
    stroke(bench.editor, Wall(), (0, 1), (1, 1))
    bench.follow_edits()
    assert bench.scene(0).shades[1] == WALL
    bench.finish()
    assert "no way out" in bench.scene(0).caption and bench.timeline.at_end


def test_a_search_that_is_under_way_does_not_write_over_a_stroke():
    holding, go_on = threading.Event(), threading.Event()

    class Slow(Maze):
        def mark_square(self, square, currentSquare):
            held = square.occupants
            if square.colNum == 1 and not holding.is_set():
                holding.set()
                # Under coverage, Python 3.11 hangs until this thread takes its exception.
                while not go_on.is_set():
                    time.sleep(0.001)
            square.occupants = held
            super().mark_square(square, currentSquare)

    bench = Workbench(Slow.from_text("S..", mark=False))
    holding.wait()
    stroke(bench.editor, Wall(), (0, 1))
    go_on.set()
    bench.recording.job.wait(5)
    assert str(bench.editor.maze) == "S#."


def test_side_by_side_share_one_timeline():
    bench = finished(maze_of("S../.../E.."))
    bench.choose("bfs", "dfs")
    bench.finish()
    assert readouts.tally(bench.scene(0)) == "4 visited, 2 waiting, 2 moves"
    assert readouts.tally(bench.scene(1)) == "7 visited, 4 waiting, 6 moves"
    bench.timeline.go(5)
    assert [labels(bench.scene(n)) for n in (0, 1)] == [
        ["(1, 0)", "(0, 1)"],
        ["(0, 1)", "(1, 0)"],
    ]


def test_readouts():
    bench = finished(maze_of("Sa#./~A#E"), "dijkstra")
    assert [readouts.about_square(bench.scene(0), place) for place in [(1, 0), (0, 2), (1, 3)]] == [
        "(1, 0)   Mud, cost 5",
        "(0, 2)   Wall",
        "(1, 3)   an exit, not reached",
    ]
    bench.timeline.go(5)
    entries, rest = readouts.open_list(bench.scene(0), 9, lambda text: 0.6, lines=1)
    assert [entry.position for entry in entries] == [(0, 1)] and rest == "and 1 more"


def test_an_error_in_a_users_code_is_shown_after_the_steps_before_it():
    class Broken(Maze):
        def expand(self, openList, currentSquare):
            assert currentSquare.colNum < 2, "too far"
            super().expand(openList, currentSquare)

    bench = finished(Broken.from_text("S...", mark=False))
    assert bench.failed and len(bench.films[0]) > 3
    assert (
        "test_decisions.py, line" in bench.scene(0).caption and "too far" in bench.scene(0).caption
    )


def test_a_long_search_shows_progress_and_an_endless_one_can_be_cancelled():
    class Stuck(Occupant):
        symbol = "x"

        def enter(self, move):
            while True:
                pass

    before = set(threading.enumerate())
    bench = Workbench(maze_of("S" + "." * 2000 + "x", occupants=[Stuck], mark=False), "bfs")
    while not re.fullmatch(r"Recording: [7-9],\d+ steps", str(bench.recording)):
        assert not bench.work(0.01)
    bench.work(0.2)
    bench.close()
    assert not bench.busy and set(threading.enumerate()) <= before


def test_a_watched_file_runs_again_when_it_is_saved(write):
    runs = []
    watched = Watched(write("bfs.py", ""), lambda maze: runs.append(maze) or record(maze, "bfs"))
    bench = finished(maze_of("SE"), "bfs.py", watched)
    for change in lambda: None, lambda: os.utime("bfs.py", (1, 1)), lambda: os.remove("bfs.py"):
        change()
        bench.follow_file()
        bench.finish()
    assert len(runs) == 2


def test_five_thousand_random_actions_raise_nothing_and_can_all_be_undone():
    dice, first = random.Random(5), maze_of("S..~../.#.a../.A..#E")
    before, bench, viewport = contents(first), finished(first), Viewport()
    editor, timeline = bench.editor, bench.timeline

    def spot():
        return dice.randint(-1, editor.maze.height), dice.randint(-1, editor.maze.width)

    actions = [
        lambda: setattr(editor, "brush", dice.choice(editor.brushes())),
        *[lambda: editor.press(spot()), lambda: editor.drag(spot()), editor.release] * 3,
        *[editor.undo, editor.redo, timeline.toggle, viewport.fit, bench.give_up, bench.finish],
        lambda: (
            dice.random() < 0.2
            and editor.replace(editor.resized(dice.randint(1, 7), dice.randint(1, 7)))
        ),
        lambda: (
            dice.random() < 0.2
            and editor.replace(editor.blank(dice.randint(1, 7), dice.randint(1, 7)))
        ),
        lambda: bench.choose(
            *dice.sample(bench.search_menu.names, dice.randint(1, 2)), diagonal=dice.random() < 0.5
        ),
        lambda: timeline.by(dice.randint(-30, 30)),
        lambda: timeline.by_wave(dice.choice([-1, 1]), bench.films[0].wave_starts),
        lambda: timeline.advance(dice.random()),
        lambda: viewport.zoom(dice.randint(-3, 3), dice.randrange(500), dice.randrange(500)),
        lambda: viewport.pan(dice.randint(-300, 300), dice.randint(-300, 300)),
    ]
    for _ in range(5000):
        dice.choice(actions)()
        bench.follow_edits()
        bench.work(0.001)
        scene = bench.scene(0)
        viewport.frame(scene.film.height, scene.film.width, 500, 500)
        assert scene.caption and viewport.view().rows and not bench.problem
        assert "Error" not in scene.film.trace.outcome  # a refusal is fine, and an exception is not
    bench.close()
    for _ in range(5000):
        editor.undo()
    assert editor.maze is first and contents(first) == before and not editor.unsaved


@pytest.mark.parametrize(
    "mac, shown, bound", [(False, "Ctrl+Shift+S", "Control"), (True, "Command+Shift+S", "Command")]
)
def test_each_system_has_its_own_shortcuts(mac, shown, bound):
    pytest.importorskip("tkinter")
    from gridworld.window.tk.menus import accelerator, sequences

    assert accelerator("Mod-Shift-s", mac) == shown and f"<{bound}-Shift-Key-S>" in sequences(
        "Mod-Shift-s", mac
    )


def test_a_mac_trackpad_zooms_gently_and_a_mac_wheel_a_notch_at_a_time(monkeypatch):
    trackpad, wheel = Wheel("aqua", 8.6), Wheel("aqua", 8.6)
    monkeypatch.setattr("gridworld.window.wheel.perf_counter", count(step=0.016).__next__)
    assert sum(trackpad.turned(1, sideways=False) for _ in range(8)) == 1
    assert sum(trackpad.turned(9, sideways=True) for _ in range(52)) == 0
    assert sum(trackpad.turned(-1, sideways=False) for _ in range(30)) == -3
    monkeypatch.setattr("gridworld.window.wheel.perf_counter", count(step=0.2).__next__)
    assert [wheel.turned(-1, sideways=False) for _ in range(3)] == [-1, -1, -1]


@pytest.mark.parametrize("system, version", [("win32", 8.6), ("aqua", 9.0), ("x11", 9.0)])
def test_elsewhere_a_notch_is_120(system, version):
    wheel = Wheel(system, version)
    assert [wheel.turned(delta, False) for delta in (120, 60, 60, 60, -240)] == [1, 0, 1, 0, -2]


@pytest.mark.parametrize("system, notches", [("win32", 1), ("aqua", 4)])
def test_a_touchpad_sends_120ths_on_windows_and_pixels_on_a_mac(system, notches):
    wheel = Wheel(system, 9.0)
    assert sum(wheel.swiped(10) for _ in range(12)) == notches
    assert sum(wheel.swiped(-10 & 0xFFFF) for _ in range(12)) == -notches
    assert sum(wheel.swiped(-50 << 16) for _ in range(12)) == 0  # sideways


def test_a_tk_that_will_not_start_is_quoted_and_not_blamed_on_the_display(cli, monkeypatch):
    tkinter = pytest.importorskip("tkinter")

    def refuse(**options):
        raise tkinter.TclError("Can't find a usable init.tcl in:\n    C:/lib/tcl8.6")

    monkeypatch.setattr(tkinter, "Tk", refuse)
    monkeypatch.setenv("DISPLAY", ":0")
    result = cli()
    assert "init.tcl in: C:/lib/tcl8.6" in result.err and "ssh" not in result.err
    assert "117 of the 273" in result.out


def test_under_pythonw_errors_are_not_lost(cli, monkeypatch, no_window):
    said = []
    monkeypatch.setattr("gridworld.window.tk.alert", said.append)
    monkeypatch.setattr("sys.__stderr__", None)
    assert cli("show", "absent.txt").status == 2 and "absent.txt" in said[0]
    monkeypatch.setattr("sys.stdout", None)
    with pytest.raises(MazeError, match="No window"):
        maze_of("S.E").display()


def test_page_down_begins_a_run_that_has_just_opened_but_never_wraps_round():
    timeline, steps = Timeline(), []
    timeline.length = 2
    for _ in range(4):
        timeline.turn_page()
        steps.append(timeline.step)
    assert steps == [0, 1, 2, 2]
