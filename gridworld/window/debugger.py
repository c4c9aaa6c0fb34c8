"""What the window says of a student's run at one step of its Story, and where a click leads."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from gridworld.engine.positions import Position
from gridworld.support.words import count
from gridworld.trace.story import ARROWS, RETURNS, TINT, MazeStory, Story, at
from gridworld.trace.trace import ADD, FOUND, VISIT, Trace

from .search_menu import Renaming

IN_PINK = ", which is pink in the source"
MOST_TOLD = 3  # changes, in one caption


class Row(NamedTuple):
    """One variable. `way` is how it could be drawn on the maze, or ""."""

    name: str
    text: str
    changed: bool
    way: str = ""
    drawn: bool = False


def caption(story: Story, step: int, named: Renaming) -> tuple[str, bool]:
    """What the last line did, and whether that is an error."""
    if step in (len(story), story.showed):
        return story.ending()
    if not step:
        return f"{story.name} is about to start.", False
    told, changes = [named.text(story.happened(step))], {}
    for layer in story.layers:
        match layer.changes_at(step):
            case [(_, cell, value)] if value and layer.is_lasting:
                where = named.cell(cell)
                said = f"[{where}] = {value.text}" if value.text else f" has {where}"
                changes[layer.name] = layer.name + said
    for name, text, changed, *_ in _variables(story, step):
        if changed and name == RETURNS:
            changes[name] = f"it returns {text}"
        elif changed and not told[0]:
            changes.setdefault(name, f"{name} = {text if len(text) < 40 else text[:36] + '...'}")
    if changes:
        more = [f"and {len(changes) - MOST_TOLD} more"] if len(changes) > MOST_TOLD else []
        told.append("; ".join([*changes.values()][:MOST_TOLD] + more) + ".")
    if printed := "".join(text for when, text in story.prints if when == step).strip():
        told.append(f"It prints: {printed.splitlines()[0][:60]}")
    words, line = " ".join(filter(None, told)), _number(story, step)
    if not line:
        return words, False
    if words:
        return f"Line {line}: {words}", False
    after = _number(story, step + 1)  # which shows which way an `if` has gone
    following = f", and line {after} is next" if after else ""
    return f"Line {line} runs{following}.", False


def _number(story: Story, step: int) -> int:
    """That of a step's line in its own file, or 0."""
    line = story.line_at(step)
    return story.listing[line - 1][0][1] if 0 < line <= len(story.listing) else 0


def notes(story: Story, step: int) -> list[str]:
    """What to keep in mind while stepping."""
    lines, (outcome, failed) = list(story.notes), story.ending()
    if failed and step not in (len(story), story.showed):
        when = "Later" if step < (story.showed or len(story)) else "Earlier"
        lines.append(f"{when}: {outcome.removeprefix(story.name).lstrip(',: ')}")
    if story.cause:
        lines.append(f"The check traces it to line {story.cause}{IN_PINK}.")
    return lines


def rows(story: Story, step: int) -> list[Row]:
    """The variables that are in view, with those about the maze first."""
    found, first = {row.name: row for row in _variables(story, step)}, set()
    for layer in story.layers:
        name, size = layer.name, at(layer.sizes, step) or 0
        if size or name in found:
            _, text, changed, *_ = found.get(name, Row(name, "", False))
            if not text or (layer.is_lasting and len(text) > 30):
                text = f"{count(size, 'cell')}; point at one"
            changed |= bool(layer.changes_at(step))
            way = {ARROWS: "arrows", TINT: "tint"}.get(layer.shown_as, layer.shown_as)
            found[name] = Row(name, text, changed, way, name in story.drawn)
        if layer.is_lasting:
            first.add(name)
    return sorted(found.values(), key=lambda row: row.name not in first)


def _variables(story: Story, step: int) -> list[Row]:
    return [
        Row(name, value.text, value != at(history, step - 0.5))
        for name, history in story.variables.items()
        if (value := at(history, step))
    ]


def run_to(story: Story, step: int, line: int) -> tuple[int, str]:
    """The next step on a line of the listing, or after its last its first; and what to say."""
    steps, number = story.on_line(line), story.listing[line - 1][0][1]
    if not steps:
        return step, f"Line {number} never runs here."
    index = bisect_right(steps, step) % len(steps)
    return steps[index], f"Line {number}: time {index + 1} of {len(steps)}. Click it for the next."


def last_change(story: Story, step: int, cell: Position, name: str) -> tuple[int, str]:
    """The step that last changed a Square, or if none has yet, the first that will."""
    steps = story.touching(cell)
    if not steps:
        return step, f"Nothing in this run changes {name}."
    index = max(bisect_left(steps, step) - 1, 0)
    again = " Click it for the one before." if index > 0 else ""
    return steps[index], f"{name}: change {index + 1} of {len(steps)}.{again}"


def step_beside(story: MazeStory, own_step: int, other: Trace) -> int:
    """The step at which another run has made as many visits as the student's has."""
    if own_step == len(story):
        return len(other)
    kinds = (ADD,) if other.waves else (VISIT, FOUND)  # for the book, to be marked is to be added
    wanted, step = story.visits(own_step), 0
    for _ in range(wanted):
        found = [index for kind in kinds if (index := other.kinds.find(kind, step)) >= 0]
        if not found:
            return len(other)
        step = min(found) + 1
    return step
