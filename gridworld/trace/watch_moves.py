"""The moves from a Square, as a WatchedSpace hands them to a search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gridworld.engine.floors import Landing
from gridworld.square import Square

if TYPE_CHECKING:
    from .watch_search import WatchedSpace


class WatchedMoves(Sequence[Landing]):
    """What `moves` returns. A loop tries one move at a time; any other use tries them all."""

    def __init__(self, space: WatchedSpace, square: Square, line: int) -> None:
        self.space, self.square, self.line = space, square, line
        self.whole: list[Landing] | None = None

    def __iter__(self) -> Iterator[Landing]:
        if self.whole is not None:
            return iter(self.whole)
        return self.space.attempts(self.square, self.space.rules.ways(self.square), self.line)

    def __len__(self) -> int:
        return len(self.space.rules.landings(self.square) if self.whole is None else self.whole)

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._all()[index] = value

    def __add__(self, other: Any) -> list[Any]:
        return [*self, *other]

    def __repr__(self) -> str:
        return repr(self._all())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._all(), name)  # such as sort

    def _all(self) -> list[Landing]:
        if self.whole is None:
            self.whole = [*iter(self)]
        return self.whole
