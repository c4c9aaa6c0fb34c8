"""The id and the fields of each way in which the runtime stops a run. wording.py has the words."""

from __future__ import annotations

import re

from gridworld.support.words import count

Ending = tuple[str, dict[str, str]]

# In the order of `enum maker`, in lab/host.h.
MAKERS = ("malloc", "QueueNew", "StackNew", "createBoolMatrix", "createCellMatrix")
FREES = dict(zip(MAKERS, ("free", "QueueFree", "StackFree", "freeBoolMatrix", "freeCellMatrix")))
THINGS = dict(zip(MAKERS, ("memory", "queue", "stack", "matrix", "matrix")))

SANITIZERS = {  # by the name that the sanitizer gives to its finding
    "out-of-bounds-index": "index:array",
    "stack-buffer-overflow": "index:past",
    "stack-buffer-underflow": "index:past",
    "dynamic-stack-buffer-overflow": "index:past",
    "global-buffer-overflow": "index:past",
    "heap-buffer-overflow": "index:past",
    "insufficient-object-size": "index:past",
    "stack-use-after-return": "crash:dangling",
    "stack-use-after-scope": "crash:dangling",
    "null-pointer-use": "crash:null",
    "invalid-null-argument": "crash:null",
    "invalid-bool-load": "crash:unset",
    "invalid-enum-load": "crash:unset",  # gcc's name for some bools too
    "integer-divide-by-zero": "crash:division",
    "signed-integer-overflow": "crash:overflow",
    "non-positive-vla-index": "crash:array-size",
}


def failure(how: str, *details: str) -> Ending:
    """The ending for a `failed` record."""
    match how, details:
        case "endless" | "recursion", _:
            return how, {}
        case "refused", deed:
            return "crash:refused", {"deed": " ".join(deed)}
        case "trap", _:
            return "index:trap", {}
        case "outside", (function, row, col):
            return "index:outside", {"function": function, "cell": f"({row}, {col})"}
        case "size", (function, rows, cols):
            return "crash:size", {"function": function, "rows": rows, "cols": cols}
        case "empty", (function, *_):
            thing = "queue" if function.startswith("Queue") else "stack"
            return "crash:empty", {"function": function, "thing": thing}
        case "beyond", (maker, made_at, row, index, size):
            return _beyond(_made(maker, made_at), int(row), int(index), int(size))
        case "freed", (maker, made_at, freed_at):
            return "crash:freed", _made(maker, made_at) | {"freed_at": freed_at}
        case "freed-argument", (function, maker, made_at, freed_at):
            id = "crash:freed-twice" if function in FREES.values() else "crash:freed"
            return id, _made(maker, made_at) | {"freed_at": freed_at}
        case "wrong-maker", (function, maker, made_at):
            return "crash:wrong-maker", _made(maker, made_at) | {"function": function}
        case "unmade" | "null-argument", (function, maker):
            return f"crash:{how}", _made(maker, "0") | {"function": function}
        case "sanitizer", (kind, *message):
            numbers = re.findall(r"-?\d+", " ".join(message))
            fields = {"kind": kind.replace("-", " "), "number": [*numbers, ""][0]}
            return SANITIZERS.get(kind, "crash:undefined"), fields
    return f"crash:{how}", {}


def _made(maker: str, made_at: str) -> dict[str, str]:
    name = MAKERS[int(maker)]
    return {"maker": name, "made_at": made_at, "thing": THINGS[name], "free": FREES[name]}


def _beyond(fields: dict[str, str], row: int, index: int, size: int) -> Ending:
    """An index in the margin of a block."""
    if fields["thing"] != "matrix":
        side = "before the start" if index < 0 else "past the end"
        return "index:block", fields | {"side": side, "size": count(size, "byte")}
    what = "row" if row < 0 else "column"
    return "index:matrix", fields | {"what": what, "index": str(index), "size": count(size, what)}
