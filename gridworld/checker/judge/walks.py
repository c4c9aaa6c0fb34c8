"""The Rules of an Actor: at most one move in a tick, to an open Square beside it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Columns, Fault, Wording, ending_faults
from gridworld.course.run import Run
from gridworld.engine.positions import Position

from .searches import numbered

WORDING = Wording(
    {
        "absent": "your file has no subclass of Actor called {name}.{guess}",
        "wall": "in tick {tick}, your {function} went to {cell}, which holds the Wall.",
        "jump": "in tick {tick}, your {function} jumped from {before} to {cell}.",
        "hurried": "in tick {tick}, your {function} made a second move, to {cell}.",
    },
    {
        "wall": "move_to asks nobody. Before going to a Square, what should you ask about it?",
        "jump": "A move is to one of the Squares beside it: north, south, east or west.",
        "name:late": "Line {where} sets {name}, but had not run yet. Give it a value in __init__.",
        "hurried": "act is called again in the next tick. After one move, what should it do?",
    },
)


class ActorsTurn(NamedTuple):
    """What an Actor did in one tick."""

    tick: int  # counted from 1
    before: Position
    after: Position
    stopped: bool  # whether it ended the game
    event: int | None  # its move's, if it made one

    def fault(self, id: str, **fields: object) -> Fault:
        """A Fault that showed in this tick, at the Square where it ended."""
        known = {"tick": self.tick, "before": self.before, "cell": self.after}
        return Fault(id, known | fields, self.event)


class WalkRules:
    """A subclass says what else an exercise asks for, in `own_faults`."""

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """What is wrong with a run. Its result is as `ticking.play` gives it."""
        yield from ending_faults(run)
        visits = (index for index, event in enumerate(run.events) if event.kind == "visit")
        here, turns = puzzle.start, list[ActorsTurn]()
        next(visits, None)  # which is to the start
        for tick, (moves, stopped) in enumerate(run.result, 1):
            turn = ActorsTurn(tick, here, here, stopped, None)
            for number, cell in enumerate(moves):
                turn, here = ActorsTurn(tick, here, cell, stopped, next(visits, None)), cell
                if number:
                    yield turn.fault("hurried")
                if cell not in puzzle.around(turn.before):
                    yield turn.fault("jump" if puzzle.is_open(cell) else "wall")
            turns.append(turn)
        yield from self.own_faults(puzzle, turns)

    def own_faults(self, puzzle: Puzzle, turns: list[ActorsTurn]) -> Iterator[Fault]:
        """What is wrong with some turns, each of whose moves could be made."""
        return iter(())

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """The Squares that it stood on, in order, up to the tick that went wrong."""
        cells, tick = run.cells("visit"), fault.fields.get("tick")
        if isinstance(tick, int):
            cells = cells[: 1 + sum(len(moves) for moves, _ in run.result[:tick])]
        return {"your Squares": numbered(cells)}
