"""Names the mistake behind a search's symptoms on many mazes, where the evidence bears it out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from gridworld.checker.judge.findings import Finding
from gridworld.checker.judge.trials import Trial
from gridworld.course import orders
from gridworld.course.mazes import CENTRE, CORRIDORS
from gridworld.course.puzzles import BY_HAND, Puzzle
from gridworld.course.rules import Fault
from gridworld.engine.moves import COMPASS

from .evidence import Evidence, came_back_to

Suspect = Callable[[Evidence], Finding | None]


def any_of(*symptoms: str) -> Suspect:
    """The simplest failure with the first of these symptoms that there is."""
    return lambda evidence: next(map(evidence.plain, evidence.showing(*symptoms)), None)


def _does_nothing(evidence: Evidence) -> Finding | None:
    """It returns without touching any maze, and has hardly been begun."""
    runs = [trial.run for trial in evidence.trials]
    if any(run.events or run.marks or run.ending != "returned" for run in runs):
        return None
    return Finding("other", evidence.failures[0], "" if runs[0].lines > 4 else "first-step", False)


def _shared_rows(evidence: Evidence) -> Finding | None:
    shared = "shared-rows" in evidence.examiner.close_up.run.facts
    return Finding("shared-rows", evidence.failures[0], "shared-rows") if shared else None


def _swapped(evidence: Evidence) -> Finding | None:
    """It is right on square mazes, or at least on those that are their own mirror image."""
    failed, first = [trial.puzzle for trial in evidence.trials if trial.fault], evidence.failures[0]
    if all(p.height != p.width for p in failed) and len(evidence.trials) > 40:
        squared_up = evidence.try_on(first.puzzle.squared())
        return None if squared_up.fault else Finding("row-col-swapped", first, "right-if-square")
    off_the_grid = evidence.showing("index")
    if off_the_grid and evidence.showing("wall") and not any(p.is_symmetric() for p in failed):
        return Finding("row-col-swapped", off_the_grid[0], "right-if-symmetric")
    return None


def _no_bounds(evidence: Evidence) -> Finding | None:
    """An index is wrong, in a square maze too, but only while the maze has no border."""
    trials = [trial for trial in evidence.showing("index") if not trial.run.cells("path")]
    if (
        not any(trial.puzzle.height == trial.puzzle.width for trial in trials)
        or evidence.showing("wall")
        or trials[0].fault
        and trials[0].fault.stage == "path"
    ):
        return None
    if evidence.try_on(trials[0].puzzle.walled()).symptom != "index":
        return Finding("no-bounds-check", trials[0], "wrap")
    return None


def _through_walls(evidence: Evidence) -> Finding | None:
    """It gets past a wall without visiting or marking it."""
    if evidence.showing("jump", "wrap"):
        trial = evidence.try_on(Puzzle("#####/#S#E#/#####"))
        if trial.symptom == "jump" and not evidence.try_on(Puzzle("#####/#S.E#/#####")).fault:
            return _shown("wall-not-checked", trial, Fault("jump:wall", {"cell": (1, 2)}), "wall")
    return None


def _too_deep(evidence: Evidence) -> Finding | None:
    for trial in evidence.failures:
        if trial.run.ending.partition(":")[0] == "recursion":
            return _shown("recursion-limit", trial, Fault(trial.run.ending, trial.run.fields))
    return None


def _marking(evidence: Evidence) -> Finding | None:
    """Which cells it comes back to, and on which mazes, tells the marking mistakes apart."""
    twice = [trial for trial in evidence.showing("twice") if came_back_to(trial)]
    if not twice:
        return None
    if all(came_back_to(trial) == [trial.puzzle.start] for trial in twice):
        if evidence.exercise.open_list == "stack":  # marking on the pop could not miss the start
            return _container(evidence) or _named("marked-on-push", twice[0])
        return _named("start-not-marked", twice[0])
    if all(trial.puzzle.has_loop for trial in twice):
        return _named(_late_mark(evidence), twice[0])
    for trial in twice:  # to and fro for ever, even in a corridor?
        if trial.run.ending == "endless" and not (trial.run.cells("path") or trial.puzzle.has_loop):
            has_marks = "has-marks" in evidence.examiner.close_up.run.facts
            if evidence.exercise.open_list != "queue" and has_marks:
                return _named("missing-visited-check", twice[0])
            return Finding("never-ends", trial, "to-and-fro", shrinkable=False)
    return None


def _directions(evidence: Evidence) -> Finding | None:
    """There is a corridor of two cells that it cannot get along."""
    missed = {trial.puzzle.text: trial for trial in evidence.showing("missed")}
    stuck = {way: missed[text] for way, text in CORRIDORS.items() if text in missed}
    if not stuck or not evidence.exercise.suits(CENTRE):
        return None
    reach = _reach(evidence)
    way = next((way for way in stuck if not reach[way]), "east" if "east" in stuck else min(stuck))
    trial, fields = stuck[way], {"way": way, "cell": stuck[way].puzzle.exit}
    if not reach[way] and any(reach.values()):
        return _shown("missing-direction", trial, Fault("missed:never", fields))
    if max(reach.values()) < 2:
        return Finding("other", trial, "missed:stays-put", shrinkable=False)
    if 1 in reach.values() and not evidence.try_on(trial.puzzle.walled()).fault:
        return Finding("other", trial, "missed:edge", shrinkable=False)
    return _shown("missing-direction", trial, Fault("missed:here", fields))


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
    used, needed = evidence.examiner.close_up.run.container, evidence.exercise.open_list
    deep = any(map(evidence.follows, (orders.deepest_first, orders.marked_on_push)))
    if needed == "queue" and (used == "stack" or deep):
        return Finding("wrong-container", wrong[0], "needs-a-queue")
    if needed in ("stack", "calls"):
        if evidence.follows(orders.nearest_first):
            return Finding("wrong-container", wrong[0], "needs-a-stack")
        if evidence.follows(orders.marked_on_push):
            return _named("marked-on-push", wrong[0])
    return None


def _doubling(evidence: Evidence) -> Finding | None:
    """Running on only in large rooms is work that doubles, and not an endless loop."""
    endless = evidence.showing("endless")
    if not endless or endless[0].puzzle.size <= BY_HAND or not endless[0].puzzle.has_loop:
        return None
    close_up = evidence.examiner.close_up
    kind = "visit" if close_up.run.marks else "add"
    for cell, times in Counter(close_up.run.cells(kind)).most_common(1):
        if times > 8:
            events = [i for i, e in enumerate(close_up.run.events) if e[:2] == (kind, cell)]
            fault = Fault("endless:doubling", {"cell": cell, "times": times}, events[1])
            return _shown(_late_mark(evidence), close_up, fault, _late_mark(evidence))
    return _shown("too-slow", endless[0], Fault("endless:large"))


def _endless(evidence: Evidence) -> Finding | None:
    """What it was doing, over and over, when it was stopped."""
    for trial in evidence.showing("endless"):
        path = trial.run.cells("path")
        hint = "to-and-fro" if came_back_to(trial) else ""
        if len(path) > len(set(path)):
            hint = "path-stuck" if path[-1] == path[-2] else "path-circles"
        return Finding("never-ends", trial, hint)
    return None


def _late_mark(evidence: Evidence) -> str:
    queued = evidence.exercise.open_list == "queue"
    return "marked-on-dequeue" if queued else "missing-visited-check"


def _named(mistake: str, trial: Trial) -> Finding:
    return Finding(mistake, trial, mistake)


def _shown(mistake: str, trial: Trial, fault: Fault, hint: str = "") -> Finding:
    """A Finding on just this maze, told as this Fault."""
    return Finding(mistake, trial._replace(fault=fault), hint, shrinkable=False)


# Causes come before the effects that they could explain.
SEARCH_SUSPECTS: list[Suspect] = [
    any_of("syntax", "absent", "name", "inherited"),
    _does_nothing,
    _shared_rows,
    _swapped,
    _no_bounds,
    any_of("first", "wall"),
    _through_walls,
    any_of("jump", "wrap"),
    _too_deep,
    _marking,
    any_of("twice", "crash", "index", "unmarked-start"),
    _directions,
    any_of("after-exit"),
    _container,
    _doubling,
    _endless,
    any_of("missed", "order", "path-ends", "path", "path-long", "distance", "return"),
]
