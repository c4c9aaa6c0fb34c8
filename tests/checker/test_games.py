"""The five examples, and the three exercises on Actors."""

import random
from runpy import run_path
from types import SimpleNamespace

import pytest
from answers import edit, model
from helpers import ROOT

from gridworld import Maze
from gridworld.checker.checking import check
from gridworld.checker.python.child.ticking import play
from gridworld.checker.replay import replay
from gridworld.course.catalogue import EXERCISES
from gridworld.support.userfiles import load_file
from gridworld.trace.playthrough import Playthrough

GAMES = ROOT / "exercises" / "games"
WAYS = {"u": "up", "d": "down", "l": "left", "r": "right", "s": "space"}


def played(name, keys="", ticks=0):
    random.seed(0)
    game = Playthrough(run_path(str(GAMES / f"{name}.py"))["maze"], patience=None)
    for letter in keys:
        game.press(WAYS[letter])
        game.tick()
    for _ in range(ticks):
        game.maze.tick()
    return game.maze


def test_each_is_short_and_handed_out_and_plays(cli, monkeypatch):
    written, opened = cli("exercises", "course", "--json").json["written"], []
    monkeypatch.setattr(Maze, "play", lambda maze: opened.append(maze))
    for path in GAMES.glob("*.py"):
        assert len(path.read_text("utf-8").splitlines()) < 40 and f"games/{path.name}" in written
        run_path(f"course/games/{path.name}", run_name="__main__")
    assert len(opened) == 5 and all(maze.actors() for maze in opened)


def test_the_chase_can_be_won_and_lost():
    assert played("chase", "dddddduuuurrrrrrrrrrrrdddd").message == "You got out!"
    assert played("chase", "s", ticks=50).message == "Caught!"


def test_sokoban_can_be_solved():
    assert not played("sokoban", "drrurururddulllulldrrrr").stopped
    assert played("sokoban", "drrurururddulllulldrrrrd").message == "Every box is home!"


def test_the_simulations_run():
    assert played("fire", ticks=300).message.startswith("The fire is out.")
    assert played("explorer", ticks=300).message.startswith("It found the exit")
    kinds = [type(actor).__name__ for actor in played("foxes", ticks=30).actors()]
    assert kinds.count("Rabbit") > 200 and kinds.count("Fox") > 0


# An exercise, a change to its model answer, and what the report then says.
SLIPS = [
    ("wanderer", "if Wall not in square]", "if square]", "which holds the Wall"),
    ("wanderer", "len(ways) > 1", "len(ways) > 0", "stayed at"),
    ("wanderer", "len(ways) > 1", "len(ways) > 2", "straight back"),
    ("wanderer", "random.choice(ways)", "ways[0]", "never once went"),
    ("chaser", "path[1]", "path[0]", "stayed at"),
    ("chaser", "path[1]", "path[-1]", "jumped from"),
    ("chaser", "len(path) > 1", "len(path) > 0", "IndexError"),
    ("chaser", "self.square is player", "self.square is not player", "Player"),
    ("robot", "(square)\n                return", "(square)\n                break", "second move"),
    ("robot", "way_back.pop()", "way_back.pop(0)", "jumped from"),
    ("robot", " and square not in self.visited", "", "ticks"),
    ("robot", "if self.way_back:", "if len(self.way_back) > 1:", "but there is a way"),
]


@pytest.mark.parametrize("name, right, wrong, says", SLIPS)
def test_a_slip_is_named(write, in_process, name, right, wrong, says):
    path = write(f"{name}.py", edit(model(name), right, wrong))
    verdict = check(path, EXERCISES[name], find_line=False)
    assert says in verdict.summary and len(verdict.maze.replace("\n", "")) <= 12


@pytest.mark.parametrize("name, right, wrong, says", [SLIPS[2], SLIPS[4], SLIPS[9]])
def test_its_line_is_found(write, name, right, wrong, says):
    source = edit(model(name), right, wrong)
    line = source[: model(name).index(right)].count("\n") + 1
    assert check(write(f"{name}.py", source), EXERCISES[name]).line == line


def test_a_robot_cannot_peep(write, in_process):
    peeping = "        print(len(self.maze.exits), len(self.maze.squares_with(Wall)))\n"
    source = edit(model("robot"), "        self.visited.add", f"{peeping}        self.visited.add")
    story = replay(
        write("robot.py", source), EXERCISES["robot"], Maze.from_text("S..E\n.#.#")
    ).story
    assert story.printed(len(story)).splitlines()[:2] == ["0 0", "0 1"]


def test_what_is_noted_of_each_tick():
    def turns(name, text, *arguments):
        module = load_file(str(ROOT / "exercises" / "solutions" / f"{name.lower()}.py"))
        recorder = SimpleNamespace(tell=lambda *event: None, where=lambda: 0)
        return play(module, name, Maze.from_text(text), recorder, *arguments)

    walk = [([(0, 1)], False), ([(0, 2)], False), ([], True)]
    assert turns("Robot", "S.E\n##.", 9, {}, True) == walk
    assert turns("Chaser", "S..", 2, {"Player": [(0, 2), (0, 1)]}) == [walk[0], ([], True)]
