"""A Run as it crosses from the student's process: in JSON, since a pickle could run code."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gridworld.course.run import ENDINGS, Run
from gridworld.course.values import unpacked
from gridworld.trace.event import Event


def run_from(report: dict[str, Any]) -> Run:
    """A report, with every field forced into its type: the other process is not to be trusted."""
    get, ending = report.get, str(report["ending"])
    if ending != "returned" and ending.partition(":")[0] not in ENDINGS:
        raise ValueError(ending)
    run = Run(
        ending=ending,
        fields={str(name): str(value) for name, value in get("fields", {}).items()},
        line=int(get("line", 0)),
        value=str(get("value", "")),
        result=unpacked(get("result")),
        arguments=unpacked(get("arguments", [])),
        events=[_event(kind, row, col, line) for kind, (row, col), line in get("events", ())],
        prints=str(get("prints", "")),
        lines=int(get("lines", 0)),
        covered=int(get("covered", 0)),
        depth=int(get("depth", 0)),
        seconds=float(get("seconds", 0)),
        marks={(int(r), int(c)): d if d is None else int(d) for r, c, d in get("marks", ())},
        row_lengths=list(map(int, get("row_lengths", ()))),
        colours=list(map(str, report["colours"])) if "colours" in report else None,
        container=get("container", "") if get("container") in ("queue", "stack", "list") else "",
        facts=frozenset(map(str, get("facts", ()))),
        observed=list(get("observed", ())),
    )
    for row, col, to_row, to_col in get("neighbours", ()):
        run.neighbours.setdefault((int(row), int(col)), set()).add((int(to_row), int(to_col)))
    return run


@lru_cache(4096)  # thousands of small mazes have the same few
def _event(kind: Any, row: Any, col: Any, line: Any) -> Event:
    return Event(str(kind), (int(row), int(col)), int(line))
