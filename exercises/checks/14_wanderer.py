"""wanderer: a random move in each tick, and no turning back."""

from collections import Counter
from dataclasses import replace

from gridworld.checker.judge.walks import WalkRules
from gridworld.checker.kinds import ACTOR
from gridworld.course.rules import Fault, Wording

JUNCTIONS = ["#.#/.S./#.#", ".S./#.#"]  # where it comes to the same choice again and again
MAZES = (
    "S S. .S S/. ./S S# S.. .S. S/./. S./.. S#/#. S./#. S../.#./... S.#/#../.#. .../.S./...".split()
)
OFTEN = 50  # a fair choice passes over the same Square so many times less than once in 10**8


def ticks_for(puzzle):
    return 2 * OFTEN + 2 if puzzle.text.replace("\n", "/") in JUNCTIONS else 12


class Wandering(WalkRules):
    def own_faults(self, puzzle, turns):
        came_from = None
        for turn in turns:
            ways = puzzle.around(turn.before)
            if turn.stopped:
                yield turn.fault("stopped")
            if ways and turn.after == turn.before:
                yield turn.fault("stayed")
            if len(ways) > 1 and turn.after == came_from:
                yield turn.fault("turned-back")
            came_from = turn.before
        been = {puzzle.start, *(turn.after for turn in turns)}
        for cell, times in Counter(turn.before for turn in turns).items():
            for other in puzzle.around(cell):
                if times >= OFTEN and other not in been:
                    yield Fault("not-random", {"cell": other, "from": cell, "times": times})


SENTENCES = {
    "stopped": "in tick {tick}, your Wanderer stopped the game.",
    "stayed": "in tick {tick}, your Wanderer stayed at {cell}, though it could have moved.",
    "turned-back": "in tick {tick}, your Wanderer went straight back to {cell}, from no dead end.",
    "not-random": "your Wanderer left {from} {times} times, and never once went to {cell}.",
}
HINTS = {
    "stopped": "A Wanderer goes on for as long as there are ticks.",
    "stayed": "It moves in every tick, unless it is walled in. In a dead end it goes back.",
    "turned-back": "What does it remember of the Square that it left, and when is that noted?",
    "not-random": "Every open Square but the one that it came from should have its chance.",
}

EXERCISE = replace(
    ACTOR,
    name="wanderer",
    function="Wanderer",
    mazes=[*MAZES, *JUNCTIONS],
    unseen="E",
    supply=lambda puzzle: (ticks_for(puzzle),),
    rules=Wandering(),
    mistakes=dict.fromkeys(SENTENCES, "wrong-rule") | ACTOR.mistakes,
    wording=Wording(SENTENCES, HINTS).over(ACTOR.wording),
    first_step='Begin with one line, self.step("right"), and check again.',
)
