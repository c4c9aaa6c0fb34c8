"""What makes a marked path right. Its cells may have been marked in any order."""

from __future__ import annotations

from collections.abc import Iterator

from ...course.puzzles import Puzzle
from ...engine.positions import Position

MOST_TRIES = 50_000


def path_faults(
    name: str, puzzle: Puzzle, marks: list[Position], visits: list[Position]
) -> Iterator[tuple[str, str]]:
    """Each symptom, with its sentence."""
    path = set(marks)
    if name == "wall_follower" and not (path and puzzle.exit in visits):
        return  # it may mark its way as it goes, or not at all
    if puzzle.exit is None or puzzle.exit not in visits:
        if path:
            yield (
                "path",
                f"there is no way out, but your search marked {marks[0]} as part of a path.",
            )
        return
    if not path:
        yield "path-ends", "your search found the exit, but never called maze.mark_path."
    for what, end in ("start", puzzle.start), ("exit", puzzle.exit):
        if end not in path:
            yield "path-ends", f"the path that you marked lacks the {what}, {end}."
    for cell in marks:
        if not puzzle.is_open(cell):
            yield "path", f"the path that you marked goes through the wall at {cell}."
    only_path = Puzzle("/".join(
        "".join(sign if (row, col) in path else "#" for col, sign in enumerate(line))
        for row, line in enumerate(puzzle.rows)
    ))  # fmt: skip
    if len(only_path.least) < len(path):
        yield "path", "the cells that you marked do not join up into one path."
    if name != "wall_follower" and not _is_one_line(only_path, [marks, visits]):
        yield "path", "the cells that you marked are not one path: some branch off it."
    cost, best = sum(map(puzzle.cost, path - {puzzle.start})), puzzle.least[puzzle.exit]
    if name in ("bfs", "dijkstra", "astar") and cost > best:
        yield (
            "path-long",
            f"the path that you marked costs {cost:g}, but there is one that costs {best:g}.",
        )


def _is_one_line(path: Puzzle, likely_orders: list[list[Position]]) -> bool:
    """Whether every open cell can be walked once, from the start to the exit."""
    for cells in likely_orders:
        order = [cell for cell in dict.fromkeys(cells) if cell in path.least]
        joined = all(one in path.around(other) for one, other in zip(order, order[1:]))
        if (
            joined
            and len(order) == len(path.least)
            and {order[0], order[-1]} == {path.start, path.exit}
        ):
            return True
    walk, choices = {path.start: None}, [path.around(path.start)]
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
            choices.append(path.around(cell))
    return True  # too tangled to tell, and a right answer must never fail
