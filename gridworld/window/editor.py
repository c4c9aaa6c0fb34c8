"""Changes to a Maze, a stroke at a time, with undo and redo."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridworld.actor import Actor
from gridworld.engine.building import from_plan
from gridworld.engine.census import Census
from gridworld.engine.contents import Terrain, is_blocked, is_wall, set_terrain, terrain_of
from gridworld.engine.notation import Plan
from gridworld.engine.positions import Position
from gridworld.engine.validation import check_attributes
from gridworld.maze import Maze
from gridworld.occupant import Occupant, Wall, matches, state_of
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
    """How things stood before an edit, and the `changes` that it made to Squares."""

    maze: Maze
    start: Square
    exits: tuple[Square, ...]
    saved: _Saved  # shared by every state between one New or Open and the next
    changes: list[tuple[Square, Terrain, Terrain]]  # each with what it held before, and after
    version: object  # stands for the maze as it was then


class Editor:
    """A Maze, its history, and the file that it belongs to."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.brush: Brush = maze.engine.notation.wall
        self.touched: set[Square] = set()  # since the last time that somebody emptied this
        self.shows_start = True  # A game may not, and then the start makes way for a Wall.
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
        is_end = square is maze.start and self.shows_start
        is_end |= square in maze.exits and brush not in (ERASE, EXIT)
        on_an_actor = brush == ERASE and any(held.is_actor for held in square.occupants)
        if is_end and not (on_an_actor or isinstance(brush, Actor)):
            self._holding = square
        elif brush == START:
            self._holding = maze.start
        if isinstance(brush, str):
            self._removing = square in maze.exits
        else:
            self._removing = any(_is_like(held, brush) for held in square.occupants)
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
        if before and before != self._state():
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
        pairs = (pair for rows in zip(old.rows, new.rows) for pair in zip(*rows))
        for before, after in pairs:
            if terrain := terrain_of(before):
                set_terrain(after, tuple(held for held in terrain if not held.is_actor))
        if old.actors():
            _copy_actors(old, new)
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
        taken = (square is maze.start and self.shows_start) or square in maze.exits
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
            self._fill(square, tuple(o for o in terrain_of(square) if not _is_like(o, brush)))
        elif brush.is_actor:  # a new one, which may stand on the start or an exit
            if not any(_is_like(held, brush) for held in square.occupants):
                held = (each for each in terrain_of(square) if not isinstance(each, Wall))
                self._fill(square, (*held, maze.engine.notation.another(brush)))
        elif not taken and not (isinstance(brush, Portal) and len(maze.squares_with(brush)) >= 2):
            self._put(square, brush)

    def _put(self, square: Square, brush: Occupant) -> None:
        """A Wall goes on top of what is there. Anything else clears the Wall, and its own kind."""
        maze = self.maze
        check_attributes(brush, square)
        kept = [held for held in terrain_of(square) if not isinstance(held, Wall | type(brush))]
        if isinstance(brush, Wall) and maze.engine.cast.actors:
            if any(held.is_actor for held in kept):
                return
            kept = []  # or a fire would find the Tree that is under it
        if square is maze.start and brush.blocks:
            others = (each for each in maze if each is not square and not is_blocked(each))
            maze.start = next(others, square)
        self._fill(square, (*kept, brush))

    def _fill(self, square: Square, held: tuple[Occupant, ...]) -> None:
        if self._stroke and held != terrain_of(square):
            self.before_change()
            self._stroke.changes.append((square, terrain_of(square), held))
            set_terrain(square, held)
            self.touched.add(square)

    def _state(self) -> _State:
        maze = self.maze
        return _State(maze, maze.start, tuple(maze.exits), self._saved, [], self._version)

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
        backwards = [(square, after, before) for square, before, after in reversed(state.changes)]
        destination.append(self._state()._replace(changes=backwards))
        self.maze, self._saved = state.maze, state.saved
        self.maze.start, self.maze.exits = state.start, list(state.exits)
        self._version = state.version
        for change in backwards:
            _change(*change)
        self.touched |= {state.start, *(square for square, _, _ in backwards)}

    def _at(self, position: Position) -> Square | None:
        row, col = position
        return (
            self.maze[row, col]
            if 0 <= row < self.maze.height and 0 <= col < self.maze.width
            else None
        )


def _change(square: Square, old: Terrain, new: Terrain) -> None:
    """Make the difference between the two, and leave alone what Actors have done meanwhile."""
    now = terrain_of(square)
    if list(map(id, now)) != list(map(id, old)):
        gone, there = set(map(id, old)) - set(map(id, new)), set(map(id, old + now))
        for held in old:
            if id(held) in gone and isinstance(held, Actor) and held.square:
                held.square.remove(held)
        added = [held for held in new if id(held) not in there]
        new = (*(held for held in now if id(held) not in gone), *added)
    set_terrain(square, new)


def _copy_actors(old: Maze, new: Maze) -> None:
    """Put a twin of each Actor in the same place in another Maze, if it has such a place.

    Where an Actor's attributes name a Square, an Actor or the Maze, its twin's name their twins.
    """
    twins: dict[int, Any] = {id(old): new, id(old.wall): new.wall, id(old.mark): new.mark}
    for square in old:  # one that has been cut off becomes the nearest that is left
        row, col = min(square.rowNum, new.height - 1), min(square.colNum, new.width - 1)
        twins[id(square)] = new[row, col]
    twins.update((id(actor), object.__new__(type(actor))) for actor in old.actors())
    for actor in old.actors():
        twin, state = twins[id(actor)], deepcopy(state_of(actor), twins)
        home = state.pop("square")
        for name, value in state.items():
            setattr(twin, name, value)
        if actor.square and actor.square.position == home.position:
            home.add(twin)


def _is_like(held: Occupant, brush: Occupant) -> bool:
    """Whether this brush paints such things. No two Actors match, so their kind must do."""
    if brush.is_actor:
        return (type(held), held.symbol) == (type(brush), brush.symbol)
    return matches(held, brush)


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
