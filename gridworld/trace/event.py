"""The one format in which any search is reported: ours, a subclass's, or a student's."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Sequence
from types import FrameType
from typing import NamedTuple

from gridworld.engine.positions import Position


class Event(NamedTuple):
    """One thing that a search did. The first three fields are enough."""

    kind: str  # such as "add", "take" or "visit": see KINDS in trace.py
    cell: Position
    line: int = 0  # of the source on view, counted from 1; 0 if it is not known
    state: Hashable = None  # the search's own Square, which knows the time and what is carried
    ticket: int | None = None  # of a take or a drop: which add it undoes, counting the adds from 0
    cost: float | None = None  # of the move to the cell
    via: Position | None = None  # where that move went in, if an occupant then sent it on
    priority: float | None = None  # of an add to a heap
    tie: float = 0  # what decides between equal priorities
    estimate: float | None = None  # the h, if the priority is made from one
    front: bool = False  # whether an add goes before all the others
    order: Sequence[int] = ()  # if the list is rearranged: its tickets, from front to back


Tell = Callable[..., object]  # is given an Event's fields: millions of tuples would be slow
Where = Callable[[], int]  # says which line is running


def line_in(path: str, frame: FrameType | None = None) -> int:
    """The line of a file that is running, here or in some frame. 0 if none is."""
    frame = frame or sys._getframe()
    while frame and frame.f_code.co_filename != path:
        frame = frame.f_back
    return (frame and frame.f_lineno) or 0
