"""Fills one column of the gradebook that Canvas, Moodle or Blackboard exported."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import islice
from typing import NamedTuple

from gridworld.support.errors import MazeError, unknown
from gridworld.support.files import read_bytes

from .marks import StudentMarks, figure
from .sheets import SEPARATORS, Sheet, SheetCell
from .sites import Student

# Headings, as `_key` spells them. A site's own ID is the one that its download's names hold.
OWN_ID = {"Canvas": "id", "Moodle": "identifier", "Blackboard": "username"}
IDS = (*OWN_ID.values(), "sisloginid", "sisuserid", "studentid", "idnumber", "emailaddress")
NAMES = ("student", "fullname", "firstname", "lastname", "surname")
# What a site adds to an assignment's title.
DECORATION = re.compile(
    r"^Assignment: | \((?:\d+|Real|Percentage)\)$| ?\[Total Pts:.*| ?\|\d+$", re.IGNORECASE
)
LEFT_ALONE = ("EX", "N/A")  # Canvas's words for excused, and for not assigned
MOST_ROWS = 50_000


class Matching(NamedTuple):
    """Which line of a gradebook is whose."""

    lines: dict[Student, list[SheetCell]]
    by_name: list[Student]  # matched by name alone
    unmatched: dict[Student, str]  # and why
    absent: list[str]  # who is in the gradebook, and has no match in the download


class Gradebook:
    """An export, and the column to fill. Whatever is wrong with either is found out at once."""

    def __init__(self, path: str, column: str, out_of: float | None = None) -> None:
        self.path = path
        try:
            self._sheet, self._heading, lines = _table_in(read_bytes(path))
            self._keys = [_key(cell.text) for cell in self._heading]
            self._lines = [line for line in lines if self._is_student(line)]
            self._column = self._find(column)
            self.column = self._heading[self._column].text
            stated = self._stated_maximum(lines)
            self.maximum = out_of or self._number(stated)
        except MazeError as error:
            raise MazeError(f"{path}: {error}") from None
        figures = [stated, *(_at(line, self._column) for line in self._lines)]
        self._decimal_comma = any(re.fullmatch(r"\d+,\d\d?", text) for text in figures)

    def match(self, students: list[Student]) -> Matching:
        """By the site's own ID where the gradebook has it. A doubtful match is no match."""
        index: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, line in enumerate(self._lines):
            for clue in self._clues_in(line):
                index[clue].append(number)
        found, by_name = {}, []
        for student in students:
            own = OWN_ID.get(student.site)
            if student.id and own in self._keys:
                found[student] = index[own, _id(student.id)]
            elif not student.site and index["any", _id(student.name)]:  # a folder named by ID
                found[student] = index["any", _id(student.name)]
            else:
                found[student] = index["name", _key(student.name)]
                by_name.append(student)
        claims = Counter(number for numbers in found.values() for number in numbers)
        lines, unmatched = {}, {}
        for student, numbers in found.items():
            if not numbers:
                unmatched[student] = "not in the gradebook"
            elif len(numbers) > 1:
                places = (self._sheet.line_of(self._lines[n][0]) for n in numbers)
                unmatched[student] = f"could be line {' or '.join(map(str, places))}"
            elif claims[numbers[0]] > 1:
                unmatched[student] = "somebody else in the download fits the same line"
            elif (mark := _at(self._lines[numbers[0]], self._column)) in LEFT_ALONE:
                unmatched[student] = f"their cell says {mark}"
            else:
                lines[student] = self._lines[numbers[0]]
        absent = [self._who(line) for number, line in enumerate(self._lines) if not claims[number]]
        return Matching(lines, [s for s in by_name if s in lines], unmatched, absent)

    def with_lateness(self, row: StudentMarks, matching: Matching) -> StudentMarks:
        """The marks, flagged if the worksheet says that they were late."""
        status = self._text(matching.lines.get(row.student, []), "status")
        if not re.search(r"\blate\b", status):
            return row
        return row._replace(marks=[mark._replace(late=True) for mark in row.marks])

    def has_mark(self, line: list[SheetCell]) -> bool:
        """Whether the column has a number on this line already."""
        return _at(line, self._column)[:1].isdigit()

    def filled(self, rows: list[StudentMarks], matching: Matching) -> bytes:
        """The export, with each matched student's total in the column."""
        changes = []
        for row in rows:
            if row.is_complete and (line := matching.lines.get(row.student)):
                mark = figure(row.total, self.maximum)
                changes.append((line, self._column, mark.replace(".", ",", self._decimal_comma)))
        return self._sheet.changed(changes)

    def _text(self, line: list[SheetCell], key: str) -> str:
        return _at(line, self._keys.index(key)) if key in self._keys else ""

    def _is_student(self, line: list[SheetCell]) -> bool:
        if _gives_maxima(line) or not self._who(line):
            return False
        if any(cell.text for cell in line[len(self._heading) :]):
            raise MazeError(
                f"line {self._sheet.line_of(line[0])} has more cells than there are headings. "
                "Is there a comma outside quotes?"
            )
        return True

    def _who(self, line: list[SheetCell]) -> str:
        name = " ".join(filter(None, (self._text(line, key) for key in NAMES)))
        number = next(filter(None, (self._text(line, key) for key in IDS)), "")
        return f"{name} ({number})" if name and number else name or number

    def _clues_in(self, line: list[SheetCell]) -> set[tuple[str, str]]:
        clues = set()
        for key in IDS:
            text = self._text(line, key)
            text = (
                re.sub(r"^\D+(?=\d+$)", "", text) if key == "identifier" else text
            )  # Participant 7
            clues |= {(key, _id(text)), ("any", _id(text)), ("any", _id(text.partition("@")[0]))}
        parts = [part for key in NAMES for part in self._text(line, key).split(",") if part]
        clues |= {("name", _key("".join(order))) for order in (parts, parts[::-1])}
        return {(kind, text) for kind, text in clues if text}

    def _find(self, column: str) -> int:
        titles = [cell.text for cell in self._heading]
        fits = [n for n, title in enumerate(titles) if title == column.strip()] or [
            n for n, title in enumerate(titles) if _title(title) == _title(column)
        ]
        others = [t for t, key in zip(titles, self._keys) if t and key not in IDS + NAMES]
        if not column.strip():
            raise MazeError(f"say which column to fill, with --column: {', '.join(others)}")
        if not fits:
            raise unknown("column", column, others)
        if len(fits) > 1:
            both = ", ".join(repr(titles[n]) for n in fits)
            raise MazeError(f"{len(fits)} columns fit {column!r}: {both}. Give the whole heading.")
        if self._keys[fits[0]] in IDS + NAMES:
            raise MazeError(f"the column {column!r} says who each student is. It holds no marks.")
        return fits[0]

    def _stated_maximum(self, lines: list[list[SheetCell]]) -> str:
        """The column's maximum, as the export spells it, or ""."""
        if found := re.search(r"(?i)\[Total Pts: *(up to )?([\d.,]+)", self.column):
            stated = "(read only)" if found[1] else found[2]
        elif self._keys[self._column] == "grade" and self._lines:
            stated = self._text(self._lines[0], "maximumgrade")
        elif self.column.endswith("(Percentage)"):
            stated = "100"
        else:
            possible = list(filter(_gives_maxima, lines))
            stated = _at(possible[0], self._column) if possible else ""
        if stated == "(read only)":
            raise MazeError(f"the site works out {self.column!r} itself. Choose an assignment.")
        return stated

    def _number(self, stated: str) -> float:
        # 1,000 may be a thousand or one, so it is not read as either.
        if re.fullmatch(r"\d+(\.\d+|,\d\d?)?", stated) and (n := float(stated.replace(",", "."))):
            return n
        says = f"gives {stated!r} as" if stated else "does not give"
        raise MazeError(f"it {says} the maximum of {self.column!r}. Say it with: --out-of NUMBER")


def _table_in(data: bytes) -> tuple[Sheet, list[SheetCell], list[list[SheetCell]]]:
    """The sheet, its headings, and the lines below those."""
    if data.startswith((b"PK", b"\xd0\xcf")):
        raise MazeError(
            "this is a workbook. Export the gradebook as CSV, or as tab-separated text."
        )
    for separator in SEPARATORS:
        try:
            sheet = Sheet(data, separator)
        except UnicodeError:
            raise MazeError("its text is cut short or damaged. Export it again.") from None
        rows = sheet.rows()
        for heading in islice(rows, 20):
            if len(heading) > 1 and any(_key(cell.text) in IDS + NAMES for cell in heading):
                lines = list(islice(rows, MOST_ROWS + 1))
                if len(lines) > MOST_ROWS:
                    raise MazeError(f"it is too long: the limit is {MOST_ROWS:,} lines.")
                return sheet, heading, lines
    raise MazeError(
        "no heading says who each student is. Canvas's export has ID, Moodle's has Identifier or "
        "First name, and Blackboard's has Username. Export it with English headings."
    )


def _gives_maxima(line: list[SheetCell]) -> bool:
    return any(cell.text.casefold() == "points possible" for cell in line)


def _at(line: list[SheetCell], column: int) -> str:
    return line[column].text if column < len(line) else ""


def _key(text: str) -> str:
    """Only the letters and digits, which is all of a name that Canvas keeps."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold())))


def _id(text: str) -> str:
    """An ID, whatever its case, and less the .0 that a trip through pandas adds."""
    return unicodedata.normalize("NFC", re.sub(r"^(\d+)\.0$", r"\1", text.casefold()))


def _title(heading: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", heading).split())
    return DECORATION.sub("", plain).casefold()
