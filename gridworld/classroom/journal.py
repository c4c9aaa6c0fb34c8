"""Keeps each Verdict on the disk as it is reached, so that marking can carry on after any stop."""

from __future__ import annotations

import hashlib
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gridworld.checker.verdict import StageResult, Verdict
from gridworld.course.catalogue import course_folder
from gridworld.support.errors import MazeError
from gridworld.support.files import FilePath, read_bytes

OUR_FOLDERS = Path(__file__).parents[1], course_folder()


class Journal:
    """A file with a line of JSON for each Verdict. Those that other code reached are passed over.

    That code is gridworld's own, and the `teachers_files`.
    """

    def __init__(self, path: Path, teachers_files: Iterable[FilePath] = ()) -> None:
        self.path = path
        ours = [file for folder in OUR_FOLDERS for file in sorted(folder.rglob("*.*"))]
        ours = [file for file in ours if "__pycache__" not in file.parts]
        self._code = fingerprint("", [*ours, *teachers_files])
        self.verdicts: dict[str, Verdict] = {}
        for line in path.read_bytes().splitlines() if path.is_file() else ():
            with suppress(ValueError, TypeError, KeyError):  # a line that a crash cut short
                code, key, fields = json.loads(line)
                stages = tuple(StageResult(*stage) for stage in fields["stages"])
                if code == self._code:
                    self.verdicts[key] = Verdict(**fields)._replace(stages=stages)

    def add(self, key: str, verdict: Verdict) -> None:
        """Keep one more."""
        fields = verdict._replace(pictures=())._asdict()
        with open(self.path, "a", encoding="ascii") as file:
            file.write("\n" + json.dumps([self._code, key, fields]))


def modules_beside(paths: Iterable[str]) -> list[str]:
    """These files of the teacher's, and all that has been imported from their folders."""
    paths = sorted(filter(None, paths))
    folders = {Path(path).resolve().parent for path in paths}
    found = set()
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        if top.isidentifier() and (file := getattr(module, "__file__", None)):
            homes = {folder / each for folder in folders for each in (top, f"{top}.py")}
            if homes and homes & {(path := Path(file).resolve()), *path.parents}:
                found.add(file)
    return [*paths, *sorted(found)]


def fingerprint(facts: object, paths: Iterable[FilePath]) -> str:
    """A short text that changes with these facts, and with what these files hold."""
    digest = hashlib.sha256(ascii(facts).encode("ascii"))
    for path in paths:
        with suppress(MazeError):
            digest.update(read_bytes(path) + b"\0")
    return digest.hexdigest()
