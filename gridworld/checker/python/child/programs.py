"""Runs a student's whole file as `python` would, on an input of ours, and keeps what it prints."""

from __future__ import annotations

import atexit
import builtins
import fileinput
import io
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

MOST_READ = 2**22  # bytes of what a program has printed


def run_program(run: Callable[[], object], path: str, text: str, reads_stdin: bool) -> str:
    """What it prints. The text is its standard input, or else a file that is its one argument."""
    given, printed = file_with(text), Path(_folder().name, "printed.txt")
    report = sys.stdout  # which is the RunRecorder's
    errors: list[BaseException] = []
    at_exit: list[Callable[[], object]] = []

    def register(function: Any, *arguments: Any, **keywords: Any) -> Any:
        at_exit.append(partial(function, *arguments, **keywords))
        return function

    with ExitStack() as stack:
        stack.enter_context(redirected(0, given if reads_stdin else os.devnull, "rb"))
        stack.enter_context(redirected(1, printed, "wb"))
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        stdout = io.TextIOWrapper(_Stdout(report.buffer), "utf-8", newline="\n", write_through=True)
        opened: list[Any] = [stdout]
        for stand_in in (
            _replaced(vars(sys), stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout),
            _replaced(vars(sys), argv=[path] if reads_stdin else [path, given]),
            _replaced(vars(builtins), input=partial(_input, report), open=partial(_open, opened)),
            _replaced(vars(threading), excepthook=lambda crash: errors.append(crash.exc_value)),
            _replaced(vars(atexit), register=register),
            _replaced(sys.modules, __main__=None),
        ):
            stack.enter_context(stand_in)
        stack.callback(fileinput.close)
        threads = set(threading.enumerate())
        try:
            run()
        except SystemExit as ending:
            if isinstance(ending.code, str):
                print(ending.code, file=report)
        for thread in set(threading.enumerate()) - threads:  # the usual way to a deeper stack
            thread.join()
        for error in errors:
            if not isinstance(error, SystemExit):
                raise error
        for function in reversed(at_exit):
            function()
        for stream in sys.stdout, *opened:
            with suppress(ValueError, AttributeError):  # it is closed, or is no file
                stream.flush()
    with printed.open("rb") as file:
        return file.read(MOST_READ).decode("utf-8", "replace")


def file_with(text: str) -> str:
    """The name of a file that holds this text, until the next is asked for."""
    path = Path(_folder().name, "maze.txt")
    path.write_bytes(text.encode("utf-8"))
    return str(path)


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


def _input(report: Any, prompt: object = "") -> str:
    """A prompt is shown in the report, but is no part of the result."""
    report.write(str(prompt))
    if not (line := sys.stdin.readline()):
        raise EOFError("there was no more input to read")
    if prompt:
        report.write(line)  # as it would look at a keyboard
    return line.removesuffix("\n")


def _open(opened: list[Any], file: Any, *arguments: Any, **keywords: Any) -> Any:
    """If open(0) could close the stream, it might do so in a later run, when it is collected."""
    number = {"/dev/stdin": 0, "/dev/stdout": 1}.get(str(file), file)
    if number not in (0, 1):
        return io.open(file, *arguments, **keywords)  # noqa: SIM115, UP020
    keywords["closefd"] = False
    opened.append(io.open(number, *arguments, **keywords))  # noqa: SIM115, UP020
    return opened[-1]


class _Stdout(io.FileIO):
    """Standard output, with a copy for the report and the window."""

    def __init__(self, copy: Any) -> None:
        super().__init__(1, "w", closefd=False)
        self.copy = copy

    def write(self, data: Any) -> int:
        self.copy.write(data)
        return super().write(data)

    def close(self) -> None:
        """A student who wraps it anew drops our wrapper, which would close it."""


@contextmanager
def redirected(stream: int, path: str | Path, mode: str) -> Iterator[None]:
    """It is the real stream that changes, so os.read(0, n) and the like work too."""
    usual = os.dup(stream)
    with open(path, mode) as file:
        os.dup2(file.fileno(), stream)
    try:
        yield
    finally:
        os.dup2(usual, stream)
        os.close(usual)


@contextmanager
def _replaced(names: dict[str, Any], **new: Any) -> Iterator[None]:
    usual = {name: names[name] for name in new}
    names.update(new)
    try:
        yield
    finally:
        names.update(usual)
