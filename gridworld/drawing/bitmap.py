"""A Scene as PNG, and a Film as an animated GIF. Both need Pillow."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from math import dist
from typing import Any

from PIL import Image, ImageDraw, ImageFont, ImageOps

from gridworld.support.colours import rgb
from gridworld.support.console import Progress
from gridworld.support.errors import MazeError

from .colours import EXIT, INK, PAPER, WAVE_SHADES
from .page import Page, Style, sample
from .raster import raster
from .scene import Scene
from .shapes import Box, Disc, Line, Sprite, Text

MOST_FRAMES = 120
GIF_ROOM = 840


def png(scenes: Sequence[Scene], style: Style) -> bytes:
    """A still picture."""
    output = BytesIO()
    _paint(scenes, Page([scenes], style), fineness=3).save(output, "PNG")
    return output.getvalue()


def gif(last: Sequence[Scene], style: Style, progress: Progress) -> tuple[bytes, str]:
    """The run up to some Scenes, and a remark if it had to be sampled.

    If things change as the path is walked, the walk follows, and then the last Scenes again.
    """
    ended = all(scene.step == len(scene.film) for scene in last)
    moves = max((s.film.moves for s in last if ended and s.film.shading.layered), default=0)
    walk = sample(moves, MOST_FRAMES // 2) if moves else []
    length = max(scene.step for scene in last)
    steps = sample(length, MOST_FRAMES - len(walk) - bool(walk))
    frames = [[s.film.scene(min(step, s.step), s.red) for s in last] for step in steps]
    frames += [[s.film.walking(n, s.red) if s.film.moves else s for s in last] for n in walk]
    if walk:
        frames.append(list(last))
    pauses = [250 if len(steps) > length else 100] * (len(steps) - 1) + [2500]
    pauses += [350] * len(walk) + ([1500] if walk else [])
    remark = last[0].film.remark
    if len(steps) <= length or len(walk) <= moves > 0:
        remark = f"Sampled: {len(frames):,} frames of a run of {length:,} steps."
    page = Page(frames, style, GIF_ROOM, least_size=0, remark=remark)

    # With one palette, a pixel that has not changed is the same byte as in the frame before, and
    # Pillow leaves it out.
    stills = [_paint(frames[len(frames) * part // 4 - 1], page) for part in (1, 2, 3, 4)]
    palette = _palette(last, stills)

    def pictures() -> Iterator[Image.Image]:
        for number, scenes in enumerate(frames, 1):
            progress.show(f"Drawing frame {number} of {len(frames)}")
            yield _paint(scenes, page).quantize(palette=palette, dither=Image.Dither.NONE)

    output, rest = BytesIO(), pictures()
    duration = pauses if len(pauses) > 1 else pauses[0]
    next(rest).save(output, "GIF", save_all=True, append_images=rest, loop=0, duration=duration)
    return output.getvalue(), remark


def _palette(scenes: Sequence[Scene], stills: list[Image.Image]) -> Image.Image:
    """The colours of some frames. One of the 256 is left over, to mean "unchanged"."""
    width, height = stills[0].size
    sheet = Image.new("RGB", (width, height * len(stills)))
    for number, still in enumerate(stills):
        sheet.paste(still, (0, number * height))
    common = bytes(sheet.quantize(220, Image.Quantize.FASTOCTREE).getpalette() or [])
    ours = [PAPER, INK, EXIT, *scenes[0].palette[: WAVE_SHADES.start]]
    kept: list[bytes] = []
    for colour in *map(rgb, ours), *(common[i : i + 3] for i in range(0, len(common), 3)):
        if all(dist(colour, other) > 8 for other in kept):  # or Pillow may take one for the other
            kept.append(colour)
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(kept[:255]))
    return palette


def _paint(scenes: Sequence[Scene], page: Page, fineness: int = 1) -> Image.Image:
    """Pillow does not smooth its circles, so with more fineness we draw large and shrink."""
    page.check_pixels()
    picture = Image.new("RGB", (page.width, page.height), PAPER)
    for scene, view in zip(scenes, page.views):
        x, y, width, height, pixels = raster(scene, view)
        picture.paste(Image.frombytes("RGB", (width, height), bytes(pixels)), (x, y))
    scale = fineness if page.width * page.height < 2_000_000 else 1
    picture = picture.resize((page.width * scale, page.height * scale), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(picture)
    for shape in page.shapes(scenes):
        if isinstance(shape, Sprite):
            image = _image(shape.png, max(1, round(2 * shape.radius * scale)))
            left, top = shape.x * scale - image.width / 2, shape.y * scale - image.height / 2
            picture.paste(image, (round(left), round(top)), image)
        else:
            _draw(pen, shape, scale)
    return picture.reduce(scale)


@lru_cache(maxsize=64)
def _image(png: str, side: int) -> Image.Image:
    """A Sprite's picture, as large as fits. A small one keeps its pixels sharp."""
    try:
        image = Image.open(BytesIO(b64decode(png))).convert("RGBA")
    except (OSError, SyntaxError) as error:
        raise MazeError(f"an occupant's image is a damaged PNG file: {error}") from None
    way = Image.Resampling.NEAREST if max(image.size) < side else Image.Resampling.LANCZOS
    return ImageOps.contain(image, (side, side), way)


def _draw(pen: ImageDraw.ImageDraw, shape: Box | Line | Text, scale: int) -> None:
    if isinstance(shape, Text):
        weight = scale // 2 if shape.bold else 0
        left, top, letters = _letters(shape.text, shape.size * scale, shape.centred, weight)
        x, y = shape.x * scale, (shape.y + 0.35 * shape.size) * scale
        pen.bitmap((round(x) + left, round(y) + top), letters, shape.colour)
    elif isinstance(shape, Line):
        pen.line(
            [n * scale for n in shape.points], shape.colour, max(1, round(shape.width * scale))
        )
    else:
        x, y, reach = shape.x * scale, shape.y * scale, (shape.radius + shape.width / 2) * scale
        (pen.ellipse if isinstance(shape, Disc) else pen.rectangle)(
            (x - reach, y - reach, x + reach - 1, y + reach - 1),
            shape.fill or None,
            shape.outline or None,
            round(shape.width * scale),
        )


@lru_cache(maxsize=2048)
def _letters(text: str, size: int, centred: bool, weight: int) -> tuple[int, int, Image.Image]:
    """A stencil of some text, and where it begins. Every frame of a GIF uses much the same ones."""
    font = _font(size, text.isascii())
    style: dict[str, Any] = {"anchor": "ms" if centred else "ls", "stroke_width": weight}
    left, top, right, bottom = map(round, font.getbbox(text, **style))
    stencil = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(stencil).text((-left, -top), text, 255, font, **style)
    return left, top, stencil


@cache
def _font(size: int, plain: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font has only Latin letters, so for a symbol try each system's fullest."""
    for name in () if plain else ("DejaVuSans.ttf", "seguisym.ttf", "Arial Unicode.ttf"):
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
