"""Reading and writing whole files, with errors that a person can act on."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from contextvars import ContextVar
from typing import BinaryIO

from .errors import MazeError
from .limits import MAX_BYTES

FilePath = str | os.PathLike[str]

EARLIER = "gridworld-earlier"  # the folder to which a command moves what it replaces
# Told of each file, and of what it is about to hold. A command sets it: see cli/outputs.py.
before_writing: ContextVar[Callable[[str, bytes | None], None]] = ContextVar(
    "before_writing", default=lambda path, data: None
)
DRAFT = ".gridworld-{}.tmp"
IS_OPEN = "If another program has it open, close it there."


def read_bytes(path: FilePath) -> bytes:
    """What a file holds. The name "-" means standard input."""
    if path != "-" and os.path.isdir(path):
        raise MazeError("this is a folder, not a file.")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MazeError(f"cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise MazeError(f"it is too large: the limit is {MAX_BYTES // 2**20} MiB.")
    return data


def replace_file(path: FilePath, data: bytes) -> None:
    """Write a file in one step, so that a full disk or a crash leaves the old one whole."""
    if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
        raise _cannot_write(path, "it is read-only, or not a file.")
    try:
        before_writing.get()(os.fspath(path), data)
        write_whole(os.path.realpath(path), data)  # through a link, not over it
    except OSError as error:
        # Windows also refuses to replace a file that a spreadsheet has open.
        busy = isinstance(error, PermissionError) and os.path.exists(path)
        why = f"{error.strerror}. {IS_OPEN}" if busy else f"{error.strerror}."
        raise _cannot_write(path, why) from None


def remove_file(path: FilePath) -> None:
    """Remove a file, if it is there and will go. A command keeps it, as if it were replaced."""
    with suppress(OSError):
        before_writing.get()(os.fspath(path), None)
        os.remove(path)


def require_writable(path: str, is_folder: bool = False) -> None:
    """Find out now, and not after the work, that something cannot be written."""
    if os.path.exists(path) and os.path.isdir(path) != is_folder:
        raise _cannot_write(path, "it is not a folder." if is_folder else "it is a folder.")
    folder = os.path.realpath(path) if is_folder else os.path.dirname(os.path.realpath(path))
    while is_folder and not os.path.exists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)  # those that are missing will be made
    if not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise _cannot_write(path, "its folder is missing or read-only.")
    if os.path.isfile(path):
        try:
            open(path, "r+b").close()
        except OSError as error:
            raise _cannot_write(path, f"{error.strerror}. {IS_OPEN}") from None


def write_whole(target: FilePath, data: bytes) -> None:
    """Write a draft, and give it the file's name only once it is all on the disk."""
    from pathlib import Path

    folder, name = os.path.split(os.path.abspath(target))
    if os.path.exists(target) or not _write_unseen(folder, name, data):
        try:
            _write_by_a_draft(folder, name, data)
        except FileNotFoundError:  # another write to this folder took our draft for a stale one
            _write_by_a_draft(folder, name, data)
    for stale in Path(folder).glob(DRAFT.format("*")):  # which a kill or a power cut has left
        with suppress(OSError):
            os.remove(stale)


def _write_by_a_draft(folder: str, name: str, data: bytes) -> None:
    import shutil

    target, draft = (os.path.join(folder, n) for n in (name, DRAFT.format(os.urandom(4).hex())))
    try:
        if not _write_unseen(folder, os.path.basename(draft), data):
            with open(draft, "xb") as file:
                _fill(file, data)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)  # only once the draft is closed: Windows insists
    finally:
        with suppress(OSError):
            os.remove(draft)


def _write_unseen(folder: str, name: str, data: bytes) -> bool:
    """On most of Linux's disks a file needs no name until it is whole, so a kill leaves nothing."""
    if sys.platform == "linux":
        with suppress(OSError):
            number = os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
            with open(number, "wb") as file:
                _fill(file, data)
                # Python follows the link in /proc only when it is given a src_dir_fd.
                os.link(f"/proc/self/fd/{number}", os.path.join(folder, name), src_dir_fd=number)
            return True
    return False


def _fill(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _cannot_write(path: FilePath, why: str) -> MazeError:
    return MazeError(f"{os.fspath(path)}: cannot write it: {why}")


def suffix_of(path: FilePath) -> str:
    """The end of a file's name, such as ".svg", in lower case."""
    return os.path.splitext(path)[1].lower()


def require_pillow(job: str) -> None:
    """Explain how to get Pillow, if it is missing."""
    try:
        import PIL  # noqa: F401
    except ImportError:
        raise MazeError(f"{job} needs Pillow. Get it with: python -m pip install Pillow") from None
