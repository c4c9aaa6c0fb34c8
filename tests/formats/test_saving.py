import json
import os
import random

import oracle
import pytest
from helpers import ROOT, at, contents, maze_of, posix_only

from gridworld import Door, Key, Maze, MazeError, Mud, Occupant, OneWay, Wall, load, save, solve
from gridworld.engine.contents import terrain_of


class Lava(Occupant):
    symbol = "L"
    blocks = True


class Belt(Occupant):
    """No symbol, and a direction of its own."""

    def __init__(self, direction=(0, 1)):
        self.direction = direction


def test_version_1_opens_whole_for_good():
    maze = load(ROOT / "tests" / "samples" / "version-1.json", occupants=[Lava, Belt])
    assert str(maze) == "S~#1\naL*>\n1A?E"
    assert [repr(o) for o in terrain_of(maze[0, 1])] == ["Key()", "Mud()"] and Key("b") in maze[
        0, 1
    ]
    assert Mud in maze.start and terrain_of(maze[2, 2])[0].direction == (-1, 0)
    assert at(maze.exits) == [(2, 3)] and solve(maze).moves == 4


def test_json_loses_nothing(tmp_path):
    for seed in range(60):
        dice = random.Random(seed)
        rows = oracle.random_rows(seed, "...#~*<1aArTL", dice.randint(2, 6), dice.randint(3, 6))
        maze = Maze.from_text("\n".join(rows), occupants=oracle.INVENTED, mark=False)
        for square in dice.sample(list(maze), 5):
            square.add(
                dice.choice([Mud(), Door("C"), OneWay("^"), Belt(), Belt((seed, 0)), oracle.Road()])
            )
        maze.exits += dice.sample([square for square in maze if square not in maze.exits], 2)
        save(maze, tmp_path / "maze.json")
        assert contents(
            load(tmp_path / "maze.json", occupants=[*oracle.INVENTED, Belt])
        ) == contents(maze)


@pytest.mark.parametrize("suffix", [".txt", ".lab", ".map", ".csv"])
def test_a_simpler_format_loses_nothing_or_refuses(tmp_path, suffix):
    path, saved = tmp_path / f"maze{suffix}", 0
    for seed in range(400):
        dice = random.Random(seed)
        maze = Maze(
            dice.randint(1, 4), dice.randint(1, 4), walls=dice.choice([0, 0.4, 0.9]), seed=seed
        )
        maze.exits = dice.sample(list(maze), dice.choice([0, 1]))
        if dice.random() < 0.4:
            maze.start = dice.choice([square for square in maze if Wall not in square])
        if dice.random() < 0.3:
            dice.choice(list(maze)).add(dice.choice([Mud(), Lava(), Belt(), Door("A")]))
        try:
            save(maze, path)
        except MazeError as error:
            assert "JSON" in str(error)
        else:
            saved += 1
            assert contents(load(path, occupants=[Lava])) == contents(maze), path.read_bytes()
    assert 80 < saved < 400


def test_what_each_format_looks_like(tmp_path):
    for name, text, expected in [
        ("a.lab", "S#/.E", b"2 2\n #\n  \n0 0\n1 1\n"),
        ("a.csv", "S#/.E", b"S,1\n0,E\n"),
        ("b.csv", "S#/..", b"0,1\n0,0\n"),
        ("a.map", "S#/..", b"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"),
    ]:
        save(maze_of(text), tmp_path / name)
        assert (tmp_path / name).read_bytes() == expected


def test_text_refuses_what_a_symbol_cannot_say(tmp_path):
    tar = type("Tar", (Occupant,), {"symbol": "~"})
    for text in "S~.E", "S..E":  # with Tar in the maze, or only known to it
        maze = maze_of(text, occupants=[tar])
        maze[0, 2].add(Mud)
        with pytest.raises(MazeError, match="JSON"):
            save(maze, tmp_path / "maze.txt")


def test_an_occupant_that_was_altered_in_place_is_saved_as_it_is(tmp_path):
    maze = maze_of("S~E")
    maze[0, 1].occupants[0].cost = 9
    save(maze, tmp_path / "maze.json")
    assert solve(load(tmp_path / "maze.json")).cost == 10
    with pytest.raises(MazeError, match="JSON"):
        save(maze, tmp_path / "maze.txt")


def test_what_could_not_be_opened_again_is_not_saved(tmp_path):
    lonely, odd = maze_of("S11"), maze_of("S.")
    lonely[0, 1].remove(Occupant)
    odd[0, 1].add(Belt(object()))
    for maze, name, words in [
        (lonely, "a.json", "no partner"),
        (odd, "a.json", "cannot be written down"),
        (odd, "a.png", "use draw"),
    ]:
        with pytest.raises(MazeError, match=words):
            save(maze, tmp_path / name)
    with pytest.raises(MazeError, match="read but not written"):
        save(odd, tmp_path / "a", format="pacman")
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    "change, words",
    [
        ({"legend": {"#": [{"name": "os.system"}]}}, "(?s)called 'os.system'.*--occupants"),
        (
            {"legend": {"#": [{"built_in": "Wall", "attributes": {"a": "exit()"}}]}},
            "not a Python literal",
        ),
        (
            {"legend": {"#": [{"built_in": "Wall", "attributes": {"blocks": "0", "cost": "-1"}}]}},
            "cost -1",
        ),
        ({"legend": {"#": [3]}}, "needs a"),
        ({"legend": {}}, "not in the"),
        ({"start": [0, 1]}, "on a Wall"),
        ({"exits": [[9, 9]]}, "outside"),
    ],
)
def test_a_bad_json_file(tmp_path, change, words):
    save(maze_of("S#"), path := tmp_path / "maze.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), encoding="utf-8")
    with pytest.raises(MazeError, match=words):
        load(path)


@pytest.mark.parametrize(
    "call, error, words",
    [
        ("fsync", OSError(28, "No space left"), "No space"),
        ("replace", PermissionError(13, "Denied"), "has it open"),
    ],
)
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch, call, error, words):
    def fail(*arguments):
        raise error

    save(maze_of("SE"), path := tmp_path / "maze.txt")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(MazeError, match=words):
        save(maze_of("S.E"), path)
    assert path.read_bytes() == b"SE\n" and os.listdir(tmp_path) == ["maze.txt"]


@posix_only
def test_a_save_keeps_links_and_permissions(tmp_path):
    (real := tmp_path / "real.txt").touch(mode=0o600)
    (link := tmp_path / "link.txt").symlink_to(real)
    save(maze_of("SE"), link)
    assert (
        link.is_symlink() and real.read_bytes() == b"SE\n" and real.stat().st_mode & 0o777 == 0o600
    )
