"""Which files are a student's own, and which of those around them hold somebody else's answer."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gridworld.course.catalogue import course_folder

from .reach import is_within, real

MOST_FILES, MOST_BYTES = 200, 32 * 2**20
CODE = ".py", ".ipynb", ".c", ".h"
SETS_AN_EXERCISE = re.compile(rb"(?m)^EXERCISE\b.*Exercise\(")


def files_with(answer: Path, top: Path) -> list[Path]:
    """All that the top folder holds. If that is a lot, as in a home folder, just what is named."""
    everything = list(islice(_walk(top, top), MOST_FILES + 1))
    if len(everything) > MOST_FILES or sum(map(_size, everything)) > MOST_BYTES:
        everything = _named_by(answer, top)
    return [path for path in everything if path != answer and os.path.isfile(path)]


def holds_an_answer(path: Path) -> bool:
    """Whether a file is one of ours that students are not given, or is a teacher's exercise."""
    course = course_folder()
    if is_within(
        str(path), [real(course / name) for name in ("checks", "solutions", "c/solutions")]
    ):
        return True
    if path.suffix != ".py":
        return False
    model, data = course / "solutions" / path.name, path.read_bytes()
    if path.parent.name == "solutions" and model.exists():
        return data.split() == model.read_bytes().split()
    return bool(SETS_AN_EXERCISE.search(data))


def _named_by(answer: Path, top: Path) -> list[Path]:
    """The files and folders whose names are in the answer's text, or in the code among those."""
    found, room = [answer], MOST_BYTES
    for file in found:  # which grows
        if file.suffix not in CODE or not file.is_file():
            continue
        with suppress(OSError):
            words = {"__init__", *re.findall(r"\w+", file.read_text("utf-8", "replace"))}
            for entry in _entries(file.parent, top) + _entries(top, top):
                if words.issuperset(re.findall(r"\w+", entry.stem)):
                    for path in [entry, *islice(_walk(entry, top), MOST_FILES)]:
                        if path not in found and len(found) < MOST_FILES and _size(path) <= room:
                            found.append(path)
                            room -= _size(path)
    return found


def _walk(folder: Path, top: Path) -> Iterator[Path]:
    for entry in _entries(folder, top):
        yield entry
        if not entry.is_symlink():
            yield from _walk(entry, top)


def _entries(folder: Path, top: Path) -> list[Path]:
    """What a folder holds, less hidden files, virtual environments and links that lead out."""
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    paths = [folder / name for name in names if name[0] != "." and name != "__pycache__"]
    return [
        path
        for path in paths
        if not os.path.exists(path / "pyvenv.cfg")
        if not os.path.islink(path) or is_within(str(path), [real(top)])
    ]


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0
