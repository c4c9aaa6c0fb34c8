"""Numbers with their nouns."""


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 move", "2 moves"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some_of(names: list[str], most: int = 3) -> str:
    """The first few names: "a, b, c and 2 more"."""
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most:,} more" if len(names) > most else listed
