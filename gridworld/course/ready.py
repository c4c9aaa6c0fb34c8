"""The assignments that most students meet. Each is a teacher's file, which comes with gridworld."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from gridworld.support.errors import MazeError
from gridworld.support.userfiles import load_file, source_of

from .exercise import Exercise, spellings_of


class ReadyShelf:
    """A folder of files such as islands_spec.py."""

    def __init__(self, folder: Path) -> None:
        files = sorted(folder.glob("*_spec.py"))
        self.paths = {path.stem.removesuffix("_spec"): str(path) for path in files}
        self.exercise = cache(self._exercise)

    def _exercise(self, name: str) -> Exercise:
        """It is asked for by name, so its file is its model answer, and is no teacher's secret."""
        from gridworld.course.teachers.loading import exercise_in

        return replace(exercise_in(self.paths[name]), path="", model=self.paths[name])

    def defined_in(self, path: str) -> dict[str, str]:
        """The names of those whose function a file defines, each with how it is spelt there."""
        names = names_in(path)
        functions = {name: load_file(spec).EXERCISE.function for name, spec in self.paths.items()}
        return {
            name: spelling
            for name, function in functions.items()
            for spelling in spellings_of(function)
            if spelling in names
        }


def names_in(path: str) -> set[str]:
    """A file's functions, and its methods, such as "Maze.solve". It may have a syntax error."""
    names, owner = set(), ""
    with suppress(MazeError):
        for indent, word, name in re.findall(r"(?m)^([ \t]*)(class|def) +(\w+)", source_of(path)):
            if not indent:
                owner = name if word == "class" else ""
            if word == "def" and (owner or not indent):
                names.add(f"{owner}.{name}" if owner else name)
    return names
