"""What makes an order of visits right, whichever neighbour is tried first.

Each function returns the index of the first visit that breaks its rule, with a cell that should
have come before it, or None. The visits are all open cells, none twice, beginning at the start.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import inf

from gridworld.engine.moves import COMPASS
from gridworld.engine.positions import Position

from .puzzles import Puzzle

Breach = tuple[int, Position] | None
Rule = Callable[[Puzzle, list[Position]], Breach]


def nearest_first(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """No cell is visited while a nearer one, or with Mud a cheaper one, is left."""
    by_cost = sorted(puzzle.least, key=puzzle.least.__getitem__)
    for index, (cell, due) in enumerate(zip(visits, by_cost)):
        if puzzle.least.get(cell) != puzzle.least[due]:
            done = set(visits[:index])
            return index, next(other for other in by_cost if other not in done)
    return None


def deepest_first(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """Each visit goes on from the last cell that still has an unvisited neighbour."""
    path, done = visits[:1], set(visits[:1])
    for index, cell in enumerate(visits[1:], 1):
        while len(path) > 1 and done.issuperset(puzzle.around(path[-1])):
            path.pop()
        if cell not in puzzle.around(path[-1]):
            return index, next((c for c in puzzle.around(path[-1]) if c not in done), path[-1])
        path.append(cell)
        done.add(cell)
    return None


def marked_on_push(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """The order of a stack on which no cell is pushed twice: like depth-first, but not quite."""
    batches, pushed = [set(visits[:1])], set(visits[:1])
    for index, cell in enumerate(visits):
        while len(batches) > 1 and not batches[-1]:
            batches.pop()
        if cell not in batches[-1]:
            return index, cell
        batches[-1].remove(cell)
        batches.append(set(puzzle.around(cell)) - pushed)
        pushed |= batches[-1]
    return None


def towards_the_exit(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """No cell is visited that even the mildest estimate would have ruled out."""
    if puzzle.exit in puzzle.least and puzzle.exit:
        for index, cell in enumerate(visits):
            at_least = max(abs(cell[0] - puzzle.exit[0]), abs(cell[1] - puzzle.exit[1]))
            if puzzle.least.get(cell, 0) + at_least > puzzle.least[puzzle.exit]:
                return index, puzzle.exit
    return None


def best_first(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """No cell is visited while one waits that any usual estimate would put before it.

    Such an estimate grows by at most 1 with each row, and each column, further from the exit.
    One that counts the moves round the Walls is allowed too.
    """
    assert puzzle.exit
    row, col = puzzle.exit
    waiting: dict[Position, float] = {puzzle.start: 0}
    done = set()
    for index, cell in enumerate(visits):
        cost, down, across = waiting.pop(cell), abs(cell[0] - row), abs(cell[1] - col)
        for other in [other for other in waiting if waiting[other] < cost]:
            lead = max(abs(other[0] - row) - down, 0) + max(abs(other[1] - col) - across, 0)
            if waiting[other] + lead < cost and cell != puzzle.exit:
                moves = Puzzle(puzzle.text.translate(str.maketrans("S~E", "..S"))).least
                if waiting[other] + moves.get(other, inf) < cost + moves.get(cell, inf):
                    return index, other
        done.add(cell)
        for other in puzzle.around(cell):
            if other not in done:
                waiting[other] = min(waiting.get(other, inf), cost + puzzle.cost(other))
    return None


def hand_on_the_wall(puzzle: Puzzle, visits: list[Position]) -> Breach:
    """New cells come in the order of the right hand, or of the left, in a maze without loops."""
    if puzzle.has_loop:
        return None
    breaches = []
    for walk in hand_walks(puzzle):
        pairs = enumerate(zip(visits, dict.fromkeys(walk)))
        breaches.append(next(((i, due) for i, (cell, due) in pairs if cell != due), None))
    return None if None in breaches else max(filter(None, breaches))


def hand_walks(puzzle: Puzzle) -> Iterator[list[Position]]:
    """Each hand's steps through a maze without loops, to the exit or the last new cell."""
    for hand in 1, -1:
        walk, met, (down, across) = [puzzle.start], {puzzle.start}, COMPASS["N"]
        while len(met) < len(puzzle.least) and walk[-1] != puzzle.exit:
            near, far = (hand * across, -hand * down), (-hand * across, hand * down)
            ways, (row, col) = [near, (down, across), far, (-down, -across)], walk[-1]
            down, across = next((r, c) for r, c in ways if puzzle.is_open((row + r, col + c)))
            walk.append((row + down, col + across))
            met.add(walk[-1])
        yield walk
