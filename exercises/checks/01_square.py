"""square: a Square of the student's own, asked what it knows and holds."""

from dataclasses import replace

from gridworld.checker.kinds import QUESTIONS
from gridworld.course.exercise import Stage
from gridworld.course.questions import CodeQuestion
from gridworld.course.rules import Wording


def after(steps, expected, hint, mistake="other", stage="occupants"):
    """What the last of some steps gives, with two new Squares."""
    code = "one, two = Square(2, 5), Square(7, 1)\n" + steps.replace("; ", "\n")
    asked = "with one = Square(2, 5) and two = Square(7, 1), " + steps.replace("; ", ", then ")
    return CodeQuestion(code, expected, asked, hint, mistake, stage)


def position(expression, expected):
    hint = "__init__ keeps what it is given on self, and the two get methods return it."
    return after(expression, expected, hint, stage="position")


OWN = "'Square is your own class'", "Write it from nothing.", "inherited", "position"
SWAPPED = "(one.getRowNum(), one.getColNum()) == (5, 2)"
SHARED = "What was added to one Square is in another. Does each get its own list, in __init__?"
ANY = "An occupant can be any value, and not only a wall or a mark."
BOTH = "one.add('wall'); one.add('mark'); "

EXERCISE = replace(
    QUESTIONS,
    name="square",
    stages=[Stage("position"), Stage("occupants")],
    mazes=[
        CodeQuestion("_ask.is_theirs(Square)", True, *OWN),
        after(SWAPPED, False, "The row comes first.", "row-col-swapped", "position"),
        position("one.getRowNum()", 2),
        position("one.getColNum()", 5),
        position("(two.getRowNum(), two.getColNum())", (7, 1)),
        after("one.contains('wall')", False, "A new Square holds nothing. Return True or False."),
        after(
            "one.add('wall'); one.contains('wall')", True, "add keeps it, and contains finds it."
        ),
        after(
            "one.add('wall'); one.contains('mark')", False, "Look for the one that is asked for."
        ),
        after("one.add('wall'); two.contains('wall')", False, SHARED, "state-kept"),
        after(BOTH + "one.contains('wall')", True, "A Square can hold several."),
        after(BOTH + "one.contains('mark')", True, "Look at every occupant."),
        after("one.add('mark'); one.remove('mark'); one.contains('mark')", False, "It has gone."),
        after(BOTH + "one.remove('wall'); one.contains('mark')", True, "Only the one goes."),
        after(BOTH + "one.remove('wall'); one.contains('wall')", False, "The one named goes."),
        after(BOTH + "one.remove('mark'); one.contains('wall')", True, "Only the one named goes."),
        after("one.add(7); one.add('key'); one.contains(7)", True, ANY),
        after("one.add(7); one.add('key'); one.remove(7); one.contains('key')", True, ANY),
    ],
    wording=Wording({"passed": "passed. It is right in every check."}),
    first_step="Begin in __init__: keep rowNum and colNum on self.",
)
