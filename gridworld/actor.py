"""An occupant that lives: a player, a monster, a fire. It goes beyond the book."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from gridworld.engine.cast import arrived
from gridworld.engine.steps import destination, squares_in_sight, where_a_step_ends

from .occupant import Occupant, state_of
from .square import Square

if TYPE_CHECKING:
    from .maze import Maze


class Actor(Occupant):
    """One thing in one place. Each of its symbols in a maze makes a new one.

    >>> from gridworld import Maze
    >>> class Snail(Actor):
    ...     symbol = "@"
    ...     def act(self):
    ...         self.step("right")
    >>> maze = Maze.from_text("S@..", occupants=[Snail])
    >>> maze.tick()
    >>> print(maze)
    S.@.
    """

    is_actor = True
    square: Square | None = None  # None until it is added to one, and once it has been removed
    maze: Maze | None = None
    carrying: frozenset[Any] = frozenset()  # such as the Keys that `step` has picked up
    sight: int | None = None  # with a number, all but what it has seen is hidden by fog

    # Write any of these three. They may change anything.

    def act(self) -> None:
        """Called once in each tick."""

    def on_key(self, key: str) -> None:
        """Called for each key that is pressed: "up", "down", "left", "right", "space", "a"..."""

    def on_click(self, square: Square) -> None:
        """Called for each Square that is clicked."""

    # And call these.

    def step(self, direction: str | tuple[int, int]) -> bool:
        """Try one move: "up", "down", "left", "right" or (rows, columns). True if it moved.

        The occupants have their say, just as they do in a search.
        """
        here = self.square
        there, self.carrying = where_a_step_ends(self, direction)
        self.move_to(there)
        return there is not here

    def move_to(self, square: Square | tuple[int, int]) -> None:
        """Go there, and ask nobody."""
        if type(square) is not Square:
            square = destination(self, square)
        if square is not self.square:
            square.occupants += (self,)
            arrived(self, square)  # which takes it off the Square that it was on

    def in_sight(self) -> set[Square]:
        """The Squares that are at most `sight` moves away. It sees a Wall, but not past one."""
        return squares_in_sight(self)

    @cached_property
    def seen(self) -> set[Square]:
        """Every Square that has ever been in its sight."""
        return set()

    def __copy__(self) -> Actor:
        """Another with the same attributes, which is nowhere yet."""
        twin = object.__new__(type(self))
        for name, value in state_of(self).items():
            if name not in ("square", "maze", "seen"):
                setattr(twin, name, value)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """What `deepcopy` and `pickle` take. As for a Square, its Maze copies the rest."""
        return {"maze": self.maze} if self.square and self.maze else vars(self)
