import re
from pathlib import Path

import pytest
from helpers import at

from gridworld import Maze, solve


def words_of(path):
    return re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", Path(path).read_text(encoding="utf-8"))


def test_a_paper_and_its_key(cli):
    facts = cli(
        "quiz", "--count", 30, "--seed", 4321, "--order", "wens", "-o", "a.html", "--json"
    ).json
    paper, key = words_of("a.html"), words_of(facts["key"])
    assert facts["key"] == "a-key.html" and len(facts["questions"]) == 30
    pages = key.split("Key ")[2:]
    for question, page in zip(facts["questions"], pages, strict=True):
        visits = at(solve(Maze.from_text(question["maze"]), order=question["order"]).visited)
        assert [*map(tuple, question["visits"])] == visits
        assert "  ".join(map(str, visits)) in page.replace("   ", "  ")
    assert paper.count("west, east, north, south") == 30 and "4321" in key and "4321" not in paper


def test_nothing_on_a_paper_depends_on_the_answer(cli, write):
    """Moving the exit changes the answer, and changes no word of the paper."""
    write("maze.txt", "S....\n.#...\n.....\n")
    for name, exit in ("near.html", "0,2"), ("far.html", "2,4"):
        cli("quiz", "maze.txt", "--to", exit, "--count", 1, "-o", name)
    assert sorted(words_of("near.html").split()) == sorted(words_of("far.html").split())
    assert "5 visits" in words_of("near-key.html") and "14 visits" in words_of("far-key.html")


def test_a_paper_does_not_say_that_there_is_no_way_out(cli, write):
    for name, maze in ("open", "S..E\n..#.\n"), ("shut", "S.#E\n..#.\n"):
        cli("quiz", write("maze.txt", maze), "--count", 1, "-o", f"{name}.html")
    assert words_of("open.html").split() == words_of("shut.html").split()


def test_the_key_has_the_open_list_after_each_visit(cli, write):
    done = cli(
        "quiz", write("m.txt", "S~E\n...\n"), "--search", "dijkstra", "--count", 1, "-o", "a.html"
    )
    rows = " ".join(words_of("a-key.html").split()).split("joined. ")[1]
    assert rows.startswith("1 (0, 0) (1, 0) g=1 (0, 1) g=5 2 (1, 0) (0, 1) g=5 (1, 1) g=2 3 (1, 1)")
    assert "In m.txt, counting only the last move gives the right visits too." in done.err


def test_a_seed_that_was_not_chosen_is_told(cli):
    first = cli("quiz", "--search", "markReachable", "--json").json
    assert cli("quiz", "--search", "markReachable", "--seed", first["seed"], "--json").json == first
    assert [question["order"] for question in first["questions"]] == ["NSWE"]


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--count 3", "-o paper.html"),
        ("--count 0 -o a.html", "from 1 to 2,000"),
        ("--count 999999999 -o a.html", "from 1 to 2,000"),
        ("-o a.pdf", "ends in .html"),
        ("--from 0,0", "need a MAZE"),
        ("--wall X -o a.html", "--wall would need a MAZE"),
        ("--count 2 --ask joins -o a.html", "--ask is for a quiz that is clicked"),
        ("--count 2 --hide-open-list -o a.html", "--hide-open-list is for"),
        ("tiny.txt --search markReachable --to 0,1 -o a.html", "seeks no exit"),
        ("--search bsf", "Did you mean bfs?"),
        ("--order NNNN", "each of N, S, E and W once"),
        ("--search markReachable --order NSEW", "the book's order"),
        ("tiny.txt --count 9 -o a.html", "only 3 fair questions with 3 visits"),
        ("long.txt --count 1 -o a.html", "has room for 40"),
        ("-o nowhere/a.html", "cannot write it"),
    ],
)
def test_bad_input_writes_nothing(cli, write, flags, words):
    write("tiny.txt", "S.E\n")
    write("long.txt", "S" + "." * 29 + "\n" + "." * 29 + "E\n")
    done = cli("quiz", *flags.split())
    assert done.status == 2 and words in done.err and not list(Path().glob("*.html"))


def test_with_no_window_it_offers_a_page(cli, no_window):
    done = cli("quiz")
    assert done.status == 2 and "No window" in done.err and "-o quiz.html" in done.err
