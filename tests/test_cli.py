import io
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from helpers import environment, posix_only, python

import gridworld.window
from gridworld import __version__
from gridworld.cli import main

BOATS = """
from gridworld import Mud, Occupant
print("loading")
class Thing(Occupant): pass
class Boat(Thing):
    symbol = "o"
    def enter(self, move): return move.replace(carrying=move.carrying | {"boat"})
class Lake(Occupant):
    symbol = "="
    def enter(self, move): return move if "boat" in move.carrying else None
class Sign(Occupant):
    def __init__(self, symbol): self.symbol = symbol
SIGNS = [Sign("!"), Sign("\N{FIRE}")]
"""


@pytest.fixture
def terminal(monkeypatch, capsys):
    """Makes the output look like a colour terminal of 80x24."""
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda self: True)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in ("COLUMNS", "80"), ("LINES", "24"), ("TERM", "xterm"), ("COLORTERM", ""):
        monkeypatch.setenv(name, value)


def test_reach(cli, write):
    assert cli("reach", write("m.txt", "S.#.\n~.#E")).out.splitlines() == [
        "  S  1 ##  .",
        " ~1  2 ##  E",
        "S start   E exit   # Wall   . unreachable   numbers: moves from the start   ~ Mud",
        "m.txt: 2x4 Squares, format text.",
        "4 of the 8 Squares can be reached from (0, 0). The farthest is 2 moves away.",
        "No exit can be reached.",
    ]
    assert cli("reach", "m.txt", "--from", "0,3", "--to", "1,1", "--json").json == {
        "format": "text",
        "height": 2,
        "width": 4,
        "start": [0, 3],
        "exits": [[1, 1]],
        "reachable": 2,
        "farthest": 1,
        "distances": [[None, None, None, 0], [None, None, None, 1]],
    }


def test_colour_only_on_a_terminal_and_never_under_no_color(cli, write, terminal, monkeypatch):
    assert "48;5;" in cli("reach", write("m.txt", "S.#E")).out
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert "48;2;" in cli("reach", "m.txt").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli("reach", "m.txt").out


@pytest.mark.parametrize("command", ["reach", "solve"])
def test_a_maze_is_squeezed_to_fit_or_else_summarised(cli, write, terminal, command):
    squeezed = cli(command, write("m.txt", "S~" + "." * 36 + "E")).out
    assert len(re.sub("\x1b.*?m", "", squeezed.splitlines()[0])) == 78
    summary = cli(command, write("my maze.txt", "S" + "." * 40 + "E")).out
    assert (
        'gridworld show "my maze.txt"' in summary
        and "\x1b" not in summary
        and "41 moves" in summary
    )


def test_solve(cli, write):
    facts = cli("solve", write("m.txt", "S~E\n..."), "--search", "dijkstra", "--json").json
    assert (facts["search"], facts["found"], facts["moves"], facts["cost"]) == (
        "dijkstra",
        True,
        4,
        4,
    )
    assert facts["path"] == facts["visited"] == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    assert "Path: (0, 0) (0, 1) (0, 2)" in cli("solve", "m.txt").out
    assert cli("solve", "m.txt", "--order", "ewsn", "--json").json["visited"][1] == [0, 1]


def test_no_way_out_is_a_job_done(cli, write):
    result = cli("solve", write("m.txt", "S#E"), "--search", "wall_follower", "--diagonal")
    assert result.status == 0 and "gave up" in result.out and "no diagonal moves" in result.err
    assert all(
        "--to ROW,COL" in cli(command, write("n.txt", "S.")).err for command in ("solve", "compare")
    )


def test_animate_plays_in_place_and_gives_the_cursor_back(cli, write, terminal, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    out = cli("solve", write("m.txt", "S.E"), "--animate").out
    assert "Step 2 of 13" in out and "comes off the queue" in out and out.count("\x1b[5F") == 14
    assert out.index("\x1b[?25l") < out.index("\x1b[?25h") < out.rindex("2 moves, cost 2")
    monkeypatch.setenv("TERM", "dumb")
    assert "needs a terminal" in cli("solve", "m.txt", "--animate").err


def test_compare_says_what_refused_and_when_astar_estimated_nothing(cli, write):
    out = cli("compare", write("m.txt", "S1#1E")).out
    assert re.search(r"bfs +2 +2 +3 +1\n", out) and re.search("bidirectional +refused", out)
    assert "astar estimated 0" in out and "Portal 1 at (0, 1)" in out
    assert len(cli("compare", "m.txt", "--json").json["searches"]) == 8


def test_generate_convert_and_draw(cli, write):
    assert (
        cli("generate", "prim", "--size", "7x9", "--seed", 1, "--loops", "-o", "m.json").status == 0
    )
    assert cli("convert", "m.json", "m.txt", "--out-format", "comp2521").status == 0
    printed = cli("generate", "prim", "--size", "7x9", "--seed", 1, "--loops").out
    assert (
        cli("convert", "m.txt", "-").out
        == printed
        == cli("convert", "m.txt", "-", "--json").json["maze"]
    )
    assert "Wrote m.svg" in cli("draw", "m.txt", "-o", "m.svg", "--search", "dfs", "--step", 3).out
    unseeded = cli("generate", "caves")
    assert cli("generate", "caves", "--seed", unseeded.err.split()[-1]).out == unseeded.out


@pytest.mark.parametrize(
    "command", ["reach", "solve", "compare", "convert m.json", "draw -o m.svg"]
)
def test_a_users_occupants_work_in_every_command(cli, write, command):
    name, *more = command.split()
    arguments = [
        name,
        write("m.txt", "S=E\no!\N{FIRE}"),
        *more,
        "--occupants",
        write("boats.py", BOATS),
    ]
    assert cli(*arguments).status == 0
    result = cli(*arguments, "--json")
    assert result.status == 0 and "loading" in result.err


def test_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"S.E\r\n"), encoding="ascii"))
    assert cli("solve", "-", "--json").json["moves"] == 2


@pytest.mark.parametrize(
    "arguments, words",
    [
        ("solve m.txt --from 0,0", "m.txt: the start (0, 0) is on a Wall"),
        ("reach m.txt --from 5,0", "(5, 0) is outside the 1x3 maze"),
        ("reach m.txt --to x", "ROW,COL"),
        ("reach m.txt --format pacmen", "Did you mean pacman"),
        ("reach \x1b[2J.txt", "\\x1b[2J.txt: cannot read it"),
        ("reach m.txt --occupants absent.py", "absent.py: cannot read it"),
        ("reach m.txt --occupants broken.py", "broken.py, line 1: SyntaxError"),
        ("reach m.txt --occupants raises.py", "raises.py, line 2: NameError"),
        ("reach m.txt --occupants empty.py", "defines no occupant"),
        ("solve m.txt --search bsf", "Choose from"),
        ("show m.txt --search bsf", "Choose from"),
        ("generate prim --size 0x5", "at least one row"),
        ("generate prim --size big", "HEIGHTxWIDTH"),
        ("convert m.txt m.map", "JSON"),
        ("draw m.txt -o m.svg --diagonal", "need a --search"),
    ],
)
def test_bad_input(cli, write, arguments, words):
    for name, text in (
        ("m.txt", "#.E"),
        ("broken.py", "class"),
        ("raises.py", "\noops"),
        ("empty.py", ""),
    ):
        write(name, text)
    result = cli(*arguments.split())
    assert (result.status, result.out) == (2, "") and words in result.err


def test_an_error_is_one_json_object_too(cli):
    assert "absent" in cli("reach", "absent", "--json").json["error"]


def test_version_and_help(cli):
    assert cli("--version").out == f"gridworld {__version__}\n"
    assert (
        "examples:" in cli("--help").out and "gridworld draw maze.txt" in cli("draw", "--help").out
    )


def test_without_a_display_the_waves_are_printed(cli, no_window):
    result = cli()
    assert result.status == 0 and " 39 38 37" in result.out and "  .  .  ." in result.out
    assert len(result.err.splitlines()) == 1 and "no display" in result.err


@pytest.mark.parametrize(
    "system, words",
    [("win32", "tcl/tk and IDLE"), ("darwin", "brew install"), ("linux", "apt install")],
)
def test_without_tkinter_it_says_how_to_get_it(cli, monkeypatch, system, words):
    import gridworld.window

    monkeypatch.delattr(gridworld.window, "app", raising=False)
    monkeypatch.delitem(sys.modules, "gridworld.window.app", raising=False)
    monkeypatch.setitem(sys.modules, "tkinter", None)
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.delattr(gridworld.window, "tk", raising=False)
    monkeypatch.delitem(sys.modules, "gridworld.window.tk", raising=False)
    result = cli()
    assert result.status == 0 and words in result.err and "117 of the 273" in result.out


def test_an_ascii_console_and_an_awkward_folder(write):
    folder = "my \u8ff7\u5bab"
    for name in "queue", "maze", "random", "json", "heapq":
        write(f"{folder}/{name}.py", "raise SystemExit('the wrong module')")
    write(f"{folder}/\u8ff7\u5bab 1.txt", "S\N{ALMOST EQUAL TO}E")
    for command in ["reach", "\u8ff7\u5bab 1.txt"], ["generate", "prim"]:
        done = python(
            "-m", "gridworld", *command, cwd=folder, env=environment(PYTHONIOENCODING="ascii")
        )
        assert done.returncode == 0 and done.stdout.isascii() and "S" in done.stdout, done.stderr


def start(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-m", "gridworld", *arguments], env=environment(), **pipes
    )


def test_a_closed_pipe():
    with start("generate", "random", "--size", "700x700", "--seed", "1") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_ctrl_c(write):
    # A shell's background job inherits an order to ignore Ctrl-C, so undo that first.
    listen = "import signal, sys\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    write("stuck.py", listen + "print('begun', file=sys.stderr, flush=True)\nwhile True: pass")
    with start("reach", write("m.txt", "SE"), "--occupants", "stuck.py") as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == (b"Stopped.", 130)


def test_a_read_only_file_is_left_alone(cli, write, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root could write it regardless
    result = cli("generate", "prim", "-o", write("m.txt", "SE"))
    assert result.status == 2 and "read-only" in result.err and os.path.getsize("m.txt") == 2


def test_progress_is_shown_only_on_a_terminal(cli, write, terminal, monkeypatch):
    write("m.txt", "S.E")
    write("mine.py", "import time\ndef slow(space): space.visit(space.start); time.sleep(1)")
    assert "\rslow: 1 step" in cli("compare", "m.txt", "--searches", "mine.py").err
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda self: False)
    assert cli("compare", "m.txt", "--searches", "mine.py").err == ""


def test_a_tilde_is_the_home_folder_in_any_shell(cli, write, monkeypatch, tmp_path):
    write("home/m.txt", "S~E")
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert cli("exercises", "~/course").status == cli("generate", "prim", "--output=~/g.txt").status
    assert sorted(os.listdir("home")) == ["course", "g.txt", "m.txt"] and os.listdir() == ["home"]
    assert not cli("solve", "~/m.txt", "--wall", "~", "--json").json["found"]


def test_pythonw_has_no_streams(write, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["generate", "prim", "-o", "m.txt"]) == 0 and os.path.exists("m.txt")
    sys.stdout.close(), sys.stderr.close()


def test_spyder_gets_the_window(monkeypatch):
    shown = []
    for name in "ipykernel", "spyder_kernels":
        monkeypatch.setitem(sys.modules, name, object())
    monkeypatch.setattr(gridworld.window, "open_window", lambda it: shown.append(it.editor.maze))
    (maze := gridworld.Maze(1, 2)).display()
    assert shown == [maze]
