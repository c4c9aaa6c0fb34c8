"""Small changes to a student's source, and what a language must offer for them to be tried."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from gridworld.course.run import Run

from .run import Request

CERTAIN = "equals", "call", "rows", "none", "joined", "semicolon"  # kinds of Change


class Edit(NamedTuple):
    """`text` in place of source[start:end]."""

    start: int
    end: int
    text: str


class Change(NamedTuple):
    """Edits that belong together, and do not overlap."""

    kind: str  # chooses the question for the student, in diagnose/questions.py
    cost: float  # 1 for the most natural slip, 3 for an ordinary one, 6 for a far-fetched one
    lines: tuple[int, ...]  # those to blame if it mends the file, the likeliest first
    edits: tuple[Edit, ...]
    about: str = ""  # the part of the line that it changes, as it was typed
    is_early: bool = False  # tried before its cost would have it, since it so often works

    @property
    def is_certain(self) -> bool:
        """Whether what it replaces is a slip in any program, as `seen[r][c] == True` alone is."""
        return self.kind in CERTAIN and self.cost <= 1.5

    def applied_to(self, source: str) -> str:
        """The changed source."""
        for start, end, text in reversed(sorted(self.edits, key=lambda edit: edit[:2])):
            source = source[:start] + text + source[end:]
        return source


class Changer(Protocol):
    """Makes and tries the changes of one language. Costs are in lines run."""

    overhead: int  # the cost of one attempt, besides its own lines
    setup: int  # the cost of one call of `changes`

    def changes(self, source: str, requests: Sequence[Request]) -> Iterable[Change]:
        """Changes that might mend the first request: a list, or an iterator in order of cost
        after those that are early.

        The other requests, which may pass, show more of the program at work.
        """

    def attempt(self, source: str, changes: Sequence[Change], request: Request) -> list[list[Run]]:
        """The Runs of each changed source, with `covered`. One that does not compile has none."""

    def work(self, source: str, request: Request) -> dict[int, int]:
        """How many steps each line took, with those that its built-in calls hide."""
