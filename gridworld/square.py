"""The book's Square: it knows its row and column, and holds occupants."""

from __future__ import annotations

from typing import Any

from .occupant import (
    Mark,
    Move,
    Occupant,
    Wall,
    alike,
    check_attributes,
    fault,
    instance_of,
    is_cost,
)
from .support.errors import MazeError, describe


class Square:
    """One place in a Maze, counted from (0, 0) at the top left."""

    # A maze can have millions of Squares. Slots keep each one small, the Mark has a field of its
    # own because it is asked about most, and Squares that hold the same things share one tuple.
    __slots__ = ("rowNum", "colNum", "distance", "_held", "_mark", "_previous", "_survey")

    _carrying: frozenset[Any] = frozenset()  # see floors.py

    def __init__(
        self,
        rowNum: int,
        colNum: int,
        _held: tuple[Occupant, ...] = (),
        _survey: dict[Any, Any] | None = None,
    ) -> None:
        self.rowNum = rowNum
        self.colNum = colNum
        self.distance: int | None = None
        self._held = _held  # every occupant but the Mark
        self._mark: Mark | None = None
        self._previous: Square | None = None  # where markReachable came from
        self._survey = _survey  # what the Maze remembers of who is where; an edit wipes it

    def getRowNum(self) -> int:
        """The row, counted from 0 at the top."""
        return self.rowNum

    def getColNum(self) -> int:
        """The column, counted from 0 at the left."""
        return self.colNum

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        """What it holds, in the order added, with the Mark last."""
        return self._held if self._mark is None else (*self._held, self._mark)

    def contains(self, occupant: Occupant | type[Occupant]) -> bool:
        """Whether it holds this occupant, or one of this class."""
        if type(occupant) is Mark:
            return self._mark is not None
        return any(matches(held, occupant) for held in self.occupants)

    def __contains__(self, occupant: Occupant | type[Occupant]) -> bool:
        return self.contains(occupant)

    def add(self, occupant: Occupant | type[Occupant]) -> None:
        """Put an occupant here, unless one just like it is here already."""
        occupant = instance_of(occupant)
        if type(occupant) is Mark:
            self._mark = occupant
            occupant._placed(self)
        elif not self.contains(occupant):
            check_attributes(occupant, self)
            self._hold((*self._held, occupant))

    def remove(self, occupant: Occupant | type[Occupant]) -> None:
        """Take away this occupant, or all of this class, if it holds any."""
        if self._mark is not None and matches(self._mark, occupant):
            self._mark = self._previous = self.distance = None
        self._hold(tuple(held for held in self._held if not matches(held, occupant)))

    def enter(self, move: Move) -> Move | None:
        """Ask each occupant in turn, until one refuses the move or sends it elsewhere."""
        for occupant in self._held:
            answer = self._ask(occupant, move)
            if answer is None or answer.target is not move.target:
                return answer
            move = answer
        return move

    def __repr__(self) -> str:
        return f"Square({self.rowNum}, {self.colNum})"

    def __str__(self) -> str:
        return f"({self.rowNum}, {self.colNum})"

    @property
    def _home(self) -> Square:
        """The Maze's own Square at this place (see floors.py)."""
        return self

    def _hold(self, occupants: tuple[Occupant, ...]) -> None:
        self._held = occupants
        if self._survey:
            self._survey.clear()

    def _ask(self, occupant: Occupant, move: Move) -> Move | None:
        """One occupant's answer, checked, since `enter` may be anybody's code."""
        kind = type(occupant)
        try:
            answer = occupant.enter(move)
        except MazeError:
            raise
        except Exception as error:
            where = f"It happened when a move entered the {kind.__name__} at {self}."
            raise MazeError(f"{describe(error)}\n{where}") from error
        if answer is not None and answer is not move and (flaw := _flaw_in(answer, move)):
            raise fault(kind, "enter", f"{kind.__name__}.enter at {self} returned {flaw}.")
        return answer


class RoomySquare(Square):
    """A Square without slots, for subclasses of Maze, which may give it attributes of their own."""


def matches(held: Occupant, wanted: Occupant | type[Occupant]) -> bool:
    """Whether an occupant is the one wanted, or of the class wanted."""
    return isinstance(held, wanted) if isinstance(wanted, type) else alike(held, wanted)


def is_wall(square: Square) -> bool:
    """Whether it holds the Wall: `Wall in square`, but quick enough to ask of every Square."""
    for occupant in square._held:  # noqa: SIM110
        if isinstance(occupant, Wall):
            return True
    return False


def _flaw_in(answer: object, offered: Move) -> str | None:
    if not isinstance(answer, Move):
        return f"{answer!r}. It must return the move, move.replace(...), or None"
    if not is_cost(answer.cost):
        return f"a move with the cost {answer.cost!r}. A cost is a number, 0 or more"
    if not isinstance(answer.carrying, frozenset | set):
        return f"a move carrying {answer.carrying!r}. Use a set, such as move.carrying | {{'boat'}}"
    if answer.target not in offered.maze:
        return f"a move to {answer.target!r}. A target is a Square, such as move.maze[row, col]"
    return None
