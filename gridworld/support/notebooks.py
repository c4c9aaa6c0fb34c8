"""A Jupyter notebook as the text of one Python file."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from types import CodeType

from .errors import MazeError

HEADING = "# Cell {}"
MAGIC = re.compile(r"^([ \t]*)([%!?].*)", re.MULTILINE)
HOLDS_PYTHON = "%%time", "%%writefile", "%%capture"  # any other %% cell is in another language
ONLY_IN_A_NOTEBOOK = {"display", "get_ipython", "IPython", "google", "ipywidgets", "check", "input"}


class BrokenNotebook(MazeError):
    """A file that is called a notebook, and is not one."""


def source_in(path: str, data: bytes) -> str:
    """Its code cells in order, each under a heading, with all but the answer commented out."""
    try:
        cells = [c for c in json.loads(data)["cells"] if c["cell_type"] == "code"]
        texts = ["".join(cell["source"]).replace("\r\n", "\n") for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BrokenNotebook(f"{path} is not a whole notebook. Save it again.") from None
    source = "".join(f"{HEADING.format(n)}\n{_python(text)}\n" for n, text in enumerate(texts, 1))
    lines = source.split("\n")
    try:
        for statement in _experiments(ast.parse(source)):
            for at in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[at] = f"# {lines[at]}"
    except (SyntaxError, ValueError):
        pass  # whoever runs it will say where
    return "\n".join(lines)


def place_in(lines: list[str], number: int) -> tuple[int, int]:
    """The code cell that a line of that text is in, and its line there. Both count from 1."""
    cell = heading = 0
    for at, line in enumerate(lines[:number], 1):
        if line == HEADING.format(cell + 1):
            cell, heading = cell + 1, at
    return cell, number - heading


def _python(cell: str) -> str:
    """A cell less its magics. One that is not Python, and defines nothing, is a scribble."""
    foreign = cell.lstrip().startswith("%%") and not cell.lstrip().startswith(HOLDS_PYTHON)
    for text in () if foreign else (cell, MAGIC.sub(r"\1pass  # \2", cell)):
        try:
            ast.parse(text)
            return text
        except (SyntaxError, ValueError):
            continue
    if not foreign and re.search(r"^\s*(def|class) ", cell, re.MULTILINE):
        return MAGIC.sub(r"\1pass  # \2", cell)
    return re.sub("(?m)^", "# ", cell)


def _experiments(tree: ast.Module) -> Iterator[ast.stmt]:
    """The statements that try the answer out, which it does not need and which may well fail."""
    definitions = [s for s in tree.body if isinstance(s, ast.FunctionDef | ast.ClassDef)]
    needed = set(_names_read(compile(ast.Module([*definitions], []), "", "exec")))
    tried = ONLY_IN_A_NOTEBOOK | {definition.name for definition in definitions}
    for statement in (each for each in tree.body if each not in definitions):
        nodes = list(ast.walk(statement))
        names = [n for n in nodes if isinstance(n, ast.Name)]
        bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        bound |= {n.asname or n.name.split(".")[0] for n in nodes if isinstance(n, ast.alias)}
        used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        for field in "attr", "module", "name":
            used |= {(getattr(node, field, "") or "").split(".")[0] for node in nodes}
        acts = any(isinstance(node, ast.Call | ast.alias | ast.Attribute) for node in nodes)
        if used & tried and not bound & needed and (acts or not bound):
            tried |= bound
            yield statement
        else:
            tried -= bound


def _names_read(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_read(constant)
