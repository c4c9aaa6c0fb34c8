"""One occupant as an entry of a JSON file's legend, and back."""

from __future__ import annotations

from typing import Any

from gridworld.engine.contents import name_of
from gridworld.engine.notation import Notation
from gridworld.occupant import Occupant, matches
from gridworld.support.errors import MazeError


def entry_for(occupant: Occupant, known: Notation) -> dict[str, Any]:
    """How one occupant is written down."""
    kind = type(occupant)
    built_in = any(type(other) is kind for other in known.built_in)
    entry: dict[str, Any] = {"built_in" if built_in else "name": kind.__name__}
    if "symbol" in vars(occupant):
        entry["symbol"] = occupant.symbol
    namesake = _lookup(entry, known)
    described = matches(occupant, namesake) if namesake else not vars(occupant)
    if not described:
        entry["attributes"] = {name: _literal(occupant, name) for name in vars(occupant)}
    return entry


def occupant_for(entry: object, known: Notation) -> Occupant:
    """The occupant that an entry of the legend names."""
    if not isinstance(entry, dict) or not isinstance(entry.get("built_in", entry.get("name")), str):
        raise MazeError('each occupant in the "legend" needs a "name" or a "built_in".')
    namesake = _lookup(entry, known)
    if namesake is None:
        name = entry.get("built_in", entry.get("name"))
        raise MazeError(
            f"it holds an occupant called {name!r}, which is not known here.\n"
            "If it is one of yours, add: --occupants my_occupants.py"
        )
    if "attributes" not in entry:
        return namesake
    occupant = object.__new__(type(namesake))
    vars(occupant).update({} if "name" in entry else vars(namesake))
    for name, text in field(entry, "attributes", dict).items():
        vars(occupant)[name] = _value(name, text)
    return occupant


def _lookup(entry: dict[str, Any], known: Notation) -> Occupant | None:
    """The known occupant with an entry's class and, if possible, its symbol."""
    pool, name = (
        (known.users, entry["name"])
        if "built_in" not in entry
        else (known.built_in, entry["built_in"])
    )
    namesakes = [occupant for occupant in pool if type(occupant).__name__ == name]
    exact = [o for o in namesakes if o.symbol == entry.get("symbol", o.symbol)]
    return next(iter(exact or namesakes * ("attributes" in entry)), None)


def _literal(occupant: Occupant, name: str) -> str:
    """An attribute as Python writes it, which unlike JSON keeps a tuple a tuple."""
    value = vars(occupant)[name]
    try:
        if _value(name, repr(value)) == value:
            return repr(value)
    except MazeError:
        pass
    raise MazeError(
        f"the {name_of(occupant)}'s {name}, {value!r}, cannot be written down. Only numbers, "
        "strings, and tuples, lists, sets and dicts of them can."
    )


def _value(name: str, text: object) -> object:
    """What a literal says. Nothing in it is run."""
    import ast

    try:
        if isinstance(text, str) and len(text) < 100_000:
            return ast.literal_eval(text)
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        pass
    raise MazeError(f"the attribute {name!r} is not a Python literal in a string.")


def field(data: dict[str, Any], key: str, kind: type) -> Any:
    """The value of a key, which must be of this type."""
    if type(data.get(key)) is not kind:
        what = {int: "a whole number", list: "a list", dict: "an object"}[kind]
        raise MazeError(f'"{key}" must be {what}.')
    return data[key]
