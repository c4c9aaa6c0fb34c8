"""The quiz as one HTML file, for students who have no Python.

The page is sent every Turn, with its reasons, so quiz.js knows nothing about searching.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gridworld.drawing import signs
from gridworld.drawing.web import SWATCH, assemble, legend_item, pack, text
from gridworld.drawing.web.faces import NOWHERE, SIZE, Faces, Numbering, drawing
from gridworld.engine.contents import name_of, terrain_of
from gridworld.engine.positions import Position

from . import picture
from .attempt import WORDS
from .picture import Note, current, notes
from .question import TITLES, Question
from .turns import ASKS, Choice, turns_of


def page(questions: Sequence[Question], ask: str = "visits", open_list: bool = True) -> str:
    """A page that asks these in turn."""
    data = {
        "questions": [*map(_question, questions)],
        "words": WORDS,
        "ask": ask,
        "openList": open_list,
    }
    return assemble(
        __package__,
        "quiz",
        f"Quiz: {TITLES[questions[0].search]}",
        pack(data),
        asks="".join(f'<option value="{name}">{text(ASKS[name])}</option>' for name in ASKS),
        legend="".join(legend_item(sign(0, 0, SWATCH), words) for sign, words in picture.KEY),
    )


def _question(question: Question) -> dict[str, Any]:
    height, width = question.maze.height, question.maze.width
    book, sentences = Faces(height, width), Numbering[str]()

    def place(choice: Choice) -> int:
        return NOWHERE if choice is None else choice[0] * width + choice[1]

    def face(cell: Position, note: Note) -> int:
        shapes = picture.markings(question, cell, note, 0, 0, SIZE)
        facts = [*map(name_of, terrain_of(question.maze[cell]))]
        if note.visit:
            facts.append(f"visit {note.visit}")
        if note.waiting:
            facts.append("on the open list")
        return book.face(picture.fill(question, cell, note), shapes, about=", ".join(facts))

    book.ground.extend(face(divmod(at, width), Note()) for at in range(height * width))
    turns = {ask: turns_of(question, ask) for ask in ASKS}
    moments = {}
    before: dict[Position, Note] = {}
    for step in sorted({len(question.trace), *(t.step for each in turns.values() for t in each)}):
        known = notes(question, step)
        for cell, note in sorted(known.items() - before.items()):
            # Layer 1 shows the open list, and layer 0 does not.
            book.paint(step, 1, place(cell), face(cell, note))
            book.paint(step, 0, place(cell), face(cell, Note(note.visit)))
        labels = [sentences[question.label(entry)] for entry in question.waiting(step)]
        moments[step], before = {"current": place(current(known)), "waiting": labels}, known

    asked = {
        ask: [
            turn._asdict()
            | {
                "answer": place(turn.answer),
                "reasons": {place(c): sentences[words] for c, words in turn.reasons.items()},
            }
            for turn in turns[ask]
        ]
        for ask in ASKS
    }
    drawn = {"current": signs.current_frame, "wrong": picture.crossed_out}
    drawn["cursor"] = picture.cursor_frame
    return {
        "signs": {name: drawing(sign(0, 0, SIZE / 2)) for name, sign in drawn.items()},
        "book": book.data(),
        "rules": question.rules(),
        "heading": question.heading,
        "start": place(question.answer[0]),
        "end": len(question.trace),
        "turns": asked,
        "moments": moments,
        "sentences": list(sentences),
    }
