"""A student's source after some changes, and how it has done."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean

from gridworld.checker.changes import Change

from .tester import PASS, Score, Test, gain


@dataclass(eq=False)
class Draft:
    """The student's source after some changes, and how it does on each Test tried."""

    source: str
    scores: dict[Test, Score]
    before: Draft | None = None
    change: Change | None = None
    handicap: float = 0  # added to the cost of its own changes, in choosing what to try next
    waiting: Iterator[Change] | None = None  # its own changes, the cheapest first
    reached: float = 1.5  # the cost of the last of them to be tried
    test: Test = ()  # the one that they are tried on first
    passes: bool | None = None  # on random mazes, once it has been tried on those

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

    @property
    def is_flawless(self) -> bool:
        """Whether it has passed every Test that it has been tried on."""
        return all(score == PASS for score in self.scores.values())

    @property
    def gains(self) -> list[float]:
        """What its last change did to each Test, but for those that pass either way."""
        before = self.before.scores if self.before else self.scores
        pairs = [(before[test], score) for test, score in self.scores.items()]
        return [gain(old, new) for old, new in pairs if not old == new == PASS]

    @property
    def setbacks(self) -> int:
        """On how many Tests its last change did harm."""
        return sum(each < 0 for each in self.gains)

    @property
    def is_helpful(self) -> bool:
        """Mending one fault may let another show sooner, so a little harm is forgiven."""
        return self.setbacks <= max(1, sum(each > 0 for each in self.gains) // 2)

    @property
    def share_gained(self) -> float:
        """How much good its last change did, less any harm: at best 1."""
        return sum(self.gains) / (len(self.gains) or 1)

    @property
    def cures(self) -> list[float]:
        """The gains on those Tests that showed the symptom which its last change was made for."""
        before = self.before or self
        symptom = before.scores[before.test].symptom
        tests = [test for test in self.scores if before.scores[test].symptom == symptom]
        return [gain(before.scores[test], self.scores[test]) for test in tests]

    @property
    def promise(self) -> float:
        """How well it cures that symptom, against its cost."""
        return 4 * mean(self.cures) - 0.8 * self.cost

    @property
    def is_convincing(self) -> bool:
        """Whether it helps too often, and harms too seldom, for that to be luck."""
        helped, cured = (sum(each > 0 for each in them) for them in (self.gains, self.cures))
        # An exercise of a few questions has only one or two that show each slip.
        is_often = helped >= (8 if len(self.scores) > 24 else 1) and 2 * cured >= len(self.cures)
        return is_often and 8 * self.setbacks <= helped and self.cost + self.setbacks / 2 <= 3.5
