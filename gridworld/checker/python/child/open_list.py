"""Which of a student's lists is the open list, and whether it behaves as a heap.

This serves the window and the choice between two mistakes. No answer fails because of it.
"""

from __future__ import annotations

from collections import deque
from math import inf
from typing import Any, NamedTuple

from gridworld.engine.positions import Position
from gridworld.trace.program.followers import Members

PRIORITY_NAMES = "priority", "f", "total", "cost", "g"  # in a Node of their own


class ListEvent(NamedTuple):
    """An item has joined or left any list of theirs. It begins as every other event does."""

    kind: str
    cell: Position
    line: int
    members: Members
    item: Any


def open_list_in(events: list[tuple[Any, ...]]) -> Members | None:
    """The one that most cells have left; or if none has, one that is made to be an open list."""
    lists = {event.members: None for event in events if isinstance(event, ListEvent)}
    likely = [each for each in lists if each.takes or each.made_as or type(each.thing) is deque]
    return max(likely, key=lambda each: each.takes, default=None)


def kind_of(members: Members | None) -> str:
    """How it has been used: as a queue, a stack, some other list, or not as an open list."""
    if not (members and members.takes):
        return ""
    return members.use if len(members.uses) < 2 and members.use in ("queue", "stack") else "list"


def in_full(events: list[tuple[Any, ...]], best: Members | None) -> tuple[str, list[Any]]:
    """For the window: the kind of open list, and the events with all their fields.

    Those of a list that nothing has left yet are not "judged".
    """
    told, pairs = [], []
    for kind, cell, line, *more in events:
        told.append({"kind": kind, "cell": cell, "line": line})
        told[-1]["judged"] = not more or bool(more[0].takes)
        if more:
            pairs.append((told[-1], more[1]))
    if best is None:
        return "", told
    kind = kind_of(best) or best.use
    if kind not in ("queue", "stack"):
        kind = "heap" if _as_heap(pairs, best.use == "heap") else "list"
    return kind, told


def _as_heap(pairs: list[tuple[dict[str, Any], Any]], expected: bool) -> bool:
    """Whether each take was of the least priority. If so, each add is given its own.

    Each pair is an add or a take, and its item. Either way, a take gets the ticket of its add.
    """
    adds: list[tuple[dict[str, Any], float | None]] = []
    waiting: dict[int, Any] = {}  # items, by ticket
    least_first = True
    for number, (event, item) in enumerate(pairs):
        if expected and isinstance(item, tuple) and list(map(type, item[1:3])) == [int, int]:
            event["cell"] = item[-2:] if len(item) <= 4 and type(item[-1]) is int else item[1:3]
        if event["kind"] == "add":
            waiting[len(adds)] = item
            adds.append((event, _priority_of(item)))
            continue
        ticket = next((ticket for ticket, held in waiting.items() if held is item), None)
        if ticket is not None:
            del waiting[ticket]
            added, priority = adds[ticket]
            event["ticket"], added["tie"] = ticket, number  # so that the right one is shown first
            others = (adds[other][1] for other in waiting)
            least_first &= priority is not None and all(p is None or priority <= p for p in others)
    if not (adds and least_first) or any(priority is None for _, priority in adds):
        return False
    for event, priority in adds:
        event["priority"], event["tie"] = priority, event.get("tie", len(pairs))
    return True


def _priority_of(item: Any) -> float | None:
    if isinstance(item, tuple | list):  # two numbers alone are a cell
        bare = len(item) == 2 and type(item[0]) is type(item[1]) is int
        first = item[0] if item and not bare else None
    else:
        inside = getattr(item, "__dict__", {})
        first = next((inside[name] for name in PRIORITY_NAMES if name in inside), None)
    return (
        float(first)
        if type(first) in (int, float) and first is not None and abs(first) < inf
        else None
    )
