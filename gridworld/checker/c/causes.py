"""The faulty line of a C file. For a leak, a wrong free or a misspelling, no search is needed."""

from __future__ import annotations

import re

from gridworld.checker.diagnose import cause
from gridworld.checker.diagnose.history import Follow
from gridworld.checker.diagnose.telling import difference, listed
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.trials import Examiner

from .changer import CChanger, has_parser
from .failures import FREES
from .records import CRun, Leak
from .runner import CRunner

NO_PARSER = (
    "The checker can look for the faulty line itself, if it has a parser for C:\n"
    "    python -m pip install tree-sitter tree-sitter-c"
)
# The compiler stops at one line, but another may be the one to change.
ELSEWHERE = (
    "syntax:include",
    "syntax:scope",
    "syntax:undefined",
    "syntax:conflict",
    "syntax:bracket",
)


def find_cause(examiner: Examiner, finding: Finding, follow: Follow) -> Cause | None:
    """None if nothing is known."""
    runner, run = examiner.runner, finding.trial.run
    assert isinstance(runner, CRunner)
    if not isinstance(run, CRun):
        return _of_a_refusal(runner.source, finding)
    if finding.mistake == "leak":
        return _of_a_leak(examiner, runner.source, finding, run)
    if run.ending == "crash:wrong-maker":
        return Cause((run.line,))
    # To exchange a queue for a stack takes a build of its own, which is seldom worth making.
    wrong_container = examiner.close_up.run.container not in ("", examiner.exercise.open_list)
    found = cause.find_cause(examiner, finding, CChanger(runner, wrong_container), follow)
    if has_parser() or (found and found.sure):
        return found
    return (found or Cause(()))._replace(aside=NO_PARSER)


def _of_a_refusal(source: str, finding: Finding) -> Cause | None:
    run = finding.trial.run
    if not run.line:
        return None
    lines = source.split("\n")
    if meant := run.fields.get("meant"):
        name = re.escape(run.fields["name"])
        lines[run.line - 1] = re.sub(rf"\b{name}\b", meant, lines[run.line - 1])
    change = difference(source, "\n".join(lines))
    return Cause((run.line,), change=change, sure=run.ending not in ELSEWHERE)


def _of_a_leak(examiner: Examiner, source: str, finding: Finding, run: CRun) -> Cause:
    """The line that leaves the function, or else the one that made what is left behind."""
    first, also = run.leaks[0], ""
    if others := sorted({leak.made_at for leak in run.leaks} - {first.made_at}):
        lines = "lines" if len(others) > 1 else "line"
        also = f" What was made on {lines} {listed(others)} is left too."
    if first.dropped_at:
        mended = _with_frees(source, run.leaks, first.dropped_at)
        trial = examiner.changed(mended).trial(finding.trial.puzzle)
        left = trial.run.leaks if isinstance(trial.run, CRun) else run.leaks
        works = not trial.fault and len(left) < len(run.leaks)
        # What a helper leaves behind may live on in a struct or a list.
        if works or first.dropped_at == run.returned_at:
            told = (
                f"Line {first.dropped_at} leaves the function before {FREES[first.maker]} has been "
                f"called on `{first.name}`.{also} What has to happen before each return?"
            )
            return Cause((first.dropped_at,), told, difference(source, mended) if works else "")
    runs = [trial.run for trial in examiner.small if isinstance(trial.run, CRun)]
    tidy = {
        other.returned_at
        for other in runs
        if first.made_at in other.work and all(k.made_at != first.made_at for k in other.leaks)
    }
    if not tidy:
        told = (
            f"On every maze tried, something from that line is left.{also} Where is it last used?"
        )
        return Cause((first.made_at,), told)
    told = (
        f"On some mazes it is freed. On this one, solve returns on line {run.returned_at} without "
        f"that.{also} What does this route skip?"
    )
    return Cause((run.returned_at,), told, sure=run.returned_at not in tidy)


def _with_frees(source: str, leaks: list[Leak], line: int) -> str:
    """The source with a free, before this line, for each thing that it leaves behind."""
    lines = source.split("\n")
    indent = lines[line - 1].removesuffix(lines[line - 1].lstrip())
    calls = [f"{FREES[leak.maker]}({leak.name});" for leak in leaks if leak.dropped_at == line]
    lines[line - 1 : line - 1] = [indent + call for call in dict.fromkeys(calls)]
    return "\n".join(lines)
