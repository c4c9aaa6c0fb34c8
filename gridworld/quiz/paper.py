"""Questions to print, one to a page, and their key as a separate file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib.resources import files

from gridworld.drawing.shapes import View
from gridworld.drawing.svg import element
from gridworld.drawing.web import text
from gridworld.engine.contents import is_blocked
from gridworld.engine.positions import Position
from gridworld.support.errors import MazeError
from gridworld.support.words import count

from .mistakes import first_slips
from .picture import ROOM_FOR_BOTH, Note, notes, picture
from .question import TITLES, Question

MOST_QUESTIONS = 2000
MOST_VISITS = 40  # that a page has lines for
LINES = 20  # of the answer, in each of one or two tables
GUTTER = 28  # pixels, of which a printer puts 96 in an inch
BESIDE, ACROSS = 290, 650  # that a maze may fill: beside the words, or across the sheet


def paper(questions: Sequence[Question]) -> str:
    """What the students get. It does not hold the seed, from which the key could be made."""
    return _document("Questions", map(_question, questions, range(1, len(questions) + 1)))


def key(questions: Sequence[Question], seed: int) -> str:
    """What the teacher keeps."""
    pages = (_answer(question, number, seed) for number, question in enumerate(questions, 1))
    return _document("Key", pages)


def check_length(question: Question) -> None:
    """Refuse a Question whose answer would not fit on its page."""
    if len(question.visits) > MOST_VISITS:
        raise MazeError(
            f"{question.search} makes {len(question.visits)} visits in this maze, and a printed "
            f"question has room for {MOST_VISITS}. Bring the exit nearer with --to ROW,COL, or "
            "leave out --count for a page to click."
        )


def _question(question: Question, number: int) -> str:
    # As many lines as the answer has would give its length away, so they come twenty at a time.
    headings = ["Visit", "Square", f"Join the open list{question.with_sums}"]
    tables = (
        _table(headings, ([first + line, "", ""] for line in range(LINES)))
        for first in range(1, len(question.visits) + 1, LINES)
    )
    rules = "".join(f"<li>{text(rule)}</li>" for rule in question.rules())
    ends = "S is the start, and E an exit." if question.exits else "S is the start."
    return f"""<header><h2>Question {number}: {text(TITLES[question.search])}</h2>
<p class="name">Name</p></header>
<p>Write down each Square that is visited, in order, as (row, column), and beside it the Squares
that then join the open list, in order. {ends} Dark Squares are Walls.
You may not need every line.</p>
<div class="top">{_maze(question, {})}<ul>{rules}</ul></div>
<div class="lines">{"".join(tables)}</div>"""


def _answer(question: Question, number: int, seed: int) -> str:
    after = [visit.before for visit in question.visits[1:]] + [len(question.trace)]
    rows = []
    for index, (visit, step) in enumerate(zip(question.visits, after), 1):
        tags = {
            entry: "b" if entry in visit.joined.values() else "span"
            for entry in question.waiting(step)
        }
        labels = (f"<{tag}>{question.label(entry)}</{tag}>" for entry, tag in tags.items())
        rows.append([index, visit.entry.cell, " ".join(labels) or "empty"])
    heading = f"{question.heading}, afterwards. Bold ones have just joined."
    slips = "".join(
        f"<li>{mistake.name}: {cell} at visit {visit}</li>"
        for mistake, (visit, cell) in first_slips(question).items()
    )
    slips = slips and f"<p>Where each usual mistake first goes wrong:</p><ul>{slips}</ul>"
    return f"""<header><h2>Key {number}: {text(TITLES[question.search])}</h2>
<p>Seed {seed}, order {question.order}</p></header>
<div class="top">{_maze(question, notes(question, len(question.trace), open_list=False))}
<div><p><b>{count(len(question.answer), "visit")}:</b>
{" ".join(f"<span>{cell}</span>" for cell in question.answer)}</p>
{slips}</div></div>
{_table(["Visit", "Square", heading], rows)}"""


def _maze(question: Question, known: dict[Position, Note]) -> str:
    maze = question.maze
    # It is drawn at the size at which it prints, so that its numbers can be read.
    longest = max(maze.height, maze.width)
    size = min(max(BESIDE // longest, ROOM_FOR_BOTH), ACROSS // longest, 48)
    view = View(range(maze.height), range(maze.width), size, GUTTER, GUTTER)
    width, height = (GUTTER + size * side + 2 for side in (maze.width, maze.height))
    walls = ", ".join(str(square) for square in maze if is_blocked(square)) or "none"
    label = f"A maze of {maze.height} rows and {maze.width} columns. Walls: {walls}."
    shapes = "".join(map(element, picture(question, known, view)))
    box = f'width="{width}" viewBox="0 0 {width} {height}"'
    return f'<svg {box} role="img" aria-label="{label}">{shapes}</svg>'


def _table(headings: list[str], rows: Iterable[Sequence[object]]) -> str:
    """A table of cells that are HTML already."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _document(title: str, pages: Iterable[str]) -> str:
    style = files(__package__).joinpath("paper.css").read_text(encoding="utf-8")
    sections = "".join(f"<section>{page}</section>\n" for page in pages)
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
{sections}</body>
</html>
"""
