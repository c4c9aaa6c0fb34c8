"""The player's frames: one for each step of a search, and then one for each move along its path.

They have the very shapes that the window draws.
"""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable
from functools import cache
from itertools import compress, count
from operator import ne

from gridworld.drawing import signs
from gridworld.drawing.colours import ON_PATH, plain
from gridworld.drawing.film import Frame
from gridworld.drawing.lines import path_shapes
from gridworld.drawing.overlay import font_size, gap_for, square_shapes
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import Shape, View
from gridworld.engine.contents import name_of
from gridworld.engine.notation import uppermost
from gridworld.occupant import Wall
from gridworld.support.console import Progress, printable
from gridworld.trace.narration import list_heading, things
from gridworld.trace.source import running_line

from .faces import NOWHERE, SIZE, Faces, Numbering

COLUMNS = "step layer subject caption label heading line current considered"
SQUARE = "\0"  # in a sentence, stands for the position of its Square
FEW = 40  # Squares of one colour: so few that they are pointed out however small the maze is drawn
MOST_KNOWN = 20_000  # looks. Freeing many more than these at once would hold up the window


class Frames:
    """Columns of numbers. Each floor is a layer of the book, and so is the walk along the path."""

    def __init__(self, first: Scene, progress: Progress) -> None:
        film, self.progress = first.film, progress
        self.book, self.words = Faces(film.height, film.width), Numbering[str]()
        self.columns = {name: array("i") for name in COLUMNS.split()}
        self._ground, self._first_looks = bytes(first.shades), list(first.looks)
        self._layers = Numbering[Hashable]()
        self._known: dict[Hashable, int] = {}
        self._are_few = cache(lambda shade: film.ground.shades.count(shade) <= FEW)
        self.book.ground.extend(self._face(first, place) for place in range(len(first.shades)))

    def add(self, scenes: Iterable[Frame]) -> None:
        """Copy the places that have changed in each, or on a new layer all that differ."""
        for frame, (scene, changed) in enumerate(scenes, len(self.columns["layer"])):
            trace, step = scene.film.trace, scene.step
            if not frame % 1024:
                self.progress.show(f"Drawing: {frame:,} steps")
            layer = self._layers[scene.floor if scene.walked is None else "walk"]
            if changed is None:
                coloured = compress(count(), map(ne, scene.shades, self._ground))
                changed = [*coloured, *scene.looks, *self._first_looks]
            for place in changed:
                self.book.paint(frame, layer, place, self._face(scene, place))
            subject = trace.places[step - 1] if step and not scene.live else 0
            row = (
                step,
                layer,
                subject,
                self.about(subject, scene.caption),
                self.words[printable(on_view(scene))],
                self.words["" if scene.live else list_heading(trace, step)],
                None if scene.live else running_line(trace, step),
                scene.current,
                scene.considered is not None,  # if it is anything, it is the subject
            )
            for column, number in zip(self.columns.values(), row):
                column.append(NOWHERE if number is None else number)

    def about(self, place: int, sentence: str) -> int:
        """The number of a sentence. Without its Square, it is the same as thousands of others."""
        return self.words[printable(sentence).replace(str(divmod(place, self.book.width)), SQUARE)]

    def _face(self, scene: Scene, place: int) -> int:
        if place in scene.film.route.passes and scene.shown:  # its lines are its own
            return self._draw(scene, place)
        # Drawing is slow, and most Squares look just like another.
        shade = scene.shades[place]
        look: tuple[object, ...] = (
            (shade, scene.palette[shade], scene.top, scene.ends.get(place)),
            *[(type(o), o.symbol, str(o.colour), o.cost, o.image) for o in scene.seen(place)],
            (scene.sums(place), *scene.numbers(place)),
        )
        if look not in self._known:
            if len(self._known) == MOST_KNOWN:
                self._known.clear()
            self._known[look] = self._draw(scene, place)
        return self._known[look]

    def _draw(self, scene: Scene, place: int) -> int:
        film, shade = scene.film, scene.shades[place]
        row, col = divmod(place, film.width)
        view = View(range(0), range(0), SIZE, -(col + 0.5) * SIZE, -(row + 0.5) * SIZE)
        held = tuple(occupant for occupant in scene.seen(place) if type(occupant) is not Wall)
        landmark: Iterable[Shape] = ()
        if letter := scene.ends.get(place):
            landmark = signs.end_badge(letter, 0, 0, SIZE / 2)
        elif held and self._are_few(film.ground.shade_of(held)):
            landmark = signs.occupant_badge(uppermost(held), 0, 0, SIZE / 2)
        return self.book.face(
            scene.palette[shade],
            square_shapes(scene, view, place, font_size(scene, SIZE)),
            path_shapes(scene, view, place, gap_for(scene, SIZE)),
            plain(uppermost(held).colour) if held and shade != ON_PATH else "",
            landmark,
            ", ".join(filter(None, [*map(name_of, scene.seen(place)), scene.reading(place)])),
        )


def on_view(scene: Scene) -> str:
    """The Scene's label as a sentence, since on a page it stands alone."""
    if scene.live or not scene.label:
        return scene.label
    if scene.floor is None:
        return "On view: every state at once, with each Square's least number."
    history, facts = scene.film.trace.open_list, []
    if history.carrying:
        held = f'"{things(scene.floor, 40)}"' if scene.floor else "nothing"
        facts.append(f"with {held} in hand")
    if history.times:
        facts.append(f"at time {scene.time}")
    return f"On view: the maze as it is {', '.join(facts)}."
