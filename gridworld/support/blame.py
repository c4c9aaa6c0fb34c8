"""Errors that point at the line of a user's occupant that is at fault."""

from __future__ import annotations

import os
import sys
from weakref import WeakKeyDictionary

from .errors import MazeError, is_users

_DEFINED_AT: WeakKeyDictionary[type, tuple[str, int]] = WeakKeyDictionary()


def notice_class(kind: type) -> None:
    """Remember where a kind of occupant is being defined, and refuse the one likely misspelling."""
    caller = sys._getframe(2)
    _DEFINED_AT[kind] = caller.f_code.co_filename, caller.f_lineno
    if hasattr(kind, "color"):
        raise fault(kind, "color", f"{kind.__name__} defines color. Spell it colour.")


def fault(kind: type, attribute: str, message: str) -> MazeError:
    """An error that points at the line where a user's class defines an attribute."""
    import linecache
    import re

    filename, line = _where_defined(kind, attribute)
    if not is_users(filename):
        return MazeError(message)
    linecache.checkcache(filename)  # it may have been saved since it was last read
    for number, text in enumerate(linecache.getlines(filename)[line:], line + 1):
        if re.match(r"\w", text):  # the class has ended
            break
        if re.match(rf"\s+(def |self\.)?{attribute}\b", text):
            line = number
            break
    return MazeError(f"{filename}, line {line}: {message}")


def beside_class(kind: type, attribute: str, name: object) -> str:
    """The file that an attribute names: beside the class's own file, if there is one there."""
    path = os.path.join(os.path.dirname(_where_defined(kind, attribute)[0]), str(name))
    return os.path.abspath(path if os.path.exists(path) else str(name))


def _where_defined(kind: type, attribute: str) -> tuple[str, int]:
    owner = next((c for c in kind.__mro__ if attribute in vars(c) and c in _DEFINED_AT), kind)
    return _DEFINED_AT.get(owner, ("<frozen>", 0))
