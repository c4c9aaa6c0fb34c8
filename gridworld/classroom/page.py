"""The class report: one HTML file, for a desk, a phone and paper."""

from __future__ import annotations

from html import escape
from pathlib import Path

from gridworld.checker.verdict import UNCHECKED
from gridworld.support.console import printable
from gridworld.support.words import count

from .marks import MISSING, ExerciseMark, StudentMarks, commonest, flagged, percent
from .reports import explained


def as_html(rows: list[StudentMarks]) -> bytes:
    """How each exercise went, the commonest mistakes, and each student's total and reports."""
    marks = [mark for row in rows for mark in row.marks]
    passed = sum(mark.verdict.passed for mark in marks)
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    parts = [
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Class report</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<style>{style}</style><h1>Class report</h1>",
        f"<p>{count(len(rows), 'student')}.",
        f"{passed:,} of {count(len(marks), 'answer')} passed.</p>",
        _exercises(rows),
        _flagged(rows),
        _mistakes(rows),
        '<h2>Each student</h2><table class="students"><thead>',
        _line("th", "Student", "Total", "Answers") + "</thead>",
        *map(_student, rows),
        "</table></html>\n",
    ]
    return "\n".join(parts).encode("utf-8")


def _exercises(rows: list[StudentMarks]) -> str:
    lines = [_line("th", "Exercise", "Passed", "Failed", "Missing", "Mean")]
    for marks in zip(*(row.marks for row in rows)):
        verdicts = [mark.verdict for mark in marks if mark.verdict.mistake != UNCHECKED]
        scores = [verdict.score for verdict in verdicts if verdict.mistake != MISSING]
        passed = sum(verdict.passed for verdict in verdicts)
        figures = passed, len(scores) - passed, len(verdicts) - len(scores)
        mean = percent(sum(scores) / len(scores)) if scores else "-"
        lines.append(_line("td", _text(marks[0].verdict.exercise), *map(str, figures), mean))
    note = '<p class="quiet">The mean is of the answers that were handed in.</p>'
    return f'<table class="exercises">{"".join(lines)}</table>{note}'


def _flagged(rows: list[StudentMarks]) -> str:
    items = [
        f"<li><b>{flag.capitalize()}:</b> {', '.join(map(_link, theirs))}</li>"
        for flag, theirs in flagged(rows).items()
    ]
    return f"<h2>Worth a look</h2><ul>{''.join(items)}</ul>" if items else ""


def _mistakes(rows: list[StudentMarks]) -> str:
    lines = []
    for (exercise, mistake), made in commonest(rows):
        example = made[0][1]
        lines.append(
            _line(
                "td",
                f"{_text(exercise)}: <b>{_text(mistake)}</b>",
                f'<i class="bar" style="--share: {len(made) / len(rows):.0%}"></i>{len(made)}',
                ", ".join(_link(row) for row, _ in made)
                + _folded(f"For example, {_text(example.summary)}", example.message, "quiet"),
            )
        )
    heading = _line("th", "Mistake", "Students", "Who")
    table = f'<table class="mistakes"><thead>{heading}</thead>{"".join(lines)}</table>'
    return "<h2>The commonest mistakes</h2>" + (table if lines else "<p>Nobody made one.</p>")


def _student(row: StudentMarks) -> str:
    student = row.student
    number = student.id if student.id != student.name else ""
    who = f'<b>{_text(student.name)}</b> <span class="quiet">{_text(number)}</span>'
    total = f"<b>{percent(row.total)}</b>" if row.is_complete else "-"
    notes = "".join(f'<p class="note">{_text(note)}</p>' for note in row.remarks)
    line = _line("td", who, total, "".join(map(_answer, row.marks)) + notes)
    return line.replace("<tr>", f'<tr id="{_anchor(row)}">', 1)


def _answer(mark: ExerciseMark) -> str:
    verdict = mark.verdict
    kind = {None: "passed", MISSING: "missing", UNCHECKED: "missing"}.get(verdict.mistake, "failed")
    sign = {"passed": "&check;", "failed": "&cross;", "missing": "&ndash;"}[kind]  # for grey paper
    flags = "".join(f" <mark>{flag}</mark>" for flag in mark.flags)
    outcome = f"{sign} {_text(verdict.exercise)}: {_text(verdict.mistake or 'passed')}"
    summary = f'<span class="outcome">{outcome}</span>'
    if kind == "failed" or mark.penalty:
        summary += f" {mark.result}"
    place = f"\n\nFile: {verdict.path}" if verdict.path else ""
    return _folded(summary + flags, explained(mark) + place, kind)


def _anchor(row: StudentMarks) -> str:
    return "s" + row.title.encode("utf-8", "replace").hex()


def _link(row: StudentMarks) -> str:
    return f'<a href="#{_anchor(row)}">{_text(row.title)}</a>'


def _line(tag: str, *cells: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"


def _folded(summary: str, report: str, kind: str) -> str:
    return (
        f'<details class="{kind}"><summary>{summary}</summary><pre>{_text(report)}</pre></details>'
    )


def _text(text: str) -> str:
    return escape(printable(text))
