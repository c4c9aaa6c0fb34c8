"""Fills one column of the gradebook that Canvas, Moodle or Blackboard exported."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from gridworld.support.errors import MazeError, TextError, unknown
from gridworld.support.files import read_bytes
from gridworld.support.words import count

from .marks import StudentMarks, figure
from .sheets import SEPARATORS, Sheet, SheetCell
from .sites import Student

# Headings, as `_key` spells them. A site's own ID is the one that its download's names hold.
OWN_ID = {"Canvas": "id", "Moodle": "identifier", "Blackboard": "username"}
IDS = (*OWN_ID.values(), "sisloginid", "sisuserid", "studentid", "idnumber", "emailaddress")
NAMES = ("student", "fullname", "firstname", "lastname", "surname")
# What a site adds to an assignment's title.
DECORATION = re.compile(
    r"^Assignment: | \((?:\d+|Real|Percentage|Letter)\)$| ?\[Total Pts:.*| ?\|\d+$", re.IGNORECASE
)
LEFT_ALONE = ("EX", "N/A")  # Canvas's words for excused, and for not assigned
NO_MARK = re.compile(r"(?i)-?|needs (grading|marking)|in progress")
NOT_POINTS = ("(Percentage)", "(Letter)")  # Moodle takes whatever is uploaded for points
MOST_ROWS = 50_000


Line = list[SheetCell]


class CellChange(NamedTuple):
    """A mark, and the cell that it is for."""

    line: Line
    who: str
    old: str
    new: str

    @property
    def clashes(self) -> bool:
        """Whether the cell holds some other mark, perhaps one that was won on appeal."""
        return not NO_MARK.fullmatch(self.old) and not self.is_there

    @property
    def is_there(self) -> bool:
        """Whether the cell says so already, even if as 20.00 for 20."""
        with suppress(ValueError):
            return float(self.old.replace(",", ".")) == float(self.new.replace(",", "."))
        return False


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
        commas = any(re.fullmatch(r"\d+,\d\d?", text) for text in figures)
        self._decimal_point = "," if commas else "."
        self.tells_lateness = "status" in self._keys
        # What `match` finds out:
        self.lines: dict[Student, list[Line]] = {}  # a group has one for each member
        self.by_name: list[Student] = []  # matched by name alone
        self.unmatched: dict[Student, str] = {}  # and why
        self.absent: list[str] = []  # who is here, and has no match in the download

    def match(self, students: list[Student]) -> None:
        """Find whose each line is: by the site's own ID, if it can. A doubtful match is none."""
        index: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, line in enumerate(self._lines):
            for clue in self._clues_in(line):
                index[clue].append(number)
        clues = {student: self._clue_to(student, index) for student in students}
        claims = Counter(number for clue in clues.values() for number in index[clue])
        for student, clue in clues.items():
            theirs = [self._lines[number] for number in index[clue]]
            open_ = [line for line in theirs if _at(line, self._column) not in LEFT_ALONE]
            if doubt := self._doubt(student, *clue, theirs):
                self.unmatched[student] = doubt
            elif any(claims[number] > 1 for number in index[clue]):
                self.unmatched[student] = "somebody else in the download fits the same line"
            elif not open_:
                self.unmatched[student] = f"their cell says {_at(theirs[0], self._column)}"
            else:
                self.lines[student] = open_
        self.by_name = [student for student in self.lines if clues[student][0] == "name"]
        self.absent = [self._who(line) for n, line in enumerate(self._lines) if not claims[n]]

    def with_lateness(self, row: StudentMarks, daily: float) -> StudentMarks:
        """The marks, as late as Moodle's worksheet says. Its download does not say."""
        lines = self.lines.get(row.student, [])
        days = sorted(_days_late(self._text(line, "status")) for line in lines) or [0]
        marks = [mark.handed_in_late(days[0], daily) if days[0] else mark for mark in row.marks]
        if days[0] != days[-1]:
            policy = f"Its members are from {days[0]} to {count(days[-1], 'day')} late. A group "
            policy += "counts as its least late member, who may have had an extension."
            marks = [mark._replace(notes=(*mark.notes, policy)) for mark in marks]
        return row._replace(marks=marks)

    def changes(self, rows: list[StudentMarks]) -> list[CellChange]:
        """Each matched student's total. Whoever has no total has no change."""
        changes = []
        for row in rows:
            for line in self.lines.get(row.student, []) if row.is_complete else []:
                mark = figure(row.total, self.maximum).replace(".", self._decimal_point)
                changes.append(CellChange(line, self._who(line), _at(line, self._column), mark))
        return changes

    def filled(self, rows: list[StudentMarks], replace: bool = False) -> bytes:
        """The export, with those marks in the column. One that is there stays, unless `replace`."""
        wanted = [c for c in self.changes(rows) if not c.is_there and (replace or not c.clashes)]
        return self._sheet.changed([(change.line, self._column, change.new) for change in wanted])

    def _clue_to(
        self, student: Student, index: dict[tuple[str, str], list[int]]
    ) -> tuple[str, str]:
        """What to look for in the index: its kind, and its text."""
        own = OWN_ID.get(student.site.removesuffix(" quiz"), "")
        if student.site == "Moodle" and own in self._keys and index["group", _key(student.name)]:
            return "group", _key(student.name)  # its number is the group's, and no participant's
        if student.site == "Canvas quiz" and own in self._keys:
            joined = "name and id", _ascii_key(student.name + student.id)
            numbered = any(self._text(line, "student")[-1:].isdigit() for line in self._lines)
            if index[joined] or numbered:
                return joined
        if student.id and own in self._keys:
            return own, _id(student.id)
        if not student.site and index["any", _id(student.name)]:  # a folder named by ID
            return "any", _id(student.name)
        return "name", _key(student.name)

    def _doubt(self, student: Student, kind: str, text: str, lines: list[Line]) -> str:
        """Why the lines that a clue leads to may not be this student's, or ""."""
        if not lines:
            return "not in the gradebook"
        if kind == "group":
            groups = sorted({self._text(line, "group") for line in lines})
            return f"could be the group {' or '.join(groups)}" if len(groups) > 1 else ""
        if len(lines) > 1:
            places = (self._sheet.line_of(line[0]) for line in lines)
            return f"could be line {' or '.join(map(str, places))}"
        name = self._text(lines[0], "fullname")
        if kind == "identifier" and name and student.name != "Participant":  # as in blind marking
            if "group" in self._keys:  # an older Moodle names each member's copy Owls-Alex Smith
                agrees = _key(student.name).endswith(_key(name))
            else:
                agrees = bool({*map(_key, name.split())} & {*map(_key, student.name.split())})
            if not agrees:
                return f"participant {text} is {name}. A group needs the Group column"
        return ""

    def _text(self, line: Line, key: str) -> str:
        return _at(line, self._keys.index(key)) if key in self._keys else ""

    def _is_student(self, line: Line) -> bool:
        if _gives_maxima(line) or not self._who(line):
            return False
        if any(cell.text for cell in line[len(self._heading) :]):
            raise MazeError(
                f"line {self._sheet.line_of(line[0])} has more cells than there are headings. "
                "Is there a comma outside quotes?"
            )
        return True

    def _who(self, line: Line) -> str:
        name = " ".join(filter(None, (self._text(line, key) for key in NAMES)))
        number = next(filter(None, (self._text(line, key) for key in IDS)), "")
        return f"{name} ({number})" if name and number else name or number

    def _clues_in(self, line: Line) -> set[tuple[str, str]]:
        clues = set()
        for key in IDS:
            text = self._text(line, key)
            if key == "identifier":  # such as Participant 7
                text = re.sub(r"^\D+(?=\d+$)", "", text)
            clues |= {(key, _id(text)), ("any", _id(text)), ("any", _id(text.partition("@")[0]))}
        parts = [part for key in NAMES for part in self._text(line, key).split(",") if part]
        for name in "".join(parts), "".join(parts[::-1]):
            joined = _ascii_key(name + _id(self._text(line, "id")))
            clues |= {("name", _key(name)), ("name and id", joined)}
        clues.add(("group", _key(self._text(line, "group"))))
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
        if all(titles[n].endswith(NOT_POINTS) for n in fits):
            raise MazeError(
                f"the column {titles[fits[0]]!r} does not hold points, and Moodle would take it "
                "for points. Fill the one that ends in (Real). If there is none, export again "
                "with Real ticked."
            )
        fits = [n for n in fits if not titles[n].endswith(NOT_POINTS)]
        if len(fits) > 1:
            both = ", ".join(repr(titles[n]) for n in fits)
            raise MazeError(f"{len(fits)} columns fit {column!r}: {both}. Give the whole heading.")
        if self._keys[fits[0]] in IDS + NAMES:
            raise MazeError(f"the column {column!r} says who each student is. It holds no marks.")
        return fits[0]

    def _stated_maximum(self, lines: list[Line]) -> str:
        """The column's maximum, as the export spells it, or ""."""
        if found := re.search(r"(?i)\[Total Pts: *(up to )?([\d.,]+)", self.column):
            stated = "(read only)" if found[1] else found[2]
        elif self._keys[self._column] == "grade" and self._lines:
            stated = self._text(self._lines[0], "maximumgrade")
        else:
            possible = list(filter(_gives_maxima, lines))
            stated = _at(possible[0], self._column) if possible else ""
        if stated == "(read only)":
            raise MazeError(f"the site works out {self.column!r} itself. Choose an assignment.")
        return stated

    def _number(self, stated: str) -> float:
        # 1,000 may be a thousand or one, so it is not read as either.
        if re.fullmatch(r"\d+(\.\d+(E\+0\d)?|,\d\d?)?", stated) and (
            n := float(stated.replace(",", "."))
        ):
            return n
        says = f"gives {stated!r} as" if stated else "does not give"
        raise MazeError(f"it {says} the maximum of {self.column!r}. Say it with: --out-of NUMBER")


def _table_in(data: bytes) -> tuple[Sheet, Line, list[Line]]:
    """The sheet, its headings, and the lines below those."""
    if data.startswith((b"PK", b"\xd0\xcf")):
        raise MazeError("this is a workbook. Export the gradebook as CSV.")
    for separator in SEPARATORS:
        try:
            sheet = Sheet(data, separator)
        except TextError as error:
            raise MazeError(f"{error} Save it from Excel as CSV UTF-8.") from None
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


def _gives_maxima(line: Line) -> bool:
    return any(cell.text.casefold() == "points possible" for cell in line)


def _at(line: Line, column: int) -> str:
    return line[column].text if column < len(line) else ""


def _key(text: str) -> str:
    """Only the letters and digits, which is all of a name that Canvas keeps."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold())))


def _ascii_key(text: str) -> str:
    """The same for a Canvas quiz, which also drops each letter that has an accent."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFC", text).lower())


def _days_late(status: str) -> int:
    """The days begun, from such as "Submitted for grading - 2 days 3 hours late"."""
    found = re.search(r"(?:(\d+) years? )?(?:(\d+) days? )?(?:\d+ \w+ )*\blate\b", status)
    return 365 * int(found[1] or 0) + int(found[2] or 0) + 1 if found else 0


def _id(text: str) -> str:
    """An ID, whatever its case, and less the .0 that a trip through pandas adds."""
    return unicodedata.normalize("NFC", re.sub(r"^(\d+)\.0$", r"\1", text.casefold()))


def _title(heading: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", heading).split())
    return DECORATION.sub("", plain).casefold()
