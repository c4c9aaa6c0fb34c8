"""What is true of any right answer to a question, such as what an occupant does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from gridworld.checker.diagnose.history import History, LineRun

from .misstep import Misstep

# A statement that changes a variable, or something that the variable leads to.
STORE = re.compile(r"(?P<name>\w+)\S*( *[-+|]?= |\.(add|append|remove|discard)\()")


def _occupants_forget(history: History) -> Iterator[Misstep]:
    """A search tries many ways at once, so `enter` may change nothing but the Move it returns."""
    for step in history.steps:
        function, store = history.function_of(step), STORE.match(step.code)
        if store and function.startswith("enter(") and (name := store["name"]) != "move":
            is_its_own = re.search(rf"^\s*{name} *=", function, re.MULTILINE)
            if not is_its_own or re.search(rf"global .*\b{name}\b", function):
                yield Misstep(step, "remembers")


def _holds_several(history: History) -> Iterator[Misstep]:
    """What a Square is given does not take the place of what it has."""
    stores = [
        step
        for step in history.steps
        if re.fullmatch(r"self\.\w+ = \w+", step.code)
        if history.function_of(step).startswith("add(")
    ]
    for first, second in pairwise(stores):
        if first.line == second.line:
            yield Misstep(second, "replaces")


def _answers(history: History) -> Iterator[Misstep]:
    """Where only one answer is asked for, the line that gives it is the last to run."""
    is_wrong = history.fault and history.run.ending == "returned"
    if is_wrong and history.steps and history.steps[-1].begins("return"):
        last = history.steps[-1]
        # Or else it may only pass on what another line has worked out.
        names = re.findall(r"^\s*(\w+) = ", history.function_of(last), re.MULTILINE)
        if not any(map(last.uses, names)):
            yield Misstep(last, "answer", is_cause=not _reads_what_was_stored(history, last))


def _reads_what_was_stored(history: History, last: LineRun) -> bool:
    """Whether a method uses an attribute that another has set."""
    function = history.function_of(last)
    return any(
        (store := re.match(r"self\.\w+", step.code))
        and store[0] in function
        and not history.function_of(step).startswith(history.function_name(last))
        for step in history.steps
    )


INVARIANTS = _occupants_forget, _holds_several, _answers
