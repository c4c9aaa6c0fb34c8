"""Eight ways to dig a maze."""

from __future__ import annotations

from .digging import OPEN, WALL, Dice, Grid


def backtracker(grid: Grid, dice: Dice) -> None:
    """Dig on at random, and back up at a dead end: long winding passages."""
    trail = [dice.pick(grid.cells())]
    grid[trail[0]] = OPEN
    while trail:
        solid = [cell for cell in grid.cells_around(trail[-1]) if grid[cell] == WALL]
        if solid:
            trail.append(dice.pick(solid))
            grid.connect(trail[-2], trail[-1])
        else:
            trail.pop()


def prim(grid: Grid, dice: Dice) -> None:
    """Grow from anywhere on the edge of what is dug: many short dead ends."""
    first = dice.pick(grid.cells())
    grid[first] = OPEN
    edge = [(first, cell) for cell in grid.cells_around(first)]
    while edge:
        dug, cell = dice.take(edge)
        if grid[cell] == WALL:
            grid.connect(dug, cell)
            edge += [(cell, other) for other in grid.cells_around(cell) if grid[other] == WALL]


def kruskal(grid: Grid, dice: Dice) -> None:
    """Knock down walls in random order, unless their two sides are joined already."""
    leaders = list(range(len(grid)))

    def leader(cell: int) -> int:
        while leaders[cell] != cell:
            leaders[cell] = leaders[leaders[cell]]  # shorten the way for next time
            cell = leaders[cell]
        return cell

    cells = grid.cells()
    grid[cells[0]] = OPEN
    pairs = [(cell, other) for cell in cells for other in grid.cells_around(cell) if cell < other]
    while pairs:
        one, other = dice.take(pairs)
        if leader(one) != leader(other):
            leaders[leader(one)] = leader(other)
            grid.connect(one, other)


def wilson(grid: Grid, dice: Dice) -> None:
    """Wander to the maze and dig that walk, less its loops: every maze is equally likely."""
    cells = grid.cells()
    grid[dice.pick(cells)] = OPEN
    for first in cells:
        left_by = {}  # only the last way out of each cell is kept, which erases the loops
        cell = first
        while grid[cell] == WALL:
            left_by[cell] = dice.pick(grid.cells_around(cell))
            cell = left_by[cell]
        cell = first
        while cell in left_by:
            grid.connect(cell, left_by[cell])
            cell = left_by[cell]


def division(grid: Grid, dice: Dice) -> None:
    """Split a room with a wall that has one gap, then split the halves: long straight walls."""
    grid.fill(grid.rows, grid.cols, OPEN)
    chambers = [(grid.rows, grid.cols)]
    while chambers:
        rows, cols = chambers.pop()
        if min(len(rows), len(cols)) < 3:
            continue
        if len(rows) + dice.fraction() > len(cols) + 0.5:
            cut = dice.pick(range(1, len(rows), 2))
            grid.fill(rows[cut : cut + 1], cols, WALL)
            grid[rows[cut] * grid.width + dice.pick(cols[::2])] = OPEN
            chambers += [(rows[:cut], cols), (rows[cut + 1 :], cols)]
        else:
            cut = dice.pick(range(1, len(cols), 2))
            grid.fill(rows, cols[cut : cut + 1], WALL)
            grid[dice.pick(rows[::2]) * grid.width + cols[cut]] = OPEN
            chambers += [(rows, cols[:cut]), (rows, cols[cut + 1 :])]


def random(grid: Grid, dice: Dice) -> None:
    """Three Squares in ten are Walls. There may be no way out."""
    grid[:] = bytes(WALL if dice.fraction() < 0.3 else OPEN for _ in grid)
    grid[0] = grid[-1] = OPEN


def caves(grid: Grid, dice: Dice) -> None:
    """Scatter rock, let each Square side with most of those around it, and dig a way through."""
    rock = [[dice.fraction() < 0.45 for _ in range(grid.width)] for _ in range(grid.height)]
    for _ in range(4):
        threes = [list(map(sum, zip([1, *row], row, [*row[1:], 1]))) for row in rock]
        threes = [[3] * grid.width, *threes, [3] * grid.width]
        rock = [
            [sum(nine) > 4 for nine in zip(*rows)] for rows in zip(threes, threes[1:], threes[2:])
        ]
    for row in grid.rows:
        for col in grid.cols:
            grid[row * grid.width + col] = WALL if rock[row][col] else OPEN
    grid.tunnel(grid.cells()[0], grid.cells()[-1], dice)


def rooms(grid: Grid, dice: Dice) -> None:
    """A room in each block of the grid, with corridors to the rooms above it or to its left."""
    bands = [grid.rows[top : top + 10] for top in range(0, len(grid.rows), 10)]
    strips = [grid.cols[left : left + 12] for left in range(0, len(grid.cols), 12)]
    centres: dict[tuple[int, int], int] = {}
    for down, band in enumerate(bands):
        for across, strip in enumerate(strips):
            rows, cols = dice.stretch(band[:9]), dice.stretch(strip[:11])
            grid.fill(rows, cols, OPEN)
            centre = centres[down, across] = dice.pick(rows) * grid.width + dice.pick(cols)
            earlier = [centres[b] for b in ((down - 1, across), (down, across - 1)) if b in centres]
            if earlier:
                grid.corridor(centre, dice.pick(earlier))
    grid.corridor(grid.cells()[0], centres[0, 0])
    grid.corridor(grid.cells()[-1], centre)
