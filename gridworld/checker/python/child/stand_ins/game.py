"""The names of the actions, as Pacman's game.py has them."""

from __future__ import annotations

_CLOCKWISE = "North", "East", "South", "West"
_STEPS = dict(zip(_CLOCKWISE, [(0, 1), (1, 0), (0, -1), (-1, 0)]), Stop=(0, 0))


def _turned(quarters: int) -> dict[str, str]:
    return dict(zip(_CLOCKWISE, _CLOCKWISE[quarters:] + _CLOCKWISE[:quarters]), Stop="Stop")


class Directions:
    NORTH, EAST, SOUTH, WEST = _CLOCKWISE
    STOP = "Stop"
    RIGHT, REVERSE, LEFT = _turned(1), _turned(2), _turned(3)


class Actions:
    @staticmethod
    def reverseDirection(action: str) -> str:
        return Directions.REVERSE.get(action, action)

    @staticmethod
    def directionToVector(direction: str, speed: float = 1.0) -> tuple[float, float]:
        across, up = _STEPS[direction]
        return across * speed, up * speed
