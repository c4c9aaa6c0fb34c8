"""The quiz's window. It shows a Practice, and passes on the clicks and the keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gridworld.drawing.colours import PAPER
from gridworld.drawing.legend import lay_out
from gridworld.maze import Maze
from gridworld.quiz.attempt import WORDS
from gridworld.quiz.picture import KEY, RIGHT, WRONG
from gridworld.quiz.practice import Practice
from gridworld.quiz.question import TITLES
from gridworld.quiz.setting import to_practise
from gridworld.quiz.turns import ASKS
from gridworld.support.console import printable
from gridworld.window.viewport import Viewport

from .board import paint
from .theme import Theme, rewrite, show_if

KEYS = "Click a Square, or move with the arrow keys and choose with Enter or Space."
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def run(root: tk.Tk, practice: Practice) -> None:
    """Show the quiz as the only window, until it is closed."""
    QuizWindow(root, Theme(root), practice)
    # Python notices Ctrl-C only after an event, so make sure that there is always another.
    root.tk.eval("proc wake {} {after 200 wake}; wake")
    root.mainloop()


def open_quiz(parent: tk.Misc, theme: Theme, search: str, maze: Maze | None = None) -> QuizWindow:
    """Open the quiz beside another window. A maze that cannot be one raises a MazeError."""
    practice = Practice(to_practise(search if search in TITLES else "bfs", maze=maze))
    return QuizWindow(tk.Toplevel(parent), theme, practice)


class QuizWindow:
    """Choices on top, the maze with its rules beside it, and the question underneath."""

    def __init__(self, top: tk.Tk | tk.Toplevel, theme: Theme, practice: Practice) -> None:
        self.top, self.theme, self.practice = top, theme, practice
        self.viewport, width = Viewport(), theme.place(top, (1320, 900), least=(860, 560))
        self.viewport.gutter = 40, 40
        top.title("Be the search - gridworld")
        self.size = max(theme.size, round(width / 70))  # of the words that matter most
        self.keys: dict[str, Callable[[], object]] = {
            **{name: partial(practice.nudge, *way) for name, way in ARROWS.items()},
            **dict.fromkeys(["return", "kp_enter", "space"], practice.enter),
            "n": lambda: practice.attempt.choose(None),
            "t": lambda: practice.attempt.give_up(),
            "o": practice.toggle_open_list,
            "f": practice.fresh,
        }
        self._make_choices()
        self._make_question()
        self._make_side(round(width * 0.36))
        self.canvas = tk.Canvas(top, background=PAPER, highlightthickness=0, takefocus=True)
        self.canvas.pack(fill="both", expand=True)
        self._repaint = self.canvas.after_idle(self.show)
        self._listen()
        self.canvas.focus_force()
        self.show()

    def act(self, action: Callable[[], object]) -> None:
        """Do what the student has asked for, and show what comes of it."""
        action()
        self.canvas.focus_set()
        self.show_soon()

    def show_soon(self) -> None:
        """Repaint once the keys that are waiting have been dealt with, so that none lags."""
        self.canvas.after_cancel(self._repaint)
        self._repaint = self.canvas.after_idle(self.show)

    def show(self) -> None:
        """Make every part show the Practice as it is now."""
        practice, attempt = self.practice, self.practice.attempt
        maze, canvas = practice.question.maze, self.canvas
        self.viewport.frame(maze.height, maze.width, canvas.winfo_width(), canvas.winfo_height())
        paint(canvas, self.theme, practice.shapes(self.viewport.view()))
        self.search.set(TITLES[practice.question.search])
        self.ask.set(ASKS[attempt.ask])
        self.shown.set(practice.open_list)
        self.prompt.configure(text=attempt.prompt)
        self.remark.configure(text=printable(attempt.remark))
        self.remark.configure(foreground=WRONG if attempt.tried else RIGHT)
        self.progress.configure(text=attempt.progress)
        show_if(attempt.turn is not None and attempt.ask == "joins", self.no_more)
        show_if(attempt.turn is not None, self.tell_me)
        show_if(attempt.turn is None, self.go_on)
        self._show_side()

    def _show_side(self) -> None:
        question, labels = self.practice.question, self.practice.labels()
        pieces = [f"{TITLES[question.search]}\n", "heading"]
        for rule in question.rules():
            pieces += [f"{printable(rule)}\n", "rule"]
        if labels is None:
            pieces += [WORDS["hidden"], "heading"]
        else:
            pieces += [f"{question.heading}\n", "heading"]
            whole = [label.replace(" ", "\N{NO-BREAK SPACE}") for label in labels]
            pieces += ["    ".join(whole) or "empty", "entries"]
        scrolled, _ = self.side.yview()
        rewrite(self.side, pieces)
        self.side.yview_moveto(scrolled)

    def _make_choices(self) -> None:
        bar, practice, gap = ttk.Frame(self.top, padding=self.theme.px(8)), self.practice, 5
        bar.pack(side="top", fill="x")

        def menu(names: dict[str, str], change: Callable[[str], None]) -> ttk.Combobox:
            words = list(names.values())
            box = ttk.Combobox(bar, values=words, state="readonly", width=max(map(len, words)))
            box.bind(
                "<<ComboboxSelected>>",
                lambda event: self.act(partial(change, list(names)[box.current()])),
            )
            box.pack(side="left", padx=gap)
            return box

        self.search = menu(TITLES, practice.change_search)
        self.ask = menu(ASKS, practice.change_ask)
        self.shown = tk.BooleanVar(self.top)
        toggle = partial(self.act, practice.toggle_open_list)
        ttk.Checkbutton(bar, text="Open list (O)", variable=self.shown, command=toggle).pack(
            side="left", padx=gap
        )
        self._button(bar, "Fresh maze", "f").pack(side="right", padx=gap)

    def _make_question(self) -> None:
        theme = self.theme
        panel = ttk.Frame(self.top, padding=(theme.px(14), theme.px(8)))
        panel.pack(side="bottom", fill="x")
        self.prompt = ttk.Label(panel, font=theme.font(round(self.size * 1.15), True), width=1)
        self.remark = ttk.Label(panel, font=theme.font(self.size, False), width=1, anchor="nw")
        self.remark.bind("<Configure>", lambda e: self.remark.configure(wraplength=e.width))
        self.progress = ttk.Label(panel, style="Faint.TLabel")
        self.no_more = self._button(panel, "No more join", "n")
        self.tell_me = self._button(panel, "Tell me", "t")
        self.go_on = self._button(panel, "Fresh maze", "f")

        panel.columnconfigure(0, weight=1)
        panel.rowconfigure(1, minsize=round(self.size * 4.4))  # so that the maze stays still
        self.prompt.grid(row=0, columnspan=4, sticky="ew")
        self.remark.grid(row=1, column=0, sticky="nsew", pady=theme.px(4))
        for column, button in enumerate([self.no_more, self.tell_me, self.go_on], 1):
            button.grid(row=1, column=column, padx=(theme.px(8), 0))
        ttk.Label(panel, text=KEYS, style="Faint.TLabel").grid(row=2, columnspan=4, sticky="w")
        self.progress.grid(row=2, columnspan=4, sticky="e")

    def _make_side(self, width: int) -> None:
        theme = self.theme
        frame = ttk.Frame(self.top, width=width, style="Paper.TFrame", padding=theme.px(10))
        frame.pack(side="right", fill="y")
        frame.pack_propagate(False)
        small = max(theme.size, round(self.size * 0.75))  # so that the open list stays in sight
        shapes, height = lay_out(KEY, 3, 0, width - theme.px(20), small)
        legend = tk.Canvas(frame, height=height, background=PAPER, highlightthickness=0)
        legend.pack(side="bottom", fill="x", pady=(theme.px(6), 0))
        paint(legend, theme, shapes)
        self.side = theme.text_box(frame, theme.font(self.size, False), height=1)
        scrollbar = ttk.Scrollbar(frame, command=self.side.yview)
        self.side.configure(yscrollcommand=scrollbar.set)
        scrollbar.pack(side="right", fill="y")
        self.side.pack(fill="both", expand=True)
        space = round(self.size * 0.4)
        self.side.tag_configure("heading", font=theme.font(self.size, True), spacing1=2 * space)
        self.side.tag_configure("rule", font=theme.font(small, False), spacing1=space)
        self.side.tag_configure("entries", spacing1=space, spacing2=space)

    def _button(self, parent: tk.Misc, words: str, key: str) -> ttk.Button:
        action = partial(self.act, self.keys[key])
        return ttk.Button(parent, text=f"{words} ({key.upper()})", command=action)

    def _listen(self) -> None:
        practice, canvas = self.practice, self.canvas

        def pressed(event: tk.Event[tk.Misc]) -> None:
            # A button or a menu that has the focus needs Space and the arrows for itself.
            key = event.keysym.lower()
            if key in self.keys and (event.widget is canvas or len(key) == 1):
                self.act(self.keys[key])

        def clicked(event: tk.Event[tk.Canvas]) -> None:
            if self.viewport.holds(cell := self.viewport.position_at(event.x, event.y)):
                self.act(partial(practice.click, cell))

        self.top.bind("<Key>", pressed)
        mac = self.top.tk.call("tk", "windowingsystem") == "aqua"
        self.top.bind(f"<{'Command' if mac else 'Control'}-w>", lambda event: self.top.destroy())
        canvas.bind("<Button-1>", clicked)
        canvas.bind("<Double-Button-1>", lambda event: None)  # its second click would be wrong
        canvas.bind("<Configure>", lambda event: self.show_soon())
        canvas.bind("<Destroy>", lambda event: canvas.after_cancel(self._repaint))
