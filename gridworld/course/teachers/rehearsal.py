"""Tries a teacher's exercise on its own mazes, so that its faults show before any student's."""

from __future__ import annotations

import io
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridworld.course.exercise import Exercise
from gridworld.course.mazes import GROWTH, LONG, large
from gridworld.course.puzzles import Puzzle
from gridworld.course.values import Opaque, is_same, plain, shown
from gridworld.support.errors import MazeError

from .oracle import Oracle, TeachersError, place_of
from .results import Results


def in_place_argument(exercise: Exercise, oracle: Oracle) -> int | None:
    """Which argument the answer changes, if it never returns anything."""
    if not exercise.suite:
        raise MazeError("no maze is left to try an answer on. Add some with `mazes`.")
    try:
        outcomes = {puzzle.key: oracle.outcome(puzzle) for puzzle in exercise.suite}
    except TeachersError as error:
        advice = "If no answer need cope with such a maze, say so with `rule_out`."
        raise MazeError(f"{error}\n{advice}") from None
    if any(outcome.result is not None for outcome in outcomes.values()):
        return None
    for key, outcome in outcomes.items():
        for number, before in enumerate(plain(oracle.arguments(key))):
            if before != outcome.arguments[number] and type(before) is not Opaque:
                return number
    raise MazeError(
        f"{place_of(exercise.answer)}`answer` returns None on every maze, and changes no argument."
    )


def rehearse(exercise: Exercise, rules: Results) -> None:
    """Raise a MazeError for whatever would make a verdict unfair."""
    again, blame = Results(Oracle(exercise), rules.in_place), place_of(exercise.answer)
    _refuse_own_classes(exercise, rules.oracle)
    for puzzle in reversed(exercise.suite):
        expected = rules.expected(puzzle)
        if _is_opaque(expected):
            raise MazeError(
                f"{blame}`answer` gives {shown(expected)}, which cannot be compared. Use lists, "
                "tuples, sets, dicts, numbers, text or arrays."
            )
        if not is_same(again.expected(puzzle), expected):
            raise MazeError(
                f"{blame}a second try on {_named(puzzle)} gave {shown(again.expected(puzzle))}, "
                f"after {shown(expected)}. `arguments` and `answer` must leave nothing to chance, "
                "and keep nothing between calls."
            )
        said = not exercise.accepts or rules.ask(
            exercise.accepts, puzzle, plain(expected), expected
        )
        if isinstance(said, str) or not said:
            raise MazeError(
                f"{blame}`accepts` gives {said!r} for what `answer` itself gives on "
                f"{_named(puzzle)}, which is {shown(expected)}."
            )
    results = list(map(rules.expected, exercise.suite))
    if len(results) > 1 and all(is_same(results[0], result) for result in results):
        raise MazeError(f"{blame}`answer` gives {shown(results[0])} on every maze.")
    for puzzle in filter(exercise.suits, [*GROWTH, LONG, *large(exercise.signs)]):
        try:
            rules.expected(puzzle)
        except TeachersError as error:
            if not error.ran_out:  # what is too much for the teacher's answer is asked of nobody
                raise
    for wrong in exercise.wrong:
        _rehearse_wrong(exercise, rules, wrong)


def _rehearse_wrong(exercise: Exercise, rules: Results, wrong: Callable[..., Any]) -> None:
    """A wrong answer may crash, as a student's would, but not for a slip of the teacher's."""
    crashes, is_wrong = 0, False
    for puzzle in exercise.suite:
        try:
            result = rules.judged(rules.oracle.outcome(puzzle, wrong))
            is_wrong = is_wrong or bool(rules.fault_in(exercise, puzzle, result))
        except TeachersError as error:
            crashes += 1
            if isinstance(error.error, NameError) or crashes == len(exercise.suite):
                raise
    if not (is_wrong or crashes):
        raise MazeError(
            f"{place_of(wrong)}this `wrong` answer is right on every maze. Add one that it fails "
            "to `mazes`."
        )


def _refuse_own_classes(exercise: Exercise, oracle: Oracle) -> None:
    """To unpickle a thing, the student's process would have to load the file that defines it."""
    folder = Path(exercise.path).resolve().parent

    class Reader(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            file = getattr(sys.modules.get(module), "__file__", None)
            if file and Path(file).resolve().parent == folder:
                raise MazeError(
                    f"{place_of(exercise.arguments)}the arguments hold your own {name}, which "
                    "the student's process does not have. Use plain data."
                )
            return super().find_class(module, name)

    for puzzle in exercise.suite:
        Reader(io.BytesIO(oracle.pickled(puzzle.key))).load()


def _is_opaque(value: Any) -> bool:
    parts = [*value.items()] if isinstance(value, dict) else value
    if isinstance(parts, list | tuple | frozenset):
        return any(map(_is_opaque, parts))
    return isinstance(value, Opaque)


def _named(puzzle: Puzzle) -> str:
    return puzzle.key if puzzle.arguments else f"the maze {shown('/'.join(puzzle.rows))}"
