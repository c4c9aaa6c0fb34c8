"""One plain sentence for each step of a Trace."""

from __future__ import annotations

from collections import Counter
from math import inf
from typing import TypeGuard

from gridworld.engine.contents import has_own_enter, name_of, terrain_of
from gridworld.engine.notation import uppermost
from gridworld.occupant import Occupant
from gridworld.square import Square
from gridworld.support.words import count

from .trace import ADD, BLOCKED, CORNER, DROP, FOUND, ORDER, PATH, SEEN, STALE, TAKE, Step, Trace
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
HEADINGS = {
    "queue": "a queue, front first",
    "stack": "a stack, top first",
    "heap": "a heap, best first",
    "list": "a list, in order",
    "path": "the path, newest first",
}
OTHERS = {
    FOUND: "is visited, and it is an exit",
    DROP: "is removed from the open list",
    CORNER: "is round a corner that cannot be cut, so it is skipped",
    STALE: "has been visited already, so it is skipped",
    PATH: "is on the way out, so it is marked as part of the path",
}


def sentence(trace: Trace, step: int) -> str:
    """What has just happened at a step; at the last one, how the run ended."""
    if step >= len(trace) and trace.outcome:
        return trace.outcome
    if step == 0:
        where = trace.start if len(trace.starts) == 1 else f"{len(trace.starts):,} Squares at once"
        return f"{trace.name} is about to start at {where}."
    last = trace[step - 1]
    if last.kind == ORDER:
        return f"The open list is rearranged, and now begins with {last.square}."
    return f"{last.square} {_what_happened(trace, last, step - 1)}."


def _what_happened(trace: Trace, step: Step, index: int) -> str:
    waves, history = trace.waves, trace.open_list
    if step.kind == ADD:
        what = ADDED.get(trace.container, "goes on the open list")
        if step.entry in history.fronts:
            what = "goes to the front of the open list"
        elif index in history.orders:
            what = "is inserted into the open list"
        what += _details(trace, step.entry, room=40) + _improvement(trace, step.entry, index)
        return f"is marked, and {what}" if waves and trace.name == WAVES else what
    if step.kind == TAKE:
        what = TAKEN.get(trace.container, "comes off the open list")
        if (history.fronts or history.orders) and trace.container in ("queue", "stack"):
            what = f"is next, so it comes off the {trace.container}"
        return f"{what} and is expanded" if waves else what
    if step.kind == BLOCKED:
        held = terrain_of(step.square)
        if held and uppermost(held).blocks:
            return f"holds the {name_of(uppermost(held))}, so it is skipped"
        asked = [*filter(has_own_enter, held)]
        asked += [occupant for occupant, _ in trace.census.those_with("any_move")]
        names = " or the ".join(dict.fromkeys(map(name_of, asked)))
        return f"is skipped: the {names} will not allow this move" if asked else "is skipped"
    if step.kind == SEEN:
        if waves:
            return "holds the Mark, so it is skipped"
        cheaply = " at no greater cost" if trace.name in ("dijkstra", "astar") else ""
        return f"has been reached already{cheaply}, so it is skipped"
    if step.kind == PATH and trace.route:
        via = trace.route[index - len(trace)].via  # the path comes last
        return OTHERS[PATH] + ("" if via is None else f". It is reached {by_way_of(trace, via)}")
    return OTHERS.get(step.kind, "is marked" if waves else "is visited")


def _details(trace: Trace, entry: int, room: int | None = None) -> str:
    history = trace.open_list
    details = ""
    if history.priorities:
        details = f" with priority {history.priorities[entry]:.5g}"
        if sums := trace.sums(entry):
            details += f" (g {sums[0]:.5g} + h {sums[1]:.5g})"
    elif trace.container == "queue" and history.moves[entry] and trace.name != "bidirectional":
        details = f", {count(history.moves[entry], 'move')} from the start"
    if entry in history.vias:
        details += f", {by_way_of(trace, history.vias[entry])}"
    if entry in history.carrying:
        details += f", carrying {things(history.carrying[entry], room)}"
    return details


def _improvement(trace: Trace, entry: int, step: int) -> str:
    """What to add if the same state is waiting on a heap already, with a worse priority."""
    history = trace.open_list
    if trace.container != "heap" or history.length(step) > 2000:  # too many to look through
        return ""

    def state(entry: int) -> object:
        return history.places[entry], history.carrying.get(entry), history.times.get(entry)

    same = [other for other in history.waiting(step, False) if state(other) == state(entry)]
    best = min((history.priorities[other] for other in same), default=-inf)
    return f", which beats its earlier {best:.5g}" if history.priorities[entry] < best else ""


def by_way_of(trace: Trace, via: int) -> str:
    """How a move came to end somewhere else than where it went in."""
    return f"by way of {carrier_at(trace.square(via))}"


def carrier_at(square: Square) -> str:
    """Such as: the Portal 1 at (0, 2)."""
    names = [f"the {name_of(each)} at " for each in terrain_of(square) if has_own_enter(each)]
    return f"{''.join(names[-1:])}{square}"


def list_heading(trace: Trace, step: int) -> str:
    """What kind of open list it is, and how long."""
    if not trace.container:
        return "No open list"
    return f"Open list ({trace.open_list.length(step):,}): {HEADINGS[trace.container]}"


def entry_label(trace: Trace, entry: int) -> tuple[str, str]:
    """An entry of the open list in a few characters, and in full."""
    history = trace.open_list
    short = full = str(trace.square(history.places[entry]))
    if history.priorities:
        short += f" {figure(history.priorities[entry])}"
    full += _details(trace, entry)
    if history.times:
        short += f" t{history.times.get(entry, 0)}"
        full += f", at time {history.times.get(entry, 0)}"
    if entry in history.carrying:
        short += f" +{things(history.carrying[entry], 12)}"
    return short, full


def things(carrying: frozenset[object], room: int | None = None) -> str:
    """The things carried, in a steady order. If they need more room, they are counted instead."""
    text = ", ".join(sorted(map(_thing, carrying)))
    if room is None or len(text) <= room:
        return text
    kinds = Counter(_thing(t[0] if _is_tagged(t) else t) for t in carrying)
    text = ", ".join(kind if n == 1 else count(n, kind) for kind, n in sorted(kinds.items()))
    return text if len(text) <= room else count(len(carrying), "thing")


def figure(number: float) -> str:
    """A distance or a cost, as briefly as it can be written."""
    return f"{number:.0f}" if number % 1 == 0 or number >= 100 else f"{number:.1f}"


def _is_tagged(thing: object) -> TypeGuard[tuple[str, ...]]:
    return isinstance(thing, tuple) and len(thing) > 1 and isinstance(thing[0], str)


def _thing(thing: object) -> str:
    """("coin", (0, 3)) reads as: coin (0, 3)."""
    if isinstance(thing, Occupant):
        return name_of(thing)
    if not isinstance(thing, tuple):
        return str(thing)
    if len(thing) == 3 and type(thing[1]) is type(thing[2]) is int:
        return f"{_thing(thing[0])} {thing[1:]}"
    return str(thing) if all(type(part) is int for part in thing) else " ".join(map(_thing, thing))
