"""The likeliest meaning of symbols that we do not know: from custom, from how many there are and
where, and from whether the maze then has a way out."""

from __future__ import annotations

from collections import Counter

from gridworld.engine.notation import find

from .symbol_grid import SymbolGrid, border_of
from .symbols import Symbols

WALLS, FLOORS = "#%@XxWw1|+=*", " .-_0Oo\u00b7"
STARTS, EXITS = "SsPpA", "EeGgFfB"
RARER_STARTS, RARER_EXITS = "@IiMmRra", "XxTtDd$*Zzb9"
MOST_TO_TRY = 250_000  # Squares: a larger maze is not searched for the sake of a guess


def guess(
    grid: SymbolGrid, counts: dict[str, int], known: Symbols, unknown: list[str], named: Symbols
) -> tuple[Symbols, bool]:
    """`known` with the unknown symbols added, and whether no other reading makes sense."""
    width = max(map(len, grid.rows))
    rows = [row.ljust(width) for row in grid.rows]
    border = Counter(rows[row][col] for row, col in border_of(rows))
    share = {sign: border[sign] / border.total() for sign in counts}
    wall, floor, start, exit = known
    wall += "".join(sign for sign in unknown if "\u2500" <= sign <= "\u257f")  # ruled lines
    left, sure = [sign for sign in unknown if sign not in wall], True
    if counts.get(start, 1) > 1 and not named.start:  # so it means something else here
        left, start = [*left, start], ""
    if 4 * counts.get(exit, 0) > len(rows) * width and not (floor or named.exit):  # E for empty
        left, exit = [exit, *left], ""

    common = [sign for sign in left if counts[sign] > 1 or sign in WALLS + FLOORS]
    if not wall and not named.wall and len(common) > (not floor):
        wall = max(common, key=lambda s: (s in WALLS) - (s in FLOORS) + 1.5 * share[s])
        rivals = [sign for sign in common if share[sign] > 0.75 and sign not in " .-_"]
        sure = rivals == [wall] or (wall in "#%@Xx" and counts[wall] > 1 and not rivals)
        sure |= bool(named.floor) and common == [wall]
        left.remove(wall)
    if not floor and (common := [sign for sign in common if sign in left]):
        floor = max(common, key=lambda sign: (sign in FLOORS, counts[sign]))
        plenty = 8 * counts[floor] > len(rows) * width
        sure &= floor in FLOORS or (plenty and len(common) == 1 and floor not in WALLS)
        left.remove(floor)

    singles = [sign for sign in left if counts[sign] == 1]
    singles.sort(key=lambda sign: (sign * sign.isdigit(), find(rows, sign, most=1)))
    start = start or _take(STARTS + RARER_STARTS, singles)
    exit = exit or _take(EXITS + RARER_EXITS, singles) or _take(EXITS, left[:])
    start = start or (singles.pop(0) if len(singles) > (not exit) else "")
    exit = exit or (singles.pop(0) if singles else "")
    customary = start in STARTS + known.start and exit in EXITS + known.exit
    left = [sign for sign in left if sign not in (start, exit)]
    sure &= (customary or start + exit == "23") and not left

    # What is left may be more kinds of wall, or things that lie on the floor, or an old path.
    solid = "".join(s for s in left if s in WALLS[:-1] + "-" * ("|" in counts) or share[s] > 0.2)
    loose = "".join(sign for sign in left if sign not in solid)
    readings = [
        Symbols(wall + solid, floor + loose, start, exit),
        Symbols(wall, floor + loose + solid, start, exit),
    ]
    if len(wall) == len(floor) == 1 and not {wall, floor} & {*"# .", *"".join(named)}:
        inside_out = Symbols(floor, wall + loose + solid, start, exit)
        readings.insert(0 if floor == "0" and share[floor] > 0.75 else 2, inside_out)
    best = next((reading for reading in readings if _has_a_way_out(rows, reading)), None)
    if best is None:
        return readings[-2 if readings[0].wall == floor else 0], sure and not (start and exit)
    return best, sure and best.wall == wall


def _take(customary: str, signs: list[str]) -> str:
    """Remove and return the first of the customary symbols that is among these."""
    for sign in customary:
        if sign in signs:
            signs.remove(sign)
            return sign
    return ""


def _has_a_way_out(rows: list[str], symbols: Symbols) -> bool:
    if not (symbols.start and symbols.exit):
        return False
    if len(rows) * len(rows[0]) > MOST_TO_TRY:
        return True
    unseen = set(find(rows, symbols.floor + symbols.exit + " "))
    reached = find(rows, symbols.start)
    for row, col in reached:
        beside = unseen & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        unseen -= beside
        reached += beside
    return any(rows[row][col] in symbols.exit for row, col in reached)
