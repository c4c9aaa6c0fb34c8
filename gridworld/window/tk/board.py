"""A canvas that shows one Scene, with its legend and its sentence."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable, Sequence
from tkinter import ttk

from ...drawing.colours import INK, PAPER
from ...drawing.legend import legend
from ...drawing.overlay import overlay
from ...drawing.raster import raster
from ...drawing.scene import Scene
from ...drawing.shapes import Box, Disc, Line, Shape, Text, View, outline
from ...engine.positions import Position
from ...support.console import printable
from .. import readouts
from .look import ACCENT, ALARM, RULE, Look


class Board(ttk.Frame):
    """The maze. A canvas item for each Square would take seconds, so the Squares are one image."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, style="Paper.TFrame")
        self.look = look
        self.heading = ttk.Label(
            self, style="Paper.TLabel", font=look.bold, anchor="center", width=1
        )
        self.canvas = tk.Canvas(
            self, background=PAPER, highlightthickness=0, width=1, height=1, takefocus=True
        )
        self.key = tk.Canvas(self, background=PAPER, highlightthickness=0, width=1, height=1)
        self.words = tk.Text(
            self, font=look.sentence, background=PAPER, foreground=INK, height=2, width=1,
            wrap="word", relief="flat", highlightthickness=0, takefocus=False, cursor="arrow",
        )  # fmt: skip
        self.words.tag_configure("error", foreground=ALARM)
        self.words.tag_configure("small", font=look.text)
        self.image = tk.PhotoImage(master=self)
        self.picture = self.canvas.create_image(0, 0, image=self.image, anchor="nw")
        self._key_shapes: list[Shape] = []

        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self.canvas.grid(row=1, sticky="nsew", pady=look.px(4))
        self.key.grid(row=2, sticky="ew", padx=look.px(12))
        self.words.grid(row=3, sticky="ew", padx=look.px(10), pady=look.px(4))

    def show(
        self, scene: Scene, view: View, trail: Sequence[int] = (), cursor: Position | None = None
    ) -> None:
        """Paint the maze."""
        x, y, width, height, pixels = raster(scene, view)
        ppm = b"P6 %d %d 255\n" % (width, height) + pixels
        self.image.configure(data=ppm, format="ppm", width=width, height=height)
        self.canvas.coords(self.picture, x, y)
        edge = outline(x - 1, y - 1, x + width, y + height, RULE)
        shapes: list[Shape] = [edge, *overlay(scene, view, trail)]
        if cursor:
            middle, radius = view.centre(*cursor), max(view.size / 2, 4)
            shapes += [Box(*middle, radius, "", PAPER, 6), Box(*middle, radius, "", ACCENT, 3)]
        self._draw(self.canvas, shapes)

    def explain(self, scene: Scene, problem: str, beside_another: bool) -> None:
        """Write the legend, the sentence and, when two are being compared, the counts."""
        room = (scene, 1, 0, self.key.winfo_width(), self.look.size)
        shapes, height = legend(*room, running=True)  # the taller, so that the maze stays still
        if scene.step == len(scene.film):
            shapes, _ = legend(*room, running=False)
        self.key.configure(height=height)
        if shapes != self._key_shapes:
            self._key_shapes = shapes
            self._draw(self.key, shapes)

        trace = scene.film.trace
        failed = bool(problem) or (trace.failed and scene.step in (len(trace), trace.fault_step))
        text = printable(problem or (trace.outcome if failed else scene.caption))
        self.words.configure(state="normal")
        self.words.delete("1.0", "end")
        self.words.insert("end", text, "error" if failed else "")
        if beside_another:
            self.heading.configure(text=readouts.tally(scene))
            self.heading.grid(row=0, sticky="ew", pady=(self.look.px(8), 0))
            if waiting := readouts.open_list(scene, 4):
                self.words.insert("end", f"\nNext: {'  '.join(waiting)}", "small")
        else:
            self.heading.grid_remove()
        # An error gets the room that it needs. Otherwise it is fixed, so the maze stays still.
        needed = (
            sum(
                1 + self.look.sentence.measure(line) // max(self.words.winfo_width() - 40, 1)
                for line in text.split("\n")
            )
            if failed
            else 0
        )
        self.words.configure(state="disabled", height=min(6, max(2 + beside_another, needed)))

    def _draw(self, canvas: tk.Canvas, shapes: Iterable[Shape]) -> None:
        canvas.delete("shape")
        call, name = self.tk.call, str(canvas)  # skips the option handling of create_text
        for shape in shapes:
            how: tuple[object, ...]
            if isinstance(shape, Text):
                font, anchor = (
                    self.look.font(shape.size, shape.bold).name,
                    "center" if shape.centred else "w",
                )
                how = (
                    "text",
                    shape.x,
                    shape.y,
                    "-text",
                    shape.text,
                    "-font",
                    font,
                    "-fill",
                    shape.colour,
                    "-anchor",
                    anchor,
                )
            elif isinstance(shape, Line):
                how = ("line", shape.points, "-fill", shape.colour, "-width", shape.width)
            else:
                x, y, radius, fill, outline, width = shape
                how = (
                    "oval" if isinstance(shape, Disc) else "rectangle",
                    x - radius,
                    y - radius,
                    x + radius,
                    y + radius,
                )
                how += ("-fill", fill, "-outline", outline, "-width", width)
            call(name, "create", *how, "-tags", "shape")
