"""Makes changes to a Python file, and has the student's process try them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from gridworld.checker.changes import Change
from gridworld.checker.python.child.attempts import REPLY_SIZE, Attempts, Surveying, definitions_in
from gridworld.checker.python.repair.gathering import changes_of
from gridworld.checker.python.repair.program import Program
from gridworld.checker.run import Request
from gridworld.course.run import Run

from .reports import run_from
from .runner import GARBLED, PythonRunner

SECONDS = 0.3  # for an attempt on a small maze, which only one huge operation could need
DEAR_TO_LOAD = re.compile(r"@.*dataclass|NamedTuple\)|namedtuple\(|Enum\)")
MOST_DEATHS = 2  # of the process, after which the rest of a batch is given up
MOST_NODES = 5000  # in a file's tree: about 500 lines of code


class PythonChanger:
    """See Changer."""

    setup = 300_000

    def __init__(self, runner: PythonRunner) -> None:
        self.runner = runner
        self.overhead = 500

    def changes(self, source: str, requests: Sequence[Request]) -> Iterator[Change]:
        """Changes that might mend the first request. The others show more of the program."""
        # Most of an attempt goes on compiling the definition that was changed.
        self.overhead = 300 + max(len("".join(part.split())) for part in definitions_in(source))
        self.overhead += 500 * len(DEAR_TO_LOAD.findall(source))
        surveys = self._survey(source, requests)
        try:
            program = Program(source, surveys[-1] | {"crashed": surveys[0].get("crashed", 0)})
            program.is_whole = requests[0].style.is_program
            ran = {int(line) for line, _ in surveys[0]["work"]}
            if len(program.nodes) <= MOST_NODES:
                yield from changes_of(program, ran)
        except (SyntaxError, *GARBLED):  # the facts come from the student's process
            return

    def attempt(self, source: str, changes: Sequence[Change], request: Request) -> list[list[Run]]:
        """The Runs of each changed source. One that cannot be compiled has none."""
        done: list[list[Run]] = []
        seconds, deaths = SECONDS + request.lines / 200_000, 0
        while (before := len(done)) < len(changes):
            job = Attempts(source, changes[len(done) :], request._replace(explain=False), seconds)
            try:
                for reply in self.runner.exchange(job, REPLY_SIZE * seconds):
                    done += [list(map(run_from, reports)) for reports in reply]
            except GARBLED:
                self.runner.close()
                if not (done and done[-1] and done[-1][-1].was_cut_off and len(done) > before):
                    done += [[Run("crash:died")], *[[]] * (REPLY_SIZE - 1)]  # one of these did it
                if (deaths := deaths + 1) == MOST_DEATHS:
                    done += [[]] * len(changes)
        return done[: len(changes)]

    def work(self, source: str, request: Request) -> dict[int, int]:
        """How much each line did."""
        survey = self._survey(source, [request])[0]
        try:
            return {int(line): int(steps) for line, steps in survey["work"]}
        except GARBLED:
            return {}

    def _survey(self, source: str, requests: Sequence[Request]) -> list[dict[str, Any]]:
        """The facts after each request: always at least one, though it may be blank."""
        surveys, crashed = [], 0
        job = Surveying(source, [r._replace(explain=False) for r in requests], 2)
        try:
            for reply in self.runner.exchange(job, job.seconds):
                if "survey" in reply:
                    surveys.append(dict(reply["survey"], crashed=crashed))
                elif not str(reply["ending"]).startswith(("endless", "recursion")):
                    crashed = int(reply.get("line", 0))
        except GARBLED:
            self.runner.close()
        every_line = [(line, 0) for line in range(source.count("\n") + 2)]
        return surveys or [{"work": every_line}]
