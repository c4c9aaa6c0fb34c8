"""What `gridworld.check` returns: the facts of --json, which show themselves in a notebook."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FunctionType
from typing import Any

from gridworld.course.catalogue import exercise_for, exercises_answered_by, exercises_for
from gridworld.engine.positions import Position
from gridworld.support.console import printable

from .checking import check
from .mutants import chosen_by_their_answers, with_chosen_mazes
from .python.functions import source_with_needs
from .verdict import Picture, Verdict

SIDE = 40  # of a Square, in pixels
FONT = 'font-family="sans-serif"'
FILLS = {"#": "#2b3242", "~": "#d9bf9b", "S": "#c9ecd0", "E": "#ffe3a3"}
CARD = (
    "background:#fff;color:#14181f;font:15px/1.45 sans-serif;max-width:58em;padding:.6em 1em;"
    "margin:.4em 0;border-left:5px solid "
)
TEXT = "background:none;color:inherit;font:13px/1.45 monospace;margin:.8em 0;white-space:pre-wrap"


class Checked:
    """Has each key of `gridworld check --json` as an attribute."""

    def __init__(self, verdicts: list[Verdict]) -> None:
        self._verdicts = verdicts
        if len(verdicts) == 1:
            vars(self).update(verdicts[0].facts())
        else:
            self.exercises = [Checked([verdict]) for verdict in verdicts]
            self.passed = all(verdict.passed for verdict in verdicts)

    def __getattr__(self, name: str) -> Any:
        facts = ", ".join(key for key in vars(self) if not key.startswith("_"))
        raise AttributeError(f"a check has no {name}. It has: {facts}")

    def __repr__(self) -> str:
        return printable("\n\n".join(verdict.message for verdict in self._verdicts))

    def _repr_html_(self) -> str:
        return "".join(map(_card, self._verdicts))


def check_file(path: str | os.PathLike[str], exercise: str | None = None) -> Checked:
    """Check each exercise that a file answers, which is usually one."""
    path = os.fspath(path)
    wanted = (
        exercises_for(path, os.fspath(exercise)) if exercise else exercises_answered_by(path)[0]
    )
    return Checked([check(path, each) for each in chosen_by_their_answers(wanted, tell=False)])


def check_function(function: Callable[..., Any], exercise: str | None) -> Checked:
    """Check a function or a class, by writing it to a file with all that it uses."""
    name = getattr(function, "__name__", "answer")
    wanted = exercise_for(name, exercise and os.fspath(exercise))
    source = source_with_needs(function)
    if isinstance(function, FunctionType) and wanted.function != name:
        owner, _, method = wanted.function.rpartition(".")
        if not owner:  # a helper of theirs may have the name that the exercise wants
            source = re.sub(rf"(?<![.\w]){method}\b", f"{method}_", source)
        source += (
            f"\nclass {owner}: {method} = staticmethod({name})" if owner else f"\n{method} = {name}"
        )
    with TemporaryDirectory() as folder:
        path = Path(folder, "answer.py")
        path.write_text(source, encoding="utf-8")
        verdict = check(str(path), with_chosen_mazes(wanted, tell=False), shown_as=name)
    return Checked([verdict._replace(commands="")])  # there is no file to run them on


def _card(verdict: Verdict) -> str:
    """The report, with pictures in place of its first paragraphs, which are mazes as text."""
    parts = [f"<b>{_text(verdict.exercise)}:</b> {_text(verdict.summary)}"]
    parts += [f"<div>{''.join(_figures(picture))}</div>" for picture in verdict.pictures]
    paragraphs = filter(None, [*verdict.details[len(verdict.pictures) :], verdict.commands])
    parts += [f'<pre style="{TEXT}">{_text(text)}</pre>' for text in paragraphs]
    edge = "#2f9e44" if verdict.passed else "#e03131"
    # The classes keep MathJax from reading a maze's $ as the start of a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{CARD}{edge}">{"".join(parts)}</div>'


def grids_of(picture: Picture) -> Iterator[tuple[str, str]]:
    """The title and the SVG of the maze, and of each grid that goes beside it."""
    rows = picture.maze.split("\n")
    signs = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s not in ".#"}
    for title, labels in {picture.title: signs, **picture.columns}.items():
        yield title, _svg(rows, labels)


def _figures(picture: Picture) -> Iterator[str]:
    for title, svg in grids_of(picture):
        yield (
            '<figure style="display:inline-block;vertical-align:top;margin:.8em 1.6em 0 0">'
            f"<figcaption>{_text(title)}</figcaption>{svg}</figure>"
        )


def _svg(rows: list[str], labels: Mapping[Position, str]) -> str:
    shapes = []
    for row, line in enumerate(rows):
        for col, sign in enumerate(line):
            x, y, label = col * SIDE + 1, row * SIDE + 1, labels.get((row, col), "")
            shapes.append(
                f'<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" stroke="#aab2c0" '
                f'fill="{FILLS.get(sign, "#f7f8fa")}"/>'
                f'<text x="{x + SIDE // 2}" y="{y + SIDE // 2}" dy=".35em" text-anchor="middle" '
                f'font-size="{min(17, 70 // max(len(label), 1))}" '
                f'fill="{"#fff" if sign == "#" else "#14181f"}">{_text(label)}</text>'
            )
    size = f'width="{len(rows[0]) * SIDE + 2}" height="{len(rows) * SIDE + 2}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {FONT}>{"".join(shapes)}</svg>'


def _text(text: str) -> str:
    return escape(printable(text))
