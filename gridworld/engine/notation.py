"""Symbols to occupants, and back."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gridworld.occupant import Occupant, Wall
from gridworld.support.blame import fault
from gridworld.support.errors import MazeError, TextError
from gridworld.support.limits import check_size
from gridworld.terrain import Door, Ice, Key, Mud, OneWay, Portal, Water

from .census import terrain_rows
from .mazelike import MazeLike
from .overrides import accepts
from .positions import Position
from .validation import check_attributes, instance_of

Occupants = Iterable[type[Occupant] | Occupant]

RESERVED = {"S": "the start", "E": "an exit", ".": "an open Square", " ": "an open Square"}


class Plan(NamedTuple):
    """A maze before it is built: equal rows of characters, and what each character holds."""

    rows: Sequence[str]
    legend: dict[str, tuple[Occupant, ...]]  # a character that is not here is an empty Square
    start: Position | None = None
    exits: Sequence[Position] = ()
    finish: Callable[[MazeLike], None] | None = None  # puts in whatever no character stands for


class Notation:
    """The occupants that one maze knows: the built-in ones and the user's own."""

    def __init__(self, occupants: Occupants = ()) -> None:
        self.wall = Wall()
        self.built_in: list[Occupant] = [self.wall, Mud(), Ice(), Water()]
        self.built_in += [*map(OneWay, "^v<>"), *map(Portal, "123456789")]
        self.built_in += [*map(Key, "abcd"), *map(Door, "ABCD")]
        self.given = list({id(kind): kind for kind in occupants}.values())
        self.users = [_pattern(kind) for kind in self.given]
        _check_symbols(self.users)
        # The user's come last, so that their symbols win.
        self.symbols = {o.symbol: o for o in self.built_in + self.users if o.symbol}

    def afresh(self) -> Notation:
        """What a later reader will start from, whatever has been done to our occupants since."""
        return Notation(self.given)

    def another(self, occupant: Occupant) -> Occupant:
        """What one more of its symbols stands for: the same plain occupant, or a new Actor."""
        if not occupant.is_actor:
            return occupant
        for given, made in zip(self.given, self.users):
            if made is occupant and given is not made:  # a class, whose __init__ runs for each
                return instance_of(given)
        maze = getattr(occupant, "maze", None)
        shared = [maze, *maze, *maze.actors()] if maze else []
        return copy.deepcopy(copy.copy(occupant), {id(each): each for each in shared})

    def read(self, lines: Sequence[str], numbers: Sequence[int]) -> Plan:
        """The Plan that these rows of symbols draw. Short rows end in open Squares.

        `numbers` are the lines on which the rows stand, for the error messages.
        """
        if not any(lines):
            raise MazeError("there is no maze here: it is empty.")
        width = max(map(len, lines))
        check_size(len(lines), width)
        used = set().union(*lines)
        if strangers := used - self.symbols.keys() - RESERVED.keys():
            row, col = find(lines, strangers, most=1)[0]
            raise TextError(_stranger(lines[row][col], lines[0]), numbers[row], col + 1)
        legend: dict[str, tuple[Occupant, ...]] = {
            symbol: (occupant,) for symbol, occupant in self.symbols.items() if symbol in used
        }
        rows = [line.ljust(width) for line in lines]
        return Plan(rows, legend, find_start(lines, "S", numbers), find(lines, "E"))


def _pattern(kind: type[Occupant] | Occupant) -> Occupant:
    """One of a kind. An Actor that needs arguments, as a bullet does, is known by a blank one."""
    if isinstance(kind, type) and issubclass(kind, Occupant) and kind.is_actor:
        blank = object.__new__(kind)
        if not accepts(blank, "__init__", 0):
            return blank
    return instance_of(kind)


def dedent(text: str) -> tuple[list[str], range]:
    """The rows of a triple-quoted maze, and the lines on which they stand."""
    lines = text.removeprefix("\ufeff").splitlines()
    drawn = [number for number, line in enumerate(lines) if line.strip()]
    if not drawn:
        return [], range(0)
    indent = min(len(lines[number]) - len(lines[number].lstrip()) for number in drawn)
    rows = [line[indent:] for line in lines[drawn[0] : drawn[-1] + 1]]
    return rows, range(drawn[0] + 1, drawn[-1] + 2)


def write(maze: MazeLike) -> list[str]:
    """The rows of a Maze as symbols. A Square with several things on it shows one of them."""
    rows = [list(map(symbol_of, row)) for row in terrain_rows(maze)]
    for square in maze.exits:
        rows[square.rowNum][square.colNum] = "E"
    rows[maze.start.rowNum][maze.start.colNum] = "S"
    for square in [maze.start, *maze.exits]:
        if any(held.is_actor for held in square.occupants):
            rows[square.rowNum][square.colNum] = symbol_of(square.occupants)
    return ["".join(row) for row in rows]


def symbol_of(held: tuple[Occupant, ...]) -> str:
    """The one character for a Square that holds these."""
    return (uppermost(held).symbol or "?") if held else "."


def uppermost(held: tuple[Occupant, ...]) -> Occupant:
    """The one to show where there is no room for more: an Actor, what blocks, or the newest."""
    held = tuple(occupant for occupant in held if occupant.is_actor) or held
    for occupant in held:
        if occupant.blocks:
            return occupant
    return held[-1]


def find(
    lines: Sequence[str], characters: Iterable[str], most: int | None = None
) -> list[Position]:
    """Where any of these characters stand, in reading order."""
    wanted = set(characters)
    found: list[Position] = []
    for row, line in enumerate(lines):
        if any(character in line for character in wanted):
            found += [(row, col) for col, character in enumerate(line) if character in wanted]
            if most is not None and len(found) >= most:
                break
    return found[:most]


def find_start(lines: Sequence[str], characters: str, numbers: Sequence[int]) -> Position | None:
    """Where the one start stands, if there is one."""
    starts = find(lines, characters, most=2)
    if len(starts) > 1:
        (first_row, first_col), (row, col) = starts
        raise TextError(
            f"a second start {lines[row][col]!r}. A maze has only one, and the first is at "
            f"line {numbers[first_row]}, column {first_col + 1}.",
            numbers[row],
            col + 1,
        )
    return starts[0] if starts else None


def _stranger(symbol: str, top_row: str) -> str:
    message = f"no occupant has the symbol {symbol!r}.\n"
    if "\u2500" <= symbol <= "\u257f":
        return message + "For thin walls, draw with + - and |, as in +--+--+"
    message += "If it is one of yours, add: occupants=[MyOccupant]"
    if 2 * top_row.count(symbol) > len(top_row):
        message += f'\nIf it is the wall, use: text.replace({symbol!r}, "#")'
    return message


def _check_symbols(occupants: list[Occupant]) -> None:
    owners = dict(RESERVED)
    for occupant in occupants:
        check_attributes(occupant)
        kind, symbol = type(occupant), occupant.symbol
        if symbol in owners:
            message = (
                f"{kind.__name__} cannot have the symbol {symbol!r}: it means {owners[symbol]}."
            )
            raise fault(kind, "symbol", message)
        if symbol:
            owners[symbol] = kind.__name__
