"""A student's source after some changes, and how it has done."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gridworld.checker.changes import Change

from .tester import Test


@dataclass(eq=False)
class Draft:
    """The student's source after some changes, and how it does on each Test tried."""

    source: str
    merits: dict[Test, float]
    before: Draft | None = None
    change: Change | None = None
    handicap: float = 0  # added to the cost of its own changes, in choosing what to try next
    waiting: Iterator[Change] | None = None  # its own changes, the cheapest first
    reached: float = 1.5  # the cost of the last of them to be tried
    test: Test = ()  # the one that they are tried on first
    passes: bool | None = None  # the whole check, once that has been run
    is_scored: bool = False  # on the whole panel

    @property
    def chain(self) -> list[Draft]:
        """The Drafts that led to it, from the first change to its own."""
        return [*self.before.chain, self] if self.before else []

    @property
    def cost(self) -> float:
        """That of all its changes."""
        return sum(draft.change.cost for draft in self.chain if draft.change)

    @property
    def line(self) -> int:
        """The one that its last change is about, as numbered before that change."""
        return self.change.lines[0] if self.change else 0

    @property
    def kind(self) -> str:
        """That of its last change."""
        return self.change.kind if self.change else ""

    @property
    def is_certain(self) -> bool:
        """Whether its last change undoes what is a slip in any program."""
        return bool(self.change and self.change.is_certain)

    @property
    def urgency(self) -> float:
        """The lower, the sooner its next change is tried."""
        return self.handicap + self.reached
