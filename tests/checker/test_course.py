"""Writing the course out, watching an answer, and marking a class."""

import os
from pathlib import Path

import pytest
from answers import BFS, BFS_LEVELS, MARK_START, REACH, WRONG, edit, model
from helpers import ROOT, maze_of, python

from gridworld import Maze, MazeError
from gridworld.checker.replay import replay, try_occupants
from gridworld.course.catalogue import EXERCISES
from gridworld.drawing.film import Film
from gridworld.engine.userfiles import occupants_in
from gridworld.trace.source import running_line

TWICE = edit(BFS, MARK_START, "")


def test_the_course_is_written_out_and_never_overwrites(cli, write):
    write("course/bfs.py", "# my work")
    result = cli("exercises", "course", "--json")
    assert result.json["kept"] == ["bfs.py"] and Path("course/bfs.py").read_bytes() == b"# my work"
    assert not os.path.exists("course/solutions")
    for name in EXERCISES:
        brief = Path(f"course/{name}.md").read_text(encoding="utf-8")
        assert f"pictures/{name}.svg" in brief and f"pictures/{name}.svg" in result.json["written"]
        assert "Hint 3" in brief
    assert len(cli("exercises", "course", "--solutions", "--json").json["written"]) == len(
        EXERCISES
    )
    assert cli("exercises", "course/bfs.py").status == 2


@pytest.mark.parametrize("name", EXERCISES)
def test_every_starter_runs(name):
    without_a_window = "import sys, runpy; sys.modules['tkinter'] = None; "
    without_a_window += f"runpy.run_path('{name}.py', run_name='__main__')"
    done = python("-B", "-c", without_a_window, cwd=ROOT / "exercises")
    assert done.returncode == 0, done.stderr


def test_progress_through_a_folder(cli, write):
    assert "gridworld exercises DIR" in cli("check").err
    write("square.py", model("square"))
    write("keys.py", (ROOT / "exercises" / "keys.py").read_bytes())
    result = cli("check")
    assert (
        result.status == 0
        and "[x] square" in result.out
        and "1 of 2 passed. Next: gridworld check keys.py" in result.out
    )
    write("keys.py", "class")
    assert cli("check").status == 1


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("check absent/bfs.py", "cannot read it"),
        ("check lab7.py", "--exercise NAME"),
        ("watch lab7.py --exercise square", "no search to watch"),
        ("watch lab7.py m.txt --exercise bfs --failure", "do not name one"),
        ("grade absent -o marks.csv", "no such folder"),
        ("grade . -o marks.csv", "one folder for each student"),
        ("grade . -o marks.xlsx", ".csv or .html"),
        ("grade . -o absent/marks.csv", "cannot write"),
    ],
)
def test_bad_input(cli, write, arguments, words):
    write("lab7.py", BFS)
    result = cli(*arguments.split())
    assert result.status == 2 and words in result.err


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
    assert list(Film(trace).numbers) == [0, 1, 2, 1, 2, 3] and "returned True" in trace.outcome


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
    assert "no way out" in try_occupants("keys.py", maze, None).outcome
    write("keys.py", edit(model("keys"), "return None", "return move"))
    assert "2 moves" in try_occupants("keys.py", maze, None).outcome


def test_mazes_that_cannot_be_watched(write):
    for name, maze in ("bfs", Maze(201, 201)), ("astar", Maze(2, 2)):
        with pytest.raises(MazeError, match="40,000 Squares|needs an exit"):
            replay(write("any.py", BFS), EXERCISES[name], maze)


def test_without_a_display_watch_uses_the_terminal(cli, write, no_window):
    out = cli("watch", write("bfs.py", TWICE), "--failure").out
    assert "@S" in out and "line 13: your search visited (0, 2) twice." in out
    kept = next(source for _, mistake, source in WRONG if mistake == "state-kept")
    assert "stopped without visiting" in cli("watch", write("bfs.py", kept), "--failure").out
    assert "no failing maze" in cli("watch", write("bfs.py", BFS), "--failure").out
    assert "returned True" in cli("watch", "bfs.py", write("m.txt", "S.E")).out
    assert "dijkstra found a way" in cli("watch", write("keys.py", model("keys"))).out
