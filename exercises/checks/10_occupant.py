"""occupant: three new occupants, tried by our search for the cheapest way out."""

from dataclasses import replace

from gridworld.checker.kinds import QUESTIONS
from gridworld.course.exercise import Stage
from gridworld.course.questions import basics, way
from gridworld.course.rules import Wording

SPRING = "The Square beyond is move.target plus move.direction. Send the move there with replace."
STAY = "If the Square beyond is outside the grid or holds the Wall, leave the move as it is."

EXERCISE = replace(
    QUESTIONS,
    name="occupant",
    stages=[Stage("Hedge"), Stage("Sand"), Stage("Spring")],
    mazes=[
        *basics("Hedge", "H"),
        way("SHE/...", "Hedge", (4, 4), "Nothing gets through a Hedge. Which attribute says so?"),
        way("SHE", "Hedge", None, "Nothing gets through a Hedge, at any price."),
        *basics("Sand", ":"),
        way("S:E", "Sand", (2, 4), "Stepping into Sand costs 3. Which attribute says so?"),
        *basics("Spring", "J"),
        *(way(text, "Spring", (2, 2), SPRING) for text in ("SJ.E", "E.JS", "S/J/./E", "E/./J/S")),
        *(way(text, "Spring", (1, 1), SPRING) for text in ("SJE", "EJS", "S/J/E", "E/J/S")),
        *(way(text, "Spring", None, STAY) for text in ("SJ#E", "JS#E", "J/S/#/E")),
        *(
            way(text, "Spring", (2, 2), STAY)
            for text in ("SJ/#E", "S#/JE", "SJ#/#E#", "JS/E#", "JE/S#")
        ),
    ],
    watched="S..H....\n.:.H.::.\n.:J..:H.\n...H..HE",
    wording=Wording({"passed": "passed. It is right in every check."}),
    first_step="Begin with Hedge: which attribute stops every move?",
)
