"""F5 in a game: the user's files are run again, and the maze is kept."""

from __future__ import annotations

import gc
import os
import sys
from contextlib import suppress
from types import ModuleType

from gridworld.actor import Actor
from gridworld.engine.census import Census
from gridworld.engine.notation import Notation
from gridworld.maze import Maze
from gridworld.occupant import Occupant, state_of
from gridworld.square import Square
from gridworld.support.errors import MazeError, is_users
from gridworld.support.userfiles import classes_in, load_file


class Reloader:
    """`load` runs the files, and may fail or be cancelled. Only `apply` changes the maze."""

    def __init__(self) -> None:
        self._in_use: dict[str, ModuleType] = {}  # by path, in the order in which to run them
        self._loaded: list[tuple[ModuleType, ModuleType]] = []  # old and new
        self._attributes: dict[type, set[str]] = {}  # those that each new __init__ sets

    def load(self, maze: Maze) -> None:
        """Run each file that defines the Maze's class or one of its occupants'."""
        things = [maze, *maze.engine.notation.users, *(each for each, _ in Census(maze).occupants)]
        names = {base.__module__ for kind in set(map(type, things)) for base in kind.__mro__}
        # Python lists an imported module after those that it imports. The rest must come last.
        listed = [name for name in [*sys.modules] if name in names]
        for name in sorted(listed, key=lambda name: name.startswith(("__main__", "<"))):
            if (path := getattr(sys.modules[name], "__file__", None)) and is_users(path):
                self._in_use.setdefault(path, sys.modules[name])
        self._loaded = []
        for path, old in self._in_use.items():
            self._loaded.append((old, new := load_file(path)))
            for name, module in list(sys.modules.items()):
                if name != "__main__" and getattr(module, "__file__", None) == path:
                    sys.modules[name] = new  # for the next file to import
        if not self._loaded:
            raise MazeError("There is nothing to reload: these occupants are not from a file.")

    def apply(self, maze: Maze) -> str:
        """Give each object the new class of the same name, and say what has been done."""
        newer: dict[object, type] = {}
        added: list[type[Occupant]] = []
        for old, new in self._loaded:
            for kind in classes_in(new, object):
                if isinstance(before := vars(old).get(kind.__name__), type):
                    newer[before] = kind
                elif issubclass(kind, Occupant) and vars(kind).get("symbol"):
                    added.append(kind)
        given = maze.engine.notation.given
        given = [newer.get(each, each) if isinstance(each, type) else each for each in given]
        notation = Notation([*given, *added])
        gc.unfreeze()
        for thing in gc.get_objects():  # which finds those in the history too
            if type(thing) in newer:
                with suppress(TypeError):  # its __slots__ have changed, or it is an Enum's
                    object.__setattr__(thing, "__class__", newer[type(thing)])
        for old, new in self._loaded:
            self._in_use[str(new.__file__)] = new
            for name, value in vars(old).items():  # a global goes on naming what is being played
                if value is maze or (isinstance(value, Actor | Square) and value.maze is maze):
                    setattr(new, name, value)
        maze.engine.notation, maze.engine.cast.rules = notation, None
        for kind in newer.values():
            with suppress(Exception):  # it may need arguments
                self._attributes[kind] = set(state_of(kind()) if issubclass(kind, Actor) else ())
        self.fill_in(maze)
        names = " and ".join(os.path.basename(str(new.__file__)) for _, new in self._loaded)
        return f"Reloaded {names}. The maze and the Actors' attributes are as they were."

    def fill_in(self, maze: Maze) -> None:
        """Give the Actors any attribute that their new __init__ sets, and the old one did not."""
        for actor in maze.actors() if self._attributes else ():
            if missing := self._attributes.get(type(actor), set()) - state_of(actor).keys():
                fresh = state_of(type(actor)())
                for name in missing & fresh.keys():
                    setattr(actor, name, fresh[name])
