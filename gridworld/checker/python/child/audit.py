"""Python tells an audit hook of each file, socket and program just before it is used.

This works on any system, and knows what was tried and on which line. But it lives in the same
process as the student's code, so only the system's own confinement can stop a determined attack.
"""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from gridworld.checker.confinement.reach import LIBRARY_FOLDERS, PACKAGE, Reach, is_within, real
from gridworld.support.userfiles import top_folder

from .errors import Denied
from .recorder import RunRecorder

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
LISTS = {"os.listdir", "os.scandir", "os.chdir"}
CHANGES = {  # how many of the event's first arguments are paths
    **dict.fromkeys("os.mkdir os.remove os.rmdir os.truncate os.chmod os.chown".split(), 1),
    **dict.fromkeys("os.utime os.chflags os.setxattr os.removexattr sqlite3.connect".split(), 1),
    **dict.fromkeys("os.rename _winapi.CopyFile2".split(), 2),
}
NEVER = {
    "use the network": "socket.__new__ socket.connect socket.bind socket.sendto socket.getaddrinfo "
    "socket.gethostbyname socket.gethostbyaddr socket.getnameinfo",
    "start another program": "subprocess.Popen os.system os.exec os.spawn os.posix_spawn "
    "os.startfile _winapi.CreateProcess _posixsubprocess.fork_exec",
    "signal another program": "os.kill os.killpg _winapi.OpenProcess",
    "make a link to a file": "os.symlink os.link _winapi.CreateJunction",
    "call the system through ctypes": "ctypes.dlopen ctypes.dlsym",
}
DEEDS = {event: deed for deed, events in NEVER.items() for event in events.split()}
EVENTS = frozenset({"open", *LISTS, *CHANGES, *DEEDS})

# Parts of Python that look around the machine of their own accord, and can take no for an answer.
CURIOUS = {"platform", "mimetypes", "linecache", "uuid", "getpass", "ctypes.util"}


class Auditor:
    """Stops a run that goes out of reach. A library that does so is only told that it may not."""

    def __init__(self, reach: Reach, recorder: RunRecorder) -> None:
        self.reach = reach._replace(readable=[*reach.readable, f"/proc/{os.getpid()}"])
        self.recorder = recorder
        self._theirs = [real(top_folder(recorder.path)), real(os.path.expanduser("~"))]

    def install(self) -> None:
        """Begin. There is no way to remove an audit hook."""

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in EVENTS:  # most events are of no interest, and there are millions
                self.hear(event, arguments)

        sys.meta_path.insert(0, self)
        sys.addaudithook(hook)

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Return only if what is about to happen is allowed."""
        deed = self._objection(event, arguments)
        if not deed:
            return
        asker = self._asker()
        if asker == "student":
            self._refuse(deed)
        if asker != "asyncio" and not event.startswith("ctypes."):  # NumPy needs ctypes
            raise Denied(deed)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Python asks this before each import, and would pass over a shut folder in silence."""
        if name.partition(".")[0] in sys.stdlib_module_names:
            return
        for folder in path or sys.path:
            stem = os.path.join(folder, name.rpartition(".")[2])
            file = f"{stem}.py"
            if self.reach.is_private(file) and (
                os.path.exists(file) or self.reach.may_read(folder)
            ):
                self.recorder.stop("inherited:model", line=self.recorder.where())
            if os.path.exists(file) or os.path.isdir(stem):
                if self.reach.may_read(folder):
                    return
                if os.path.exists(file):
                    self._refuse(f"import {file}")

    def _refuse(self, deed: str) -> None:
        deed = deed.replace(
            os.path.dirname(self.recorder.path) + os.sep, ""
        )  # which is only a copy
        self.recorder.stop("crash:refused", fields={"deed": deed}, line=self.recorder.where())

    def _objection(self, event: str, arguments: tuple[Any, ...]) -> str:
        """What an event would do, if that is not allowed. Otherwise ""."""
        if event in DEEDS:
            return DEEDS[event]
        writes = event in CHANGES or (event == "open" and arguments[2] & WRITING)
        for given in arguments[: CHANGES.get(event, 1)]:
            if isinstance(given, int):  # a file that is open already
                continue
            path = os.fsdecode(given or ".")
            if writes and not self.reach.may_write(path):
                return f"change {path}"
            # A name such as ../spec.py leads out of their copy, to where there is nothing.
            beside = is_within(path, self.reach.writable) and not is_within(path, self._theirs)
            astray = beside and not os.path.exists(path)
            if not writes and (astray or not self.reach.may_read(path)):
                return f"look in {path}" if event in LISTS else f"read {path}"
        return ""

    def _asker(self) -> str:
        """Whose idea it was: "student", "library", or "asyncio", which talks only to itself."""
        for frame, _ in traceback.walk_stack(sys._getframe()):
            file, function = frame.f_code.co_filename, frame.f_code.co_name
            module, is_file = frame.f_globals.get("__name__"), not file.startswith("<")
            if is_file and is_within(file, self.reach.writable):
                return "student"
            if module == "socket" and function.endswith("socketpair"):
                return "asyncio"
            installed = any(name in file for name in LIBRARY_FOLDERS) and PACKAGE not in file
            importing = function == "_fill_cache" or (is_file and function == "<module>")
            if installed or importing or module in CURIOUS:
                break
        return "library"
