import random
import struct
import sys
import zlib

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from gridworld import MazeError, generate, load

ROWS = str(generate("prim", 9, 13, seed=2)).replace("S", ".").replace("E", ".").split()
ROWS[0], ROWS[-1] = "#S" + ROWS[0][2:], ROWS[-1][:-2] + "E#"


def picture(wall=1, passage=1):
    def stretch(items):
        return [item for n, item in enumerate(items) for _ in range(passage if n % 2 else wall)]

    rows = stretch([stretch([0 if sign == "#" else 255 for sign in row]) for row in ROWS])
    return Image.frombytes("L", (len(rows[0]), len(rows)), bytes(sum(rows, [])))


def on_clear_film():
    film = Image.new("RGBA", picture().size)
    film.putalpha(ImageOps.invert(picture()))
    return film


def in_white_on_clear_film(scale=1):
    film = Image.new("RGBA", picture(scale, scale).size, "white")
    film.putalpha(ImageOps.invert(picture(scale, scale)))
    return film


def with_grid_lines():
    ruled = picture(20, 20)
    for edge in range(0, ruled.width, 20):
        ruled.paste(128, (edge, 0, edge + 1, ruled.height))
        ruled.paste(128, (0, edge, ruled.width, edge + 1))
    return ruled


def written_on(drawing, place, size):
    ImageDraw.Draw(drawing).text(place, "sample maze", fill=100, font_size=size)
    return drawing


def with_a_red_start():
    coloured = picture(4, 4).convert("RGB")
    coloured.paste("red", (4, 0, 8, 4))
    return coloured


@pytest.mark.parametrize(
    "name, make",
    [
        ("pixels.png", picture),
        ("bits.bmp", lambda: picture().convert("1")),
        ("scaled.gif", lambda: picture(5, 5)),
        ("scaled.jpg", lambda: picture(8, 8)),
        ("stretched.png", lambda: picture().resize((98, 68), Image.Resampling.NEAREST)),
        ("smooth.png", lambda: picture(20, 20).resize((433, 300), Image.Resampling.BICUBIC)),
        ("white.png", in_white_on_clear_film),
        ("white.gif", lambda: in_white_on_clear_film(4)),
        ("ruled.png", with_grid_lines),
        ("thin.png", lambda: picture(2, 14)),
        ("hairline.png", lambda: picture(1, 9)),
        ("margin.png", lambda: ImageOps.expand(picture(2, 14), 7, 255)),
        (
            "deep.png",
            lambda: picture().convert("I").point(lambda grey: grey * 200 + 999).convert("I;16"),
        ),
        ("hair-of-margin.gif", lambda: ImageOps.expand(picture(), 1, 255)),
        ("square-of-margin.png", lambda: ImageOps.expand(picture(6, 6), 6, 255)),
        ("lopsided.png", lambda: ImageOps.expand(picture(6, 6), (0, 0, 17, 9), 255)),
        ("blurred.png", lambda: picture(12, 12).filter(ImageFilter.GaussianBlur(3))),
        ("blurred-thin.png", lambda: picture(6, 22).filter(ImageFilter.GaussianBlur(2))),
        ("watermarked.png", lambda: written_on(picture(24, 24), (30, 80), 18)),
        (
            "captioned.png",
            lambda: written_on(ImageOps.expand(picture(24, 24), 30, 255), (9, 2), 14),
        ),
        ("clear.png", on_clear_film),
        ("marked.png", with_a_red_start),
    ],
)
def test_one_maze_drawn_in_many_ways(tmp_path, name, make):
    make().save(tmp_path / name)
    assert str(load(tmp_path / name)).split() == ROWS


def test_a_jpeg_is_read_the_way_up_that_it_is_shown(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # turn it clockwise to show it
    picture(8, 8).rotate(90, expand=True).save(tmp_path / "phone.jpg", exif=exif)
    assert str(load(tmp_path / "phone.jpg")).split() == ROWS


@pytest.mark.parametrize(
    "wall, passage, name", [(1, 1, "a.png"), (16, 16, "a.jpg"), (2, 14, "a.png")]
)
def test_two_squares_in_colour_are_the_ends(tmp_path, wall, passage, name):
    coloured = picture(wall, passage).convert("RGB")
    for colour, (row, col) in ("red", (7, 3)), ("green", (1, 11)):
        left, top = (n // 2 * (wall + passage) + wall for n in (col, row))
        coloured.paste(colour, (left, top, left + passage, top + passage))
    coloured.save(tmp_path / name)
    maze = load(tmp_path / name)
    assert (maze.start, maze.exits) == (maze[7, 3], [maze[1, 11]])


def test_a_spoilt_picture_gives_its_grid_or_a_refusal(tmp_path):
    dice, right = random.Random(1), 0
    for _ in range(60):
        passage = dice.randint(8, 24)
        drawing = picture(dice.choice([passage, passage, passage // 3]), passage)
        spoil = dice.choice("blur blur words tilt".split())
        if spoil == "blur":
            drawing = drawing.filter(ImageFilter.GaussianBlur(dice.uniform(0.5, passage / 3)))
        elif spoil == "words":
            written_on(drawing, (dice.randrange(40), dice.randrange(40)), dice.randint(10, 30))
        else:
            drawing = drawing.rotate(dice.uniform(1, 9), Image.Resampling.BICUBIC, 1, fillcolor=255)
        drawing.save(tmp_path / "spoilt.png")
        try:
            assert str(load(tmp_path / "spoilt.png")).split() == ROWS, spoil
            right += 1
        except MazeError as error:
            assert "too rough" in str(error)
    assert right > 25


def test_a_sparse_sharp_picture_is_one_pixel_to_a_square(tmp_path):
    field = Image.new("RGB", (70, 50), "white")
    for x in range(1, 70, 3):
        field.putpixel((x, x * x % 50), (0, 0, 0))
    field.putpixel((0, 0), (255, 0, 0))
    field.save(tmp_path / "field.png")
    maze = load(tmp_path / "field.png")
    assert (maze.height, maze.width, str(maze).count("#")) == (50, 70, 23)


def test_light_walls_can_be_asked_for(tmp_path):
    ImageOps.invert(picture()).save(tmp_path / "negative.png")
    assert str(load(tmp_path / "negative.png", wall="white")).split() == ROWS


@pytest.mark.parametrize("side", [7000, 100_000])
def test_a_size_that_is_only_claimed_is_refused(tmp_path, side):
    picture().save(path := tmp_path / "claim.png")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(MazeError, match="too large"):
        load(path)


def test_a_damaged_picture_raises_only_maze_error(tmp_path):
    picture(3, 3).save(path := tmp_path / "cut.png")
    data, dice, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(100):
        spot = dice.randrange(8, len(data))
        path.write_bytes(data[:spot] + dice.randbytes(2) + data[spot + dice.choice([2, 999]) :])
        try:
            load(path)
        except MazeError:
            refused += 1
    assert refused > 50


def test_without_pillow_it_says_how_to_get_it(tmp_path, monkeypatch):
    picture().save(tmp_path / "maze.png")
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(MazeError, match="pip install Pillow"):
        load(tmp_path / "maze.png")


@pytest.mark.parametrize("named", [{}, {"wall": "white"}])
def test_white_walls_on_a_clear_background(tmp_path, named):
    film = Image.new("RGBA", (3, 3), "white")
    film.paste((0, 0, 0, 0), (1, 0, 2, 3))
    film.save(tmp_path / "m.png")
    assert str(load(tmp_path / "m.png", **named)) == "#S#\n#.#\n#E#"


def test_a_white_floor_in_a_clear_margin_stays_the_floor(tmp_path):
    ImageOps.expand(picture(1, 19).convert("RGBA"), 30, (0, 0, 0, 0)).save(tmp_path / "m.png")
    assert str(load(tmp_path / "m.png")).split() == ROWS


@pytest.mark.parametrize("size, line", [(6, 1), (6, 2), (20, 2)])
def test_heavy_grid_lines_are_neither_walls_nor_passages(write, size, line):
    ruled = picture(size, size)
    for edge in range(0, ruled.width, size):
        ruled.paste(128, (edge, 0, edge + line, ruled.height))
        ruled.paste(128, (0, edge, ruled.width, edge + line))
    ruled.save("ruled.png")
    assert str(load("ruled.png")).split() == ROWS
    ruled.paste(255, (0, 4 * size, ruled.width, 5 * size))  # a row that looks just like its line
    ruled.save("ruled.png")
    assert load("ruled.png").height == len(ROWS)
