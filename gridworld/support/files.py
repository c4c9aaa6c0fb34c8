"""Reading and writing whole files, with errors that a person can act on."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from .errors import MazeError
from .limits import MAX_BYTES

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath) -> bytes:
    """What a file holds. The name "-" means standard input."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif os.path.isdir(path):
            raise MazeError("this is a folder, not a file.")
        else:
            with open(path, "rb") as file:
                too_long = os.fstat(file.fileno()).st_size > MAX_BYTES
                data = b"" if too_long else file.read(MAX_BYTES + 1)
            if too_long:
                raise _too_long()
    except OSError as error:
        raise MazeError(f"cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise _too_long()
    return data


def replace_file(path: FilePath, data: bytes) -> None:
    """Write a file in one step, so that a full disk or a crash leaves the old one whole."""
    import shutil

    target = os.path.realpath(path)  # through a link, not over it
    draft = os.path.join(os.path.dirname(target), f".gridworld-{os.urandom(6).hex()}.tmp")
    if os.path.exists(target) and not (os.path.isfile(target) and os.access(target, os.W_OK)):
        raise MazeError(f"{os.fspath(path)}: cannot write it: it is read-only, or not a file.")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)  # only once the draft is closed: Windows insists
    except OSError as error:
        # Windows also refuses to replace a file that a spreadsheet has open.
        busy = isinstance(error, PermissionError) and os.path.exists(draft)
        advice = " If another program has it open, close it there." if busy else ""
        raise MazeError(f"{os.fspath(path)}: cannot write it: {error.strerror}.{advice}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def suffix_of(path: FilePath) -> str:
    """The end of a file's name, such as ".svg", in lower case."""
    return os.path.splitext(path)[1].lower()


def require_pillow(job: str) -> None:
    """Explain how to get Pillow, if it is missing."""
    try:
        import PIL  # noqa: F401
    except ImportError:
        raise MazeError(f"{job} needs Pillow. Get it with: python -m pip install Pillow") from None


def _too_long() -> MazeError:
    return MazeError(f"it is too large: the limit is {MAX_BYTES // 2**20} MiB.")
