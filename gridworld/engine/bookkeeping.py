"""What a Maze remembers besides its Squares, kept in one place: `maze.engine`."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gridworld.occupant import Occupant, matches
from gridworld.square import Square

from .budget import Gift
from .contents import Terrain, is_marked, overrides, terrain_of
from .floors import Floors
from .positions import check_start
from .states import home_of

if TYPE_CHECKING:
    from gridworld.maze import Maze

    from .notation import Notation

# From the terrain, when first asked for, and again after an edit.
_WORKED_OUT = ("terrains", "census", "period", "is_restless", "_holders", "_hooked")


class Engine:
    """A Maze's index of what is where, and the state of its last markReachable."""

    def __init__(self, maze: Maze, notation: Notation, terrain: list[list[Terrain]]) -> None:
        self.maze, self.notation = maze, notation
        self._terrain = terrain
        self._edited: set[Square] = set()  # since `_terrain` was brought up to date

        self.only_mark = (maze.mark,)  # one tuple for all the Squares that hold nothing else
        self.floors = Floors(maze)
        self.origin: Square | None = None  # where the last markReachable began
        self.marks_are_fresh = False  # whether nothing has been edited since then
        self.expanding: Square | None = None  # the Square that a subclass's `expand` was given
        self.on_mark: Callable[[Square], None] | None = None  # a watcher, told of each Mark
        self.gift: Gift | None = None  # the last change to what a search carries

    def edited(self, square: Square) -> None:
        """Note that a Square's terrain has changed."""
        self._edited.add(square)
        self.marks_are_fresh = False
        for name in _WORKED_OUT:
            vars(self).pop(name, None)

    @property
    def terrain(self) -> list[list[Terrain]]:
        """Each Square's terrain, by row. An edit makes new lists, so these are a snapshot."""
        if self._edited:
            edited, self._edited = self._edited, set()
            rows, shared = list(self._terrain), dict[tuple[int, ...], Terrain]()
            for row in {square.rowNum for square in edited}:
                rows[row] = list(rows[row])
            for square in edited:
                held = terrain_of(self.maze.rows[square.rowNum][square.colNum])
                rows[square.rowNum][square.colNum] = shared.setdefault(tuple(map(id, held)), held)
            self._terrain = rows
        return self._terrain

    @cached_property
    def terrains(self) -> list[tuple[Terrain, Square]]:
        """Each tuple in `terrain`, once, with the first Square that has it. Most share one."""
        found: dict[int, tuple[Terrain, Square]] = {}
        seen: set[int] = set()
        for row, squares in zip(self.terrain, self.maze.rows):
            if not seen.issuperset(map(id, filter(None, row))):
                for held, square in zip(row, squares):
                    found.setdefault(id(held), (held, square))
                    seen.add(id(held))
        return list(found.values())

    @cached_property
    def census(self) -> list[tuple[Occupant, Square]]:
        """Each occupant but the Mark, once, with the first Square that holds it."""
        found: dict[int, tuple[Occupant, Square]] = {}
        for held, square in self.terrains:
            for occupant in held:
                found.setdefault(id(occupant), (occupant, square))
        return list(found.values())

    @cached_property
    def period(self) -> int:
        """After how many moves the whole maze repeats itself."""
        return math.lcm(*(occupant.period for occupant, _ in self.census))

    @cached_property
    def is_restless(self) -> bool:
        """Whether even a move to an empty Square matters: time passes, or an occupant is asked."""
        return self.period > 1 or bool(self.those_with("any_move"))

    def those_with(self, hook: str) -> list[tuple[Occupant, Square]]:
        """The occupants that have their own version of a method, once for each Square held."""
        if hook not in self._hooked:
            ids = {id(occupant) for occupant, _ in self.census if overrides(occupant, hook)}
            squares = self.maze if ids else ()
            self._hooked[hook] = [(o, s) for s in squares for o in s.occupants if id(o) in ids]
        return self._hooked[hook]

    @cached_property
    def _hooked(self) -> dict[str, list[tuple[Occupant, Square]]]:
        return {}

    @cached_property
    def _holders(self) -> dict[int, tuple[object, list[Square]]]:
        return {}

    def squares_with(self, occupant: Occupant | type[Occupant]) -> list[Square]:
        """Maze.squares_with, remembered until the next edit: a Portal asks on every move."""
        if matches(self.maze.mark, occupant):
            return [square for square in self.maze if square.contains(occupant)]
        if id(occupant) not in self._holders:
            found = [square for square in self.maze if square.occupants and occupant in square]
            self._holders[id(occupant)] = occupant, found  # kept alive, so that its id is its own
        return list(self._holders[id(occupant)][1])

    def clear_marks(self) -> None:
        """Take every Mark and distance off, and forget the search that left them."""
        self.floors, self.origin, self.marks_are_fresh = Floors(self.maze), None, False
        for squares, row in zip(self.maze.rows, self.terrain):
            for square, terrain in zip(squares, row):
                square.occupants = terrain
                square.distance = square.previous = None

    def begin_at(self, start: Square) -> None:
        """Note where markReachable is beginning, or refuse the place."""
        self.origin, self.marks_are_fresh = check_start(self.maze, start), True

    def ask_the_occupants(self, currentSquare: Square, neighbour: Square) -> Square | None:
        """Where one of markReachable's moves ends, on whichever floor, or None if it is refused."""
        landed = self.floors.step(currentSquare, neighbour)
        return None if landed is None else landed[0]

    def expanding_to(self, neighbour: Square) -> Square:
        """The currentSquare that the book's checkAndAdd(openList, neighbour) leaves out."""
        if self.expanding is not None:
            return self.expanding
        marked = filter(is_marked, self.maze.squares_beside(neighbour))  # there is no `expand`
        return next(marked, Square(neighbour.rowNum, neighbour.colNum - 1))

    def path_to(self, square: Square) -> list[Square]:
        """Follow `previous` back or, if an override has set only distances, go downhill."""
        path = [square]
        while (distance := path[-1].distance) is not None and distance > 0:
            for before in path[-1].previous, *self.maze.squares_beside(path[-1]):
                if isinstance(before, Square) and before.distance == distance - 1:
                    path.append(before)
                    break
            else:
                return []
        return [home_of(square) for square in reversed(path)] if distance == 0 else []

    def __getstate__(self) -> dict[str, Any]:
        """For copy and pickle: no index by `id`, and the Squares' links in one flat list."""
        state = {name: value for name, value in vars(self).items() if name not in _WORKED_OUT}
        squares = [*self.maze, *self.floors.squares()]
        links = [(square, square.previous, getattr(square, "__dict__", None)) for square in squares]
        return state | {"links": links, "on_mark": None, "gift": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for square, previous, attributes in state["links"]:
            square.previous = previous
            if attributes:
                vars(square).update(attributes)
        vars(self).update((name, value) for name, value in state.items() if name != "links")
