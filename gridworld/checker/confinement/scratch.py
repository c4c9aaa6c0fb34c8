"""A copy of one student's files, and the only way in which a process is started on them."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridworld.course.catalogue import course_folder
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import top_folder

from .own_files import files_with, holds_an_answer
from .reach import Reach, import_path, real, software

# The only variables that are passed on. They say where programs are, and how names are spelt.
INHERITED = "PATH LD_LIBRARY_PATH SYSTEMROOT WINDIR PYTHONHOME PYTHONUTF8 LANG LC_ALL LC_CTYPE"
FOLDERS = "HOME USERPROFILE APPDATA LOCALAPPDATA TMPDIR TEMP TMP"  # all lead into the Scratch
USER = "GRIDWORLD_USER"  # the variable in which root may name a user to run students' code


class Scratch:
    """It lasts until `close`. `answer` is the copy of the file that is being checked."""

    def __init__(self, path: str, teachers_file: str = "") -> None:
        self._user = _ids_of(os.environ[USER]) if os.environ.get(USER) else None
        self._temporary = tempfile.TemporaryDirectory("", "gridworld-", ignore_cleanup_errors=True)
        self.folder = Path(os.path.realpath(self._temporary.name))
        private = [course_folder(), *(Path(e, "gridworld", "_exercises") for e in import_path())]
        if teachers_file:
            private += [Path(teachers_file), Path(teachers_file).with_name("__pycache__")]
        self._teachers_file = teachers_file and real(teachers_file)
        self.reach = Reach(
            readable=software(),
            writable=[real(self.folder), real(os.devnull)],
            private=[real(place) for place in private if place.exists()],
        )
        self._give_away(self.folder)
        self._home = self.new_folder()
        self.answer = self.copy(path)
        namesake = self.answer.parent / Path(teachers_file).name
        if not (namesake.exists() or namesake.with_suffix("").exists()):
            self.reach.private.append(real(namesake))  # so that asking for it by name is refused

    def new_folder(self) -> Path:
        """An empty folder inside this one."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        self._give_away(folder)
        return folder

    def copy(self, path: str) -> Path:
        """Copy a file in, with those that belong with it, and say where it now is."""
        file, top, folder = Path(os.path.abspath(path)), Path(top_folder(path)), self.new_folder()
        for other in files_with(file, top):
            copy = folder / other.relative_to(top.parent)
            with suppress(OSError):  # if it is needed, the answer will say so
                copy.parent.mkdir(parents=True, exist_ok=True)
                if real(other) == self._teachers_file or holds_an_answer(other):
                    self.reach.private.append(real(copy))
                else:
                    shutil.copyfile(other, copy)
        copy = folder / file.relative_to(top.parent)
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        except OSError as error:
            raise MazeError(f"{path}: cannot copy it to {folder}: {error.strerror}.") from None
        self._give_away(*folder.rglob("*"))
        return copy

    def start(
        self,
        command: Sequence[str],
        settings: Mapping[str, str],
        also_readable: Sequence[str] = (),
        **options: Any,
    ) -> subprocess.Popen[bytes]:
        """A confined process, with these variables. `options` are Popen's."""
        variables = {name: os.environ[name] for name in INHERITED.split() if name in os.environ}
        variables |= dict.fromkeys(FOLDERS.split(), str(self._home)) | dict(settings)
        options = {"cwd": self.answer.parent, "env": variables, **options}
        if sys.platform != "win32":
            options["start_new_session"] = True  # so that its children can be killed too
        if self._user:
            user, group = self._user
            options |= {"user": user, "group": group, "extra_groups": []}
        if sys.platform == "linux":
            from .linux import restrict_this_thread

            # A process inherits the limits of the thread that starts it. So one is made for that.
            reach = self.reach._replace(readable=[*self.reach.readable, *also_readable])
            with ThreadPoolExecutor(1) as thread:
                thread.submit(restrict_this_thread, reach).result()
                return thread.submit(lambda: subprocess.Popen(command, **options)).result()
        return subprocess.Popen(command, **options)

    def close(self) -> None:
        """Delete it all."""
        self._temporary.cleanup()

    def _give_away(self, *paths: Path) -> None:
        if sys.platform != "win32" and self._user:
            for path in paths:
                os.chown(path, *self._user, follow_symlinks=False)


def end(process: subprocess.Popen[bytes]) -> None:
    """End a process that a Scratch has started, and any that it has started in turn."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()  # Python's child has a job object, which takes its children with it
        else:
            os.killpg(process.pid, signal.SIGKILL)
    with suppress(OSError):
        if process.stdin:
            process.stdin.close()
    process.wait()


def _ids_of(user: str) -> tuple[int, int]:
    if sys.platform != "win32" and os.geteuid() == 0:
        import pwd

        with suppress(KeyError):
            return pwd.getpwnam(user).pw_uid, pwd.getpwnam(user).pw_gid
    raise MazeError(
        f"{USER} is set to {user!r}. That needs a user of that name, and root to run it."
    )
