"""Writes a teacher's files so that no mark is lost, whatever is open and whenever they stop."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from gridworld.support.errors import MazeError
from gridworld.support.files import replace_file, suffix_of

from .marks import StudentMarks
from .page import as_html
from .reports import as_csv, feedback_files, zipped

Writer = Callable[[list[StudentMarks]], bytes]


def writer_for(path: str) -> Writer:
    """What makes the report with this name."""
    writers: dict[str, Writer] = {".csv": as_csv, ".html": as_html}
    if suffix_of(path) not in writers:
        raise MazeError(f"{path}: a report's name ends in .csv or .html.")
    return writers[suffix_of(path)]


def feedback_at(path: str, rows: list[StudentMarks]) -> dict[str, bytes]:
    """Each student's feedback, by where it goes: in a folder, or all in one zip."""
    files = feedback_files(rows)
    if suffix_of(path) == ".zip":
        return {path: zipped(files)}
    with suppress(OSError):  # writing the files will say why
        os.makedirs(path, exist_ok=True)
    return {os.path.join(path, name): data for name, data in files.items()}


def save_all(files: dict[str, bytes]) -> list[str]:
    """Write each file, under another name if it must be. Returns what went wrong."""
    troubles = []
    for path, data in files.items():
        try:
            replace_file(path, data)
        except MazeError as error:
            stem, suffix = os.path.splitext(path)
            spares = (f"{stem}-{number}{suffix}" for number in count(2))
            spare = next(name for name in spares if not os.path.lexists(name))
            troubles.append(str(error))
            with suppress(MazeError):
                replace_file(spare, data)
                troubles[-1] += f" Wrote {spare} instead."
    return troubles
