"""Lists a folder or a zip, and copies its files out within limits, never outside their folder."""

from __future__ import annotations

import errno
import os
import re
import shutil
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gridworld.support.errors import MazeError
from gridworld.support.files import EARLIER

# For a whole download. Past these it is refused.
MOST_ENTRIES = 100_000
MOST_BYTES = 4 * 2**30
# For one student. Past these only that student's row suffers.
MOST_FILES_EACH = 2_000
MOST_BYTES_EACH = 64 * 2**20
DEEPEST = 3  # zips, one inside another

NOT_THEIRS = {"__pycache__", "__MACOSX", "venv", "site-packages"}
NOT_THEIRS |= {EARLIER, "Thumbs.db", "desktop.ini"}
CANNOT_OPEN = (".rar", ".7z", ".tar", ".gz", ".tgz")
ARCHIVES = (".zip", *CANNOT_OPEN)
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class Unreadable(MazeError):
    """One archive or file cannot be used. The message says why, without its name."""


class ListedFile(NamedTuple):
    """A file in a folder or a zip. One whose last part is "" only says that its folder is there."""

    parts: tuple[str, ...]  # its path, from the student's folder or the top of the download
    place: str  # where the teacher can find it, such as download.zip/alex/bfs.py
    size: int
    saved: float  # when, in seconds
    source: Path | tuple[ZipFile, ZipInfo]

    @property
    def is_zip(self) -> bool:
        """Whether its name says that it is a zip."""
        return self.parts[-1].lower().endswith(".zip")

    @property
    def is_archive(self) -> bool:
        """Whether its name says that it holds other files."""
        return self.parts[-1].lower().endswith(ARCHIVES)

    def start(self) -> bytes:
        """Enough of it to tell what it is, or nothing if it cannot be read."""
        with suppress(Unreadable), self.open() as stream:
            return stream.read(2**20)
        return b""

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Its bytes. A zip yields no more than `size` of them, whatever it really holds."""
        with _reading():
            if isinstance(self.source, Path):
                stream: IO[bytes] = open(self.source, "rb")  # noqa: SIM115
            else:
                archive, member = self.source
                if member.flag_bits & 1:
                    raise Unreadable("it needs a password")
                # Python unpacks the rarer methods in one go, so their size cannot be limited.
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise Unreadable("it is not compressed in the usual way (deflate)")
                stream = archive.open(member)
            with stream:
                yield stream


class Workspace(ExitStack):
    """A temporary folder for what is unpacked, and the open zips. Use it in a `with`."""

    def __init__(self) -> None:
        super().__init__()
        temporary = TemporaryDirectory(prefix="gridworld-", ignore_cleanup_errors=True)
        self._root = Path(self.enter_context(temporary)).resolve()
        self._numbers = count(1)
        self._bytes = 0

    def new_folder(self) -> Path:
        """The path of a folder that nothing else uses."""
        return self._root / str(next(self._numbers))

    def copy(self, entry: ListedFile, folder: Path) -> Path:
        """Write an entry inside a folder or, if its name is taken there, inside a new one."""
        self._bytes += entry.size
        if self._bytes > MOST_BYTES:
            raise MazeError(f"{entry.place}: the download unpacks to over {_in_mib(MOST_BYTES)}.")
        target = folder.joinpath(*map(safe_name, entry.parts))
        if os.path.lexists(target):
            target = self.new_folder() / target.name
        with entry.open() as stream:
            target.parent.mkdir(parents=True, exist_ok=True)
            with open(target, "xb") as file:
                shutil.copyfileobj(stream, file)
        return target


class Allowance:
    """What one student's files may still take up."""

    def __init__(self) -> None:
        self._files, self._bytes = MOST_FILES_EACH, MOST_BYTES_EACH

    def spend(self, entries: list[ListedFile]) -> None:
        """Make room for all of these, or refuse them before any is unpacked."""
        size = sum(entry.size for entry in entries)
        if len(entries) > self._files:
            raise Unreadable(f"the limit for a student is {MOST_FILES_EACH:,} files")
        if size > self._bytes:
            raise Unreadable(f"the limit for a student is {_in_mib(MOST_BYTES_EACH)}, unpacked")
        self._files -= len(entries)
        self._bytes -= size


def entries_in_folder(folder: Path) -> list[ListedFile]:
    """The files in a folder and the folders inside it, less what no student wrote."""
    entries = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(is_theirs, folders))
        entries.append(
            ListedFile((*Path(parent).relative_to(folder).parts, ""), parent, 0, 0, folder)
        )
        for path in (Path(parent, name) for name in sorted(filter(is_theirs, names))):
            if path.is_file():
                facts, parts = path.stat(), path.relative_to(folder).parts
                entries.append(ListedFile(parts, str(path), facts.st_size, facts.st_mtime, path))
    return entries


def open_zip(path: Path) -> ZipFile:
    """A zip whose list of files is not too long to look through."""
    with _reading():
        archive = ZipFile(path)
    if len(archive.infolist()) > MOST_ENTRIES:
        archive.close()
        raise Unreadable(f"the limit for a zip is {MOST_ENTRIES:,} files")
    return archive


def entries_in_zip(archive: ZipFile, place: str) -> list[ListedFile]:
    """The files in a zip, less what no student wrote."""
    entries = []
    for member in archive.infolist():
        # Steps such as "..", which would lead out of the folder, are left out.
        *folders, name = re.split(r"[/\\]", _name_of(member))
        steps = [*(folder for folder in folders if folder.strip(".")), name]
        parts = tuple(takewhile(is_theirs, steps))
        if len(parts) < len(steps):
            parts += ("",)
        where = "/".join([place, *parts])
        entries.append(
            ListedFile(parts, where, member.file_size, _saved(member), (archive, member))
        )
    return entries


def is_theirs(name: str) -> bool:
    """Whether a file or folder may be a student's own work."""
    return name not in NOT_THEIRS and not name.startswith(".")


def safe_name(name: str) -> str:
    """A name that every system accepts for a file, and that stays in its folder."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "_", name).strip(". ") or "_"
    name = re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", name)  # Windows's devices
    while len(name.encode("utf-8")) > 150:
        name = name[: len(name) // 2] + name[len(name) // 2 + 1 :]  # its ends say the most
    return name


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except MazeError:
        raise
    except DAMAGE:
        raise Unreadable("it is damaged, or not a zip") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:  # no student's fault
            raise MazeError("the disk is too full to unpack the download.") from None
        raise Unreadable(error.strerror or "it is damaged") from None


def _name_of(member: ZipInfo) -> str:
    """`zip -r` writes names in UTF-8 without saying so, and Python takes them for cp437."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return unicodedata.normalize("NFC", name)  # a Mac keeps each accent apart from its letter


def _saved(member: ZipInfo) -> float:
    try:
        return datetime(*member.date_time).timestamp()
    except (ValueError, OSError):  # some programs write zeros
        return 0


def _in_mib(size: int) -> str:
    return f"{size // 2**20:,} MiB"
