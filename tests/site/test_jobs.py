"""What the buttons do, in this process as it is in a browser's."""

import builtins
import json
import signal
import sys
import time

import pytest
from answers import model
from helpers import ROOT, posix_only

from gridworld import Maze
from gridworld.checker import languages
from gridworld.checker.checking import check
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.course.catalogue import exercise_for
from gridworld.site import jobs, pages
from gridworld.site.parcels import parcel_of

ISLANDS = ROOT / "exercises/ready/islands_spec.py"
OCCUPANT, GAME, PROGRAM = pages.examples().values()


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(languages, "PYTHON", languages.PYTHON._replace(runner=InProcessRunner))
    monkeypatch.setattr("gridworld.site.parcels.MANY", 20)
    monkeypatch.setattr("gridworld.checker.judge.stages.MANY", 20)

    def ask(job, code="", exercise=None, with_answers=False, **more):
        message = {"job": job, "file": "playground.py", "code": code, "input": ""}
        if exercise:
            found = exercise_for("", str(exercise))
            message |= {"file": f"{found.name}.py", "exercise": parcel_of(found, with_answers)}
        return json.loads(jobs.perform(json.dumps(message | more)))

    return ask


def test_a_check_is_the_desktops_and_leaves_python_as_it_was(write, request):
    wrong = model("bfs").replace("return False", "return True")
    desktop = check(write("bfs.py", wrong), exercise_for("", "bfs"))
    ask = request.getfixturevalue("ask")
    before = [dict(vars(Maze)), builtins.input, time.sleep, sys.stdout, list(sys.path)]
    reply = ask("check", wrong, "bfs")
    assert before == [dict(vars(Maze)), builtins.input, time.sleep, sys.stdout, sys.path]
    assert (reply["mistake"], reply["line"]) == (desktop.mistake, desktop.line) and desktop.line
    assert reply["details"][-1] == desktop.details[-1] and reply["pictures"][0]["title"] == "maze"
    watched = ask("watch", wrong, "bfs")
    assert desktop.summary in watched["details"][0] and "<canvas" in watched["player"]


@posix_only
def test_a_pulse_stops_a_loop_whose_lines_are_not_counted(ask, monkeypatch):
    monkeypatch.setattr("gridworld.checker.judge.trials.SECONDS", 0.05)
    usual = signal.signal(signal.SIGALRM, InProcessRunner.pulse)
    signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
    try:
        reply = ask("check", "import sys\nwhile True: pass", "bfs")
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
    assert "still running" in reply["summary"] and reply["showed"] == 2


@pytest.mark.parametrize("with_answers", [False, True])
def test_a_teachers_exercise(ask, with_answers):
    source = ISLANDS.read_text(encoding="utf-8").partition("EXERCISE =")[0]
    assert ask("check", f"{source}numIslands = answer", ISLANDS, with_answers)["passed"]
    wrong = f"{source}numIslands = joins_corners"
    reply = ask("check", wrong, ISLANDS, with_answers)
    assert reply["mistake"] == "joins-corners" and "only at a corner" in str(reply["details"])
    assert "player" in ask("watch", wrong, ISLANDS, with_answers)


def test_another_right_result_is_never_called_wrong(ask, write):
    source = (ROOT / "exercises/examples/route_spec.py").read_text(encoding="utf-8")
    other = source.partition("EXERCISE =")[0] + "shortest_path = answer"
    other = other.replace("(row - 1, col), (row + 1, col), ", "").replace(
        "(row, col + 1):", "(row, col + 1), (row - 1, col), (row + 1, col):"
    )
    assert ask("check", other, write("ours.py", source))["passed"]
    own = source.replace("=legal_shortest_path", "=lambda m, r, e: legal_shortest_path(m, r, e)")
    reply = ask("check", other, write("own.py", own))
    assert (reply["mistake"], reply["line"], reply["change"]) == ("unchecked", None, "")


def test_a_library_that_is_missing_is_no_fault_of_the_answer(ask):
    reply = ask("check", "import heapdict", "bfs")
    assert reply["mistake"] == "unchecked" and "pip" not in str(reply)


def test_run(ask, capsys):
    assert "ran to its end" in ask("run", "print(input()[::-1])", input="abc\n")["details"][0]
    assert capsys.readouterr().out == "cba\n"
    assert ask("run", "\n1 / 0")["error"].startswith("playground.py, line 2: ZeroDivisionError")
    assert ask("run", "\n(")["showed"] == 2 and "box for input" in ask("run", "input()")["error"]
    assert "ended with: no" in ask("run", "import sys; sys.exit('no')")["error"]
    assert "player" in ask("run", "import gridworld; gridworld.Maze(2, 2).show()")
    for word in "old", "new":
        ask("run", "import bfs", others={"bfs.py": f"print({word!r})"})
    assert capsys.readouterr().out == "old\nnew\n"


def test_a_search_among_the_playgrounds_own_occupants(ask):
    reply = ask("search", **OCCUPANT | {"maze": "S:E", "search": "dijkstra"})
    assert "cost 4" in reply["details"][0] and reply["brushes"][-1]["name"] == "Sand"
    assert "line 1, column 2" in ask("search", **PROGRAM | {"maze": "S:E"})["error"]
    assert "has no Actor" in ask("play", **OCCUPANT)["error"]


def test_a_game(ask):
    assert ask("play", **GAME | {"maze": "M..PE"})["frame"]["takesKeys"]
    for cell in [0, 0], [-1, 9]:
        assert not ask("turn", action="click", what=cell)["frame"]["stopped"]
    assert ask("turn", action="press", what="right")["frame"]["message"] == "You got out!"
    assert not ask("turn", action="back")["frame"]["stopped"]
    ask("play", **GAME | {"code": GAME["code"].replace(".path", ".paths")})
    reply = ask("turn", action="tick")
    assert reply["error"].startswith(f"playground.py, line {reply['showed']}: AttributeError")


def test_watching_any_program(ask, capsys):
    reply = ask("watch", **PROGRAM)
    assert "grid" in reply["details"][0] and "<canvas" in reply["player"] and not reply["error"]
    assert capsys.readouterr().out == "The farthest cell is 12 moves away.\n"
    assert ask("watch", "grid = [[0, 1], [0, 0]]\ngrid[2]")["showed"] == 2


@pytest.mark.parametrize(
    "name, ending",
    [
        ("labyrinth", "print(answer(open(0).read()))"),
        ("path_sum", "minPathSum = answer"),
        (
            "maze_class",
            "class Maze:\n    def __init__(self, name): self.text = open(name).read()\n"
            "    def solve(self): self.solution = answer(self.text)",
        ),
    ],
)
def test_the_other_kinds_of_exercise(ask, name, ending):
    spec = (ROOT / f"exercises/ready/{name}_spec.py").read_text(encoding="utf-8")
    right = spec.partition("EXERCISE =")[0] + ending
    assert ask("check", right, name)["passed"] and "player" in ask("watch", right, name)
    wrong = right.replace("def answer(", "def answer(x):\n    rows = [[0, 1], [0, 0]]\ndef _(")
    assert not ask("check", wrong, name)["passed"]
    assert "player" in ask("watch", wrong, name)


def test_watching_an_exercise_of_occupants_and_one_with_no_search(ask):
    assert "found a way" in ask("watch", model("occupant"), "occupant")["details"][0]
    assert "no search to watch" in ask("watch", model("square"), "square")["error"]
