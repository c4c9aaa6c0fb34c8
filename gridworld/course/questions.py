"""For exercises that are not searches: questions in Python, each with a known answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridworld.maze import Maze
from gridworld.occupant import Move, Occupant
from gridworld.search import solve
from gridworld.support.colours import parse
from gridworld.support.words import count

from .exercise import Exercise
from .puzzles import Puzzle
from .rules import Columns, Fault, ending_faults

if TYPE_CHECKING:
    from .run import Run


@dataclass(eq=False)
class CodeQuestion(Puzzle):
    """Some lines to run among the student's names. The last is an expression."""

    code: str
    expected: object
    asked: str  # the question in words
    hint: str
    mistake: str = "other"
    stage: str = ""
    maze: str = ""  # if it is about one
    spell: Callable[[Any], str] = repr  # two answers are the same if they are spelt the same
    id: str = "answer"  # of its Fault

    def __post_init__(self) -> None:
        super().__init__(self.maze)
        self.arguments = (self.code,)


class Answers:
    """The Rules of an Exercise made of Questions."""

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """A run is right if it gives the expected value."""
        assert isinstance(puzzle, CodeQuestion)
        yield from ending_faults(run, puzzle.stage)
        got, right = puzzle.spell(run.result), puzzle.spell(puzzle.expected)
        if got != right:
            fields = {"asked": puzzle.asked, "got": got[:200], "right": right, "hint": puzzle.hint}
            yield Fault(puzzle.id, fields | {"value": run.value}, stage=puzzle.stage)

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """The maze, if there is one, says all that there is to draw."""
        return {}


def basics(kind: str, symbol: str) -> list[CodeQuestion]:
    """What is asked of any new occupant."""
    theirs = f"'{kind} is built on Occupant alone'", f"Write class {kind}(Occupant).", "inherited"
    drawn = f"{kind}.symbol", "The symbol stands for it in a text maze.", "wrong-rule"
    colours = 'Use a name such as "green", or digits such as "#2f9e44".'
    coloured = f"'{kind}.colour is a colour'", colours, "wrong-colour"
    return [
        CodeQuestion(f"_ask.is_theirs({kind})", True, *theirs, stage=kind),
        CodeQuestion(f"{kind}().symbol", symbol, *drawn, stage=kind),
        CodeQuestion(f"_ask.has_colour({kind})", True, *coloured, stage=kind),
    ]


def way(text: str, kinds: str, expected: tuple[int, float] | None, hint: str) -> CodeQuestion:
    """The moves and cost of the cheapest way out. It counts for the last of these occupants."""
    code, stage = f"_ask.way_out({text!r}, {kinds})", kinds.split()[-1]
    asked = "the cheapest way out"
    return CodeQuestion(code, expected, asked, hint, "wrong-rule", stage, text, _in_words)


def _in_words(way: Any) -> str:
    match way:
        case (int(moves), int(cost) | float(cost)):
            return f"{count(moves, 'move')} at a cost of {round(cost, 6):g}"
    return "no way at all"


# A CodeQuestion's code runs in the student's process, and knows this module as _ask.


def is_theirs(kind: type) -> bool:
    """Whether a class borrows nothing from the library but Occupant."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("gridworld")]
    return ours in ([], [Occupant])


def has_colour(kind: type[Occupant]) -> bool:
    """Whether an occupant's colour can be drawn."""
    return parse(kind().colour) is not None


def way_out(text: str, *kinds: type[Occupant]) -> tuple[int | None, float | None] | None:
    """The moves and cost of the cheapest way out, if there is one."""
    result = solve(Maze.from_text(Puzzle(text).text, occupants=kinds, mark=False), "dijkstra")
    return (result.moves, result.cost) if result.found else None


def carried_out(text: str, *kinds: type[Occupant]) -> list[object] | None:
    """What is being carried on reaching the ? in a maze."""
    carried = []

    class Scales(Occupant):
        symbol = "?"

        def enter(self, move: Move) -> None:
            carried.append(sorted(move.carrying, key=repr))

    way_out(text, Scales, *kinds)
    return next(iter(carried), None)


def is_left_as_it_was(text: str, *kinds: type[Occupant]) -> bool:
    """Whether a search leaves the last of these occupants just as it was made."""
    maze = Maze.from_text(Puzzle(text).text, occupants=kinds, mark=False)
    before = repr(vars(occupant := maze.engine.notation.users[-1]))
    solve(maze, "dijkstra")
    return repr(vars(occupant)) == before
