"""An Excel workbook, as the CSV that it would be saved as. Reading one needs openpyxl."""

from __future__ import annotations

import re
import warnings
from collections import Counter
from io import BytesIO, StringIO
from typing import Any

from gridworld.support.errors import MazeError
from gridworld.support.limits import MAX_BYTES, check_size

Cells = dict[tuple[int, int], tuple[Any, object]]  # by row and column, the value and the shade
SQUARE = re.compile(r"\s*.?\s*|None|True|False|-?\d\d?(\.0)?")


def is_workbook(data: bytes) -> bool:
    """Whether it is a zip with a workbook in it."""
    return data.startswith(b"PK\3\4") and b"xl/workbook" in data


def sheet_with_a_grid(data: bytes, notes: list[str]) -> tuple[str, bytes]:
    """Which sheet is the first to hold a grid, and the part of it that is in use."""
    sheets = _sheets(data)
    if not sheets:
        raise MazeError("there is no maze here: the workbook is empty.")
    titles = [title for title in sheets if len(sheets) == 1 or _holds_a_grid(sheets[title])]
    listed = ", ".join(map(repr, sheets))
    if not titles:
        raise MazeError(f"none of its sheets ({listed}) holds a grid with one symbol to a cell.")
    if len(sheets) > 1:
        notes.append(f"of the sheets {listed}, read only {titles[0]!r}.")
    which = f"{titles[0]!r} (of {listed})" if len(titles) > 1 else repr(titles[0])
    text, first_column = _as_csv(sheets[titles[0]], notes)
    if first_column > 1:
        from openpyxl.utils import get_column_letter

        which += f" (with {get_column_letter(first_column)} as column 1)"
    return which, text.encode()


def _holds_a_grid(cells: Cells) -> bool:
    """Whether most rows have several cells in use, and no words or long numbers."""
    used = Counter(row for row, _ in cells)
    wordy = Counter(row for (row, _), cell in cells.items() if not SQUARE.fullmatch(str(cell[0])))
    headed = wordy[min(used)] == max(used.values())  # every column, as in a table of marks
    return not headed and 2 * sum(used[row] > 1 and row not in wordy for row in used) > len(used)


def _as_csv(cells: Cells, notes: list[str]) -> tuple[str, int]:
    """The text, and the column at which it begins. Cells that are only shaded are Walls."""
    import csv

    shades = Counter(shade for value, shade in cells.values() if shade and value is None)
    wall = max(shades, key=shades.__getitem__, default=None)
    values = {place: value for place, (value, _) in cells.items() if value is not None}
    if wall and not {0, "."} & set(values.values()):  # otherwise the shading is decoration
        sign = 1 if 1 in values.values() else "#"
        values = {place: sign for place, (_, shade) in cells.items() if shade == wall} | values
        notes.append("read the empty cells of its commonest colour as Walls.")
    if not values:
        return "", 1
    rows, cols = (range(min(numbers), max(numbers) + 1) for numbers in zip(*values))
    check_size(len(rows), len(cols))
    if (rows.start, cols.start) != (1, 1):
        notes.append(f"its first cell in use is in row {rows.start}, column {cols.start}.")
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if len(cols) == 1 else csv.QUOTE_MINIMAL)
    writer.writerows([values.get((row, col)) for col in cols] for row in rows)
    above = "\n" * (rows.start - 1)  # so that a line's number is its row's
    return above + text.getvalue(), cols.start


def _sheets(data: bytes) -> dict[str, Cells]:
    """The cells in use on each sheet that has any."""
    from zipfile import ZipFile

    try:
        from openpyxl import load_workbook
    except ImportError:
        raise MazeError(
            "reading a workbook needs openpyxl. Save it as CSV, or get that with: "
            "python -m pip install openpyxl"
        ) from None
    sheets: dict[str, Any] = {}
    try:
        with ZipFile(BytesIO(data)) as archive:
            too_large = sum(part.file_size for part in archive.infolist()) > MAX_BYTES
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about parts of Excel that a maze does not use
            book = None if too_large else load_workbook(BytesIO(data), True, data_only=True)
            for sheet in book.worksheets if book else ():
                sheet.reset_dimensions()  # the size that a sheet states is often wrong
                filled = (c for row in sheet.iter_rows() for c in row if c.fill is not None)
                cells = {(c.row, c.column): (c.value, _shade(c.fill)) for c in filled}
                if used := {place: cell for place, cell in cells.items() if cell != (None, None)}:
                    sheets[sheet.title] = used
    except Exception:  # openpyxl raises many kinds for a damaged file
        raise MazeError("the workbook is damaged. Try saving it as CSV.") from None
    if too_large:
        raise MazeError(f"unpacked, it is too large: the limit is {MAX_BYTES // 2**20} MiB.")
    return sheets


def _shade(fill: Any) -> object:
    """What tells one fill from another, or None for none or white."""
    if getattr(fill, "patternType", None) != "solid":
        return None
    colour = fill.fgColor
    white = str(colour.value).endswith("FFFFFF") or (colour.type, colour.value) == ("theme", 0)
    return None if white and not colour.tint else (colour.value, colour.tint)
