import random
from itertools import pairwise

import pytest
from helpers import Book, maze_of

from gridworld import Mark, Maze, Occupant, generate
from gridworld.drawing import colours
from gridworld.drawing.colours import ON_PATH, UNREACHED, WAITING, WALL, WAVE_SHADES
from gridworld.drawing.film import Film
from gridworld.drawing.overlay import overlay
from gridworld.drawing.raster import raster
from gridworld.drawing.shapes import Text, View
from gridworld.engine.contents import terrain_of
from gridworld.support.colours import ink_on, parse, rgb
from gridworld.trace.recording import NAMES, record
from gridworld.trace.trace import ADD, FOUND, PATH, TAKE, VISIT
from gridworld.trace.watch_waves import glance

# How much of each of red, green and blue is seen as brightness: in full colour, and by people who
# lack one kind of cone (roughly, as extremes).
EYES = [(0.2126, 0.7152, 0.0722), (0.1, 0.8, 0.1), (0.3, 0.68, 0.02)]


def luminance(colour, weights=EYES[0]):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (b / 255 for b in rgb(colour))
    ]
    return sum(weight * c for weight, c in zip(weights, linear))


@pytest.mark.parametrize("weights", EYES)
def test_the_scale_darkens_for_every_eye_and_evenly_in_grey(weights):
    lightness = [116 * luminance(c, weights) ** (1 / 3) - 16 for c in colours.wave_scale()[::20]]
    steps = [before - after for before, after in pairwise(lightness)]
    assert min(steps) > 2.3  # the least difference in CIE lightness that people notice
    assert weights != EYES[0] or max(steps) < 1.7 * min(steps)


def test_every_number_has_the_contrast_that_wcag_asks_for():
    for colour in colours.wave_scale() + colours.FIXED:
        dark, light = sorted([luminance(colour), luminance(ink_on(colour))])
        assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_colours_that_users_write():
    assert [parse(c) for c in ("#F80", "Light Blue", "url(x)", None)] == [
        "#ff8800",
        "#add8e6",
        None,
        None,
    ]


@pytest.mark.parametrize("name", NAMES)
def test_any_step_equals_a_plain_replay(name):
    maze = generate("prim", 41, 61, seed=1, loops=0.3)
    trace = record(maze, name)
    film, chosen = Film(trace), set(random.Random(1).sample(range(len(trace)), 25))
    state = [WALL if terrain_of(square) else UNREACHED for square in maze]
    finishing = [TAKE] if name == "backtrack" else [TAKE, VISIT, FOUND]
    for number, step in enumerate(trace):
        if number in chosen:
            assert ["done" if s in WAVE_SHADES else s for s in film.scene(number).shades] == state
        place = trace.place(step.square)
        state[place] = (
            "done"
            if step.kind in finishing
            else {ADD: WAITING, PATH: ON_PATH}.get(step.kind, state[place])
        )


def test_the_quick_picture_is_the_end_of_the_recorded_one():
    maze = maze_of("S.a#./~#A../..1#1")
    film = Film(record(maze, "markReachable"))
    assert Film(glance(maze)).scene(0).shades == film.scene(len(film)).shades


def test_the_waves_are_drawn_from_where_they_were_marked_and_follow_edits():
    maze = maze_of("S..")
    maze.markReachable(maze[0, 2])
    assert list(glance(maze).distances) == [2, 1, 0]
    maze[0, 1].add(maze.wall)
    assert list(glance(maze).distances) == [-1, -1, 0]


def test_without_distances_the_display_is_the_books_red():
    maze = type("Mine", (Maze,), {"checkAndAdd": Book.checkAndAdd}).from_text("S#..")
    maze.clear_marks()
    maze.markReachable(maze[0, 3])
    scene = Film(glance(maze)).scene(0)
    assert [scene.palette[shade] == Mark.colour for shade in scene.shades] == [
        False,
        False,
        True,
        True,
    ]
    assert scene.red and not scene.number(2)


def test_a_subclass_can_colour_the_waves():
    mine = type(
        "Mine", (Maze,), {"wave_colour": lambda self, d, farthest: ["red", None, "blue"][d]}
    )
    scene = Film(glance(mine.from_text("S.."))).scene(0)
    assert [scene.palette[shade] for shade in scene.shades[::2]] == ["#ff0000", "#0000ff"]


def test_a_distance_is_written_whenever_it_fits():
    scene = Film(glance(Maze(1, 120))).scene(0)

    def written(size):
        shapes = overlay(scene, View(range(1), range(120), size))
        return [int(s.text) for s in shapes if isinstance(s, Text) and s.text.isdigit()]

    assert (written(6), written(14), written(20)) == ([], list(range(1, 100)), list(range(1, 120)))


@pytest.mark.parametrize("size", [0.4, 1, 2.5, 5, 12])
def test_each_pixel_has_the_colour_of_its_square(size):
    scene = Film(glance(Maze(40, 50, walls=0.2, seed=2))).scene(0)
    picture = raster(scene, View(range(10, 40), range(5, 45), size))
    assert (picture.width, picture.height) == (40 * size, 30 * size)
    for x, y in zip(range(0, picture.width, 12), range(0, picture.height, 12)):
        place = (10 + int((y + 0.5) / size)) * 50 + 5 + int((x + 0.5) / size)
        spot = 3 * (y * picture.width + x)
        assert picture.pixels[spot : spot + 3] == rgb(scene.palette[scene.shades[place]])


def test_once_the_palette_is_full_an_occupant_takes_the_nearest_colour():
    reds = [f"#{4 * number:02x}0000" for number in range(51)] + ["#050101"]
    maze = Maze(1, len(reds), mark=False)
    for square, colour in zip(maze, reds):
        square.add(type("Tile", (Occupant,), {"colour": colour}))
    scene = Film(record(maze, "bfs")).scene(0)
    assert [scene.palette[shade] for shade in scene.shades] == [*reds[:-1], "#040000"]
