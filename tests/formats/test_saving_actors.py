"""Actors in files."""

import json
from collections import deque
from math import inf

import pytest
from helpers import ROOT

from gridworld import Actor, Maze, MazeError, Mud, load, save
from gridworld.formats import encode, writable

SAMPLE = ROOT / "tests" / "samples" / "version-2.json"


class Player(Actor):
    symbol, sight = "P", 1


class Fox(Actor):
    symbol = "f"

    def __init__(self):
        self.meals = []


class Arrow(Actor):
    def __init__(self, way):
        self.way = way


KINDS = [Player, Fox, Arrow]


def game():
    maze = Maze.from_text("Pa~f\nf#.E", occupants=KINDS)
    player, fox, other = maze.actors()
    player.step("right")
    player.step("right")
    fox.move_to(player.square)
    fox.meals += [1.5, inf, None, True, "hen"]
    fox.plan, fox.mate = deque([maze[1, 2]], maxlen=2), other
    other.dens = {(1, 0): {1, 2}}
    maze[0, 0].add(Arrow((0, 1)))
    maze.tick()
    maze.stop("Caught!")
    return maze


def test_version_2_opens_whole_for_good():
    maze = load(SAMPLE, occupants=KINDS)
    player, fox, other, arrow = maze.actors()
    assert [a.square.position for a in maze.actors()] == [(0, 2), (0, 2), (1, 0), (0, 0)]
    assert (maze.ticks, maze.message, maze.stopped) == (1, "Caught!", True)
    assert player.carrying == frozenset("a") and Mud in player.square
    assert player.seen == set(maze) - {maze[1, 3]}
    assert fox.meals == [1.5, inf, None, True, "hen"] and fox.mate is other
    assert (fox.plan, fox.plan.maxlen) == (deque([maze[1, 2]]), 2)
    assert (other.dens, arrow.way) == ({(1, 0): {1, 2}}, (0, 1))


def test_that_is_what_is_written_and_only_with_actors():
    assert json.loads(encode(game(), "json")) == json.loads(SAMPLE.read_bytes())
    assert json.loads(encode(Maze.from_text("S~E", occupants=KINDS), "json"))["version"] == 1


def test_what_cannot_be_written_down_is_refused():
    maze = game()
    maze.actors()[1].mate.square.remove(Fox)
    with pytest.raises(MazeError, match=r"the mate of the Fox at \(0, 2\) cannot be written"):
        encode(maze, "json")


@pytest.mark.parametrize(
    "old, new, says",
    [
        ('"Arrow"', '"Spear"', "called 'Spear'"),
        ('"name": "Arrow"', '"nom": 1', 'needs a "name"'),
        ('"at": [0, 0]', '"at": [9, 0]', "outside the 2x4 maze"),
        ('{"actor": 2}', '{"actor": 9}', "'mate' of the Fox"),
        ('"tuple"', '"eval"', "cannot be read"),
        ('"way"', '"square"', "cannot be read"),
        ('"stopped": true', '"stopped": 1', "true or false"),
    ],
)
def test_a_damaged_file_is_explained(write, old, new, says):
    with pytest.raises(MazeError, match=says):
        load(write("m.json", SAMPLE.read_text("utf-8").replace(old, new)), occupants=KINDS)


@pytest.mark.parametrize(
    "text, format",
    [
        ("Pf.\n.#f", None),
        ("P,f,0\n0,1,f", None),
        ("%%%%%\n%Pff%\n%%%%%", "pacman"),
        ("#####\n#Pff#\n#A B#\n#####", "cs50"),
    ],
)
def test_each_symbol_in_a_file_makes_a_new_actor(write, text, format):
    maze = load(write("m.txt", text), occupants=[Fox, Player], format=format)
    one, other = maze.actors(Fox)
    assert one.meals is not other.meals and one.square is not other.square


def test_a_level_with_two_doors_and_no_start_is_not_taken_for_cs50s(write, capsys):
    level = "########\n#Pab AB#\n#f* ..E#\n########"
    assert str(load(write("m.txt", level), occupants=KINDS)) == level.replace(" ", ".")
    assert not capsys.readouterr().err


def test_text_holds_a_game_that_has_not_begun(tmp_path):
    save(Maze.from_text("Pf.\n.#E", occupants=KINDS), tmp_path / "m.txt")
    assert str(load(tmp_path / "m.txt", occupants=KINDS)) == "Pf.\n.#E"


@pytest.mark.parametrize(
    "change, says",
    [
        (lambda maze: maze.tick(), "count of ticks"),
        (lambda maze: maze.actors()[0].move_to((1, 0)), "order in which"),
        (lambda maze: maze.actors()[1].meals.append(1), "attributes"),
        (lambda maze: maze.actors()[1].move_to((1, 2)), "an exit and the Fox"),
        (lambda maze: setattr(maze, "start", (0, 1)), "the start and the Fox"),
    ],
)
def test_text_refuses_what_it_would_lose(change, says):
    change(maze := Maze.from_text("Pf.\n.#E", occupants=KINDS))
    with pytest.raises(MazeError, match=says):
        encode(maze, "text")


@pytest.mark.parametrize("format", sorted(set(writable()) - {"json", "text"}))
def test_the_other_formats_refuse_actors(format):
    with pytest.raises(MazeError, match="cannot hold"):
        encode(Maze.from_text("#####\n#SfE#\n#####", occupants=KINDS), format)
