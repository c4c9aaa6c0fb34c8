"""What the names in a course site's download say: whose file it is, and from which attempt."""

from __future__ import annotations

import math
import os
import re
import statistics
from contextlib import suppress
from typing import NamedTuple

from gridworld.support.errors import MazeError
from gridworld.support.text import text_of

from .archives import ListedFile

# smithalex_LATE_4021_88310_bfs-1.py, smithalex_4021_text.html, or anon_k3Xp9_88310_bfs.py
AFTER_THE_NAME = (
    r"(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))"
)
CANVAS = re.compile(r"(?:(?P<name>.*?)_)??" + AFTER_THE_NAME)
CANVAS_NUMBERED = re.compile(r"(?P<name>(?P<stem>\D*)\d+)_" + AFTER_THE_NAME)  # as for team_2
# smith_alex4021_question_9_88310_bfs.py. Nothing shows where a name such as student2 ends.
CANVAS_QUIZ = re.compile(r"(?P<name>[\w-]*?)(?P<id>\d+)_question_\d+_(?P<upload>\d+)_")
# What Canvas adds to a name that has been used before.
CANVAS_COPY = re.compile(r"(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+)+(?=(?:\.\w+)+$)")
# Alex Smith_4021_assignsubmission_file_, as a folder or in front of a file's name
MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?")
# Lab 7_asmith_attempt_2026-10-01-12-00-03_bfs.py, and a receipt that ends in 03.txt
BLACKBOARD = re.compile(r"(?P<who>.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})_?")
RECEIPT = re.compile(r"[^:\n]*:\s*(?P<name>.*?)\s*\((?P<id>[^()\n]+)\)\s*$", re.MULTILINE)
RECEIPTS_ZONE = re.compile(r"\d:\d\d:\d\d.* (?![AP]M)([A-Z]{3,4})\s*$", re.MULTILINE)


class Student(NamedTuple):
    """Who handed something in."""

    name: str
    id: str = ""  # on their site
    site: str = ""  # Canvas, Canvas quiz, Moodle or Blackboard

    def __str__(self) -> str:
        return self.name if self.id in ("", self.name) else f"{self.name} ({self.id})"


class Label(NamedTuple):
    """Whose a file is. Most of it is what a site has put in front of the file's name."""

    student: Student
    prefix: str = ""  # the very text
    attempt: str = ""  # when it was made, as 2026-10-01 12:00:03
    upload: int = 0  # larger for a later file
    late: bool = False
    zone: str = ""  # that of `attempt`, such as BST, if the site says
    section: str = ""  # the folder that holds this student and others, such as mon
    loose: bool = False  # whether it lies among other students' files, with no site's prefix
    doubt: str = ""  # why it may not be this student's


def labels_of(entries: list[ListedFile]) -> dict[str, Label]:
    """The Label of each name at the top of a download that has one."""
    tops = {entry.parts[0]: entry for entry in entries}
    labels = _canvas(tops)
    for site, pattern in ("Canvas quiz", CANVAS_QUIZ), ("Moodle", MOODLE):
        labels |= {top: _label(match, site) for top in tops if (match := pattern.match(top))}
    return labels | _blackboard(tops)


def as_handed_in(entry: ListedFile, label: Label) -> ListedFile:
    """An entry under the name that its student gave it."""
    name = entry.parts[0].removeprefix(label.prefix)
    if label.student.site.startswith("Canvas"):  # or else imports would break
        name = CANVAS_COPY.sub("", name)
    parts = (name, *entry.parts[1:]) if name else entry.parts[1:] or entry.parts
    return entry._replace(parts=("receipt.txt",) if parts == (".txt",) else parts)


def _label(match: re.Match[str], site: str) -> Label:
    said = match.groupdict("")
    student = Student(said["name"] or said["id"], said["id"], site)
    return Label(
        student, match[0], upload=int(said.get("upload") or 0), late=bool(said.get("late"))
    )


def _canvas(tops: dict[str, ListedFile]) -> dict[str, Label]:
    found = {top: match for top in tops if (match := CANVAS.match(top))}
    found |= _names_that_end_in_numbers(found)
    # Canvas makes no folders. One with such a name counts only if it came out of a student's zip.
    with_files = {match["id"] for top, match in found.items() if len(tops[top].parts) == 1}
    return {top: _label(m, "Canvas") for top, m in found.items() if m["id"] in with_files}


def _names_that_end_in_numbers(found: dict[str, re.Match[str]]) -> dict[str, re.Match[str]]:
    """In team_2_71_501_bfs.py, either the team's name ends in a number or the file's begins so."""
    others = {top: match for top in found if (match := CANVAS_NUMBERED.match(top))}
    others = {top: m for top, m in others.items() if m["upload"] and m.end() > found[top].end()}
    sure = [int(m["upload"]) for top, m in found.items() if m["upload"] and top not in others]
    if not sure:  # then a whole class is named alike, or nobody is
        alike = len({match["stem"] for match in others.values()}) == 1
        return {top: m for top, m in others.items() if alike and int(m["upload"]) > int(m["id"])}
    usual = statistics.median(sure)  # files are numbered as they arrive, so a class's are close

    def oddness(match: re.Match[str]) -> float:
        return abs(math.log((int(match["upload"]) + 1) / (usual + 1)))

    return {top: match for top, match in others.items() if oddness(match) < oddness(found[top])}


def _blackboard(tops: dict[str, ListedFile]) -> dict[str, Label]:
    found = {top: match for top in tops if (match := BLACKBOARD.match(top))}
    # A title and a username may both hold "_". The title is what all the names share.
    shared = os.path.commonprefix([match["who"] for match in found.values()])
    usernames = {m["who"]: m["who"][shared.rfind("_") + 1 :] for m in found.values()}
    students = {who: Student(name, name, "Blackboard") for who, name in usernames.items()}
    zones = {}
    for top, match in found.items():
        if top == match[0] + ".txt":
            with suppress(MazeError):
                heading = text_of(b"\n".join(tops[top].start()[:4000].splitlines()[:3]))
                receipt = RECEIPT.match(heading)
                if receipt and match["who"].endswith("_" + receipt["id"]):
                    students[match["who"]] = Student(receipt["name"], receipt["id"], "Blackboard")
                if zone := RECEIPTS_ZONE.search(heading):
                    zones[match["attempt"]] = zone[1]
    return {
        top: Label(
            students[match["who"]],
            match[0],
            "{}-{}-{} {}:{}:{}".format(*match["attempt"].split("-")),
            zone=zones.get(match["attempt"], ""),
        )
        for top, match in found.items()
    }
