"""The words and numbers beside the maze."""

from __future__ import annotations

from ..drawing.colours import MARKED, ON_PATH, WAITING, WAVE_SHADES
from ..drawing.scene import Scene, figure
from ..engine.contents import has_own_enter, is_blocked, name_of, terrain_of
from ..support.words import count
from ..trace.narration import things
from ..trace.trace import FOUND, TAKE, VISIT

HEADINGS = {
    "queue": "a queue, front first",
    "stack": "a stack, top first",
    "heap": "a heap, best first",
    "list": "oldest first",
    "path": "the path, newest first",
}


def open_list_heading(scene: Scene) -> str:
    """What kind of open list it is, and how long."""
    trace = scene.film.trace
    if not trace.container:
        return "No open list"
    return f"Open list ({trace.open_list.length(scene.step):,}): {HEADINGS[trace.container]}"


def open_list(scene: Scene, most: int, room: tuple[int, int] | None = None) -> list[str]:
    """The first entries of the open list, each with its priority and what it carries.

    `room` is the columns and lines of text that they must fit.
    """
    trace = scene.film.trace
    history, labels = trace.open_list, []
    for entry in trace.waiting(scene.step, most):
        label = str(trace.square(history.places[entry]))
        if history.priorities:
            label += f" {figure(history.priorities[entry])}"
        if entry in history.carrying:
            label += f" +{things(history.carrying[entry])[:12]}"
        labels.append(label)
    if room and labels:
        places = max(1, room[0] // (max(map(len, labels)) + 3)) * room[1]
        labels = labels if len(labels) < places else labels[: max(1, places - 2)]
    more = history.length(scene.step) - len(labels)
    return labels + [f"and {more:,} more"] * (more > 0)


def tally(scene: Scene) -> str:
    """The counts by which two searches are compared."""
    trace, step = scene.film.trace, scene.step
    kinds = (TAKE,) if trace.waves else (VISIT, FOUND)
    visits = sum(trace.kinds.count(kind, 0, step) for kind in kinds)
    text = f"{trace.name}: {visits:,} visited, {trace.open_list.length(step):,} waiting"
    if step == len(trace) and scene.film.links:
        text += f", {count(len(scene.film.path) - 1, 'move')}"
    return text


def is_reached(scene: Scene, place: int) -> bool:
    """Whether the search has come to a Square by this step."""
    return scene.shades[place] in (WAITING, ON_PATH) or scene.shades[place] in WAVE_SHADES


def about_square(scene: Scene, place: int) -> str:
    """A Square's position, occupants and distance."""
    trace = scene.film.trace
    square = trace.square(place)
    facts = ["the start"] * (square is trace.start) + ["an exit"] * (square in trace.goals)
    facts += [name_of(occupant) for occupant in terrain_of(square)]
    number = scene.film.numbers[place]
    if is_reached(scene, place) and number >= 0:
        facts.append(f"{scene.film.meaning} {figure(number)}")
    elif scene.shades[place] == MARKED:
        facts.append("marked")
    elif not is_blocked(square):
        never = "never stopped on" if any(map(has_own_enter, terrain_of(square))) else "unreachable"
        facts.append(never if trace.waves and scene.step == len(trace) else "not reached")
    return f"{square}   {', '.join(facts)}"
