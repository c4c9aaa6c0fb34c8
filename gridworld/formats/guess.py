"""What symbols that we do not know may mean. Each reading is tried, and the likeliest are kept."""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from gridworld.engine.notation import find

from .symbol_grid import SymbolGrid, border_of
from .symbols import Symbols

SURE_WALLS, WALLS, FLOORS = "#%@Xx", "#%@XxWw1|+=*", " .-_0Oo\u00b7"
STARTS, EXITS = "SsPpA", "EeGgFfB"
RARER_STARTS, RARER_EXITS = "@IiMmRra", "XxTtDd$*Zzb9"
MOST_TO_TRY = 100_000  # Squares: a larger maze is not searched for the sake of a guess

# A reading's score, on a scale where one of the WALLS counts 1.
SURROUNDS = 2  # its wall is most of the border; twice that, if it is nowhere else
A_WAY_OUT = 3
START_SHUT_IN = -2
ANOTHER_KIND_OF_WALL = -1.6
ABSURD = -10  # 0 and 1 mean the same, or it is nearly all wall and has no way out
NEARLY_AS_LIKELY = 2.5  # a reading this close to the best is offered too


class Guess:
    """The `readings` worth offering, best first, and whether we are `sure` of the best."""

    def __init__(self, grid: SymbolGrid, known: Symbols, unknown: str, named: Symbols) -> None:
        self.rows, self.named = grid.padded().rows, named
        self.counts = counts = grid.counts()
        self.area = len(self.rows) * len(self.rows[0])
        border = Counter(self.rows[row][col] for row, col in border_of(self.rows))
        self.inside = {sign for sign in counts if counts[sign] > border[sign]}
        self.share = {sign: border[sign] / border.total() for sign in counts}

        ruled = "".join(sign for sign in unknown if "\u2500" <= sign <= "\u257f")
        known = known._replace(wall=known.wall + ruled)
        unknown = "".join(sign for sign in unknown if sign not in ruled)
        unknown += self._doubted(known, unknown)
        settled = Symbols(*("".join(s for s in signs if s not in unknown) for signs in known))
        scores = {each: self._score(each) for each in self._readings(settled, unknown)}
        best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
        rivals = [other for other in others if scores[best] - scores[other] < NEARLY_AS_LIKELY]
        self.readings = [best, *rivals[:1]]
        self.sure = self._is_evident(best, known)

    def _doubted(self, known: Symbols, unknown: str) -> str:
        """The usual symbols that may well mean something else in this file."""
        counts, doubted = self.counts, set()
        if not (self.named.wall or self.named.floor):
            doubted |= set("01") & set(known.wall + known.floor)
        if counts.get(known.start, 1) > 1:
            doubted.add(known.start)
        if 4 * counts.get(known.exit, 0) > self.area and not known.floor:  # E for empty
            doubted.add(known.exit)
        if counts.get(known.wall) == 1 and not (known.start or known.floor):
            doubted.add(known.wall)
        return "".join(sorted(doubted - set("".join(self.named) + unknown)))

    def _readings(self, settled: Symbols, unknown: str) -> list[Symbols]:
        """The ends, and every way to part the commonest other symbols into walls and floor."""
        wall, floor, start, exit = settled
        left = [sign for sign in self.counts if sign in unknown]
        needed = (not wall) + (not floor)
        singles = [sign for sign in left if self.counts[sign] == 1]
        if len(left) - len(singles) < needed:  # then even a lone X may be the wall
            singles = [sign for sign in singles if sign not in WALLS + FLOORS]
        singles.sort(key=lambda s: (s if s.isdigit() else "", find(self.rows, s, most=1)))
        start = start or _take(STARTS + RARER_STARTS, singles)
        exit = exit or _take(EXITS + RARER_EXITS, singles) or _take(EXITS, left[needed:])
        start = start or (singles.pop(0) if len(singles) > (not exit) else "")
        exit = exit or (singles.pop(0) if singles else "")
        left = [sign for sign in left if sign not in (start, exit)]
        readings = [
            Symbols(
                wall + "".join(solid),
                floor + "".join(s for s in left if s not in solid),
                start,
                exit,
            )
            for size in range(5)
            for solid in combinations(left[:4], size)
        ]
        whole = [each for each in readings if each.floor and (each.wall or self.named.wall)]
        return whole or readings

    def _score(self, reading: Symbols) -> float:
        score = sum(map(self._wall_score, reading.wall))
        score += ANOTHER_KIND_OF_WALL * max(0, len(reading.wall) - 1)
        if any({"0", "1"} <= set(signs) for signs in reading):
            score += ABSURD
        reached = self._reached(reading)
        if reached & set(reading.exit):
            return score + A_WAY_OUT
        if reached == {reading.start}:
            score += START_SHUT_IN
        nearly_all_wall = sum(map(self.counts.__getitem__, reading.wall)) > 0.75 * self.area
        return score + ABSURD if nearly_all_wall and reading.start and reading.exit else score

    def _wall_score(self, sign: str) -> float:
        """How much a symbol looks like a wall, by custom and by its share of the border."""
        score = 1.5 * self.share[sign]
        if self._surrounds(sign):
            score += SURROUNDS if sign in self.inside else 2 * SURROUNDS
        if sign in SURE_WALLS or (sign in "+-|" and "|" in self.counts):
            return score + 2
        return score + (sign in WALLS) - (sign in FLOORS) - (sign == "*") / 2  # * may be a path

    def _surrounds(self, sign: str) -> bool:
        return self.share[sign] > (0.9 if sign in FLOORS else 0.75) and sign not in " .-_"

    def _reached(self, reading: Symbols) -> set[str]:
        """The symbols that can be walked to from the start, and its own."""
        if self.area > MOST_TO_TRY:
            return set(self.counts)
        unseen = set(find(self.rows, reading.floor + reading.exit + " "))
        reached = find(self.rows, reading.start)
        for row, col in reached:
            beside = unseen & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            unseen -= beside
            reached += beside
        return {self.rows[row][col] for row, col in reached}

    def _is_evident(self, reading: Symbols, known: Symbols) -> bool:
        """Whether all that it adds is a plain wall, a plain floor and the customary ends."""
        wall, floor, start, exit = (
            "".join(sign for sign in signs if sign not in usual)
            for signs, usual in zip(reading, known)
        )
        if wall and (known.wall or self.named.wall or len(wall) > 1):
            return False
        if floor and (known.floor or len(floor) > 1):
            return False
        if wall and not (self._surrounds(wall) or self.named.floor):
            rival = floor and self._surrounds(floor)
            if rival or wall not in SURE_WALLS or self.counts[wall] == 1:
                return False
        if floor not in FLOORS and (floor in WALLS or 8 * self.counts[floor] <= self.area):
            return False
        if reading.start and reading.exit and not self._reached(reading) & set(reading.exit):
            return False
        return (start in STARTS and exit in EXITS) or start + exit == "23"


def _take(customary: str, signs: list[str]) -> str:
    """Remove and return the first of the customary symbols that is among these."""
    for sign in customary:
        if sign in signs:
            signs.remove(sign)
            return sign
    return ""
