"""Tells whether a student's open list behaves as a heap, and what its priorities are."""

from __future__ import annotations

from math import inf
from typing import Any

PRIORITY_NAMES = "priority", "f", "total", "cost", "g"  # in a Node of their own


def as_heap(pairs: list[tuple[dict[str, Any], Any]], expected: bool) -> bool:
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
