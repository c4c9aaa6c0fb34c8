"""The File menu's questions, and what is done with the answers."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from tkinter import filedialog, messagebox
from typing import TYPE_CHECKING

from ...drawing import write_picture
from ...formats import format_for, read
from ...generators import GENERATORS, plan_for
from ...maze import Maze
from ...support.console import printable
from ...support.errors import MazeError
from .form import Form

if TYPE_CHECKING:
    from .app import App

MAZE_TYPES = [
    ("Text", ".txt"),
    ("JSON, which holds everything", ".json"),
    ("0/1 CSV", ".csv"),
    ("The lab's format", ".lab"),
    ("Moving AI map", ".map"),
]
PICTURE_TYPES = [
    ("SVG", ".svg"),
    ("PNG", ".png"),
    ("Animated GIF", ".gif"),
    ("Web page with a player", ".html"),
]

HELP = """Click or drag to paint with the brush chosen on the left. Begin on a Square that \
holds it already to take it away. Drag S or E to move them.

The wheel zooms. Drag with the right button, or with Shift, to pan.

Without a mouse: W, A, S and D move a cursor, Enter paints, and holding Shift drags. Tab moves \
among the controls. The menus show every other key."""


class Dialogs:
    """Each of these leaves the maze as it was if it fails or is cancelled."""

    def __init__(self, app: App) -> None:
        self.app, self.editor, self.root = app, app.bench.editor, app.root

    def new(self) -> None:
        """An empty maze."""
        if self.may_discard():
            self._form(
                "New maze", self._size(), lambda a: self._begin(self.editor.blank(*_size_in(a)))
            )

    def generate(self) -> None:
        """A maze made by an algorithm."""

        def make(answers: dict[str, str]) -> None:
            seed = _whole(answers, "Seed") if answers["Seed"].strip() else None
            loops = _whole(answers, "Extra openings")
            wall = self.editor.maze.wall
            self._begin(
                self.editor.like(plan_for(answers["Kind"], *_size_in(answers), seed, loops, wall))
            )

        if self.may_discard():
            self._form(
                "Generate a maze",
                {"Kind": list(GENERATORS), **self._size(), "Extra openings": "0", "Seed": ""},
                make,
            )

    def resize(self) -> None:
        """More rows and columns, or fewer."""
        self._form("Resize", self._size(), lambda answers: self.editor.resize(*_size_in(answers)))

    def open(self) -> None:
        """A maze from a file."""
        if self.may_discard() and (
            path := filedialog.askopenfilename(parent=self.root, initialdir=self._folder())
        ):
            try:
                reading = read(path, self.editor.maze.engine.notation, kind=type(self.editor.maze))
            except MazeError as error:
                flags = "\n\nSuch options go after: gridworld show FILE" * (": --" in str(error))
                self._complain("Could not open it", f"{error}{flags}")
                return
            self._begin(reading.maze, path, reading.format)
            notes = [note.removeprefix(f"{path}: ") for note in reading.notes]
            self.app.hint = "; ".join([f"Opened as {reading.format}", *notes])

    def save(self) -> bool:
        """Write the maze to its own file. True if that was done."""
        format = self.editor.format
        return self._write(self.editor.path, format) if format else self.save_as()

    def save_as(self) -> bool:
        """Write the maze to a new file. True if that was done."""
        path = self._ask_where("Save the maze", MAZE_TYPES)
        return bool(path) and self._write(path, None)

    def export(self) -> None:
        """A picture of this step, or an animation."""
        if self.app.bench.busy:
            self.app.hint = "Export once the search has been recorded."
        elif path := self._ask_where("Export a picture", PICTURE_TYPES):
            try:
                write_picture(self.app.bench.scene(0), path)
                self.app.hint = f"Wrote {path}"
            except MazeError as error:
                self._complain("Could not export it", error)

    def help(self) -> None:
        """What the menus do not say."""
        messagebox.showinfo("Mouse and keys", HELP, parent=self.root)

    def may_discard(self) -> bool:
        """Whether there is no unsaved work, once the user has been asked about any."""
        self.editor.release()
        if not self.editor.unsaved:
            return True
        answer = messagebox.askyesnocancel(
            "gridworld", "Save the changes to this maze?", parent=self.root
        )
        return self.save() if answer else answer is not None

    def _begin(self, maze: Maze, path: str = "", format: str | None = None) -> None:
        self.editor.replace(maze)
        self.editor.came_from(path, format)

    def _write(self, path: str, format: str | None) -> bool:
        try:
            self.editor.save(path, format or format_for(path))
        except MazeError as error:
            self._complain("Could not save it", error)
            return False
        self.app.hint = f"Saved {path}"
        return True

    def _ask_where(self, title: str, types: list[tuple[str, str]]) -> str:
        stem = os.path.splitext(os.path.basename(self.editor.path))[0] or "maze"
        path = filedialog.asksaveasfilename(
            parent=self.root, title=title, filetypes=types, defaultextension=types[0][1],
            initialdir=self._folder(), initialfile=stem,
        )  # fmt: skip
        return path or ""  # Cancel gives an empty tuple on some systems

    def _folder(self) -> str:
        return (
            os.path.dirname(os.path.abspath(self.editor.path)) if self.editor.path else os.getcwd()
        )

    def _complain(self, title: str, error: object) -> None:
        messagebox.showerror(title, printable(str(error)), parent=self.root)

    def _size(self) -> dict[str, str]:
        return {"Height": str(self.editor.maze.height), "Width": str(self.editor.maze.width)}

    def _form(
        self,
        title: str,
        fields: Mapping[str, str | list[str]],
        submit: Callable[[dict[str, str]], None],
    ) -> None:
        Form(self.root, self.app.look, title, fields, submit).wait_window()


def _size_in(answers: dict[str, str]) -> tuple[int, int]:
    return _whole(answers, "Height"), _whole(answers, "Width")


def _whole(answers: dict[str, str], name: str) -> int:
    try:
        return int(answers[name])
    except ValueError:
        raise MazeError(f"{name} must be a whole number, not {answers[name]!r}.") from None
