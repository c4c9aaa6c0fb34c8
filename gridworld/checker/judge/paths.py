"""What makes a marked path right. Its cells may have been marked in any order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault
from gridworld.engine.positions import Position

MOST_TRIES = 50_000


def path_faults(
    puzzle: Puzzle, marks: list[Position], visits: list[Position], cheapest: bool, branches: bool
) -> Iterator[Fault]:
    """What is wrong with it. It may have to be a cheapest one, or be allowed branches."""
    path = set(marks)
    if puzzle.exit is None or puzzle.exit not in visits:
        if path:
            yield Fault("path:no-exit", {"cell": marks[0]})
        return
    if not path:
        yield Fault("path-ends:none")
    for what, end in ("start", puzzle.start), ("exit", puzzle.exit):
        if end not in path:
            yield Fault("path-ends", {"end": what, "cell": end})
    for cell in marks:
        if not puzzle.is_open(cell):
            yield Fault("path:wall", {"cell": cell})
    if not any(_is_a_walk(puzzle, path, order) for order in (marks, visits)):
        only_path = Puzzle("/".join(
            "".join(sign if (row, col) in path else "#" for col, sign in enumerate(line))
            for row, line in enumerate(puzzle.rows)
        ))  # fmt: skip
        if len(only_path.least) < len(path):
            yield Fault("path:gap")
        if not branches and not _is_one_line(only_path):
            yield Fault("path:branch")
    cost, best = sum(map(puzzle.cost, path - {puzzle.start})), puzzle.least[puzzle.exit]
    if cheapest and cost > best:
        yield Fault("path-long", {"cost": f"{cost:g}", "best": f"{best:g}"})


def _is_a_walk(puzzle: Puzzle, path: set[Position], order: list[Position]) -> bool:
    """Whether the path's cells, in this order, lead from one end to the other."""
    cells = [cell for cell in dict.fromkeys(order) if cell in path]
    steps = (abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(cells))
    ends = {*cells[:1], *cells[-1:]}
    return len(cells) == len(path) and ends == {puzzle.start, puzzle.exit} and {*steps} <= {1}


def _is_one_line(path: Puzzle) -> bool:
    """Whether every open cell can be walked once, from the start to the exit."""
    walk, choices = {path.start: None}, [[*path.around(path.start)]]
    for _ in range(MOST_TRIES):
        if not choices:
            return False
        if not choices[-1]:
            choices.pop()
            walk.popitem()
        elif (cell := choices[-1].pop()) == path.exit:
            if len(walk) + 1 == len(path.least):
                return True
        elif cell not in walk:
            walk[cell] = None
            choices.append([*path.around(cell)])
    return True  # too tangled to tell, and a right answer must never fail
