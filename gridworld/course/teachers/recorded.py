"""A teacher's exercise with none of their code in it: only what that gave on fixed mazes.

It travels as a pickle, which can name a function, but cannot hold one.
"""

from __future__ import annotations

import io
import pickle
import sys
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import partial
from typing import Any

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.maze import Maze
from gridworld.support.errors import MazeError

from .loading import mistake_of, suspect_of
from .oracle import Oracle, Outcome, StillRunning, TeachersError
from .results import Results

CODE = "arguments", "answer", "stdin", "file"  # of which the checker asks only if they were given
LEFT_OUT = {"wrong", "rule_out", "suspects", "supply", "suits", "path", "model"}
NO_JUDGE = "this page cannot tell whether that is right too"


class RecordedOracle(Oracle):
    """A wrong answer is known to it by the name of its mistake."""

    def __init__(self, exercise: Exercise, arguments: dict[str, bytes], outcomes: Any) -> None:
        super().__init__(exercise)
        self.known, self._outcomes = arguments, outcomes

    def _pickled(self, key: str) -> bytes:
        if key not in self.known:
            raise MazeError("this page has the teacher's results on fixed mazes, and not on that.")
        return self.known[key]

    def _new_outcome(self, key: str, function: Any) -> Outcome | TeachersError:
        found = self._outcomes[function if isinstance(function, str) else ""].get(key, MazeError())
        return found if isinstance(found, Outcome) else TeachersError("", self._puzzle(key), found)


def recorded(exercise: Exercise, puzzles: Iterable[Puzzle]) -> bytes:
    """What `restored` needs to try an answer on the suite, and on those of these that suit."""
    rules = exercise.rules
    assert isinstance(rules, Results)
    oracle, fair = rules.oracle, [*exercise.suite, *filter(exercise.suits, puzzles)]
    functions = {"": None} | {mistake_of(f, n): f for n, f in enumerate(exercise.wrong, 1)}
    outcomes = {
        name: {puzzle.key: _outcome(oracle, puzzle, function) for puzzle in fair}
        for name, function in functions.items()
    }
    kept = {
        field.name: value
        for field in fields(exercise)
        if (value := getattr(exercise, field.name)) is not field.default
        and field.name not in LEFT_OUT
    }
    kept |= {name: withheld for name in CODE if name in kept}
    kept |= {"accepts": withheld} if has_own_judge(exercise) else {}
    kept["rules"], kept["growth"] = None, partial(float, _growth(exercise))
    kept["stages"] = [
        stage._replace(on=_by_rote(stage.on, map(oracle.maze, fair))) if stage.on else stage
        for stage in exercise.stages
    ]
    arguments = {puzzle.key: oracle.pickled(puzzle.key) for puzzle in fair}
    try:
        data = pickle.dumps((kept, type(rules), rules.in_place, arguments, outcomes), protocol=4)
        for each in data, *arguments.values():
            _BrowsersReader(io.BytesIO(each)).load()
    except (pickle.PickleError, AttributeError) as error:
        raise MazeError(f"{exercise.name} cannot be sent to a browser: {error}") from None
    return data


def restored(data: bytes) -> Exercise:
    """The exercise that was recorded."""
    kept, kind, in_place, arguments, outcomes = pickle.loads(data)
    oracle = RecordedOracle(Exercise(**kept), arguments, outcomes)
    rules = kind(oracle, in_place)
    return replace(
        Exercise(**kept),
        rules=rules,
        suits=lambda puzzle: puzzle.key in oracle.known,
        supply=lambda puzzle: oracle.arguments(puzzle.key),
        suspects=[suspect_of(rules, name, name) for name in outcomes if name],
    )


def has_own_judge(exercise: Exercise) -> bool:
    """Whether its `accepts` is the teacher's code, which may give as much away as the answer."""
    home = str(getattr(exercise.accepts, "__module__", ""))
    return bool(exercise.accepts) and not home.startswith("gridworld.")


def withheld(*_: object) -> str:
    """Stands for a function of the teacher's. As `accepts`, it says that it is not there."""
    return NO_JUDGE


def _outcome(oracle: Oracle, puzzle: Puzzle, function: Any) -> Outcome | BaseException:
    try:
        return oracle.outcome(puzzle, function)
    except TeachersError as failure:  # whose message would quote the teacher's code
        return StillRunning() if failure.ran_out else MazeError()


def _growth(exercise: Exercise) -> float:
    from gridworld.course.mazes import GROWTH

    return round(exercise.growth()) if all(map(exercise.suits, GROWTH)) else 0


def _by_rote(test: Callable[[Maze], bool], mazes: Iterable[Maze]) -> Callable[[Maze], bool]:
    return partial(_is_among, dict.fromkeys(str(maze) for maze in mazes if test(maze)))


def _is_among(texts: dict[str, None], maze: Maze) -> bool:
    return str(maze) in texts


class _BrowsersReader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] not in ("gridworld", *sys.stdlib_module_names):
            raise pickle.PickleError(f"it needs {name}, and the pages have only Python's library.")
        return super().find_class(module, name)
