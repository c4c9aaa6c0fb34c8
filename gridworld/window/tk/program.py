"""The window for any program's run. It has no maze to edit and no searches, so it is its own."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from gridworld.drawing.axes import axes
from gridworld.drawing.colours import INK, PAPER
from gridworld.support.console import printable
from gridworld.window.program import ProgramBench
from gridworld.window.readouts import Code
from gridworld.window.timeline import SPEEDS
from gridworld.window.viewport import Viewport
from gridworld.window.wheel import Wheel

from .board import paint
from .debugger import VariablesPanel
from .source import Source
from .theme import ALARM, CAUTION, Theme

FRAME = 30  # milliseconds


class ProgramWindow:
    """Every action goes through `act`."""

    def __init__(self, root: tk.Tk, bench: ProgramBench) -> None:
        self.root, self.bench, self.viewport, self.theme = root, bench, Viewport(), Theme(root)
        self._pressed = self._dragged_to = 0, 0
        self._timer = ""
        root.title(f"{printable(bench.run.name)} - gridworld")
        width = min(self.theme.px(1180), root.winfo_screenwidth() - 40)
        root.geometry(f"{width}x{min(self.theme.px(760), root.winfo_screenheight() - 90)}")
        self._lay_out()
        self._listen()
        self._show_choices()
        self.board.focus_force()

    def act(self, action: Callable[..., object], *arguments: object) -> None:
        """Do something, and repaint once the events that are waiting have been dealt with."""
        action(*arguments)
        if self._timer:
            self.root.after_cancel(self._timer)
        self._timer = self.root.after(1, self.paint)

    def paint(self) -> None:
        """Make every part show the step."""
        bench, timeline, grid = self.bench, self.bench.timeline, self.bench.picture.seen.grid
        self.viewport.gutter = 3 * self.theme.small, 2 * self.theme.small
        self.viewport.frame(
            grid.height, grid.width, self.board.winfo_width(), self.board.winfo_height()
        )
        view = self.viewport.view()
        numbers = axes(view, view.left, view.top, self.theme.small)
        paint(self.board, self.theme, [*bench.shapes(view), *numbers])
        words, failed = bench.caption()
        self.caption.configure(text=printable(words), foreground=ALARM if failed else INK)
        for label in self.caption, self.assumed:
            label.configure(wraplength=self.board.winfo_width() - self.theme.px(24))
        listing, running = bench.run.listing, bench.line - 1 if bench.line else None
        name = bench.run.name if running is None else os.path.basename(listing[running][0][0])
        code = Code(name, [text for _, text in listing], running, False, False, True)
        self.source.show_code(code, [line for line, _ in listing], bench.run.name, timeline.step)
        self.panel.write(bench.rows(), bench.printed(), bool(bench.run.prints))
        self.play.configure(text="Pause" if timeline.playing else "Play")
        self.slider.configure(value=timeline.step / max(timeline.length, 1))
        self.count.configure(text=f"Step {timeline.step:,} of {timeline.length:,}")
        self.status.configure(text=printable(bench.hint))
        if timeline.playing:
            self._timer = self.root.after(FRAME, self.act, timeline.advance, FRAME / 1000)

    def _lay_out(self) -> None:
        root, theme, gap, timeline = self.root, self.theme, self.theme.px(8), self.bench.timeline
        self.menus, bar, side = (ttk.Frame(root, padding=gap) for _ in range(3))
        self.status = ttk.Label(root, padding=(gap, 0, gap, gap))
        self.board = tk.Canvas(root, background=PAPER, highlightthickness=0, width=1, height=1)
        self.key = theme.text_box(root, theme.text, height=2)
        self.key.configure(highlightthickness=0)
        self.assumed = ttk.Label(root, style="Paper.TLabel", foreground=CAUTION, padding=(gap, 0))
        self.caption = ttk.Label(root, style="Paper.TLabel", font=theme.sentence, padding=gap)
        self.source = Source(side, theme, lambda: None)
        self.panel = VariablesPanel(side, theme, lambda name: None)
        side.configure(width=self.source.width_within(theme.px(520)))
        self.source.place(relwidth=1, relheight=0.48)
        self.panel.place(rely=0.48, relwidth=1, relheight=0.52)
        self.panel.prints.configure(height=3, wrap="char")
        self.menus.pack(fill="x")
        for part in self.status, bar:
            part.pack(side="bottom", fill="x")
        side.pack(side="right", fill="y")
        for under in self.caption, self.assumed, self.key:
            under.pack(side="bottom", fill="x")
        self.board.pack(fill="both", expand=True)

        self.play = ttk.Button(bar, style="Accent.TButton", takefocus=False)
        self.play.configure(command=partial(self.act, timeline.toggle))
        self.play.pack(side="left")
        for words, key in (
            ("First", "Home"),
            ("\u2039 Step", "Left"),
            ("Step \u203a", "Right"),
            ("Last", "End"),
        ):
            press = partial(self.act, self._keys()[key])
            ttk.Button(bar, text=words, command=press, takefocus=False).pack(
                side="left", padx=(gap // 2, 0)
            )
        speeds = {
            f"{speed:,} steps/s": partial(setattr, timeline, "speed", speed) for speed in SPEEDS
        }
        self._menu(bar, speeds, SPEEDS.index(timeline.speed)).pack(side="right")
        self.count = ttk.Label(bar, style="Faint.TLabel", width=24, anchor="center")
        self.count.pack(side="right")
        self.slider = ttk.Scale(bar, takefocus=False)
        self.slider.pack(fill="x", expand=True, padx=gap)

    def _keys(self) -> dict[str, Callable[[], object]]:
        timeline, viewport = self.bench.timeline, self.viewport
        return {
            "space": timeline.toggle,
            "Right": partial(timeline.by, 1),
            "Left": partial(timeline.by, -1),
            "Shift-Right": partial(self.bench.by_change, 1),
            "Shift-Left": partial(self.bench.by_change, -1),
            "Home": partial(timeline.go, 0),
            "End": partial(timeline.go, None),
            "plus": partial(viewport.zoom, 1),
            "equal": partial(viewport.zoom, 1),
            "minus": partial(viewport.zoom, -1),
            "Key-0": viewport.fit,
        }

    def _listen(self) -> None:
        def bind(part: tk.Misc, event: str, action: Callable[[tk.Event[tk.Misc]], object]) -> None:
            part.bind(f"<{event}>", lambda happened: self.act(action, happened) or "break")  # type: ignore[func-returns-value]

        bench, timeline, zoom = self.bench, self.bench.timeline, self.viewport.zoom
        wheel = Wheel(str(self.root.tk.call("tk", "windowingsystem")), tk.TkVersion)
        for key, action in self._keys().items():
            bind(self.root, key, partial(lambda action, event: action(), action))
        for event in "Button-1", "B1-Motion":
            bind(
                self.slider,
                event,
                lambda e: timeline.go(round(self.slider.get(e.x, e.y) * timeline.length)),
            )
        for part in self.board, self.source.text:
            bind(part, "Configure", lambda event: None)
        bind(self.board, "MouseWheel", lambda e: zoom(wheel.turned(e.delta, False), e.x, e.y))
        bind(self.board, "Button-4", lambda e: zoom(1, e.x, e.y))
        bind(self.board, "Button-5", lambda e: zoom(-1, e.x, e.y))
        for event in "Button-1", "B1-Motion", "ButtonRelease-1":
            bind(self.board, event, self._dragged)
        self.board.bind("<Motion>", self._pointed)
        lines = [line for line, _ in bench.run.listing]
        self.source.on_click = lambda line: self.act(bench.run_to, lines.index(line) + 1)

    def _dragged(self, event: tk.Event[tk.Misc]) -> None:
        """A drag slides the grid, and a click goes to a cell's last change."""
        (x, y), self._dragged_to = self._dragged_to, (event.x, event.y)
        if event.type == tk.EventType.ButtonPress:
            self._pressed = event.x, event.y
        elif event.type == tk.EventType.Motion:
            self.viewport.pan(event.x - x, event.y - y)
        elif abs(event.x - self._pressed[0]) + abs(event.y - self._pressed[1]) < 6:
            self.bench.last_change(self.viewport.position_at(event.x, event.y))

    def _pointed(self, event: tk.Event[tk.Canvas]) -> None:
        cell = self.viewport.position_at(event.x, event.y)
        words = self.bench.about(cell) if self.viewport.holds(cell) else self.bench.hint
        self.status.configure(text=printable(words))

    def _menu(
        self, parent: tk.Misc, actions: Mapping[str, Callable[[], None]], now: int
    ) -> ttk.Combobox:
        def chosen(event: object) -> None:
            self.board.focus_set()
            self.act([*actions.values()][box.current()])

        box = ttk.Combobox(parent, values=[*map(printable, actions)], state="readonly", width=14)
        box.current(now)
        box.bind("<<ComboboxSelected>>", chosen)
        return box

    def _show_choices(self) -> None:
        """A menu for each thing that is assumed; and the legend, in which a click hides a sign."""

        def then_again(action: Callable[..., None], argument: object, event: object = None) -> None:
            self.act(action, argument)
            self.root.after_idle(self._show_choices)

        bench, picture, gap = self.bench, self.bench.picture, self.theme.px(6)
        for part in self.menus.winfo_children():
            part.destroy()
        for heading, others in picture.seen.alternatives().items():
            ttk.Label(self.menus, text=heading, font=self.theme.bold).pack(side="left", padx=gap)
            actions = {label: partial(then_again, bench.choose, c) for label, c in others.items()}
            self._menu(self.menus, actions, 0).pack(side="left", padx=(0, gap))
        self.assumed.configure(text=printable(picture.seen.assumed))
        self.key.configure(state="normal")
        self.key.delete("1.0", "end")
        for number, (name, words, colour, is_frame) in enumerate(picture.legend()):
            sign, label = f"sign{number}", f"label{number}"
            self.key.tag_configure(sign, foreground=colour)
            self.key.tag_configure(label, overstrike=bool(name) and name not in picture.drawn)
            self.key.tag_bind(label, "<ButtonRelease-1>", partial(then_again, bench.toggle, name))
            whole = printable(f" {words}").replace(" ", "\N{NO-BREAK SPACE}")
            self.key.insert(
                "end", "\u25a1" if is_frame else "\u25a0", sign, whole, label, "    ", ""
            )
        self.key.configure(state="disabled")
