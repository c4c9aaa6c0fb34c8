"""All that is particular to one exercise. The checker asks this object, and never its name."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from gridworld.engine import notation
from gridworld.engine.contents import terrain_of
from gridworld.engine.positions import Position
from gridworld.maze import Maze

from .drawn import drawn
from .mazes import CENTRE, SMALL, room, scattered
from .numbers import CellNumbers
from .puzzles import Puzzle
from .rules import Rules, Wording
from .styles import FUNCTION, CallStyle

# An exercise may bring steps of its own for the checker to take. What those are handed, and what
# they give back, is the checker's business: see checker/kinds.py.
CheckersStep = Callable[[Any], Any]

WHOLE = "your program"  # what a sentence calls an answer that is no function


class Stage(NamedTuple):
    """One part of the check. With no test, it is failed by the small mazes' Faults that name it."""

    name: str
    test: CheckersStep | None = None  # from an Examiner to a Finding, or None
    on: Callable[[Maze], bool] | None = None  # for a teacher's: which small mazes are in it


@dataclass(frozen=True, eq=False)
class Exercise:
    """How to call an answer, what to try it on, what makes it right, and what to say if it is not.

    A name, a function, its arguments and a right answer are enough: from those, and the
    teacher's other fields, `teachers/loading.py` works out the rest.
    """

    name: str
    function: str = ""  # by default, solve; or with `stdin` or `file`, the whole program
    arguments: Callable[[Maze], tuple[Any, ...]] | None = None
    answer: Callable[..., Any] | None = None
    _: KW_ONLY

    # What else a teacher may give, besides mazes, stages, weights, legend, more, brief and starter.
    stdin: Callable[[Maze], str] | None = None  # in place of `arguments`
    file: Callable[[Maze], str] | None = None  # likewise
    kept_in: str = ""  # with `file`: the attribute in which a method leaves its result
    cases: Sequence[Any] = ()  # tuples of arguments, or texts
    costs: Collection[float] = ()  # the numbers that a cell may have
    accepts: Callable[[Maze, Any, Any], bool | str] | None = None  # given a result and theirs
    rule_out: Callable[[Maze], bool] | None = None
    wrong: Mapping[Callable[..., Any], str] = field(default_factory=dict)  # each with its hint

    # Calling an answer.
    supply: Callable[[Puzzle], tuple[Any, ...]] = lambda puzzle: puzzle.arguments  # made afresh
    style: CallStyle = FUNCTION
    shows_exit: bool = False  # whether the answer is told where that is
    forbidden: tuple[str, ...] = ("markReachable", "solve")  # the library's own answers
    files: tuple[str, ...] = ()  # what else an answer may be called, besides NAME.py
    shares_its_file: bool = False  # with the answers to other exercises

    # What it is tried on.
    mazes: Sequence[str | Puzzle] = ()
    first: Sequence[Puzzle] = ()  # before any maze: a teacher's `cases`
    last: Sequence[Puzzle] = ()  # after every small maze: Pacman's graphs
    chosen: Sequence[Puzzle] = ()  # by a teacher's own answer, to go before the random mazes
    usual_mazes: bool = True  # whether those are as well as the usual ones
    signs: str = "...#"  # what random mazes are drawn from
    share: float = 1  # of the usual number of random mazes, where each run is dear
    suits: Callable[[Puzzle], bool] = lambda puzzle: True  # whether a maze is a fair one
    unseen: str = ""  # S or E, if an answer is not told where those are; # if it has no Walls
    watched: str = "S..#...\n.#...#.\n.#.##..\n.....#.\n#.#...E"  # "" if there is nothing to watch

    # Judging it.
    rules: Rules = field(default=cast(Rules, None))  # a teacher's are made as their file is loaded
    growth: Callable[[], float] = lambda: 0  # of a teacher's own time, over the GROWTH mazes
    stages: Sequence[Stage] = ()
    weights: Mapping[str, float] = field(default_factory=dict)  # by stage; 1 unless it is here

    # Explaining it.
    open_list: str = ""  # queue, stack or heap; "calls" for a recursion; "" for none
    mistakes: Mapping[str, str] = field(default_factory=dict)  # by symptom, where one is particular
    suspects: Sequence[CheckersStep] = ()  # from Evidence to a Finding, or None
    notes: Sequence[CheckersStep] = ()  # from an Examiner to a Fault that is no failure, or None
    wording: Wording = field(default_factory=Wording)
    cell_name: Callable[[Puzzle, Position], Position] = lambda puzzle, cell: cell
    legend: str = ""  # what to say under any maze
    mud: str = "A step into ~ costs 5, and any other 1."  # and under one that has Mud
    first_step: str = ""
    appendix: Callable[[str], Sequence[str]] = lambda path: ()  # more paragraphs for any report
    more: bool = True  # whether --more may show the change

    # Its files, or "".
    path: str = ""  # the one that defines it, if that is how --exercise names it
    model: str = ""  # the path of the model answer
    brief: str = ""  # a teacher's text
    starter: str = ""  # its text

    def __post_init__(self) -> None:
        if self.function == "":
            object.__setattr__(self, "function", WHOLE if self.stdin or self.file else "solve")

    @cached_property
    def numbering(self) -> CellNumbers | None:
        """Its numbered cells, if it has those."""
        return CellNumbers(self.costs) if self.costs else None

    @cached_property
    def suite(self) -> list[Puzzle]:
        """The small mazes, or questions, that every answer is tried on."""
        puzzles = [maze if isinstance(maze, Puzzle) else Puzzle(maze) for maze in self.mazes]
        if self.usual_mazes:
            random = [scattered(self.signs, 4 + seed % 3, 6, seed) for seed in range(12)]
            puzzles = [*map(Puzzle, SMALL), CENTRE, *puzzles, *random, room(10, 10)]
        if self.unseen or self.costs:
            puzzles = [*map(Puzzle, dict.fromkeys(self.as_seen(p.text) for p in puzzles))]
        return [*self.first, *filter(self.suits, puzzles), *self.last]

    def random_mazes(self, count: int, batch: int = 0) -> Iterator[Puzzle]:
        """So many fair mazes, no two alike, or fewer if they are scarce. Each batch has its own."""
        count = round(count * self.share) if self.usual_mazes or not self.answer else 0
        seeds = range(batch * 10**6, batch * 10**6 + 4 * count)
        puzzles = (drawn(self.signs, seed, self.needs_ends) for seed in seeds)
        solid = [] if self.needs_ends else [Puzzle("#"), Puzzle("##/##")]  # which chance may miss
        return islice(self._fair(chain(solid, puzzles)), count)

    def _fair(self, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        seen = set()
        for puzzle in puzzles:
            if (text := self.as_seen(puzzle.text)) not in seen:
                seen.add(text)
                if self.suits(fair := puzzle if text == puzzle.text else Puzzle(text)):
                    yield fair

    @property
    def needs_ends(self) -> bool:
        """Whether a maze with no start is no use."""
        return "S" not in self.unseen

    def as_seen(self, text: str) -> str:
        """A maze's text, less what an answer is not told of, and with any numbers filled in."""
        if self.numbering and "#" in self.unseen:  # so that a winding way is still worth taking
            text = text.replace("#", self.numbering.signs[-1])
        text = text.translate(dict.fromkeys(map(ord, self.unseen), "."))
        return self.numbering.filled(text.replace("/", "\n")) if self.numbering else text

    def text_of(self, maze: Maze) -> str:
        """The same for a Maze. If its start is unseen, that hides no exit and no number."""
        rows, start = [list(row) for row in notation.write(maze)], maze.start
        if "S" in self.unseen:
            is_exit = start in maze.exits and "E" not in self.unseen
            rows[start.rowNum][start.colNum] = (
                "E" if is_exit else notation.symbol_of(terrain_of(start))
            )
        return self.as_seen("\n".join(map("".join, rows)).replace("/", "?"))

    @property
    def file_names(self) -> tuple[str, ...]:
        """What an answer may be called."""
        return f"{self.name}.py", f"{self.name}.ipynb", *self.files

    def is_named_by(self, path: str) -> bool:
        """Whether a file's name says that it answers this."""
        return Path(path).name.lower() in map(str.lower, self.file_names)

    def arguments_for(self, puzzle: Puzzle) -> tuple[Any, ...]:
        """What to call an answer with, made afresh, besides what its style supplies."""
        return self.supply(puzzle)

    def call_on(self, puzzle: Puzzle) -> str:
        """A call of a teacher's function as it would be typed, or "" if that would be long."""
        given = self.arguments_for(puzzle) if self.arguments else ()
        parts = [repr(part).replace("\n", " ") for part in given]
        call = f"{self.function.replace('.', '().')}({', '.join(parts)})"
        is_clear = puzzle.arguments or (len(call) <= 240 and "<" not in call)
        return call if self.arguments and is_clear else ""

    def given_on(self, puzzle: Puzzle) -> str:
        """A paragraph on what an answer to a teacher's exercise was given, or ""."""
        if not self.style.reads:
            return f"The call: {call}" if (call := self.call_on(puzzle)) else ""
        lines = self.arguments_for(puzzle)[0].splitlines()
        heading = "The input:" if self.stdin else "The file:"
        return "\n  | ".join([heading, *lines]) if puzzle.arguments or puzzle.size <= 120 else ""


def spellings_of(function: str) -> list[str]:
    """LeetCode's Solution.numIslands may be written with no class, and as num_islands."""
    if not function.startswith("Solution."):
        return [function]
    method = function.removeprefix("Solution.")
    names = method, re.sub("(?<=[a-z])([A-Z])", r"_\1", method).lower()
    return [owner + name for owner in ("Solution.", "") for name in names]
