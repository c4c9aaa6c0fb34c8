"""An occupant's `image`."""

from __future__ import annotations

import os
from base64 import b64encode
from functools import lru_cache

from gridworld.occupant import Occupant
from gridworld.support.blame import beside_class
from gridworld.support.console import note
from gridworld.support.errors import MazeError
from gridworld.support.files import read_bytes
from gridworld.support.limits import MAX_SPRITE_SIDE


def sprite_of(occupant: Occupant) -> str:
    """Its PNG in base64, or "" if it has none. A bad one is pointed out once, as a colour is."""
    kind: type = type(occupant)
    return _found(kind, str(occupant.image)) if occupant.image else ""


@lru_cache(maxsize=256)
def _found(kind: type, name: str) -> str:
    path = beside_class(kind, "image", name)
    try:
        data = read_bytes(path)
        if not (data.startswith(b"\x89PNG\r\n\x1a\n") and b"IEND" in data):
            raise MazeError("it is not a whole PNG file.")
        if max(int.from_bytes(data[at : at + 4], "big") for at in (16, 20)) > MAX_SPRITE_SIDE:
            raise MazeError(f"it is over {MAX_SPRITE_SIDE:,} pixels wide or high.")
    except MazeError as error:
        name = os.path.basename(name)
        note(f"{kind.__name__}'s image {name}: {error} Its symbol is drawn instead.")
        return ""
    return b64encode(data).decode("ascii")
