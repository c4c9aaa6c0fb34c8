"""What the checker concludes, and the report that explains it."""

from __future__ import annotations

import json
import textwrap
from itertools import permutations, zip_longest
from typing import NamedTuple

from ..course.catalogue import SUBCLASS, Exercise
from ..course.orders import hand_order
from ..course.puzzles import Puzzle
from ..engine.positions import Position
from ..engine.userfiles import lines_of
from ..maze import Maze
from ..search import solve
from ..support.console import quoted
from .judge.trials import Trial
from .runners.run import Run

SHOWN = 120  # the most Squares of a maze that is printed beside its visits
PRINTED_LINES = 12


class Verdict(NamedTuple):
    """The result of checking one file."""

    exercise: str
    mistake: str | None
    summary: str  # one sentence
    details: tuple[str, ...] = ()  # paragraphs
    maze: str | None = None
    earlier_maze: str | None = None  # for state-kept: the call before the one that fails
    path: str = ""  # when marking a class: the file that was checked

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.mistake is None

    @property
    def message(self) -> str:
        """The whole report."""
        return "\n\n".join([f"{self.exercise}: {self.summary}", *filter(None, self.details)])

    def facts(self) -> dict[str, object]:
        """What --json prints."""
        return {
            key: getattr(self, key) for key in ("exercise", "passed", "mistake", "message", "maze")
        }


def paragraph(text: str) -> str:
    """Prose, wrapped for a terminal."""
    return textwrap.fill(text, 88)


def side_by_side(exercise: Exercise, trial: Trial) -> str:
    """The maze, with what the student's code did beside what it might have done."""
    puzzle, run = trial.puzzle, trial.run
    if puzzle.size > SHOWN:
        return f"  The maze is {puzzle.height}x{puzzle.width}, too large to print. --json has it."
    columns = [["maze", *puzzle.rows]]
    if exercise.defines == SUBCLASS:
        marks = dict.fromkeys(run.cells("visit")) | run.marks
        if exercise.name == "waves":
            columns.append(
                _grid(
                    "your distances",
                    puzzle,
                    {c: "?" if d is None else str(d) for c, d in marks.items()},
                )
            )
            columns.append(
                _grid("expected", puzzle, {c: f"{d:g}" for c, d in puzzle.least.items()})
            )
        else:
            columns.append(_grid("your marks", puzzle, dict.fromkeys(marks, "x")))
            columns.append(_grid("expected", puzzle, dict.fromkeys(puzzle.least, "x")))
    else:
        visits = run.cells("visit")
        right, path = _right_answer(exercise.name, puzzle, visits)
        columns += [
            _grid("your visits", puzzle, _numbered(visits)),
            _grid("a right order", puzzle, _numbered(right)),
        ]
        if trial.symptom.startswith("path"):
            columns.append(_grid("your path", puzzle, dict.fromkeys(run.cells("path"), "*")))
            columns.append(_grid("a right path", puzzle, dict.fromkeys(path, "*")))
    widths = [max(map(len, column)) for column in columns]
    lines = (
        "    ".join(map(str.ljust, row, widths)) for row in zip_longest(*columns, fillvalue="")
    )
    return "\n".join(f"  {line}".rstrip() for line in lines)


def line_of(path: str, number: int) -> str:
    """One of the student's lines, with its place."""
    lines = lines_of(path)
    return (
        f"{path}, line {number}:\n    {lines[number - 1].strip()[:200]}"
        if 0 < number <= len(lines)
        else ""
    )


def prints_of(run: Run) -> str:
    """The beginning of what their code printed."""
    lines = [line[:160] for line in run.prints.splitlines()]
    shown = lines[:PRINTED_LINES] + ["..."] * (len(lines) > PRINTED_LINES)
    return "\n  | ".join(["Your code printed:", *shown]) if lines else ""


def how_to_repeat(path: str, exercise: Exercise, puzzle: Puzzle) -> str:
    """The maze in a form that loads, and the command that plays the failure."""
    named = "" if path.lower().endswith(f"{exercise.name}.py") else f" --exercise {exercise.name}"
    watch = f"Watch it happen: gridworld watch {quoted(path)}{named} --failure"
    return (
        f"That maze in Python: Maze.from_text({json.dumps(puzzle.text)})\n{watch}"
        if puzzle.size <= SHOWN
        else watch
    )


def _right_answer(
    name: str, puzzle: Puzzle, theirs: list[Position]
) -> tuple[list[Position], list[Position]]:
    """Right visits and a right path, in the neighbour order that keeps longest to the student's."""
    maze = Maze.from_text(puzzle.text, mark=False)
    answers = []
    for order in permutations("NSEW"):
        result = solve(maze, name, order="".join(order))
        visits, path = (
            [(s.rowNum, s.colNum) for s in squares] for squares in (result.visited, result.path)
        )
        answers.append((visits, path))
    if name == "wall_follower" and not puzzle.has_loop:
        walks = [hand_order(puzzle, hand) for hand in (1, -1)]
        answers = [
            (w[: w.index(puzzle.exit) + 1] if puzzle.exit in w and puzzle.exit else w, path)
            for w in walks
        ]
        theirs = list(dict.fromkeys(theirs))
    return max(answers, key=lambda answer: [a == b for a, b in zip(answer[0], theirs)])


def _numbered(visits: list[Position]) -> dict[Position, str]:
    """For each cell, which visits it had: "2", or "1,3", or "1,3,5..."."""
    numbers: dict[Position, list[str]] = {}
    for number, cell in enumerate(visits, 1):
        numbers.setdefault(cell, []).append(str(number))
    return {cell: ",".join(each[:3]) + "..." * (len(each) > 3) for cell, each in numbers.items()}


def _grid(title: str, puzzle: Puzzle, labels: dict[Position, str]) -> list[str]:
    width = max(map(len, labels.values()), default=1)
    return [title] + [
        " ".join(
            labels.get((row, col), "#" if sign == "#" else ".").ljust(width)
            for col, sign in enumerate(line)
        )
        for row, line in enumerate(puzzle.rows)
    ]
