"""Watching any program: a breadth-first search of a grid with 10% Walls."""

import contextlib
import io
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


def main():
    print("| Grid | Steps kept | Alone | Watched | Peak memory |\n|---|---|---|---|---|")
    for size in 100, 240:
        first, _, *rest = BFS.replace("*6", "*N").replace("(5)", "(N)").splitlines()
        source = "\n".join([first, f"N = {size}", GRID, "grid[0][0] = grid[-1][-1] = 0", *rest])
        source = source.replace("< 5", "< N").replace("< 6", "< N").replace("(4,5)", "(N-1,N-1)")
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
        print(f"| {size}x{size} | {len(run.lines):,} | {times} | {peak} MB |")
