"""How often the faulty line of a C answer is found, and the processor time that it takes.

python tests/benchmarks/c_lines.py [--show] [NAME ...]
"""

import os
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2]), str(Path(__file__).parents[1])]

from c_answers import RIGHT, WRONG  # noqa: E402

from gridworld.checker.checking import check  # noqa: E402
from gridworld.course.catalogue import exercise_for  # noqa: E402


def measure(name, answer, show):
    with tempfile.TemporaryDirectory() as folder:
        before = sum(os.times()[:4])  # with the compiler's and the program's
        path = answer.written_in(Path(folder))
        verdict = check(path, exercise_for(path, None))
        seconds = sum(os.times()[:4]) - before
    got = verdict.mistake or " ".join(verdict.notes)
    line = "none" if not verdict.line else "faulty" if verdict.line in answer.lines else "INNOCENT"
    unexpected = f", not {answer.verdict!r}" * (got != answer.verdict)
    print(
        f"{name:26}{seconds:5.1f} s  {line:9}{verdict.line or '':<4}{got}{unexpected}", flush=True
    )
    if show:
        print(verdict.report(more=True), end="\n\n")
    return line, seconds


if __name__ == "__main__":
    wanted = [word for word in sys.argv[1:] if word != "--show"]
    for title, answers in ("right", RIGHT), ("wrong", WRONG):
        chosen = {name: a for name, a in answers.items() if not wanted or {name, title} & {*wanted}}
        if chosen:
            lines, times = zip(*(measure(*each, "--show" in sys.argv) for each in chosen.items()))
            typical, worst = statistics.median(times), max(times)
            print(f"{title}: {dict(Counter(lines))}; median {typical:.1f} s, most {worst:.1f} s")
