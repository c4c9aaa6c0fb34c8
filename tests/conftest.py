import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from browser import chromium, visit  # noqa: F401

from gridworld.checker import mutants
from gridworld.checker.judge import stages
from gridworld.cli import main

# The suite checks hundreds of right answers. Those tests that are about the count use all_mazes.
ALL_MAZES, stages.MANY = stages.MANY, 40
ALL_MUTANTS, mutants.MOST_MUTANTS = mutants.MOST_MUTANTS, 0


@pytest.fixture
def all_mazes(monkeypatch):
    """As many random mazes as a user's check has."""
    monkeypatch.setattr(stages, "MANY", ALL_MAZES)


@pytest.fixture
def all_mutants(monkeypatch):
    """A teacher's answer chooses mazes, as it does for a user."""
    monkeypatch.setattr(mutants, "MOST_MUTANTS", ALL_MUTANTS)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in a new current folder, and returns its name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
        return name

    return write


@pytest.fixture
def cli(write, capsys):
    """Runs a command in this process."""

    def cli(*arguments):
        capsys.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        facts = json.loads(out) if "--json" in arguments else None
        return SimpleNamespace(status=status, out=out, err=err, json=facts)

    return cli


@pytest.fixture(scope="session")
def display():
    """A screen for a real Tk: a new Xvfb if there is one, or else the desktop."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        import tkinter  # noqa: F401
    except ImportError:
        give_up("the window tests need tkinter")
    if sys.platform in ("win32", "darwin") or not shutil.which("Xvfb"):
        if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
            give_up("the window tests need a display, or Xvfb")
        yield os.environ.get("DISPLAY", "")
        return
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1366x768x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield os.environ["DISPLAY"]
    server.terminate()
    server.communicate()


@pytest.fixture
def no_window(monkeypatch):
    """As on a machine with no display."""
    tkinter = pytest.importorskip("tkinter")

    def refuse(**options):
        raise tkinter.TclError("no display name and no $DISPLAY environment variable")

    monkeypatch.setattr(tkinter, "Tk", refuse)
