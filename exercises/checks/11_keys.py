"""keys: occupants that change what is carried."""

from dataclasses import replace

from gridworld.checker.kinds import QUESTIONS
from gridworld.course.exercise import Stage
from gridworld.course.questions import CodeQuestion, basics, way
from gridworld.course.rules import Wording

PAY = "A Toll lets a move through only if it is carrying the coin, and hands it back without."
KEEP = "A Toll takes the coin, and leaves everything else."
ON_THE_MOVE = "What is carried belongs to the move. Keep nothing on self."
CARRIED = CodeQuestion(
    "_ask.carried_out('S$?E', Coin)",
    ["coin"],
    "the list of what is carried after the Coin",
    'A Coin hands back the move with one more thing carried: "coin".',
    "wrong-rule",
    "Coin",
    "S$E",
)


def forgets(text, kinds):
    kind = kinds.split()[-1]
    asked = f"'a search leaves the {kind} as it was'"
    code = f"_ask.is_left_as_it_was({text!r}, {kinds})"
    return CodeQuestion(code, True, asked, ON_THE_MOVE, "wrong-rule", kind)


EXERCISE = replace(
    QUESTIONS,
    name="keys",
    stages=[Stage("Coin"), Stage("Toll")],
    mazes=[
        *basics("Coin", "$"),
        way("S$E", "Coin", (2, 2), "A Coin never stops a move."),
        CARRIED,
        way("Sad$ADE", "Coin", (6, 6), "A Coin adds to what is carried, and loses nothing."),
        way("S$$E", "Coin", (3, 3), "A Coin never stops a move, even one that has a coin."),
        forgets("S$E", "Coin"),
        *basics("Toll", "T"),
        way("STE", "Coin, Toll", None, PAY),
        way("S$TE", "Coin, Toll", (3, 3), PAY),
        way("$.STE", "Coin, Toll", (6, 6), ON_THE_MOVE),
        way("S$TTE", "Coin, Toll", None, PAY),
        way("S$T$TE", "Coin, Toll", (5, 5), "After a Toll, another Coin can be picked up."),
        way("S$$TE", "Coin, Toll", (4, 4), "A second Coin leaves you with the one that you had."),
        way("S$aTAE", "Coin, Toll", (5, 5), KEEP),
        CodeQuestion(
            "_ask.carried_out('Sa$dT?E', Coin, Toll)",
            ["a", "d"],
            "the list of what is carried after the Toll",
            KEEP,
            "wrong-rule",
            "Toll",
            "Sa$dTE",
        ),
        way("SaTE", "Coin, Toll", None, "Only the coin pays a Toll."),
        forgets("S$TE", "Coin, Toll"),
    ],
    watched="S...T..#.\n.##.#..T.\n.#$.#$.#E",
    wording=Wording({"passed": "passed. It is right in every check."}),
    first_step="Begin with Coin: return a move that is carrying one thing more.",
)
