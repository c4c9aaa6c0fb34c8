"""Each thing that a student is asked to click, with the reason against every other Square.

A reason says what is wrong with the choice, and never names the right one: they try again.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from gridworld.engine.contents import is_blocked, name_of, terrain_of
from gridworld.engine.notation import uppermost
from gridworld.engine.positions import Position
from gridworld.support.words import count

from .mistakes import slips
from .question import Entry, Question, Visit

ASKS = {"visits": "Which is visited next", "joins": "Which join the open list"}

Choice = Position | None  # None says that no more Squares join


class Turn(NamedTuple):
    """One click. What is said of a Square follows its position: "(2, 1) is ..."."""

    step: int  # of the Trace, to show while asking
    prompt: str
    answer: Choice
    praise: str  # for the right choice
    reasons: dict[Choice, str]  # against the wrong ones
    otherwise: str  # against any Square that is not among the reasons

    def comment(self, choice: Choice) -> str:
        """What to say of a choice, right or wrong."""
        words = self.praise if choice == self.answer else self.reasons.get(choice, self.otherwise)
        return words if choice is None else f"{choice} {words}"


def turns_of(question: Question, ask: str) -> list[Turn]:
    """The turns of one of the ASKS."""
    # What can be said of a Square whatever the turn: first the Walls, and then each one visited.
    settled: dict[Choice, str] = {
        (square.rowNum, square.colNum): f"holds the {name_of(uppermost(terrain_of(square)))}."
        for square in question.maze
        if is_blocked(square)
    }
    turns = []
    for number, visit in enumerate(question.visits, 1):
        if ask == "visits":
            turns.append(_visiting(question, visit, number, settled))
        elif visit.entry.cell not in question.exits or number == 1:
            turns += _joining(question, visit, settled)
        settled[visit.entry.cell] = "has been visited already."
    return turns


def _visiting(question: Question, visit: Visit, number: int, settled: dict[Choice, str]) -> Turn:
    reasons, right = dict(settled), visit.entry
    for entry in question.waiting(visit.before):
        if entry not in visit.choices:
            reasons[entry.cell] = "has been visited already. When it comes off again it is skipped."
    wrong = {cell: mistake for mistake, cell in reversed(slips(question, visit).items())}
    # Of two entries for one Square, the later is the one that would come off first.
    for cell, entry in {entry.cell: entry for entry in visit.choices}.items():
        if cell != right.cell:
            reason = _broken_rule(question, entry, right)
            if cell in wrong:
                reason = f"{wrong[cell].reason} It {reason}"
            elif cell in question.exits:
                reason = f"is an exit, but it must wait its turn like any other. It {reason}"
            reasons[cell] = reason
    return Turn(
        visit.before,
        f"Which Square is visited {'first' if number == 1 else 'next'}?",
        right.cell,
        f"is visit {number}.",
        reasons,
        "is not on the open list: the search has not reached it.",
    )


def _broken_rule(question: Question, entry: Entry, right: Entry) -> str:
    """Why an entry on the open list must wait."""
    container = question.trace.container
    if container == "heap":
        mine = f"has f = {entry.f:g}" if question.search == "astar" else f"has g = {entry.g:g}"
        if entry.f > right.f:
            return f"{mine}, and a Square with less is waiting."
        if entry.h > right.h:
            return f"{mine}, the least, but a tie goes to the lower h."
        return f"{mine}, the least, but a tie goes to the Square that joined first."
    if entry.parent == right.parent:
        first = "last" if container == "stack" else "first"
        return (
            f"came from {entry.parent}, whose neighbours joined {question.ways}: "
            f"{first} in, first out."
        )
    if container == "stack":
        return "is lower in the stack: depth-first goes on from the Square that was pushed last."
    if entry.moves > right.moves:
        return f"is {count(entry.moves, 'move')} from the start, and a nearer Square is waiting."
    return "is as near to the start as any, but another has waited longer."


def _joining(question: Question, visit: Visit, settled: dict[Choice, str]) -> Iterator[Turn]:
    """A turn for each Square that joins, and one to say that there are no more."""
    here = row, col = visit.entry.cell
    waiting = {entry.cell for entry in visit.choices}
    reasons: dict[Choice, str] = {here: "is the Square being visited. Look at its neighbours."}
    rows, cols = range(question.maze.height), range(question.maze.width)
    for cell in product(rows[max(row - 1, 0) : row + 2], cols[max(col - 1, 0) : col + 2]):
        if cell[0] != row and cell[1] != col:
            reasons[cell] = f"is diagonal to {here}, and there are no diagonal moves."
        elif cell != here:
            reasons[cell] = settled.get(cell, f"is not where any move from {here} ends.")
    for cell in visit.seen - {here}:
        reasons[cell] = settled.get(cell, _reached_already(question))
    if here in question.exits:
        reasons = dict.fromkeys(reasons, "does not join: the search stops at an exit.")
    later = f"does join, but not yet: neighbours are tried in the order {question.ways}."
    to_come = [entry.cell for entry in visit.joined.values()]
    for index, step in enumerate([visit.begun, *visit.joined]):
        answer = to_come[index] if index < len(to_come) else None
        said = reasons | dict.fromkeys(to_come[:index], "has just joined.")
        said |= dict.fromkeys(to_come[index:], later)
        yield Turn(
            step,
            f"{here} is being visited. Which Square joins the open list next, if any?",
            answer,
            "joins the open list." if answer else f"No more join from {here}.",
            said | {None: _one_more(question, answer in waiting)},
            f"is not a neighbour of {here}.",
        )


def _reached_already(question: Question) -> str:
    if question.trace.container == "heap":
        return "is on the open list already, and this way to it is no cheaper."
    return (
        "is on the open list already, and was marked when it joined. "
        "Adding it again is what marking on the way off would give."
    )


def _one_more(question: Question, is_waiting: bool) -> str:
    """Why it is too soon to say that no more join."""
    if not is_waiting:
        return "There is still a neighbour to join."
    if question.trace.container == "heap":
        return "A Square that is waiting joins again, because this way to it is cheaper."
    return (
        "A Square that is waiting is pushed again. "
        "Leaving it out is what marking on the push would give."
    )
