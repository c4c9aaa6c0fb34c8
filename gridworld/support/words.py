"""Numbers with their nouns."""


def count(number: int, noun: str) -> str:
    """A number with its noun: "1 move", "2 moves", "2 boxes", "2 rubies"."""
    if number == 1:
        return f"1 {noun}"
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return f"{number:,} {noun}es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{number:,} {noun[:-1]}ies"
    return f"{number:,} {noun}s"


def some_of(names: list[str], most: int = 3) -> str:
    """The first few names: "a, b, c and 2 more"."""
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most:,} more" if len(names) > most else listed
