"""What an Exercise is, the mazes that it is tried on, and the rules that make an answer right."""

from .exercise import Exercise

__all__ = ["Exercise"]
