"""How long `grade` takes over a class: python tests/benchmarks/marking.py [STUDENTS]

Each student hands in bfs, dfs and a teacher's exercise, in one download shaped as Canvas's are.
Half of the answers are wrong, no two of them in the same way, and a fifth of those have two slips.
Whether an answer is wrong is decided here, with networkx, and not by the checker.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import networkx as nx

PROJECT = Path(__file__).absolute().parents[2]
sys.path[1:1] = str(PROJECT), str(PROJECT / "tests")

import answers  # noqa: E402
import islands  # noqa: E402
from downloads import zip_of  # noqa: E402
from mutants import behaves_wrongly, mutants_of  # noqa: E402

from gridworld.course.puzzles import Puzzle  # noqa: E402
from gridworld.course.teachers.oracle import TeachersError, guarded  # noqa: E402

RIGHT = {
    "bfs": [answers.model("bfs"), answers.BFS_SETS, answers.BFS_GRIDS, answers.BFS_LEVELS],
    "dfs": [answers.model("dfs"), answers.DFS_SETS, answers.DFS_PATHS, answers.DFS_ITERATORS],
    "islands": [islands.SINK, islands.QUEUE, islands.STACK],
}


def miscounts(source):
    dice, names = random.Random(0), {}
    for _ in range(40):
        grid = [dice.choices([0, 1], k=5) for _ in range(4)]
        land = nx.grid_2d_graph(4, 5)
        land.remove_nodes_from([(row, col) for row, col in land if not grid[row][col]])
        try:
            exec(source, names)
            found = guarded(
                "", Puzzle("S"), names["numIslands"], [list(map(str, row)) for row in grid]
            )
        except (TeachersError, KeyError):
            return True
        if found != nx.number_connected_components(land):
            return True
    return False


def wrong_answers(name, number, dice):
    """That many, all different."""
    slips = [mutant for source in RIGHT[name] for mutant in mutants_of(source)]
    found = {}
    while len(found) < number:
        source = dice.choice(slips)
        if len(found) % 5 == 4 or source in found:
            source = dice.choice(mutants_of(source))
        if miscounts(source) if name == "islands" else behaves_wrongly(name, source):
            found[source] = None
    return list(found)


def download(students):
    dice, files = random.Random(14), {}
    for name, right in RIGHT.items():
        sources = wrong_answers(name, students // 2, dice)
        sources += dice.choices(right, k=students - len(sources))
        dice.shuffle(sources)
        for number, source in enumerate(sources):
            files[f"student{number}_{number}_{len(files)}_{name}.py"] = f"{source}\n# {number}\n"
    return zip_of(files)


def main(students=300):
    spec = PROJECT / "exercises" / "ready" / "islands_spec.py"
    command = [sys.executable, "-m", "gridworld", "grade", "class.zip", "-o", "marks.csv"]
    command += ["--report", "class.html", "--feedback", "feedback"]
    command += ["--exercise", "bfs", "--exercise", "dfs", "--exercise", str(spec)]
    with tempfile.TemporaryDirectory() as folder:
        with redirect_stdout(None):  # some answers print
            Path(folder, "class.zip").write_bytes(download(students))
        began, before = time.perf_counter(), os.times()
        settings = os.environ | {"PYTHONPATH": str(PROJECT), "PYTHONDONTWRITEBYTECODE": ""}
        subprocess.run(command, cwd=folder, env=settings, check=True, stdout=subprocess.DEVNULL)
        clock, processor = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
        with open(Path(folder, "marks.csv"), encoding="utf-8-sig", newline="") as file:
            failed = [row["passed"] for row in csv.DictReader(file)].count("False")
        reports = "".join(path.read_text("utf-8") for path in Path(folder, "feedback").iterdir())
    print(f"\n### Marking {students} students, on {os.cpu_count()} cores\n\n| | |\n|---|---|")
    print(f"| Answers | {3 * students}, of which {3 * (students // 2)} are wrong |")
    print(f"| Failed by the checker | {failed} |")
    print(f"| Given a faulty line | {reports.lower().count('the cause is on')} |")
    print(f"| By the clock | {clock / 60:.1f} min |")
    print(f"| Processor time for each answer | {processor / students / 3:.2f} s |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
