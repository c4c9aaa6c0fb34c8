"""robot: find the exit, seeing only what is beside it."""

from dataclasses import replace

from gridworld.checker.judge.walks import WalkRules
from gridworld.checker.kinds import ACTOR
from gridworld.course.rules import Fault, Wording

MAZES = """
    SE ES S/E E/S S S#E S.E S.#E E.S. .S.E ./S/./E E/./S/. ..S..E E..S.. S./.E S./.. S.#/..#/##E
    #.#/ES./#.# #E#/.S./#.# S../.#./..E S../#.#/E.# ..../.#S./E#.. S.../.##./.#E./....
    S..../...../..E../...../.....
""".split()


def ticks_for(puzzle):
    return 4 * len(puzzle.least)


class Exploring(WalkRules):
    def own_faults(self, puzzle, turns):
        for turn in turns:
            if turn.before == puzzle.exit and turn.after != puzzle.exit:
                yield turn.fault("after-exit")
        last = turns[-1]
        if last.stopped and last.after != puzzle.exit and puzzle.exit in puzzle.least:
            yield last.fault("gave-up", exit=puzzle.exit)
        if not last.stopped:
            case = "lost" if puzzle.exit in puzzle.least else "shut-in"
            case = "on-exit" if last.after == puzzle.exit else case
            yield Fault(f"unfinished:{case}", {"cell": last.after, "ticks": len(turns)})


SENTENCES = {
    "after-exit": "in tick {tick}, your Robot left the exit, and went on to {cell}.",
    "gave-up": "in tick {tick}, your Robot stopped at {cell}, but there is a way to {exit}.",
    "unfinished:lost": "after {ticks} ticks, your Robot had not got to the exit.",
    "unfinished:shut-in": "there is no way out, but your Robot went on for {ticks} ticks.",
    "unfinished:on-exit": "your Robot got to the exit, but after {ticks} ticks it had not stopped.",
}
HINTS = {
    "after-exit": "Before each move, ask whether it is on the exit already.",
    "gave-up": (
        "With nowhere new beside it, there may still be somewhere new further back. And remember "
        "that the exit is not in maze.exits until the Robot has been beside it."
    ),
    "unfinished:lost": "Follow its moves. What should keep it from going the same way again?",
    "unfinished:shut-in": "How can it tell that it has been everywhere that it can get to?",
    "unfinished:on-exit": "On the exit, it has to call self.maze.stop.",
    "inherited": "The Robot has to find the way by walking, with only what it has seen.",
}

EXERCISE = replace(
    ACTOR,
    name="robot",
    function="Robot",
    mazes=MAZES,
    forbidden=("markReachable", "solve"),
    supply=lambda puzzle: (ticks_for(puzzle), {}, True),
    rules=Exploring(),
    mistakes={"gave-up": "wrong-rule", "unfinished": "never-ends"} | ACTOR.mistakes,
    wording=Wording(SENTENCES, HINTS).over(ACTOR.wording),
    first_step="Begin by moving to any open Square beside it, and check again.",
)
