"""Pictures: dark is wall and light is open. Reading one needs Pillow."""

from __future__ import annotations

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError
from gridworld.support.files import require_pillow
from gridworld.support.limits import MAX_PIXELS, check_size

from .document import Document
from .pixels import box_of, coloured_squares, lattice_in, squares_of
from .symbol_grid import border_of

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURES = (b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff")


def recognise(document: Document) -> bool:
    """It begins as a PNG, GIF, JPEG or BMP does."""
    data = document.data
    return data.startswith(SIGNATURES) or (data.startswith(b"BM") and data[6:10] == bytes(4))


def read(document: Document) -> Plan:
    """The maze. Its ends are two Squares in colour, or else the border's two openings."""
    require_pillow("reading a picture")
    picture, white_ink = _open(document.data)
    if white_ink:
        document.notes.append("it is drawn in white on a clear background, so white is the wall.")
    walls = _walls(document, picture, white_ink or document.named.wall in ("1", "white"))
    plain = picture.getcolors(2) is not None
    if box := box_of(walls, plain):
        document.notes.append("left out the blank margin around the maze.")
        picture, walls = picture.crop(box), walls.crop(box)
    lattice = lattice_in(picture, walls, plain)
    height, width = len(lattice.ys), len(lattice.xs)
    check_size(height, width)
    document.notes.append(f"read the picture as {height}x{width} Squares: {lattice.how}")
    signs = bytes.maketrans(b"\x00\xff", b".#")
    rows = [row.translate(signs).decode("ascii") for row in squares_of(walls, lattice)]

    ends: list[Position] = [] if plain else coloured_squares(picture, lattice)
    if ends:
        for row, col in ends:
            rows[row] = f"{rows[row][:col]}.{rows[row][col + 1 :]}"
        document.notes.append(
            f"two Squares have colours of their own, so the start is {ends[0]} and the exit "
            f"{ends[1]}."
        )
    else:
        ends = sorted((row, col) for row, col in border_of(rows) if rows[row][col] == ".")
    start, exits = (ends[0], ends[1:]) if len(ends) == 2 else (None, [])
    return document.plan(rows, "#", start, exits)


def _open(data: bytes) -> tuple[Image, bool]:
    """The picture, upright and on paper that shows it; and whether that paper had to be black."""
    from PIL import Image, ImageOps

    too_large = MazeError(f"the picture is too large: the limit is {MAX_PIXELS:,} pixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # our limit is lower
            picture: Image.Image = Image.open(BytesIO(data), formats=["PNG", "GIF", "JPEG", "BMP"])
        if picture.width * picture.height <= MAX_PIXELS:
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits of grey
                picture = picture.convert("I").point(lambda grey: grey / 257)
            white_ink = picture.has_transparency_data and _is_in_white(picture.convert("RGBA"))
            if picture.has_transparency_data:
                paper = Image.new("RGBA", picture.size, "black" if white_ink else "white")
                picture = Image.alpha_composite(paper, picture.convert("RGBA"))
            return picture.convert("L" if picture.mode in ("1", "L", "I") else "RGB"), white_ink
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow raises many kinds for a damaged file
        raise MazeError("the picture is damaged, or is not a PNG, GIF, JPEG or BMP.") from None
    raise too_large


def _is_in_white(picture: Image) -> bool:
    """Whether much of it is clear, and the rest is white but for a few spots of colour."""
    greys = picture.convert("L").histogram(mask=picture.getchannel("A"))
    mostly_white = 4 * sum(greys[224:]) > 3 * sum(greys) and not any(greys[:24])
    return mostly_white and 5 * sum(greys) < 4 * picture.width * picture.height


def _walls(document: Document, picture: Image, light_is_wall: bool) -> Image:
    """255 where there is a wall, and 0 elsewhere."""
    from PIL import ImageChops

    grey = picture.convert("L")
    levels = [level for level, count in enumerate(grey.histogram()) if count]
    middle = (levels[0] + levels[-1]) / 2 if len(levels) > 1 else 128
    if len(levels) > 2:
        how = f"took the {'lighter' if light_is_wall else 'darker'} pixels as walls"
        middle -= 12  # so that mid-grey grid lines are floor
        if picture.mode == "RGB" and not light_is_wall:
            # Beside black walls, a red start or a blue path is something drawn on the floor.
            red, green, blue = picture.split()
            brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            if any(brightest.histogram()[:64]) and brightest != grey:
                grey, middle, how = brightest, 110, "took black as walls and every colour as open"
        document.notes.append(f"the picture has more than two colours: {how}.")
    return grey.point([255 if (level >= middle) == light_is_wall else 0 for level in range(256)])
