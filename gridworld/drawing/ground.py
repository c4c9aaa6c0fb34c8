"""The maze with no search on it: its colours, and how its occupants look as things change."""

from __future__ import annotations

import copy
from functools import cached_property, lru_cache
from math import dist
from typing import Any

from gridworld.engine.census import Census, terrain_rows
from gridworld.engine.contents import Terrain
from gridworld.engine.looks import looks_at
from gridworld.engine.notation import uppermost
from gridworld.occupant import Occupant, Wall
from gridworld.square import Square
from gridworld.support.colours import rgb

from . import colours
from .colours import UNREACHED, WALL


class Ground:
    """A shade for each Square, and a palette that grows as occupants are met."""

    def __init__(self, census: Census, room: int) -> None:
        """`room` is how many of the 256 colours it may have."""
        self.census, self.maze, self.terrain = census, census.maze, terrain_rows(census.maze)
        self.palette, self._room = list(colours.FIXED), room
        self.cast: dict[tuple[type, str | None], Occupant] = {}  # one of each, for the legend
        self.guises: dict[tuple[type, str], Occupant] = {}  # and their other looks
        self._by_colour = {Wall.colour: WALL}
        self.looks = lru_cache(maxsize=256)(self._looks)

        self.shades = bytearray()
        known: dict[int, int] = {}  # by tuple of occupants, which most Squares share
        for row in self.terrain:
            self.shades.extend(
                [
                    (known.get(id(held)) or known.setdefault(id(held), self.shade_of(held)))
                    if held
                    else UNREACHED
                    for held in row
                ]
            )
        for occupant, _ in census.occupants:
            if type(occupant) is not Wall:
                self.cast.setdefault((type(occupant), occupant.symbol), occupant)

    def shade_of(self, held: Terrain) -> int:
        """The shade of a Square that holds these, and has not been reached."""
        return self.shade_for(colours.plain(uppermost(held).colour)) if held else UNREACHED

    def shade_for(self, colour: str) -> int:
        """A colour's index in the palette or, once that is full, the nearest one's."""
        if colour not in self._by_colour:
            if len(self.palette) < self._room:
                self._by_colour[colour] = len(self.palette)
                self.palette.append(colour)
            else:
                self._by_colour[colour] = min(
                    range(len(colours.FIXED), self._room),
                    key=lambda shade: dist(rgb(self.palette[shade]), rgb(colour)),
                )
        return self._by_colour[colour]

    def palette_with(self, waves: list[str]) -> list[str]:
        """All 256 colours: those of the ground, and then these."""
        return self.palette + [Occupant.colour] * (self._room - len(self.palette)) + waves

    def dressed(self, shades: bytearray, looks: dict[int, Terrain]) -> bytearray:
        """Let the Squares that the search has not coloured show what is seen on them now."""
        shades = bytearray(shades) if looks else shades
        for place, held in looks.items():
            shade = self.shade_of(held)
            if shades[place] == self.shades[place] or shade == WALL:
                shades[place] = shade
        return shades

    @cached_property
    def thin_walls(self) -> tuple[list[int], list[int]] | None:
        """The Walls in each row and each column, if they are few enough to be lost by shrinking."""
        shades, width = self.shades, self.maze.width
        if shades.count(WALL) > len(shades) / 8:
            return None
        rows = [shades.count(WALL, top, top + width) for top in range(0, len(shades), width)]
        return rows, [shades[col::width].count(WALL) for col in range(width)]

    def _looks(self, time: int, carrying: frozenset[Any]) -> dict[int, Terrain]:
        """What is seen at each place, where that is not just what the Square holds."""
        seen: dict[int, Terrain] = {}
        for occupant, home, look in looks_at(self.census, time, carrying):
            place, held = self._at(home, seen)
            index = next((i for i, each in enumerate(held) if each is occupant), len(held))
            seen[place] = held[:index] + held[index + 1 :]
            if look is not None:
                if (look.symbol, look.colour) != (occupant.symbol, occupant.colour):
                    occupant = copy.copy(occupant)
                    object.__setattr__(occupant, "symbol", look.symbol)  # even if it is frozen
                    object.__setattr__(occupant, "colour", look.colour)
                    self.guises.setdefault((type(occupant), look.colour), occupant)
                place, held = self._at(look.square, seen)
                seen[place] = (*held, occupant)
        return seen

    def _at(self, square: Square, seen: dict[int, Terrain]) -> tuple[int, Terrain]:
        place = square.rowNum * self.maze.width + square.colNum
        return place, seen.get(place, self.terrain[square.rowNum][square.colNum])
