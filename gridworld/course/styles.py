"""The ways in which an answer can be called, and what follows from each."""

from __future__ import annotations

from typing import NamedTuple


class CallStyle(NamedTuple):
    """One way. The function of the same name in checker/python/child/ makes the call."""

    name: str
    search: str = ""  # which of ours is a right run, if the style decides that
    is_private: bool = False  # the only right run is the teacher's, so none can be shown
    leaves_marks: bool = False  # it marks a Maze, as the book does
    asks_questions: bool = False  # about classes, and not for a search
    is_pacmans: bool = False  # so it may use that course's util, and pays for Mud on leaving it
    is_program: bool = False  # the whole file is run, and what it prints is its result
    reads: str = ""  # "stdin" or "file", if it is given a text in place of arguments
    kept_in: str = ""  # the attribute in which a method leaves its result


FUNCTION = CallStyle("function", is_private=True)
STDIN = CallStyle("program", is_private=True, is_program=True, reads="stdin")
PROGRAM = CallStyle("program", is_private=True, is_program=True, reads="file")
READER = CallStyle("reader", is_private=True, reads="file")
LAB = CallStyle("lab")
SUBCLASS = CallStyle("subclass", "markReachable", leaves_marks=True)
QUESTION = CallStyle("question", asks_questions=True)
ACTOR = CallStyle("actor", is_private=True)
PACMAN = CallStyle("pacman", is_pacmans=True)
PACMAN_ASTAR = CallStyle("pacman_astar", "astar", is_pacmans=True)
