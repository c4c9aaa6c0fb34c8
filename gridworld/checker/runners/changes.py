"""Small changes to a student's source, and what a language must offer for them to be tried."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from .run import Run

# What a Change does. Each kind leads to its own question for the student.
KINDS = (
    "comparison",  # < for <=
    "operator",  # + for -
    "logic",  # and for or, or a `not`
    "constant",
    "name",  # one variable, field or function for another
    "swap",  # two things in each other's places
    "value",  # some other expression
    "call",  # brackets left off
    "copy",  # two names for one list
    "shared",  # made once, where it should be made each time
    "end",  # the wrong end of a container, or the wrong container
    "order",  # tests in the wrong order
    "condition",  # a test that lacks a part
    "excess",  # a test with a part too many
    "assign",  # a result that is not kept
    "return",
    "delete",
    "move",
    "indent",  # in the wrong block
    "insert",  # a missing statement
    "guard",  # a missing test
)


class Edit(NamedTuple):
    """`text` in place of source[start:end]."""

    start: int
    end: int
    text: str


class Change(NamedTuple):
    """Edits that belong together, and do not overlap."""

    kind: str
    cost: float  # 1 for the most natural slip, 3 for an ordinary one, 6 for a far-fetched one
    lines: tuple[int, ...]  # those to blame if it mends the file, the likeliest first
    edits: tuple[Edit, ...]

    def applied_to(self, source: str) -> str:
        """The changed source."""
        for start, end, text in sorted(self.edits, reverse=True):
            source = source[:start] + text + source[end:]
        return source


class Step(NamedTuple):
    """One line, run once."""

    line: int
    events: int  # how many events the Run had by then
    values: tuple[tuple[str, str], ...]  # parts of the line, each with its value


class Diary(NamedTuple):
    """One run, line by line. A language may leave any of it empty."""

    steps: Sequence[Step] = ()
    work: Mapping[int, int] = MappingProxyType({})  # by line, with what its built-in calls hide


class Workshop(Protocol):
    """Makes and tries the changes of one language. Costs are in lines run."""

    overhead: int  # the cost of one attempt, besides its own lines
    setup: int  # the cost of one call of `changes`

    def changes(self, source: str, requests: Sequence[Any]) -> list[Change]:
        """Changes that might mend a source which fails on these requests."""

    def attempt(self, source: str, changes: Sequence[Change], request: Any) -> list[list[Run]]:
        """The Runs of each changed source. One that cannot be compiled has none."""

    def diary(self, source: str, request: Any) -> Diary:
        """What each line did."""
