"""The mouse, and the keyboard's cursor that can stand in for it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gridworld.engine.positions import Position
from gridworld.window.wheel import Wheel

if TYPE_CHECKING:
    from .app import App

    Event = tk.Event[tk.Canvas]


class Pointer:
    """Turns presses, drags and the wheel on a board into strokes, pans and zooms."""

    def __init__(self, app: App) -> None:
        self.app, self.editor, self.viewport = app, app.bench.editor, app.viewport
        self.pixel: tuple[int, int] | None = None  # where the mouse is, if it is over a board
        self.cursor: Position | None = None  # where the keyboard is, if it was used last
        self.shift = False  # whether Shift was down for the last key
        self.tools: dict[str, Callable[[Position], None]] = {}  # brushes that paint nothing
        self._panning = self._painting = False
        self.wheel = Wheel(app.system, tk.TkVersion)

    def listen_to(self, canvas: tk.Canvas) -> None:
        """Bind the mouse on one board."""
        bindings = {
            "<Motion>": self._moved,
            "<Leave>": self._left,
            "<Button-1>": self._pressed,
            "<ButtonRelease>": self._released,
            "<Shift-Button-1>": self._grabbed,
            # Which of these is the middle button, and which the right, depends on the system.
            "<Button-2>": self._grabbed,
            "<Button-3>": self._grabbed,
            "<MouseWheel>": self._wheeled,
            "<Shift-MouseWheel>": self._wheeled_sideways,  # which is how Tk reports that
        }
        if tk.TkVersion >= 9:
            bindings["<TouchpadScroll>"] = self._swiped
        elif self.app.system == "x11":  # where, before Tk 9, the wheel is two buttons
            bindings["<Button-4>"] = lambda event: self._turn(event, 1)
            bindings["<Button-5>"] = lambda event: self._turn(event, -1)
            bindings["<Shift-Button-4>"] = bindings["<Shift-Button-5>"] = lambda event: None
        for sequence, handler in bindings.items():
            canvas.bind(sequence, partial(self._handle, handler))

    def position(self) -> Position | None:
        """The Square that is being pointed at."""
        position = self.cursor or (self.pixel and self.viewport.position_at(*self.pixel))
        return position if position and self.viewport.holds(position) else None

    def zoom(self, notches: int) -> None:
        """Zoom about whatever is being pointed at, or else the middle."""
        pixel = self.viewport.view().centre(*self.cursor) if self.cursor else self.pixel
        self.viewport.zoom(notches, *pixel or ())

    def nudge(self, down: int, across: int) -> None:
        """Move the cursor. With Shift, that is a drag."""
        before = self.position() or self.editor.maze.start.position
        wanted = before[0] + down, before[1] + across
        self.cursor = wanted if self.viewport.holds(wanted) else before
        self.viewport.reveal(*self.cursor)
        if self.shift:
            if not self.editor.in_stroke:
                self._press(before)
            self.editor.drag(self.cursor)
        else:
            self.end_stroke()

    def end_stroke(self) -> None:
        """End a stroke that the keyboard was making."""
        if not self._painting:
            self.editor.release()

    def dab(self) -> None:
        """Click at the cursor."""
        if position := self.position():
            self._press(position)
            self.editor.release()

    def _press(self, position: Position) -> None:
        brush = self.editor.brush
        if self.app.task:
            return
        if not (isinstance(brush, str) and brush in self.tools):
            self.editor.press(position)
        elif self.viewport.holds(position):
            self.tools[brush](position)

    def _handle(self, handler: Callable[[Event], bool | None], event: Event) -> None:
        if handler(event) is not False:  # False: there is nothing new to show
            self.app.changed()

    def _moved(self, event: Event) -> bool:
        before, last = self.position(), self.pixel or (event.x, event.y)
        self.pixel, self.cursor = (event.x, event.y), None
        if self._panning:
            self.viewport.pan(event.x - last[0], event.y - last[1])
        elif self._painting:
            self.editor.drag(self.viewport.position_at(event.x, event.y))
        return self._panning or self.position() != before or bool(self.editor.touched)

    def _left(self, event: Event) -> None:
        if not self._panning:
            self.pixel = None

    def _pressed(self, event: Event) -> None:
        event.widget.focus_set()
        self.pixel, self.cursor, self._painting = (event.x, event.y), None, True
        self._press(self.viewport.position_at(event.x, event.y))

    def _grabbed(self, event: Event) -> None:
        self.pixel, self._panning = (event.x, event.y), True

    def _released(self, event: Event) -> None:
        self._panning = self._painting = False
        self.editor.release()

    def _wheeled(self, event: Event) -> None:
        self._turn(event, self.wheel.turned(event.delta, sideways=False))

    def _swiped(self, event: Event) -> None:
        self._turn(event, self.wheel.swiped(event.delta))

    def _wheeled_sideways(self, event: Event) -> None:
        self.wheel.turned(event.delta, sideways=True)

    def _turn(self, event: Event, notches: int) -> None:
        if notches:
            self.viewport.zoom(notches, event.x, event.y)
