"""Lets a teacher's own answer choose mazes.

The rules that mend a student's slips can also make them. Each changed copy of the answer is a
*mutant*, and a maze that shows a stubborn one to be wrong is kept, to be tried on every student.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice

from gridworld.checker.diagnose.telling import difference
from gridworld.checker.judge import stages
from gridworld.checker.python.changer import PythonChanger
from gridworld.checker.python.child.hunt import ANSWER, CRASH, Hunt
from gridworld.checker.python.runner import GARBLED, PythonRunner
from gridworld.course import styles
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.teachers.chosen import Chosen, chosen_for, keep
from gridworld.course.teachers.results import Results
from gridworld.course.values import unpacked
from gridworld.support.console import note
from gridworld.support.userfiles import source_of

from .changes import Change
from .run import Case, Request

MOST_MUTANTS = 400
DEAREST = 4  # the cost of the least natural slip that is made
EARLY = 300  # mazes. A mutant that outlives these is stubborn.
MOST_STUBBORN = 30  # that go on to all the mazes
SECONDS = 20  # for one mutant: only an endless loop takes so long
MOST_TOLD = 8


def chosen_by_their_answers(exercises: list[Exercise], tell: bool = True) -> list[Exercise]:
    """The exercises, of which any teacher's has its chosen mazes."""
    return [with_chosen_mazes(exercise, tell) for exercise in exercises]


def with_chosen_mazes(exercise: Exercise, tell: bool = True) -> Exercise:
    """A teacher's exercise with those mazes. If `tell`, the teacher hears what no maze tests."""
    if not (exercise.path and isinstance(exercise.rules, Results) and MOST_MUTANTS):
        return exercise
    if not (chosen := chosen_for(exercise.path)):
        keep(exercise.path, chosen := MazeChooser(exercise, exercise.rules).choose())
    for doubt in chosen.doubts if tell else ():
        note(f"{exercise.path}: {doubt}")
    return replace(exercise, chosen=list(map(Puzzle, chosen.mazes)))


class MazeChooser:
    """The mutants run in a process of their own, since one may do anything."""

    def __init__(self, exercise: Exercise, rules: Results) -> None:
        self.exercise, self.rules = exercise, rules
        self.source = f"{source_of(exercise.path)}\n{ANSWER} = EXERCISE.answer\n"
        self.usual = [*exercise.suite, *exercise.random_mazes(stages.MANY)]  # as any check has
        self.puzzles = [*self.usual, *exercise.random_mazes(2 * stages.MANY, batch=2)]

    def choose(self) -> Chosen:
        """The mazes, and what to tell the teacher."""
        early = self.puzzles[:EARLY]
        lines = {puzzle: self._lines_run(puzzle) for puzzle in early}
        ran = set().union(*lines.values())
        with closing(PythonRunner(self.exercise.path)) as runner:
            richest = max(early, key=lambda puzzle: len(lines[puzzle]))
            mutants = list(islice(self._mutants(runner, richest, ran), MOST_MUTANTS))
            stubborn = [each for each, killer in self._hunt(runner, mutants, early) if not killer]
            fates = dict(self._hunt(runner, stubborn[:MOST_STUBBORN], self.puzzles))
        # A student may make the same slip in another direction.
        texts = {text: None for maze in fates.values() if maze for text in _turned(maze.rows)}
        mazes = [text for text in texts if self.exercise.suits(Puzzle(text))]
        alive = [change for change, killer in fates.items() if not killer]
        return Chosen(mazes, [*self._of_unreached(ran), *self._of_survivors(alive)])

    def _lines_run(self, puzzle: Puzzle) -> set[int]:
        steps = self.rules.oracle.lines_run(puzzle)
        return {line for file, line in steps if file == self.exercise.path}

    def _mutants(self, runner: PythonRunner, puzzle: Puzzle, ran: set[int]) -> Iterator[Change]:
        """Natural slips in the lines that the answer runs, and in the tables that those name."""
        rows, lines = self.source.split("\n"), set(ran)
        words = {word for line in ran for word in re.findall(r"\w+", rows[line - 1])}
        for node in ast.parse(self.source).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in words - {
                "EXERCISE"
            }:
                lines.update(_span(node))
        case = Case(puzzle.drawing, self.exercise.arguments_for(puzzle))
        request = Request(styles.FUNCTION, ANSWER, [case])
        for change in PythonChanger(runner).changes(self.source, [request]):
            if not change.is_early and change.cost > DEAREST:
                return
            is_slip = not any("EXERCISE" in edit.text for edit in change.edits)
            if is_slip and not change.is_early and lines.issuperset(change.lines):
                yield change

    def _hunt(
        self, runner: PythonRunner, changes: Sequence[Change], puzzles: Sequence[Puzzle]
    ) -> Iterator[tuple[Change, Puzzle | None]]:
        """Each mutant with the first maze that shows it wrong, or None if none does.

        One is left out if it ends its process, or only ever differs in ways that are accepted.
        """
        calls = [self.rules.oracle.pickled(puzzle.key) for puzzle in puzzles]
        most = 20 if self.exercise.accepts else 1
        waiting = list(changes)
        while waiting:
            job = Hunt(self.source, tuple(waiting), calls, self.rules.in_place, most, SECONDS)
            try:
                for differences in runner.exchange(job, SECONDS):
                    wrong = (puzzles[n] for n, it in differences if self._is_wrong(puzzles[n], it))
                    killer, change = next(wrong, None), waiting.pop(0)
                    if killer or not differences:
                        yield change, killer
            except GARBLED:
                runner.close()
                del waiting[:1]

    def _is_wrong(self, puzzle: Puzzle, result: object) -> bool:
        value = unpacked(result)
        value = str(value) if self.exercise.style.is_program else value
        return result == CRASH or bool(self.rules.fault_in(self.exercise, puzzle, value))

    def _of_unreached(self, ran: set[int]) -> Iterator[str]:
        """The statements of the answer's functions that no maze gets to."""
        functions = [n for n in ast.walk(ast.parse(self.source)) if isinstance(n, ast.FunctionDef)]
        statements = {
            node
            for function in functions
            if ran.intersection(_span(function))
            for node in ast.walk(function)
            if isinstance(node, ast.stmt) and not isinstance(node, ast.Global | ast.Nonlocal)
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        }
        for puzzle in self.usual[EARLY:]:
            if statements := {node for node in statements if ran.isdisjoint(_span(node))}:
                ran = ran | self._lines_run(puzzle)
        if lines := sorted({node.lineno for node in statements if ran.isdisjoint(_span(node))}):
            quoted = "".join(_quoted(self.source, line) for line in lines[:MOST_TOLD])
            yield f"no maze reaches this part of your answer. If it matters, add `cases`.{quoted}"

    def _of_survivors(self, alive: Sequence[Change]) -> Iterator[str]:
        by_line = {change.lines[0]: change for change in reversed(alive)}  # the most natural
        shown = [
            "\n\n" + difference(self.source, change.applied_to(self.source))
            for change in sorted(by_line.values(), key=lambda change: change.cost)[:MOST_TOLD]
        ]
        if shown:
            yield (
                f"on {len(self.puzzles):,} mazes, these changes to your answer make no difference. "
                "Most are right too. If one is wrong, add a maze that shows it to `mazes`."
                + "".join(shown)
            )


def _span(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _quoted(source: str, line: int) -> str:
    return f"\n  line {line}: {source.splitlines()[line - 1].strip()}"


def _turned(rows: list[str]) -> Iterator[str]:
    """A maze in each of the eight ways that it can be laid down."""
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        yield from ("\n".join(rows), "\n".join(reversed(rows)))
