"""What breaks an invariant."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from gridworld.checker.diagnose.history import LineRun
from gridworld.engine.positions import Position


class Misstep(NamedTuple):
    """A step that no right search takes."""

    step: LineRun
    id: str  # of its sentence, in hints.py
    cell: Position | None = None
    fields: Mapping[str, object] = {}
    is_cause: bool = True  # or else its line may only have passed on another's mistake
