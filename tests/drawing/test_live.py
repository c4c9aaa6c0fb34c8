"""Pictures of Actors."""

import random
import sys
from types import SimpleNamespace

import pytest
from browser import chromium, visit  # noqa: F401

from gridworld import Actor, Maze, MazeError, Occupant, draw
from gridworld.drawing.live import FOG, LiveFilm

Image = pytest.importorskip("PIL.Image")


class Snail(Actor):
    symbol, colour = "@", "#00ff00"

    def act(self):
        self.maze.message = f"<b>at {self.square}</b>"
        if not self.step("right"):
            self.maze.stop("Home")


class Scout(Snail):
    symbol, sight = "s", 1


def game(text, *others):
    return Maze.from_text(text, occupants=[Snail, Scout, *others])


def symbols(scene):
    return "".join(
        (scene.seen(p) or [Occupant])[-1].symbol or "." for p in range(len(scene.shades))
    )


def test_a_scene_outlives_its_tick_and_a_key_is_gone_once_carried():
    maze = game("@aA#")
    film = LiveFilm(maze)
    before = film.now()
    maze.tick()
    maze.tick()
    maze.actors()[0].symbol = "!"
    after = film.now()
    assert (symbols(before), before.label, before.ends) == ("@aA#", "Tick 0", {})
    assert (symbols(after), after.caption) == ("..!#", "<b>at (0, 1)</b>")


def test_fog_hides_the_unseen_and_dims_what_is_out_of_sight():
    maze = game("~s...~E")
    maze.tick()
    maze.tick()
    maze[0, 1].add(Snail)
    scene = LiveFilm(maze).now()
    colours = [scene.palette[shade] for shade in scene.shades]
    assert symbols(scene) == "~..s..." and scene.ends == {}
    assert colours[5:] == [FOG, FOG] and len({FOG, colours[1], colours[2]}) == 3


def test_more_colours_than_the_palette_holds_get_the_nearest():
    maze = game("@" * 300)
    for number, actor in enumerate(maze.actors()):
        actor.colour = f"#{number % 256:02x}00{number // 256:02x}"
    scene = LiveFilm(maze).now()
    assert scene.palette[scene.shades[299]] == "#2b0000"


def test_draw_leaves_the_maze_and_random_as_they_were(tmp_path):
    class Drunk(Actor):
        symbol = "d"

        def act(self):
            self.step(random.choice(["left", "right"]))

    maze, state = game("@...\n.d..", Drunk), random.getstate()
    draw(maze, tmp_path / "a.svg", ticks=2)
    draw(maze, tmp_path / "a.gif", ticks=1000)
    assert (str(maze), maze.ticks, maze.message) == ("@...\n.d..", 0, "")
    assert random.getstate() == state
    picture = (tmp_path / "a.svg").read_text("utf-8")
    assert "Tick 2" in picture and "&lt;b&gt;at (0, 1)" in picture
    assert Image.open(tmp_path / "a.gif").n_frames == 5


def test_a_long_run_is_sampled_and_keeps_its_ends():
    film = LiveFilm(game("@" + "." * 60))
    film.run(50, most=10)
    assert [scene.live.ticks for scene in film.frames] == [0, 8, 16, 24, 32, 40, 48, 50]
    assert "8 frames of a run of 50 ticks" in film.remark


@pytest.fixture
def sprite(tmp_path):
    Image.new("RGBA", (4, 2), "#ff00ff").save(tmp_path / "cat.png")
    return type("Cat", (Snail,), {"symbol": "c", "image": str(tmp_path / "cat.png")})


def test_an_image_is_drawn_in_place_of_the_symbol(tmp_path, sprite):
    for options in {"ticks": 1}, {}:
        draw(game("Scc..", sprite), tmp_path / "a.png", **options)
        draw(game("Scc..", sprite), tmp_path / "a.svg", legend=False, **options)
        assert (255, 0, 255) in {c for _, c in Image.open(tmp_path / "a.png").getcolors(99999)}
        picture = (tmp_path / "a.svg").read_text("utf-8")
        assert (picture.count("<image"), picture.count("<use"), picture.count(">c<")) == (1, 2, 0)


@pytest.mark.parametrize("data, says", [(None, "cat.png"), (b"GIF89a", "not a whole PNG")])
def test_a_bad_image_is_pointed_out(tmp_path, sprite, capsys, data, says):
    (tmp_path / "cat.png").write_bytes(data) if data else (tmp_path / "cat.png").unlink()
    draw(game("c.", sprite), tmp_path / "a.svg", ticks=1)
    assert says in capsys.readouterr().err and ">c<" in (tmp_path / "a.svg").read_text("utf-8")


def test_the_web_player_steps_through_the_ticks(tmp_path, sprite, visit):  # noqa: F811
    draw(game("c..E", sprite), tmp_path / "a.html", ticks=2)
    page = visit(tmp_path / "a.html")
    page.wait_for_function("window.player")
    page.keyboard.press("End")
    assert page.inner_text("#label") == "Tick 2"
    assert page.inner_text("#caption") == "<b>at (0, 1)</b>"
    about = page.evaluate("[0, 1, 2].map(place => player.board.faceAt(place).about)")
    assert about == ["", "", "Cat"]


def test_a_notebook_shows_it(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setitem(sys.modules, "ipykernel", object())
    display = SimpleNamespace(display=lambda data, raw: shown.append(data["text/html"]))
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    maze = game("@..")
    draw(maze, tmp_path / "a.html", ticks=2)
    draw(maze, tmp_path / "a.svg", ticks=2)
    maze.play()
    assert [each[:4] for each in shown] == [
        "<ifr",
        "<svg",
        "<ifr",
    ] and "Tick 0" in maze._repr_svg_()


@pytest.mark.parametrize("options", [{"ticks": -1}, {"ticks": 1.5}, {"ticks": 1, "search": "bfs"}])
def test_bad_ticks_are_refused(tmp_path, options):
    with pytest.raises(MazeError, match="ticks"):
        draw(game("@"), tmp_path / "a.svg", **options)


def test_the_command_names_the_line_of_a_crash(cli, write):
    write("m.txt", "@..")
    source = "from gridworld import Actor\nclass Snail(Actor):\n symbol = '@'\n def act(self):\n"
    write("o.py", source + "  1 / (2 - self.maze.ticks)\n")
    line = "draw m.txt --occupants o.py -o a.svg --ticks".split()
    assert cli(*line, "2").status == 0
    assert "o.py, line 5: ZeroDivisionError" in cli(*line, "3").err
