"""The occupants in a Python file that the user has named."""

from __future__ import annotations

from gridworld.occupant import Occupant, state_of
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import classes_in, load_file

from .notation import Notation


def notation_with(paths: list[str]) -> Notation:
    """The built-in occupants, and those in these files."""
    return Notation([occupant for path in paths for occupant in occupants_in(path)])


def occupants_in(path: str) -> list[type[Occupant] | Occupant]:
    """The occupant classes that a file defines, and the instances of them that it names."""
    module = load_file(path)
    kinds = classes_in(module, Occupant)
    if not kinds:
        raise MazeError(f"{path} defines no occupant. One begins: class Lava(Occupant):")
    # A class that needs arguments, such as a belt and its direction, is met through its instances.
    values = [
        v
        for value in vars(module).values()
        for v in (value if isinstance(value, list | tuple) else [value])
    ]
    instances = [value for value in values if type(value) in kinds and "symbol" in state_of(value)]
    covered = {type(instance) for instance in instances}
    bases = {base for kind in kinds for base in kind.__mro__[1:]}
    wanted = [kind for kind in kinds if kind not in covered and (kind.symbol or kind not in bases)]
    return [*wanted, *instances]
