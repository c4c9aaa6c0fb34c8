"""What each line of a C run did, in words and real values."""

from __future__ import annotations

import re
from itertools import zip_longest

from gridworld.checker.changes import LineLog, LoggedLine
from gridworld.checker.run import Request

from .program import CProgram
from .records import CMoment, CRun, spelt
from .runner import STEPS, VISITS, CRunner, names_on

MOST_LINES = 1_000_000
WORKS = re.compile(r"\b(for|while|create\w+Matrix|[mc]alloc)\b")
DEEDS = {"visit": "visited {}", "path": "marked {} as path", "add": "added {}", "take": "took {}"}


def line_log(runner: CRunner, source: str, request: Request) -> LineLog:
    """See changes.Changer. A long run gives only its work."""
    program = runner.built(source)
    if not isinstance(program, CProgram):
        return LineLog()
    run = runner.calls(program, request, STEPS if 0 < request.lines < MOST_LINES else VISITS)[-1]
    lines = ["", *source.split("\n")]
    pairs = zip_longest(run.moments, run.moments[1:])
    steps = [_step(run, now, then, lines[now.line]) for now, then in pairs]
    # Work is repeated by a loop, or hidden in the making of a matrix. Other lines only suffer it.
    work = {line: done for line, done in run.work.items() if WORKS.search(lines[line])}
    return LineLog(steps, work)


def _step(run: CRun, now: CMoment, then: CMoment | None, text: str) -> LoggedLine:
    names = names_on(text)
    after = then.variables if then and then.depth == now.depth else {}
    changed = {n: after[n] for n in names if n in after and after[n] != now.variables.get(n)}
    if re.match(r"\s*for\b", text):  # its own count is not news
        changed = {}
    events = run.events[now.events : then.events if then else None]
    deeds = [DEEDS[event.kind].format(event.cell) for event in events if event.kind in DEEDS]
    deeds += [f"set {name}[{r}][{c}] to {spelt(value)}" for name, (r, c), value in now.stored]
    deeds += [f"set {name} to {spelt(value)}" for name, value in changed.items()]
    kept = [*changed.values(), *(part for _, *parts in now.stored for part in parts)]
    values = tuple((name, spelt(now.variables[name])) for name in names if name in now.variables)
    return LoggedLine(
        now.line, now.events, values, " and ".join(deeds[:2]), tuple(map(spelt, kept))
    )
