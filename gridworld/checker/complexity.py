"""The lab's task 3: the bounds that a student states, beside the work that their own code does."""

from __future__ import annotations

import os
import re

from ..course.catalogue import EXERCISES
from ..course.puzzles import room
from .diagnose.diagnosis import PLAIN
from .diagnose.hints import HINTS
from .judge.faults import ending_fault, first_fault
from .judge.trials import SECONDS_IF_LARGE, request_for
from .probes import ask
from .runners.python.student import Student
from .verdict import Verdict, line_of, paragraph

SIZES = [(10, 10), (10, 20), (20, 20), (20, 40), (40, 40)]
BAR = 44

# Each name in the student's file, the right answers, and a hint.
LINEAR = r"(o|theta|\u03b8)?\(?n\)?"
QUESTIONS = [
    (
        "BFS_TIME",
        LINEAR,
        "How often can one cell join the queue, and how much work is done for it?",
    ),
    ("DFS_PUSHES", r"4\*?n|n\*4", "A cell is expanded only once. How many pushes can that make?"),
    ("DFS_TIME", LINEAR, "Every pop undoes a push. Big O leaves out constant factors."),
]


def judge_complexity(student: Student, path: str) -> Verdict:
    """Check the three answers. Right or wrong, plot the student's bfs.py and dfs.py."""
    for name, right, hint in QUESTIONS:
        run = ask(student, name)
        if fault := ending_fault(run):
            mistake = PLAIN[fault.symptom]
            return Verdict(
                "complexity",
                mistake,
                fault.message,
                (line_of(path, run.line), paragraph(HINTS[mistake])),
            )
        if not re.fullmatch(right, re.sub(r"[\s'\"]", "", run.value).lower()):
            summary = f"{name} is {run.value}, which is not right."
            return Verdict("complexity", "wrong-bound", summary, (*_plots(path), paragraph(hint)))
    return Verdict("complexity", None, "passed. All three bounds are right.", _plots(path))


def _plots(path: str) -> tuple[str, ...]:
    return tuple(
        _plot(os.path.join(os.path.dirname(path), f"{name}.py"), name) for name in ("bfs", "dfs")
    )


def _plot(path: str, name: str) -> str:
    """The lines run in open rooms with no exit, which is the worst case."""
    unready = f"Once {name}.py in this folder passes its check, its work will be plotted here."
    if not os.path.isfile(path):
        return unready
    counts = {}
    with Student(path) as student:
        for height, width in SIZES:
            puzzle = room(height, width)
            request = request_for(
                EXERCISES[name], [puzzle.text], lines=3000 * puzzle.size, seconds=SECONDS_IF_LARGE
            )
            run = student.ask(request)[0]
            if first_fault(EXERCISES[name], puzzle, run):
                return unready
            counts[puzzle.size] = run.lines
    most = max(*counts.values(), 1)
    rows = [
        f"{n:>6} {lines:>9,} {lines / n:>7.1f}  {'#' * max(1, round(BAR * lines / most))}"
        for n, lines in counts.items()
    ]
    return "\n".join(
        [
            f"Your {name}.py, searching a whole open room of n cells:",
            "     n lines run  per cell",
            *rows,
        ]
    )
