"""A Run as it crosses from the student's process: in JSON, since a pickle could run code."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Any

from ....square import Square
from ....trace.event import Event
from ..run import ENDINGS, Run

DEEPEST = 12


class Opaque(str):
    """The repr of a value that is not plain data. It equals nothing that a right answer gives."""

    def __repr__(self) -> str:
        return str(self)

    def __eq__(self, other: object) -> bool:
        return type(other) is Opaque and str(self) == str(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def packed(value: Any, within: tuple[int, ...] = ()) -> Any:
    """A value as JSON can hold it. An array or a deque becomes a list, a Square its position."""
    if value is None or isinstance(value, int | float | str):
        return value
    if len(within) < DEEPEST and id(value) not in within:
        within = (*within, id(value))
        if isinstance(value, Square):
            value = value.rowNum, value.colNum
        if isinstance(value, list | deque):
            return [packed(item, within) for item in value]
        if isinstance(value, Mapping):
            return {"dict": [packed(item, within) for item in value.items()]}
        if isinstance(value, tuple | set | frozenset):
            kind = "tuple" if isinstance(value, tuple) else "set"
            return {kind: [packed(item, within) for item in value]}
        if hasattr(type(value), "tolist"):
            return packed(value.tolist(), within)
    return {"other": repr(value)[:200]}


def unpacked(data: Any) -> Any:
    """The value that was packed."""
    if isinstance(data, list):
        return list(map(unpacked, data))
    if not isinstance(data, dict):
        return data
    ((kind, items),) = data.items()
    if kind == "other":
        return Opaque(items)
    return {"tuple": tuple, "set": frozenset, "dict": dict}[kind](map(unpacked, items))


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
        events=[Event(str(k), (int(r), int(c)), int(n)) for k, (r, c), n in get("events", ())],
        prints=str(get("prints", "")),
        lines=int(get("lines", 0)),
        depth=int(get("depth", 0)),
        seconds=float(get("seconds", 0)),
        marks={(int(r), int(c)): d if d is None else int(d) for r, c, d in get("marks", ())},
        colours=list(map(str, report["colours"])) if "colours" in report else None,
        container=get("container", "") if get("container") in ("queue", "stack", "list") else "",
        facts=frozenset(map(str, get("facts", ()))),
        observed=list(get("observed", ())),
    )
    for row, col, to_row, to_col in get("neighbours", ()):
        run.neighbours.setdefault((int(row), int(col)), set()).add((int(to_row), int(to_col)))
    return run
