"""A Maze's Actors, in order of arrival, and the notes that keep each of them in one place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gridworld.occupant import Occupant
from gridworld.support.blame import fault
from gridworld.support.errors import MazeError


class Cast:
    """`maze.engine.cast`. The Squares hold the Actors; this knows whose turn comes when."""

    def __init__(self, actors: Iterable[Any] = ()) -> None:
        self.actors = {id(actor): actor for actor in actors}  # by id, as a dataclass has no hash
        self.acting: Any = None  # whose turn it is, or was when something went wrong
        # Is told of each Result of `solve`, and of each Square at which markReachable begins.
        self.on_search: Callable[[Any], None] | None = None
        self.rules: Any = None  # a Census, until an occupant that changes the rules comes or goes

    def in_turn(self, maze: Any) -> Iterator[Any]:
        """Each Actor that is there now, if it still is when its turn comes and the game is on."""
        actors = self.actors
        for key, actor in actors.copy().items():
            if key in actors and not maze.stopped:
                self.acting = actor
                yield actor
                if key in actors and actor not in getattr(actor.square, "occupants", ()):
                    advice = "To move it, call self.move_to(square). To remove it, square.remove."
                    raise MazeError(f"{type(actor).__name__} has set its own square. {advice}")
        self.acting = None
        self.look_around()

    def look_around(self) -> None:
        """Bring every `seen` up to date: a Wall may have gone, or a `sight` grown."""
        for actor in self.actors.values():
            if actor.sight is not None:
                _look_around(actor)

    def __getstate__(self) -> tuple[Any, ...]:
        return (tuple(self.actors.values()),)  # a copy's Actors have other ids

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Cast.__init__(self, *state)


def arrived(occupant: Any, square: Any) -> None:
    """Note that an occupant has been put on a Square. An Actor leaves the one that it was on."""
    if not occupant.is_actor:
        _check_the_rules(occupant, square)
        return
    before = occupant.square
    if before is not None:
        held = before.occupants
        if held and held[-1] is occupant:  # as it usually is, and this is the quicker way
            before.occupants = held[:-1]
        else:
            before.occupants = tuple([each for each in held if each is not occupant])
    if before is None or before.maze is not square.maze:
        if before is not None:
            departed(occupant, before)
        join(occupant, square)
    occupant.square = square
    if occupant.sight is not None and square.maze is not None:
        _look_around(occupant)


def join(actor: Any, square: Any) -> None:
    """Make an Actor, which this Square holds, the latest of its Maze's."""
    actor.square, actor.maze = square, square.maze
    if square.maze is not None:
        square.maze.engine.cast.actors[id(actor)] = actor
        _check_the_rules(actor, square)


def departed(occupant: Any, square: Any) -> None:
    """Note that an occupant has been taken off a Square."""
    _check_the_rules(occupant, square)
    if occupant.is_actor:
        occupant.square = None
        if square.maze is not None:
            square.maze.engine.cast.actors.pop(id(occupant), None)


def _check_the_rules(occupant: Occupant, square: Any) -> None:
    matters_everywhere = occupant.period != 1 or type(occupant).any_move is not Occupant.any_move
    if matters_everywhere and square.maze is not None:
        square.maze.engine.cast.rules = None


def _look_around(actor: Any) -> None:
    if not isinstance(actor.seen, set):
        kind = type(actor)
        why = "It has a sight, so its seen is the set of Squares that it has seen."
        raise fault(kind, "seen", f"{kind.__name__} needs another name for its own seen. {why}")
    actor.seen.update(actor.in_sight())
