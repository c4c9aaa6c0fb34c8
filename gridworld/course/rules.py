"""What an exercise's rules say about a run, and the tables that turn that into sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gridworld.engine.positions import Position

from .puzzles import Puzzle
from .run import Run

if TYPE_CHECKING:
    from .exercise import Exercise

Columns = dict[str, dict[Position, str]]  # grids to show beside a maze: each title, and its labels


class Fault(NamedTuple):
    """Something wrong with one run. Its id is a symptom, or "symptom:case"."""

    id: str
    fields: Mapping[str, object] = {}  # "cell" is the one complained of, if there is one
    event: int | None = None  # the index of the event at which it showed
    stage: str = ""  # the name of the Stage that it fails; by default, the first

    @property
    def symptom(self) -> str:
        """The id, less its case."""
        return self.id.partition(":")[0]


class Rules(Protocol):
    """What makes one run right."""

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """What is wrong with it, in the order of the stages. Only the first is asked for."""

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """What it did, and what it might have done."""


class Wording(NamedTuple):
    """Sentences and hints by id. `{name}` in either stands for a Fault's field, or for a term."""

    sentences: Mapping[str, str] = {}
    hints: Mapping[str, str] = {}
    terms: Mapping[str, str] = {}

    def over(self, other: Wording) -> Wording:
        """These words, with another's wherever there are none."""
        return Wording(*({**theirs, **ours} for ours, theirs in zip(self, other)))

    def sentence(self, id: str, fields: Mapping[str, object] = {}) -> str:
        """What to say of an id."""
        return self._filled(self.sentences, id, fields)

    def hint(self, id: str, fields: Mapping[str, object] = {}) -> str:
        """What to think about next, or ""."""
        return self._filled(self.hints, id, fields)

    def _filled(self, table: Mapping[str, str], id: str, fields: Mapping[str, object]) -> str:
        text = table.get(id, table.get(id.partition(":")[0], ""))
        known = {**self.terms, **fields}
        return re.sub(r"{(\w+)}", lambda name: str(known.get(name[1], name[0])), text)


def ending_faults(run: Run, stage: str = "") -> Iterator[Fault]:
    """How a run ended, if it did not return."""
    if run.ending != "returned":
        yield Fault(run.ending, run.fields, stage=stage)
