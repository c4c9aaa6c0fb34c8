"""What the window says of a student's run at one beat of its Story, and where a click leads."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from gridworld.engine.positions import Position
from gridworld.support.words import count
from gridworld.trace.story import RETURNS, Story
from gridworld.trace.trace import ADD, FOUND, VISIT, Trace

from .search_menu import Renaming

IN_PINK = ", which is pink in the source"
MOST_TOLD = 3  # changes, in one caption


class Row(NamedTuple):
    """One variable. `way` is how it could be drawn on the maze, or ""."""

    name: str
    text: str
    changed: bool
    way: str
    drawn: bool


def caption(story: Story, beat: int, named: Renaming) -> tuple[str, bool]:
    """What the last line did, and whether that is an error."""
    trace, moment = story.trace, story[beat]
    if beat in (len(story), story.showed):
        return trace.outcome, trace.failed
    if not beat:
        return f"{trace.name} is about to start.", False
    told = [named.text(story.happened(beat))]
    changes = [
        f"{name} has {named.cell(cell)}"
        if not value.text
        else f"{name}[{named.cell(cell)}] = {value.text}"
        for name, cell, value in moment.entries
        if value and story.is_lasting(name)
    ]
    about_cells = {name for name, _, _ in moment.entries if story.is_lasting(name)}
    changes += [
        f"{name} = {value.text if len(value.text) < 40 else value.text[:36] + '...'}"
        for name, value in moment.variables.items()
        if value and name not in (*about_cells, RETURNS) and not told[0]
    ]
    if returned := moment.variables.get(RETURNS):
        changes.append(f"it returns {returned.text}")
    more = len(changes) - MOST_TOLD
    if changes:
        told.append(
            "; ".join(changes[:MOST_TOLD] + ([f"and {more} more"] if more > 0 else [])) + "."
        )
    if moment.printed.strip():
        told.append(f"It prints: {moment.printed.strip().splitlines()[0][:60]}")
    words = " ".join(filter(None, told))
    if not moment.line:
        return words, False
    if words:
        return f"Line {moment.line}: {words}", False
    after = story[beat + 1].line  # which shows which way an `if` has gone
    following = f", and line {after} is next" if after else ""
    return f"Line {moment.line} runs{following}.", False


def line_at(story: Story, beat: int) -> int:
    """The line to light, or 0. At the very end, it is the one at which the run was stopped."""
    stopped = story.trace.last_line
    return stopped[1] if stopped and beat == len(story) else story[beat].line


def notes(story: Story, beat: int) -> list[str]:
    """What to keep in mind while stepping."""
    lines = list(story.notes)
    if story.trace.failed and beat not in (len(story), story.showed):
        when = "Later" if beat < (story.showed or len(story)) else "Earlier"
        lines.append(f"{when}: {story.trace.outcome.removeprefix(story.trace.name).lstrip(',: ')}")
    if story.cause:
        lines.append(f"The check traces it to line {story.cause}{IN_PINK}.")
    return lines


def rows(story: Story, beat: int) -> list[Row]:
    """The variables that are in view, with those about the maze first."""
    (variables, layers, _), moment = story.state(beat), story[beat]
    changed = {*moment.variables, *(name for name, _, _ in moment.entries)}
    texts = {name: value.text for name, value in variables.items()}
    for name, layer in layers.items():
        if (
            story.is_lasting(name)
            and len(texts.get(name, "")) > 30
            or (layer and name not in texts)
        ):
            texts[name] = f"{count(len(layer), 'cell')}; point at one"
    drawn = story.drawn.values()
    found = [
        Row(name, text, name in changed, story.way_to_draw(name), name in drawn)
        for name, text in texts.items()
    ]
    return sorted(found, key=lambda row: not story.is_lasting(row.name))


def toggle_drawing(story: Story, name: str) -> None:
    """Draw a variable on the maze, in place of any other of its kind; or stop drawing it."""
    if (way := story.way_to_draw(name)) and story.drawn.pop(way, "") != name:
        story.drawn[way] = name


def about_cell(story: Story, beat: int, cell: Position) -> str:
    """What each variable says of a Square."""
    return ", ".join(
        f"{name} = {layer[cell].text}" if layer[cell].text else f"in {name}"
        for name, layer in story.state(beat).layers.items()
        if cell in layer
    )


def run_to(story: Story, beat: int, line: int) -> tuple[int, str]:
    """The next beat on a line, or after its last one its first; and what to say of that."""
    beats = story.on_line(line)
    if not beats:
        return beat, f"Line {line} never runs on this maze."
    index = bisect_right(beats, beat) % len(beats)
    return beats[index], f"Line {line}: time {index + 1} of {len(beats)}. Click it for the next."


def last_change(story: Story, beat: int, cell: Position, name: str) -> tuple[int, str]:
    """The beat that last changed a Square, or if none has yet, the first that will."""
    beats = story.touching(cell)
    if not beats:
        return beat, f"Nothing in this run changes {name}."
    index = max(bisect_left(beats, beat) - 1, 0)
    again = " Click it for the one before." if index > 0 else ""
    return beats[index], f"{name}: change {index + 1} of {len(beats)}.{again}"


def step_beside(story: Story, beat: int, other: Trace) -> int:
    """The step at which another run has made as many visits as the student's has."""
    if beat == len(story):
        return len(other)
    kinds = (ADD,) if other.waves else (VISIT, FOUND)  # for the book, to be marked is to be added
    wanted, step = story.visits(beat), 0
    for _ in range(wanted):
        found = [at for kind in kinds if (at := other.kinds.find(kind, step)) >= 0]
        if not found:
            return len(other)
        step = min(found) + 1
    return step
