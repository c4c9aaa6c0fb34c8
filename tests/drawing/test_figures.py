"""What a figure shows besides the maze, and the choices that `draw` offers."""

import io
import sys
import xml.etree.ElementTree as ET

import pytest
from helpers import maze_of
from PIL import Image, ImageChops, ImageStat

from gridworld import Maze, MazeError, draw, generate, solve
from gridworld.drawing import screen
from gridworld.drawing.axes import axes
from gridworld.drawing.film import Film
from gridworld.drawing.shapes import View, text_width
from gridworld.search import SEARCHES
from gridworld.trace.watch_waves import glance

SNAKE = "S...../#####./....../.#####/.....E"


@pytest.fixture
def words(tmp_path):
    def drawn(maze, **options):
        draw(maze, tmp_path / "a.svg", **options)
        return [text for text in ET.parse(tmp_path / "a.svg").getroot().itertext() if text.strip()]

    return drawn


def test_rows_and_columns_are_numbered(words):
    said = words(maze_of("S##/###"), legend=False, caption=False)
    assert sorted(said[1:]) == ["0", "0", "1", "1", "2", "S"]


@pytest.mark.parametrize("size", [0.3, 2, 9, 14, 20, 40])
def test_those_numbers_never_collide(size):
    texts = [t for t in axes(View(range(1), range(95, 1200), size), 0, 0, 12) if t.y < 0]
    assert len(texts) > 1
    assert all(b.x - a.x > text_width(b.text, 12) for a, b in zip(texts, texts[1:]))


@pytest.mark.parametrize("search", ["markReachable", *SEARCHES])
def test_the_bare_maze_gives_nothing_away(words, search):
    solvable = words(maze_of(SNAKE), search=search, step=0)
    assert solvable == words(maze_of(SNAKE.replace("#./", "##/")), search=search, step=0)
    assert "21" not in " ".join(solvable) and "path" not in solvable


def test_the_ring_is_in_the_legend_while_a_search_runs(words):
    assert "neighbour" in words(maze_of(SNAKE), search="bfs", step=5)


def test_a_pair_has_two_titles_and_one_legend(words):
    said = words(maze_of("S~./..E"), search="bfs", beside="astar")
    assert [said.count(text) for text in ("bfs", "astar", "Wall", "moves or cost 0 ")] == [1] * 4


@pytest.mark.parametrize("options", [{"size": 200}, {"size": 1501}, {"size": 700, "beside": "dfs"}])
def test_size_is_the_width(tmp_path, options):
    draw(Maze(9, 300), tmp_path / "a.png", **options)
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.width == options["size"]


@pytest.mark.parametrize(
    "name, options, said",
    [
        ("a.svg", {"size": 10}, "from 200 to"),
        ("a.svg", {"size": "big"}, "not 'big'"),
        ("a.png", {"size": 20000}, "the limit is"),
        ("a.html", {"beside": "dfs"}, "plays one search"),
        ("a.svg", {"wait": True}, "need a search"),
        ("a.svg", {"beside": "dsf"}, "no search called"),
    ],
)
def test_bad_choices(tmp_path, name, options, said):
    with pytest.raises(MazeError, match=said):
        draw(maze_of(SNAKE), tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_search_and_a_heuristic_of_ones_own(words, capsys):
    def mine(space):
        return SEARCHES["astar"](space)

    said = words(maze_of("S.E"), search=mine, heuristic=lambda square, goal: 9)
    assert said[0].startswith("mine found a way") and "heuristic" in capsys.readouterr().err


def test_the_command_takes_every_choice(cli, write, tmp_path):
    own = write("own.py", "def idle(space):\n    return []\n")
    flags = "--search", "idle", "--beside", "dfs", "--wait", "--size", "900", "--no-legend"
    cli("draw", write("m.txt", "S.E"), "--searches", own, *flags, "-o", str(tmp_path / "a.svg"))
    text = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "idle found no way" in text and 'width="900"' in text and "Wall" not in text
    wrong = cli("draw", write("m.txt", "S.E"), "--searches", own, "--search", "idel", "-o", "a.svg")
    assert wrong.status == 2 and "idle" in wrong.err


@pytest.mark.parametrize("options", [{}, {"step": 2}])
def test_drawing_from_another_start_leaves_the_marks_alone(words, options):
    def marks():
        return [(s.occupants, s.distance, s.previous) for s in maze], maze.path_to(maze[0, 4])

    maze = maze_of("aS.A./..#..")
    before = marks()
    assert "(1, 0)" in words(maze, start=(1, 0), **options)[0]
    assert marks() == before and glance(maze).start is maze.start


def test_a_notebook_shows_what_a_result_found():
    maze = maze_of("S.E")
    result = solve(maze)
    before = result._repr_svg_()
    maze[0, 1].add(maze.wall)
    assert result._repr_svg_() == before


def test_a_gif_of_a_lecture_maze_is_small_and_true_to_its_colours(tmp_path):
    maze = generate("prim", 13, 21, seed=1, loops=0.2)
    draw(maze, tmp_path / "a.gif", search="bfs", size=900)
    draw(maze, tmp_path / "a.png", search="bfs", size=900)
    assert (tmp_path / "a.gif").stat().st_size < 1_000_000
    with Image.open(tmp_path / "a.gif") as gif, Image.open(tmp_path / "a.png") as png:
        gif.seek(gif.n_frames - 1)
        mazes = [picture.convert("RGB").crop((0, 0, 900, 520)) for picture in (gif, png)]
    assert max(ImageStat.Stat(ImageChops.difference(*mazes)).mean) < 4


def test_a_gif_walks_the_path_when_things_change_on_it(tmp_path):
    frames = []
    for text in "SaAE", "S..E":
        draw(maze_of(text), tmp_path / "a.gif", search="greedy")
        with Image.open(tmp_path / "a.gif") as gif:
            frames.append(gif.n_frames)
    assert frames[0] >= frames[1] + 5


def printed(monkeypatch, text, encoding, terminal):
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    output.isatty = lambda: terminal
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr(sys, "stdout", output)
    screen.print_scene(Film(glance(maze_of(text))).scene(0))
    return output.buffer.getvalue().decode(encoding).splitlines()


def test_a_terminal_gets_numbered_rows_and_columns_where_they_fit(monkeypatch):
    lines = printed(monkeypatch, "S./#.", "utf-8", True)
    assert lines[:4] == ["    0 1", "  +----", "0 | S 1", "1 | # 2"]
    assert len(printed(monkeypatch, "S" + "." * 19, "utf-8", True)) == 2


def test_a_symbol_that_cannot_be_printed_gets_a_stand_in(monkeypatch):
    lines = printed(monkeypatch, "S\N{ALMOST EQUAL TO}/..", "cp1252", False)
    assert lines[:2] == ["  S  =", "  1  2"] and lines[2].endswith("= Water")
