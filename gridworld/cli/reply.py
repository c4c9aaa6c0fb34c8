"""How a command declares its flags, speaks to a person, and hands back its facts."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

from gridworld.support.console import printable

# Given a command's function and an example of its use, makes its parser.
NewCommand = Callable[..., ArgumentParser]


class Reply(NamedTuple):
    """What --json prints, and the exit status."""

    facts: dict[str, Any]
    status: int = 0


def flag(sub: ArgumentParser, usage: str, about: str, repeats: bool = False, **more: Any) -> None:
    """Add a flag, given as --help shows it: "--wait", "--seed N" or "-o --output FILE"."""
    *names, value = usage.split()
    if value.startswith("-"):
        sub.add_argument(*names, value, action="store_true", help=about)
    elif repeats:
        sub.add_argument(*names, action="append", default=[], metavar=value, help=about, **more)
    else:
        sub.add_argument(*names, metavar=value, help=about, **more)


def say(arguments: Namespace, text: str) -> None:
    """Print something for a person, unless a program has asked for JSON."""
    if not getattr(arguments, "json", False):
        print(printable(text))


def table(rows: list[list[str]]) -> str:
    """Rows in columns, the first to the left and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
