"""Keeps each Verdict on the disk as it is reached, so that marking can carry on after any stop."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gridworld import __version__
from gridworld.checker.verdict import StageResult, Verdict
from gridworld.support.errors import MazeError
from gridworld.support.files import FilePath, read_bytes


class Journal:
    """A file with a line of JSON for each Verdict."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.verdicts: dict[str, Verdict] = {}
        for line in path.read_bytes().splitlines() if path.is_file() else ():
            with suppress(ValueError, TypeError, KeyError):  # a line that a crash cut short
                key, fields = json.loads(line)
                stages = tuple(StageResult(*stage) for stage in fields["stages"])
                self.verdicts[key] = Verdict(**fields)._replace(stages=stages)

    def add(self, key: str, verdict: Verdict) -> None:
        """Keep one more."""
        with open(self.path, "a", encoding="ascii") as file:
            file.write("\n" + json.dumps([key, verdict._replace(pictures=())._asdict()]))


def fingerprint(facts: object, paths: Iterable[FilePath]) -> str:
    """A short text that changes with these facts, these files and gridworld's version."""
    digest = hashlib.sha256(ascii((__version__, facts)).encode("ascii"))
    for path in filter(None, paths):
        with suppress(MazeError):
            digest.update(read_bytes(path) + b"\0")
    return digest.hexdigest()
