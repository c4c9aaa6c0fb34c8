"""Finds a C compiler, and builds programs with it in a folder of our own."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gridworld.checker.confinement.reach import installed_with, is_within, real
from gridworld.checker.confinement.scratch import Scratch, end
from gridworld.support.errors import MazeError

LAB, RUNTIME = Path(__file__).with_name("lab"), Path(__file__).with_name("runtime")
HEADERS = ("Cell.h", "Maze.h", "Queue.h", "Stack.h", "matrix.h", "solve.h")
OTHER_NAMES = {"cell.h": "Cell.h", "helpers.h": "matrix.h"}  # from other years
THEIRS = "answer.c"  # what the compiler calls the student's file
PATIENCE = 120  # seconds

# New compilers refuse these, and so does the lab's Makefile. Old ones would only warn.
REFUSED = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types"
FLAGS = ["-std=gnu11", "-O0", "-pipe", *(f"-Werror={name}" for name in REFUSED.split())]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize=alignment,pointer-overflow"]
# These need no library, and are far quicker. With our margins, they catch most of the same.
TRAPS = ["-fsanitize=bool,bounds", "-fsanitize-undefined-trap-on-error"]
STACK = ["-Wl,--stack,67108864"] if sys.platform == "win32" else []

# The variables that a compiler may need, to find its own parts.
ITS_VARIABLES = "SDKROOT", "DEVELOPER_DIR", "CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "NIX_"
HEADER_READ = re.compile(r"^\.+ (.*?)\r?\n", re.MULTILINE)  # as -H lists them
ALWAYS_READ = "prelude.h", "marks.h", "_ignorelist.txt", "_blacklist.txt"  # ours, and clang's
SHUT_OUT = re.compile(r"error: (?:cannot open file ')?(.+?)'?: Permission denied")
EMBEDDED = re.compile(r"""(?:\.incbin|\.include|#\s*embed)\s*\\?["<](.+?)\\?[">]""")

HOW_TO_GET_ONE = {
    "darwin": "Get one with: xcode-select --install",
    "win32": "Install MSYS2 (msys2.org), run `pacman -S mingw-w64-ucrt-x86_64-gcc` in it,\n"
    "and add C:\\msys64\\ucrt64\\bin to your PATH. Or work in WSL: wsl --install",
    "linux": "Get one with: sudo apt install gcc   (on Fedora: sudo dnf install gcc)",
}

_RUNTIMES: dict[object, bytes] = {}


class Refused(Exception):
    """The compiler would not build it. `said` is what it printed."""

    def __init__(self, said: str) -> None:
        self.said = said


class Trespass(Refused):
    """The source draws on a file that is not the student's. `said` is only that file's name."""


def find_compiler() -> list[str]:
    """The command in $CC, or else the first of cc, gcc and clang."""
    advice = HOW_TO_GET_ONE.get(sys.platform, HOW_TO_GET_ONE["linux"])
    if chosen := os.environ.get("CC", "").strip():
        with suppress(ValueError):
            name, *flags = [chosen] if shutil.which(chosen) else shlex.split(chosen)
            if found := shutil.which(name):
                return [os.path.abspath(found), *flags]
        raise MazeError(f"CC is set to {chosen!r}, but there is no such compiler.\n{advice}")
    if found := next(filter(None, map(shutil.which, ("cc", "gcc", "clang"))), None):
        return [os.path.abspath(found)]
    raise MazeError(f"checking C needs a compiler, and there is no cc, gcc or clang.\n{advice}")


class Compiler:
    """A folder in a Scratch that holds our headers and the student's own, until `close`."""

    def __init__(self, path: str, teachers_file: str = "") -> None:
        self.command = find_compiler()
        self.scratch = Scratch(path, teachers_file)
        self.folder = self.scratch.new_folder()
        self.built = 0
        # The best that a compiler may offer comes first. See `settle_for_less`.
        self._offers = [SANITIZERS, TRAPS, []]
        for name in *HEADERS, *OTHER_NAMES:  # where case is ignored, two of them are one file
            shutil.copyfile(LAB / OTHER_NAMES.get(name, name), self.folder / name)
        ours = {path.name.lower() for path in self.folder.iterdir()}
        for header in self.scratch.answer.parent.glob("*.h"):
            if header.name.lower() not in ours and header.is_file():
                with suppress(OSError):  # if it is needed, the compiler will say so
                    shutil.copyfile(header, self.folder / header.name)

    def close(self) -> None:
        """Delete all that was built."""
        self.scratch.close()

    def settle_for_less(self, because: str) -> None:
        """Give up some flags, which this compiler or this machine has turned out not to support."""
        if len(self._offers) == 1:
            name = Path(self.command[0]).name
            raise MazeError(f"{name} cannot build a program that runs here:\n{because.strip()}")
        del self._offers[0]

    def objection_to(self, source: str, flags: Sequence[str] = ()) -> str:
        """What the compiler says of a source that is not C, and "" of one that is."""
        try:
            self._write(source)
            self._run("-fsyntax-only", "-I.", *flags, THEIRS)
        except Refused as refused:
            return refused.said
        return ""

    def build(self, source: str, flags: Sequence[str] = (), quick: bool = False) -> Path:
        """The program made of this source and our runtime. It may raise Refused."""
        offer = TRAPS if quick and self._offers[0] is SANITIZERS else self._offers[0]
        runtime = self._runtime(offer is SANITIZERS)
        self.built += 1
        program = self.folder / f"program{self.built}.exe"
        self._write(source)
        self._run(*offer, *flags, *STACK, "-I.", THEIRS, runtime, "-lm", "-o", program.name)
        return program

    def _runtime(self, sanitized: bool) -> str:
        """The name of our compiled runtime, which is the same for a whole class of students."""
        path, key = self.folder / "runtime.o", (*self.command, sanitized)
        if key not in _RUNTIMES:
            # With no -I., or one student's signal.h would find its way into everybody's program.
            flags = ["-DSANITIZED"] if sanitized else []
            self._run(*flags, "-I", str(LAB), "-c", str(RUNTIME / "recorder.c"), "-o", path.name)
            _RUNTIMES[key] = path.read_bytes()
        _write_afresh(path, _RUNTIMES[key])
        return path.name

    def _write(self, source: str) -> None:
        if embedded := EMBEDDED.search(source):
            raise Trespass(embedded[1])
        text = f'#include "{(RUNTIME / "prelude.h").as_posix()}"\n#line 1\n{source}\n'
        _write_afresh(self.folder / THEIRS, text.encode("utf-8", "replace"))

    def _run(self, *arguments: str) -> None:
        settings = {name: os.environ[name] for name in os.environ if name.startswith(ITS_VARIABLES)}
        sysroots = Path(real(self.command[0])).parent.parent.glob("*-linux-*")  # such as conda's
        try:
            process = self.scratch.start(
                [*self.command, *FLAGS, "-fdiagnostics-color=never", "-H", *arguments],
                settings | {"LC_ALL": "C"},  # complaints.py knows only the usual words
                [*installed_with(self.command[0]), *map(real, sysroots)],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
            try:
                said = process.communicate(timeout=PATIENCE)[1].decode("utf-8", "replace")
            finally:
                if process.returncode is None:
                    end(process)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise MazeError(f"the C compiler did not finish: {error}") from None
        if THEIRS in arguments:
            foreign = [file for file in HEADER_READ.findall(said) if not self._may_include(file)]
            for file in foreign + SHUT_OUT.findall(said):
                raise Trespass(file)
        if process.returncode:
            raise Refused(HEADER_READ.sub("", said))

    def _may_include(self, file: str) -> bool:
        """Whether it is theirs, ours or the system's. Only Linux stops the compiler reading it."""
        path = Path(real(self.folder / file))
        if {"include", "include-fixed"} & set(path.parent.parts) or path.name.endswith(ALWAYS_READ):
            return not self.scratch.reach.is_private(str(path))
        return is_within(str(path), [real(self.scratch.folder)])


def _write_afresh(path: Path, data: bytes) -> None:
    """Never through a link, which the student's program may have left in the file's place."""
    path.unlink(missing_ok=True)
    with open(path, "xb") as file:
        file.write(data)
