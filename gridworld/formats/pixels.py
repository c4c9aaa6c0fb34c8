"""Measures a picture of a maze: its margin, its Squares, and which of them are in colour.

`walls` is always a picture that has 255 where there is a wall, and 0 elsewhere. A `plain` picture
had only two colours.
"""

from __future__ import annotations

import re
from itertools import groupby, pairwise
from math import ceil, gcd
from typing import TYPE_CHECKING

from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError

from .lattice import Lattice, lattice_near, lattice_of, runs_between

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_COLOURS = 2000  # of Squares: any more, and it is no drawing with two of them marked


def box_of(walls: Image, plain: bool) -> tuple[int, int, int, int] | None:
    """The part inside the blank paper around a walled maze, which would be a way round it."""
    box = walls.getbbox() if plain else _box_of_long_lines(walls)
    if box is None or box == (0, 0, *walls.size):
        return None
    inside = walls.crop(box)
    down, across = _runs(inside)
    edges = [_lines(way)[end] for way in (inside, _turned(inside)) for end in (0, -1)]
    walled = [2 * edge.count(255) >= len(edge) for edge in edges]
    if min(len(down), len(across)) < 3 or not walled[0]:
        return None
    if all(walled) and sum(len(re.findall(b"\xff\0+", edge)) for edge in edges) <= 2:
        return box
    # With more ways in than that, a margin that could be Squares is taken for Squares.
    all_round = 0 not in box[:2] and box[2] < walls.width and box[3] < walls.height
    one_square_wide = set(box[:2]) == {min(down + across)} == {walls.width - box[2]}
    pixel_by_pixel = lattice_of(down, across).ys == list(range(inside.height))
    return box if all_round and not one_square_wide and not (pixel_by_pixel and plain) else None


def _box_of_long_lines(walls: Image) -> tuple[int, int, int, int] | None:
    """The box of a maze's outer wall, without a caption or a watermark that stands clear of it."""
    box = walls.getbbox()
    for _ in "rows", "columns":
        if box is None:
            return None
        ink = [255 in line for line in _lines(walls.crop(box))]
        bands = [[n for n, _ in run] for on, run in groupby(enumerate(ink), lambda x: x[1]) if on]
        band = max(bands, key=len)
        rest = walls.crop(box).histogram()[255]
        kept = box[0], box[1] + band[0], box[2], box[1] + band[-1] + 1
        if len(band) > 30 and 10 * walls.crop(kept).histogram()[255] > 9 * rest:
            box = kept
        walls, box = _turned(walls), (box[1], box[0], box[3], box[2])
    return box


def lattice_in(picture: Image, walls: Image, plain: bool) -> Lattice:
    """Where the Squares are. A picture that is too rough to tell is refused."""
    down, across = _runs(walls)
    if plain:
        return lattice_of(down, across)
    if (ys := _between_rules(walls)) and (xs := _between_rules(_turned(walls))):
        return Lattice(ys, xs, "one to each cell between its grid lines.", ys[1] - ys[0])
    exact = lattice_of(down, across)
    changes = _changes(walls), _changes(_turned(walls))
    tries = (lattice_near(*(runs_between(way, share) for way in changes)) for share in (0.12, 0.3))
    fits = [lattice for lattice in tries if lattice]
    # In a maze, a wall meets a passage every few Squares. Far fewer, and they are only pixels.
    meetings = sum(changes[0]) / walls.width / len(exact.ys)
    meetings += sum(changes[1]) / walls.height / len(exact.xs)
    share = walls.histogram()[255] / (walls.width * walls.height)
    expected = min(0.4, share) if picture.getcolors(8) else 0.4  # a sharp one may have few walls
    believable = meetings > expected or gcd(*down, *across) > 1 or len(exact.ys + exact.xs) < 64
    if believable and not any(3 * len(near.ys) < 2 * len(exact.ys) for near in fits):
        fits.insert(0, exact)
    for lattice in fits:
        if _is_clear(walls, lattice) and (lattice is exact or _is_sharp(picture, walls, lattice)):
            return lattice
    raise MazeError(
        "the picture is too rough to tell where its Squares are: it may be blurred, tilted or "
        "written on. Use a clean drawing, or type the maze."
    )


def _between_rules(walls: Image) -> list[int]:
    """The middles of the rows of cells, if unbroken lines are ruled across at even steps."""
    runs = groupby(enumerate(_lines(walls)), lambda line: line[1])
    cells = [[y for y, _ in run] for line, run in runs if 0 in line and 255 in line]
    if len(cells) < 4:
        return []
    middles = [cell[len(cell) // 2] for cell in cells]
    steps = [below - above for above, below in pairwise(middles)]
    step = sum(steps) / sum(round(each / min(steps)) for each in steps)
    is_even = all(abs(each - round(each / step) * step) < 1.5 for each in steps)
    sizes = [len(cell) for cell in cells]
    if not is_even or 2 * min(sizes) <= step or sum(sizes) / len(sizes) > step - 0.5:
        return []
    first = middles[0] % step
    return [int(first + n * step) for n in range(ceil((walls.height - first) / step))]


def _is_clear(walls: Image, lattice: Lattice) -> bool:
    """Whether the middle of each Square is plainly wall or plainly open."""
    from PIL.ImageFilter import BoxBlur

    smudged = walls.filter(BoxBlur(lattice.size // 4))
    return not any(
        re.search(b"[\x40-\xbf]", smudge) or bytes(255 if n > 127 else 0 for n in smudge) != row
        for smudge, row in zip(squares_of(smudged, lattice), squares_of(walls, lattice))
    )


def _is_sharp(picture: Image, walls: Image, lattice: Lattice) -> bool:
    """Whether the lightest wall and the darkest passage are far enough apart to tell."""
    greys = b"".join(squares_of(picture.convert("L"), lattice))
    shades = set(zip(b"".join(squares_of(walls, lattice)), greys))
    gap = min((abs(a - b) for x, a in shades for y, b in shades if x > y), default=0)
    return 6 * gap > max(greys) - min(greys)


def squares_of(picture: Image, lattice: Lattice) -> list[bytes]:
    """The middle pixel of each Square of a grey picture, in rows."""
    lines = _lines(picture)
    return [bytes(map(lines[y].__getitem__, lattice.xs)) for y in lattice.ys]


def coloured_squares(picture: Image, lattice: Lattice) -> list[Position]:
    """The two Squares whose colours no others have, the redder first as in CS50. Otherwise []."""
    if picture.mode != "RGB":
        return []
    places: dict[tuple[int, int, int], list[Position]] = {}
    for row, bands in enumerate(zip(*(squares_of(band, lattice) for band in picture.split()))):
        for col, colour in enumerate(zip(*bands) if len(set(bands)) > 1 else ()):
            places.setdefault(colour, []).append((row, col))
    vivid = [colour for colour in places if max(colour) - min(colour) > 70]
    if len(vivid) > MOST_COLOURS:
        return []

    def is_alone(colour: tuple[int, int, int]) -> bool:
        alike = (c for c in vivid if sum(abs(a - b) for a, b in zip(c, colour)) < 90)
        return sum(len(places[other]) for other in alike) == 1

    if sum(len(places[colour]) for colour in vivid) != 2:
        vivid = list(filter(is_alone, vivid))
    vivid.sort(key=lambda colour: colour[1] - colour[0])
    ends = [place for colour in vivid for place in places[colour]]
    return ends if len(ends) == 2 else []


def _lines(picture: Image) -> list[bytes]:
    pixels, width = picture.tobytes(), picture.width
    return [pixels[at : at + width] for at in range(0, len(pixels), width)]


def _turned(picture: Image) -> Image:
    from PIL.Image import Transpose

    return picture.transpose(Transpose.TRANSPOSE)


def _runs(walls: Image) -> tuple[list[int], list[int]]:
    """The lengths of the runs of identical rows of pixels, and of identical columns."""
    down, across = (
        [len(list(same)) for _, same in groupby(_lines(way))] for way in (walls, _turned(walls))
    )
    return down, across


def _changes(walls: Image) -> list[int]:
    """For each row of pixels, how many differ from the one above."""
    rows = [int.from_bytes(line, "big") for line in _lines(walls)]
    return [(row ^ above).bit_count() // 8 for row, above in zip(rows, rows[:1] + rows)]
