"""Runs a Python file that the user has named: their occupants, or an exercise."""

from __future__ import annotations

import json
import os
import re
import sys
from io import BytesIO, TextIOWrapper
from types import CodeType, ModuleType
from typing import TypeVar

from .errors import MazeError
from .files import read_bytes, suffix_of

T = TypeVar("T")


def source_of(path: str) -> str:
    """The text of a Python file, or the code in a notebook. Its lines end in \\n."""
    import tokenize

    data = _bytes_of(path)
    if is_notebook(path):
        from .notebooks import source_in

        return source_in(path, data)
    try:
        with tokenize.open(path) as file:
            text = file.read()
    except (SyntaxError, ValueError, LookupError):  # Python would refuse it, but we need not
        text = TextIOWrapper(BytesIO(data), json.detect_encoding(data), "replace").read()
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")  # so that the error has a line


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


def run_file(path: str, code: CodeType | None = None) -> ModuleType:
    """The file as a module. Its `if __name__ == "__main__":` part is not run."""
    code = code or compile(source_of(path), path, "exec", dont_inherit=True)
    module = ModuleType(f"<{path}>")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses look for it there
    folder = os.path.dirname(os.path.abspath(path))
    if folder not in sys.path:
        sys.path.append(folder)
    exec(code, vars(module))
    return module


def classes_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    """The subclasses of `base` that a module defines itself, in order."""
    found = (value for value in vars(module).values() if isinstance(value, type))
    own = (kind for kind in found if kind.__module__ == module.__name__)
    return list(dict.fromkeys(kind for kind in own if issubclass(kind, base)))
