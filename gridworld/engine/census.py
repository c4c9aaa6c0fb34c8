"""What a maze holds, counted afresh for each search or picture. Only the Squares store it."""

from __future__ import annotations

import math
from functools import cached_property

from gridworld.occupant import Occupant
from gridworld.square import Square
from gridworld.terrain import Portal, check_pair

from .contents import Terrain, has_own_enter, is_blocked, is_mark, overrides, terrain_of
from .mazelike import MazeLike
from .overrides import is_overridden
from .validation import ASKING, check_attributes


class Census:
    """The occupants that are there now. After an edit, take another."""

    def __init__(self, maze: MazeLike) -> None:
        self.maze = maze
        mark, only_mark, last = maze.mark, maze.engine.only_mark, None
        found: dict[int, tuple[Occupant, Square]] = {}
        for row in maze.rows:
            for square in row:
                held = square.occupants
                if held is not only_mark and held is not last and held:  # most share a tuple
                    last = held
                    for each in held:
                        if each is not mark and id(each) not in found and not is_mark(each, square):
                            found[id(each)] = each, square
        # Each occupant but the Mark, once, with the first Square that holds it.
        self.occupants = list(found.values())
        self._with_hook: dict[str, list[tuple[Occupant, Square]]] = {}

    @cached_property
    def period(self) -> int:
        """After how many moves the whole maze repeats itself."""
        return math.lcm(*(occupant.period for occupant, _ in self.occupants))

    @cached_property
    def squares_decide(self) -> bool:
        """Whether a subclass of Square has its own `enter`."""
        return any(kind.enter is not Square.enter for kind in self.maze.engine.square_kinds)

    @cached_property
    def has_only_the_wall(self) -> bool:
        """Whether it is the book's maze, with no occupant but its one Wall and its one Mark."""
        return all(occupant is self.maze.wall for occupant, _ in self.occupants)

    @cached_property
    def has_own_moves(self) -> bool:
        """Whether a subclass of Maze has its own `squares_beside`."""
        return is_overridden(self.maze, "squares_beside")

    @cached_property
    def every_move_matters(self) -> bool:
        """Whether even a move to an empty Square must be asked about, or makes time pass."""
        return self.period > 1 or self.squares_decide or bool(self.those_with("any_move"))

    @cached_property
    def has_surprises(self) -> bool:
        """Whether `blocks` and `cost` might not tell the whole story of a move."""
        return self.every_move_matters or any(has_own_enter(each) for each, _ in self.occupants)

    def those_with(self, hook: str) -> list[tuple[Occupant, Square]]:
        """The occupants that have their own version of a method, once for each Square held."""
        if hook not in self._with_hook:
            ids = {id(occupant) for occupant, _ in self.occupants if overrides(occupant, hook)}
            squares = self.maze if ids else ()
            self._with_hook[hook] = [(o, s) for s in squares for o in s.occupants if id(o) in ids]
        return self._with_hook[hook]

    def check(self) -> None:
        """Refuse a bad cost or a lone Portal, even one that no search would reach."""
        for occupant, square in self.occupants:
            check_attributes(occupant, square)
            if isinstance(occupant, Portal):
                check_pair(occupant, squares_with(self.maze, occupant))


def terrain_rows(maze: MazeLike) -> list[list[Terrain]]:
    """Each Square's terrain, by row. Squares that hold the same occupants share one tuple."""
    only_mark, only_wall = maze.engine.only_mark, (maze.wall,)
    shared: dict[tuple[int, ...], Terrain] = {(id(maze.wall),): only_wall}

    def share(square: Square) -> Terrain:
        if square.occupants == only_wall:
            return only_wall
        terrain = terrain_of(square)
        return shared.setdefault(tuple(map(id, terrain)), terrain)

    return [
        [share(s) if s.occupants and s.occupants != only_mark else () for s in row]
        for row in maze.rows
    ]


def open_rows(maze: MazeLike) -> list[list[Square | None]]:
    """The rows, with None for each Square that is blocked. It is quicker than looking into them.

    One more row and column hold None too, so no edge needs a test: the index -1 also finds them.
    """
    wall, only_mark = maze.wall, maze.engine.only_mark
    rows = [
        [
            square
            if (held := square.occupants) is only_mark
            or not held
            or not (held[0] is wall or is_blocked(square))
            else None
            for square in row
        ]
        for row in maze.rows
    ]
    for line in rows:
        line.append(None)
    return [*rows, [None] * (maze.width + 1)]


def squares_with(maze: MazeLike, occupant: Occupant | type[Occupant]) -> list[Square]:
    """Maze.squares_with. A Portal asks on every move, so a search remembers the answers."""
    asking = ASKING.get()
    known = asking.holders if asking and asking.maze is maze else {}
    if id(occupant) not in known:
        found = [square for square in maze if square.occupants and square.contains(occupant)]
        known[id(occupant)] = occupant, found  # kept alive, so that its id stays its own
    return list(known[id(occupant)][1])
