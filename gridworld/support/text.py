"""The one place where the bytes of a maze or a gradebook become text."""

from json import detect_encoding as encoding_of

from .errors import TextError

__all__ = ["encoding_of", "text_of"]


def text_of(data: bytes) -> str:
    """The text in a Unicode file: UTF-8, or the UTF-16 that PowerShell and Blackboard write."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise TextError("this is not UTF-8 text.", line) from None
