"""Verdicts as files for a teacher: CSV, HTML, and Gradescope's results.json."""

from __future__ import annotations

import csv
import io
import json
from collections import defaultdict
from html import escape

from ..checker.verdict import Verdict
from ..support.console import printable
from .grading import Marks

STYLE = """
body { font: 16px/1.45 Helvetica, Arial, sans-serif; color: #14181f; max-width: 76em;
       margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .4em .7em;
         border-bottom: 1px solid #dde1e8; }
pre { background: #f1f3f7; padding: 1em; font-size: 13px; overflow-x: auto; }
summary { cursor: pointer; }
meter { width: 9em; }
.passed { color: #1d6b33; }
"""


def as_csv(marks: Marks) -> bytes:
    """One row for each student and exercise."""
    output = io.StringIO()
    table = csv.writer(output)
    table.writerow(["student", "exercise", "passed", "mistake", "message", "file"])
    for student, verdicts in marks.items():
        for verdict in verdicts:
            row = [
                student,
                verdict.exercise,
                str(verdict.passed),
                verdict.mistake or "",
                verdict.summary,
                verdict.path,
            ]
            table.writerow(map(_never_a_formula, row))
    text = output.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark for UTF-8


def commonest(marks: Marks) -> list[tuple[tuple[str, str], list[tuple[str, Verdict]]]]:
    """Each exercise and mistake, with the students who made it, the commonest first."""
    groups = defaultdict(list)
    for student, verdicts in marks.items():
        for verdict in verdicts:
            if verdict.mistake:
                groups[verdict.exercise, verdict.mistake].append((student, verdict))
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))


def as_html(marks: Marks) -> bytes:
    """The commonest mistakes, and then each student's reports."""
    everything = [verdict for verdicts in marks.values() for verdict in verdicts]
    passed = sum(verdict.passed for verdict in everything)
    parts = [
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Class report</title>',
        f"<style>{STYLE}</style><h1>Class report</h1>",
        f"<p>{len(marks)} students. {passed} of {len(everything)} answers passed.</p>",
        "<h2>The commonest mistakes</h2><table>",
        _row("th", "Exercise", "Mistake", "Students", "An example"),
    ]
    for (exercise, mistake), made in commonest(marks):
        bar = f'<meter max="{len(marks)}" value="{len(made)}"></meter>&nbsp;{len(made)}'
        parts.append(_row("td", exercise, mistake, bar, _folded(made[0][1].summary, made[0][1])))
    parts += ["</table><h2>Each student</h2><table>", _row("th", "Student", "Exercise", "Result")]
    for student, verdicts in marks.items():
        for verdict in verdicts:
            result = (
                _folded(verdict.mistake, verdict)
                if verdict.mistake
                else '<span class="passed">passed</span>'
            )
            parts.append(_row("td", _text(student), verdict.exercise, result))
    return "\n".join([*parts, "</table></html>\n"]).encode("utf-8")


def for_gradescope(verdicts: list[Verdict]) -> bytes:
    """One test for each exercise, worth one point."""
    tests = [
        {
            "name": verdict.exercise,
            "score": int(verdict.passed),
            "max_score": 1,
            "status": "passed" if verdict.passed else "failed",
            "output": printable(verdict.message),
            "output_format": "text",  # never html or md: it quotes the student's prints
            "visibility": "visible",
        }
        for verdict in verdicts
    ]
    return json.dumps({"score": sum(v.passed for v in verdicts), "tests": tests}, indent=2).encode(
        "ascii"
    )


def _never_a_formula(text: str) -> str:
    text = printable(text).replace("\n", " ")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _row(tag: str, *cells: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"


def _folded(summary: str, verdict: Verdict) -> str:
    return (
        f"<details><summary>{_text(summary)}</summary><pre>{_text(verdict.message)}</pre></details>"
    )


def _text(text: str) -> str:
    return escape(printable(text))
