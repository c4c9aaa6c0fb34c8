"""Events from the lab's maze."""

from __future__ import annotations

from gridworld.lab import LabMaze
from gridworld.maze import Maze

from .event import Tell, Where


class WatchedLab(LabMaze):
    """Tells of each visit and each cell of the path, and with `walls` of each Wall that is met."""

    def __init__(
        self, maze: Maze, tell: Tell, where: Where, *, show_exit: bool = False, walls: bool = False
    ) -> None:
        super().__init__(maze, show_exit=show_exit)
        self._tell, self._where, self._walls = tell, where, walls

    def is_wall(self, cell: tuple[int, int]) -> bool:
        blocked = super().is_wall(cell)
        if blocked and self._walls:
            self._report("blocked", cell)
        return blocked

    def visit(self, cell: tuple[int, int]) -> bool:
        self._report("visit", cell)
        return super().visit(cell)

    def mark_path(self, cell: tuple[int, int]) -> None:
        self._report("path", cell)
        super().mark_path(cell)

    def _report(self, kind: str, cell: tuple[int, int]) -> None:
        square = self._square(cell)
        self._tell(kind, (square.rowNum, square.colNum), self._where())
