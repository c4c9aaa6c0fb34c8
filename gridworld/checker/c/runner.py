"""A student's C file: built once, and then run on one maze after another."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from gridworld.checker.run import Case, Request
from gridworld.course.puzzles import Puzzle
from gridworld.course.run import Run
from gridworld.engine.positions import Position
from gridworld.lab import LabMaze
from gridworld.support.userfiles import lines_of

from .compiler import Compiler, Refused, Trespass
from .complaints import complaint, trespass_in
from .marking import marked
from .program import CProgram, Stuck
from .records import CRun, run_from, spelt
from .wording import WORDING

VISITS, CONTAINERS, STEPS = range(3)  # how much is recorded: `enum detail`, in recorder.c
STEPS_TO_A_LINE = 10  # limits are set for Python, whose lines do more and take far longer
MOST_STEPS = 20_000_000  # where lines are not limited, and 2,000 more for each cell
MOST_MOMENTS = 50_000  # where each step is recorded
STEP_SECONDS = 2e-8  # steps stand for time, so that each machine gives the same verdict
WAITING = 5  # how many times its processor time a run may take by the clock


class CRunner:
    """Each call of `solve` has a process to itself, as it has in the lab."""

    wording = WORDING

    def __init__(self, path: str, teachers_file: str = "") -> None:
        self.teachers_file = teachers_file
        self.path = os.path.abspath(path)
        self.source = "\n".join(lines_of(path))
        self.restarts = 0
        self._compiler: Compiler | None = None
        self._built: dict[str, CProgram | Run] = {}  # by source
        self._programs: list[CProgram] = []

    @property
    def compiler(self) -> Compiler:
        """It is found when it is first needed."""
        self._compiler = self._compiler or Compiler(self.path, self.teachers_file)
        return self._compiler

    def run(self, request: Request) -> list[Run]:
        """A Run for each Case, as far as the first that does not return."""
        source = self.source if request.source is None else request.source
        built = self.built(source)
        if isinstance(built, Run):
            return [replace(built)]
        detail = STEPS if request.by_line else CONTAINERS if request.detail else VISITS
        runs = self.calls(built, request, detail)
        return [_with_values(run, source) for run in runs]

    def calls(
        self, program: CProgram, request: Request, detail: int, change: int = 0
    ) -> list[CRun]:
        """The same, from any program, which may be told to try one of its changes."""
        runs = []
        for case in request.cases:
            rows, start = _grid_of(case, request)
            height, width = len(rows), len(rows[0])
            steps = request.lines * STEPS_TO_A_LINE or MOST_STEPS + 2000 * height * width
            steps = min(steps, MOST_MOMENTS) if detail == STEPS else steps
            numbers = change, detail, steps, height, width, *start
            asked = " ".join(map(str, numbers)) + f" {''.join(rows)}\n"
            try:
                run = run_from(program.ask(asked, WAITING * request.seconds))
            except Stuck as stuck:
                run = replace(run_from(stuck.said), ending="endless:timeout")
                self.restarts += 1
            if run.ending == "endless" and run.lines > steps and not request.lines:
                run.ending = "endless:timeout"
            run.seconds = run.lines * STEP_SECONDS
            runs.append(run)
            if run.ending != "returned":
                break
        return runs

    def built(self, source: str) -> CProgram | Run:
        """A source's program, or the Run that says why it has none."""
        source = source.rstrip().replace("\r", "\n")
        if source not in self._built:
            self._built[source] = self._build(source)
        return self._built[source]

    def program(
        self, marked_source: str, flags: Sequence[str] = (), quick: bool = False
    ) -> CProgram:
        """A program that has shown that it can start. This may raise Refused or Stuck."""
        program = CProgram(self.compiler.build(marked_source, flags, quick), self.compiler.scratch)
        self._programs.append(program)
        program.start()
        return program

    def close(self) -> None:
        """End each process, and delete all that was built."""
        for program in self._programs:
            program.stop()
        if self._compiler:
            self._compiler.close()
        self._compiler, self._built, self._programs = None, {}, []

    def _build(self, source: str) -> CProgram | Run:
        """If a build fails, the fault is the student's, the compiler's, or that of our marks."""
        versions = [marked(source), marked(source, variables=False), source]
        while True:
            try:
                return self.program(versions[0])
            except Stuck as stuck:
                self.compiler.settle_for_less(stuck.said.decode("utf-8", "replace"))
            except Trespass as trespass:
                return trespass_in(source, trespass.said)
            except Refused as refused:
                said = self.compiler.objection_to(source) or refused.said
                if (
                    said is refused.said
                    and len(versions) > 1
                    and self.compiler.objection_to(versions[0])
                ):
                    del versions[0]
                elif run := complaint(said, source):
                    return run
                else:
                    self.compiler.settle_for_less(said)


def _grid_of(case: Case, request: Request) -> tuple[list[str], Position]:
    """A maze's rows, and its start. As in the lab, whatever blocks is a wall."""
    if not case.maze.startswith("{"):
        puzzle = Puzzle(case.maze)
        return puzzle.rows, puzzle.start
    from gridworld.checker.python.child.styles import maze_of

    lab = LabMaze(maze_of(case, request))
    cells = [[(row, col) for col in range(lab.width)] for row in range(lab.height)]
    signs = [
        ["#" if lab.is_wall(c) else "E" if lab.visit(c) else "." for c in row] for row in cells
    ]
    return list(map("".join, signs)), lab.start


def names_on(line: str) -> list[str]:
    """The words of a line that might be variables, each once."""
    return list(dict.fromkeys(re.findall(r"(?<![\w.])\w+", line.partition("//")[0])))


def _with_values(run: CRun, source: str) -> Run:
    """Add the values of the variables on the line where it stopped."""
    if run.ending != "returned":
        text = "".join(source.split("\n")[run.line - 1 : run.line])
        known = [
            f"{name} = {spelt(run.variables[name])}"
            for name in names_on(text)
            if name in run.variables
        ]
        run.fields = {**run.fields, "values": "\n".join(known[:6])}
    return run
