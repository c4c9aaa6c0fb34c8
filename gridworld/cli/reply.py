"""What a command hands back, and how it speaks to a person."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

from gridworld.square import Square
from gridworld.support.console import printable

# Given a command's function and an example of its use, makes its parser.
NewCommand = Callable[..., ArgumentParser]


class Reply(NamedTuple):
    """What --json prints, and the exit status."""

    facts: dict[str, Any]
    status: int = 0


def say(arguments: Namespace, text: str) -> None:
    """Print something for a person, unless a program has asked for JSON."""
    if not getattr(arguments, "json", False):
        print(printable(text))


def position(square: Square) -> list[int]:
    """A Square as JSON has it."""
    return [square.rowNum, square.colNum]


def table(rows: list[list[str]]) -> str:
    """Rows in columns, the first to the left and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )
