"""Runs a file just as Python would, or calls a function, and records it. All in this process."""

from __future__ import annotations

import gc
import io
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from types import FrameType, ModuleType
from typing import Any

from gridworld.support.errors import MazeError, describe, is_users
from gridworld.support.lines import following
from gridworld.support.memory import collecting_seldom
from gridworld.support.userfiles import source_of

from .followers import Desk
from .stepper import LineRecorder
from .values import Values

MOST_STEPS = 1_000_000
MOST_WORK = 60_000_000
MOST_LINES = 10_000_000  # after which the program is stopped
OPEN_FILES = {io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom}
HEADROOM = 40  # calls, so that watching a deep recursion does not make it too deep


class Endless(BaseException):
    """Stops a program. It is no Exception, so that theirs does not catch it."""


class Recorded(LineRecorder):
    """One whole run: its steps, what it printed, and how it ended."""

    def __init__(self, name: str, sources: dict[str, str]) -> None:
        super().__init__(Desk(Values()))
        self.name, self._sources = name, sources
        self.prints: list[tuple[float, str]] = []  # each with its step
        self.error: str | None = None
        self.status = 0  # with which Python would exit
        self.opening = 0  # the step to show first
        self.cut_short = ""  # why only the beginning was kept, if so
        self._lines_run = 0

    @property
    def outcome(self) -> str:
        """How it ended."""
        return self.error or f"{self.name} ran to its end."

    def source_of(self, file: str) -> str:
        return self._sources.get(file) or super().source_of(file)

    def note_print(self, text: str) -> None:
        """The running line has printed this, and so is worth a step."""
        self._resumed = False
        if len(self.prints) < MOST_STEPS:
            self.prints.append((len(self.lines) + 1, text))

    def run(self, work: Callable[[], object], is_theirs: Callable[[str], bool]) -> None:
        """Do some work, and record what it does in their files."""
        depth = len(traceback.extract_stack()) + HEADROOM
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(usual + depth)
        try:
            tee = redirect_stdout(_Tee(sys.stdout, self))
            with tee, collecting_seldom(), following(cache(is_theirs), self._count, self._count):
                work()
        except SystemExit as ending:
            self.status = ending.code if isinstance(ending.code, int) else int(bool(ending.code))
            if ending.code and not isinstance(ending.code, int):
                print(ending.code, file=sys.stderr)
        except BaseException as error:
            self._crashed(error, is_theirs)
        finally:
            sys.setrecursionlimit(usual)
        if not self.cut_short:
            self.desk.step = len(self.lines)
            self.look_at_all()
        self.opening = min(self.opening or len(self.lines), len(self.lines))

    def _count(self, frame: FrameType, event: str, argument: object) -> Any:
        self._lines_run += 1
        if len(self.lines) < MOST_STEPS and self.desk.work < MOST_WORK:
            self.look(frame, event, argument)
        elif not self.cut_short:
            self.cut_short = f"The run is long: only its first {len(self.lines):,} steps are kept."
        if self._lines_run > MOST_LINES:
            raise Endless

    def _crashed(self, error: BaseException, is_theirs: Callable[[str], bool]) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if is_theirs(frame.filename)]
        where = (
            f"{os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno}: " if theirs else ""
        )
        self.status = 1
        if isinstance(error, Endless):
            why = f"it was stopped after {MOST_LINES:,} lines, so this loop may never end."
        elif isinstance(error, KeyboardInterrupt):
            why = "you stopped it here."
        else:
            ending = traceback.format_exception_only(error)
            why = ending[-1].strip()
            start = frames.index(theirs[0]) if theirs else 0
            told = traceback.format_list([f for f in frames[start:] if not _is_ours(f.filename)])
            sys.stderr.writelines(["Traceback (most recent call last):\n", *told, *ending])
        self.error = where + why
        if error is self.raised[0]:
            self.opening = self.raised[1]
        elif not self.cut_short:
            self.end_step()


def _is_ours(file: str) -> bool:
    return os.path.dirname(file) == os.path.dirname(__file__)


class _Tee:
    """Standard output, with a copy kept."""

    def __init__(self, stream: Any, run: Recorded) -> None:
        self._stream, self._run = stream, run

    def write(self, text: str | bytes) -> Any:
        written = self._stream.write(text)
        kept = text if isinstance(text, str) else bytes(text).decode("utf-8", "replace")
        self._run.note_print(kept)
        return written

    def writelines(self, lines: Sequence[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Tee(found, self._run) if name == "buffer" else found


def record_file(
    path: str, arguments: Sequence[str] = (), stdin: str | None = None, source: str | None = None
) -> Recorded:
    """Run `python PATH ARGUMENTS`. `stdin` stands for its input, and `source` for its text."""
    file, source = os.path.abspath(path), source_of(path) if source is None else source
    try:
        code = compile(source, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise MazeError(describe(error).replace(file, path)) from None
    run, folder = Recorded(os.path.basename(path), {file: source}), os.path.dirname(file)
    with _as_main(file, [path, *arguments], stdin) as module:
        run.run(
            lambda: exec(code, vars(module)),
            lambda name: name == file or (name.startswith(folder + os.sep) and _is_users(name)),
        )
    return run


def record_call(function: Callable[..., Any], arguments: Sequence[Any]) -> Recorded:
    """Call a function, and follow it into any other of the user's."""
    if not callable(function):
        raise MazeError("give watch the function and then its arguments: watch(bfs, grid, start)")
    run = Recorded(getattr(function, "__name__", "the call"), {})
    run.run(lambda: function(*arguments), _is_users)
    return run


def _is_users(file: str) -> bool:
    return is_users(file) and file != "<string>" and "-packages" not in file


@contextmanager
def _as_main(file: str, argv: list[str], stdin: str | None) -> Iterator[ModuleType]:
    """Python as a program finds it, and afterwards as it was."""
    module, folder = ModuleType("__main__"), os.path.dirname(file)
    module.__file__ = file
    before = sys.argv, sys.path, sys.stdin, sys.stderr, os.getcwd(), dict(sys.modules)
    for name in before[-1]:  # their queue.py comes before Python's
        if os.path.isfile(os.path.join(folder, f"{name}.py")):
            del sys.modules[name]
    sys.argv, sys.path, sys.modules["__main__"] = argv, [folder, *sys.path], module
    if stdin is not None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    try:
        yield module
    finally:
        for thing in gc.get_objects():  # Python would finish their files as it exits
            if type(thing) in OPEN_FILES:
                with suppress(OSError, ValueError):
                    thing.flush()
        sys.argv, sys.path, sys.stdin, sys.stderr, home, modules = before
        os.chdir(home)
        for name in sys.modules.keys() - modules.keys():
            their_file = getattr(sys.modules[name], "__file__", None) or ""
            if their_file.startswith(folder + os.sep) and _is_users(their_file):
                del sys.modules[name]
        sys.modules.update(modules)
