"""Names the mistake behind the symptoms on many mazes. When it is not sure, it says `other`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...course import orders
from ...course.puzzles import BY_HAND, CENTRE, CORRIDORS, Puzzle
from ...engine.moves import COMPASS
from ..judge.faults import Fault, ending_fault
from ..judge.trials import Trial
from .evidence import Evidence, came_back_to
from .hints import HINTS

# Symptoms that speak for themselves, and their mistakes.
PLAIN = {
    "syntax": "syntax-error",
    "name": "misspelt-name",
    "inherited": "inherited",
    "wrap": "no-bounds-check",
    "wall": "wall-not-checked",
    "recursion": "recursion-limit",
    "crash": "crash",
    "index": "crash",
    "unmarked-start": "start-not-marked",
    "after-exit": "exit-ignored",
    "endless": "never-ends",
    "path-ends": "path-incomplete",
    "return": "wrong-return",
    "distance": "wrong-distance",
    "colour": "wrong-colour",
    "neighbours": "wrong-neighbours",
}


class Finding(NamedTuple):
    """A mistake, the Trial that shows it, and which hint suits it if not the mistake's own."""

    mistake: str
    trial: Trial
    hint: str = ""
    shrinkable: bool = True


Suspect = Callable[[Evidence], Finding | None]


def diagnose(evidence: Evidence) -> Finding:
    """The first suspect that fits. Causes come before the effects that they could explain."""
    suspects: list[Suspect] = [
        _any_of("syntax", "name", "inherited"),
        _does_nothing,
        _shared_rows,
        _swapped,
        _no_bounds,
        _any_of("first", "wall"),
        _through_walls,
        _any_of("jump", "wrap"),
        _too_deep,
        _marking,
        _any_of("twice", "crash", "index", "unmarked-start"),
        _directions,
        _any_of("after-exit"),
        _container,
        _doubling,
        _any_of("endless", "missed"),
        _own_rule,
        _any_of("order", "path-ends", "path", "path-long", "distance", "return"),
    ]
    findings = (suspect(evidence) for suspect in suspects)
    return next(filter(None, findings), plain_finding(evidence.failures[0]))


def plain_finding(trial: Trial) -> Finding:
    """What one Trial shows, taken at face value."""
    mistake = PLAIN.get(trial.symptom, "other")
    if mistake == "crash" and trial.run.error in HINTS:
        return Finding(mistake, trial, trial.run.error)
    if mistake == "never-ends" and trial.run.cells("path"):
        return Finding(mistake, trial, "predecessors")
    if mistake == "never-ends" and came_back_to(trial):
        return Finding(mistake, trial, "never-marks")
    if mistake == "crash" and "'method'" in trial.run.message:
        return Finding(mistake, trial, "brackets")
    return Finding(mistake, trial, trial.symptom if mistake == "other" else "")


def _any_of(*symptoms: str) -> Suspect:
    return lambda evidence: next(map(plain_finding, evidence.showing(*symptoms)), None)


def _does_nothing(evidence: Evidence) -> Finding | None:
    """It returns without touching any maze, and has hardly been begun."""
    runs = [trial.run for trial in evidence.trials]
    if any(run.events or run.marks or run.ending != "returned" for run in runs):
        return None
    begun = runs[0].lines > 4 and not evidence.is_subclass
    return Finding("other", evidence.failures[0], "idle" if begun else "first-step", False)


def _shared_rows(evidence: Evidence) -> Finding | None:
    shared = evidence.close_up.run.shared_rows
    return Finding("shared-rows", evidence.failures[0]) if shared else None


def _swapped(evidence: Evidence) -> Finding | None:
    """It is right on square mazes, or at least on those that are their own mirror image."""
    failed, first = [trial.puzzle for trial in evidence.failures], evidence.failures[0]
    if all(p.height != p.width for p in failed) and len(evidence.trials) > 40:
        squared_up = evidence.try_on(first.puzzle.squared())
        return None if squared_up.fault else Finding("row-col-swapped", first)
    off_the_grid = evidence.showing("index")
    if off_the_grid and evidence.showing("wall") and not any(p.is_symmetric() for p in failed):
        return Finding("row-col-swapped", off_the_grid[0])
    return None


def _no_bounds(evidence: Evidence) -> Finding | None:
    """An index is wrong, but only while the maze has no border."""
    trials = evidence.showing("index")
    if not trials or evidence.showing("wall"):
        return None
    if trials[0].run.outside or evidence.try_on(trials[0].puzzle.walled()).symptom != "index":
        return Finding("no-bounds-check", trials[0])
    return None


def _through_walls(evidence: Evidence) -> Finding | None:
    """It gets past a wall without visiting or marking it."""
    if evidence.showing("jump", "wrap"):
        trial = evidence.try_on(Puzzle("#####/#S#E#/#####"))
        if trial.symptom == "jump":
            return _shown("wall-not-checked", trial, "your search went through the wall at (1, 2).")
    return None


def _too_deep(evidence: Evidence) -> Finding | None:
    for trial in evidence.failures:
        if trial.run.error == "RecursionError":
            trial = trial._replace(fault=ending_fault(trial.run))
            return Finding("recursion-limit", trial, shrinkable=False)
    return None


def _marking(evidence: Evidence) -> Finding | None:
    """Which cells it comes back to, and on which mazes, tells the marking mistakes apart."""
    twice = [trial for trial in evidence.showing("twice") if came_back_to(trial)]
    if not twice:
        return None
    if all(came_back_to(trial) == [trial.puzzle.start] for trial in twice):
        if evidence.exercise == "dfs":  # marking on the pop could not have missed the start
            return _container(evidence) or Finding("marked-on-push", twice[0])
        return Finding("start-not-marked", twice[0])
    if all(trial.puzzle.has_loop for trial in twice):
        return Finding(_late_mark(evidence), twice[0])
    for trial in twice:  # to and fro for ever, even in a corridor?
        if trial.run.ending == "endless" and not (trial.run.cells("path") or trial.puzzle.has_loop):
            if evidence.exercise != "bfs" and evidence.close_up.run.has_marks:
                return Finding("missing-visited-check", twice[0])
            return Finding("never-ends", trial, "never-marks", shrinkable=False)
    return None


def _directions(evidence: Evidence) -> Finding | None:
    """There is a corridor of two cells that it cannot get along."""
    missed = {trial.puzzle.text: trial for trial in evidence.showing("missed")}
    stuck = {way: missed[text] for way, text in CORRIDORS.items() if text in missed}
    if not stuck:
        return None
    reach = _reach(evidence)
    way = next((way for way in stuck if not reach[way]), "east" if "east" in stuck else min(stuck))
    trial = stuck[way]
    if not reach[way] and any(reach.values()):
        return _shown("missing-direction", trial, f"your search never moves {way}.")
    if max(reach.values()) < 2:
        return Finding("other", trial, "stays-put", shrinkable=False)
    if 1 in reach.values() and not evidence.try_on(trial.puzzle.walled()).fault:
        return Finding("other", trial, "tight-bounds", shrinkable=False)
    message = f"your search did not move {way} here, though it does on other mazes."
    return _shown("missing-direction", trial, message)._replace(hint="gives-up")


def _reach(evidence: Evidence) -> dict[str, int]:
    """How far it gets each way from the middle of a room, where the edge is 2 away."""
    run = evidence.try_on(CENTRE).run
    offsets = [(row - 2, col - 2) for row, col in [CENTRE.start, *run.cells("visit"), *run.marks]]
    return {
        way: max(row * down + col * across for row, col in offsets)
        for way, (down, across) in zip(CORRIDORS, COMPASS.values())
    }


def _container(evidence: Evidence) -> Finding | None:
    """The order is wrong, but is just what another container would give."""
    wrong = evidence.showing("order", "distance")
    if not wrong or evidence.showing("missed"):
        return None
    stacked = evidence.close_up.run.container == "stack"
    stacked |= any(map(evidence.follows, (orders.deepest_first, orders.marked_on_push)))
    if evidence.exercise in ("bfs", "waves") and stacked:
        return Finding("wrong-container", wrong[0], "needs-a-queue")
    if evidence.exercise in ("dfs", "backtrack"):
        if evidence.follows(orders.nearest_first):
            return Finding("wrong-container", wrong[0], "needs-a-stack")
        if stacked:
            return Finding("marked-on-push", wrong[0])
    return None


def _doubling(evidence: Evidence) -> Finding | None:
    """Running on only in large rooms is work that doubles, and not an endless loop."""
    endless = evidence.showing("endless")
    if not endless or endless[0].puzzle.size <= BY_HAND or not endless[0].puzzle.has_loop:
        return None
    close_up, kind = evidence.close_up, "visit" if evidence.is_subclass else "add"
    for cell, times in Counter(close_up.run.cells(kind)).most_common(1):
        if times > 8:
            events = [i for i, e in enumerate(close_up.run.events) if e[:2] == (kind, cell)]
            message = f"your search took up {cell} {times} times. The work doubles with each row."
            return _shown(_late_mark(evidence), close_up, message, event=events[1])
    message = "your search is right on small mazes, but did not finish this one."
    return _shown("too-slow", endless[0], message)._replace(hint="doubling")


def _own_rule(evidence: Evidence) -> Finding | None:
    """It breaks the one rule that its exercise is about."""
    mistakes = {
        ("dijkstra", "path-long"): "not-cheapest",
        ("dijkstra", "order"): "not-cheapest",
        ("astar", "path-long"): "not-cheapest",
        ("astar", "order"): "estimate-unused",
        ("wall_follower", "order"): "hand-off-wall",
    }
    for trial in evidence.showing("path-long", "order"):
        if mistake := mistakes.get((evidence.exercise, trial.symptom)):
            return Finding(mistake, trial)
    return None


def _late_mark(evidence: Evidence) -> str:
    queued = evidence.exercise == "bfs" or evidence.is_subclass
    return "marked-on-dequeue" if queued else "missing-visited-check"


def _shown(mistake: str, trial: Trial, message: str, event: int | None = None) -> Finding:
    """A Finding on just this maze, in these words."""
    fault = Fault(trial.symptom, message, event)
    return Finding(mistake, trial._replace(fault=fault), shrinkable=False)
