"""The Rules of a search that expands states, and returns its way out as a list of actions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gridworld.course.exercise import Exercise
from gridworld.course.graphs import Graph
from gridworld.course.orders import Rule
from gridworld.course.pacman import ACTIONS, walk
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Columns, Fault, ending_faults
from gridworld.course.run import Run
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.search import solve

from .searches import numbered

ARROWS = dict(zip(ACTIONS.values(), "^v><"))


@dataclass(frozen=True)
class PlanRules:
    """No state is expanded twice, and the plan is legal and reaches the goal."""

    search: str  # whose order it has to keep on a Graph: dfs, bfs or cheapest
    best: str = ""  # what else the plan has to be: shortest or cheapest
    order: Rule = lambda puzzle, visits: None

    def faults(self, exercise: Exercise, puzzle: Puzzle, run: Run) -> Iterator[Fault]:
        """What is wrong with a run, in the order of the stages."""
        if isinstance(puzzle, Graph):
            yield from ending_faults(run, "graphs")
            yield from _graph_faults(puzzle, self.search, run)
            return
        firsts: dict[Position, int] = {}
        for index, (kind, cell, *_) in enumerate(run.events):
            if kind == "visit" and firsts.setdefault(cell, index) != index:
                first = run.line_at(firsts[cell])
                id = "twice" if first == run.line_at(index) else "twice:elsewhere"
                yield Fault(id, {"cell": cell, "first": first}, index)
        found = bool(run.cells("path"))
        if run.ending == "crash:not-defined" and firsts:
            yield Fault("missed:not-defined", stage="plan" if found else "")
        yield from ending_faults(run, "plan" if found else "")
        if not found and not run.result:
            yield Fault("missed" if firsts else "idle", {"got": run.value})
        for fault in _plan_faults(puzzle, run):
            yield fault._replace(stage="plan" if found else "")
        if self.best:
            measured = puzzle if self.best == "cheapest" else Puzzle(puzzle.text.replace("~", "."))
            assert measured.exit
            cost = sum(map(measured.cost, walk(puzzle, run.result)[:-1]))
            if cost > (best := measured.least[measured.exit]):
                fields = {"cost": cost, "best": best}
                yield Fault(f"path-long:{self.best}", fields, stage=self.best)
        if breach := self.order(puzzle, list(firsts)):
            cell = list(firsts)[breach[0]]
            yield Fault("order", {"cell": cell, "due": breach[1]}, firsts[cell], "order")

    def columns(self, exercise: Exercise, puzzle: Puzzle, run: Run, fault: Fault) -> Columns:
        """The order in which they expanded states, and their plan beside a right one."""
        columns = {"your expansions": numbered(run.cells("visit"))}
        if fault.symptom in ("plan", "path-long", "missed"):
            if run.result and isinstance(run.result, list | tuple):
                columns["your plan"] = _arrows(walk(puzzle, run.result))
            search = "dijkstra" if self.best == "cheapest" else "bfs"
            path = solve(Maze.from_text(puzzle.text, mark=False), search).path
            columns["a right plan"] = _arrows([(square.rowNum, square.colNum) for square in path])
        return columns


def _graph_faults(graph: Graph, search: str, run: Run) -> Iterator[Fault]:
    """The course takes just two orders: with the successors as they come, and backwards."""
    theirs = [chr(number) for _, number in run.cells("visit")]
    rights = [graph.searched(search, backwards) for backwards in (False, True)]
    if (theirs, run.result) in rights:
        return
    orders = dict.fromkeys(", ".join(order) for order, _ in rights)
    fields = {"order": ", ".join(theirs) or "nothing", "right": " or else ".join(orders)}
    if plans := [plan for order, plan in rights if order == theirs]:
        yield Fault("graph:plan", {"got": run.value, "right": plans[0]}, stage="graphs")
    elif set(theirs) & set(graph.goals):
        yield Fault("graph:goal", fields, stage="graphs")
    elif any(order[: len(theirs)] == theirs for order, _ in rights):
        yield Fault("graph:early", fields, stage="graphs")
    else:
        yield Fault("graph", fields, stage="graphs")


def _plan_faults(puzzle: Puzzle, run: Run) -> Iterator[Fault]:
    plan, fields = run.result, dict[str, object](got=run.value)
    if not isinstance(plan, list | tuple):
        yield Fault("plan:type", fields)
    if strange := [each for each in plan if not (isinstance(each, str) and each in ACTIONS)]:
        yield Fault("plan:action", fields | {"action": repr(strange[0])[:60]})
    cells = walk(puzzle, plan)
    fields["cell"] = cells[-1]
    if len(cells) <= len(plan):
        yield Fault("plan:wall", fields | {"number": len(cells), "action": plan[len(cells) - 1]})
    if cells[-1] != puzzle.exit:
        yield Fault("plan:end", fields | {"goal": puzzle.exit})


def _arrows(cells: list[Position]) -> dict[Position, str]:
    steps = zip(cells, cells[1:])
    return {cells[-1]: "*"} | {a: ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in steps}
