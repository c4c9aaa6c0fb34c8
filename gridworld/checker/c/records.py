"""Turns what runtime/recorder.c writes into a Run."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gridworld.course.run import Run
from gridworld.trace.event import Event

from .failures import MAKERS, failure
from .program import MARK

MOST_PRINTED = 1500
RECORD = re.compile(re.escape(MARK.decode()) + r"([^\n]*)\n")
KINDS = {"enqueue": "add", "push": "add", "dequeue": "take", "pop": "take"}
KINDS |= {kind: kind for kind in ("visit", "path", "blocked")}
CONTAINERS = {"dequeue": "queue", "pop": "stack"}

Value = bool | int | tuple[int, int] | None  # None for one that has not been given a value
RUBBISH = 0xBEBEBEBE  # an int that has not been given a value: see runtime/marks.h


class Leak(NamedTuple):
    """Memory that was not freed."""

    maker: str  # the function that made it
    made_at: int
    dropped_at: int  # the line at which the last function that held it returned, or 0
    name: str  # of the variable that held it, or ""


class CMoment(NamedTuple):
    """One statement, about to be run."""

    line: int
    depth: int  # of calls
    events: int  # how many the Run had by then
    printed: int  # how many characters, likewise
    variables: dict[str, Value]  # the function's bools, ints and Cells
    stored: list[tuple[str, tuple[int, int], Value]]  # what it then put in matrices, by name


@dataclass
class CRun(Run):
    """A Run, and what only C has."""

    leaks: list[Leak] = field(default_factory=list)  # the oldest first
    returned_at: int = 0  # the line of solve's last return
    work: dict[int, int] = field(default_factory=dict)  # how many steps each line took
    moments: list[CMoment] = field(default_factory=list)  # if every step was asked for
    variables: dict[str, Value] = field(default_factory=dict)  # where it stopped


def run_from(reply: bytes) -> CRun:
    """The Run that a reply tells of. One that is cut short or spoilt is of a process that died."""
    reader = _Reader()
    pieces = RECORD.split(reply.decode("utf-8", "replace").replace("\r\n", "\n"))
    for printed, record in zip(pieces[::2], [*pieces[1::2], ""]):
        if printed and len(reader.run.prints) < MOST_PRINTED:
            reader.run.prints = (reader.run.prints + printed)[:MOST_PRINTED]
        try:
            reader.read(*record.split(" "))
        except (ValueError, LookupError):
            continue
    return reader.run


def value_of(text: str) -> Value:
    """A value as variables.c writes it."""
    numbers = [int(number) for number in text[1:].split(",")]
    if text[0] == "b":
        return bool(numbers[0]) if numbers[0] <= 1 else None
    if any(number % 2**32 == RUBBISH for number in numbers):
        return None
    return numbers[0] if text[0] == "i" else (numbers[0], numbers[1])


def spelt(value: Value) -> str:
    """A value as a student would write it."""
    return "not yet set" if value is None else str(value).lower()


class _Reader:
    def __init__(self) -> None:
        self.run = CRun("crash:died")
        self.slots: dict[int, tuple[int, str, Value]] = {}  # each variable's depth, name and value

    def in_scope(self, depth: int) -> dict[str, Value]:
        names: dict[str, Value] = {}
        for its_depth, name, value in reversed(self.slots.values()):
            if its_depth < depth:
                break
            names.setdefault(name, value)  # an inner one hides an outer
        return dict(reversed(names.items()))

    def read(self, word: str, *fields: str) -> None:
        run = self.run
        if word in KINDS:
            row, col, line = map(int, fields)
            run.events.append(Event(KINDS[word], (row, col), line))
            run.container = CONTAINERS.get(word, run.container)
        elif word == "work":
            run.work[int(fields[0])] = int(fields[1])
        elif word == "step":
            line, depth = map(int, fields)
            so_far = len(run.events), len(run.prints)
            run.moments.append(CMoment(line, depth, *so_far, self.in_scope(depth), []))
        elif word == "variable":
            self.slots[int(fields[0])] = int(fields[1]), fields[2], value_of(fields[3])
        elif word == "forget":
            del self.slots[int(fields[0])]
        elif word == "entry":
            cell = int(fields[1]), int(fields[2])
            run.moments[-1].stored.append((fields[0], cell, value_of(fields[3])))
        elif word == "fact":
            run.facts |= {fields[0]}
        elif word == "leak":
            leak = Leak(MAKERS[int(fields[0])], int(fields[1]), int(fields[2]), fields[3])
            run.leaks.insert(0, leak)
        elif word == "returned":
            run.ending, run.result = "returned", fields[0] != "0"
            run.value = spelt(run.result)
        elif word == "failed" and run.ending == "crash:died":
            run.ending, run.fields = failure(*fields)
        elif word == "ended":
            line, run.lines, run.depth, depth = map(int, fields)
            run.line, run.returned_at = (0, line) if run.ending == "returned" else (line, 0)
            run.variables = self.in_scope(depth) if depth else {}
