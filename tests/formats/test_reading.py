import json
import random

import pytest
from helpers import MAZES, at, maze_of, needs_shared_mazes

from gridworld import MazeError, Occupant, load, save, solve
from gridworld.formats import FORMATS

ANSWERS = json.loads((MAZES / "answers.json").read_bytes()) if MAZES.is_dir() else []

CLEAN = "#####\n#S..#\n#.#E#\n#####"
MATRIX = "1,1,1,1,1\n1,S,0,0,1\n1,0,1,E,1\n1,1,1,1,1"
SAMPLES = {
    "text": CLEAN,
    "cs50": "#####\n#A  #\n# #B#\n#####",
    "comp2521": "4 5\n#####\n#   #\n# # #\n#####\n1 1\n2 3",
    "pacman": "%%%%%\n%P  %\n% %.%\n%%%%%",
    "matrix": MATRIX,
    "movingai": "type octile\nheight 2\nwidth 3\nmap\n@.G\nT.O",
    "thin": "+--+--+\n|S    |\n+  +--+\n|   G |\n+--+--+",
    "pyamaze": '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
}
READ_AS = {
    "movingai": "#S.\n#.#",
    "thin": "#####\n#S..#\n#.###\n#..E#\n#####",
    "pyamaze": "#####\n#S..#\n#####",
}


@needs_shared_mazes
@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer["file"])
def test_other_peoples_mazes(cli, answer):
    arguments = [MAZES / answer["file"], *answer.get("flags", []), "--json"]
    facts = cli("reach", *arguments).json
    assert all(
        facts[key] == answer[key]
        for key in ("height", "width", "start", "exits", "reachable", "farthest")
    )
    assert facts["format"] == answer["family"] or answer["family"] == "text"
    assert not answer["exits"] or cli("solve", *arguments).json["moves"] == answer["shortest"]


SAVED = {
    "clean": lambda text: text + "\n",
    "no final newline": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "blank lines": lambda text: f"\n  \n{text}\n\n \n",
    "title": lambda text: f"Maze A, for Sam (week 7)\n{text}",
    "short title": lambda text: f"Lab 7\n\n{text}",
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it(cli, write, name, how):
    path = write("maze", SAVED[how](SAMPLES[name]))
    assert str(load(path)) == str(load(path, format=name)) == READ_AS.get(name, CLEAN)
    assert f"format {name}." in cli("reach", path).out


ROWS = [[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0]]
BARE = "####\n#S.#\n##.."


def lines(separator, form="{}"):
    return "\n".join(separator.join(form.format(cell) for cell in row) for row in ROWS)


@pytest.mark.parametrize(
    "text, expected",
    [
        (CLEAN.lower(), CLEAN),
        (CLEAN.replace("E", "G"), CLEAN),
        (CLEAN.replace("#", "\u2588").replace(".", " "), CLEAN),
        (CLEAN.replace("\n", "  \n"), CLEAN),
        (CLEAN.replace("\n", "\t\n"), CLEAN),
        (CLEAN.replace("\n", "\n\n"), CLEAN),
        ("\n".join(" ".join(row) for row in CLEAN.split()), CLEAN),
        ("\n".join(",".join(row).replace(".", "") for row in CLEAN.split()), CLEAN),
        (repr(CLEAN.split()), CLEAN),
        (repr([list(row) for row in CLEAN.split()]), CLEAN),
        ("S  #\n#\n\n#  E", "S..#\n#...\n....\n#..E"),
        ("    \n S #\n#  E\n    \n", "....\n.S.#\n#..E\n...."),
        ("  S#\n  E#", "..S#\n..E#"),
        ("2 3\n\n #\n0 0\n1 2", "S..\n.#E"),
        ("2 2\n\n\n0 0\n1 1", "S.\n.E"),
        ("1 3\n # ignored\n0 0\n0 2\nnotes", "S#E"),
        ("SaA\nB1E\n1..", "SaA\nB1E\n1.."),
        ("S1\n1E", "S1\n1E"),
        ("S *   \n  * * \n*   *E", "S.#...\n..#.#.\n#...#E"),
        ("A *\n* B", "S.#\n#.E"),
        ("%%%%\n%..%\n%%%%", "####\n#S.#\n####"),
        ("2 3\n S#\n#E#", ".S#\n#E#"),
        (SAMPLES["cs50"].replace("\n", "  \n"), CLEAN),
        ("3 4\nS # \n    \n # E", "S.#.\n....\n.#.E"),
        ("2000\n0010\n0003", "S...\n..#.\n...E"),
        ("S0\n1E", "S.\n#E"),
        ("%%%%%%\n%PoG.%\n%%%%%%", "######\n#S..E#\n######"),
        (MATRIX.replace(",", ";"), CLEAN),
        (MATRIX.replace(",", "\t").replace("0", ""), CLEAN),
        (MATRIX.replace(",", ", ").replace("E", "F"), CLEAN),
        ("My maze,,,,\n,,,,\n" + MATRIX + "\n,,,,", CLEAN),
        (MATRIX.replace("\n", ",\n") + ",", CLEAN),
        ("S,,1\n,,\n1,,E\n,,", "S.#\n...\n#.E\n..."),
        ("\t\t\nS\t1\tE", "...\nS#E"),
        ("sep=;\n" + lines(";"), BARE),
        (f"```csv\n{lines(',')}\n```\n", BARE),
        ("S~a \n#AE ", "S~a\n#AE"),
        (CLEAN.replace("#", "\u2b1b\ufe0f").replace(".", "\u2b1c").replace("E", "F"), CLEAN),
        (CLEAN.replace("S", "A").replace("E", "B"), CLEAN),
        (f"maze = {ROWS}\nstart = (1, 1)", BARE),
        (lines(""), BARE),
        (lines(" "), BARE),
        (lines(",", '"{}"'), BARE),
        (lines(" ", "{:.18e}"), BARE),
        (lines(";", "{},0"), BARE),
        (lines(",").replace("1", "TRUE").replace("0", "FALSE"), BARE),
        (repr(ROWS), BARE),
        (repr(tuple(map(tuple, ROWS))), BARE),
        (
            "maze = [  # my maze (small)\n"
            + "".join(f"    {row},  # a row\n" for row in ROWS)
            + "]",
            BARE,
        ),
        (
            "int[][] maze = {\n"
            + ",\n".join("{" + str(row)[1:-1] + "}" for row in ROWS)
            + " // last\n};",
            BARE,
        ),
        ("[[1. 1. 1. 1.]\n [1. 0. 0. 1.]\n [1. 1. 0. 0.]]", BARE),
        (f"array({ROWS}, dtype=int8)", BARE),
        ("3 4\n" + lines(" "), BARE),
        ("4 3\n" + lines(""), BARE),
        ("4 3\n1 1\n3 2\n" + lines(" "), "####\n#S.#\n##.E"),
        ("3 4\n" + lines(" ") + "\n1 1\n2 3", "####\n#S.#\n##.E"),
        ("2\n0 1\n0 0", "S#\n.."),
        ("1 0\n0 0", "#S\n.."),
        ("10\n00", "#S\n.."),
        ("0 1 0", "S#."),
        ("o---o---o\n  S   G\no---o---o", "#####\n.S.E.\n#####"),
        ("+-+-+\n| | |\n+ +-+", "#####\n#S#.#\n#.###"),
    ],
)
def test_a_file_as_people_type_it(write, text, expected):
    assert str(load(write("maze", text))) == expected


@pytest.mark.parametrize(
    "text, words",
    [
        (lines(","), "--wall 0"),
        (SAMPLES["thin"], "Moves count double"),
        (SAMPLES["pyamaze"], "1x2 cells have thin walls, so they became 3x5"),
        ("Week seven\n" + CLEAN, "skipped the title 'Week seven'"),
        ("S..\n.E", "line 2 is shorter"),
        ("########\n##S   ##\n####E ##\n########", "come in pairs"),
        ("A. B", "these are Walls: ."),
        ("S *\n* E", "read * as a Wall"),
        ("****\n*SE*\n****", '--wall "*"'),
        ("2\n0 0\n1 1\n0 0\n0 0".replace("2", "2 2", 1), "column then row"),
        ("S,0\n,\n0,E", "read as open"),
        ("type octile\nheight 1\nwidth 2\nmap\n.S", "swamp"),
    ],
)
def test_a_reading_that_could_be_wrong_is_said(cli, write, text, words):
    result = cli("reach", write("maze", text), "--json")
    assert result.status == 0 and words in result.err


@pytest.mark.parametrize(
    "content, words",
    [
        ("", "empty"),
        (",,\n,,", "empty"),
        (b"\x00\x01\x02\x03\xff", "not UTF-8"),
        ("S\xe9E".encode("cp1252"), "line 1: this is not UTF-8 text.*save it as UTF-8"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        ("S.\n.\xe9".encode("latin-1"), "line 2: this is not UTF-8"),
        ("Title here\nS..\n.L.", "line 3, column 2: no occupant has the symbol 'L'"),
        ("S.LW.E\n......", "line 1, column 3"),
        ("S.\n.S", "line 2, column 2: a second start"),
        ("S.\n\n.E", "line 2: a blank line"),
        ("#A A B#", "line 1, column 4: a second start"),
        ("#A  #", "has no B"),
        ("0 0\n#\n0 0\n0 0", "each at least 1"),
        ("2 2\n# \n  \n0 0\n1 1", r"line 4: the start \(0, 0\) is on a Wall"),
        ("2 2\n# \n  \n0 1\n5 5", r"line 5: the exit \(5, 5\) is outside"),
        ("3 2\n# \n# \n0 1\n1 1", "rows end after 2"),
        ("1 2\n# \n0 1", "expected the exit's row"),
        ("99999 99999\n#", "too large"),
        ("99999 99999\n0 1", "too large"),
        ("4 3\n###\n#", "line 1: this looks like a size, 4 by 3.*cut off"),
        ("4 3\n#", "cut off"),
        ("5x4* o12\n*1**\n*  *\n**", "cut off"),
        ("5 5\n0 1\n1 0", "looks like a size"),
        ("0,1\n0,2", "line 2, column 2: what '2' means is not clear"),
        ("0,1\n0,wall", "line 2, column 2: the cell 'wall'"),
        ("about 0,1,0\n0,1,0", "line 1, column 1: the cell 'about 0'"),
        ("NaN,1,0,0" + "\n0,1,0,0" * 3, "line 1, column 1: the cell 'NaN'"),
        ("0,1,0,0\n" * 3 + "about 0,1,0,0", "line 4, column 1: the cell 'about 0'"),
        ("NaN,1,0\n0,1,0", "line 1, column 1: the cell 'NaN'"),
        (SAMPLES["pyamaze"].replace(",1,0,0,0", ",n/a,0,0,0"), "line 2: under E is 'n/a'"),
        ("0,1,0\n0,1", "line 2: this row has 2"),
        ("11\n11", "(?s:.*)wall='0'"),
        ("[[0, 1], [1, 0]", "brackets do not match"),
        ("[[0 1 ... 1 0]]", "numpy.savetxt"),
        ("%%%\n%P\n%%%", "line 2: this row has 2"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n.", "too large"),
        ("type octile\nheight 2\nwidth 1\nmap\n.", "says 2 rows"),
        ("type octile\nmap\n.", "four lines"),
        ("version 1\n0\tmaps/arena.map\t9\t9\t1\t1\t2\t2\t1.4", "Open arena.map instead"),
        ("+--+\n|* |\n+--+", r"line 2, column 2: what '\*' means"),
        ("+--+\n|  |", "bottom line"),
        ("+--+\n|  |  |\n+--+", "line 2: this line does not fit"),
        ("+-+-+\n|S S|\n+-+-+", "a second start"),
        (SAMPLES["pyamaze"].replace("0,1,0,0", "0,0,0,0"), "line 2: .*its east disagree"),
        (SAMPLES["pyamaze"].replace("(1, 2)", "(1, 1)"), "on line 2 too"),
        (SAMPLES["pyamaze"].replace("(1, 2)", "(1, 3)"), r"\(1, 2\) is missing"),
        (SAMPLES["pyamaze"].replace("(1, 2)", "(99999, 99999)"), "too large"),
        ("cell,E,W,N,S", "no cells"),
        ('{"walls": []}', "not a gridworld maze"),
        ('{"format": "gridworld",', "line 1, column 24"),
        ('{"format": "gridworld", "version": 3}', "version 3.*later release"),
        ('{"format": "gridworld", "version": 1, "height": 99999, "width": 99999}', "too large"),
    ],
)
def test_bad_input_names_the_file_and_the_cause(cli, write, content, words):
    with pytest.raises(MazeError, match=f"^odd.txt.*{words}"):
        load(write("odd.txt", content))
    result = cli("reach", "odd.txt")
    assert (result.status, result.out) == (2, "")


def test_files_that_cannot_be_read(write):
    with open("huge.txt", "wb") as file:
        file.truncate(65 * 2**20)
    for path, words in (
        ("huge.txt", "64 MiB"),
        ("absent.txt", "absent.txt: cannot read"),
        (".", "folder"),
    ):
        with pytest.raises(MazeError, match=words):
            load(path)


def test_the_user_can_overrule(write):
    class Comma(Occupant):
        symbol = ","

    assert str(load(write("a", "XSX\nX.E"), wall="X")) == "#S#\n#.E"
    assert str(load(write("b", "1 0 1"), wall="0")) == "S#."
    assert str(load(write("c", ".A B"), format="text")) == "SA.B"
    assert at(load(write("d", "S,E"), occupants=[Comma]).squares_with(Comma)) == [(0, 1)]


def test_moving_ai_water_can_be_crossed_but_not_entered(write):
    maze = load(write("sea.map", "type octile\nheight 1\nwidth 4\nmap\nWW.W"))
    assert solve(maze, goal=(0, 2)).moves == 2 and not solve(maze, goal=(0, 3)).found


def test_mangled_input_raises_only_maze_error(write):
    save(maze_of("Sa#/1E1"), "sample.json")
    with open("sample.json", encoding="utf-8") as file:
        samples = [*SAMPLES.values(), file.read(), repr(ROWS), "4 3\n1 1\n3 2\n" + lines(" ")]
    junk = [
        *'#S E01,;\t\n"[]{}()-+|.%\u00b2\u0663\x0c',
        "\n\n",
        "99999999",
        "null",
        "-1",
        "1e999",
        "",
    ]
    dice, loaded = random.Random(1), 0
    for _ in range(4000):
        text = dice.choice(samples)
        for _ in range(dice.randint(1, 3)):
            spot = dice.randrange(len(text) + 1)
            text = text[:spot] + dice.choice(junk) + text[spot + dice.choice([0, 1, 1, 5, 999]) :]
        try:
            loaded += bool(
                load(write("m", text), format=dice.choice([None] * 20 + [f.name for f in FORMATS]))
            )
        except MazeError as error:
            assert str(error).startswith("m")
    assert 200 < loaded < 3800
