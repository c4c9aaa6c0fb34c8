"""Keeps the mazes that a teacher's own answer has chosen, since choosing them takes a while."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridworld import __version__
from gridworld.support.files import write_whole


class Chosen(NamedTuple):
    """What came of making slips in a teacher's answer. See checker/mutants.py."""

    mazes: list[str]
    doubts: list[str]  # paragraphs for the teacher


def chosen_for(path: str) -> Chosen | None:
    """What was kept for a teacher's file as it now is."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        kept = json.loads(_cache_of(path).read_bytes())
        if kept["of"] == _fingerprint(path):
            return Chosen(list(map(str, kept["mazes"])), list(map(str, kept["doubts"])))
    return None


def keep(path: str, chosen: Chosen) -> None:
    """Keep it beside Python's own workings, if that folder can be written."""
    with suppress(OSError):
        _cache_of(path).parent.mkdir(exist_ok=True)
        facts = {"of": _fingerprint(path), **chosen._asdict()}
        write_whole(str(_cache_of(path)), json.dumps(facts).encode("ascii"))


def _cache_of(path: str) -> Path:
    return Path(path).parent / "__pycache__" / f"{Path(path).stem}.mazes.json"


def _fingerprint(path: str) -> str:
    return hashlib.sha256(__version__.encode("ascii") + Path(path).read_bytes()).hexdigest()
