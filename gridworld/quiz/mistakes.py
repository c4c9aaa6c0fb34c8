"""The usual wrong searches.

Each differs from the right one only in which Square it takes next. So until its first wrong visit
it has the right open list, and what it would do can be read from that, without running it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gridworld.engine.positions import Position
from gridworld.trace.watch_waves import WAVES

from .question import Entry, Question, Visit


class Mistake(NamedTuple):
    """A wrong search. Where the checker can find the same mistake in code, it has the same id."""

    id: str
    name: str
    takes: Callable[[list[Entry]], Entry]  # given the open list, oldest first
    reason: str  # what to say after the Square's position


def _newest_if_none_joined_twice(waiting: list[Entry]) -> Entry:
    return max({entry.cell: entry for entry in reversed(waiting)}.values())


def _siblings(waiting: list[Entry], one: Entry) -> list[Entry]:
    return [entry for entry in waiting if entry.parent == one.parent]


STACK = Mistake(
    "wrong-container",
    "a stack for a queue",
    max,
    "is the newest on the open list. That is what a stack would give.",
)
QUEUE = Mistake(
    "wrong-container",
    "a queue for a stack",
    min,
    "is the oldest on the open list. That is what a queue would give.",
)
BACKWARDS = Mistake(
    "neighbours-backwards",
    "the neighbours in the opposite order",
    lambda waiting: _siblings(waiting, waiting[0])[-1],
    "is what trying the neighbours in the opposite order would give.",
)
MIRRORED_QUEUE = Mistake(
    "east-west-swapped",
    "east and west swapped",
    lambda waiting: min(_siblings(waiting, waiting[0]), key=lambda entry: entry.mirrored),
    "is what swapping east and west would give.",
)
MIRRORED_STACK = MIRRORED_QUEUE._replace(
    takes=lambda waiting: max(_siblings(waiting, waiting[-1]), key=lambda entry: entry.mirrored)
)
RECURSION = Mistake(
    "recursion",
    "the order of recursion",
    lambda waiting: _siblings(waiting, waiting[-1])[0],
    "is what recursion would give, which goes into the first neighbour first.",
)
MARKED_ON_PUSH = Mistake(
    "marked-on-push",
    "marking on the push",
    _newest_if_none_joined_twice,
    "would be the newest if no Square were pushed twice. "
    "That is what marking on the push would give.",
)
COSTS_IGNORED = Mistake(
    "not-cheapest",
    "ignoring the costs",
    min,
    "is the oldest on the open list. That is what a queue would give, which ignores costs.",
)
LAST_MOVE = Mistake(
    "last-move-only",
    "counting only the last move",
    lambda waiting: min(waiting, key=lambda entry: entry.last_cost),
    "is what counting only the last move would give. A cost is that of the whole way from S.",
)
NO_ESTIMATE = Mistake(
    "estimate-unused",
    "leaving out h",
    lambda waiting: min(waiting, key=lambda entry: entry.g),
    "has the lowest g. That is what Dijkstra would give, which leaves out h.",
)
GREEDY = Mistake(
    "estimate-only",
    "leaving out g",
    lambda waiting: min(waiting, key=lambda entry: entry.h),
    "has the lowest h. That is what greedy search would give, which leaves out g.",
)

MISTAKES = {
    WAVES: [STACK, MIRRORED_QUEUE, BACKWARDS],
    "bfs": [STACK, MIRRORED_QUEUE, BACKWARDS],
    "dfs": [MARKED_ON_PUSH, RECURSION, QUEUE, MIRRORED_STACK],
    "dijkstra": [COSTS_IGNORED, LAST_MOVE],
    "astar": [GREEDY, NO_ESTIMATE],
}


def slips(question: Question, visit: Visit) -> dict[Mistake, Position]:
    """The wrong searches that would not make this visit, and where each would go."""
    taken = {mistake: mistake.takes(visit.choices).cell for mistake in MISTAKES[question.search]}
    return {mistake: cell for mistake, cell in taken.items() if cell != visit.entry.cell}


def first_slips(question: Question) -> dict[Mistake, tuple[int, Position]]:
    """For each wrong search that a Question shows up: its first wrong visit, from 1, and where."""
    found: dict[Mistake, tuple[int, Position]] = {}
    for number, visit in enumerate(question.visits, 1):
        for mistake, cell in slips(question, visit).items():
            found.setdefault(mistake, (number, cell))
    return found
