"""A Maze that is being played: its ticks, keys and clicks, and the way back through them.

It needs no window and no thread. For what to draw, see drawing/live.py.
"""

from __future__ import annotations

import sys
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from functools import lru_cache
from itertools import takewhile
from time import monotonic
from types import FrameType
from typing import Any, NamedTuple

from gridworld.actor import Actor
from gridworld.engine.positions import Position
from gridworld.maze import Maze
from gridworld.occupant import state_of
from gridworld.search import Result, Space, run
from gridworld.square import Square
from gridworld.support.errors import MazeError, describe, is_users
from gridworld.support.limits import MAX_HISTORY_BYTES, MAX_SECONDS_A_TURN
from gridworld.support.lines import follow_under_way, following

from .checkpoint import Checkpoint
from .spelling import spelt

NOT_REWOUND = (
    "Stepping back rewinds the maze, the attributes of all that is in it, and `random`. It does "
    "not rewind a global variable, a class's attribute, a generator, or what has been printed."
)
MOST_SEARCHES = 1000  # to keep from the keys and clicks between two ticks

_is_users = lru_cache(maxsize=256)(is_users)


class ActorError(MazeError):
    """A crash or an endless loop in an Actor's turn. Its text says all of the below."""

    actor: Actor | None
    tick: int  # counted from 1; for a key or a click, the number of ticks so far
    line: tuple[str, int] | None  # the user's file, and the line in it


class OutOfTime(BaseException):
    """Unwinds an endless loop. It is no Exception, so a user's `except Exception` lets it by."""

    def __init__(self, if_ignored: Callable[[], None]) -> None:
        self.if_ignored = if_ignored

    def __del__(self) -> None:
        self.if_ignored()  # a bare `except:` has caught it, and thrown it away


class PlayState(NamedTuple):
    """One entry of the history."""

    checkpoint: Checkpoint
    searches: list[tuple[Actor, Result]]
    moves: int  # the ticks, keys and clicks that led to it
    size: int  # in bytes


class Playthrough:
    """Plays a Maze in place. It is always the same Maze, with the same Squares and Actors.

    `tick`, `press` and `click` each either finish, or raise an ActorError with the Maze put back as
    it was. Each is one step of the history. The Maze may be edited freely between them.

    A turn that lasts over `patience` seconds is taken for an endless loop. Watching for one slows
    the user's code, so a caller with another way to stop it may pass None. `memory` is the most
    bytes of history to keep, past which the oldest steps are forgotten.
    """

    def __init__(
        self,
        maze: Maze,
        patience: float | None = MAX_SECONDS_A_TURN,
        memory: int = MAX_HISTORY_BYTES,
    ) -> None:
        self.maze, self.patience, self.memory = maze, patience, memory
        self.searches: list[tuple[Actor, Result]] = []  # made in the last tick, and since
        self.past: deque[PlayState] = deque()  # so `back` works while this is not empty
        self.future: list[PlayState] = []  # and `forward` while this is not
        self._moves = self._bytes = 0
        self._beginning: PlayState | None = None

    def has(self, hook: str) -> bool:
        """Whether any Actor has its own act, on_key or on_click."""
        kinds = set(map(type, self.maze.actors()))
        return any(getattr(kind, hook) is not getattr(Actor, hook) for kind in kinds)

    def tick(self) -> None:
        """Let each Actor act. After going back, this makes a new future in place of the old."""
        self._do(self.maze.tick, f"in tick {self.maze.ticks + 1:,}", is_tick=True)

    def press(self, key: str) -> None:
        """Tell the Actors of a key, if any has an on_key."""
        if self.has("on_key"):
            self._do(lambda: self.maze.press(key), f"at the key {key!r}, {self._when()}")

    def click(self, square: Square | Position) -> None:
        """Tell the Actors of a click, if any has an on_click."""
        if self.has("on_click"):
            self._do(lambda: self.maze.click(square), f"at a click on {square}, {self._when()}")

    def back(self) -> bool:
        """Undo the last tick, key or click, and any edit since. False if there is none to undo."""
        if not self.past:
            return False
        self.future.append(self._now())
        self._bytes -= self.past[-1].size
        self._go_to(self.past.pop())
        return True

    def forward(self) -> bool:
        """Undo a `back`, without running anybody's code. False if there is none to undo."""
        if not self.future:
            return False
        self._remember(self._now())
        self._go_to(self.future.pop())
        return True

    def restart(self) -> None:
        """Go to just before the first tick, key or click. `back` undoes even this."""
        if self._beginning and self._moves:
            self._remember(self._now())
            self.future.clear()
            self._go_to(self._beginning)

    def searches_by(self, actor: Actor) -> list[Result]:
        """Those that it made in this tick. `recording.trace_of` replays one, as the maze was."""
        return [result for searcher, result in self.searches if searcher is actor]

    def attributes(self, actor: Actor) -> dict[str, str]:
        """An Actor's attributes, each in a few characters. None of the user's code is run."""
        state = {name: value for name, value in state_of(actor).items() if name != "maze"}
        if state.get("carrying") is Actor.carrying:
            del state["carrying"]
        return {name: spelt(value) for name, value in state.items()}

    def _do(self, action: Callable[[], None], when: str, is_tick: bool = False) -> None:
        if self.maze.stopped:
            return
        before = self._now()
        try:
            searches = watched(self.maze, action, when, self.patience)
        except BaseException as error:
            before.checkpoint.restore()  # even after Ctrl-C
            if isinstance(error, ActorError):
                error.tick = self.maze.ticks + 1 if is_tick else self.maze.ticks
            raise
        if not self._moves:
            self._beginning = before
        self._moves += 1
        self.searches = searches if is_tick else [*self.searches, *searches][-MOST_SEARCHES:]
        self.future.clear()
        self._remember(before)

    def _now(self) -> PlayState:
        nearest = self.past[-1] if self.past else None
        checkpoint = Checkpoint(self.maze, nearest and nearest.checkpoint)
        # A Result keeps what each Square held, and the Squares that were visited.
        squares = self.maze.height * (self.maze.width + 16)
        results = sum(2000 + 9 * (squares + len(result.visited)) for _, result in self.searches)
        return PlayState(checkpoint, self.searches, self._moves, checkpoint.size + results)

    def _remember(self, state: PlayState) -> None:
        self.past.append(state)
        self._bytes += state.size
        while self._bytes > self.memory and len(self.past) > 1:
            self._bytes -= self.past.popleft().size

    def _go_to(self, state: PlayState) -> None:
        state.checkpoint.restore()
        self.searches, self._moves = state.searches, state.moves

    def _when(self) -> str:
        return f"after tick {self.maze.ticks:,}" if self.maze.ticks else "before the first tick"


def watched(
    maze: Maze, action: Callable[[], None], when: str, patience: float | None
) -> list[tuple[Actor, Result]]:
    """Do a tick or the like, and give the searches that were made in it; or raise an ActorError."""
    cast, searches = maze.engine.cast, list[tuple[Actor, Result]]()
    turn, deadline = object(), 0.0

    def on_search(found: Result | Square) -> None:
        if isinstance(found, Square):  # markReachable's waves are those of bfs, with no goal
            found = run(Space(maze, found, goal=[], order="NSWE"), "bfs")
        searches.append((cast.acting, found))

    def on_line(frame: FrameType, event: str, argument: object) -> None:
        nonlocal turn, deadline
        if cast.acting is not turn:
            turn, deadline = cast.acting, monotonic() + (patience or 0)
        elif monotonic() > deadline and event == "line":
            raise OutOfTime(lambda: watch_again(frame))

    def watch_again(frame: FrameType) -> None:
        if cast.on_search is on_search:  # the turn is not over
            calls = (call for call, _ in traceback.walk_stack(frame))
            inside = takewhile(lambda call: call is not caller, calls)
            follow_under_way([c for c in inside if _is_users(c.f_code.co_filename)], on_line)

    caller, cast.on_search = sys._getframe(), on_search
    try:
        with following(_is_users, on_line) if patience else nullcontext():
            action()
    except (Exception, SystemExit, OutOfTime) as error:
        raise _report(error, cast.acting, when, patience) from error
    finally:
        cast.on_search = None
    return searches


def _report(error: BaseException, actor: Any, when: str, patience: float | None) -> ActorError:
    lines = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
    line = next((each for each in reversed(lines) if is_users(each[0])), None)
    place = f"{line[0]}, line {line[1]}: " if line else ""
    who = f"the {type(actor).__name__}" if actor else "an Actor"
    if actor and isinstance(actor.square, Square):
        who += f" at {actor.square}"
    if isinstance(error, OutOfTime):
        what = (
            f"{place}this was still running after {patience:g} seconds. Is it an endless loop? "
            "A turn should make one move and return, since it is called again in the next tick."
        )
    else:
        what = describe(error)
        if line and not what.startswith(line[0]):
            what = place + what
    report = ActorError(f"{what}\nIt happened to {who}, {when}.")
    report.actor, report.line = actor, line
    return report
