"""Ten teachers' exercises, and twenty slips for each: does any pass?

The slips are made by the mutator in mutants.py, with two more kinds, and not by the checker's
repair rules. Each is proved wrong on grids of this file's own making. The twenty that hold out
longest against those grids are the ones that the checker is given.
"""

import ast
import gc
import random
import signal
import tempfile
from pathlib import Path

from mutants import mutants_of

from gridworld.checker.checking import examiner_of
from gridworld.checker.judge.stages import passes
from gridworld.checker.mutants import with_chosen_mazes
from gridworld.course.teachers.loading import exercise_in

FOUR = [(1, 0), (-1, 0), (0, 1), (0, -1)]
EIGHT = [*FOUR, (1, 1), (1, -1), (-1, 1), (-1, -1)]
KNIGHT = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

AROUND = """
import heapq
from collections import deque
def around(grid, row, col):
    height, width = len(grid), len(grid[0])
    for down, across in MOVES:
        if 0 <= row + down < height and 0 <= col + across < width:
            yield row + down, col + across
def cells(grid, value):
    return [(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] == value]
"""
SPREAD = """
def spread(grid, sources):
    steps = dict.fromkeys(sources, 0)
    queue = deque(sources)
    while queue:
        row, col = queue.popleft()
        for r, c in around(grid, row, col):
            if grid[r][c] != 1 and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return steps
"""
CORNERS = """
def answer(grid):
    if grid[0][0] or grid[-1][-1]:
        return -1
    return spread(grid, [(0, 0)]).get((len(grid) - 1, len(grid[0]) - 1), -2) + 1
"""
ENDS = """
def answer(grid):
    steps = spread(grid, cells(grid, 2))
    return min([steps[end] for end in cells(grid, 3) if end in steps], default=-1)
"""
ROTTING = """
def answer(grid):
    steps = spread(grid, cells(grid, 3))
    if any(cell not in steps for cell in cells(grid, 0)):
        return -1
    return max(steps.values(), default=0)
"""
LAKES = """
def answer(grid):
    seen, sizes = set(), []
    for cell in cells(grid, 0):
        if cell not in seen:
            lake = spread(grid, [cell])
            seen.update(lake)
            if all(0 < r < len(grid) - 1 and 0 < c < len(grid[0]) - 1 for r, c in lake):
                sizes.append(len(lake))
    return len(sizes), max(sizes, default=0)
"""
CHEAPEST = """
def answer(grid):
    heap, done = [(0, cells(grid, 2)[0])], set()
    while heap:
        cost, (row, col) = heapq.heappop(heap)
        if grid[row][col] == 3:
            return cost
        if (row, col) not in done:
            done.add((row, col))
            for r, c in around(grid, row, col):
                if grid[r][c] != 1:
                    heapq.heappush(heap, (cost + (5 if grid[r][c] == 5 else 1), (r, c)))
    return -1
"""
BREAKING = """
def answer(grid):
    start = (*cells(grid, 2)[0], 1)
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        (row, col, left), steps = queue.popleft()
        if grid[row][col] == 3:
            return steps
        for r, c in around(grid, row, col):
            state = (r, c, left - (grid[r][c] == 1))
            if state[2] >= 0 and state not in seen:
                seen.add(state)
                queue.append((state, steps + 1))
    return -1
"""
COUNTING = """
def answer(grid):
    steps = spread(grid, cells(grid, 2))
    ways = dict.fromkeys(cells(grid, 2), 1)
    for row, col in list(steps)[1:]:
        before = [it for it in around(grid, row, col) if steps.get(it) == steps[row, col] - 1]
        ways[row, col] = sum(ways[it] for it in before)
    return sum(ways.get(end, 0) for end in cells(grid, 3))
"""
LIFE = """
def answer(grid):
    old = [list(row) for row in grid]
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            alive = sum(old[r][c] for r, c in around(old, row, col))
            grid[row][col] = int(alive == 3 or alive == 2 and old[row][col] == 1)
"""
ROLLING = """
def answer(grid):
    stack = cells(grid, 2)
    seen = set(stack)
    while stack:
        row, col = stack.pop()
        for down, across in MOVES:
            r, c = row, col
            while (r + down, c + across) in around(grid, r, c) and grid[r + down][c + across] != 1:
                r, c = r + down, c + across
            if (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c))
    return any(end in seen for end in cells(grid, 3))
"""
WALLS, BOTH = {"#": 1}, {"#": 1, "S": 2, "E": 3}
# name: moves, code, the number for each sign, what a grid is drawn from, and further fields
EXERCISES = {
    "diagonals": (EIGHT, SPREAD + CORNERS, WALLS, "", "rule_out=lambda m: m.height != m.width"),
    "corners": (FOUR, SPREAD + CORNERS, WALLS, "", ""),
    "knight": (KNIGHT, SPREAD + ENDS, BOTH, "", ""),
    "rotting": (FOUR, SPREAD + ROTTING, {"#": 1, "E": 3}, "E", ""),
    "lakes": (FOUR, SPREAD + LAKES, WALLS, "", ""),
    "mud": (FOUR, CHEAPEST, BOTH | {"~": 5}, "~~~", ""),
    "breaking": (FOUR, BREAKING, BOTH, "", ""),
    "counting": (FOUR, SPREAD + COUNTING, BOTH, "", ""),
    "life": (EIGHT, LIFE, WALLS, "", ""),
    "rolling": (FOUR, ROLLING, BOTH, "", ""),
}
SPEC = """
from gridworld.course import Exercise
def arguments(maze):
    return ([[{numbers}.get(sign, 0) for sign in row] for row in str(maze).split()],)
EXERCISE = Exercise("{name}", "answer", arguments, answer, {fields})
"""


def omissions(source):
    """The source less one move of a table, or one part of a condition; or with one source only."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        parts = node.values if isinstance(node, ast.BoolOp) else []
        parts = node.elts if isinstance(node, ast.List) and len(node.elts) > 3 else parts
        for at in range(len(parts)):
            part = parts.pop(at)
            yield ast.unparse(tree)
            parts.insert(at, part)
    yield source.replace("deque(sources)", "deque(sources[:1])")


def grids(numbers, more, square):
    dice = random.Random(1)
    for _ in range(1000):
        height = dice.randint(2, 9)
        width = height if square else dice.randint(1, 9)
        signs = "........" + "#" * dice.randint(0, 9) + more
        cells = [dice.choice(signs) for _ in range(height * width)]
        for spot, sign in zip(dice.sample(range(len(cells)), 2), "SE"):
            cells[spot] = sign
        yield [[numbers.get(s, 0) for s in cells[at::height]] for at in range(height)]


def results(source, tests):
    """What it gives on each grid, or leaves there."""
    names = {}
    exec(compile(source, "<slip>", "exec"), names)
    for test in tests:
        grid = [list(row) for row in test]
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)  # a right answer takes a hundredth of it
            result = names["answer"](grid)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            yield grid if result is None else result
        except Exception:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            yield "a crash"


def hardest_slips(source, tests):
    right, lasted = list(results(source, tests)), {}
    for slip in sorted({*mutants_of(source), *omissions(source)} - {source}):
        try:
            same = (one == other for one, other in zip(results(slip, tests), right))
            lasted[slip] = next((n for n, is_same in enumerate(same, 1) if not is_same), 0)
        except Exception:  # it does not even load
            continue
    return sorted(filter(lasted.get, lasted), key=lasted.get)[-20:]


def passing(slips, path, exercise):
    with examiner_of(path, exercise) as examiner:
        assert passes(examiner), "the right answer fails"
        return [slip for slip in slips if passes(examiner.changed(slip))]


def main(names=EXERCISES):
    signal.signal(signal.SIGVTALRM, lambda *_: 1 / 0)
    gc.disable()  # or its pauses would count as a slip's time
    print(
        "| Exercise | Slips | Pass a first check | Pass with the chosen mazes |\n|---|---|---|---|"
    )
    for name in names:
        moves, code, numbers, more, fields = EXERCISES[name]
        source = f"MOVES = {moves}{AROUND}{code}"
        slips = hardest_slips(source, list(grids(numbers, more, square=bool(fields))))
        with tempfile.TemporaryDirectory() as folder:
            spec, answer = Path(folder, "spec.py"), Path(folder, f"{name}.py")
            spec.write_text(
                source + SPEC.format(numbers=numbers, name=name, fields=fields), "utf-8"
            )
            answer.write_text(source, "utf-8")
            exercise = exercise_in(str(spec))
            first = passing(slips, str(answer), exercise)
            last = first and passing(first, str(answer), with_chosen_mazes(exercise, tell=False))
        print(f"| {name} | {len(slips)} | {len(first)} | {len(last)} |", flush=True)
        for slip in last:
            print(set(slip.split("\n")) - set(ast.unparse(ast.parse(source)).split("\n")))
