"""waves: the book's search, with a distance in each Square and a colour for each distance."""

from dataclasses import replace

from gridworld.checker.judge.marking import MarkingRules, first_marks
from gridworld.checker.kinds import BOOK_SEARCH, SCALING, note
from gridworld.course.exercise import Stage
from gridworld.course.rules import Fault, Wording, ending_faults
from gridworld.support.colours import parse

MOST_WAVES = 50  # with many more, a smooth scale has to repeat itself


class WaveRules(MarkingRules):
    def faults(self, exercise, puzzle, run):
        yield from super().faults(exercise, puzzle, run)
        for cell in sorted(run.marks, key=puzzle.least.get):
            if run.marks[cell] != puzzle.least[cell]:
                fields = {"cell": cell, "got": run.marks[cell], "right": puzzle.least[cell]}
                yield Fault("distance", fields, first_marks(run)[cell], "distances")
        yield from ending_faults(run, "colours")
        colours = run.colours or []
        for distance, colour in enumerate(colours):
            fields = {"distance": distance, "farthest": len(colours) - 1, "colour": colour}
            if parse(colour) is None:
                yield Fault("colour", fields, stage="colours")
            is_same = distance and parse(colour) == parse(colours[distance - 1])
            if is_same and len(colours) <= MOST_WAVES:
                yield Fault("colour:same", fields, stage="colours")

    def columns(self, exercise, puzzle, run, fault):
        theirs = {cell: run.marks.get(cell) for cell in first_marks(run)}
        return {
            "your distances": {cell: "?" if d is None else str(d) for cell, d in theirs.items()},
            "expected": {cell: str(distance) for cell, distance in puzzle.least.items()},
        }


SENTENCES = {
    "distance": "{cell} has the distance {got}, but should have {right}.",
    "colour": "wave_colour({distance}, {farthest}) gave {colour}: not a colour.",
    "colour:same": "the wave at distance {distance} is {colour}, and so is the one before it.",
    "library-colours": "these are the library's colours. Define wave_colour to see your own.",
}
HINTS = {
    "distance": (
        "The start is at 0, and a Square is one further than the Square from which it was first "
        "marked. Is each distance set once, at that moment?"
    ),
    "colour": (
        'Return a name such as "gold", or # and six digits such as "#ffd700". f"{number:02x}" '
        "writes 0 to 255 as two digits."
    ),
    "colour:same": "Each wave must differ from the one before. Work yours out for those two.",
}

EXERCISE = replace(
    BOOK_SEARCH,
    name="waves",
    forbidden=("checkAndAdd", "solve"),
    mazes=["S" + "." * (MOST_WAVES - 1)],
    rules=WaveRules(),
    stages=[Stage("marks"), Stage("distances"), Stage("colours"), *SCALING],
    mistakes={"distance": "wrong-distance", "colour": "wrong-colour"},
    notes=[*BOOK_SEARCH.notes, note("library-colours", lambda run: run.colours is None)],
    wording=Wording(SENTENCES, HINTS).over(BOOK_SEARCH.wording),
    first_step="Begin in markReachable: mark the start, and set start.distance = 0.",
)
