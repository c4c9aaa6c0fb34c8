"""Runs the teacher's code, in the checker's own process, and blames its faults on the teacher."""

from __future__ import annotations

import pickle
import time
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from gridworld.course.exercise import Exercise
from gridworld.course.mazes import GROWTH
from gridworld.course.puzzles import Puzzle
from gridworld.course.values import plain
from gridworld.maze import Maze
from gridworld.support.errors import MazeError, describe, is_users
from gridworld.support.lines import at_most, following

# Half of what a student's code may run on a small maze, and about 0.2 s on a large one.
LINES, LINES_PER_SQUARE, MOST_LINES_IF_SMALL = 40_000, 4_000, 200_000
LARGE, MOST_LINES_IF_LARGE = 300, 1_500_000


class TeachersError(MazeError):
    """The teacher's code failed on a maze."""

    def __init__(self, what: str, puzzle: Puzzle, error: BaseException) -> None:
        where = "this maze:" + "".join(f"\n    {row}" for row in puzzle.rows)
        if puzzle.arguments:
            where = f"{puzzle.key} of `cases`."
        elif puzzle.size >= LARGE:
            where = f"a maze of {puzzle.height}x{puzzle.width}."
        super().__init__(f"{describe(error)}\nThat was in `{what}`, on {where}")
        self.error = error
        self.ran_out = isinstance(error, StillRunning | RecursionError)


class StillRunning(BaseException):
    """Stops the teacher's code, in a way that its `except Exception` cannot swallow."""


class Outcome(NamedTuple):
    """What a call returned, and its arguments as it left them, as plain data."""

    result: Any
    arguments: Any


class Oracle:
    """What the teacher's functions give on each maze. A whole class asks about the same ones.

    All that the checker knows of what is expected comes through `arguments` and `outcome`. Each
    goes by a Puzzle's `key`, which for a maze is its text.
    """

    def __init__(self, exercise: Exercise) -> None:
        assert exercise.answer
        self._exercise, self._answer = exercise, exercise.answer
        self._cases = {case.key: case for case in exercise.first}
        self.pickled = lru_cache(2**14)(self._pickled)
        self._outcome = lru_cache(2**14)(self._new_outcome)
        self.growth = lru_cache(1)(self._growth)

    def arguments(self, key: str) -> tuple[Any, ...]:
        """A copy of the arguments for a maze, which no other call has seen."""
        arguments: tuple[Any, ...] = pickle.loads(self.pickled(key))
        return arguments

    def outcome(self, puzzle: Puzzle, function: Callable[..., Any] | None = None) -> Outcome:
        """What the right answer gives, or else another of the teacher's functions."""
        found = self._outcome(puzzle.key, function or self._answer)
        if isinstance(found, TeachersError):
            raise found.with_traceback(None)
        return found

    def maze(self, puzzle: Puzzle) -> Maze:
        """The unmarked Maze that the teacher's functions are given."""
        if numbering := self._exercise.numbering:
            return numbering.maze(self._exercise.as_seen(puzzle.drawing))
        if puzzle.drawing.strip("#\n"):
            return Maze.from_text(puzzle.drawing, mark=False)
        # No text can make a Maze that is all Walls, but a grid of nothing else is a fair question.
        maze = Maze.from_text(puzzle.drawing.replace("#", "."), mark=False)
        for square in chain(*maze.rows):
            square.add(maze.wall)
        return maze

    def _puzzle(self, key: str) -> Puzzle:
        return self._cases.get(key) or Puzzle(key)

    def _made_from(self, puzzle: Puzzle) -> tuple[Any, ...]:
        field = self._exercise.style.reads or "arguments"
        function = getattr(self._exercise, field)
        made = guarded(field, puzzle, function, self.maze(puzzle))
        blame, kind = f"{place_of(function)}`{field}` returns", type(made).__name__
        if self._exercise.style.reads:
            if not isinstance(made, str):
                raise MazeError(f"{blame} one text, but this returned a {kind}.")
            return (as_a_file(made),)
        if not isinstance(made, tuple):
            raise MazeError(
                f"{blame} a tuple, but this returned a {kind}. One argument needs a comma: "
                "(maze.to_matrix(),)"
            )
        return made

    def _pickled(self, key: str) -> bytes:
        puzzle = self._puzzle(key)
        arguments = puzzle.arguments or self._made_from(puzzle)
        try:
            return pickle.dumps(arguments)
        except (pickle.PicklingError, TypeError, AttributeError, ImportError) as error:
            raise MazeError(
                f"{place_of(self._exercise.arguments)}the arguments cannot be sent to the "
                f"student's process ({error}). Use lists, tuples, sets, dicts, numbers, text, "
                "arrays or the Maze."
            ) from None

    def _new_outcome(self, key: str, function: Callable[..., Any]) -> Outcome | TeachersError:
        what = "answer" if function is self._answer else "wrong"
        try:
            arguments = self.arguments(key)
            result = guarded(what, self._puzzle(key), function, *arguments)
        except TeachersError as error:
            return error
        if self._exercise.style.is_program and result is not None:
            result = str(result)  # as print would write it
        return Outcome(plain(result), plain(arguments))

    def lines_run(self, puzzle: Puzzle) -> list[tuple[str, int]]:
        """The file and line of each step of the right answer, on a maze that it copes with."""
        lines: list[tuple[str, int]] = []
        arguments = self.arguments(puzzle.key)
        with following(is_users, lambda at, *_: lines.append((at.f_code.co_filename, at.f_lineno))):
            self._answer(*arguments)
        return lines

    def _growth(self) -> float:
        """How many times as long the right answer takes on the larger maze."""
        small, large = GROWTH
        return self._seconds(large.text) / self._seconds(small.text)

    def _seconds(self, text: str) -> float:
        seconds, calls = 0.0, 0
        while seconds < 0.1 and calls < 2000:  # on Windows this clock moves in 16 ms ticks
            arguments, began = self.arguments(text), time.thread_time()
            self._answer(*arguments)
            seconds, calls = seconds + time.thread_time() - began, calls + 1
        return max(seconds, 0.001) / calls


def guarded(what: str, puzzle: Puzzle, function: Callable[..., Any], *arguments: Any) -> Any:
    """Call one of the teacher's functions, for no more lines than is fair on this maze."""
    most = min(LINES + LINES_PER_SQUARE * puzzle.size, MOST_LINES_IF_SMALL)
    most = most if puzzle.size < LARGE else MOST_LINES_IF_LARGE

    def stop() -> None:
        raise StillRunning(f"it had not finished after {most:,} lines")

    try:
        with at_most(most, is_users, stop):
            return function(*arguments)
    except (Exception, SystemExit, StillRunning) as error:
        raise TeachersError(what, puzzle, error) from None


def as_a_file(text: str) -> str:
    """A text whose last line ends, as a file's does."""
    return text.removesuffix("\n") + "\n"


def place_of(function: object) -> str:
    """Such as "spec.py, line 4: ", or "" for what has no lines."""
    code = getattr(function, "__code__", None)
    return f"{code.co_filename}, line {code.co_firstlineno}: " if code else ""
