"""The first thing wrong with one run on one maze. Why it went wrong is diagnosis.py's job."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import islice
from typing import NamedTuple

from ...course.catalogue import SUBCLASS, Exercise
from ...course.orders import RULES
from ...course.puzzles import Puzzle
from ...engine.positions import Position
from ...support.colours import parse
from ..runners.run import Run
from .paths import path_faults

OUT_OF_ORDER = {
    "bfs": "your search visited {cell} before {due}, which is nearer to the start.",
    "dijkstra": "your search visited {cell} before {due}, which is cheaper to reach.",
    "astar": "your search visited {cell}, which an estimate would have shown to be no use.",
    "wall_follower": "your search went to {cell}, where a hand on the wall leads to {due}.",
}
NOT_DEEPEST = "your search went back to {cell} while it could still go deeper, to {due}."


class Fault(NamedTuple):
    """A symptom, in a word and in a sentence, with the event at which it showed if there is one."""

    symptom: str
    message: str
    event: int | None = None


def first_fault(exercise: Exercise, puzzle: Puzzle, run: Run) -> Fault | None:
    """None if the run was right in every way."""
    faults = _marking_faults if exercise.defines == SUBCLASS else _solving_faults
    return next(faults(exercise.name, puzzle, run), None)


def ending_fault(run: Run) -> Fault | None:
    """What is wrong with how a run ended, if it did not return."""
    said = f"{run.error}: {run.message}".rstrip(": ")
    if run.ending == "returned":
        return None
    if run.ending == "inherited":
        return Fault("inherited", f"your code used the library's own {run.message}.")
    if run.ending in ("endless", "timeout"):
        return Fault("endless", "your code was still running when it was stopped.")
    if run.ending != "error":
        return Fault("crash", "your code ended the whole Python process.")
    if run.error == "SyntaxError":
        return Fault("syntax", f"Python cannot read your file: {run.message}.")
    if run.nearest is not None:
        guess = f" Did you mean {run.nearest}?" if run.nearest else ""
        return Fault(
            "name", (run.message if run.error == "Absent" else said).rstrip(".") + f".{guess}"
        )
    if run.error == "RecursionError":
        return Fault("recursion", "your recursion went deeper than Python allows.")
    if run.error in ("SystemExit", "MemoryError"):
        return Fault(
            "crash",
            "your code called exit()."
            if run.error == "SystemExit"
            else "your code filled the memory.",
        )
    indexing = run.error in ("IndexError", "KeyError") and "empty" not in run.message
    return Fault("index" if indexing else "crash", f"your code raised {said.rstrip('.')}.")


def _solving_faults(name: str, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
    firsts: dict[Position, int] = {}  # each cell visited, with its event
    fault = _visit_fault(name, puzzle, run, firsts)
    visits = list(firsts)
    paths = [
        Fault(*wrong) for wrong in islice(path_faults(name, puzzle, run.cells("path"), visits), 1)
    ]
    # For A*, a dear path matters more than the wasted visits that came before it.
    yield from (fault for fault in paths if name == "astar" and fault.symptom == "path-long")
    if breach := RULES[name](puzzle, visits):
        cell, due = visits[breach[0]], breach[1]
        yield Fault(
            "order", OUT_OF_ORDER.get(name, NOT_DEEPEST).format(cell=cell, due=due), firsts[cell]
        )
    yield from filter(None, [fault, ending_fault(run)])
    if not visits:
        yield Fault("idle", "your solve never called maze.visit.")
    found = puzzle.exit in firsts
    may_give_up = name == "wall_follower" and puzzle.has_loop
    if not found and not may_give_up and (missed := _nearest_missing(puzzle, firsts)):
        yield Fault(
            "missed", f"your search stopped without visiting {missed}, which can be reached."
        )
    yield from paths
    if run.value != str(found):
        outcome = "found the exit" if found else "found no way out"
        yield Fault(
            "return", f"your search {outcome}, but solve returned {run.value}, not {found}."
        )


def _visit_fault(name: str, puzzle: Puzzle, run: Run, firsts: dict[Position, int]) -> Fault | None:
    """The first visit that no order could excuse. `firsts` is filled with those before it."""
    for index, (kind, cell, _) in enumerate(run.events):
        if kind != "visit":
            continue
        if not firsts and cell != puzzle.start:
            return Fault("first", f"your search began at {cell}, and not at the start.", index)
        if not puzzle.is_open(cell):
            return Fault("wall", f"your search visited {cell}, which is a wall.", index)
        if puzzle.exit in firsts:
            if cell == puzzle.exit:
                return Fault("twice", f"your search visited {cell} twice.", index)
            return Fault(
                "after-exit", f"your search went on to {cell} after it had visited the exit.", index
            )
        if cell in firsts and name != "wall_follower":
            return Fault("twice", f"your search visited {cell} twice.", index)
        if (
            firsts
            and cell not in firsts
            and not any(other in firsts for other in puzzle.around(cell))
        ):
            return _jump(puzzle, cell, firsts, f"your search visited {cell}", index)
        firsts.setdefault(cell, index)
    return None


def _marking_faults(name: str, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
    marked = dict.fromkeys([*run.cells("visit"), *run.marks])
    events = {
        cell: index
        for index, (kind, cell, _) in reversed(list(enumerate(run.events)))
        if kind == "visit"
    }
    for cell in marked:
        if not puzzle.is_open(cell):
            yield Fault(
                "wall", f"your search marked {cell}, which holds the Wall.", events.get(cell)
            )
        if cell not in puzzle.least:
            yield _jump(puzzle, cell, puzzle.least, f"your search marked {cell}", events.get(cell))
    yield from filter(None, [ending_fault(run)])
    if puzzle.start not in run.marks:
        yield Fault("unmarked-start", f"your search never marked the start, {puzzle.start}.")
    if missed := _nearest_missing(puzzle, run.marks):
        yield Fault(
            "missed", f"your search stopped without marking {missed}, which can be reached."
        )
    if name == "waves":
        yield from _wave_faults(puzzle, run, events)
    if name == "neighbours":
        for cell in run.marks:
            kept = run.neighbours.get(cell, set())
            if lost := set(puzzle.around(cell)) - kept:
                yield Fault(
                    "neighbours", f"the Square {cell} does not keep its neighbour {min(lost)}."
                )
            if far := [o for o in kept if abs(o[0] - cell[0]) + abs(o[1] - cell[1]) > 1]:
                yield Fault(
                    "neighbours", f"the Square {cell} keeps {min(far)}, which is not beside it."
                )


def _wave_faults(puzzle: Puzzle, run: Run, events: dict[Position, int]) -> Iterator[Fault]:
    for cell in sorted(run.marks, key=puzzle.least.__getitem__):
        if run.marks[cell] != (truth := int(puzzle.least[cell])):
            message = f"{cell} has the distance {run.marks[cell]}, but should have {truth}."
            yield Fault("distance", message, events.get(cell))
    colours = run.colours or []
    for distance, colour in enumerate(colours):
        if parse(colour) is None:
            yield Fault(
                "colour",
                f"wave_colour({distance}, {len(colours) - 1}) gave {colour}: not a colour.",
            )
        if distance and len(colours) <= 8 and parse(colour) == parse(colours[distance - 1]):
            yield Fault(
                "colour", f"the waves at distances {distance - 1} and {distance} are both {colour}."
            )


def _jump(
    puzzle: Puzzle, cell: Position, reached: Container[Position], did: str, event: int | None
) -> Fault:
    """A cell that no move leads to: by wrapping round the edge, or in some other way."""
    row, col = cell
    bottom, right = puzzle.height - 1, puzzle.width - 1
    opposite = [(bottom - row, col)] * (row in (0, bottom) and bottom > 1) + [
        (row, right - col)
    ] * (col in (0, right) and right > 1)
    if any(other in reached for other in opposite):
        return Fault("wrap", f"{did}, by going off one edge and coming back at the other.", event)
    return Fault("jump", f"{did}, which is not beside any cell that it had reached.", event)


def _nearest_missing(puzzle: Puzzle, reached: Container[Position]) -> Position | None:
    missing = [cell for cell in puzzle.least if cell not in reached]
    return min(missing, key=puzzle.least.__getitem__, default=None)
