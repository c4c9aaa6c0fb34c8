"""One Question after another, with all that the quiz's window has to decide."""

from __future__ import annotations

from collections.abc import Iterator

from gridworld.drawing import signs
from gridworld.drawing.shapes import Shape, View
from gridworld.engine.positions import Position
from gridworld.trace.watch_waves import WAVES

from .attempt import Attempt
from .picture import crossed_out, current, cursor_frame, notes, picture
from .question import Question
from .setting import questions


class Practice:
    """A student at the window."""

    def __init__(self, source: Iterator[Question], ask: str = "visits", open_list: bool = True):
        self.source, self.open_list = source, open_list
        self.cursor: Position | None = None  # it appears once a key has been used
        self.attempt = Attempt(next(source), ask)
        self._set_aside: dict[str, Attempt] = {}  # at this maze, by the kind of turn

    @property
    def question(self) -> Question:
        """What is being asked."""
        return self.attempt.question

    def fresh(self) -> None:
        """Go on to a new maze."""
        self.attempt, self.cursor = Attempt(next(self.source), self.attempt.ask), None
        self._set_aside.clear()

    def change_search(self, search: str) -> None:
        """Go on to a new maze, for another search."""
        same_order = WAVES not in (search, self.question.search)
        self.source = questions(search, order=self.question.order if same_order else None)
        self.fresh()

    def change_ask(self, ask: str) -> None:
        """Go over to another kind of turn. Each keeps its own place and score."""
        self._set_aside[self.attempt.ask] = self.attempt
        self.attempt = self._set_aside.get(ask) or Attempt(self.question, ask)

    def toggle_open_list(self) -> None:
        """Hide the open list, or bring it back."""
        self.open_list = not self.open_list

    def click(self, cell: Position) -> None:
        """Choose a Square."""
        self.cursor = self.cursor and cell
        self.attempt.choose(cell)

    def nudge(self, down: int, across: int) -> None:
        """Move the cursor, which begins at the start."""
        maze, (row, col) = self.question.maze, self.cursor or self.question.answer[0]
        if 0 <= row + down < maze.height and 0 <= col + across < maze.width:
            row, col = row + down, col + across
        self.cursor = row, col

    def enter(self) -> None:
        """Choose the Square at the cursor. If that is not in sight yet, only show it."""
        if self.cursor:
            self.attempt.choose(self.cursor)
        self.nudge(0, 0)

    def labels(self) -> list[str] | None:
        """The open list, or None if it is hidden."""
        waiting = self.question.waiting(self.attempt.step)
        return [*map(self.question.label, waiting)] if self.open_list else None

    def shapes(self, view: View) -> Iterator[Shape]:
        """The maze as it stands."""
        known = notes(self.question, self.attempt.step, self.open_list)
        yield from picture(self.question, known, view)
        if last := current(known):
            yield from signs.current_frame(*view.centre(*last), view.size / 2)
        if self.cursor:
            yield from cursor_frame(*view.centre(*self.cursor), view.size / 2)
        for cell in filter(None, self.attempt.tried):
            yield from crossed_out(*view.centre(*cell), view.size / 2)
