"""Watching any program: two searches of a grid with 10% Walls."""

import contextlib
import io
import multiprocessing
import resource
import sys
import time
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parents[1]))

from programs import BFS

from gridworld.drawing.program import ProgramPicture
from gridworld.trace.program.layers import interpret
from gridworld.trace.program.running import record_file

GRID = "import random; random.seed(3); grid = [[int(random.random() < .1) for c in range(N)] for r in range(N)]"  # noqa: E501


OBJECTS = """
import heapq
class Node:
    def __init__(self, position, parent, cost):
        self.position = position
        self.parent = parent
        self.cost = cost
    def __lt__(self, other):
        return self.cost < other.cost
def is_open(r, c):
    return 0 <= r < N and 0 <= c < N and grid[r][c] == 0
def search():
    heap, seen = [Node((0, 0), None, 0)], {(0, 0)}
    while heap:
        node = heapq.heappop(heap)
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = node.position[0] + dr, node.position[1] + dc
            child = Node((r, c), node, node.cost + 1)
            if is_open(r, c) and (r, c) not in seen:
                seen.add((r, c))
                heapq.heappush(heap, child)
search()
"""


def tuples():
    first, _, *rest = BFS.replace("*6", "*N").replace("(5)", "(N)").splitlines()
    source = "\n".join([first, *rest])
    return source.replace("< 5", "< N").replace("< 6", "< N").replace("(4,5)", "(N-1,N-1)")


def measure(name, search, size):
    source = "\n".join([f"N = {size}", GRID, "grid[0][0] = grid[-1][-1] = 0", search])
    with contextlib.redirect_stdout(io.StringIO()):
        start = time.process_time()
        exec(source, {})
        middle = time.process_time()
        run = record_file("search.py", source=source)
        picture = ProgramPicture(interpret(run))
        for cell in picture.seen.grid.cells:
            picture.fill(cell, len(run.lines))
        end = time.process_time()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    times = f"{middle - start:.2f} s | {end - middle:.1f} s"
    print(f"| {name}, {size}x{size} | {len(run.lines):,} | {times} | {peak} MB |", flush=True)


def main():
    print(
        "| Search | Steps kept | Alone | Watched | Peak memory |\n|---|---|---|---|---|", flush=True
    )
    for name, search, sizes in ("tuples", tuples(), (100, 240)), ("Nodes", OBJECTS, (40, 240)):
        for size in sizes:  # each in a new process, which has its own peak
            process = multiprocessing.Process(target=measure, args=(name, search, size))
            process.start()
            process.join()
