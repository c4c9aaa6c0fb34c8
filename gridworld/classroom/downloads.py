"""Turns a folder or a zip, from a course site or a teacher, into each student's Submission."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from gridworld.support.console import note
from gridworld.support.errors import MazeError

from . import archives
from .archives import Allowance, ListedFile, Unreadable, Workspace
from .sites import Label, Student, as_handed_in, labels_of
from .submissions import Names, StudentFile, Submission

REPORTS = (".csv", ".html", ".json", ".jsonl")  # the teacher's own, which may lie beside the work


def class_in(
    download: str, names: Names, workspace: Workspace, ignored: Collection[str] = ()
) -> list[Submission]:
    """Everybody who is in a download, in order of name. `ignored` are the teacher's own paths."""
    entries = _top_of(download, names, workspace, ignored)
    labels = labels_of(entries)
    owned: dict[Student, list[tuple[ListedFile, Label]]] = defaultdict(list)
    by_id: dict[tuple[str, str], Student] = {}
    for entry in entries:
        top, *below = entry.parts
        if label := labels.get(top):
            student = label.student
            student = by_id.setdefault((student.site, student.id or student.name), student)
            owned[student].append((as_handed_in(entry, label), label))
        elif name := top if below else names.student_in(top):
            mine = entry._replace(parts=tuple(below) or entry.parts)
            owned[Student(name)].append((mine, Label(Student(name))))
        elif top and not top.lower().endswith(REPORTS):
            note(f"{entry.place}: not marked. Put it in a folder with the student's name.")
    return [_unpacked(student, owned[student], workspace) for student in sorted(owned, key=_order)]


def submission_in(folder: str, workspace: Workspace, ignored: Collection[str] = ()) -> Submission:
    """One student's folder."""
    label = Label(Student(""))
    entries = _entries_in(folder, ignored)
    return _unpacked(label.student, [(entry, label) for entry in entries], workspace)


def _order(student: Student) -> list[list[str | int]]:
    """As people sort: whatever the case and accents, and 2 before 10."""
    letters = unicodedata.normalize("NFKD", student.name.casefold())
    name = "".join(c for c in letters if not unicodedata.combining(c)).translate(UNACCENTED)
    return [
        [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d+)", text))]
        for text in (name, student.id)
    ]


# Letters that Unicode does not count as a plain one with an accent.
UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def _top_of(
    download: str, names: Names, workspace: Workspace, ignored: Collection[str]
) -> list[ListedFile]:
    """A download's entries, from the level at which the students are."""
    if os.path.isdir(download):
        entries = _entries_in(download, ignored)
    elif not os.path.exists(download):
        raise MazeError(
            f"{download}: a class is a folder or a zip. There is no such folder or file."
        )
    else:
        try:
            archive = workspace.enter_context(archives.open_zip(Path(download)))
        except Unreadable as error:
            raise MazeError(f"{download}: a class is a folder or a zip, but {error}.") from None
        entries = archives.entries_in_zip(archive, download)
        # Zipping a class's folder puts everything inside one folder.
        inner = _unwrapped(entries)
        tops = {entry.parts[0] for entry in inner} - {""}
        if len(tops) > 1 and not labels_of(entries) and not any(map(names.is_exact, tops)):
            entries = inner
    inner = entries
    while inner and not labels_of(inner):
        inner = _unwrapped(inner)
    entries = inner or entries
    labelled = labels_of(entries)
    return [
        found
        for entry in entries
        for found in ([entry] if entry.parts[0] in labelled else _spilt(entry, workspace))
    ]


def _entries_in(folder: str, ignored: Collection[str]) -> list[ListedFile]:
    teachers = {Path(path).resolve() for path in ignored if path}
    skipped = {top.name for top in Path(folder).iterdir() if top.resolve() in teachers}
    return [e for e in archives.entries_in_folder(Path(folder)) if e.parts[0] not in skipped]


def _unwrapped(entries: list[ListedFile]) -> list[ListedFile]:
    """What is inside the one folder that holds everything, if there is such a folder."""
    named = [entry for entry in entries if entry.parts[0]]
    if len({entry.parts[0] for entry in named}) != 1:
        return []
    return [entry._replace(parts=entry.parts[1:]) for entry in named if entry.parts[1:]]


def _spilt(entry: ListedFile, workspace: Workspace) -> list[ListedFile]:
    """The entries of a site's download that lies in the teacher's folder, or else the entry."""
    if entry.is_zip and len(entry.parts) == 1 and isinstance(entry.source, Path):
        with suppress(Unreadable), archives.open_zip(entry.source) as archive:
            entries = archives.entries_in_zip(archive, entry.place)
            if labels_of(entries).keys() >= ({e.parts[0] for e in entries} - {""} or {""}):
                kept_open = workspace.enter_context(archives.open_zip(entry.source))
                return archives.entries_in_zip(kept_open, entry.place)
    return [entry]


def _unpacked(
    student: Student, owned: list[tuple[ListedFile, Label]], workspace: Workspace
) -> Submission:
    """Put a student's files on the disk, each attempt in a folder, under their own names."""
    problems: list[str] = []
    allowance = Allowance()
    folders: dict[str, Path] = defaultdict(workspace.new_folder)

    def files_of(
        entry: ListedFile, label: Label, folder: Path, depth: int
    ) -> Iterator[StudentFile]:
        try:
            if entry.parts[-1].lower().endswith(archives.CANNOT_OPEN):
                raise Unreadable("only zips are opened")
            if isinstance(entry.source, Path) and not label.prefix:
                path = entry.source  # it has its own name already
            else:
                allowance.spend([] if depth else [entry])  # a zip has paid for what is inside it
                path = workspace.copy(entry, folder)
            yield StudentFile(path, entry, label)
            if entry.is_zip and depth == archives.DEEPEST:
                raise Unreadable(f"the limit is {archives.DEEPEST} zips, one inside another")
            if entry.is_zip:
                with archives.open_zip(path) as archive:
                    inside = [
                        e for e in archives.entries_in_zip(archive, entry.place) if e.parts[-1]
                    ]
                    allowance.spend(inside)
                    folder = workspace.new_folder()
                    for member in inside:
                        yield from files_of(member, label, folder, depth + 1)
        except Unreadable as error:
            problems.append(f"{entry.parts[-1]} was not opened: {error}.")

    # The latest come first, so that they keep their names and have first call on the allowance.
    owned = sorted(owned, key=lambda pair: (pair[1].attempt, pair[1].upload), reverse=True)
    files = [
        file
        for entry, label in owned
        if entry.parts[-1]
        for file in files_of(entry, label, folders[label.attempt], 0)
    ]
    more = [f"{len(problems) - 3:,} more were not opened."] * (len(problems) > 3)
    latest = owned[0][1] if owned else Label(student)
    return Submission(student, files, latest, problems[:3] + more)
