"""The menus' questions, and what is done with the answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from tkinter import filedialog, messagebox
from typing import TYPE_CHECKING

from gridworld.drawing import write_picture
from gridworld.formats import Reading, Symbols, UnknownSymbols
from gridworld.generators import GENERATORS, plan_for
from gridworld.maze import Maze
from gridworld.search import searches_in
from gridworld.support.console import printable
from gridworld.support.errors import MazeError
from gridworld.window import documents
from gridworld.window.documents import MazeFile
from gridworld.window.naming import Naming

from .form import Form
from .naming import NamingDialog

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

F11 presents. PageDown and PageUp step, so a clicker works.

Without a mouse: W, A, S and D move a cursor, Enter paints, and holding Shift drags. Tab moves \
among the controls. The menus show every other key.

In a game, the arrows, Space, letters and digits go to the Actors instead."""


class Dialogs:
    """Each of these leaves the maze as it was if it fails or is cancelled."""

    def __init__(self, app: App) -> None:
        self.app, self.bench, self.editor, self.root = app, app.bench, app.bench.editor, app.root

    def new(self) -> None:
        """An empty maze."""
        fields = self._size()
        if self.may_discard():
            self._make("New maze", fields, lambda: self.editor.blank(*_size_in(fields)), MazeFile())

    def generate(self) -> None:
        """A maze made by an algorithm."""
        fields = {"Kind": next(iter(GENERATORS)), **self._size(), "Extra openings": "0", "Seed": ""}

        def make() -> Maze:
            seed = _whole(fields, "Seed") if fields["Seed"].strip() else None
            loops, wall = _whole(fields, "Extra openings"), self.editor.maze.wall
            return self.editor.like(plan_for(fields["Kind"], *_size_in(fields), seed, loops, wall))

        if self.may_discard():
            self._make("Generate a maze", fields, make, MazeFile())

    def resize(self) -> None:
        """More rows and columns, or fewer."""
        fields = self._size()
        self._make("Resize", fields, lambda: self.editor.resized(*_size_in(fields)), None)

    def open(self) -> None:
        """A maze from a file."""
        folder = self.editor.file.folder
        if self.may_discard() and (
            path := filedialog.askopenfilename(parent=self.root, initialdir=folder)
        ):
            self._open(path, correcting=False)

    def name_symbols(self) -> None:
        """Correct the way in which the file's symbols were read."""
        if not self.editor.file.path:
            self.bench.hint = "This maze is not from a file, so there are no symbols to name."
        elif self.may_discard():
            self._open(self.editor.file.path, correcting=True)

    def open_searches(self) -> None:
        """Add a Python file's searches to the list, and show the first of them."""
        folder, types = self.editor.file.folder, [("Python", ".py")]
        if path := filedialog.askopenfilename(parent=self.root, initialdir=folder, filetypes=types):
            with self._complaining("Could not open it"):
                offered = self.app.slowly("Running it", lambda progress: searches_in(path))
                self.bench.search_menu.add(path, offered)
                self.bench.choose(next(iter(offered)))

    def save(self) -> bool:
        """Write the maze to its own file, if that loses nothing. True if it was written."""
        file = self.editor.file
        if not file.path:
            return self.save_as()
        if not (risk := file.risk()):
            return self._write(file.path, file.format)
        advice = "Choose a name for a copy, and the original will stay as it is."
        question = printable(f"{risk}\n\n{advice}")
        return messagebox.askokcancel("Save a copy", question, parent=self.root) and self.save_as()

    def save_as(self) -> bool:
        """Write the maze to a new file. True if that was done."""
        file = self.editor.file
        stem = f"{file.stem}-copy" if file.risk() else file.stem
        types = MAZE_TYPES
        if self.editor.maze.actors():  # only JSON holds a game that has begun
            types = sorted(types, key=lambda kind: kind[1] != ".json")
        path = self._ask_where("Save the maze", types, stem)
        return bool(path) and self._write(path, "")

    def export(self) -> None:
        """A picture of this step, or an animation, of all that is on show."""
        if self.bench.busy:
            self.bench.hint = "Export once the search has been recorded."
            return
        scenes = self.bench.scenes()
        types = PICTURE_TYPES if len(scenes) == 1 else PICTURE_TYPES[:-1]  # a player plays one
        if scenes[0].live:
            types = PICTURE_TYPES[:2]
        if path := self._ask_where("Export a picture", types, self.editor.file.stem):
            with self._complaining("Could not export it"):
                remark = self.app.slowly("Exporting", partial(write_picture, scenes, path))
                self.bench.hint = f"Wrote {path}  {remark}"

    def quiz(self, on_this_maze: bool) -> None:
        """Let the user be the search that is on show."""
        from .quiz import open_quiz

        maze = self.editor.maze if on_this_maze else None
        with self._complaining("No quiz on this maze"):
            open_quiz(self.root, self.app.theme, self.bench.searches[0], maze)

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

    def _make(
        self, title: str, fields: dict[str, str], make: Callable[[], Maze], file: MazeFile | None
    ) -> None:
        """Ask for the fields until they make a maze."""
        complaint = ""
        while True:
            form = Form(self.app.theme, title, fields, {"Kind": list(GENERATORS)})
            form.complain(complaint)
            if not form.ask():
                return
            try:
                maze = self.app.slowly("Making the maze", lambda progress: make())
            except MazeError as error:
                complaint = str(error)
            else:
                self.editor.replace(maze, file)
                return

    def _open(self, path: str, correcting: bool) -> None:
        with self._complaining("Could not open it"):
            if reading := self._read(path, correcting):
                file = self.app.slowly("Opening", lambda progress: documents.file_of(reading, path))
                self.editor.replace(reading.maze, file)
                self.bench.tell_of(reading)

    def _read(self, path: str, correcting: bool) -> Reading | None:
        """Read a file, and ask about its symbols if they are unclear or are being corrected."""
        read = partial(documents.read_like, self.editor.maze, path)
        symbols = self.editor.file.symbols if correcting else Symbols()
        try:
            reading = self.app.slowly("Opening", lambda progress: read(symbols))
        except UnknownSymbols as error:
            naming = Naming(error.counts, error.suggested, read)
        else:
            if not correcting:
                return reading
            if not reading.counts:
                raise MazeError(f"{path} is in a format whose symbols need no naming.")
            naming = Naming(reading.counts, reading.symbols, read)
        return naming.reading if NamingDialog(self.app, naming, path).ask() else None

    def _write(self, path: str, format: str) -> bool:
        maze = self.editor.maze
        with self._complaining("Could not save it"):
            file = self.app.slowly("Saving", lambda progress: documents.saved(maze, path, format))
            self.editor.same_as(file)
            self.bench.hint = f"Saved {path}"
            return True
        return False

    def _ask_where(self, title: str, types: list[tuple[str, str]], stem: str) -> str:
        path = filedialog.asksaveasfilename(
            parent=self.root, title=title, filetypes=types, defaultextension=types[0][1],
            initialdir=self.editor.file.folder, initialfile=stem,
        )  # fmt: skip
        return path or ""  # Cancel gives an empty tuple on some systems

    @contextmanager
    def _complaining(self, title: str) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            messagebox.showerror(title, printable(str(error)), parent=self.root)

    def _size(self) -> dict[str, str]:
        return {"Height": str(self.editor.maze.height), "Width": str(self.editor.maze.width)}


def _size_in(answers: dict[str, str]) -> tuple[int, int]:
    return _whole(answers, "Height"), _whole(answers, "Width")


def _whole(answers: dict[str, str], name: str) -> int:
    try:
        return int(answers[name])
    except ValueError:
        raise MazeError(f"{name} must be a whole number, not {answers[name]!r}.") from None
