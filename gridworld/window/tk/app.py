"""The window itself: its parts, and the loop that keeps them in step with the Workbench."""

from __future__ import annotations

import gc
import time
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from tkinter import ttk
from types import TracebackType
from typing import Any, TypeVar

from gridworld.drawing.axes import gutter
from gridworld.drawing.overlay import overlay
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Shape, View
from gridworld.drawing.signs import pointing_frame
from gridworld.engine.positions import Position
from gridworld.support.console import Progress, printable
from gridworld.support.errors import describe
from gridworld.window import readouts
from gridworld.window.job import Cancelled, Job, sharing_quickly
from gridworld.window.layout import Layout
from gridworld.window.marks import overlay_with_variables
from gridworld.window.viewport import Viewport
from gridworld.window.workbench import Workbench

from . import arranging
from .bars import StatusBar, StepBar, Toolbar, Transport
from .board import rulers
from .commands import commands
from .debugger import Debugger
from .dialogs import Dialogs
from .maze_area import MazeArea
from .menus import Command, Menus
from .palette import Palette
from .pointer import Pointer
from .side import Side
from .theme import Theme, show_if

T = TypeVar("T")

MOMENT = 0.02  # seconds for which the window waits, so that a quick search shows with no flicker
PATIENCE = 0.25  # seconds before the progress of slow work is shown


class App:
    """Every action goes through `act`, and every repaint through `paint`."""

    def __init__(self, root: tk.Tk, bench: Workbench) -> None:
        self.root, self.bench = root, bench
        self.system = str(root.tk.call("tk", "windowingsystem"))
        self.theme = Theme(root)
        self.layout, self.viewport = Layout(debugging=bench.watched is not None), Viewport()
        self.task: Job[Any] | None = None  # while there is one, the user can only look and cancel
        self.closed = self.interrupted = False
        self.stale = True  # whether a repaint is due
        self._timer, self._step_shown = "", 0
        self._last_tick = self._busy_since = time.monotonic()
        self._until_closed = ExitStack()
        self._until_closed.enter_context(sharing_quickly())

        self.pointer, self.files = Pointer(self), Dialogs(self)
        self.toolbar = Toolbar(self)
        self.middle = ttk.Frame(root, style="Paper.TFrame")
        self.palette = Palette(self.middle, self.theme, bench.editor, self.focus_board)
        self.maze_area = MazeArea(self.middle, self.theme)
        self.side = Side(self.middle, self.theme, lambda: self.perform("Pseudocode"))
        self.transport, self.status = self.make_transport(), StatusBar(self)
        self.menus = Menus(self, self.commands())
        self.controls: list[tk.Widget] = [self.toolbar, self.palette, self.transport]
        self.debugger = Debugger(self) if bench.watched else None
        arranging.lay_out(self)

        for board in self.maze_area.boards:
            self.pointer.listen_to(board)
        for part in *self.maze_area.boards, *self.maze_area.captions, self.side.source.text:
            part.bind("<Configure>", lambda event: self.changed())
        for open_list in *self.maze_area.lists, self.side.open_list:
            open_list.on_point = self.changed
        for key in "Shift_L", "Shift_R":
            root.bind(f"<KeyRelease-{key}>", lambda event: self.act(self.pointer.end_stroke))
        root.protocol(
            "WM_DELETE_WINDOW", lambda: self.act(self.escape if self.task else self.ask_to_close)
        )
        root.report_callback_exception = self._went_wrong
        root.title(bench.title)
        self.maze_area.boards[0].focus_force()
        self.changed()

    @property
    def panes(self) -> int:
        """How many mazes are on show."""
        return len(self.bench.films)

    def commands(self) -> dict[str, list[Command | None]]:
        """The menus."""
        return commands(self)

    def make_transport(self) -> Transport:
        """The bar under the maze."""
        return StepBar(self)

    def run(self) -> None:
        """Show the window until it is closed."""
        try:
            self.root.mainloop()
        finally:
            self.close()
        if self.interrupted:
            raise KeyboardInterrupt

    def add_tool(self, name: str, use: Callable[[Position], None]) -> None:
        """Put a tool first in the palette, and choose it. It is given each Square clicked."""
        self.pointer.tools[name] = use
        self.bench.editor.brush = name
        self.palette.tools.append(name)
        self.palette.fill()

    def perform(self, name: str) -> None:
        """Do what a menu item with this name does."""
        self.focus_board()  # or the space bar would press the same button again
        self.act(self.menus.commands[name].action)

    def act(self, action: Callable[[], object]) -> None:
        """Do something that the user has asked for, and show what comes of it."""
        if self.task is None or action == self.escape:
            with suppress(Cancelled):
                action()
        self.changed()

    def slowly(self, doing: str, work: Callable[[Progress], T]) -> T:
        """The result of some slow work. Meanwhile the window shows progress, and offers Cancel.

        The work must change nothing, since it may be cancelled anywhere.
        """

        def then_freeze(progress: Progress) -> T:
            result = work(progress)
            gc.freeze()  # or the collector would stop the window to inspect a million new Squares
            return result

        self.bench.editor.release()
        task = Job(doing, then_freeze)
        self.task, self._busy_since = task, time.monotonic()
        self._wake_in(0)
        try:
            while not (task.done or self.closed):
                self.root.tk.dooneevent()
        finally:
            self.task = None
        return task.result()

    def changed(self) -> None:
        """Repaint as soon as the events that are waiting have been dealt with."""
        self.stale = True
        self._wake_in(0)

    def focus_board(self) -> None:
        """Give the keys back to the maze."""
        self.maze_area.boards[0].focus_set()

    def escape(self) -> None:
        """Stop whatever is taking a long time or, if nothing is, the presentation."""
        self.focus_board()
        if self.task:
            self.task.cancel()
            self.bench.hint = "Cancelled."
        elif self.bench.busy:
            self.bench.give_up()
        elif self.layout.presenting:
            arranging.toggle_presenting(self)

    def ask_to_close(self) -> None:
        """Close, unless there is unsaved work and the user thinks better of it."""
        if self.files.may_discard():
            self.close()

    def close(self) -> None:
        """Close."""
        if not self.closed:
            self.closed = True
            if self.task:
                self.task.cancel()
            self.bench.close()
            self._until_closed.close()
            with suppress(tk.TclError):  # it may have been destroyed from outside
                for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                    self.root.tk.call("after", "cancel", timer)
                self.root.destroy()

    def paint(self) -> None:
        """Make every part of the window show the Workbench as it is now."""
        self.stale = False
        bench, board = self.bench, self.maze_area.boards[0]
        arranging.show_parts(self)
        scenes = bench.scenes()
        film = scenes[0].film
        self.viewport.gutter = gutter(film, self.theme.small)
        room = board.winfo_width(), board.winfo_height()
        if bench.editor.in_stroke:  # a message that comes or goes must not move the maze meanwhile
            room = self.viewport.width, self.viewport.height
        self.viewport.frame(film.height, film.width, *room)
        current, stepped = scenes[0].current, bench.timeline.step != self._step_shown
        if stepped and current is not None and not bench.timeline.playing:
            self.viewport.reveal(*divmod(current, film.width))  # in case it is zoomed out of sight
        view, self._step_shown = self.viewport.view(), bench.timeline.step
        self.palette.follow(film)
        self.show(scenes, view)
        self.transport.refresh()
        self.root.title(printable(bench.title))

    def show(self, scenes: list[Scene], view: View) -> None:
        """Paint the mazes, and write all that stands round them."""
        bench, position = self.bench, self.pointer.position()
        for pane, scene in enumerate(scenes):
            if bench.story and pane == 0:  # their own arrows say where each Square was reached from
                shapes = overlay_with_variables(bench.story, bench.timeline.step, scene, view)
            else:
                shapes = overlay(scene, view, readouts.trail(scene, position) if position else [])
            self.maze_area.boards[pane].show(scene, view, [*shapes, *self.guides(pane, view)])
        self.maze_area.explain(bench, scenes, self.layout.presenting, self.palette.names)
        if self.side.winfo_manager():
            self.side.show(bench, scenes[0], self.layout.pseudocode)
        self.status.say(readouts.status(bench, scenes[0], position))
        if not bench.busy:
            self.status.detail = bench.step_text
        self.toolbar.refresh()

    def tick(self) -> None:
        """Once round the loop: follow edits, collect any new work, play a little, and repaint."""
        bench, now = self.bench, time.monotonic()
        try:
            if not self.task:
                if not bench.busy:
                    self._busy_since = now
                    self.stale |= bench.advance(min(now - self._last_tick, 0.1))
                bench.follow_edits()
                bench.follow_file()
                self.stale |= bench.work(MOMENT)
            self._last_tick = now
            if self.stale:
                self.paint()
            doing = str(self.task or bench.recording)
            doing = doing if now - self._busy_since > PATIENCE else ""
            self.status.show_progress(doing)
            show_if(bool(doing) or not self.layout.presenting, self.status)
            self.root.update_idletasks()
        finally:
            eager = self.stale or (bench.busy and not self.task)
            frame = 15 if self.task or bench.timeline.playing else 200
            self._wake_in(1 if eager else max(1, frame - round(1000 * (time.monotonic() - now))))

    def guides(self, pane: int, view: View) -> Iterator[Shape]:
        """The frame round a Square that is being pointed out, and the numbers along the edges."""
        beside = None if pane else self.side.open_list.pointed
        entry = self.maze_area.lists[pane].pointed or beside
        if cursor := entry.position if entry else self.pointer.cursor and self.pointer.position():
            yield from pointing_frame(*view.centre(*cursor), view.size / 2)
        yield from rulers(view, self.viewport.gutter, self.theme.small, self.bench.named.position)

    def _wake_in(self, milliseconds: int) -> None:
        if not self.closed:
            if self._timer:
                self.root.after_cancel(self._timer)
            self._timer = self.root.after(milliseconds, self.tick)

    def _went_wrong(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """An error in a user's occupant or subclass is shown, and the window carries on."""
        if isinstance(error, KeyboardInterrupt):
            self.interrupted = True
            self.close()
        elif not self.closed:
            problem = describe(error)
            self.stale |= problem != self.bench.problem
            self.bench.problem, self.bench.timeline.playing = problem, False
