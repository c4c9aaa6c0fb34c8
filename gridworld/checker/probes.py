"""The exercises that are not searches. Each is checked by asking questions with known answers."""

from __future__ import annotations

from typing import NamedTuple

from .diagnose.diagnosis import PLAIN
from .diagnose.hints import HINTS
from .judge.faults import ending_fault
from .judge.trials import SECONDS
from .runners.python.student import Student
from .runners.run import Run
from .verdict import Verdict, line_of, paragraph, prints_of

# This runs in the student's process, with their names in scope, before each question.
PREAMBLE = """
def _after(*steps):
    one, two = Square(2, 5), Square(7, 1)
    exec("; ".join(steps[:-1]), names := {"one": one, "two": two})
    return eval(steps[-1], names)

def _way(text, *kinds):
    maze = gridworld.Maze.from_text(text, occupants=kinds, mark=False)
    result = gridworld.solve(maze, "dijkstra")
    return (result.moves, round(result.cost, 6) + 0.0) if result.found else None

def _is_theirs(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("gridworld")]
    return ours in ([], [gridworld.Occupant])

def _has_colour(kind):
    return gridworld.support.colours.parse(kind().colour) is not None
"""


class Probe(NamedTuple):
    """An expression, the right value, and what to say if it has another."""

    expression: str
    expected: object
    asked: str
    hint: str
    mistake: str = "other"
    maze: str | None = None


def _square(steps: str, expected: object, hint: str, mistake: str = "other") -> Probe:
    asked = "with one = Square(2, 5) and two = Square(7, 1), " + steps.replace("; ", ", then ")
    return Probe(f"_after(*{steps.split('; ')})", expected, asked, hint, mistake)


def _way(text: str, kinds: str, expected: tuple[int, float] | None, hint: str) -> Probe:
    text = text.replace("/", "\n")
    right = expected and (expected[0], float(expected[1]))
    return Probe(
        f"_way({text!r}, {kinds})", right, "the cheapest way out", hint, "wrong-rule", text
    )


def _basics(kind: str, symbol: str) -> list[Probe]:
    return [
        Probe(
            f"_is_theirs({kind})",
            True,
            f"'{kind} is built on Occupant alone'",
            f"Write class {kind}(Occupant).",
            "inherited",
        ),
        Probe(
            f"{kind}().symbol",
            symbol,
            f"{kind}.symbol",
            "The symbol stands for it in a text maze.",
            "wrong-rule",
        ),
        Probe(
            f"_has_colour({kind})",
            True,
            f"'{kind}.colour is a colour'",
            'Use a name such as "green", or digits such as "#2f9e44".',
            "wrong-colour",
        ),
    ]


KEEP = "__init__ keeps what it is given on self, and the two get methods return it."
SHARED = "Each Square needs a list of its own, made in __init__, and not on the class."
SPRING = "The Square beyond is move.target plus move.direction. Send the move there with replace."
STAY = "If the Square beyond is outside the grid or holds the Wall, leave the move as it is."
PAY = "A Toll lets a move through only if it is carrying the coin, and hands it back without."

PROBES = {
    "square": [
        Probe(
            "_is_theirs(Square)",
            True,
            "'Square is your own class'",
            "Write it from nothing.",
            "inherited",
        ),
        _square(
            "(one.getRowNum(), one.getColNum()) == (5, 2)",
            False,
            "The row comes first.",
            "row-col-swapped",
        ),
        _square("one.getRowNum()", 2, KEEP),
        _square("one.getColNum()", 5, KEEP),
        _square("(two.getRowNum(), two.getColNum())", (7, 1), KEEP),
        _square("one.contains('wall')", False, "A new Square holds nothing. Return True or False."),
        _square(
            "one.add('wall'); one.contains('wall')",
            True,
            "add keeps it, and contains looks for it.",
        ),
        _square(
            "one.add('wall'); one.contains('mark')",
            False,
            "Look for the occupant that is asked about.",
        ),
        _square("one.add('wall'); two.contains('wall')", False, SHARED, "state-kept"),
        _square(
            "one.add('wall'); one.add('mark'); one.contains('wall')",
            True,
            "A Square can hold several.",
        ),
        _square(
            "one.add('wall'); one.add('mark'); one.contains('mark')",
            True,
            "Look at every occupant.",
        ),
        _square(
            "one.add('mark'); one.remove('mark'); one.contains('mark')",
            False,
            "remove takes it away.",
        ),
        _square(
            "one.add('wall'); one.add('mark'); one.remove('wall'); one.contains('mark')",
            True,
            "remove takes away only the one that it is given.",
        ),
    ],
    "occupant": [
        *_basics("Hedge", "H"),
        _way("SHE/...", "Hedge", (4, 4), "Nothing gets through a Hedge. Which attribute says so?"),
        *_basics("Sand", ":"),
        _way("S:E", "Sand", (2, 4), "Stepping into Sand costs 3. Which attribute says so?"),
        *_basics("Spring", "J"),
        *(_way(text, "Spring", (2, 2), SPRING) for text in ("SJ.E", "E.JS", "S/J/./E", "E/./J/S")),
        *(_way(text, "Spring", None, STAY) for text in ("SJ#E", "JS#E", "J/S/#/E")),
        *(
            _way(text, "Spring", (2, 2), STAY)
            for text in ("SJ/#E", "S#/JE", "SJ#/#E#", "JS/E#", "JE/S#")
        ),
    ],
    "keys": [
        *_basics("Coin", "$"),
        *_basics("Toll", "T"),
        _way("S$E", "Coin, Toll", (2, 2), "A Coin never stops a move."),
        _way("STE", "Coin, Toll", None, PAY),
        _way(
            "S$TE", "Coin, Toll", (3, 3), "A Coin hands back the move with one more thing carried."
        ),
        _way(
            "$.STE",
            "Coin, Toll",
            (6, 6),
            "What is carried belongs to the move. Keep nothing on self.",
        ),
        _way("S$TTE", "Coin, Toll", None, PAY),
        _way("S$T$TE", "Coin, Toll", (5, 5), "After a Toll, another Coin can be picked up."),
        _way("Sa$AE", "Coin, Toll", (4, 4), "A Coin adds to what is carried, and loses nothing."),
        _way("S$aTAE", "Coin, Toll", (5, 5), "A Toll takes the coin, and leaves everything else."),
        _way("SaTE", "Coin, Toll", None, "Only the coin pays a Toll."),
    ],
}


def probe(name: str, student: Student, path: str) -> Verdict:
    """The verdict of the first question that gets a wrong answer, or a pass."""
    for question in PROBES[name]:
        run = ask(student, question.expression)
        maze = question.maze and "\n".join(f"  {row}" for row in question.maze.split("\n"))
        if fault := ending_fault(run):
            mistake = PLAIN[fault.symptom]
            details = (
                maze or "",
                line_of(path, run.line),
                prints_of(run),
                paragraph(HINTS[mistake]),
            )
            return Verdict(name, mistake, fault.message, details, question.maze)
        if run.value != repr(question.expected):
            got, right = run.value, repr(question.expected)
            if question.maze:
                got, right = _in_words(got), _in_words(right)
            summary = f"{question.asked} is {got}, but should be {right}."
            shown = (maze or "", prints_of(run), paragraph(question.hint))
            return Verdict(name, question.mistake, summary, shown, question.maze)
    return Verdict(name, None, f"passed. It is right in all {len(PROBES[name])} checks.")


def ask(student: Student, expression: str) -> Run:
    """The value of an expression among the student's names."""
    request = {
        "expressions": [expression],
        "preamble": PREAMBLE,
        "lines": 200_000,
        "seconds": SECONDS,
    }
    return student.ask(request)[0]


def _in_words(way: str) -> str:
    moves, _, cost = way.strip("()").partition(", ")
    return f"{moves} moves at a cost of {cost.removesuffix('.0')}" if cost else "no way at all"
