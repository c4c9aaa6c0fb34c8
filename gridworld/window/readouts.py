"""The words and numbers beside the maze."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridworld.drawing.colours import MARKED, REACHED
from gridworld.drawing.scene import Scene
from gridworld.engine.contents import has_own_enter, is_blocked, name_of, terrain_of
from gridworld.engine.positions import Position
from gridworld.support.words import count
from gridworld.trace.history import NEVER
from gridworld.trace.narration import entry_label
from gridworld.trace.pseudocode import pseudo_line
from gridworld.trace.source import running_line
from gridworld.trace.trace import FOUND, TAKE, VISIT

from . import debugger
from .search_menu import NO_SEARCH
from .workbench import Workbench

MOST_NOTES = 6


class OpenListLabel(NamedTuple):
    """One entry of the open list: its label, all that there is to say of it, and its Square."""

    short: str
    full: str
    position: Position
    is_next: bool


class Code(NamedTuple):
    """Source or pseudocode, and the index of its running line."""

    heading: str
    lines: list[str]
    running: int | None
    is_pseudocode: bool
    has_pseudocode: bool
    numbered: bool = False  # since what is said of a student's run names its lines
    cause: int = 0  # the number of the line that `check` blames


def open_list(
    scene: Scene,
    most: int,
    width: Callable[[str], float],
    lines: int,
    named: Callable[[str], str] = str,
) -> tuple[list[OpenListLabel], str]:
    """The first entries that fit these lines, and "and 5 more". A `width` of 1 fills a line."""
    trace = scene.film.trace
    entries: list[OpenListLabel] = []
    length, rest = trace.open_list.length(scene.step), ""
    line, used = 1, 0.0
    waiting = trace.waiting(scene.step, most)
    first = waiting[:1]
    if trace.container == "list":  # it has no rule, so go by what happens
        taken = trace.open_list.taken
        first = sorted(
            (n for n in trace.waiting(scene.step) if taken[n] != NEVER), key=taken.__getitem__
        )[:1]
    for number in waiting:
        place = trace.open_list.places[number]
        short, full = entry_label(trace, number)
        entry = OpenListLabel(
            named(short), named(full), divmod(place, scene.film.width), number in first
        )
        wide = width(entry.short)
        line, used = (line + 1, wide) if used + wide > 1 and used else (line, used + wide)
        left = length - len(entries) - 1
        more = f"and {left:,} more" if left else ""
        if entries and (line > lines or (line == lines and more and used + width(more) > 1)):
            break
        entries.append(entry)
        rest = more
    return entries, rest


def why_empty(scene: Scene) -> str:
    """What stands in place of an open list that is empty at either end of a run."""
    if not (len(scene.film) and scene.film.trace.container):
        return ""
    if scene.step == len(scene.film):
        return "The search has ended. Press Play to watch it from the start."
    return "" if scene.step else "Nothing is on it yet. Press Play, or Step."


def code_of(bench: Workbench, scene: Scene, pseudocode: bool) -> Code:
    """The source or, if it is wanted and the search has any, the pseudocode."""
    trace = scene.film.trace
    if pseudocode and trace.pseudocode:
        return Code("Pseudocode", trace.pseudocode, pseudo_line(trace, scene.step), True, True)
    index, heading = running_line(trace, scene.step), "Source"
    if story := bench.story:
        line = story.line_at(bench.timeline.step)
        index = line - 1 if 0 < line <= len(trace.listing) else None
    if index is not None:
        filename, number = trace.listing[index][0]
        heading = f"{os.path.basename(filename)}, line {number}"
    lines, cause = [text for _, text in trace.listing], story.cause if story else 0
    return Code(heading, lines, index, False, bool(trace.pseudocode), bool(story), cause)


def caption(bench: Workbench, scene: Scene) -> tuple[str, bool]:
    """The sentence under a maze, and whether it tells of an error."""
    trace, story = scene.film.trace, bench.story
    if bench.problem:
        return bench.problem, True
    if story and scene.film is bench.films[0]:
        return debugger.caption(story, bench.timeline.step, bench.named)
    if trace.failed and scene.step in (len(trace), trace.fault_step):
        return trace.outcome, True
    return bench.named.text(scene.caption), False


def notes(bench: Workbench, scenes: Sequence[Scene], remarks: bool = True) -> str:
    """The remarks on the file, and the notes on each run that has ended, one to a line."""
    lines = list(bench.remarks) if remarks else []
    lines += debugger.notes(bench.story, bench.timeline.step) if bench.story else []
    lines = [line[:1].upper() + line[1:] for line in lines]
    for scene in scenes:
        trace = scene.film.trace
        for note in trace.notes if scene.step == len(trace) and scene.walked is None else ():
            lines.append(f"{trace.name}: {note}")
    return "\n".join(lines[:MOST_NOTES])


def status(bench: Workbench, scene: Scene, pointed: Position | None) -> str:
    """What is under the pointer, or else the last hint."""
    if pointed is None:
        return bench.hint
    if bench.story and bench.story.drawn:  # their own numbers matter, and ours would confuse
        said = bench.story.about(pointed, bench.timeline.step)
        return f"{bench.named.cell(pointed)}   {said or 'is in none of your variables'}"
    return bench.named.text(about_square(scene, pointed))


def tally(scene: Scene) -> str:
    """The counts by which two searches are compared."""
    trace, step = scene.film.trace, scene.step
    if trace.name == NO_SEARCH:
        return ""
    kinds = (TAKE,) if trace.waves else (VISIT, FOUND)
    visits = sum(trace.kinds.count(kind, 0, step) for kind in kinds)
    # Where things are carried, a Square may have several states.
    visited = count(visits, "state") if scene.film.shading.layered else f"{visits:,}"
    text = f"{visited} visited, {trace.open_list.length(step):,} waiting"
    if step == len(trace) and scene.film.route:
        text += f", {count(len(scene.film.route) - 1, 'move')}"
    return text


def trail(scene: Scene, position: Position) -> list[int]:
    """The places by which the search has come to a Square, if it has."""
    place = position[0] * scene.film.width + position[1]
    return scene.way_to(place) if scene.walked is None and scene.shades[place] in REACHED else []


def about_square(scene: Scene, position: Position) -> str:
    """A Square's position, occupants and distance."""
    trace = scene.film.trace
    square = trace.maze[position]
    place = trace.place(square)
    facts = ["the start"] if square in trace.starts else []
    if square in trace.goals:
        facts.append("an exit")
    facts += [name_of(occupant) for occupant in scene.seen(place)]
    if reading := scene._replace(red=False).reading(place):
        facts.append(reading)
    elif scene.shades[place] == MARKED:
        facts.append("marked")
    elif scene.shades[place] in REACHED:
        facts.append("reached")
    elif scene.walked is None and not is_blocked(square) and trace.name != NO_SEARCH:
        never = "never stopped on" if any(map(has_own_enter, terrain_of(square))) else "unreachable"
        facts.append(never if trace.waves and scene.step == len(trace) else "not reached")
    return f"{square}   {', '.join(facts)}"
