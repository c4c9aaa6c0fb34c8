"""Hundreds of changes in one program, which is built when the first of them is tried."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from gridworld.checker.c.compiler import Refused
from gridworld.checker.c.complaints import LINKER
from gridworld.checker.c.marking import marked
from gridworld.checker.c.program import CProgram, Stuck
from gridworld.checker.c.runner import VISITS, CRunner
from gridworld.checker.changes import Change
from gridworld.checker.run import Request

from .switching import CHANGE_FILE, Site, switched
from .tree import Tree

ROUNDS = 4
REFUSAL = re.compile(rf"^(?:{CHANGE_FILE}(\d+)|[^:\n]*):(\d+):\d+: error: ", re.MULTILINE)


class Batch:
    """`crashes` are requests on which the unchanged source does not return."""

    def __init__(
        self,
        runner: CRunner,
        tree: Tree,
        sites: dict[Change, dict[Site, str]],
        crashes: Sequence[Request],
    ) -> None:
        self.runner, self.tree, self.sites, self.crashes = runner, tree, sites, crashes
        self.numbers = {change: number for number, change in enumerate(sites, 1)}

    @cached_property
    def program(self) -> CProgram | None:
        """It goes without the sanitizers, unless only they can see what is wrong."""
        quick = self._build(quick=True)
        runs = (self.runner.calls(quick, request, VISITS)[-1] for request in self.crashes if quick)
        return self._build(quick=False) if any(run.ending == "returned" for run in runs) else quick

    def _build(self, quick: bool) -> CProgram | None:
        """Each round leaves out the changes that the compiler has refused."""
        for _ in range(ROUNDS):
            sites = {number: self.sites[change] for change, number in self.numbers.items()}
            source = marked(switched(self.tree, sites), variables=False)
            try:
                return self.runner.program(source, ["-w"], quick)
            except Stuck:
                break
            except Refused as refused:
                self._drop(refused.said)
        return None

    def _drop(self, said: str) -> None:
        """Leave out the changes that a complaint names, or else those that it could be about."""
        errors = REFUSAL.findall(said)
        named = {int(number) for number, _ in errors if number}
        lines = set() if named else {int(line) for _, line in errors}
        undefined = ["".join(names) for names in re.findall(LINKER["undefined"], said)]
        self.numbers = {
            change: number
            for change, number in self.numbers.items()
            if number not in named and change.lines[0] not in lines
            if not any(name in edit.text for name in undefined for edit in change.edits)
        }
