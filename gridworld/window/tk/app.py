"""The window itself: its layout, and the loop that keeps it in step with the Workbench."""

from __future__ import annotations

import gc
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk
from types import TracebackType

from ...support.console import printable
from ...support.errors import describe
from .. import readouts
from ..viewport import Viewport
from ..workbench import Workbench
from . import commands
from .bars import StatusBar, Toolbar, Transport
from .board import Board
from .dialogs import Dialogs
from .look import Look
from .palette import Palette
from .pointer import Pointer
from .reasons import Reasons

HINT = "Press Play to watch the search. Click or drag in the maze to add and remove Walls."
TURN = 0.02  # seconds that a search may have before the window gets its turn again


def run(root: tk.Tk, bench: Workbench) -> None:
    """Show the window until it is closed."""
    app = App(root, bench)
    try:
        root.mainloop()
    finally:
        app.close()
    interrupted = app.interrupted
    del app, root
    gc.collect()  # Tk's objects must be freed on this thread, and not later on a search's
    if interrupted:
        raise KeyboardInterrupt


class App:
    """Every action goes through `act`, and every repaint through `paint`."""

    def __init__(self, root: tk.Tk, bench: Workbench) -> None:
        self.root, self.bench = root, bench
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self.look = Look(root)
        self.viewport = Viewport()
        self.pointer = Pointer(self)
        self.files = Dialogs(self)
        self.hint = HINT
        self.wants_reasons = True
        self.closed = self.interrupted = False
        self._stale = True
        self._timer = ""
        self._last_tick = self._busy_since = time.monotonic()

        self.toolbar = Toolbar(self)
        self.middle = ttk.Frame(root, style="Paper.TFrame")
        self.palette = Palette(self.middle, self.look, bench.editor, self.focus_board)
        self.boards = [Board(self.middle, self.look) for _ in range(2)]
        self.reasons = Reasons(self.middle, self.look)
        self.transport, self.status = Transport(self), StatusBar(self)
        self.actions = commands.install(self)
        self._arrange()

        for board in self.boards:
            self.pointer.listen_to(board.canvas)
            board.canvas.bind("<Configure>", lambda event: self.changed())
        for key in "Shift_L", "Shift_R":
            root.bind(f"<KeyRelease-{key}>", lambda event: self.act(self.pointer.end_stroke))
        root.protocol("WM_DELETE_WINDOW", lambda: self.act(self.ask_to_close))
        root.report_callback_exception = self._went_wrong
        root.title(bench.title)
        self.boards[0].canvas.focus_force()
        self.changed()

    def perform(self, name: str) -> None:
        """Do what a menu item with this name does."""
        self.act(self.actions[name])

    def act(self, action: Callable[[], object]) -> None:
        """Do something that the user has asked for, and show what comes of it."""
        action()
        if not self.closed:
            self.changed()

    def changed(self) -> None:
        """Repaint as soon as the events that are waiting have been dealt with."""
        self._stale = True
        self._wake_in(0)

    def focus_board(self) -> None:
        """Give the keys back to the maze."""
        self.boards[0].canvas.focus_set()

    def cancel(self) -> None:
        """Stop a long search."""
        self.focus_board()
        if self.bench.busy:
            self.bench.cancel()
            self.hint = "The search was cancelled. F5 begins it again."

    def toggle_large(self) -> None:
        """Switch between text for a desk and text for a projector."""
        self.look.set_large(not self.look.large)
        self.palette.fill()

    def toggle_reasons(self) -> None:
        """Hide the open list and the source, or bring them back."""
        self.wants_reasons = not self.wants_reasons

    def ask_to_close(self) -> None:
        """Close, unless there is unsaved work and the user thinks better of it."""
        if self.files.may_discard():
            self.close()

    def close(self) -> None:
        """Close."""
        if not self.closed:
            self.closed = True
            self.bench.close()
            with suppress(tk.TclError):  # it may have been destroyed from outside
                self.root.after_cancel(self._timer)
                self.root.destroy()

    def paint(self) -> None:
        """Make every part of the window show the Workbench as it is now."""
        self._stale = False
        bench, canvas = self.bench, self.boards[0].canvas
        two = len(bench.films) == 2
        self._show_parts(two)
        self.viewport.frame(
            bench.films[0].height, bench.films[0].width, canvas.winfo_width(), canvas.winfo_height()
        )
        position, about = self.pointer.position(), self.hint
        for index, board in enumerate(self.boards[: 1 + two]):
            scene, trail = bench.scene(index), []
            if position:
                place = position[0] * scene.film.width + position[1]
                about = readouts.about_square(scene, place) if index == 0 else about
                trail = scene.film.way_to(place) if readouts.is_reached(scene, place) else []
            board.show(scene, self.viewport.view(), trail, self.pointer.cursor and position)
            board.explain(scene, bench.problem, two)
        if self.wants_reasons and not two:
            self.reasons.show(scene)
        self.status.about.configure(text=printable(about))
        self.toolbar.refresh()
        self.transport.refresh()
        self.root.title(printable(bench.title))

    def tick(self) -> None:
        """One turn of the loop: follow edits, search a little, play a little, and repaint."""
        bench, now = self.bench, time.monotonic()
        try:
            if not bench.busy:
                self._busy_since = now
                step = bench.timeline.step
                bench.timeline.advance(min(now - self._last_tick, 0.1))
                self._stale |= bench.timeline.step != step
            self._last_tick = now
            bench.follow_edits()
            bench.follow_file()
            if bench.work(TURN) or self._stale:
                self.paint()
            self.status.refresh(slow=bench.busy and now - self._busy_since > 0.25)
            self.root.update_idletasks()
        finally:
            self._wake_in(1 if bench.busy or self._stale else 15 if bench.timeline.playing else 200)

    def _wake_in(self, milliseconds: int) -> None:
        if not self.closed:
            if self._timer:
                self.root.after_cancel(self._timer)
            self._timer = self.root.after(milliseconds, self.tick)

    def _arrange(self) -> None:
        root, px = self.root, self.look.px
        width = min(px(1500), root.winfo_screenwidth() - px(30))
        height = min(px(920), root.winfo_screenheight() - px(96))  # title, menus and a task bar
        root.geometry(f"{width}x{height}+{(root.winfo_screenwidth() - width) // 2}+0")
        root.minsize(min(px(760), width), min(px(460), height))
        self.toolbar.pack(side="top", fill="x")
        self.status.pack(side="bottom", fill="x")
        self.transport.pack(side="bottom", fill="x")
        self.middle.pack(fill="both", expand=True)
        self.middle.rowconfigure(0, weight=1)
        self.middle.columnconfigure(1, weight=1, uniform="board")
        for column, part in enumerate([self.palette, *self.boards, self.reasons]):
            part.grid(row=0, column=column, sticky="nsew")
        self._show_parts(two=False)

    def _show_parts(self, two: bool) -> None:
        self.middle.columnconfigure(2, weight=int(two), uniform="board" if two else "")
        self.reasons.configure(
            width=min(round(self.root.winfo_width() * 0.35), 40 * self.look.size)
        )
        for part, wanted in (self.boards[1], two), (self.reasons, self.wants_reasons and not two):
            if wanted != bool(part.winfo_manager()):
                part.grid() if wanted else part.grid_remove()

    def _went_wrong(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """An error in a user's occupant or subclass is shown, and the window carries on."""
        if isinstance(error, KeyboardInterrupt):
            self.interrupted = True
            self.close()
        elif not self.closed:
            problem = describe(error)
            self._stale |= problem != self.bench.problem
            self.bench.problem = problem
