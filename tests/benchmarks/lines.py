"""How often `check` finds the faulty line: python tests/benchmarks/lines.py FOLDER [--save DIR]

FOLDER has a labels.json: a list of {"file", "right", "lines"}, each with an "exercise" where the
file's name does not say which. `lines` are those that a person would change. A line is counted as
innocent if it is not among them, though it may mend the file just as well, so read those reports.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

PROJECT = Path(__file__).absolute().parents[2]


def checked(file, exercise, more):
    """What the real command says, and the seconds that it took."""
    command = [sys.executable, "-m", "gridworld", "check", file.name, "--json"]
    command += ["--more"] if more else []
    command += ["--exercise", exercise] if exercise else []
    settings = os.environ | {"PYTHONPATH": str(PROJECT), "PYTHONDONTWRITEBYTECODE": ""}
    began, before = time.perf_counter(), os.times()
    done = subprocess.run(
        command, cwd=file.parent, env=settings, capture_output=True, encoding="utf-8"
    )
    clock, after = time.perf_counter() - began, os.times()
    # The processor's time is the same on a busy machine. Windows does not give a child's.
    seconds = sum(after[2:4]) - sum(before[2:4]) or clock
    print(done.stderr, end="", file=sys.stderr)
    try:
        return json.loads(done.stdout), seconds, clock
    except ValueError:
        return {"passed": None, "line": None, "message": done.stdout + done.stderr}, seconds, clock


def outcome(label, facts):
    if facts["passed"] is not label["right"]:
        return "unfair"
    if label["right"]:
        return "right"
    return (
        "none" if not facts["line"] else "faulty" if facts["line"] in label["lines"] else "innocent"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each --more report there")
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="in a file's path")
    options = parser.parse_args()
    labels = json.loads((options.folder / "labels.json").read_text(encoding="utf-8"))
    labels = [label for label in labels if any(text in label["file"] for text in options.only)]
    counts, times = Counter(), []
    for label in labels:
        facts, *taken = checked(options.folder / label["file"], label.get("exercise"), options.save)
        counts[result := outcome(label, facts)] += 1
        times += [taken] * (not label["right"])
        row = f"{result:9}{taken[0]:5.1f} s  {label['file']}: {facts['line']} of {label['lines']}"
        print(row, flush=True)
        if options.save:
            options.save.mkdir(parents=True, exist_ok=True)
            report = f"{row}\nLabel: {label.get('mistake')}\n\n{facts['message']}\n"
            name = label["file"].replace("/", "_") + f"{label.get('exercise', '')}.txt"
            (options.save / name.replace("..", "").replace("/", "")).write_text(report, "utf-8")

    print(f"\nVerdicts fair        {len(labels) - counts['unfair']} of {len(labels)}")
    rows = {"Faulty line given": "faulty", "Innocent line given": "innocent", "No line": "none"}
    for title, result in rows.items():
        share = counts[result] / (len(times) or 1)
        print(f"{title:21}{counts[result]} of {len(times)} wrong answers ({share:.0%})")
    for title, column in zip(["Processor time", "By the clock"], zip(*times)):
        print(f"{title:21}median {statistics.median(column):.1f} s, worst {max(column):.1f} s")


if __name__ == "__main__":
    main()
