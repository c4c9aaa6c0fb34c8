"""Marks as plain files: a table for the teacher, and feedback for each student."""

from __future__ import annotations

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

from gridworld.checker.verdict import UNCHECKED
from gridworld.support.console import printable

from .archives import safe_name
from .marks import ExerciseMark, StudentMarks, figure, percent

# Programs read these by position, so a new one goes last.
COLUMNS = "student exercise passed mistake message file id score stages total attempt late notes"


def as_csv(rows: list[StudentMarks]) -> bytes:
    """One line for each student and exercise."""
    output = io.StringIO()
    table = csv.writer(output)
    table.writerow(COLUMNS.split())
    for row in rows:
        for mark in row.marks:
            verdict = mark.verdict
            copied = ["A copy of the model answer."] if mark.copied else []
            cells = [
                *(row.title, verdict.exercise, str(verdict.passed), verdict.mistake or ""),
                *(verdict.summary, verdict.path, row.student.id),
                "" if verdict.mistake == UNCHECKED else figure(mark.score, places=4),
                mark.stages,
                figure(row.total, places=4) if row.is_complete else "",
                *(mark.attempt, str(mark.late), " ".join([*copied, *mark.warnings, *mark.notes])),
            ]
            table.writerow(map(_never_a_formula, cells))
    text = output.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark for UTF-8


def facts_of(row: StudentMarks) -> list[dict[str, object]]:
    """What --json prints about one student."""
    return [
        mark.verdict.facts()
        | {"id": row.student.id, "file": mark.verdict.path, "attempt": mark.attempt}
        | {"late": mark.late, "copied": mark.copied, "remarks": list(mark.notes)}
        | {"score": None if mark.verdict.mistake == UNCHECKED else round(mark.score, 4)}
        for mark in row.marks
    ]


def feedback_files(rows: list[StudentMarks]) -> dict[str, bytes]:
    """A file for each student, named as their site named their work."""
    files: dict[str, bytes] = {}
    taken = set()
    for row in rows:
        stem = f"{row.prefix.rstrip('_') or row.title}_feedback"
        name, copies = safe_name(f"{stem}.txt"), 1
        while name.casefold() in taken:  # most disks ignore case
            copies += 1
            name = safe_name(f"{stem} ({copies}).txt")
        taken.add(name.casefold())
        files[name] = _feedback(row).encode("utf-8")
    return files


def zipped(files: dict[str, bytes]) -> bytes:
    """Files as one zip."""
    output = io.BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
            mode = 0o100755 if data.startswith(b"#!") else 0o100644
            member = archive.getinfo(name)
            member.create_system, member.external_attr = 3, mode << 16  # 3 is Unix, which has modes
    return output.getvalue()


def explained(mark: ExerciseMark) -> str:
    """All that a student is told about one answer. A suspicion of copying is for the teacher."""
    late = ["It was handed in late."] if mark.late else []
    facts = "\n".join([*late, *mark.notes])
    return printable("\n\n".join(filter(None, [mark.verdict.message, facts])))


def _feedback(row: StudentMarks) -> str:
    total = percent(row.total) if row.is_complete else "not known yet"
    parts = [f"Feedback for {printable(str(row.student))}\nTotal: {total}"]
    for mark in row.marks:
        title = f"{mark.verdict.exercise}: {mark.result}"
        parts += [f"\n{title}\n{'=' * len(title)}", explained(mark)]
    return "\n\n".join(parts) + "\n"


def _never_a_formula(text: str) -> str:
    text = printable(text).replace("\n", " ")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
