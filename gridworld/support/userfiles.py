"""Runs a Python file that the user has named: their occupants, or an exercise."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import TypeVar

from .errors import MazeError, describe
from .files import read_bytes, suffix_of

T = TypeVar("T")
SAVE_IT = "Save the file as UTF-8."
AWAITS = 0x80  # inspect.CO_COROUTINE: the flag on a notebook's code that has a top-level `await`


class BrokenSource(MazeError):
    """A file that Python would not take for text."""


def source_of(path: str) -> str:
    """The text of a Python or C file, or the code in a notebook. Its lines end in \\n."""
    from importlib.util import decode_source

    data = _bytes_of(path)
    if is_notebook(path):
        from .notebooks import source_in

        return source_in(path, data)
    try:
        if suffix_of(path) == ".c":  # a compiler lets any byte stand in a comment
            text = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig", "replace"))
        else:
            text = decode_source(data)
    except (SyntaxError, ValueError, LookupError) as error:
        raise _not_text(path, data, error) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BrokenSource(f"{path}, line {line}: it has a zero byte in it. {SAVE_IT}")
    return text


def _not_text(path: str, data: bytes, error: Exception) -> BrokenSource:
    """Python looks in the first two lines for a `coding:` comment, and then reads the rest."""
    fault = error.__context__ if isinstance(error, SyntaxError) else error
    if not isinstance(fault, UnicodeDecodeError):
        return BrokenSource(f"{path}, line 1 or 2: its `coding` comment is wrong ({error}).")
    before = data[: data.find(fault.object) + fault.start]
    line, byte = len((before + b".").splitlines()), fault.object[fault.start]
    return BrokenSource(
        f"{path}, line {line}: Python cannot read the byte 0x{byte:02X}, "
        f"which is not {fault.encoding.upper()} text. {SAVE_IT}"
    )


def is_notebook(path: str) -> bool:
    """Whether a file is a Jupyter notebook, even one that has been renamed to end in .py."""
    renamed = re.match(rb'\s*{\s*"(cells|metadata|nbformat)"', _bytes_of(path)[:80])
    return bool(renamed) or suffix_of(path) == ".ipynb"


def _bytes_of(path: str) -> bytes:
    try:
        return read_bytes(path)
    except MazeError as error:
        raise MazeError(f"{path}: {error}") from None


def lines_of(path: str) -> list[str]:
    """The lines of a Python file, counted as Python counts them."""
    return source_of(path).split("\n")


def top_folder(path: str) -> str:
    """The outermost package that a file is in, or else just its folder."""
    folder = os.path.dirname(os.path.abspath(path))
    while (above := os.path.dirname(folder)) != folder and all(
        os.path.isfile(os.path.join(each, "__init__.py")) for each in (folder, above)
    ):
        folder = above
    return folder


def load_file(path: str) -> ModuleType:
    """The file as a module, or a MazeError that says at which line it failed."""
    try:
        return run_file(path, [compile(source_of(path), path, "exec", dont_inherit=True)])
    except (Exception, SystemExit) as error:
        message = describe(error)
        raise MazeError(message if path in message else f"{path}: {message}") from error


def run_file(path: str, pieces: Sequence[CodeType], module: ModuleType | None = None) -> ModuleType:
    """Run a file's code, as a module. Its `if __name__ == "__main__":` part is not run."""
    module = module or ModuleType(f"<{path}>")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses look for it there
    folder = os.path.dirname(os.path.abspath(path))
    if folder not in sys.path:
        sys.path.append(folder)
    for code in pieces:
        if code.co_flags & AWAITS:
            import asyncio

            asyncio.run(eval(code, vars(module)))
        else:
            exec(code, vars(module))
    return module


def is_loading() -> bool:
    """Whether the caller is inside `load_file`."""
    import traceback

    return any(frame.f_code is load_file.__code__ for frame, _ in traceback.walk_stack(None))


def classes_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    """The subclasses of `base` that a module defines itself, in order."""
    found = (value for value in vars(module).values() if isinstance(value, type))
    own = (kind for kind in found if kind.__module__ == module.__name__)
    return list(dict.fromkeys(kind for kind in own if issubclass(kind, base)))
