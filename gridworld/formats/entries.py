"""One occupant as an entry of a JSON file's legend, and back."""

from __future__ import annotations

import marshal
from contextlib import suppress
from numbers import Real
from types import MemberDescriptorType
from typing import Any

from gridworld.engine.contents import name_of
from gridworld.engine.notation import Notation
from gridworld.occupant import Occupant, state_of
from gridworld.support.errors import MazeError

from .symbols import ADD_OCCUPANTS


def is_same(occupant: Occupant, other: Occupant | None) -> bool:
    """Whether opening the other in its place would lose nothing."""
    if other is None or type(other) is not type(occupant) or state_of(other) != state_of(occupant):
        return False
    return _is_only_attributes(occupant) or occupant == other


def entry_for(occupant: Occupant, known: Notation) -> dict[str, Any]:
    """How one occupant is written down."""
    kind = type(occupant)
    built_in = any(type(other) is kind for other in known.built_in)
    entry: dict[str, Any] = {"built_in" if built_in else "name": kind.__name__}
    state = state_of(occupant)
    if "symbol" in state:
        entry["symbol"] = occupant.symbol
    namesake = _lookup(entry, known)
    if is_same(occupant, namesake):
        # An instance that was passed in may have changed since, or not be passed in next time.
        if state and _is_only_attributes(occupant) and any(namesake is o for o in known.given):
            with suppress(MazeError):
                entry["attributes"] = _literals(occupant)
        return entry
    if not _is_only_attributes(occupant):
        raise MazeError(
            f"the {name_of(occupant)} is also a list, a number or the like, and that part of it "
            "cannot be written down. Keep it in an attribute instead."
        )
    if state or namesake:
        entry["attributes"] = _literals(occupant)
    return entry


def occupant_for(entry: object, known: Notation) -> Occupant:
    """The occupant that an entry of the legend names."""
    if not isinstance(entry, dict) or not isinstance(entry.get("built_in", entry.get("name")), str):
        raise MazeError('each occupant in the "legend" needs a "name" or a "built_in".')
    namesake = _lookup(entry, known)
    if namesake is None:
        raise not_known(entry.get("built_in", entry.get("name")))
    if "attributes" not in entry:
        return namesake
    kind = type(namesake)
    if not _is_only_attributes(namesake):
        raise MazeError(f'a {kind.__name__} cannot be made from "attributes".')
    # A built-in occupant keeps what the entry leaves out, and so does a slot.
    state = {
        k: v for k, v in state_of(namesake).items() if "name" not in entry or _is_slot(kind, k)
    }
    state |= {name: _value(name, text) for name, text in field(entry, "attributes", dict).items()}
    occupant = object.__new__(kind)
    for name, value in state.items():
        if _is_slot(kind, name):
            object.__setattr__(occupant, name, value)  # even if it is frozen
        else:
            vars(occupant)[name] = value
    return namesake if is_same(occupant, namesake) else occupant


def not_known(name: object) -> MazeError:
    """The error for an occupant's class that has not been passed in."""
    return MazeError(
        f"it holds an occupant called {name!r}, which is not known here.\n"
        f"If it is one of yours, {ADD_OCCUPANTS}"
    )


def _is_slot(kind: type, name: str) -> bool:
    return isinstance(getattr(kind, name, None), MemberDescriptorType)


def _is_only_attributes(occupant: Occupant) -> bool:
    """False for a subclass of list or int, say, which `object` refuses to make."""
    try:
        object.__new__(type(occupant))
    except TypeError:
        return False
    return True


def _lookup(entry: dict[str, Any], known: Notation) -> Occupant | None:
    """The known occupant with an entry's class and, if possible, its symbol."""
    pool = known.built_in if "built_in" in entry else known.users
    name = entry.get("built_in", entry.get("name"))
    namesakes = [occupant for occupant in pool if type(occupant).__name__ == name]
    exact = [o for o in namesakes if o.symbol == entry.get("symbol", o.symbol)]
    return next(iter(exact or (namesakes if "attributes" in entry else [])), None)


def _literals(occupant: Occupant) -> dict[str, str]:
    return {name: _literal(occupant, name, value) for name, value in state_of(occupant).items()}


def _literal(occupant: Occupant, name: str, value: Any) -> str:
    """An attribute as Python writes it, which unlike JSON keeps a tuple a tuple."""
    with suppress(ValueError, RecursionError):
        value = _plain(value)
        marshal.dumps(value)  # refuses a subclass, at any depth, which would come back as its base
        if _value(name, repr(value)) == value:
            return repr(value)
    raise MazeError(
        f"the {name_of(occupant)}'s {name}, {value!r}, cannot be written down. Only numbers, "
        "strings, and tuples, lists, sets and dicts of them can."
    )


def _plain(value: Any) -> Any:
    """The same, with Python's own numbers in place of NumPy's."""
    if type(value) in (tuple, list, set, dict):
        return type(value)(map(_plain, value.items() if type(value) is dict else value))
    return value.item() if isinstance(value, Real) and hasattr(value, "item") else value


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
        kinds = {int: "a whole number", list: "a list", dict: "an object", str: "a string"}
        raise MazeError(f'"{key}" must be {kinds.get(kind, "true or false")}.')
    return data[key]
