"""Opens the quiz in a window of its own. What it decides is in course/quiz/practice.py."""

from __future__ import annotations

from ..course.quiz.practice import Practice
from ..support.errors import MazeError
from . import why_no_window


def open_quiz(practice: Practice) -> None:
    """Ask questions until the window is closed."""
    try:
        from .tk import start

        root = start()
    except Exception as error:  # TclError cannot be named where tkinter is missing
        advice = "For a quiz in a browser, add: -o quiz.html"
        raise MazeError(f"{why_no_window(error)}\n{advice}") from None
    from .tk.quiz import run

    run(root, practice)
