"""Which files a student's code may read, and which it may write."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from typing import NamedTuple

PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
LIBRARY_FOLDERS = "site-packages", "dist-packages"

# Never the whole of /usr, or of a virtual environment: a teacher may keep their work in either.
PARTS_OF_A_PREFIX = "bin lib lib32 lib64 libexec include share Lib DLLs Library tcl pyvenv.cfg"
SYSTEM = """
    /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew
    /etc/ld.so.cache /etc/localtime /etc/fonts /etc/mime.types /etc/os-release
    /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu
    /System/Library /Library/Fonts C:/Windows/Fonts
"""


class Reach(NamedTuple):
    """Files and folders, by their real paths. A folder stands for all that is in it."""

    readable: list[str]
    writable: list[str]  # these may be read too
    private: list[str]  # out of reach, even inside one of the others

    def may_read(self, path: str) -> bool:
        """Whether a file may be read, or a folder listed."""
        return is_within(path, self.readable + self.writable) and not self.is_private(path)

    def may_write(self, path: str) -> bool:
        """Whether a file may be made, changed or removed."""
        return is_within(path, self.writable) and not self.is_private(path)

    def is_private(self, path: str) -> bool:
        """Whether a file holds an answer of the teacher's, or of ours."""
        return is_within(path, self.private)


def real(path: str | os.PathLike[str]) -> str:
    """The one spelling of a path that has no link and no `..` in it."""
    return os.path.normcase(os.path.realpath(path))


def is_within(path: str, places: Iterable[str]) -> bool:
    """Whether a path leads to one of these real paths, or to something inside one."""
    return os.path.join(real(path), "").startswith(tuple(os.path.join(p, "") for p in places))


def import_path() -> list[str]:
    """Where Python's own modules and installed libraries are: sys.path, less people's folders."""
    standard = os.path.dirname(os.__file__)
    own = [real(standard), real(os.path.join(sys.base_exec_prefix, "DLLs"))]
    return [
        entry
        for entry in dict.fromkeys(map(os.path.abspath, sys.path))
        if {*LIBRARY_FOLDERS, "lib-dynload"} & set(entry.split(os.sep)) or real(entry) in own
    ]


def installed_with(program: str) -> list[str]:
    """A program such as /opt/llvm/bin/clang, and the folders that it needs."""
    prefix = os.path.dirname(os.path.dirname(real(program)))
    return [real(program), *_parts_of(prefix)]


def software() -> list[str]:
    """Python, its libraries, gridworld, and what any program needs of the system."""
    places = [PACKAGE, *import_path(), *SYSTEM.split()]
    places += os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    for prefix in "/", "/usr", "/usr/local", sys.prefix, sys.base_prefix:
        places += _parts_of(prefix)
    present = [place for place in places if os.path.isabs(place) and os.path.exists(place)]
    return [*dict.fromkeys(map(real, present)), *installed_with(sys.executable)]


def _parts_of(prefix: str) -> list[str]:
    parts = [os.path.join(prefix, name) for name in PARTS_OF_A_PREFIX.split()]
    return [real(part) for part in parts if os.path.exists(part)]
