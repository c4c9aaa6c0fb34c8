"""Puts marks in C source, so that the runtime knows each line that runs, and each variable.

    while (n > 0) n--;     becomes     while (gw_step(7, 1), n > 0) {gw_step(7, 1); n--;}

Every line keeps its number. This needs only the outline of statements, and so no parser.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from .tokens import OPENING, partners_in, tokens_of

NOT_TYPES = {"return", "goto", "typedef", "sizeof", "register", "extern", "else", "case"}


def marked(source: str, variables: bool = True) -> str:
    """The source with its marks, or as it was if its brackets do not pair off."""
    try:
        return _Marker(source, variables).text()
    except (LookupError, RecursionError):
        return source


class _Marker:
    """Each method that takes the index of a statement's first token returns the next one's."""

    def __init__(self, source: str, variables: bool) -> None:
        self.source, self.variables = source, variables
        self.tokens = tokens_of(source)
        self.words = [token.text for token in self.tokens]
        self.partner = partners_in(self.tokens)
        self.marks: defaultdict[int, str] = defaultdict(str)  # by offset

    def text(self) -> str:
        begins = 0
        for at in self.outermost(0, len(self.words)):
            if self.words[at] == "{" and self.words[at - 1] == ")":
                self.function(begins, at)
                begins = self.partner[at] + 1
            elif self.words[at] == ";":
                begins = at + 1
        pieces, copied = [], 0
        for offset, mark in sorted(self.marks.items()):
            pieces += [self.source[copied:offset], mark]
            copied = offset
        return "".join(pieces) + self.source[copied:]

    def before(self, at: int, mark: str) -> None:
        self.marks[self.tokens[at].start] += mark

    def after(self, at: int, mark: str) -> None:
        self.marks[self.tokens[at].end] += mark

    def step(self, at: int, nesting: int) -> str:
        return f"gw_step({self.tokens[at].line}, {nesting})"

    def outermost(self, start: int, end: int) -> Iterator[int]:
        """The indices in a range, less those that are in brackets."""
        while start < end:
            yield start
            start = 1 + (self.partner[start] if self.words[start] in OPENING else start)

    def find(self, signs: str, at: int) -> int:
        """The index of the first of these signs from here on, outside brackets."""
        while self.words[at] not in signs.split():
            at = 1 + (self.partner[at] if self.words[at] in OPENING else at)
        return at

    def function(self, begins: int, body: int) -> None:
        opening, end = self.partner[body - 1], self.partner[body]
        name = opening - 1
        parameters = self.names_in(opening + 1, body - 1)
        self.after(body, f"GW_ENTER({self.tokens[name].line});{self.watch(parameters, 1, ';', 0)}")
        self.statement(body, 0)
        self.before(end, f"{self.step(end, 1)};")
        gives_nothing = "void" in self.words[begins:name] and self.words[name - 1] != "*"
        if not gives_nothing and self.result_is_used(name):
            self.before(end, "gw_no_result();")

    def result_is_used(self, name: int) -> bool:
        """Whether some call of this function is more than a statement of its own."""
        words = self.words
        return words[name] == "solve" or any(
            words[at - 1] not in (";", "{", "}", ")", "else", words[name - 1])
            or words[self.partner[at + 1] + 1] not in (";", "{")
            for at in range(len(words) - 1)
            if words[at : at + 2] == [words[name], "("]
        )

    def statement(self, at: int, nesting: int) -> int:
        word = self.words[at]
        if word == "{":
            end, at = self.partner[at], at + 1
            while at < end:
                at = self.statement(at, nesting + 1)
            return end + 1
        if word in ("case", "default") or self.words[at + 1] == ":":
            return self.find(":", at) + 1
        if word == "for":
            return self.loop(at, nesting)
        if word == "do":
            return self.test(self.body(at + 1, nesting), nesting) + 1
        if word in ("if", "while", "switch"):
            at = self.body(self.test(at, nesting), nesting)
            has_else = word == "if" and self.words[at] == "else"
            return self.body(at + 1, nesting) if has_else else at
        end = self.find("; }", at)
        self.before(at, f"{self.step(at, nesting)};")
        self.later_lines(at, end)
        if self.words[end] == "}":  # it was a macro, which needs no semicolon
            return end
        self.after(end, "".join(f"GW_UNSET({name});" for name in self.unset(at, end)))
        self.after(end, self.watch(self.declared(at, end), nesting, ";"))
        return end + 1

    def body(self, at: int, nesting: int) -> int:
        """What an `if` or a loop governs, which needs braces now that it is two statements."""
        if self.words[at] in ("{", "if"):
            return self.statement(at, nesting)
        self.before(at, "{")
        end = self.statement(at, nesting)
        self.after(end - 1, "}")
        return end

    def test(self, keyword: int, nesting: int) -> int:
        end = self.partner[keyword + 1]
        if self.words[keyword + 2] not in ("GW_ON", "GW_OFF"):  # those are not the student's
            self.after(keyword + 1, f"{self.step(keyword, nesting)}, ")
        self.later_lines(keyword + 2, end)
        return end + 1

    def loop(self, at: int, nesting: int) -> int:
        """A `for` takes a step as it begins, and another each time that it comes round."""
        first, end = self.find(";", at + 2), self.partner[at + 1]
        second = self.find(";", first + 1)
        self.before(at, f"{self.step(at, nesting)};")
        watch = self.watch(self.declared(at + 2, first), nesting + 1, ",")
        self.after(first, watch + ("1" if second == first + 1 else ""))
        self.after(second, self.step(at, nesting + 1) + ("" if end == second + 1 else ","))
        return self.body(end + 1, nesting + 1)

    def later_lines(self, start: int, end: int) -> None:
        """A long test says which of its lines it has reached."""
        for at in range(start + 1, end):
            if self.words[at] in ("&&", "||"):
                line = self.tokens[at + 1].line
                if line > self.tokens[at - 1].line:
                    self.after(at, f" gw_at({line}) &&")

    def is_declaration(self, at: int) -> bool:
        first, second = self.words[at : at + 2]
        is_type = first.isidentifier() and first not in NOT_TYPES
        return is_type and (second == "*" or second.isidentifier())

    def declared(self, start: int, end: int) -> list[str]:
        """The variables that a statement declares."""
        return self.names_in(start, end) if self.is_declaration(start) else []

    def unset(self, start: int, end: int) -> list[str]:
        """The variables and arrays that a statement declares and gives no value."""
        if not self.is_declaration(start) or "static" in self.words[start:end]:
            return []
        outline = " ".join(self.words[at] for at in self.outermost(start, end))
        found = (re.fullmatch(r"[\w* ]* (\w+)(?: \[)*", part) for part in outline.split(" ,"))
        return [declarator[1] for declarator in found if declarator]

    def names_in(self, start: int, end: int) -> list[str]:
        """The names in `int a = 1, *b` or `Maze m, Cell c`, less those of arrays."""
        names, in_value = [], False
        for at in self.outermost(start, end):
            word, following = self.words[at : at + 2]
            in_value = word == "=" or (in_value and word != ",")
            is_last = following in ("=", ",", ";", ")") and at > start
            if is_last and not in_value and word.isidentifier():
                names.append(word)
        return names

    def watch(self, names: list[str], nesting: int, sign: str, own: int = 1) -> str:
        return "".join(
            f"GW_WATCH({name}, {nesting}, {own}){sign}" for name in names if self.variables
        )
