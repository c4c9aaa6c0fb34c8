"""Opens the quiz in a window of its own. What it decides is in quiz/practice.py."""

from __future__ import annotations

from gridworld.quiz.practice import Practice
from gridworld.support.errors import MazeError

from . import why_no_window


def open_quiz(practice: Practice) -> None:
    """Ask questions until the window is closed."""
    try:
        from gridworld.window.tk import start

        root = start()
    except Exception as error:  # TclError cannot be named where tkinter is missing
        advice = "For a quiz in a browser, add: -o quiz.html"
        raise MazeError(f"{why_no_window(error)}\n{advice}") from None
    from gridworld.window.tk.quiz import run

    run(root, practice)
