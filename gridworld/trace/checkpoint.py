"""A Maze as it is now, kept so that it can be put back: the same Maze, Squares and Actors.

Nothing is copied. Each list, dict, set and object has its contents noted, and is later refilled.
So a student's global variable still names the live Actor, and two that shared a list still do.
"""

from __future__ import annotations

import random
import sys
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, compress, repeat
from operator import is_
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from gridworld.actor import Actor
from gridworld.maze import Maze
from gridworld.occupant import Occupant, state_of
from gridworld.square import Square
from gridworld.support.errors import is_users

Contents = tuple[Any, ...]  # of a dict or an object, its keys and then its values

USUAL = set(vars(Square(0, 0)))
ITEM_BYTES = 48  # a generous guess at what each changed item keeps alive, such as a number


class Checkpoint:
    """All that a Maze, its Squares and its occupants hold, and the state of `random`."""

    def __init__(self, maze: Maze, like: Checkpoint | None = None) -> None:
        """What has not changed since `like` is shared with it, and is not counted in `size`."""
        self.maze, self.actors = maze, tuple(maze.actors())
        self.chance = random.getstate()
        self.size = ITEM_BYTES * len(self.chance[1])  # in bytes
        self.engine = {k: v for k, v in vars(maze.engine).items() if k in ("origin", "floors")}
        squares = list(chain.from_iterable(maze.rows))
        self.held = [tuple([square.occupants for square in row]) for row in maze.rows]
        self.held = list(map(self._kept, self.held, like.held if like else repeat(None)))
        self.marks = [each.distance for each in squares], [each.previous for each in squares]
        if like and self.marks == like.marks:
            self.marks = like.marks
        else:
            self.size += 2 * sys.getsizeof(squares)
        only_mark, only_wall = (maze.mark,), (maze.wall,)
        rare = [h for row in self.held for h in row if h and h != only_mark and h != only_wall]
        self.parts: dict[int, tuple[Any, Contents]] = {}  # by id: a thing, and what it contained
        self._note([maze, *chain.from_iterable(rare), *_with_extras(squares)], like)
        self.size += sum(map(sys.getsizeof, [self.parts, self.actors, self.held]))

    def restore(self) -> None:
        """Put it all back."""
        maze, cast = self.maze, self.maze.engine.cast
        for actor in maze.actors():
            actor.square = None  # unless it was there then
        for square in _with_extras(list(maze)):
            for name in vars(square).keys() - USUAL:
                delattr(square, name)
        for square, held, distance, previous in zip(maze, chain(*self.held), *self.marks):
            square.occupants, square.distance, square.previous = held, distance, previous
        for thing, contents in self.parts.values():
            _refill(thing, contents)
        vars(maze.engine).pop("floors", None)
        vars(maze.engine).update(self.engine)
        cast.actors, cast.acting, cast.rules = {id(a): a for a in self.actors}, None, None
        random.setstate(self.chance)

    def _note(self, things: list[Any], like: Checkpoint | None) -> None:
        """Note these, and all that they lead to."""
        parts, earlier = self.parts, like.parts if like else {}
        while things:
            thing = things.pop()
            if id(thing) in parts or thing is Actor.carrying:
                continue
            kind: type = type(thing)
            contents, before = _reader(kind)(thing), earlier.get(id(thing))
            kept = self._kept(contents, before and before[1])
            parts[id(thing)] = before if before and kept is before[1] else (thing, kept)
            things += compress(contents, map(_is_followed, map(type, contents)))

    def _kept(self, now: Contents, before: Contents | None) -> Contents:
        """The earlier tuple, if it has the very same things. Otherwise the new one is counted."""
        same = sum(map(is_, now, before)) if before is not None else 0
        if before is not None and same == len(now) == len(before):
            return before
        self.size += sys.getsizeof(now) + ITEM_BYTES * (len(now) - same + 2)
        return now


def _with_extras(squares: list[Square]) -> list[Square]:
    """The Squares that have been given attributes of the user's own."""
    usual = len(USUAL)
    return [square for square in squares if len(square.__dict__) > usual]


@lru_cache(maxsize=512)
def _is_followed(kind: type) -> bool:
    """Whether such a value is rewound too. A library's objects, such as a file, are not."""
    if issubclass(kind, Square | Maze | type):  # ours are noted already; another's are not ours
        return False
    if issubclass(kind, Occupant | SimpleNamespace | random.Random | dict):
        return True
    if issubclass(kind, list | set | deque | tuple | frozenset) or kind.__name__ == "ndarray":
        return True
    module = sys.modules.get(kind.__module__)
    filename = getattr(module, "__file__", None) or ""
    if kind.__module__.partition(".")[0] in sys.stdlib_module_names:
        return kind.__module__ == "queue"
    return kind.__module__ == "gridworld.lab" or is_users(filename) and "-packages" not in filename


@lru_cache(maxsize=512)
def _reader(kind: type) -> Callable[[Any], Contents]:
    """What gives the contents of such a value."""
    if issubclass(kind, random.Random):
        return lambda chance: (*(state := chance.getstate())[1], state[0], state[2])
    if kind.__name__ == "ndarray":
        return lambda numbers: tuple(numbers.ravel().tolist())
    if issubclass(kind, list | set | deque | tuple | frozenset):
        return tuple
    if issubclass(kind, dict):
        return lambda table: (*table, *table.values())
    if issubclass(kind, Maze) or any("__slots__" in vars(base) for base in kind.__mro__):
        return lambda thing: (*(state := _attributes(thing)), *state.values())
    return lambda thing: (*(state := getattr(thing, "__dict__", {})), *state.values())


def _attributes(thing: object) -> dict[str, Any]:
    fixed = ("rows", "engine") if isinstance(thing, Maze) else ()
    return {name: value for name, value in state_of(thing).items() if name not in fixed}


def _refill(thing: Any, contents: Contents) -> None:
    half = len(contents) // 2
    if isinstance(thing, random.Random):
        thing.setstate((contents[-2], contents[:-2], contents[-1]))
    elif type(thing).__name__ == "ndarray":
        if thing.flags.writeable:
            thing.flat = contents
    elif isinstance(thing, list | deque):
        thing.clear()
        thing.extend(contents)
    elif isinstance(thing, set):
        if thing != set(contents):  # since refilling a set may change its order
            thing.clear()
            thing.update(contents)
    elif isinstance(thing, dict):
        thing.clear()
        for key, value in zip(contents[:half], contents[half:]):
            thing[key] = value
    elif not isinstance(thing, tuple | frozenset):
        then, own = dict(zip(contents[:half], contents[half:])), getattr(thing, "__dict__", {})
        for name in _attributes(thing).keys() - then.keys():
            if name in own:
                del own[name]
            else:
                object.__delattr__(thing, name)
        for name, value in then.items():
            if isinstance(getattr(type(thing), name, None), MemberDescriptorType):
                object.__setattr__(thing, name, value)  # a slot, even if it is frozen
            else:
                own[name] = value
