"""Turns a folder or a zip, from a course site or a teacher, into each student's Submission."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from gridworld.support.errors import MazeError

from . import archives
from .archives import Allowance, ListedFile, Unreadable, Workspace
from .names import Names
from .owners import Owned, owners_of
from .sites import Label, Student, labels_of
from .submissions import StudentFile, Submission


def class_in(
    download: str,
    names: Names,
    workspace: Workspace,
    ignored: Collection[str] = (),
    outputs: Collection[str] = (),
) -> list[Submission]:
    """Everybody who is in a download, in order of name. The rest are the teacher's own paths."""
    if os.path.isdir(download):
        entries = _less_outputs(download, _entries_in(download, ignored), outputs, names)
    else:
        entries = _in_zip(download, names, workspace)
    groups: dict[tuple[str, ...], list[Owned]] = defaultdict(list)
    for entry, label in owners_of(_top_of(entries, workspace), names):
        name, number, site = label.student
        if site == "Canvas quiz":  # its number may begin with the end of the name
            number = name + number
        groups[site, number or name, "" if site else label.section].append((entry, label))
    namesakes = Counter(name for site, name, _ in groups if not site)
    submissions = []
    for (site, name, section), owned in groups.items():
        student = owned[0][1].student
        if not site and namesakes[name] > 1:
            student = student._replace(id=section)
        submissions.append(_unpacked(student, owned, workspace))
    return sorted(submissions, key=lambda submission: _order(submission.student))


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


def _in_zip(download: str, names: Names, workspace: Workspace) -> list[ListedFile]:
    if not os.path.exists(download):
        raise MazeError(
            f"{download}: a class is a folder or a zip. There is no such folder or file."
        )
    try:
        archive = workspace.enter_context(archives.open_zip(Path(download)))
    except Unreadable as error:
        raise MazeError(f"{download}: a class is a folder or a zip, but {error}.") from None
    entries = archives.entries_in_zip(archive, download)
    # Zipping a class's folder puts everything inside one folder.
    inner = _unwrapped(entries)
    tops = {entry.parts[0] for entry in inner} - {""}
    if len(tops) > 1 and not labels_of(entries) and not any(map(names.is_exact, tops)):
        return inner
    return entries


def _top_of(entries: list[ListedFile], workspace: Workspace) -> list[ListedFile]:
    """A download's entries, from the level at which a site's labels are, if it has any."""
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
    entries = archives.entries_in_folder(Path(folder))
    return [entry for entry in entries if Path(entry.place).resolve() not in teachers]


def _less_outputs(
    folder: str, entries: list[ListedFile], outputs: Collection[str], names: Names
) -> list[ListedFile]:
    """Marks may be written beside the students' work, but neither over it nor among it."""
    root = Path(folder).resolve()
    for output in outputs:
        if root in (path := Path(output).resolve()).parents:
            top = path.relative_to(root).parts[0]
            for entry in entries:
                is_work = entry.parts[0] == top and names.is_work(entry.parts[-1])
                if is_work and not _is_feedback(entry):
                    raise MazeError(
                        f"{output}: this command reads {entry.place}, so it will not write over "
                        "that or beside it. Give the output another name."
                    )
            entries = [entry for entry in entries if entry.parts[0] != top]
    return entries


def _is_feedback(entry: ListedFile) -> bool:
    with suppress(Unreadable), archives.open_zip(Path(entry.place)) as archive:
        return all(re.search(r"_feedback.*\.txt$", name) for name in archive.namelist())
    return False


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


def _is_inside_a_package(entry: ListedFile) -> bool:
    """Whether this is the __init__.py of a student's folder, and there is one above it too."""
    above = Path(entry.place).absolute().parent.parent
    return entry.parts == ("__init__.py",) and os.path.exists(above / "__init__.py")


def _unpacked(student: Student, owned: list[Owned], workspace: Workspace) -> Submission:
    """Put a student's files on the disk, each attempt in a folder, under their own names."""
    problems: list[str] = []
    allowance = Allowance()
    folders: dict[str, Path] = defaultdict(workspace.new_folder)
    has_a_folder = not any(label.prefix or label.loose for _, label in owned)
    if student.name and any(_is_inside_a_package(entry) for entry, _ in owned):
        has_a_folder = False  # the checker takes a package whole, and this one is the class

    def files_of(
        entry: ListedFile, label: Label, folder: Path, depth: int
    ) -> Iterator[StudentFile]:
        try:
            if entry.parts[-1].lower().endswith(archives.CANNOT_OPEN):
                raise Unreadable("only zips are opened")
            if isinstance(entry.source, Path) and has_a_folder:
                path = entry.source  # it is under its own name, and among only theirs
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
    if len(problems) > 3:
        problems[3:] = [f"{len(problems) - 3:,} more were not opened."]
    latest = owned[0][1] if owned else Label(student)
    doubt = next((label.doubt for _, label in owned if label.doubt), "")
    return Submission(student, files, latest, problems, doubt)
