"""The names that LeetCode supplies, so that a Solution class which is pasted from there runs."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

# Where two have a name, the later one's stands: Counter is that of collections.
OPENED = "typing string copy collections heapq bisect math random itertools functools operator"
IMPORTED = "re sys"


@cache
def supplied() -> dict[str, Any]:
    """Those modules, and all that `from ... import *` would take from the first."""
    names: dict[str, Any] = {}
    for module in map(import_module, OPENED.split()):
        public = getattr(module, "__all__", None) or [n for n in dir(module) if n[0] != "_"]
        names |= {name: getattr(module, name) for name in public}
    return names | {name: import_module(name) for name in f"{OPENED} {IMPORTED}".split()}
