import json
import os
import random
from dataclasses import dataclass

import oracle
import pytest
import released_files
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


@dataclass(slots=True)
class Fare(Occupant):
    symbol = "F"
    price: object = 1


@dataclass(slots=True, frozen=True)
class Frozen(Occupant):
    symbol = "F"
    price: object = 1


@dataclass(frozen=True)
class FrozenWithoutSlots(Occupant):
    symbol = "F"
    price: object = 1


class Inherited(Fare):
    __slots__ = "never_set"


class Private(Occupant):
    __slots__ = ("__price",)
    symbol = "F"
    price = property(lambda self: self.__price)

    def __init__(self, price=1):
        self.__price, self.also = price, "in its dict"


class Listed(Occupant, list):
    symbol = "F"


@pytest.mark.parametrize("kind", [Fare, Frozen, FrozenWithoutSlots, Inherited, Private])
@pytest.mark.parametrize("known", [True, False])
def test_every_piece_of_an_occupants_state_is_saved(tmp_path, kind, known):
    maze = maze_of("S..", occupants=[kind] if known else [])
    maze[0, 1].add(kind(9))
    maze[0, 2].add(kind((1, "\u2764\ufe0f")))
    save(maze, tmp_path / "m.json")
    opened = load(tmp_path / "m.json", occupants=[kind], mark=False)
    assert [o.price for s in opened for o in s.occupants] == [9, (1, "\u2764\ufe0f")]
    assert contents(opened) == contents(maze)
    with pytest.raises(MazeError, match="attributes that its symbol does not show"):
        save(maze, tmp_path / "m.txt")


def test_an_instance_that_was_passed_in_is_saved_as_it_now_is(tmp_path):
    fare = Fare(5)
    maze = maze_of("SF", occupants=[fare])
    fare.price = 9
    save(maze, path := tmp_path / "m.json")
    for known in Fare, Fare(5), fare:
        (opened,) = load(path, occupants=[known], mark=False)[0, 1].occupants
        assert opened.price == 9 and (opened is fare) == (known is fare)
    fare.price = object()  # which only the very same instance can bring back
    save(maze, path)
    assert fare in load(path, occupants=[fare])[0, 1]


def test_text_holds_only_the_occupant_that_its_symbol_will_open_as(tmp_path):
    maze = maze_of("SF.", occupants=[Fare(5)])
    save(maze, tmp_path / "m.txt")
    maze[0, 2].add(Fare())
    with pytest.raises(MazeError, match="attributes that its symbol does not show"):
        save(maze, tmp_path / "m.txt")


@pytest.mark.parametrize("name", ["m.json", "m.txt"])
@pytest.mark.parametrize("occupant", [Listed([1]), Fare([Listed()]), Fare(object())])
def test_state_that_cannot_be_written_down_is_refused(tmp_path, name, occupant):
    maze = maze_of("S.", occupants=[type(occupant)])
    maze[0, 1].add(occupant)
    with pytest.raises(MazeError, match="not saved"):
        save(maze, tmp_path / name)


def test_our_json_is_whole_or_refused_whichever_key_is_missing(write):
    maze = maze_of("S~#./1.1E/E...")
    save(maze, "m.json")
    with open("m.json", encoding="utf-8") as file:
        data = json.load(file)
    for missing in data:
        write("m.json", json.dumps({key: data[key] for key in data if key != missing}))
        if missing == "format":
            assert contents(load("m.json")) == contents(maze)
        else:
            with pytest.raises(MazeError, match=f'"{missing}"'):
                load("m.json")


@pytest.mark.parametrize(
    "name, text, expected",
    [
        ("m.txt", "#S\n#.\n0,\n#.\n", "#S/#./0,/#."),
        ("m.txt", "#S\r\n#.\r\n0,\r\n#.", "#S/#./0,/#."),
        ("m.txt", "S,0\n0,E\n", "S,0/0,E"),
        ("m.csv", "S,0\n0,E\n", "S./.E"),
        ("m", "0,1\n0,0\n", "S#/.."),
    ],
)
def test_what_we_saved_is_not_guessed_at(write, name, text, expected):
    kinds = [type("Mine", (Occupant,), {"symbol": sign}) for sign in "0,"]
    assert str(load(write(name, text), occupants=kinds)).replace("\n", "/") == expected


@pytest.mark.parametrize("release", [*released_files.RELEASES, None])
def test_what_each_release_saved_opens_whole(tmp_path, release):
    if release and not released_files.unpack(release, tmp_path):
        pytest.skip("the git history is absent")
    kinds, changed = released_files.compare(tmp_path if release else ROOT, tmp_path, 200)
    assert changed == [] and min(kinds[suffix] for suffix in released_files.SUFFIXES) > 5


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
        ({"legend": {"#": [{"name": "os.system"}]}}, "(?s)called 'os.system'.*occupants="),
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


@pytest.mark.parametrize(
    "rows, line", [("#S #. 0, #.", 3), ("#S. #.. ??! !?? #.E", 3), ("?! #S #.", 1)]
)
def test_rows_of_unknown_occupants_are_not_skipped(write, rows, line):
    with pytest.raises(MazeError, match=rf"(?s)line {line}\b.*occupants="):
        load(write("m.txt", rows.replace(" ", "\n")))


def test_an_answer_between_a_maze_and_its_solution_is_no_row(write):
    assert str(load(write("m.txt", "#S#\n#.#\n#E#\n2,1\n#S#\n#*#\n#E#"))) == "#S#\n#.#\n#E#"


def test_numpys_numbers_are_saved_as_plain_ones(write):
    numpy = pytest.importorskip("numpy")
    maze = Maze.from_text("S..E")
    maze[0, 1].add(Belt(numpy.int64(3)))
    maze[0, 2].add(Belt({"to": (numpy.uint8(1), numpy.float32(2.5))}))
    save(maze, "m.json")
    opened = load("m.json", occupants=[Belt])
    assert [repr(terrain_of(opened[0, col])[0].direction) for col in (1, 2)] == [
        "3",
        "{'to': (1, 2.5)}",
    ]
