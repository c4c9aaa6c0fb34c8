"""chaser: one move along a shortest way to a Player who does not keep still."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from gridworld.checker.judge.searches import numbered
from gridworld.checker.judge.walks import WalkRules
from gridworld.checker.kinds import ACTOR
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Wording

MAZES = """
    SE ES S/E E/S S#E S.E S..E S...E E...S S/././E S./.E S#E/... S#E/.#./... .S./###/.E.
    .E./.#./.S. S.#./.#../...E ..../.##./S#E. S.../.##./.##./...E .S../.##./.##./..E.
""".split()
TICKS = 10


def route(puzzle):
    """Where the Player is in each tick. It starts on the E, and moves before every second one."""
    places, chance = [puzzle.exit], Random(puzzle.text)
    while len(places) < TICKS:
        ways = puzzle.around(places[-1]) if len(places) % 2 else []
        places.append(chance.choice(ways or places[-1:]))
    return places


@lru_cache(16)
def distances_to(puzzle, cell):
    from_there = Puzzle(puzzle.text)
    from_there.start = cell
    return from_there.least


class Chasing(WalkRules):
    def own_faults(self, puzzle, turns):
        for turn, player in zip(turns, route(puzzle)):
            away = distances_to(puzzle, player)
            if turn.before not in away:
                if turn.after != turn.before:
                    yield turn.fault("no-way", player=player)
            elif away[turn.after] != max(0, away[turn.before] - 1):
                yield turn.fault("stayed" if turn.after == turn.before else "astray", player=player)
            if turn.stopped != (turn.after == player):
                yield turn.fault("too-soon" if turn.stopped else "not-caught", player=player)

    def columns(self, exercise, puzzle, run, fault):
        places = route(puzzle)[: fault.fields.get("tick", 1)]
        moves = [here for here, before in zip(places, [None, *places]) if here != before]
        return super().columns(exercise, puzzle, run, fault) | {"the Player's": numbered(moves)}


SENTENCES = {
    "stayed": "in tick {tick}, your Chaser stayed at {cell}, with a way to the Player at {player}.",
    "astray": "in tick {tick}, your Chaser went to {cell}, no nearer to the Player at {player}.",
    "no-way": "in tick {tick}, your Chaser went to {cell}, with no way to the Player at {player}.",
    "too-soon": "in tick {tick}, your Chaser stopped the game with the Player still at {player}.",
    "not-caught": "in tick {tick}, your Chaser met the Player at {cell}, but the game went on.",
}
HINTS = {
    "stayed": "A path begins with the Square that the Chaser is on. Which one comes next?",
    "astray": "Nearer means fewer moves, round the Walls, to where the Player is in this tick.",
    "no-way": "With no way to the Player, it stays where it is.",
    "too-soon": "The Player is caught only when the two are on the same Square.",
    "not-caught": "Look for the Player after the move, and also in a tick with no move.",
}

EXERCISE = replace(
    ACTOR,
    name="chaser",
    function="Chaser",
    mazes=MAZES,
    suits=lambda puzzle: puzzle.exit is not None,
    shows_exit=True,
    supply=lambda puzzle: (TICKS, {"Player": route(puzzle)}),
    rules=Chasing(),
    mistakes=dict.fromkeys(SENTENCES, "wrong-rule") | ACTOR.mistakes,
    legend="Your Chaser begins on the S, and the Player on the E.",
    wording=Wording(SENTENCES, HINTS).over(ACTOR.wording),
    first_step="Begin by finding the Player's Square, and printing a path to it.",
)
