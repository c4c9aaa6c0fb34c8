"""The `gridworld` command: arguments in, one call, output out."""

from __future__ import annotations

import gc
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout

from gridworld.support.console import note
from gridworld.support.errors import MazeError

from .arguments import parser
from .outputs import protecting
from .reply import Reply

BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for name in "stdout", "stderr":  # pythonw has neither
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console that has no such character
        sys.stdout.reconfigure(errors="backslashreplace")
    words = _with_home(sys.argv[1:] if argv is None else argv)
    if not words or words[0].startswith(("--occupants", "--searches")):
        words.insert(0, "show")
    passed_on: list[str] = []  # to the program that is watched
    if words[0] == "watch" and "--" in words[2:]:
        cut = words.index("--", 2)
        words, passed_on = words[:cut], words[cut + 1 :]
    try:
        try:
            return _run(parser().parse_args(words, Namespace(words=words, passed_on=passed_on)))
        finally:
            sys.stdout.flush()
            if argv is None:  # the process is about to end, so do not tidy away every Square
                gc.freeze()
    except KeyboardInterrupt:
        note("\nStopped.")
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` has had enough. Windows reports that as an invalid argument.
        if isinstance(error, BrokenPipeError) or (error.errno == 22 and not error.filename):
            return 0
        note(f"{error.filename or 'gridworld'}: {error.strerror}.")
        return BAD_INPUT


def _with_home(words: Sequence[str]) -> list[str]:
    """Spell out the ~ that begins a path, as cmd and PowerShell do not. `--wall ~` is no path."""
    expanded = []
    for before, word in zip(["", *words], words):
        flag, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
        if value.startswith(("~/", "~\\")) or (word == "~" and not before.startswith("--")):
            value = os.path.expanduser(value)
        expanded.append(flag + equals + value)
    return expanded


def _run(arguments: Namespace) -> int:
    wants_json = getattr(arguments, "json", False)
    try:
        # Whatever a user's own code prints must stay out of the JSON.
        with redirect_stdout(sys.stderr if wants_json else sys.stdout), protecting(arguments):
            reply: Reply = arguments.run(arguments)
    except MazeError as error:
        note(str(error))
        reply = Reply({"error": str(error)}, BAD_INPUT)
    if wants_json:
        print(json.dumps(reply.facts))
    return reply.status
