"""wall_follower: one hand on the wall."""

from dataclasses import replace

from gridworld import generate
from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.kinds import LAB_SEARCH, SCALING
from gridworld.course.exercise import Stage
from gridworld.course.orders import hand_on_the_wall, hand_walks
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault, Wording

# Corridors that begin in a dead end and have no loop, where a hand on the wall has only one way.
TREES = """
    SE ES S/E E/S S#E S.E S.#E S./#E S#/.E S../#.#/#E# #E#/#.#/S.. #.#/S.E/#.# #S#/.../#E#
    E#.S S/./#/E E/#/./S
    #E#/.../#S# #.#/E.S/#.# S../#.#/##E S.../#.#./#.#E .#.#/..../S#E# S.#./#.../..#./#E#.
""".split()
# In a single row, one hand sets off east and the other west. One of these leads back through S.
HALF_WAY = "E.S.", ".S.E"
ISLAND = Puzzle("S..../...../..E../...../.....")
KINDS = "prim", "kruskal", "backtracker", "wilson"
MADE = [str(generate(kind, 9, 11, seed=n, mark=False)) for n, kind in enumerate(KINDS * 2)]


def suits(puzzle):
    simple = not puzzle.has_loop and len(puzzle.around(puzzle.start)) <= 1
    return simple or puzzle.height == 1 or puzzle.text == ISLAND.text


class HandRules(SearchRules):
    def faults(self, exercise, puzzle, run):
        yield from super().faults(exercise, puzzle, run)
        if self.is_strict and puzzle.text == ISLAND.text and run.result:
            yield Fault("order:island", {"cell": puzzle.exit})

    def right_answers(self, puzzle):
        if puzzle.has_loop:
            yield from super().right_answers(puzzle)
            return
        for walk in hand_walks(puzzle):
            yield list(dict.fromkeys(walk)), []


SENTENCES = {
    "order": "your search went to {cell}, where a hand on the wall leads to {due}.",
    "order:island": "your search got to {cell}, where there is no wall to keep a hand on.",
}
HINTS = {
    "order": (
        "The turns depend on the way that you are facing, not on the compass: try the side of "
        "your hand, then ahead, then the other side, then back."
    ),
    "order:island": (
        "A wall follower never finds this exit: it goes round the edge, and then gives up. Does "
        "your code choose its way by where it has been? It should go only by the way it faces."
    ),
    "missed": (
        "Walk this maze by hand, beside your visits. Where they part, did your code turn the "
        "wrong way, or give up? A hand on the wall may come to a cell again, even to the start."
    ),
    "to-and-fro": (
        "It walks the same cells for ever. Follow it by hand: is each turn right, and how does "
        "your code notice that it is going round in circles?"
    ),
}

EXERCISE = replace(
    LAB_SEARCH,
    name="wall_follower",
    files=("solveKeepLeft.c", "solveFollowWall.c"),
    mazes=[*TREES, *HALF_WAY, ISLAND, *MADE],
    usual_mazes=False,
    suits=suits,
    watched="S..#...\n##.#.#.\n.....#.\n.#.###.\n.#...#E",
    rules=HandRules("wall_follower", hand_on_the_wall, revisits=True, walks=True),
    stages=[Stage("visits"), Stage("result"), *SCALING],
    mistakes={"order": "hand-off-wall"},
    notes=[],
    wording=Wording(SENTENCES, HINTS),
)
