"""The rule for a plain function of a grid: it returns what the teacher's answer returns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .puzzles import Puzzle
from .rules import Columns, Fault, ending_faults

if TYPE_CHECKING:
    from ..checker.runners.run import Run
    from .exercise import Exercise


class Results:
    """The Rules of an Exercise that has an `answer`."""

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """A run is right if its result equals the answer's."""
        yield from ending_faults(run)
        assert exercise.answer
        if run.result != (right := exercise.answer(*exercise.arguments_for(puzzle))):
            yield Fault("result", {"got": run.value, "right": repr(right)})

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """The maze says all that there is to draw."""
        return {}
