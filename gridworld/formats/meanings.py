"""From a grid of symbols to a Plan: by what the user names, what is usual, or else a guess."""

from __future__ import annotations

from gridworld.engine.contents import name_of
from gridworld.engine.notation import Plan, find, find_start
from gridworld.support.errors import MazeError, TextError

from .document import Document
from .ends import LikelyEnds, is_open
from .guess import Guess
from .symbol_grid import SymbolGrid, is_inside
from .symbols import ADD_OCCUPANTS, MEANINGS, Symbols, UnknownSymbols

MOST_SYMBOLS = 24  # any more, and it is prose or a program


def plan_of(document: Document, grid: SymbolGrid, usual: Symbols, terrain: str = "") -> Plan:
    """The maze. `terrain` has the symbols that stand for occupants. Short rows end open."""
    counts = grid.counts()
    named = _named(document, grid, counts)
    usual = usual._replace(wall=document.walls(usual.wall), floor=usual.floor + " ")
    terrain += "".join(sign for sign in document.own if sign not in "".join(usual))
    terrain = "".join(sign for sign in terrain if sign in counts and sign not in "".join(named))

    def present(given: str, otherwise: str) -> str:
        free = set(otherwise) - {*terrain, *"".join(named)}
        return "".join(sign for sign in counts if sign in given or sign in free)

    # An end that is named takes the place of the usual one, which is then an open Square.
    replaced = (usual.start if named.start else "") + (usual.exit if named.exit else "")
    symbols = Symbols(
        present(named.wall, usual.wall),
        present(named.floor, usual.floor + replaced),
        present(named.start, "" if named.start else usual.start),
        present(named.exit, "" if named.exit else usual.exit),
    )
    if unknown := "".join(sign for sign in counts if sign not in "".join(symbols) + terrain):
        symbols = _guessed(document, grid, symbols, unknown)
    document.counts, document.symbols = counts, symbols

    rows = grid.padded().rows
    start = find_start(rows, symbols.start, grid.numbers)
    plan = document.plan(rows, symbols.wall, start, find(rows, symbols.exit))
    plan.legend.update({sign: (document.known.symbols[sign],) for sign in terrain})
    return _with_stated_ends(document, grid, plan)


def _with_stated_ends(document: Document, grid: SymbolGrid, plan: Plan) -> Plan:
    """The Plan, with any ends that the file gives as numbers."""
    height, width = len(plan.rows), len(plan.rows[0])
    if len(grid.ends) == 2 and not (plan.start and plan.exits and document.format != "matrix"):
        for what, (end, line) in zip(("start", "exit"), grid.ends):
            if not is_inside(end, plan.rows):
                where = f"outside the {height}x{width} maze, which counts from 0"
                raise TextError(f"the {what} {end} is {where}.", line)
            if not is_open(plan, end):
                advice = document.advice("If 1 is open", "0") if document.format == "matrix" else ""
                raise TextError(f"the {what} {end} is on a Wall.{advice}", line)
        (start, _), (exit, _) = grid.ends
        named = document.named
        return plan._replace(
            start=plan.start if named.start else start, exits=plan.exits if named.exit else [exit]
        )
    if len(grid.pairs) == 2 and not plan.exits:
        turned = [(row, col) for col, row in grid.pairs]
        for order, ends in ("row then column", grid.pairs), ("column then row", turned):
            if all(is_inside(end, plan.rows) and is_open(plan, end) for end in ends):
                why = f"the numbers beside the grid may be its start and exit, as {order}."
                document.hint = LikelyEnds(why, *ends)
                break
    return plan


def _named(document: Document, grid: SymbolGrid, counts: dict[str, int]) -> Symbols:
    """What the user said, provided that it can be so."""
    named = document.named
    if grid.separated:  # where a cell of -1 goes by its sign
        named = Symbols(*(signs.replace("-1", "-") for signs in named))
    if len(named.start) > 1:
        raise MazeError(
            f"the start is one symbol, not {named.start!r}.\nFor a position, use --from ROW,COL."
        )
    for sign in "".join(named):
        if len(meanings := [m for m, signs in zip(MEANINGS, named) if sign in signs]) > 1:
            raise MazeError(f"{sign!r} cannot be both {meanings[0]} and {meanings[1]}.")
    for meaning, signs in zip(MEANINGS[2:], named[2:]):
        if signs and not counts.keys() & set(signs):
            raise MazeError(f"there is no {signs!r} to be {meaning}. It has {_listed(counts)}.")
    return named


def _guessed(document: Document, grid: SymbolGrid, known: Symbols, unknown: str) -> Symbols:
    """A meaning for every symbol, if only one reading makes sense."""
    counts = grid.counts()
    if len(counts) > MOST_SYMBOLS:
        row, col = find(grid.rows, unknown, most=1)[0]
        raise TextError(
            f"this does not look like a maze: {len(unknown)} of its symbols are unknown, such as "
            f"{grid.rows[row][col]!r}.\nIf they are occupants of yours, {ADD_OCCUPANTS}",
            grid.numbers[row],
            col + 1,
        )
    guess = Guess(grid, known, unknown, document.named)
    if not guess.sure:
        message = f"{_first_stranger(document, grid, unknown)}\nIt has {_listed(counts)}."
        raise UnknownSymbols(message, counts, list(filter(document.opens_with, guess.readings)))
    best = guess.readings[0]
    document.notes.append(
        f"guessed that {best.in_words()}.\nIf not, change these and add them: {best.flags()}"
    )
    return best


def _first_stranger(document: Document, grid: SymbolGrid, unknown: str) -> TextError:
    """Where the trouble begins, and the way out if the file is the user's own."""
    strangers = set(unknown) - document.known.symbols.keys()
    row, col = find(grid.rows, strangers or unknown, most=1)[0]
    sign = grid.rows[row][col]
    if strangers:
        message = f"no occupant has the symbol {sign!r}.\nIf it is one of yours, {ADD_OCCUPANTS}"
    else:
        message = f"what {sign!r} means is not clear, since this looks like another program's file."
        name = name_of(document.known.symbols[sign])
        if document.format == "text":
            message += document.advice(f"If it is gridworld's {name}", format="text")
    return TextError(message, grid.numbers[row], col + 1)


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{sign!r} ({n:,})" for sign, n in list(counts.items())[:MOST_SYMBOLS])
