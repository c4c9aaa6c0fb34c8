"""Tells a grid from the lines around it: titles, sizes, counts, answers and notes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from gridworld.engine.positions import Position
from gridworld.support.errors import TextError
from gridworld.support.limits import check_size

from .symbols import ADD_OCCUPANTS

MOST_TITLE_LINES = 12
ONE_OR_TWO = re.compile(r"\s*(-?\d{1,12})(?:[\s,;x]+(-?\d{1,12}))?[\s,;]*")
NUMBERS = re.compile(r"[-\s,;()x]*\d[-\d\s,;()x]*")
SIZE_FIRST = re.compile(r"\s*0*([1-9]\d{0,8})x(\d{1,9})")  # whatever follows it
SEPARATORS = set(" \t,;")


class GridLines(NamedTuple):
    """The indices of a grid's lines and of those skipped, and what a header said."""

    rows: list[int]
    above: list[int]
    below: list[int]
    size: Position | None = None
    ends: Sequence[tuple[Position, int]] = ()  # each with the number of its line
    x_first: bool = False


def numbers_on(line: str) -> list[int]:
    """The one or two whole numbers that are all that a line holds, or []."""
    match = ONE_OR_TWO.fullmatch(line) if len(line) < 5000 else None
    return [int(number) for number in match.groups() if number] if match else []


def below_titles(lines: list[str], signs: str) -> int:
    """The index of the first line under any lines of words. `signs` may be symbols."""
    drawn = [i for i, line in enumerate(lines[:1000]) if line.strip(" \t,;").strip()]
    for count, (index, below) in enumerate(zip(drawn, drawn[1 : MOST_TITLE_LINES + 1])):
        if not _is_title(lines[index][:300], lines[below][:300], below > index + 1, signs):
            return index if count else 0
    return drawn[min(len(drawn) - 1, MOST_TITLE_LINES)] if len(drawn) > 1 else 0


def _is_title(line: str, below: str, apart: bool, signs: str) -> bool:
    """Whether a line is words, and not a row with a stray symbol in it."""
    strangers = set("".join(_words_in(line))) - {*signs, *"SEFGPsefgpo"}
    few_signs = len(set(line) - {" "}) <= 4 and strangers & set(below)
    if not strangers or few_signs or len(set(line)) == 1:
        return False
    between = "[,;\t]" if re.search("[,;\t]", below.strip()) else " +"
    cells, cells_below = (re.split(between, row.strip(" \t,;")) for row in (line, below))
    if len(cells) == len(cells_below) < 2 * sum(len(cell.strip()) == 1 for cell in cells):
        return False
    if len(line) == len(below) and (
        3 * sum(map(line.count, "#.%")) >= len(line)
        or (len(cells) == 1 and 3 * sum(sign in below for sign in line) >= len(line))
    ):
        return False
    return len(strangers) > 1 or apart or not set(line) & set("#.%")


def _words_in(line: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", re.sub("(?i)true|false", "", line))


def rule_under_the_grid(lines: list[str]) -> int | None:
    """The index of a line of === that parts a grid from its solution, drawn or in words."""
    rule = next(index for index, line in enumerate(lines) if "=" in line)
    above = [line.rstrip() for line in lines[:rule] if line.strip()]
    below = [line.rstrip() for line in lines[rule + 1 :] if line.strip()]
    grid = list(takewhile(lambda line: len(line) == len(above[-1]), reversed(above)))
    if not re.fullmatch(r"\s*={3,}\s*", lines[rule]) or len(grid) < 2 or not below:
        return None
    if len(below[0]) != len(grid[0]):
        return rule if sum(map(len, below)) < sum(map(len, grid)) else None
    # The rule may be a row of somebody's occupants, with the rest of the maze under it.
    new_signs = set("".join(below[: len(grid)])) - set("".join(grid))
    is_the_same_maze = len(below) >= len(grid) and new_signs and new_signs.isdisjoint("SE#")
    return rule if is_the_same_maze else None


def span_of(lines: list[str], top: int, signs: str) -> range:
    """The lines of the grid: a block of one shape, and those next to it that look like its rows."""
    drawn = [index for index in range(top, len(lines)) if lines[index].strip()]
    blocks = [list(run) for _, run in groupby(drawn, lambda index: _shape(lines[index]))]
    areas = [_area(lines, block) for block in blocks]
    if len(blocks) < 2 or not (largest := max(areas)):
        return range(top, len(lines))
    block = next(block for block, area in zip(blocks, areas) if 2 * area > largest)
    middle = lines[block[len(block) // 2]]
    if not re.search(r"[\d,;\t]", middle):  # a line of numbers may be as long as a row by chance
        block = [i for i in block if not (" " in lines[i] and NUMBERS.fullmatch(lines[i]))]
    alphabet = set().union(*(lines[i] for i in block[:200]))
    if _shape(middle)[0] == "cells":
        alphabet |= set("01")
    length = len(middle.strip())

    def is_numbers(index: int) -> bool:
        line = lines[index].strip()
        may_be_row = 4 * len(line) > 3 * length and 2 * sum(c in alphabet for c in line) > len(line)
        return bool(NUMBERS.fullmatch(line)) and (not may_be_row or len(numbers_on(line)) == 2)

    def first_other(outwards: list[int]) -> int | None:
        for place, index in enumerate(outwards):
            marks = [sign for sign in lines[index] if sign not in SEPARATORS]
            if _shape(lines[index])[:2] == _shape(middle)[:2] and _shape(middle)[0] == "cells":
                marks = re.findall(r"[^,;\s][^,;\t]*", lines[index])  # one bad cell is one mark
            if is_numbers(index):  # they may yet be short rows of a matrix
                group = takewhile(is_numbers, outwards[place : place + 3])
                count = index < block[0] and lines[index].strip() == "0" and length > 2
                if count or any(set(lines[other].strip()) - alphabet for other in group):
                    return index
            elif set(marks) - alphabet - set(signs):
                familiar = sum(sign in alphabet or sign in "#.SE" for sign in marks)
                if 2 * familiar <= len(marks) - (len(marks) < 3):
                    return index
        return None

    above = first_other([index for index in reversed(drawn) if index < block[0]])
    below = first_other([index for index in drawn if index > block[-1]])
    return range(top if above is None else above + 1, len(lines) if below is None else below)


def _area(lines: list[str], block: list[int]) -> int:
    """How much of a grid a block could be. A lone line or a list of positions is next to none."""
    listed = all(re.fullmatch(r"\W*\d+(\W+\d+){1,2}\W*", lines[i][:99]) for i in block[:9])
    digits = set("".join(lines[index] for index in block[:9])) & set("23456789")
    if len(block) < 2 or (listed and (digits or len(block) < 3)):
        return 0
    return len(block) * len(lines[block[0]].strip())


def _shape(line: str) -> tuple[object, ...]:
    """What the rows of one grid have in common."""
    if len(cells := re.split("[,;\t]", line.rstrip(" "))) > 1:
        return "cells", len(cells), bool(_words_in(cells[0][:20]))
    return "characters", len(line.rstrip())


def with_header(frame: GridLines, lines: list[str], width_of: Callable[[int], int]) -> GridLines:
    """The frame with its size taken off, and any start and exit, if they fit the grid."""
    for over, under in (1, 2), (0, 2), (3, 0), (1, 0), (0, 0):
        above, below = frame.above[: max(0, len(frame.above) - over)], frame.below[under:]
        first, *rest = frame.above[len(above) :] + frame.rows + frame.below[:under]
        size = _size_on(lines[first])
        for rows, ends in (rest, []), (rest[2:], rest[:2]), (rest[:-2], rest[-2:]):
            pairs = [numbers_on(lines[index]) for index in ends]
            if not (size and rows and {rows[0], rows[-1]} <= set(frame.rows)):
                continue
            found = len(rows), max(map(width_of, rows[:20]))
            if found in (size, size[::-1]) and all(len(pair) == 2 for pair in pairs):
                # Files that begin with the size, the start and the exit are usually in x and y.
                x_first = found != size or (size[0] == size[1] and rows == rest[2:])
                positions = [(b, a) if x_first else (a, b) for a, b in pairs]
                stated = [(position, index + 1) for position, index in zip(positions, ends)]
                above = above if numbers_on(lines[first]) else [*above, first]
                return GridLines(rows, above, below, found, stated, x_first)
    if not frame.above and len(frame.rows) > 1:  # a size that does not fit may pass for a row
        first, *rows = frame.rows
        unlike_a_row = set(lines[first].strip()) - set("".join(lines[index] for index in rows[:99]))
        if unlike_a_row and not lines[first].strip().isdigit():
            refuse_wrong_size(lines, first, len(rows), width_of(rows[-1]), surely=True)
    return frame


def refuse_lost_rows(lines: list[str], frame: GridLines) -> None:
    """Object to skipping a line that is as wide as the grid, and has more of the grid under it."""
    first, last = frame.rows[0], frame.rows[-1]
    signs = set("#.SE").union(*(lines[index] for index in frame.rows[:200]))
    under = list(takewhile(lambda line: len(line) == len(lines[last]), lines[last + 1 :]))
    goes_on = any(set(line) <= signs for line in under[1:])
    if "S" in "".join(under) and any("S" in lines[index] for index in frame.rows):
        goes_on = False  # that is another maze, or this one solved
    over = lines[first - 1] if first - 1 in frame.above else ""
    begun = len(over) == len(lines[first]) and not (re.search(r"\s|\w\w", over) or frame.size)
    if begun or (goes_on and last + 1 in frame.below):
        raise TextError(
            "this line is as wide as the maze, but its symbols are not known. If it is no row, "
            f"remove it.\nIf they are occupants of yours, {ADD_OCCUPANTS}",
            first if begun else last + 2,
        )


def refuse_wrong_size(
    lines: list[str], index: int, height: int, width: int, surely: bool = False
) -> None:
    """Object to a size that the grid does not have, since the file may have been cut short."""
    size = _size_on(lines[index])
    if size is None or (not surely and (height, width) in (size, size[::-1])):
        return
    # Two numbers that are too large for a position in the grid can only be its size.
    if min(size) > 0 and not lines[index].strip().isdigit():
        check_size(*size)
        surely |= height <= size[0] and width <= size[1]
    if surely or width in size:
        cut = " Has the end been cut off?" if height * width < size[0] * size[1] else ""
        raise TextError(
            f"this looks like a size, {size[0]} by {size[1]}, but the grid under it is "
            f"{height} by {width}.{cut}",
            index + 1,
        )


def _size_on(line: str) -> Position | None:
    if match := SIZE_FIRST.match(line):
        return int(match[1]), int(match[2])
    size = numbers_on(line)
    return (size[0], size[-1]) if size and max(size) > 1 and line.strip()[0] != "0" else None
