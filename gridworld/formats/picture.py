"""Pictures: dark is wall and light is open. Reading one needs Pillow."""

from __future__ import annotations

import warnings
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING

from ..engine.notation import Plan
from ..engine.positions import Position
from ..support.errors import MazeError
from ..support.files import require_pillow
from ..support.limits import MAX_PIXELS, check_size
from .document import Document, Format
from .lattice import squares_in

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURES = (b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff")


def recognise(document: Document) -> bool:
    """It begins as a PNG, GIF, JPEG or BMP does."""
    data = document.data
    return data.startswith(SIGNATURES) or (data.startswith(b"BM") and data[6:10] == bytes(4))


def read(document: Document) -> Plan:
    """The maze. If its border has exactly two openings, they are the start and the exit."""
    require_pillow("reading a picture")
    original = _open(document.data)
    picture = _without_margin(document, _walls(document, original))
    # Blur and grid lines leave slivers. Where much is wall, those cannot be the walls themselves.
    rough = (
        original.getcolors(2) is None
        and picture.histogram()[255] > picture.width * picture.height / 5
    )
    ys, xs, how = squares_in(*_runs(picture), rough)
    check_size(len(ys), len(xs))
    document.notes.append(f"read the picture as {len(ys)}x{len(xs)} Squares: {how}")
    pixels, signs = picture.tobytes(), bytes.maketrans(b"\x00\xff", b".#")
    lines = (pixels[y * picture.width : (y + 1) * picture.width].translate(signs) for y in ys)
    rows = [bytes(map(line.__getitem__, xs)).decode("ascii") for line in lines]
    openings = _openings(rows)
    start, exits = (openings[0], openings[1:]) if len(openings) == 2 else (None, [])
    return document.plan(rows, "#", start, exits)


def _open(data: bytes) -> Image:
    """The picture in RGB, on white paper."""
    from PIL import Image

    too_large = MazeError(f"the picture is too large: the limit is {MAX_PIXELS:,} pixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # our limit is lower
            picture: Image.Image = Image.open(BytesIO(data), formats=["PNG", "GIF", "JPEG", "BMP"])
        if picture.width * picture.height <= MAX_PIXELS:
            if picture.mode.startswith("I"):  # 16 bits of grey
                picture = picture.convert("I").point(lambda grey: grey / 257)
            if picture.has_transparency_data:
                paper = Image.new("RGBA", picture.size, "white")
                picture = Image.alpha_composite(paper, picture.convert("RGBA"))
            return picture.convert("L" if picture.mode in ("1", "L", "I") else "RGB")
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow raises many kinds for a damaged file
        raise MazeError("the picture is damaged, or is not a PNG, GIF, JPEG or BMP.") from None
    raise too_large


def _walls(document: Document, picture: Image) -> Image:
    """255 where there is a wall, and 0 elsewhere."""
    from PIL import ImageChops

    grey = picture.convert("L")
    levels = [level for level, count in enumerate(grey.histogram()) if count]
    middle = (levels[0] + levels[-1]) / 2 if len(levels) > 1 else 128
    if len(levels) > 2:
        how = "took the darker pixels as walls"
        middle -= 12  # so that mid-grey grid lines are floor
        if picture.mode == "RGB":
            # Beside black walls, a red start or a blue path is something drawn on the floor.
            red, green, blue = picture.split()
            brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            if any(brightest.histogram()[:64]) and brightest != grey:
                grey, middle, how = brightest, 110, "took black as walls and every colour as open"
        document.notes.append(f"the picture has more than two colours: {how}.")
    dark_is_wall = document.wall not in ("1", "white")
    return grey.point([255 * ((level < middle) == dark_is_wall) for level in range(256)])


def _without_margin(document: Document, picture: Image) -> Image:
    """The picture less the blank paper around a walled maze, which would be a way round it."""
    box = picture.getbbox()
    if box is None or 0 in box[:2] or box[2] == picture.width or box[3] == picture.height:
        return picture
    inside = picture.crop(box)
    top_edge = inside.crop((0, 0, inside.width, 1)).tobytes()
    down, across = _runs(inside)
    one_square_all_round = set(box[:2]) == {min(down + across)} == {picture.width - box[2]}
    pixel_by_pixel = squares_in(down, across)[0] == list(range(inside.height))
    walled = 2 * top_edge.count(255) >= len(top_edge) and min(len(down), len(across)) >= 3
    if not walled or pixel_by_pixel or one_square_all_round:  # then those may be open Squares
        return picture
    document.notes.append("left out the blank margin around the maze.")
    return inside


def _runs(picture: Image) -> tuple[list[int], list[int]]:
    """The lengths of the runs of identical rows of pixels, and of identical columns."""
    from PIL.Image import Transpose

    def runs(picture: Image) -> list[int]:
        pixels, width = picture.tobytes(), picture.width
        lines = (pixels[at : at + width] for at in range(0, len(pixels), width))
        return [sum(1 for _ in same) for _, same in groupby(lines)]

    return runs(picture), runs(picture.transpose(Transpose.TRANSPOSE))


def _openings(rows: list[str]) -> list[Position]:
    """The open Squares of the border, in reading order."""
    height, width = len(rows), len(rows[0])
    border = {(row, col) for row in (0, height - 1) for col in range(width)}
    border |= {(row, col) for row in range(height) for col in (0, width - 1)}
    return sorted((row, col) for row, col in border if rows[row][col] == ".")


FORMAT = Format("png", recognise, read)
