"""A Jupyter notebook as the text of one Python file."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from types import CodeType

from .errors import MazeError

HEADING = "# Cell {}"
# Such as `%time f()` or `names = !ls`, with the lines that a backslash joins to it.
MAGIC = re.compile(
    r"^([ \t]*)(?:(\w[\w, ]*=) *(?=!|%[a-z])|(?=[%!?]))((?:.*\\\n)*.*)", re.MULTILINE
)
NO_OUTPUT = " []  # "  # what stands for the output of one, after the =
WRITES_FILE = re.compile(r"\s*%%(?:write)?file +(-a +|--append +)?(.*)\n?")
HOLDS_PYTHON = "%%time", "%%capture", "%%prun"  # any other %% cell is in another language
FUTURE = re.compile(r"^from __future__ import [\w, ]+", re.MULTILINE)
ONLY_IN_A_NOTEBOOK = {"display", "get_ipython", "IPython", "google", "ipywidgets", "check", "input"}


class BrokenNotebook(MazeError):
    """A file that is called a notebook, and is not one."""


def source_in(path: str, data: bytes) -> str:
    """Its code cells in order, each under a heading, with all but the answer commented out."""
    cells = enumerate(_cells(path, data), 1)
    source = "".join(f"{HEADING.format(n)}\n{_python(text)}\n" for n, text in cells)
    if futures := FUTURE.findall(source):  # any cell may have one, but a file has to begin with it
        source = "; ".join(futures) + "  " + FUTURE.sub(r"pass  # \g<0>", source)
    lines = source.split("\n")
    try:
        for statement in _experiments(ast.parse(source), lines):
            for at in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[at] = f"# {lines[at]}"
    except (SyntaxError, ValueError):
        pass  # whoever runs it will say where
    return "\n".join(lines)


def files_in(path: str, data: bytes) -> dict[str, str]:
    """The text of each file that its cells save with %%writefile, by name."""
    files: dict[str, str] = {}
    for cell in _cells(path, data):
        if header := WRITES_FILE.match(cell):
            name = _file_named_in(header)
            before = files.get(name, "") if header[1] else ""
            files[name] = before + cell[header.end() :].removesuffix("\n") + "\n"
    return files


def place_in(lines: list[str], number: int) -> tuple[int, int]:
    """The code cell that a line of that text is in, and its line there. Both count from 1."""
    cell = heading = 0
    for at, line in enumerate(lines[:number], 1):
        if at == 1 or line == HEADING.format(cell + 1):
            cell, heading = cell + 1, at
    return cell, number - heading


def _cells(path: str, data: bytes) -> list[str]:
    try:
        cells = [c for c in json.loads(data)["cells"] if c["cell_type"] == "code"]
        return ["".join(cell["source"]).replace("\r\n", "\n") for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BrokenNotebook(f"{path} is not a whole notebook. Save it again.") from None


def _file_named_in(header: re.Match[str]) -> str:
    return header[2].strip().strip("\"'")


def _python(cell: str) -> str:
    """A cell less its magics. One that is not Python, and defines nothing, is a scribble."""
    if header := WRITES_FILE.match(cell):
        foreign = not _file_named_in(header).endswith(".py")
    else:
        foreign = cell.lstrip().startswith("%%") and not cell.lstrip().startswith(HOLDS_PYTHON)
    plain = MAGIC.sub(_without_magic, cell)
    for text in () if foreign else (cell, plain):
        try:
            ast.parse(text)
            return text
        except (SyntaxError, ValueError):
            continue
    if not foreign and re.search(r"^\s*(def|class) ", cell, re.MULTILINE):
        return plain
    return re.sub("(?m)^", "# ", cell)


def _without_magic(magic: re.Match[str]) -> str:
    indent, assignment, command = magic.groups()
    statement = assignment + NO_OUTPUT if assignment else "pass  # "
    return indent + statement + command.replace("\n", "\n# ")


def _experiments(tree: ast.Module, lines: list[str]) -> Iterator[ast.stmt]:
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
        tries = used & tried and (acts or not bound)
        line = lines[statement.lineno - 1]
        from_magic = f"={NO_OUTPUT}!" in line or f"={NO_OUTPUT}%" in line
        # Such as `pwd` or `ls -l`, which Jupyter takes for a command.
        idle = isinstance(statement, ast.Expr) and names and not acts and ";" not in line
        if (tries or from_magic or idle) and not bound & needed:
            tried |= bound
            yield statement
        else:
            tried -= bound


def _names_read(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_read(constant)
