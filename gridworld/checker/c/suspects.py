"""Mistakes that come with the lab's C. Each is tried before those of any language."""

from __future__ import annotations

from gridworld.checker.diagnose.evidence import Evidence
from gridworld.checker.diagnose.suspects import Suspect
from gridworld.checker.judge.findings import Finding
from gridworld.course.puzzles import Puzzle

CORNER = (0, 0)


def _not_started(evidence: Evidence) -> Finding | None:
    """Any year's starter returns at once."""
    runs = [trial.run for trial in evidence.trials]
    if all(run.ending == "returned" and run.lines <= 1 and not run.events for run in runs):
        return Finding("not-started", evidence.failures[0], "first-step", shrinkable=False)
    return None


def _visited_on_push(evidence: Evidence) -> Finding | None:
    """The order is wrong, and cells are visited before they have come off the stack."""
    wrong = evidence.showing("order")
    if not wrong or evidence.exercise.open_list != "stack":
        return None
    run = evidence.examiner.close_up.run
    order = [event[:2] for event in run.events]
    later = run.cells("take")[1:]
    early = [("visit", cell) in order[: order.index(("take", cell))] for cell in later]
    if run.container == "stack" and early and all(early):
        return Finding("visited-on-push", wrong[0], "visited-on-push")
    return None


def _zero_cell(evidence: Evidence) -> Finding | None:
    """The (0, 0) that fills a new cell matrix is taken for the real cell, or that for it."""
    failures = evidence.failures
    if evidence.showing("syntax", "absent", "index", "crash", "recursion") or not _has_cells(
        evidence
    ):
        return None
    for trial in failures:
        marks = trial.run.cells("path")
        if {trial.puzzle.start, CORNER} <= set(marks) and CORNER not in trial.run.cells("visit"):
            return Finding("zero-predecessor", trial, "zero-marked", shrinkable=False)
    for trial in failures:  # moving it down, or moving it right, must each be enough to mend it
        rows = trial.puzzle.rows
        lower, further = ["#" * len(rows[0]), *rows], [f"#{row}" for row in rows]
        if any(evidence.try_on(Puzzle("/".join(moved))).fault for moved in (lower, further)):
            return None
    return Finding("zero-predecessor", failures[0], "zero-cell")


def _has_cells(evidence: Evidence) -> bool:
    return "has-cells" in evidence.examiner.close_up.run.facts


SUSPECTS: list[Suspect] = [_not_started, _visited_on_push, _zero_cell]
