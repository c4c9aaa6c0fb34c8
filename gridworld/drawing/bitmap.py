"""A Scene as PNG, and a Film as an animated GIF. Both need Pillow."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ..support.console import Progress
from .colours import PAPER
from .page import Page, sample
from .raster import raster
from .scene import Scene
from .shapes import Disc, Line, Shape, Text

MOST_FRAMES = 120


def png(scene: Scene) -> bytes:
    """A still picture."""
    output = BytesIO()
    _paint(scene, Page(scene, running=scene.step < len(scene.film)), fineness=3).save(output, "PNG")
    return output.getvalue()


def gif(last: Scene, progress: Progress) -> tuple[bytes, str]:
    """The run up to a Scene, and a remark if it had to be sampled."""
    steps, remark = sample(last.step, MOST_FRAMES)
    page = Page(last, running=True, least_size=0, lines=3 if remark else 2)

    def frames() -> Iterator[Image.Image]:
        for number, step in enumerate(steps, 1):
            progress.show(f"Drawing frame {number} of {len(steps)}")
            picture = _paint(last.film.scene(step, last.red), page, remark=remark)
            yield picture.quantize(method=Image.Quantize.FASTOCTREE)

    output, pictures = BytesIO(), frames()
    pauses = [100 if remark else 250] * (len(steps) - 1) + [2500]
    next(pictures).save(
        output, "GIF", save_all=True, append_images=pictures, loop=0,
        duration=pauses if len(pauses) > 1 else pauses[0],
    )  # fmt: skip
    return output.getvalue(), remark


def _paint(scene: Scene, page: Page, fineness: int = 1, remark: str = "") -> Image.Image:
    """Pillow does not smooth its circles, so with more fineness we draw large and shrink."""
    picture = Image.new("RGB", (page.width, page.height), PAPER)
    x, y, width, height, pixels = raster(scene, page.view)
    picture.paste(Image.frombytes("RGB", (width, height), bytes(pixels)), (x, y))
    scale = fineness if page.width * page.height < 2_000_000 else 1
    picture = picture.resize((page.width * scale, page.height * scale), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(picture)
    for shape in page.shapes(scene, remark):
        _draw(pen, shape, scale)
    return picture.reduce(scale)


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, scale: int) -> None:
    if isinstance(shape, Text):
        place = (shape.x * scale, (shape.y + 0.35 * shape.size) * scale)
        anchor, weight = "ms" if shape.centred else "ls", shape.bold * (scale // 2)
        pen.text(
            place,
            shape.text,
            shape.colour,
            _font(shape.size * scale, shape.text.isascii()),
            anchor,
            stroke_width=weight,
        )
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


@cache
def _font(size: int, plain: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font has only Latin letters, so for a symbol try each system's fullest."""
    for name in () if plain else ("DejaVuSans.ttf", "seguisym.ttf", "Arial Unicode.ttf"):
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
