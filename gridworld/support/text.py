"""The one place where the bytes of a maze or a gradebook become text."""

from .errors import TextError


def text_of(data: bytes) -> str:
    """The text in a UTF-8 file, without the mark that Excel and Notepad may put first."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise TextError("this is not UTF-8 text.", line) from None
