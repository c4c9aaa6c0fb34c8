"""What the symbols of a grid stand for, and how a user says so."""

from __future__ import annotations

import re
from collections.abc import Callable
from numbers import Real
from typing import NamedTuple

from gridworld.support.errors import MazeError

MEANINGS = "a Wall", "open", "the start", "an exit"
ADD_OCCUPANTS = "add: --occupants my_occupants.py"
FLAG = re.compile(r'--(\w+) (?:"([^"]*)"|([^\s,]+))')
CODE = re.compile(r"U\+([0-9A-F]{4,5})")
AWKWARD = '"$`\\!%'  # even between double quotes, one of sh, cmd and PowerShell would obey these


class Symbols(NamedTuple):
    """The characters that stand for each kind of Square. A space is also an empty cell."""

    wall: str = ""
    floor: str = ""
    start: str = ""
    exit: str = ""

    def chosen(self) -> dict[str, str]:
        """Those that need to be said. A space is open without saying."""
        said = self._replace(floor=self.floor.replace(" ", ""))
        return {role: signs for role, signs in zip(self._fields, said) if signs}

    def in_words(self) -> str:
        """These as a sentence."""
        said = [(signs, meaning) for signs, meaning in zip(self, MEANINGS) if signs]
        return ", ".join(f"{' or '.join(map(repr, signs))} is {what}" for signs, what in said)

    def flags(self) -> str:
        """These as flags that can be pasted into any shell."""
        return " ".join(f"--{role} {_typed(signs)}" for role, signs in self.chosen().items())


class UnknownSymbols(MazeError):
    """A grid that could be read in several ways."""

    def __init__(self, message: str, counts: dict[str, int], readings: list[Symbols]) -> None:
        super().__init__(message)
        self.counts = counts  # of each symbol in the grid, commonest first
        self.readings = readings  # the likeliest first; the file has been seen to open with each
        self.suggested = readings[0] if readings else Symbols()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.counts, self.readings)

    def advising(self, verb: str, command_for: Callable[[Symbols], str]) -> UnknownSymbols:
        """The same error, with what to type for each reading."""
        advice = [
            f"{perhaps} {reading.in_words()}. To read it so, {verb}:\n  {command_for(reading)}"
            for perhaps, reading in zip(("Perhaps", "Or perhaps"), self.readings)
        ]
        return UnknownSymbols("\n".join([str(self), *advice]), self.counts, self.readings)


def symbols_from(wall: object, floor: object, start: object, exit: object) -> Symbols:
    """What was given to `load`, or typed after the flags."""
    return Symbols(*map(_characters, Symbols._fields, (wall, floor, start, exit)))


def in_python(message: str) -> str:
    """A message for somebody who called `load`, with keywords where its advice has flags."""

    def keyword(flag: re.Match[str]) -> str:
        if flag[1] == "occupants":
            return "occupants=[MyOccupant]"
        return f"{flag[1]}={_characters(flag[1], flag[2] or flag[3])!r}"

    def reworded(advice: re.Match[str]) -> str:
        return FLAG.sub(keyword, re.sub("(?<! or) --", ", --", advice[0]))

    message = message.replace("use --from ROW,COL", "set maze.start")
    message = re.sub(r"\n.*, add: --(from|to) .*", "", message)  # there is no Maze to set them on
    return re.sub(r"(?:(?<=add )|(?<=add: )|(?<=add them: ))--.*", reworded, message)


def _characters(role: str, given: object) -> str:
    if isinstance(given, Real):
        return f"{float(given):g}"
    if given is None or isinstance(given, str):
        return CODE.sub(lambda code: chr(int(code[1], 16)), given or "")
    place = " For a position, set maze.start or maze.exits." if role in ("start", "exit") else ""
    raise MazeError(f'{role} is a symbol in the file, such as "X" or 0, not {given!r}.{place}')


def _typed(signs: str) -> str:
    plain = [sign for sign in signs if " " <= sign <= "~" and sign not in AWKWARD + "-"]
    coded = [f"U+{ord(sign):04X}" for sign in signs if sign not in [*plain, "-"]]
    # A dash goes last, or the whole would be taken for a flag.
    text = "".join(plain + coded) + ("-" if "-" in signs else "")
    return text if len(text) == 1 and text.isalnum() else f'"{text}"'
