"""One maze to search by hand. Every fact about it is read from a Trace of the real search."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from gridworld.engine.census import Census
from gridworld.engine.contents import name_of
from gridworld.engine.moves import COMPASS
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.occupant import Wall
from gridworld.search.estimates import manhattan
from gridworld.support.errors import MazeError, unknown
from gridworld.trace.history import NO_ENTRY
from gridworld.trace.recording import record
from gridworld.trace.trace import ADD, FOUND, SEEN, TAKE, VISIT
from gridworld.trace.watch_waves import WAVES

LONGEST_SIDE = 40
BOOKS_ORDER, LABS_ORDER = "NSWE", "NSEW"
WAYS = {"N": "north", "S": "south", "E": "east", "W": "west"}

TITLES = {
    WAVES: "markReachable",
    "bfs": "Breadth-first search",
    "dfs": "Depth-first search",
    "dijkstra": "Dijkstra's search",
    "astar": "A* search",
}
_TIES = "Ties go to the Square that joined first."
_MARKING = "A Square is marked when it joins the open list, and never joins twice."
_REJOINING = "A Square joins the open list again only by a cheaper way, and is visited only once."
_RULES = {
    WAVES: [_TIES, _MARKING],
    "bfs": [_TIES, _MARKING],
    "dfs": [
        "Every neighbour that has not been visited is pushed, even if it is waiting already.",
        "Ties go to the Square that was pushed last.",
        "A Square is marked when it is visited, and skipped if it comes off again.",
    ],
    "dijkstra": [f"g is the cost so far. {_TIES}", _REJOINING],
    "astar": [
        "g is the cost so far, h the Manhattan distance to the nearest exit, and f = g + h.",
        "Ties go to the lower h, and then to the Square that joined first.",
        _REJOINING,
    ],
}


class Entry(NamedTuple):
    """A Square on the open list. Entries compare by when they joined."""

    number: int
    cell: Position
    parent: Position | None
    moves: int
    g: float  # the cost so far
    h: float  # the estimate of the cost to come
    last_cost: float  # of the move that led here
    mirrored: int  # where that move would come in the order, if east and west changed places

    @property
    def f(self) -> float:
        """Its priority in a heap."""
        return self.g + self.h


@dataclass
class Visit:
    """One visit, and what became of its neighbours. Steps are those of the Trace."""

    entry: Entry
    before: int  # the step at which it was still to be chosen
    begun: int  # the step at which it had been, and no neighbour had been tried
    choices: list[Entry]  # the open list at `before`, less the Squares visited already
    joined: dict[int, Entry] = field(default_factory=dict)  # by the step that shows each
    seen: set[Position] = field(default_factory=set)  # the neighbours that had been reached


class Question:
    """A maze, a search and an order of neighbours, with the answer."""

    def __init__(self, maze: Maze, search: str = "bfs", order: str | None = None) -> None:
        self.maze, self.search = maze, search
        self.order = order_for(search, order)
        _check_maze(maze)
        options = {"start": maze.start} if search == WAVES else {"order": self.order}
        self.trace = record(maze, search, **options)
        self.exits = set() if search == WAVES else {(e.rowNum, e.colNum) for e in maze.exits}
        self._entries = [self._entry(number) for number in range(len(self.trace.open_list.places))]
        self._check_run()
        self.visits = self._read_visits()
        self.answer = [visit.entry.cell for visit in self.visits]

    @property
    def ways(self) -> str:
        """The order of neighbours, in words."""
        return ", ".join(WAYS[letter] for letter in self.order)

    def rules(self) -> list[str]:
        """All that a student must be told, for there to be only one right answer."""
        rules = [f"Neighbours are tried in the order {self.ways}.", *_RULES[self.search]]
        others = {
            type(held): held for held, _ in Census(self.maze).occupants if type(held) is not Wall
        }
        if self.trace.costs:
            dear = [
                f"{held.cost:g} into {kind.__name__} ({held.symbol})"
                for kind, held in others.items()
                if held.cost is not None
            ]
            rules.append(", or ".join(["A move costs 1", *dear]) + ".")
        for kind, occupant in others.items():
            if occupant.cost is None and kind.__doc__:
                about = kind.__doc__.strip().splitlines()[0]
                rules.append(f"{kind.__name__} ({occupant.symbol}): {about}")
        end = "an exit is visited, or " if self.exits else ""  # whether or not one can be reached
        return [*rules, f"The search stops when {end}the open list is empty."]

    def waiting(self, step: int) -> list[Entry]:
        """The open list at a step, in the order in which its Squares joined."""
        return [self._entries[number] for number in sorted(self.trace.waiting(step))]

    def label(self, entry: Entry) -> str:
        """An entry as a student would write it down."""
        return f"{entry.cell} {self.sums(entry)}".strip()

    def sums(self, entry: Entry) -> str:
        """The numbers by which a heap ranks an entry, if there is a heap."""
        if self.search == "astar":
            return f"{entry.g:g}+{entry.h:g}={entry.f:g}"
        return f"g={entry.g:g}" if self.trace.costs else ""

    @property
    def heading(self) -> str:
        """What the labels of the open list are, without a word on which comes off next."""
        return f"Open list, oldest first{self.with_sums}"

    @property
    def with_sums(self) -> str:
        """What a heading says of the `sums`."""
        return {"dijkstra": ", with g", "astar": ", with g+h=f"}.get(self.search, "")

    def _entry(self, number: int) -> Entry:
        history, costs = self.trace.open_list, self.trace.costs or self.trace.open_list.moves
        cell, cost = self._cell(history.places[number]), costs[number]
        estimate = history.priorities[number] - cost if history.priorities else 0
        if (before := history.parents[number]) == NO_ENTRY:
            return Entry(number, cell, None, 0, 0, estimate, 0, 0)
        parent = self._cell(history.places[before])
        entered = self._cell(history.vias.get(number, history.places[number]))
        mirrored = [*map(COMPASS.get, self.order)].index(
            (entered[0] - parent[0], parent[1] - entered[1])
        )
        moves, last_cost = history.moves[number], cost - costs[before]
        return Entry(number, cell, parent, moves, cost, estimate, last_cost, mirrored)

    def _cell(self, place: int) -> Position:
        return divmod(place, self.maze.width)

    def _read_visits(self) -> list[Visit]:
        trace, visits, done = self.trace, list[Visit](), set[Position]()
        visiting = (TAKE,) if self.search == WAVES else (VISIT, FOUND)
        before = None
        for step, (kind, place, number) in enumerate(zip(trace.kinds, trace.places, trace.entries)):
            if kind == TAKE and before is None:
                before = step
            if kind in visiting and before is not None:
                choices = [entry for entry in self.waiting(before) if entry.cell not in done]
                visits.append(Visit(self._entries[number], before, step + 1, choices))
                done.add(self._entries[number].cell)
                before = None
            elif kind == ADD and visits:
                visits[-1].joined[step + 1] = self._entries[number]
            elif kind == SEEN:
                visits[-1].seen.add(self._cell(place))
        return visits

    def _check_run(self) -> None:
        """Refuse a run that the rules do not describe."""
        for number in self.trace.open_list.carrying:
            raise _unfit(f"something is picked up at {self._entries[number].cell}")
        if self.search == "astar":
            if not self.exits:
                raise MazeError("astar needs an exit to head for. Name one with --to ROW,COL.")
            for entry in self._entries:
                nearest = min(manhattan(self.maze[entry.cell], end) for end in self.maze.exits)
                if abs(entry.h - nearest) > 1e-9:
                    raise MazeError(
                        "a quiz on astar estimates by the Manhattan distance to the nearest exit, "
                        "which astar does not use in this maze. Try --search dijkstra."
                    )


def order_for(search: str, order: str | None) -> str:
    """The order of neighbours for a quiz on this search, which must be one that has quizzes."""
    if search not in TITLES:
        raise unknown("quiz", search, list(TITLES))
    if search != WAVES:
        return (LABS_ORDER if order is None else order).upper()
    if order is not None and order.upper() != BOOKS_ORDER:
        raise MazeError(f"{WAVES} always tries neighbours in the book's order, {BOOKS_ORDER}.")
    return BOOKS_ORDER


def _check_maze(maze: Maze) -> None:
    if max(maze.height, maze.width) > LONGEST_SIDE:
        raise MazeError(
            f"a maze of {maze.height}x{maze.width} is too large to search by hand: "
            f"the limit for a quiz is {LONGEST_SIDE}x{LONGEST_SIDE}."
        )
    for method in "squares_beside", WAVES, "expand", "checkAndAdd":
        if getattr(type(maze), method) is not getattr(Maze, method):
            raise MazeError(f"a quiz follows the book's Maze, but this one has its own {method}.")
    for occupant, square in Census(maze).occupants:
        if occupant.period != 1:
            raise _unfit(f"the {name_of(occupant)} at {square} changes with time")


def _unfit(cause: str) -> MazeError:
    return MazeError(
        f"this maze cannot be a quiz: {cause}, so one Square could be visited many times."
    )
