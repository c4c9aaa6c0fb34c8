"""The rule that no command destroys work.

A flag that names a file says what the file is for, with `type=Input`, `Output` or `KeptOutput`.
That is all that a command has to do. A file that it names for itself, such as a paper's key, is
added to the arguments by a function that it gives to `set_defaults(name_files=...)`.
"""

from __future__ import annotations

import os
import shutil
import signal
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from gridworld.support.console import note
from gridworld.support.errors import MazeError
from gridworld.support.files import EARLIER, before_writing, require_writable, write_whole
from gridworld.support.words import some_of


class Input(str):
    """A file or folder that a command reads, and so may not write."""


class Output(str):
    """A file that the user has asked to have replaced, such as a picture."""


class KeptOutput(str):
    """A file that may hold somebody's work, such as marks. What it holds is first moved aside."""


class OutputFolder(KeptOutput):
    """A folder to write in. The user has named none of its files, so each is kept likewise."""


@contextmanager
def protecting(arguments: Namespace) -> Iterator[None]:
    """Refuse a command that would write over what it reads, or else watch over its writing."""
    if "name_files" in arguments:
        arguments.name_files(arguments)
    values = [each for v in vars(arguments).values() for each in (v if type(v) is list else [v])]
    inputs = [value for value in values if isinstance(value, Input) and value]
    outputs = [value for value in values if isinstance(value, Output | KeptOutput) and value]
    with ExitStack() as stack:
        if outputs:  # with none, only the window writes, and only when the user saves
            keeper = Keeper(inputs, outputs)
            stack.callback(keeper.tell)
            stack.callback(before_writing.reset, before_writing.set(keeper.make_way))
            if threading.current_thread() is threading.main_thread():  # tidy up after `kill` too
                usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
                stack.callback(signal.signal, signal.SIGTERM, usual or signal.SIG_DFL)
        yield


class Keeper:
    """Keeps what one command is about to replace."""

    def __init__(self, inputs: list[Input], outputs: list[Output | KeptOutput]) -> None:
        self._inputs = {_identity(path): path for path in inputs}
        self._outputs = outputs
        self._shelves: dict[Path, Path] = {}  # for each folder, where its earlier files go
        self._moved: dict[Path, list[str]] = {}  # for each of those, what went there
        seen = set()
        for path in outputs:
            self._refuse_an_input(path)
            if _identity(path) in seen:
                raise MazeError(f"{path} is named for two outputs. Give each a name of its own.")
            seen.add(_identity(path))
            require_writable(path, is_folder=isinstance(path, OutputFolder))

    def make_way(self, path: str, data: bytes | None) -> None:
        """Keep what a file holds, before it becomes `data`, or with None is removed."""
        self._refuse_an_input(path)
        if not os.path.isfile(path) or any(type(o) is Output and o == path for o in self._outputs):
            return
        earlier = Path(path).read_bytes()
        if earlier == data:
            return
        # The files of a folder go beside it, since the folder itself is handed on.
        folders = [Path(o) for o in self._outputs if Path(o) in Path(path).parents]
        home = min([Path(path), *folders], key=lambda each: len(each.parts)).parent
        shelf, name = self._shelf_in(home), Path(path).relative_to(home)
        copy = shelf.joinpath(*(part for part in name.parts if part != ".."))
        if not copy.exists():  # or else what is there now is this command's own
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, earlier)
            with suppress(OSError):
                shutil.copystat(path, copy)
            self._moved.setdefault(shelf, []).append(str(name))

    def tell(self) -> None:
        """Say what was moved, and where to."""
        for shelf, names in self._moved.items():
            note(f"Moved the earlier {some_of(names)} to {shelf}")

    def _shelf_in(self, home: Path) -> Path:
        unused = (path for n in count(1) if not (path := home / EARLIER / str(n)).exists())
        return self._shelves.setdefault(home, next(unused))

    def _refuse_an_input(self, path: str) -> None:
        if source := self._inputs.get(_identity(path)):
            spelt = "" if source == path else f", as {source}"
            raise MazeError(
                f"{path}: this command reads it{spelt}, so it will not write over it. "
                "Give the output another name."
            )


def _identity(path: str) -> object:
    """What is the same for every spelling of a path, and for every link to it."""
    with suppress(OSError, ValueError):
        facts = os.stat(0 if isinstance(path, Input) and path == "-" else path)
        if facts.st_ino:  # some disks do not number their files
            return facts.st_dev, facts.st_ino
    return os.path.normcase(os.path.realpath(path))
