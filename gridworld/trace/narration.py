"""One plain sentence for each step of a Trace."""

from __future__ import annotations

from ..engine.contents import name_of, terrain_of
from ..engine.notation import uppermost
from ..support.words import count
from .trace import ADD, BLOCKED, CORNER, FOUND, PATH, SEEN, STALE, TAKE, Step, Trace
from .watch_waves import WAVES

ADDED = {
    "queue": "joins the back of the queue",
    "stack": "is pushed on the stack",
    "heap": "goes on the heap",
    "path": "is new, so the path goes on to it",
}
TAKEN = {
    "queue": "has waited longest, so it comes off the queue",
    "stack": "is the newest, so it is popped off the stack",
    "heap": "has the lowest priority, so it comes off the heap",
    "path": "is a dead end, so the path steps back from it",
}
OTHERS = {
    FOUND: "is visited, and it is an exit",
    CORNER: "is round a corner that cannot be cut, so it is skipped",
    STALE: "has been visited already, so it is skipped",
    PATH: "is on the way out, so it is marked as part of the path",
}


def sentence(trace: Trace, step: int) -> str:
    """What has just happened at a step; at the last one, how the run ended."""
    if step >= len(trace) and trace.outcome:
        return trace.outcome
    if step == 0:
        return f"{trace.name} is about to start at {trace.start}."
    last = trace[step - 1]
    return f"{last.square} {_what_happened(trace, last)}."


def _what_happened(trace: Trace, step: Step) -> str:
    waves = trace.waves
    if step.kind == ADD:
        what = ADDED.get(trace.container, "goes on the open list") + _details(trace, step.entry)
        return f"is marked, and {what}" if waves and trace.name == WAVES else what
    if step.kind == TAKE:
        what = TAKEN.get(trace.container, "comes off the open list")
        return f"{what} and is expanded" if waves else what
    if step.kind == BLOCKED:
        held = terrain_of(step.square)
        if held and uppermost(held).blocks:
            return f"holds the {name_of(uppermost(held))}, so it is skipped"
        names = " and the ".join(map(name_of, held))
        return f"is skipped: the {names} will not allow this move" if held else "is skipped"
    if step.kind == SEEN:
        if waves:
            return "holds the Mark, so it is skipped"
        cheaply = " at no greater cost" if trace.name in ("dijkstra", "astar") else ""
        return f"has been reached already{cheaply}, so it is skipped"
    return OTHERS.get(step.kind, "is marked" if waves else "is visited")


def _details(trace: Trace, entry: int) -> str:
    history = trace.open_list
    details = ""
    if history.priorities:
        details = f" with priority {history.priorities[entry]:.5g}"
    elif trace.container == "queue" and history.moves[entry] and trace.name != "bidirectional":
        details = f", {count(history.moves[entry], 'move')} from the start"
    if entry in history.carrying:
        details += f", carrying {things(history.carrying[entry])}"
    return details


def things(carrying: frozenset[object]) -> str:
    """The things carried, in a steady order."""
    return ", ".join(sorted(map(str, carrying)))
