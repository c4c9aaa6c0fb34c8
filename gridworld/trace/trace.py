"""The record of one run of a search, which can be read at any step without running it again.

A run can have millions of steps, so they are kept in flat arrays and not as objects. A Square is
kept as its *place*, `row * width + col`. "At step n" means after n steps: 0 is before the first.
The arrays are unsigned where they can be, since those are the quickest to append to.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import islice
from typing import Any, NamedTuple

from gridworld.engine.census import Census
from gridworld.maze import Maze
from gridworld.square import Square

from .history import OpenListHistory

# The kinds of step.
ADD = 0  # a Square goes on the open list
TAKE = 1  # it comes off
VISIT = 2  # it is visited, or given the Mark
FOUND = 3  # a visit to a goal
BLOCKED = 4  # a neighbour is skipped: an occupant refuses the move
CORNER = 5  # a neighbour is skipped: the move would cut a corner
SEEN = 6  # a neighbour is skipped: it could be entered, but the search passes over it
STALE = 7  # a Square that was just taken is skipped: it has been visited before
PATH = 8  # a Square is marked as part of the way out
DROP = 9  # a Square is removed from the open list, and not by a pop
ORDER = 10  # the open list is rearranged

# What an Event calls each. With "expand", a search turns to a Square's neighbours without a visit.
KINDS = {"add": ADD, "take": TAKE, "drop": DROP, "visit": VISIT, "expand": VISIT, "path": PATH}
KINDS |= {"seen": SEEN, "blocked": BLOCKED, "corner": CORNER, "stale": STALE, "order": ORDER}

# In Trace.distances.
UNMARKED = -1
NO_DISTANCE = -2

Line = tuple[str, int]  # a file name and a line number


class Step(NamedTuple):
    """One thing that a search did, and the line of source that did it."""

    kind: int
    square: Square
    entry: int  # the Square's own, or for a skipped neighbour that of the Square being expanded
    line: Line


class Stop(NamedTuple):
    """One Square of the path that was found, and how things stand on reaching it."""

    place: int
    cost: float  # of the move to it
    via: int | None  # the place that the move entered, if an occupant then sent it on
    carrying: frozenset[Any]
    time: int


class Trace:
    """What was added, taken, visited and skipped, in order. A Builder fills it in."""

    def __init__(self, maze: Maze, name: str, container: str = "") -> None:
        self.maze = maze
        self.name = name
        self.container = container  # "queue", "stack", "heap", "path", "list", or "" for none
        self.starts, self.goals = [maze.start], list(maze.exits)
        self.shows_start = True  # unless it is of a function that is not told where that is
        self.listing: list[tuple[Line, str]] = []  # the source to show beside the maze
        self.pseudocode: list[str] = []  # to show in its place, if the search is one of ours
        self.pseudo_lines: dict[int, int] = {}  # for an index in the listing, the one in that
        self.notes: list[str] = []  # those of the Result
        self.outcome = ""  # how the run ended, in a sentence
        self.failed = False  # whether that sentence is an error
        self.fault_step: int | None = None  # where a student's code first went wrong
        self.last_line: Line | None = None  # where it crashed, or was stopped
        self.costs = array("d")  # by entry, the cost of getting there; only with a heap
        self.estimates: dict[int, float] = {}  # by entry, its h, if its priority is g + h
        self.route: list[Stop] = []  # from the exit back to the start; only from a Space

        # Only for markReachable: the marks that it left, by place, and a subclass's own colours.
        self.waves = False
        self.distances: Sequence[int] | None = None
        self.colours: list[str | None] | None = None

        self.kinds = bytearray()
        self.places = array("I")
        self.entries = array("i")
        self.lines = array("I")  # of the listing, counted from 1; 0 if it is not known
        self.open_list = OpenListHistory()

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, index: int) -> Step:
        number = self.lines[index]
        line = self.listing[number - 1][0] if 0 < number <= len(self.listing) else ("", number)
        return Step(self.kinds[index], self.square(self.places[index]), self.entries[index], line)

    def __iter__(self) -> Iterator[Step]:
        return (self[index] for index in range(len(self)))

    @property
    def start(self) -> Square:
        """Where it began, or the first such place."""
        return self.starts[0]

    @cached_property
    def census(self) -> Census:
        """What the Maze holds."""
        return Census(self.maze)

    def place(self, square: Square) -> int:
        """A Square's number in reading order."""
        return square.rowNum * self.maze.width + square.colNum

    def square(self, place: int) -> Square:
        """The Square with this number."""
        return self.maze[divmod(place, self.maze.width)]

    def sums(self, entry: int) -> tuple[float, float, float] | None:
        """An entry's g, h and f, if its priority is the sum of the first two, as in A*."""
        if entry not in self.estimates:
            return None
        return self.costs[entry], self.estimates[entry], self.open_list.priorities[entry]

    def waiting(self, step: int, most: int | None = None) -> list[int]:
        """The entries on the open list at a step, the next to be taken first."""
        history = self.open_list
        entries = history.in_order(step, back_first=self.container in ("stack", "path"))
        if self.container == "heap":
            return nsmallest(history.length(step) if most is None else most, entries, history.rank)
        return list(islice(entries, most))
