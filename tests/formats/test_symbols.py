"""Grids in other people's symbols, among other people's lines."""

import json
import pickle
import random
import re
import shlex
import subprocess

import pytest
from helpers import MAZES, needs_shared_mazes, posix_only

from gridworld import Maze, MazeError, generate, load
from gridworld.engine.notation import Notation
from gridworld.formats import Symbols, UnknownSymbols, read
from gridworld.formats.symbols import symbols_from

MORE = json.loads((MAZES / "more" / "answers.json").read_bytes()) if MAZES.is_dir() else []
CLEAN = "#######\n#S..#.#\n#.#...#\n#...#E#\n#######"


def drawn(signs, text=CLEAN, between=""):
    """The maze with these for its wall, floor, start and exit."""
    rows = text.translate(str.maketrans("#.SE", signs)).split("\n")
    return "\n".join(between.join(row) for row in rows)


def following_advice(cli, *arguments):
    """What a command gives, once the user has pasted whatever it suggests."""
    result = cli(*arguments)
    if command := re.search(r"run:\n  gridworld (.*)", result.err):
        arguments = shlex.split(command[1])
        result = cli(*arguments)
    if flags := re.search(r"To use that, add: (.*)", result.err):
        result = cli(*arguments, *shlex.split(flags[1]))
    return result


@needs_shared_mazes
@pytest.mark.parametrize("answer", MORE, ids=lambda answer: answer["file"])
def test_other_courses_mazes(cli, write, answer):
    name = write(answer["file"], (MAZES / "more" / answer["file"]).read_bytes())
    facts = following_advice(cli, "solve", name, "--json").json
    assert [facts["path"][0], facts["path"][-1]] == [answer["start"], answer["exit"]]
    maze = following_advice(cli, "convert", name, "out.json") and load("out.json", mark=False)
    assert (maze.height, maze.width) == (answer["height"], answer["width"])
    assert facts["moves"] == answer["moves"]


@pytest.mark.parametrize("between", ["", " ", "  ", ",", "\t"])
@pytest.mark.parametrize(
    "signs",
    ["X.SE", "XOAB", "@-SG", "#-sg", "1023", "10PE", "W_SF", "*0SE", "#0SE", "WPSE", "x.PG"],
)
def test_one_sensible_reading_is_taken_and_said(cli, write, signs, between):
    result = cli("convert", write("m", drawn(signs, between=between)), "-")
    assert result.out.strip() == CLEAN and "guessed that" in result.err


@pytest.mark.parametrize("wall", "x*01\u2593\u2554")
def test_any_wall_round_spaces(write, wall):
    assert str(load(write("m", drawn(f"{wall} SE")))) == CLEAN


def test_a_refusal_has_the_facts_and_a_whole_command(cli, write):
    name = write("my maze.txt", "#####\n#P.k#\n#.#Q#\n#####")
    with pytest.raises(UnknownSymbols, match="load..my maze.txt., wall='#', floor='.Q'") as caught:
        load(name)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.counts == {"#": 15, ".": 2, "P": 1, "k": 1, "Q": 1}
    assert read(name, Notation(), symbols=error.suggested).symbols == error.suggested
    said = cli("solve", name, "--search", "dfs").err
    assert (
        "'#' (15), '.' (2)" in said and 'gridworld solve "my maze.txt" --search dfs --wall' in said
    )


def suggestions(cli, *arguments):
    """The words of each command that a refusal suggests."""
    return list(map(shlex.split, re.findall(r"run:\n  gridworld (.*)", cli(*arguments).err)))


@pytest.mark.parametrize(
    "text, expected",
    [
        ("5 7/***#***/*******/*-----*/*******/***$***",
         ["...S.../......./.#####./......./...E..."]),
        ("111111/1P0CC1/1000E1/111111",
         ["######/#S...#/#...E#/######", "######/#S.###/#...E#/######"]),
        ("44444/42114/40014/43114/44444",
         ["#####/#S..#/###.#/#E..#/#####", "#####/#S###/#..##/#E###/#####"]),
        ("21111/10011/11113", ["S..../.##../....E", "S####/#..##/####E"]),
        ("Sqq/nnq/Eqq", ["S../##./E..", "S##/..#/E##"]),
    ],
)  # fmt: skip
def test_each_plausible_reading_is_offered(cli, write, text, expected):
    commands = suggestions(cli, "convert", write("m", text.replace("/", "\n")), "-")
    assert sorted("/".join(cli(*words).out.split()) for words in commands) == sorted(expected)


def test_advice_that_would_not_work_is_not_given(cli, write):
    assert "--format text" in cli("reach", write("m", "S*#\n..G")).err
    assert "--format text" not in cli("reach", write("m", "S*1\n..G")).err  # a lone Portal
    assert "--wall 0" in cli("reach", write("m", "2 3\n1 1 0\n0 1 1\n0 0\n1 2")).err
    assert "--wall 0" not in cli("reach", write("m", "2 3\n1 1 0\n0 1 0\n0 0\n1 2")).err


def test_advice_does_not_repeat_the_users_flags(cli, write):
    (words,) = suggestions(cli, "solve", write("m", "****\n*kq*\n****"), "--wall=*", "--start", "k")
    assert words == ["solve", "m", "--wall", "*", "--start", "k", "--exit", "q"]


def test_a_header_as_wide_as_the_grid_is_skipped(cli, write):
    write("m", "03x10* o12\n***1******\n* *      *\n*******2**")
    named = cli("solve", "m", "--wall", "*", "--start", "1", "--exit", "2", "--json")
    assert named.json["moves"] == following_advice(cli, "solve", "m", "--json").json["moves"] == 6
    assert "skipped line 1" in named.err


def test_one_marked_end_is_never_both_ends(cli, write):
    result = cli("solve", write("m", "11E1\n1001\n1011"))
    assert result.status == 2 and "only one end is marked" in result.err
    flags = map(shlex.split, re.findall("add: (.*)", result.err))
    paths = [cli("solve", "m", *words, "--json").json["path"] for words in flags]
    assert paths == [[[2, 1], [1, 1], [1, 2], [0, 2]], [[0, 2], [1, 2], [1, 1], [2, 1]]]


def test_an_opening_is_suggested_for_a_start_that_is_not_marked(write, capsys):
    load(write("m", "#####\n#...E\n##.##"))
    assert capsys.readouterr().err.endswith("To use that: maze.start = (2, 2)\n")


def test_whatever_the_symbols_the_suggested_command_works(cli, write):
    pool = [*"#.-_@%*+=|XOxoWPSEGAB0129$!\"'`\\&^~<vC\u00e9\u2588"]
    for seed in range(300):
        dice = random.Random(seed)
        signs = dice.sample(pool, 5)
        text = drawn("".join(signs[:4]), str(generate("prim", 7, 9, seed=seed)))
        spot = text.index(signs[1])
        name = write("m", text[:spot] + dice.choice([signs[1], signs[4]]) + text[spot + 1 :])
        for words in suggestions(cli, "reach", name):
            result = cli(*words)
            assert result.status == 0 and "guessed" not in result.err, (text, result.err)
        named = dict(zip(Symbols._fields, signs), floor=signs[1] + signs[4])
        assert str(load(name, **named)) == str(generate("prim", 7, 9, seed=seed)), signs


@posix_only
def test_flags_survive_a_shell():
    for signs in "-", "-@", '"$`\\!%', "' ;&|*~#", "\u2588A-":
        flags = Symbols(wall=signs).flags()
        assert not set(flags.partition(" ")[2].strip('"')) & set('"$`\\!%')  # cmd and PowerShell
        out = subprocess.run(["sh", "-c", f"printf '%s\\n' {flags}"], capture_output=True).stdout
        value = out.decode().split("\n")[1]
        assert value == "-" or not value.startswith("-")
        assert sorted(symbols_from(value, None, None, None).wall) == sorted(signs)


@pytest.mark.parametrize(
    "text, named, expected",
    [
        ("XAOBX", {"wall": "X"}, "#S.E#"),
        ("---\n-@-", {"wall": "@"}, "S..\n.#."),
        ("---\n-@-", {"floor": "@"}, "###\n#S#"),
        ("1 0 1", {"wall": 0}, "S#."),
        ("1 0 1", {"floor": 1}, "S#."),
        ("0,-1,0", {"wall": -1}, "S#."),
        ("0,5,7,1", {"start": 7, "exit": 5.0}, ".ES#"),
        ("S#E.", {"start": "E", "exit": "S"}, "E#S."),
        ("S#E.x", {"floor": "#", "exit": "x"}, "S...E"),
        ("S*~E", {"floor": "*"}, "S.~E"),
        ("%%%%%\n%P.G%\n%%%%%", {"exit": "G"}, "#####\n#S.E#\n#####"),
        ("1 3\n X \n0 0\n0 2", {"wall": "X"}, "S#E"),
        ("type octile\nheight 1\nwidth 4\nmap\nTSWG",
         {"floor": "TW", "start": "S", "exit": "G"}, ".S.E"),
        ("+-+-+\n|x y|\n+-+-+", {"start": "y", "exit": "x"}, "#####\n#E.S#\n#####"),
        ("+-+--+\n|S E |\n+-+--+", {"wall": "+|-"}, "######\n#S.E.#\n######"),
        ("S E\n. .", {"wall": " "}, "S#E\n.#."),
        ("3\nS*.\n...\n..G", {"format": "text"}, "S*.\n...\n..E"),
    ],
)  # fmt: skip
def test_what_is_named_wins(write, text, named, expected):
    assert str(load(write("m", text), **named)) == expected


@pytest.mark.parametrize(
    "text, named, words",
    [
        ("S.E", {"start": "Q"}, "no 'Q' to be the start. It has 'S' .1."),
        ("S.E", {"start": "0,2"}, "(?s)one symbol.*maze.start"),
        ("S.E", {"start": (0, 2)}, "set maze.start"),
        ("S.E", {"wall": ".", "floor": "."}, "both a Wall and open"),
        ("S..", {"start": "."}, "a second start"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,0', {"floor": "1"}, "no symbols to name"),
        ("The quick brown fox jumps over the lazy dog.", {}, "does not look like a maze"),
        ('// mine\n{"maze": [[0, 1, 0]]}', {}, "line 1, column 1: this is not valid JSON"),
        ("+--+---+\n|  |   |\n+--+---+", {}, "wall='.|-'"),
        ("3 7\n#######\n#S...E#\n#.....#\n#######", {}, "looks like a size"),
    ],
)
def test_what_cannot_be_so_is_refused(write, text, named, words):
    with pytest.raises(MazeError, match=words):
        load(write("m", text), **named)


def test_rows_given_to_load_are_sent_to_from_matrix():
    with pytest.raises(MazeError, match="from_matrix"):
        load([[0, 1], [0, 0]])


@pytest.mark.parametrize(
    "text", ["3\nS*.\n.*#\n..E", "S*.\n.*#\n..G", "S,*,0\n1,*,E", "S23\n2#2\n32E", "#Pab#\n#..C#"]
)
def test_no_terrain_is_invented(cli, write, text):
    assert cli("reach", write("m", text)).status == 2
    assert set(following_advice(cli, "convert", "m", "-").out) <= set("#.SE\n") != set()


@pytest.mark.parametrize(
    "text, said", [("S**#\n#**E", True), ("S* \n# E", True), ("S.*.#\n#.~.E", False)]
)
def test_terrain_that_may_not_be_meant_is_said(cli, write, text, said):
    result = cli("convert", write("m", text), "-")
    assert "*" in result.out and ("read * as Ice" in result.err) == said


@pytest.mark.parametrize(
    "signs, between", [("#.SE", ""), ("x SE", ""), ("10SE", " "), ("10SE", ",")]
)
@pytest.mark.parametrize(
    "above, below",
    [
        ("0", ""),
        ("5\n7", ""),
        ("2\n3 6 -3\n5 14 -1", ""),
        ("Week 7\n======", "Shortest: 6 moves"),
        ("", "\nanswer_a: 5\n--------------------\n(1, 1)\n(1, 2)\n(1, 3)"),
        ("5 7", "Path: RRDRRD"),
    ],
)
def test_the_grid_is_found_among_other_lines(cli, write, signs, between, above, below):
    result = cli("convert", write("m", f"{above}\n{drawn(signs, between=between)}\n{below}"), "-")
    assert result.out.strip() == CLEAN and "skipped" in result.err


@pytest.mark.parametrize(
    "text, flags",
    [
        ("#####\n#....\n..#.#\n#####", '--from "2,0" --to "1,4"'),
        ("#..####\n#.....#\n#.....#\n####..#", '--from "0,1" --to "3,4"'),
        ("#####\n#S...\n#####", 'add: --to "1,4"'),
        ("...\n.#.", '--from "0,0" --to "1,2"'),
        ("3 0\n0 1\n.#..\n...#", '--from "0,3" --to "1,0"'),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', '--from "1,3" --to "1,1"'),
    ],
)
def test_likely_ends_are_suggested_and_not_taken(cli, write, text, flags):
    result = cli("reach", write("m", text), "--json")
    assert flags in result.err and result.json["exits"] == []
    assert "To use that" not in following_advice(cli, "solve", "m").err


@pytest.mark.parametrize(
    "text, expected",
    [
        ("\t1\t\t\n1\t\t\t\n\t\t\t\n\t\t1\t\n\t\t\t1", "S#..\n#...\n....\n..#.\n...#"),
        (",1,1,\n" + "0,0,0,\n" * 20, "S##" + "\n..." * 20),
        ("%%%%\n%P.%\n%%%%%", "####\n#SE#\n####"),
        ("# # # #\n# S   #\n# # E #", "####\n#S.#\n##E#"),
        ("4 2\n0 0\n3 1\n..#.\n#...", "S.#.\n#..E"),
    ],
)
def test_grids_that_are_laid_out_oddly(write, text, expected):
    assert str(load(write("m", text))) == expected


def test_scenarios_with_spaces_are_not_a_matrix(write):
    with pytest.raises(MazeError, match="Open arena.map instead"):
        load(write("m", "version 1.0\n0 arena.map 49 49 1 11 1 12 1.00"))


@pytest.mark.parametrize(
    "text, flags, keywords",
    [
        ("S?!\n..E", "--occupants my_occupants.py", "occupants=[MyOccupant]"),
        ("0 1\n0 0", "add: --wall 0", "add: wall='0'"),
        ("XXXX\nXSEX\nXXXX", "--wall X --start S --exit E", "wall='X', start='S', exit='E'"),
        ("S ~\n# E", '--floor "~" or --wall "~"', "floor='~' or wall='~'"),
        ("E..\n...", "add: --from", "Mark the start with an S."),
    ],
)
def test_advice_suits_the_caller(cli, write, capsys, text, flags, keywords):
    assert flags in cli("reach", write("m", text)).err
    try:
        load("m")
        said = capsys.readouterr().err
    except MazeError as error:
        said = str(error)
    assert keywords in said and "--" not in said


def test_from_text_advises_no_flag():
    with pytest.raises(MazeError, match=r"(?s)occupants=\[My.*text.replace\('X', .#.\)"):
        Maze.from_text("XXX\nS.E")


@pytest.mark.parametrize(
    "text, rows",
    [
        ("S.#|..#|..E|===|S.#|*.#|**E", "S.# ..# ..E"),
        ("S.#|..#|..E|===|0.#|1.#|234", "S.# ..# ..E"),
        ("S.#.|...E|====|DRRR, 4", "S.#. ...E"),
        ("#####|#A  #|# #B#|=====|#####|#A**#|# #B#", "##### #S..# #.#E#"),
        ("0 1 0|0 0 0|=====|2 1 0|2 2 2", "S#. ..."),
    ],
)
def test_a_solution_under_a_rule_is_skipped(cli, write, text, rows):
    result = cli("convert", write("m", text.replace("|", "\n")), "-")
    assert result.out.split() == rows.split() and "skipped the rule" in result.err


@pytest.mark.parametrize("text", ["S..|...|===|...|..E", "S..|.#.|===|.L.", "S.E|...|=.=|*.."])
def test_a_row_of_equals_signs_in_a_maze_is_no_rule(write, text):
    with pytest.raises(MazeError, match="no occupant has the symbol '='"):
        load(write("m", text.replace("|", "\n")))


def test_words_and_then_a_form_feed(write):
    with pytest.raises(MazeError, match="line 1"):
        load(write("m", "typ{ile\n\f"))
