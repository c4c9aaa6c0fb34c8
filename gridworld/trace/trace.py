"""The record of one run of a search, which can be read at any step without running it again.

A run can have millions of steps, so they are kept in flat arrays and not as objects. A Square is
kept as its *place*, `row * width + col`. "At step n" means after n steps: 0 is before the first.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from itertools import islice
from typing import Any, NamedTuple

from ..engine.squares import carried_at
from ..maze import Maze
from ..square import Square

# The kinds of step.
ADD = 0  # a Square goes on the open list
TAKE = 1  # it comes off
VISIT = 2
FOUND = 3  # a visit to a goal
BLOCKED = 4  # a neighbour is skipped: an occupant refuses the move
CORNER = 5  # a neighbour is skipped: the move would cut a corner
SEEN = 6  # a neighbour is skipped: it has been reached before
STALE = 7  # a Square that was just taken is skipped: it has been visited before
PATH = 8  # a Square is marked as part of the way out

# In Trace.distances.
UNMARKED = -1
NO_DISTANCE = -2

NEVER = 2**31 - 1
NO_ENTRY = -1
BLOCK = 128

Line = tuple[str, int]  # a file name and a line number


class Step(NamedTuple):
    """One thing that a search did, and the line of source that did it."""

    kind: int
    square: Square
    entry: int  # the Square's own, or for a skipped neighbour that of the Square being expanded
    line: Line


class Trace:
    """What was added, taken, visited and skipped, in order."""

    def __init__(self, maze: Maze, name: str, container: str = "") -> None:
        self.maze = maze
        self.name = name
        self.container = container  # "queue", "stack", "heap", "path", or "" if there is none
        self.start, self.goals = maze.start, list(maze.exits)
        self.listing: list[tuple[Line, str]] = []  # the source to show beside the maze
        self.outcome = ""  # how the run ended, in a sentence
        self.failed = False  # whether that sentence is an error
        self.fault_step: int | None = None  # where a student's code first went wrong
        self.last_line: Line | None = None  # where it crashed, or was stopped
        self.costs = array("d")  # by entry, the cost of getting there; only with a heap
        self.pulse: Callable[[int], None] | None = None  # told the length now and then

        # Only for markReachable: the marks that it left, by place, and a subclass's own colours.
        self.waves = False
        self.distances: Sequence[int] | None = None
        self.colours: list[str | None] | None = None

        self.kinds = bytearray()
        self.places = array("i")
        self.entries = array("i")
        self._lines = array("i")
        self._line_numbers: dict[Line, int] = {}
        self.open_list = OpenListHistory()

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, index: int) -> Step:
        line = next(islice(self._line_numbers, self._lines[index], None))
        return Step(self.kinds[index], self.square(self.places[index]), self.entries[index], line)

    def __iter__(self) -> Iterator[Step]:
        return (self[index] for index in range(len(self)))

    def place(self, square: Square) -> int:
        """A Square's number in reading order."""
        return square.rowNum * self.maze.width + square.colNum

    def square(self, place: int) -> Square:
        """The Square with this number."""
        return self.maze[divmod(place, self.maze.width)]

    def record(self, kind: int, square: Square, entry: int, line: Line) -> None:
        """Write down one step. Use `add` and `take` for those that change the open list."""
        self.kinds.append(kind)
        self.places.append(square.rowNum * self.maze.width + square.colNum)
        self.entries.append(entry)
        self._lines.append(self._line_numbers.setdefault(line, len(self._line_numbers)))
        if not len(self.kinds) % 1024 and self.pulse:
            self.pulse(len(self.kinds))

    def add(self, square: Square, parent: int, line: Line) -> int:
        """Write down that a Square went on the open list, and return its new entry."""
        entry = self.open_list.add(self.place(square), parent, len(self.kinds))
        if carrying := carried_at(square):
            self.open_list.carrying[entry] = carrying
        self.record(ADD, square, entry, line)
        return entry

    def take(self, square: Square, entry: int, line: Line) -> None:
        """Write down that an entry came off the open list."""
        self.open_list.take(entry, len(self.kinds))
        self.record(TAKE, square, entry, line)

    def arrive(self, square: Square, parent: int) -> int:
        """An entry for a Square that was reached without waiting on any open list."""
        return self.open_list.pass_through(self.place(square), parent, len(self.kinds))

    def waiting(self, step: int, most: int | None = None) -> list[int]:
        """The entries on the open list at a step, the next to be taken first."""
        history = self.open_list
        entries = history.waiting(step, newest_first=self.container in ("stack", "path"))
        if self.container == "heap":
            return nsmallest(history.length(step) if most is None else most, entries, history.rank)
        return list(islice(entries, most))


class OpenListHistory:
    """Every entry that the open list ever had, with the steps at which it came and went."""

    def __init__(self) -> None:
        self.places = array("i")
        self.parents = array("i")  # the entry from which each was reached
        self.moves = array("i")  # how many parents each has above it
        self.priorities = array("d")  # these two only in a heap
        self.ties = array("d")
        self.carrying: dict[int, frozenset[Any]] = {}
        self.longest = 0
        self._added = array("i")
        self._taken = array("i")
        self._takes = array("i")  # the step of every removal, in order
        # For each BLOCK of entries: how many still wait, and when the last of them left. With
        # these, `waiting` passes over most of a long run without looking at its entries.
        self._left_in_block: list[int] = []
        self._block_emptied: list[int] = []

    def add(self, place: int, parent: int, step: int) -> int:
        """A new entry."""
        entry = len(self.places)
        self.places.append(place)
        self.parents.append(parent)
        self.moves.append(0 if parent == NO_ENTRY else self.moves[parent] + 1)
        self._added.append(step)
        self._taken.append(NEVER)
        if not entry % BLOCK:
            self._left_in_block.append(0)
            self._block_emptied.append(0)
        self._left_in_block[-1] += 1
        if entry - len(self._takes) >= self.longest:
            self.longest += 1
        return entry

    def take(self, entry: int, step: int) -> None:
        """An entry leaves."""
        self._taken[entry] = step
        self._takes.append(step)
        self._left_in_block[entry // BLOCK] -= 1
        self._block_emptied[entry // BLOCK] = step

    def pass_through(self, place: int, parent: int, step: int) -> int:
        """A new entry that never waits."""
        longest = self.longest
        entry = self.add(place, parent, step)
        self.take(entry, step)
        self.longest = longest
        return entry

    def length(self, step: int) -> int:
        """How many entries wait at a step."""
        return bisect_left(self._added, step) - bisect_left(self._takes, step)

    def waiting(self, step: int, newest_first: bool) -> Iterator[int]:
        """The entries that wait at a step."""
        way = -1 if newest_first else 1
        entries, taken = range(bisect_left(self._added, step)), self._taken
        for block in range(-(-len(entries) // BLOCK))[::way]:
            if self._left_in_block[block] or self._block_emptied[block] >= step:
                inside = entries[block * BLOCK : (block + 1) * BLOCK][::way]
                yield from [entry for entry in inside if taken[entry] >= step]

    def rank(self, entry: int) -> tuple[float, float, int]:
        """Where an entry stands in a heap."""
        return self.priorities[entry], self.ties[entry], entry

    def way_to(self, entry: int) -> list[int]:
        """The places from where the search began to this entry."""
        places = []
        while entry != NO_ENTRY:
            places.append(self.places[entry])
            entry = self.parents[entry]
        return places[::-1]
