"""Bytes become text in one way."""

import pytest

from gridworld import MazeError
from gridworld.support.text import text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_with_or_without_its_mark(encoding):
    assert text_of("Zoë\r\n█".encode(encoding)) == "Zoë\r\n█"


@pytest.mark.parametrize(
    "data, line",
    [
        ("Name\r\nAl\r\nZoë".encode("cp1252"), 3),
        ("Name\rÉmile".encode("mac-roman"), 2),
        (b"\xef\xbb\xbfa\nb\n\xe9", 3),
    ],
)
def test_any_other_encoding_is_refused_at_its_line(data, line):
    with pytest.raises(MazeError, match=f"^line {line}: this is not UTF-8 text.$"):
        text_of(data)
