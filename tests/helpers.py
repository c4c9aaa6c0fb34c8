"""What the tests share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridworld.engine.contents import terrain_of

ROOT = Path(__file__).parents[1]
MAZES = ROOT.parent / "shared" / "mazes"

needs_shared_mazes = pytest.mark.skipif(
    not MAZES.is_dir(), reason="other people's mazes are absent"
)
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX system")


def maze_of(text, **keywords):
    """A Maze from one line of text, in which / ends a row."""
    from gridworld import Maze

    return Maze.from_text(text.replace("/", "\n"), **keywords)


def at(squares):
    return [(square.rowNum, square.colNum) for square in squares]


def distances(maze):
    return {(s.rowNum, s.colNum): s.distance for s in maze if s.distance is not None}


def contents(maze):
    """Everything that saving must keep."""
    held = [[(type(o), vars(o)) for o in terrain_of(square)] for square in maze]
    return maze.height, maze.width, at([maze.start]), sorted(at(maze.exits)), held


def environment(**changes):
    """For a real process that finds this checkout, and has no display unless it is given one."""
    plain = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "NO_COLOR", "COLORTERM")}
    return plain | {"PYTHONPATH": str(ROOT)} | changes


def python(*arguments, env=None, **keywords):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True, encoding="utf-8", errors="replace", env=env or environment(),
        timeout=120, **keywords,
    )  # fmt: skip


class Book:
    """The three methods, as a reader of the book would type them."""

    def markReachable(self, start):
        openList = [start]
        start.add(self.mark)
        while len(openList) > 0:
            self.expand(openList, openList.pop(0))

    def expand(self, openList, square):
        row, col = square.getRowNum(), square.getColNum()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < self.height and 0 <= c < self.width:
                self.checkAndAdd(openList, self.rows[r][c])

    def checkAndAdd(self, openList, square):
        if not square.contains(self.wall) and not square.contains(self.mark):
            square.add(self.mark)
            openList.append(square)
