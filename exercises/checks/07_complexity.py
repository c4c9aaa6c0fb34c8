"""complexity: the lab's task 3. The bounds that a student states, beside the work that they do."""

import os
import re
from dataclasses import replace

from gridworld.checker.checking import examiner_of
from gridworld.checker.kinds import QUESTIONS
from gridworld.course.catalogue import EXERCISES
from gridworld.course.exercise import Stage
from gridworld.course.mazes import room
from gridworld.course.questions import CodeQuestion
from gridworld.course.rules import Wording

SIZES = [(10, 10), (10, 20), (20, 20), (20, 40), (40, 40)]
BAR = 44
LINEAR = r"(o|theta|\u03b8)?\(?n\)?"


def bound(name, pattern, right, hint):
    """Any way of writing the right bound will do."""

    def spell(value):
        return right if re.fullmatch(pattern, re.sub(r"\s", "", str(value)).lower()) else "wrong"

    return CodeQuestion(name, right, name, hint, "wrong-bound", name, spell=spell)


def plot(folder, name):
    """The lines run in open rooms with no exit, which is the worst case."""
    path = os.path.join(folder, f"{name}.py")
    unready = f"Once {name}.py in this folder passes its check, its work will be plotted here."
    if not os.path.isfile(path):
        return unready
    counts = {}
    with examiner_of(path, EXERCISES[name]) as examiner:
        for puzzle in (room(height, width) for height, width in SIZES):
            trial = examiner.trial(puzzle, lines=3000 * puzzle.size)
            if trial.fault:
                return unready
            counts[puzzle.size] = trial.run.lines
    most = max(*counts.values(), 1)
    rows = [
        f"{n:>6} {lines:>9,} {lines / n:>7.1f}  {'#' * max(1, round(BAR * lines / most))}"
        for n, lines in counts.items()
    ]
    title = f"Your {name}.py, searching a whole open room of n cells:"
    return "\n".join([title, "     n lines run  per cell", *rows])


BOUNDS = [
    bound("BFS_TIME", LINEAR, "O(n)", "How often can one cell join the queue, and at what cost?"),
    bound("DFS_PUSHES", r"4\*?n|n\*4", "4n", "A cell is expanded once. How often can that push?"),
    bound(
        "DFS_TIME", LINEAR, "O(n)", "Every pop undoes a push. Big O leaves out constant factors."
    ),
]
SENTENCES = {
    "answer": "{asked} is {value}, which is not right.",
    "passed": "passed. All three bounds are right.",
}

EXERCISE = replace(
    QUESTIONS,
    name="complexity",
    mazes=BOUNDS,
    stages=[Stage(question.stage) for question in BOUNDS],
    wording=Wording(SENTENCES),
    appendix=lambda path: [plot(os.path.dirname(path), name) for name in ("bfs", "dfs")],
    first_step="Begin with the plot: how does the work grow as n doubles?",
)
