"""How gridworld says that something is wrong, and where."""

from __future__ import annotations

import os

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


class MazeError(ValueError):
    """Bad input. The message says what happened, where, and what to try."""


class TextError(MazeError):
    """Bad input at a line, and perhaps a column, of some text. Both count from 1."""

    def __init__(self, message: str, line: int, column: int | None = None) -> None:
        place = f"line {line}" if column is None else f"line {line}, column {column}"
        super().__init__(f"{place}: {message}")


def describe(error: BaseException) -> str:
    """An exception in one line, led by the last line of the user's own code that it passed."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    if isinstance(error, MazeError):
        return str(error)
    import traceback

    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if is_users(frame.f_code.co_filename):
            place = f"{frame.f_code.co_filename}, line {line}: "
    message = str(error)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        # What a search is handed while it is watched is, to its writer, a plain Space or Heap.
        message = message.replace("'Watched", "'").replace("'StateSquare", "'Square") + _meant(
            error
        )
    return f"{place}{type(error).__name__}: {message}"


def _meant(error: AttributeError) -> str:
    import difflib

    wanted, names = str(error.name), [name for name in dir(error.obj) if name[0] != "_"]
    near = [name for name in names if name.startswith(wanted)]
    near += difflib.get_close_matches(wanted, names, 1, 0.75)
    return f". Did you mean {near[0]}?" if near and near[0] != wanted else ""


def is_users(filename: str) -> bool:
    """Whether a source file is the user's, and not ours or Python's."""
    return not filename.startswith((_PACKAGE, _STANDARD_LIBRARY, "<frozen"))


def unknown(what: str, name: object, choices: list[str]) -> MazeError:
    """The error for a name that is not one of the choices."""
    import difflib

    near = difflib.get_close_matches(str(name).lower(), choices, n=1)
    guess = f" Did you mean {near[0]}?" if near else ""
    return MazeError(
        f"there is no {what} called {name!r}.{guess}\nChoose from: {', '.join(choices)}"
    )
