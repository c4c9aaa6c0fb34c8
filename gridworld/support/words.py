"""Numbers with their nouns."""


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 move", "2 moves"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
