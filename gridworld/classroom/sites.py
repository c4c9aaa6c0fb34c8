"""What the names in a course site's download say: whose file it is, and from which attempt."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from .archives import ListedFile, Unreadable

# smithalex_LATE_4021_88310_bfs-1.py, smithalex_4021_text.html, or anon_k3Xp9_88310_bfs.py
CANVAS = re.compile(
    r"(?:(?P<name>.*?)_)??(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))"
)
# Alex Smith_4021_assignsubmission_file_, as a folder or in front of a file's name
MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?")
# Lab 7_asmith_attempt_2026-10-01-12-00-03_bfs.py, and a receipt that ends in 03.txt
BLACKBOARD = re.compile(r"(?P<who>.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})_?")
RECEIPT = re.compile(r"[^:\n]*:\s*(?P<name>.*?)\s*\((?P<id>[^()\n]+)\)\s*$", re.MULTILINE)


class Student(NamedTuple):
    """Who handed something in."""

    name: str
    id: str = ""  # on their site
    site: str = ""  # Canvas, Moodle or Blackboard

    def __str__(self) -> str:
        return self.name if self.id in ("", self.name) else f"{self.name} ({self.id})"


class Label(NamedTuple):
    """What a site has put in front of the name of a file or folder."""

    student: Student
    prefix: str = ""  # the very text
    attempt: str = ""  # when it was made, as 2026-10-01 12:00:03
    upload: int = 0  # larger for a later file
    late: bool = False


def labels_of(entries: list[ListedFile]) -> Mapping[str, Label]:
    """The Label of each name at the top of a download that has one."""
    tops = {entry.parts[0]: entry for entry in entries}
    return {**_canvas(tops), **_moodle(tops), **_blackboard(tops)}


def as_handed_in(entry: ListedFile, label: Label) -> ListedFile:
    """An entry under the name that its student gave it."""
    name = entry.parts[0].removeprefix(label.prefix)
    if label.student.site == "Canvas":  # it numbers a name used before, which would break imports
        name = re.sub(r"-\d+(?=\.\w+$)", "", name)
    parts = (name, *entry.parts[1:]) if name else entry.parts[1:] or entry.parts
    return entry._replace(parts=("receipt.txt",) if parts == (".txt",) else parts)


def _canvas(tops: dict[str, ListedFile]) -> dict[str, Label]:
    found = {top: match for top in tops if (match := CANVAS.match(top))}
    # Canvas makes no folders. One with such a name counts only if it came out of a student's zip.
    with_files = {match["id"] for top, match in found.items() if len(tops[top].parts) == 1}
    return {
        top: Label(
            Student(match["name"] or match["id"], match["id"], "Canvas"),
            match[0],
            upload=int(match["upload"] or 0),
            late=bool(match["late"]),
        )
        for top, match in found.items()
        if match["id"] in with_files
    }


def _moodle(tops: dict[str, ListedFile]) -> dict[str, Label]:
    return {
        top: Label(Student(match["name"], match["id"] or "", "Moodle"), match[0])
        for top in tops
        if (match := MOODLE.match(top))
    }


def _blackboard(tops: dict[str, ListedFile]) -> dict[str, Label]:
    found = {top: match for top in tops if (match := BLACKBOARD.match(top))}
    # A title and a username may both hold "_". The title is what all the names share.
    shared = os.path.commonprefix([match["who"] for match in found.values()])
    usernames = {m["who"]: m["who"][shared.rfind("_") + 1 :] for m in found.values()}
    students = {who: Student(name, name, "Blackboard") for who, name in usernames.items()}
    for top, match in found.items():
        if top == match[0] + ".txt":
            with suppress(Unreadable), tops[top].open() as stream:
                receipt = RECEIPT.match(stream.read(1000).decode("utf-8-sig", "replace"))
                if receipt and match["who"].endswith("_" + receipt["id"]):
                    students[match["who"]] = Student(receipt["name"], receipt["id"], "Blackboard")
    return {
        top: Label(
            students[match["who"]],
            match[0],
            "{}-{}-{} {}:{}:{}".format(*match["attempt"].split("-")),
        )
        for top, match in found.items()
    }
