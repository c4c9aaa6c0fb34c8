"""A compiler's first complaint, as an id and its fields.

This is the one place that reads a compiler's words. Any that it does not know are passed on.
"""

from __future__ import annotations

import difflib
import re

from gridworld.course.run import Run

from .compiler import HEADERS, LAB, OTHER_NAMES, THEIRS
from .tokens import CLOSING, OPENING, Token, tokens_of

ERROR = re.compile(r"^(.+?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*?)(?: \[-W.*\])?$", re.MULTILINE)
KNOWN = {  # gcc's words, and then clang's
    "header": r"(\S+): No such file|'(\S+)' file not found",
    "function": r"implicit declaration of function '(\w+)'|undeclared function '(\w+)'",
    "name": r"'(\w+)' undeclared|undeclared identifier '(\w+)'|unknown type name '(\w+)'",
    "member": r"no member named '(\w+)'",
    "hidden": r"(?:incomplete|undefined) .*'(?:struct )?(?i:(maze|queue|stack))'",
    "arrow": r"invalid type argument of '->'|type .* is not a pointer",
    "dot": r"'\w+' is a pointer; did you mean|type .* is a pointer; did you mean",
    "cells": r"invalid operands to binary .*(?:Cell|struct cell)'",
    "subscript": r"subscript is not an integer",
    "few": r"too few arguments",
    "many": r"too many arguments",
    "twice": r"(?:redefinition|redeclaration) of '(\w+)'",
    "conflict": r"conflicting types for '(\w+)'|static declaration of '(\w+)' follows",
    "semicolon": r"expected .*';'(?! at end of input)",
    "types": r"incompatible|makes (?:pointer|integer) from|invalid initializer",
}
LINKER = {
    "undefined": r"undefined (?:reference to [`']|symbol: _?)(\w+)|\b_(\w+)\"?, referenced from",
    "taken": r"multiple definition of [`'](\w+)|duplicate symbol:? '?_?(\w+)",
}
OF_C = "bool true false NULL int void char double return while break continue else printf malloc"
STANDARD = {"assert": "assert.h", "INT_MAX": "limits.h", "strlen": "string.h", "memcpy": "string.h"}


def complaint(said: str, source: str) -> Run | None:
    """The Run of a file that would not build. None if nothing in it is to blame."""
    said, tokens = said.replace("gw_", "").replace("\r", ""), tokens_of(source)
    error = ERROR.search(said)
    if not error or error[1].endswith(("prelude.h", "recorder.c")):
        return _unlinked(said, tokens)
    line, message = int(error[2]), re.sub(r" \{aka '.*?'\}| \(aka '.*?'\)", "", error[4])
    if error[1] != THEIRS:
        where = {"header": error[1].removeprefix("./"), "where": error[2], "message": message}
        return Run("syntax:in-header", where)
    line = min(line, source.rstrip().count("\n") + 1)
    id, name = _first_of(KNOWN, message)
    fields = {"message": message, "name": name, "guess": ""}
    if id in ("function", "name", "member"):
        return _unknown(id, fields, line, tokens)
    if id == "header":
        return Run("syntax:header", fields | _guess(name, [*HEADERS, *OTHER_NAMES]), line)
    unpaired = _unpaired(tokens, source) if id in ("", "semicolon") else None
    if unpaired and (unpaired.line <= line or unpaired.text == "}"):
        return Run("syntax:bracket", {"bracket": unpaired.text}, unpaired.line)
    if id == "semicolon":  # gcc may notice only at the first word of the next line
        offset = sum(len(text) + 1 for text in source.split("\n")[: line - 1])
        before = source[offset : offset + int(error[3] or 1) - 1]
        if not before.strip():
            line = max((token.line for token in tokens if token.line < line), default=line)
    return Run(f"syntax:{id}".rstrip(":"), fields, line)


def trespass_in(source: str, file: str) -> Run:
    """The Run of a source that has the compiler read a file which is not the student's."""
    lines = [number for number, line in enumerate(source.split("\n"), 1) if file in line]
    return Run("crash:refused", {"deed": f"include {file}"}, lines[0] if lines else 0)


def _first_of(patterns: dict[str, str], text: str) -> tuple[str, str]:
    """The key of the first pattern that is found, and the name that it picks out."""
    for id, pattern in patterns.items():
        if found := re.search(pattern, text):
            return id, next(filter(None, found.groups()), "")
    return "", ""


def _guess(name: str, names: list[str], likeness: float = 0.7) -> dict[str, str]:
    by_lower = {other.lower(): other for other in names if other != name}
    for meant in difflib.get_close_matches(name.lower(), by_lower, 1, likeness):
        return {"meant": by_lower[meant], "guess": f" Did you mean {by_lower[meant]}?"}
    return {"guess": ""}


def _lab_names() -> dict[str, str]:
    """Each function and type of the lab, with its header."""
    names = dict(STANDARD)
    for header in HEADERS:
        words = [token.text for token in tokens_of((LAB / header).read_text(encoding="utf-8"))]
        for word, following in zip(words, words[1:]):
            if following in "(;" and (word[0].isupper() or following == "("):
                names.setdefault(word, header)
    return names


def _unknown(id: str, fields: dict[str, str], line: int, tokens: list[Token]) -> Run:
    """A name that is misspelt, or whose header is missing, or that is out of reach."""
    name, lab = fields["name"], _lab_names()
    pairs = list(zip(tokens, tokens[1:], tokens[2:]))
    if id == "member":
        return Run("syntax:member", fields | _guess(name, ["row", "col"], 0.5), line)
    if name in lab:
        return Run("syntax:include", fields | {"header": lab[name]}, line)
    declared = [
        token
        for before, token, following in pairs
        if (before.text.isidentifier() or before.text in "*,") and before.text != "return"
        if token.text.isidentifier() and (following.text == "(") == (id == "function")
        if before.text != "," or following.text == "="
    ]
    for token in declared:
        if token.text == name and token.line != line:
            case = "later" if id == "function" else "scope"
            return Run(f"syntax:{case}", fields | {"where": str(token.line)}, line)
    fields |= _guess(name, [*lab, *OF_C.split(), *(token.text for token in declared)])
    return Run("syntax:near" if "meant" in fields else "syntax:undeclared", fields, line)


def _unpaired(tokens: list[Token], source: str) -> Token | None:
    """The bracket that has no partner, if there is one. Indentation tells which brace it is."""
    lines = source.expandtabs(4).split("\n")
    waiting: list[Token] = []
    suspect = None

    def indent(token: Token) -> int:
        text = lines[token.line - 1]
        return len(text) - len(text.lstrip())

    margins = []  # for each that waits, the indentation of the statement that it belongs to
    statement = 0
    for before, token in zip([None, *tokens], tokens):
        if before is None or (before.text in ";{}" and not (waiting and waiting[-1].text == "(")):
            statement = indent(token)
        if token.text in OPENING:
            waiting.append(token)
            margins.append(statement)
        elif token.text in CLOSING:
            if not waiting:
                return suspect or token
            opening, margin = waiting.pop(), margins.pop()
            if OPENING.index(opening.text) != CLOSING.index(token.text):
                return token if opening.text == "{" else opening
            if token.text == "}" and indent(token) != margin and not suspect:
                suspect = opening if indent(token) < margin else token
    return (suspect or waiting[-1]) if waiting else None


def _unlinked(said: str, tokens: list[Token]) -> Run | None:
    id, name = _first_of(LINKER, said)
    words = [token.text for token in tokens]
    if id == "undefined" and name == "solve":
        functions = [word for word, following in zip(words, words[1:]) if following == "("]
        return Run("absent" if words else "absent:empty", _guess(name, functions))
    lines = [token.line for token in tokens if token.text == name]
    return Run(f"syntax:{id}", {"name": name}, lines[0]) if lines else None
