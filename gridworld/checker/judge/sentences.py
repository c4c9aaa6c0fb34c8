"""The sentence for each Fault that the judge finds. A runner and an exercise add their own."""

from __future__ import annotations

from gridworld.course.rules import Wording

SENTENCES = {
    "passed": "passed. It is right on every maze tried.",
    "endless": "your code was still running when it was stopped.",
    "inherited": "your code used the library's own {name}.",
    "inherited:model": "your code imports one of the course's model answers.",
    "crash:refused": "your code tried to {deed}, and was stopped.",
    "answer": "{asked} is {got}, but should be {right}.",
    "result": "{function} returned {got}, but should have returned {right}.",
    # Visits and marks.
    "idle": "your {function} never called {visit}.",
    "first": "your search began at {cell}, and not at the start.",
    "wall": "your search {visited} {cell}, which is a wall.",
    "wall:marked": "your search marked {cell}, which holds the Wall.",
    "twice": "your search {visited} {cell} twice.",
    "after-exit": "your search went on to {cell} after it had visited the exit.",
    "wrap": "your search {visited} {cell}, by going off one edge and coming back at the other.",
    "jump": "your search {visited} {cell}, which is not beside any cell that it had reached.",
    "jump:wall": "your search went through the wall at {cell}.",
    "order": "your search went back to {cell} while it could still go deeper, to {due}.",
    "missed": "your search stopped without visiting {cell}, which can be reached.",
    "missed:marking": "your search stopped without marking {cell}, which can be reached.",
    "missed:never": "your search never moves {way}.",
    "missed:here": "your search did not move {way} here, though it does on other mazes.",
    "unmarked-start": "your search never marked the start, {cell}.",
    "rows": "your search changed the Maze's own rows: row {row} has {length} Squares, not {width}.",
    # The path, and the result.
    "path:no-exit": "there is no way out, but your search marked {cell} as part of a path.",
    "path:wall": "the path that you marked goes through the wall at {cell}.",
    "path:gap": "the cells that you marked do not join up into one path.",
    "path:branch": "the cells that you marked are not one path: some branch off it.",
    "path-ends": "the path that you marked lacks the {end}, {cell}.",
    "path-ends:none": "your search found the exit, but never called {mark_path}.",
    "path-long": "the path that you marked costs {cost}, but there is one that costs {best}.",
    "return": "your search found no way out, but {function} returned {got}, not {false}.",
    "return:found": "your search found the exit, but {function} returned {got}, not {true}.",
    # Many calls, and large mazes.
    "state-kept": "right the first time, but on the next call {then}",
    "slow": "your code is right, but {cells} times the cells took {ratio} times as long.",
    "slow:timeout": "your code is right, but with {cells} times the cells it ran out of time.",
    "endless:large": "your search is right on small mazes, but did not finish this one.",
    "endless:doubling": "your search took up {cell} {times} times. The work doubles with each row.",
}

WORDING = Wording(SENTENCES, terms={"visited": "visited"})
