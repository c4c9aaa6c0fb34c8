"""What a notebook's code can count on in Jupyter."""

from __future__ import annotations

import builtins
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from gridworld.support.notebooks import files_in

SHOWING = "display clear_output update_display HTML Markdown Image SVG Latex Math".split()


def act_as_jupyter(path: str) -> None:
    """Save the cells that begin with %%writefile, and offer a `display` that shows nothing."""
    notebook = Path(path).resolve()
    for name, text in files_in(path, notebook.read_bytes()).items():
        with suppress(OSError, ValueError):  # if it is needed, the answer will say so
            file = (notebook.parent / name).resolve()
            if notebook.parent in file.parents and file != notebook:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, encoding="utf-8")
    ipython, display = ModuleType("IPython"), ModuleType("IPython.display")
    vars(display).update(dict.fromkeys(SHOWING, _nothing))
    # Libraries such as matplotlib ask these two of any IPython that has been imported.
    vars(ipython).update(display=display, get_ipython=_nothing, version_info=(9, 0, 0))
    sys.modules.update({"IPython": ipython, "IPython.display": display})
    vars(builtins)["display"] = _nothing


def _nothing(*arguments: object, **keywords: object) -> None:
    pass
