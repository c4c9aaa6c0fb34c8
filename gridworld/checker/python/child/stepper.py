"""Follows an answer as any other program is followed, but knowing the maze that it is given."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from types import FrameType
from typing import Any

from gridworld.engine.positions import Position
from gridworld.lab import LabMaze
from gridworld.maze import Maze
from gridworld.square import Square
from gridworld.support.words import count
from gridworld.trace.program.followers import Desk, Members, Rows, Table
from gridworld.trace.program.logs import members_layer, table_layer
from gridworld.trace.program.stepper import LineRecorder
from gridworld.trace.program.values import Numbers, Values
from gridworld.trace.spelling import attributes_of
from gridworld.trace.story import Layer, Moment, Value

from .open_list import ListEvent, in_full, kind_of, open_list_in

MOST_STEPS, MOST_WORK = 8_000, 1_500_000  # after which only the events are kept
LIBRARYS_OWN = {f"self.{name}" for name in (*vars(Maze(1, 1)), "checkAndAdd_takes_two", "watcher")}


class Stepper(LineRecorder):
    """`events` has what the maze has seen, and `printed` gives all that has been printed so far."""

    is_thorough = True

    def __init__(
        self, source: str, shape: Position, events: Any, printed: Callable[[], str], by_line: bool
    ) -> None:
        super().__init__(Desk(_Cells(), self._moved))
        self.source, self.shape, self.events, self.printed = source, shape, events, printed
        self.by_line = by_line  # or else only the open list is wanted
        self._squares = _Squares("square", self.desk)
        self._grids: set[str] = set()  # the variables that have been the size of the maze
        self._has_shared_rows = False
        self._progress = [(0, 0)]  # after each step, how many events and printed characters

    def source_of(self, file: str) -> str:
        return self.source

    def look_further(self) -> bool:
        """Our own code changes their Squares, and a module that is not followed their lists."""
        for follower in self.followers.values():
            if isinstance(follower, Members) and follower.has_changed_length():
                follower.look("all", [])
        if self._squares.thing is not None and self._is_kept(len(self.lines)):
            self._squares.look("all", [])
        del self._progress[len(self.lines) + 1 :]
        if self._is_kept(len(self.lines)):
            self._progress.append((len(self.events), len(self.printed())))
        return self._progress[-2:] != [self._progress[-1]] * 2

    def facts(self) -> dict[str, Any]:
        """The events, less those of lists that are not the open list, and what else was seen."""
        self.end_step()
        events = list(self.events)
        best = open_list_in(events)
        kept = [index for index, event in enumerate(events) if event[3:4] in ((), (best,))]
        events, container = [events[index] for index in kept], kind_of(best)
        facts = {
            "slow-queue": best and container == "queue" and type(best.thing) is list,
            "shared-rows": self._has_shared_rows,
            "has-marks": any(map(_holds_marks, self.followers.values())),
        }
        report: dict[str, Any] = {
            "events": [event[:3] for event in events if container or len(event) == 3],
            "container": container,
            "facts": [*filter(facts.get, facts)],
        }
        if self.by_line:
            moments = [each._replace(step=bisect_left(kept, each.step)) for each in self.moments()]
            cut_short = len(self._progress) <= len(self.lines)
            report["observed"] = [*in_full(events, best), moments, cut_short]
        return report

    def moments(self) -> Iterator[Moment]:
        """One for each step, and one before it if other variables have come into view."""
        variables: dict[float, dict[str, Value | None]] = defaultdict(dict)
        entries: dict[float, list[tuple[str, Position, Value | None]]] = defaultdict(list)
        for name, history in self.variables.items():
            for step, value in history:
                variables[step][name] = value
        for layer in self._layers():
            for cell, history in layer.cells.items():
                for (_, old), (step, new) in pairwise([(0.0, None), *dict(history).items()]):
                    if old != new:
                        entries[step].append((layer.name, cell, new))
        text = self.printed()
        for step, line in enumerate(self.lines[: len(self._progress) - 1], 1):
            (before, first), (after, last) = self._progress[step - 1 : step + 1]
            if variables[step - 0.5] or entries[step - 0.5]:
                yield Moment(0, before, "", variables[step - 0.5], entries[step - 0.5])
            yield Moment(line, after, text[first:last], variables[step], entries[step])

    def _layers(self) -> Iterator[Layer]:
        for follower in self.followers.values():
            is_grid = follower.name in self._grids
            if isinstance(follower, Members):
                if not is_grid:
                    yield members_layer(follower, (0, 1), joins=False)
            elif is_grid or not isinstance(follower, Rows):
                yield table_layer(follower.name, follower.logs[""], (0, 1), is_grid)
        for part, log in self._squares.logs.items():
            if part:
                yield table_layer(f"square.{part}", log, (0, 1), began_full=False)

    def _is_kept(self, step: int) -> bool:
        is_next = len(self._progress) > step
        return self.by_line and is_next and step < MOST_STEPS and self.desk.work < MOST_WORK

    def _moved(self, members: Members, item: object, joined: bool) -> None:
        hides_another = self._outer.get(members.name, members.thing) is not members.thing
        if not (hides_another or members.name in self._grids) and (cell := cell_in(item)):
            kind = "add" if joined else "take"
            self.events.append(ListEvent(kind, cell, self.line, members, item))

    def _in_view(self, frame: FrameType) -> dict[str, Any]:
        for thing in frame.f_locals.values() if self.by_line else ():
            if isinstance(thing, Maze) and thing is not self._squares.thing:
                self._squares.follow(thing)
        return super()._in_view(frame)

    def _note(self, name: str, thing: Any, assigned: bool = True, depth: int = 1) -> Value | None:
        is_ours = isinstance(thing, Maze | LabMaze)
        if is_ours or type(thing).__module__.startswith("gridworld.course"):  # Pacman's problem
            return None
        if name in LIBRARYS_OWN and self._frame and isinstance(self._frame.f_locals["self"], Maze):
            return None
        if not self._is_grid(thing) and not (name in self._grids and type(thing) is list):
            return super()._note(name, thing, assigned, depth)
        self._grids.add(name)
        is_one_row = len(thing) > 1 and all(row is thing[0] for row in thing)
        self._has_shared_rows |= is_one_row and len(set(map(repr, thing[0]))) <= 2
        super()._note(name, thing, assigned, depth)
        return Value(f"{count(len(thing), 'row')} of {len(thing[0])}" if thing else "[]")

    def _is_grid(self, thing: Any) -> bool:
        """Whether it is rows the size of the maze, either way round, and not a list of paths."""
        if type(thing) is not list or not thing or any(type(row) is not list for row in thing):
            return False
        ends = [(cell_in(row[0]), cell_in(row[-1])) for row in thing if row]
        paths = all(first and last and first == ends[0][0] != last for first, last in ends)
        return sorted((len(thing), len(thing[0]))) == sorted(self.shape) and not paths


class _Squares(Table):
    """What has been written on the Squares of a Maze."""

    def look(self, how: str, keys: list[Any]) -> None:
        for row in vars(self.thing).get("rows", ()):
            for square in (each for each in row if isinstance(each, Square)):
                self.put((square.rowNum, square.colNum), square, False)

    def _parts_of(self, cell: Numbers, item: Any) -> dict[str, Any]:
        return {"distance": item.distance, "previous": item.previous, **vars(item)}


class _Cells(Values):
    """An exercise says in which order a position's numbers come, so none is left in doubt."""

    def numbers(self, thing: Any, depth: int = 3) -> Numbers:
        return cell_in(thing) or ()


def _holds_marks(follower: Any) -> bool:
    if isinstance(follower, Rows):
        return any(entry.value and entry.value.text == "True" for entry in follower.logs[""])
    return isinstance(follower.thing, set) and len(follower.thing) > 1


def cell_in(item: Any) -> tuple[int, int] | None:
    """The position that an item stands for: a cell, a Square, or a tuple or path that holds one."""
    if isinstance(item, Square):
        return item.rowNum, item.colNum
    if not isinstance(item, tuple | list):
        inside = attributes_of(item)  # a Node of their own
        if type(inside.get("row")) is type(inside.get("col")) is int:
            return inside["row"], inside["col"]
        parts = (part for part in inside.values() if isinstance(part, Square | tuple))
        return cell_in(next(parts, ())) if inside and not isinstance(item, Maze | LabMaze) else None
    if not item:
        return None
    if isinstance(item, list) and isinstance(item[-1], tuple):  # the whole path so far
        return cell_in(item[-1])
    for part in item[:4]:
        if isinstance(part, Square | tuple):
            return cell_in(part)
    if list(map(type, item[:3])) == [float, int, int]:  # a priority comes first
        return item[1], item[2]
    numbers = len(item) >= 2 and type(item[0]) is type(item[1]) is int
    return (item[0], item[1]) if numbers and (isinstance(item, tuple) or len(item) == 2) else None
