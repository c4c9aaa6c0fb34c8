"""What an Exercise is, the mazes that it is tried on, and the rules that make an answer right."""

from .exercise import Exercise, Stage
from .paths import legal_shortest_path

__all__ = ["Exercise", "Stage", "legal_shortest_path"]
