import sys
import xml.etree.ElementTree as ET
from types import SimpleNamespace

import pytest
from helpers import maze_of
from PIL import Image

from gridworld import Maze, MazeError, Occupant, Wall, draw, solve
from gridworld.drawing.colours import FIXED, ON_PATH
from gridworld.support.colours import rgb
from gridworld.trace.recording import record

HOSTILE = '"/><script>alert(1)</script>'


def words_in(svg):
    return [element.text for element in ET.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_svg_has_the_distances_the_legend_and_the_caption(tmp_path):
    draw(maze_of("S.#./..#."), tmp_path / "a.svg")
    words = words_in((tmp_path / "a.svg").read_bytes())
    assert {"Wall", "unreachable", "start", "1", "2"} <= set(words)
    assert words[-1].startswith("4 of the 8 Squares can be reached")


def test_a_step_of_a_search(tmp_path):
    draw(maze_of("S#E/..."), tmp_path / "a.svg", search="dfs", step=5, start=(0, 0))
    assert (
        words_in((tmp_path / "a.svg").read_bytes())[-1]
        == "Step 5: (0, 1) holds the Wall, so it is skipped."
    )


def test_png_shows_the_path_and_the_walls(tmp_path):
    draw(maze_of("S.1#1*.E/.#~a...."), tmp_path / "a.png", search="astar", diagonal=True)
    with Image.open(tmp_path / "a.png") as picture:
        areas = {bytes(colour): area for area, colour in picture.getcolors(10**6)}
    assert 1.8 < areas[rgb(Wall.colour)] / 64**2 < 2.2 and areas[rgb(FIXED[ON_PATH])] > 2 * 64**2


def test_a_gif_has_every_step_of_a_short_run_and_samples_a_long_one(tmp_path, capsys):
    maze = maze_of("S.E")
    draw(maze, tmp_path / "short.gif", search="bfs")
    assert not capsys.readouterr().err
    draw(Maze(3, 15), tmp_path / "long.gif")
    assert "Sampled: 120 frames" in capsys.readouterr().err
    with Image.open(tmp_path / "short.gif") as short, Image.open(tmp_path / "long.gif") as long:
        assert (short.n_frames, long.n_frames) == (len(record(maze, "bfs")) + 1, 120)


def test_users_text_stays_text(tmp_path, capsys):
    odd = [type(HOSTILE, (Occupant,), {"symbol": symbol, "colour": HOSTILE}) for symbol in "<&"]
    maze = maze_of("S<&E", occupants=odd)
    for suffix in "svg", "html", "png", "gif":
        draw(maze, tmp_path / f"a&b'$title.{suffix}")
    assert {"<", "&", HOSTILE} <= set(words_in((tmp_path / "a&b'$title.svg").read_bytes()))
    assert "is not a colour" in capsys.readouterr().err


def test_in_a_notebook(monkeypatch):
    maze, shown = maze_of("S.E"), []
    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=shown.append))
    maze.display()
    assert shown == [maze] and "distance 0 " in words_in(maze._repr_svg_())
    assert (
        "dfs found a way from (0, 1)"
        in words_in(solve(maze, "dfs", start=maze[0, 1])._repr_svg_())[-1]
    )


@pytest.mark.parametrize(
    "name, keywords, words",
    [
        ("a.pdf", {}, "ends in one of .svg"),
        ("a.svg", {"step": 999}, "steps 0 to"),
        ("a.svg", {"search": "bsf"}, "no search called"),
        ("absent/a.svg", {}, "cannot write"),
    ],
)
def test_bad_input(tmp_path, name, keywords, words):
    with pytest.raises(MazeError, match=words):
        draw(maze_of("S.E"), tmp_path / name, **keywords)
