"""Has Linux hold a thread, and each process that it starts, to a Reach. Nothing can undo it.

Landlock guards the files, and seccomp the network. See `man 7 landlock` and `man 2 seccomp`.
A kernel that lacks one of them goes without it.
"""

from __future__ import annotations

import ctypes
import os
import platform
import struct
import sys
from collections.abc import Iterator

from .reach import Reach, is_within, real

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # system calls

# Landlock's rights over files. Each of its versions knows more of them.
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, TRUNCATE = 1, 1 << 1, 1 << 2, 1 << 3, 1 << 14
MAKE_DEVICE, MAKE_LINK = 1 << 6 | 1 << 11, 1 << 12
RIGHTS_IN_VERSION = {1: 13, 2: 14, 3: 15}
OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE  # the rest are a folder's
READ = EXECUTE | READ_FILE | READ_DIR
WRITE = ~(MAKE_DEVICE | MAKE_LINK)

# For each processor: what seccomp calls it, and its number for the system call `socket`.
PROCESSORS = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
IO_URING_SETUP = 425  # another way to make a socket


def restrict_this_thread(reach: Reach) -> None:
    """Give up the network, the powers of root, and all files that are out of reach."""
    set_no_new_privileges = 38
    _call("prctl", set_no_new_privileges, 1, 0, 0, 0)
    _give_up_powers()
    _forbid_sockets()
    if version := landlock_version():
        _restrict_files(reach, version)


def landlock_version() -> int:
    """Which version this system has, or 0 for none."""
    return max(0, _call("syscall", CREATE_RULESET, 0, 0, 1)) if sys.platform == "linux" else 0


def _restrict_files(reach: Reach, version: int) -> None:
    known = (1 << RIGHTS_IN_VERSION[min(version, 3)]) - 1
    tcp = 0b11 if version >= 4 else 0  # bind and connect
    outsiders = 0b11 if version >= 6 else 0  # other processes' sockets, and signals to them
    forbidden = struct.pack("=QQQ", known, tcp, outsiders)
    rules = _must(_call("syscall", CREATE_RULESET, forbidden, len(forbidden), 0))
    try:
        # The sanitizers read /proc. Landlock itself hides other processes' memory and variables.
        for place in dict.fromkeys([*reach.readable, "/proc"]):
            for path, rights in _around(place, reach.private):
                _allow(rules, path, rights & known)
        for place in reach.writable:
            _allow(rules, place, WRITE & known)
        _must(_call("syscall", RESTRICT_SELF, rules, 0))
    finally:
        os.close(rules)


def _around(place: str, private: list[str]) -> Iterator[tuple[str, int]]:
    """A rule covers a whole folder, so one that holds something private is allowed in pieces."""
    if place in private:
        return
    if not _holds(place, private):
        yield place, READ
        return
    yield place, READ_DIR
    for entry in list(os.scandir(place)):
        if not entry.is_symlink():
            yield from _around(entry.path, private)
        elif not is_within(entry.path, private) and not _holds(real(entry), private):
            yield entry.path, READ


def _holds(folder: str, paths: list[str]) -> bool:
    return any(path.startswith(os.path.join(folder, "")) for path in paths)


def _allow(rules: int, path: str, rights: int) -> None:
    if sys.platform == "linux" and os.path.exists(path):
        handle, beneath = os.open(path, os.O_PATH), 1
        rule = struct.pack("=Qi", rights if os.path.isdir(path) else rights & OF_A_FILE, handle)
        _call("syscall", ADD_RULE, rules, beneath, rule, 0)  # if it fails, the path stays shut
        os.close(handle)


def _give_up_powers() -> None:
    """Root keeps only what it needs to open other users' files, and to become another user."""
    header, sets = struct.pack("=Ii", 0x20080522, 0), ctypes.create_string_buffer(24)
    if _call("capget", header, sets) == 0:
        override_permissions, set_group, set_user = 1 << 1, 1 << 6, 1 << 7
        kept = struct.unpack("=6I", sets.raw)[0] & (override_permissions | set_group | set_user)
        _call("capset", header, struct.pack("=6I", kept, kept, 0, 0, 0, 0))


def _forbid_sockets() -> None:
    """Give the kernel a small program, which it runs on each system call."""
    if platform.machine() not in PROCESSORS or sys.maxsize < 2**32:
        return
    processor, socket = PROCESSORS[platform.machine()]
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    steps = [  # what to do; how many steps to skip if so, and if not; and a number
        (load, 0, 0, 4),  # which processor the call is for
        (if_equal, 0, 5, processor),
        (load, 0, 0, 0),  # which call it is
        (if_at_least, 3, 0, 0x40000000),  # the same calls, by their 32-bit numbers
        (if_equal, 2, 0, socket),
        (if_equal, 1, 0, IO_URING_SETUP),
        (answer, 0, 0, 0x7FFF0000),  # go ahead
        (answer, 0, 0, 0x0005000D),  # permission denied
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("=HBBI", *step) for step in steps))
    set_seccomp, by_filter = 22, 2
    _call("prctl", set_seccomp, by_filter, struct.pack("HP", len(steps), ctypes.addressof(code)))


def _call(function: str, *arguments: object) -> int:
    """Call a function of the C library."""
    passed = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    return int(getattr(ctypes.CDLL(None, use_errno=True), function)(*passed))


def _must(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock failed: {os.strerror(ctypes.get_errno())}")
    return result
