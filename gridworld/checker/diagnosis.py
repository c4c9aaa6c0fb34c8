"""Names the mistake behind the symptoms on many mazes. When it is not sure, it says `other`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..notation import Position
from ..search.space import COMPASS
from . import orders
from .course import SUBCLASS
from .faults import Fault, ending_fault
from .hints import HINTS
from .puzzles import CENTRE, CORRIDORS, Puzzle, room
from .trials import Examiner, Trial

# Symptoms that mean the same whatever else has happened, and their mistakes.
PLAIN = {
    "syntax": "syntax-error",
    "name": "misspelt-name",
    "inherited": "inherited",
    "wrap": "no-bounds-check",
    "wall": "wall-not-checked",
    "recursion": "recursion-limit",
    "crash": "crash",
    "index": "crash",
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


def plain_finding(trial: Trial) -> Finding:
    """What one Trial shows, taken at face value."""
    mistake = PLAIN.get(trial.symptom, "other")
    hint = trial.symptom.replace("idle", "never-visits") if mistake == "other" else ""
    if mistake == "crash" and trial.run.error in HINTS:
        hint = trial.run.error
    if mistake == "never-ends" and trial.run.cells("path"):
        hint = "predecessors"
    return Finding(mistake, trial, hint)


class Diagnosis:
    """The evidence from a suite of Trials, of which at least one failed."""

    def __init__(self, examiner: Examiner, trials: list[Trial]) -> None:
        self.examiner, self.trials = examiner, trials
        self.name = examiner.exercise.name
        self.failures = sorted(
            (t for t in trials if t.fault), key=lambda t: (t.puzzle.size, t.puzzle.exit is None)
        )

    def finding(self) -> Finding:
        """The likeliest cause."""
        if self.trials[-1].run.ending in ("timeout", "died"):  # and asking again would be as slow
            return plain_finding(self.trials[-1])
        return next(self._suspects())

    def _suspects(self) -> Iterator[Finding]:
        """Causes come before the effects that they could explain."""
        yield from self._plain("syntax", "name", "inherited")
        if not any(
            trial.run.events or trial.run.marks or trial.run.ending != "returned"
            for trial in self.trials
        ):
            written = self.failures[0].run.lines > 4 and self.examiner.exercise.defines != SUBCLASS
            yield Finding("other", self.failures[0], "never-visits" if written else "idle")
        if self._close_up.run.shared_rows:
            yield Finding("shared-rows", self.failures[0])
        yield from self._swapped()
        yield from self._bounds()
        yield from self._plain("first", "wall")
        yield from self._leaps()
        for trial in self.failures:
            if trial.run.error == "RecursionError":
                yield Finding(
                    "recursion-limit",
                    trial._replace(fault=ending_fault(trial.run)),
                    shrinkable=False,
                )
        yield from self._repeats()
        yield from self._plain("crash", "index")
        for trial in self._with("unmarked-start"):
            yield Finding("start-not-marked", trial)
        yield from self._directions()
        yield from self._plain("after-exit")
        yield from self._container()
        yield from self._endless()
        yield from self._plain("missed")
        yield from self._costs()
        yield from self._plain("order", "path-ends", "path", "path-long", "distance", "return")
        yield plain_finding(self.failures[0])

    def _swapped(self) -> Iterator[Finding]:
        """Right on square mazes, or at least on those that are their own mirror image."""
        if len(self.trials) < 40:
            return
        if not any(t.puzzle.height == t.puzzle.width for t in self.failures):
            yield Finding("row-col-swapped", self.failures[0])
        if (
            not any(t.puzzle.is_symmetric() for t in self.failures)
            and self._with("index")
            and self._with("wall")
        ):
            yield Finding("row-col-swapped", self._with("index")[0])

    def _bounds(self) -> Iterator[Finding]:
        """An index that is wrong only while the maze has no border."""
        for trial in self._with("index")[:1]:
            if self._with("wall"):
                return
            if trial.run.outside or self.examiner.trial(trial.puzzle.walled()).symptom != "index":
                yield Finding("no-bounds-check", trial)

    def _leaps(self) -> Iterator[Finding]:
        """A cell that no move leads to: through a wall, round the edge, or by a strange step."""
        if self._with("jump") or self._with("wrap"):
            walled_off = self.examiner.trial(Puzzle("#####/#S#E#/#####"))
            if walled_off.symptom == "jump":
                message = "your search went through the wall at (1, 2)."
                yield Finding("wall-not-checked", _saying(walled_off, message), shrinkable=False)
        yield from self._plain("jump", "wrap")

    def _repeats(self) -> Iterator[Finding]:
        """Which cells are visited twice, and on which mazes, tells the marking mistakes apart."""
        # Asking about one cell twice running is a slip of its own, and says nothing of marks.
        twice = [t for t in self._with("twice") if _came_back_to(t)]
        if twice:
            yield from self._marking_mistake(twice)
        yield from self._plain("twice")

    def _marking_mistake(self, twice: list[Trial]) -> Iterator[Finding]:
        only_the_start = all(_came_back_to(t) == [t.puzzle.start] for t in twice)
        unending = [
            t
            for t in twice
            if t.run.ending == "endless" and not t.run.cells("path") and not t.puzzle.has_loop
        ]
        if only_the_start and self.name == "dfs":
            yield from self._container()
        if only_the_start:
            yield Finding("start-not-marked", twice[0])
        if all(trial.puzzle.has_loop for trial in twice):
            yield Finding(self._late_mark, twice[0])
        if unending and self.name != "bfs" and self._close_up.run.has_marks:
            yield Finding("missing-visited-check", twice[0])
        if unending:
            yield Finding("never-ends", unending[0], "never-marks", shrinkable=False)

    def _directions(self) -> Iterator[Finding]:
        """A corridor of two cells that it cannot get along."""
        stuck = {
            way: trial
            for way, text in CORRIDORS.items()
            for trial in self._with("missed")
            if trial.puzzle.text == Puzzle(text).text
        }
        if not stuck:
            return
        run = self.examiner.trial(CENTRE).run
        offsets = {(row - 2, col - 2) for row, col in [*run.cells("visit"), *run.marks]}
        reach = {
            way: max((r * down + c * across for r, c in offsets), default=0)
            for way, (down, across) in zip(CORRIDORS, COMPASS.values())
        }
        if not any(reach.values()):
            yield Finding("other", next(iter(stuck.values())), "stays-put", shrinkable=False)
        for way, trial in stuck.items():
            if reach[way] == 0:
                yield Finding(
                    "missing-direction",
                    _saying(trial, f"your search never moves {way}."),
                    shrinkable=False,
                )
        way = "east" if "east" in stuck else next(iter(stuck))
        if max(reach.values()) < 2:
            yield Finding("other", stuck[way], "stays-put", shrinkable=False)
        sides = [
            1 in (reach[a], reach[b]) and reach[a] != reach[b]
            for a, b in (("north", "south"), ("east", "west"))
        ]
        if any(sides) and not self.examiner.trial(stuck[way].puzzle.walled()).fault:
            yield Finding("other", stuck[way], "tight-bounds", shrinkable=False)
        message = f"your search did not move {way} here, though it does on other mazes."
        yield Finding(
            "missing-direction", _saying(stuck[way], message), "gives-up", shrinkable=False
        )

    def _container(self) -> Iterator[Finding]:
        """An order that is wrong, but is just what another container would give."""
        wrong, container = (
            self._with("order") or self._with("distance"),
            self._close_up.run.container,
        )
        if not wrong or self._with("missed"):
            return
        stacked = (
            container == "stack"
            or self._follows(orders.deepest_first)
            or self._follows(orders.marked_on_push)
        )
        if self.name in ("bfs", "waves") and stacked:
            yield Finding("wrong-container", wrong[0], "needs-a-queue")
        if self.name in ("dfs", "backtrack"):
            if self._follows(orders.nearest_first):
                yield Finding("wrong-container", wrong[0], "needs-a-stack")
            if stacked:
                yield Finding("marked-on-push", wrong[0])

    def _endless(self) -> Iterator[Finding]:
        """Running on only in large rooms is work that doubles, and not a loop."""
        for trial in self._with("endless")[:1]:
            if trial.puzzle.size <= 16 or not trial.puzzle.has_loop:
                yield plain_finding(trial)
            run = self._close_up.run
            kind = "visit" if self.examiner.exercise.defines == SUBCLASS else "add"
            cell, times = (Counter(run.cells(kind)).most_common(1) or [((0, 0), 0)])[0]
            if times <= 8:
                yield Finding(
                    "too-slow",
                    _saying(
                        trial, "your search is right on small mazes, but did not finish this one."
                    ),
                    "doubling",
                    shrinkable=False,
                )
            message = f"your search took up {cell} {times} times. The work doubles with each row."
            event = [i for i, e in enumerate(run.events) if (e.kind, e.cell) == (kind, cell)][1]
            yield Finding(
                self._late_mark,
                self._close_up._replace(fault=Fault("twice", message, event)),
                shrinkable=False,
            )

    def _costs(self) -> Iterator[Finding]:
        if self.name in ("dijkstra", "astar"):
            for trial in self._with("path-long"):
                yield Finding("not-cheapest", trial)
        names = {
            "dijkstra": "not-cheapest",
            "astar": "estimate-unused",
            "wall_follower": "hand-off-wall",
        }
        if self.name in names:
            for trial in self._with("order"):
                yield Finding(names[self.name], trial)

    @cached_property
    def _close_up(self) -> Trial:
        """A run in an open room, with a look at the student's variables."""
        return self.examiner.trial(
            Puzzle("S.../..../..../...E") if self.name == "astar" else room(4, 4), detail=True
        )

    @property
    def _late_mark(self) -> str:
        queued = self.name == "bfs" or self.examiner.exercise.defines == SUBCLASS
        return "marked-on-dequeue" if queued else "missing-visited-check"

    def _follows(self, rule: orders.Rule) -> bool:
        looped = [trial for trial in self.trials if trial.puzzle.has_loop]
        return all(
            rule(t.puzzle, list(dict.fromkeys(t.run.cells("visit")))) is None for t in looped
        )

    def _with(self, symptom: str) -> list[Trial]:
        return [trial for trial in self.failures if trial.symptom == symptom]

    def _plain(self, *symptoms: str) -> Iterator[Finding]:
        return (plain_finding(trial) for symptom in symptoms for trial in self._with(symptom))


def _came_back_to(trial: Trial) -> list[Position]:
    """A cell for each time that the search left it and later visited it again."""
    visits = Counter(cell for cell, _ in groupby(trial.run.cells("visit")))
    return list((visits - Counter(visits.keys())).elements())


def _saying(trial: Trial, message: str) -> Trial:
    return trial._replace(fault=Fault(trial.symptom, message))
