"""Changes to a Maze, a stroke at a time, with undo and redo."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridworld.engine.building import from_plan
from gridworld.engine.census import Census
from gridworld.engine.contents import is_blocked, is_wall, set_terrain, terrain_of
from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.engine.validation import check_attributes
from gridworld.maze import Maze
from gridworld.occupant import Occupant, Wall, matches
from gridworld.square import Square
from gridworld.support.limits import check_size
from gridworld.terrain import Portal

from .documents import MazeFile

ERASE, START, EXIT = "Erase", "Start", "Exit"
Brush = Occupant | str


@dataclass
class _Saved:
    """Where a maze was last saved, and which version of it. Undo does not take a save back."""

    file: MazeFile
    version: object


class _State(NamedTuple):
    """What an edit can change. Only the Squares that it touched are in `held`."""

    maze: Maze
    start: Square
    exits: tuple[Square, ...]
    saved: _Saved  # shared by every state between one New or Open and the next
    held: dict[Square, tuple[Occupant, ...]]
    version: object  # stands for the maze as it was then


class Editor:
    """A Maze, its history, and the file that it belongs to."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.brush: Brush = maze.engine.notation.wall
        self.touched: set[Square] = set()  # since the last time that somebody emptied this
        self.before_change: Callable[[], None] = lambda: None  # to stop whatever is using the Maze
        self._done: list[_State] = []
        self._undone: list[_State] = []
        self._version = object()
        self._saved = _Saved(MazeFile(), self._version)
        self._stroke: _State | None = None
        self._last: Position = (0, 0)
        self._holding: Square | None = None  # the start or exit that is being dragged
        self._removing = False

    @property
    def file(self) -> MazeFile:
        """The file that Save would write."""
        return self._saved.file

    @property
    def unsaved(self) -> bool:
        """Whether closing would lose work."""
        return self._version is not self._saved.version

    @property
    def in_stroke(self) -> bool:
        """Whether a stroke has begun and not yet ended."""
        return self._stroke is not None

    def brushes(self) -> list[Brush]:
        """All that can be painted: the tools, the user's occupants, and the built-in ones."""
        known = self.maze.engine.notation
        listed = known.users + known.built_in[1:]
        kinds = {type(occupant) for occupant in [known.wall, *listed]}
        found = {type(o): o for o, _ in Census(self.maze).occupants if type(o) not in kinds}
        return [known.wall, ERASE, START, EXIT, *found.values(), *listed]

    # A stroke is a press, any number of drags, and a release.

    def press(self, position: Position) -> None:
        """Begin a stroke. On a Square that holds the brush already, the stroke takes it away."""
        self.release()
        square = self._at(position)
        if square is None:
            return
        maze, brush = self.maze, self._paint
        self._stroke, self._last, self._holding = self._state(), position, None
        if square is maze.start or (square in maze.exits and brush not in (ERASE, EXIT)):
            self._holding = square
        elif brush == START:
            self._holding = maze.start
        self._removing = square in maze.exits if isinstance(brush, str) else square.contains(brush)
        self._touch(square)

    def drag(self, position: Position) -> None:
        """Go on with a stroke, through every Square on the way."""
        if self._stroke:
            for square in filter(None, map(self._at, _line(self._last, position))):
                self._touch(square)
            self._last = position

    def release(self) -> None:
        """End a stroke."""
        before, self._stroke = self._stroke, None
        if before and before != self._state(before.held):
            self._remember(before)

    def undo(self) -> None:
        """Take back the last stroke, or the last change of maze."""
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        """Make it again."""
        self._travel(self._undone, self._done)

    def replace(self, maze: Maze, file: MazeFile | None = None) -> None:
        """Work on another Maze: one from this MazeFile, or else a new version of ours."""
        self.release()
        self._remember(self._state())
        self.maze = maze
        if file is not None:
            self._saved = _Saved(file, self._version)

    def same_as(self, file: MazeFile) -> None:
        """Note that the Maze is now what this MazeFile holds."""
        # The same file may have been open earlier, and Undo can go back to that.
        earlier = [state.saved for state in self._done + self._undone]
        for saved in [self._saved, *(other for other in earlier if other.file.is_at(file.path))]:
            saved.file, saved.version = file, self._version

    def blank(self, height: int, width: int) -> Maze:
        """An empty Maze of the same class and occupants, with an exit in the far corner."""
        check_size(height, width)
        exits = [(height - 1, width - 1)] if height * width > 1 else []
        return self.like(Plan(["." * width] * height, {}, (0, 0), exits))

    def like(self, plan: Plan) -> Maze:
        """A Maze of the same class and occupants as ours."""
        return from_plan(type(self.maze), plan, self.maze.engine.notation, mark=False)

    def resized(self, height: int, width: int) -> Maze:
        """A copy of the Maze, cut or extended at the bottom and the right."""
        old, new = self.maze, self.blank(height, width)
        for old_row, new_row in zip(old.rows, new.rows):
            for before, after in zip(old_row, new_row):
                if terrain := terrain_of(before):
                    set_terrain(after, terrain)
        new.exits = [
            new[s.rowNum, s.colNum] for s in old.exits if s.rowNum < height and s.colNum < width
        ]
        new.start = new[min(old.start.rowNum, height - 1), min(old.start.colNum, width - 1)]
        new.start.remove(Wall)
        return new

    def title(self, otherwise: str) -> str:
        """What the window is called."""
        title = f"{self.file.name or otherwise} - gridworld"
        return f"*{title}" if self.unsaved else title

    @property
    def _paint(self) -> Brush:
        """The brush, but each Maze has a Wall of its own."""
        return self.maze.wall if type(self.brush) is Wall else self.brush

    def _touch(self, square: Square) -> None:
        maze, brush = self.maze, self._paint
        taken = square is maze.start or square in maze.exits
        if self._holding:
            if not taken and not is_blocked(square):
                if self._holding is maze.start:
                    maze.start = square
                else:
                    maze.exits = [square if exit is self._holding else exit for exit in maze.exits]
                self.touched |= {self._holding, square}
                self._holding = square
        elif brush == ERASE or (brush == EXIT and self._removing):
            if square in maze.exits:
                maze.exits = [exit for exit in maze.exits if exit is not square]
                self.touched.add(square)
            if brush == ERASE:
                self._fill(square, ())
        elif isinstance(brush, str):
            if not taken and not is_wall(square):
                maze.exits = [*maze.exits, square]
                self.touched.add(square)
        elif self._removing:
            self._fill(square, tuple(o for o in terrain_of(square) if not matches(o, brush)))
        elif not taken and not (isinstance(brush, Portal) and len(maze.squares_with(brush)) >= 2):
            check_attributes(brush, square)
            # A Wall goes on top of what is there. Anything else clears the Wall, and its own kind.
            self._fill(
                square,
                (*(o for o in terrain_of(square) if not isinstance(o, Wall | type(brush))), brush),
            )

    def _fill(self, square: Square, held: tuple[Occupant, ...]) -> None:
        if self._stroke and held != terrain_of(square):
            self.before_change()
            self._stroke.held.setdefault(square, terrain_of(square))
            set_terrain(square, held)
            self.touched.add(square)

    def _state(self, squares: Iterable[Square] = ()) -> _State:
        maze, held = self.maze, {square: terrain_of(square) for square in squares}
        return _State(maze, maze.start, tuple(maze.exits), self._saved, held, self._version)

    def _remember(self, before: _State) -> None:
        self._done.append(before)
        self._undone.clear()
        self._version = object()

    def _travel(self, source: list[_State], destination: list[_State]) -> None:
        self.release()
        if not source:
            return
        self.before_change()
        state = source.pop()
        destination.append(self._state(state.held))
        self.maze, self._saved = state.maze, state.saved
        self.maze.start, self.maze.exits = state.start, list(state.exits)
        self._version = state.version
        for square, held in state.held.items():
            set_terrain(square, held)
        self.touched |= {state.start, *state.held}

    def _at(self, position: Position) -> Square | None:
        row, col = position
        return (
            self.maze[row, col]
            if 0 <= row < self.maze.height and 0 <= col < self.maze.width
            else None
        )


def _line(one: Position, other: Position) -> Iterator[Position]:
    """The positions after one and up to the other, each beside the last: a wall with no gaps."""
    (row, col), down, across = one, other[0] - one[0], other[1] - one[1]
    rows_gone = cols_gone = 0
    for _ in range(abs(down) + abs(across)):
        if (2 * rows_gone + 1) * abs(across) < (2 * cols_gone + 1) * abs(down):
            row, rows_gone = row + (1 if down > 0 else -1), rows_gone + 1
        else:
            col, cols_gone = col + (1 if across > 0 else -1), cols_gone + 1
        yield row, col
