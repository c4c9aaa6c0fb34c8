"""Events from the lab's maze."""

from __future__ import annotations

from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.square import Square

from .event import Tell, Where


class WatchedLab(LabMaze):
    """Tells of each visit and each cell of the path, and with `walls` of each Wall that is met."""

    def __init__(
        self, maze: Maze, tell: Tell, where: Where, *, show_exit: bool = False, walls: bool = False
    ) -> None:
        super().__init__(maze, show_exit=show_exit)
        self._tell, self._where, self._walls = tell, where, walls

    def _show(self, kind: str, square: Square) -> None:
        if self._walls or kind != "blocked":
            self._tell(kind, (square.rowNum, square.colNum), self._where())
