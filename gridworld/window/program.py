"""What the window shows of any program's run, and where a click leads."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import groupby
from math import ceil
from operator import itemgetter

from gridworld.drawing.program import ProgramPicture
from gridworld.drawing.shapes import Line, Shape, View
from gridworld.engine.positions import Position
from gridworld.trace.program.layers import Choices, Interpretation
from gridworld.trace.program.stepper import at

from .debugger import Row
from .timeline import Timeline

HINT = "Right and Left step by line. Click a line to run to it, or a cell to see it change."
DETAIL = 12  # the fewest pixels to a cell at which anything is drawn in it
MOST_PRINTS = 2000  # on show


class ProgramBench:
    """A run, the way that it is drawn, and a place on its timeline."""

    def __init__(self, seen: Interpretation) -> None:
        self.run, self.picture, self.hint = seen.run, ProgramPicture(seen), HINT
        self.timeline = Timeline()
        self.timeline.length = len(self.run.lines)
        self.timeline.go(self.run.opening)

    @property
    def line(self) -> int:
        """The one of the listing that has just run, or 0."""
        return self.run.lines[self.timeline.step - 1] if self.timeline.step else 0

    def choose(self, choices: Choices) -> None:
        """Assume something else."""
        self.picture = ProgramPicture(Interpretation(self.run, self.picture.seen.grids, choices))

    def toggle(self, name: str) -> None:
        """Draw a variable, or stop drawing it."""
        self.picture.drawn ^= {name}

    def caption(self) -> tuple[str, bool]:
        """What has just happened, and whether it is an error."""
        run, step = self.run, self.timeline.step
        if step in (run.opening, len(run.lines)):
            return f"{run.outcome} {run.cut_short}", bool(run.error)
        if not step:
            return f"{run.name} is about to start.", False
        changes = "; ".join(f"{row.name} = {row.text}" for row in self.rows() if row.changed)
        if len(changes) > 50:  # a second line would make the grid jump
            changes = f"{changes[:47]}..."
        number = run.listing[self.line - 1][0][1]
        return f"Line {number}: {changes}" if changes else f"Line {number} runs.", False

    def rows(self) -> list[Row]:
        """The variables that are in view."""
        step = self.timeline.step
        return [
            Row(name, value.text, value != at(history, step - 0.5), "", False)
            for name, history in self.run.variables.items()
            if (value := at(history, step))
        ]

    def printed(self) -> str:
        """The latest of what has been printed so far."""
        prints = self.run.prints
        end = bisect_right(prints, self.timeline.step + self.timeline.at_end, key=itemgetter(0))
        return "".join(text for _, text in prints[max(end - MOST_PRINTS, 0) : end])

    def shapes(self, view: View) -> Iterator[Shape]:
        """The grid. Cells side by side that have one colour are one thick Line."""
        picture, step, size = self.picture, self.timeline.step, view.size
        for row in view.rows:
            x, y = view.left + view.cols.start * size, view.centre(row, 0)[1]
            for fill, cells in groupby(picture.fill((row, col), step) for col in view.cols):
                yield Line((x, y, x := x + len(list(cells)) * size, y), fill, ceil(size))
        right, bottom = view.left + view.cols.stop * size, view.top + view.rows.stop * size
        if size >= DETAIL:
            for y in (view.top + row * size for row in range(view.rows.start, view.rows.stop + 1)):
                yield Line((view.left, y, right, y), "#c9cfda", 1)
            for x in (view.left + col * size for col in range(view.cols.start, view.cols.stop + 1)):
                yield Line((x, view.top, x, bottom), "#c9cfda", 1)
            every = ((row, col) for row in view.rows for col in view.cols)
            inside = [
                s for cell in every for s in picture.shapes(cell, step, *view.centre(*cell), size)
            ]
            yield from sorted(inside, key=lambda shape: not isinstance(shape, Line))
        for name, history in picture.seen.markers.items():
            if name in picture.drawn and (cell := at(history, step)):
                yield from picture.marker(name, *view.centre(*cell), size)

    def about(self, cell: Position) -> str:
        """A cell's position as the program has it, and what each variable says of it."""
        name = cell[::-1] if self.picture.seen.x_first else cell
        return f"{name}   {self.picture.about(cell, self.timeline.step)}"

    def run_to(self, line: int) -> None:
        """Go to the next time that a line of the listing runs, or after its last its first."""
        lines, step = self.run.lines, self.timeline.step
        self.hint = HINT if line in lines else "That line never runs."
        if line in lines:
            self.timeline.go(lines.index(line, step if line in lines[step:] else 0) + 1)

    def last_change(self, cell: Position) -> None:
        """Go to the step that last changed a cell, or if none has yet, the first that will."""
        if steps := sorted({*map(ceil, self.picture.changes(cell))}):
            index = max(bisect_left(steps, self.timeline.step) - 1, 0)
            self.timeline.go(steps[index])
            self.hint = f"{self.about(cell)}.   Change {index + 1} of {len(steps)}."

    def by_change(self, direction: int) -> None:
        """Go to the next step that changes the picture, or the one before."""
        steps = {
            ceil(s) for cell in self.picture.seen.grid.cells for s in self.picture.changes(cell)
        }
        self.timeline.by_wave(direction, sorted(steps))
