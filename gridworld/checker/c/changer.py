"""Makes the changes of a C source, and tries them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from gridworld.checker.changes import Change
from gridworld.checker.run import Request
from gridworld.course.run import Run

from .program import CProgram
from .runner import STEPS_TO_A_LINE, VISITS, CRunner

if TYPE_CHECKING:
    from gridworld.checker.c.repairs.batch import Batch

BATCH = 400  # changes to a program: most searches end before they need a second
DEAREST_ALONE = 3  # the cost of a change that is worth a build of its own
# Work is repeated by a loop, or hidden in the making of a matrix. Other lines only suffer it.
WORKS = re.compile(r"\b(for|while|create\w+Matrix|[mc]alloc)\b")


def has_parser() -> bool:
    """Whether the extra `c` is installed."""
    return all(map(find_spec, ("tree_sitter", "tree_sitter_c")))


class CChanger:
    """See changes.Changer. Without the parser it has no changes, but it still counts work."""

    overhead = 1800
    setup = 600_000

    def __init__(self, runner: CRunner, wrong_container: bool = False) -> None:
        self.runner, self.wrong_container = runner, wrong_container
        self._batches: dict[tuple[str, Change], Batch] = {}

    def changes(self, source: str, requests: Sequence[Request]) -> list[Change]:
        """Changes to the code that those requests reach, the likeliest first."""
        if not has_parser() or isinstance(program := self.runner.built(source), Run):
            return []
        from gridworld.checker.c.repairs.batch import Batch
        from gridworld.checker.c.repairs.choosing import changes_for
        from gridworld.checker.c.repairs.switching import sites_of
        from gridworld.checker.c.repairs.tree import Tree

        runs = [self.runner.calls(program, request, VISITS)[-1] for request in requests]
        tree = Tree(source)
        changes = changes_for(tree, {line for run in runs for line in run.work})
        changes = [change for change in changes if change.kind != "end" or self.wrong_container]
        sites = {change: its for change in changes if (its := sites_of(tree, change))}
        crashes = [request for request, run in zip(requests, runs) if run.ending != "returned"]
        together = list(sites)
        for first in range(0, len(together), BATCH):
            some = {change: sites[change] for change in together[first : first + BATCH]}
            batch = Batch(self.runner, tree, some, crashes)
            self._batches |= {(source, change): batch for change in some}
        return [change for change in changes if change in sites or change.cost < DEAREST_ALONE]

    def attempt(self, source: str, changes: Sequence[Change], request: Request) -> list[list[Run]]:
        """The Runs of each changed source. One that cannot be compiled has none."""
        results: list[list[Run]] = []
        for change in changes:
            batch = self._batches.get((source, change))
            program = batch.program if batch else self.runner.built(change.applied_to(source))
            number = batch.numbers.get(change) if batch else 0
            runs = []
            if isinstance(program, CProgram) and number is not None:
                runs = self.runner.calls(program, request, VISITS, number)
            # The search counts its budget in Python's lines, and a step here is far cheaper.
            results.append(
                [replace(r, lines=r.lines // STEPS_TO_A_LINE, covered=len(r.work)) for r in runs]
            )
        return results

    def work(self, source: str, request: Request) -> dict[int, int]:
        """How much each line did."""
        if not isinstance(program := self.runner.built(source), CProgram):
            return {}
        work, rows = self.runner.calls(program, request, VISITS)[-1].work, source.split("\n")
        return {line: done for line, done in work.items() if WORKS.search(rows[line - 1])}
