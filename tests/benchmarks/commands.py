"""Whole commands, as processes: starting up, the checker, and ten times the size."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import heading, row

ROOT = Path(__file__).parents[2]
sys.path.insert(1, str(ROOT / "tests"))

from answers import RIGHT  # noqa: E402


def run(*arguments):
    """The seconds that Python takes with these arguments, and its peak memory in MB on Linux."""
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        [sys.executable, *arguments], env=os.environ | {"PYTHONPATH": str(ROOT)}, **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), arguments
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def gridworld(line):
    return run("-m", "gridworld", *line.split())


def starting():
    gridworld("generate prim --seed 1 -o small.txt")
    pairs = [(run("-c", "pass")[0], gridworld("reach small.txt")[0]) for _ in range(41)]
    bare, ours = map(statistics.median, zip(*pairs))
    measured = f"{1000 * ours:.0f} ms, {ours / bare:.1f}x `python -c pass`"
    row("`reach` on a small maze", measured)


def checking():
    def check(source):
        Path("bfs.py").write_text(source, encoding="utf-8")
        return gridworld("check bfs.py")[0]

    for job, sources in [
        (f"a right `bfs`, slowest of {len(RIGHT['bfs'])}", RIGHT["bfs"]),
        ("a silent endless loop", ["while True: pass"]),
    ]:
        slowest = max(map(check, sources))
        row(job, f"{slowest:.1f} s")


def growth():
    for side in 317, 1001:
        gridworld(f"generate prim --size {side}x{side} --seed 1 --loops -o {side}.txt")
    for line in [
        "reach N.txt --json", "solve N.txt --json", "compare N.txt", "convert N.txt N.json",
        "convert N.json N.csv", "reach N.csv", "draw N.txt -o a.svg", "draw N.txt -o a.png",
        "draw N.txt -o a.gif", "draw N.txt -o a.html",
    ]:  # fmt: skip
        (quick, small), (slow, large) = (gridworld(line.replace("N", n)) for n in ("317", "1001"))
        measured = f"{slow:.1f} s and {large:.0f} MB: {slow / quick:.0f}x and {large / small:.0f}x"
        row(f"`{line}`", measured)


def main():
    compileall.compile_dir(ROOT / "gridworld", quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        heading("Commands")
        starting()
        checking()
        heading("From 317x317 to 1001x1001: time and memory")
        growth()
        os.chdir(ROOT)
