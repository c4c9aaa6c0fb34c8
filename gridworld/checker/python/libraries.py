"""Tells a library that is not installed from a module that is misspelt."""

from __future__ import annotations

import sys
from difflib import get_close_matches
from pathlib import Path

# Anybody can put anything on PyPI under a new name. So any but these comes with a caution.
SAME_NAME = """
    numpy scipy pandas matplotlib seaborn plotly networkx sympy numba torch tensorflow pygame
    sortedcontainers heapdict pqdict bitarray more_itertools typing_extensions attrs pydantic
    colorama termcolor rich tabulate tqdm pytest hypothesis requests graphviz ipywidgets psutil
"""
PACKAGES = {name: name.replace("_", "-") for name in SAME_NAME.split()} | {
    "PIL": "Pillow",
    "cv2": "opencv-python",
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "yaml": "PyYAML",
    "attr": "attrs",
    "IPython": "ipython",
    "mpl_toolkits": "matplotlib",
}
OURS = "gridworld", "exercises", "solutions"


def is_library(module: str, folder: Path) -> bool:
    """Whether a missing module may be one, and is no slip for Python's, ours or the student's."""
    theirs = [name for path in folder.rglob("*.py") for name in (path.stem, path.parent.name)]
    known, typed = [*sys.stdlib_module_names, *OURS, *theirs], module.lower()
    alike = [name.lower() for name in known if abs(len(name) - len(typed)) < 3]
    slip = get_close_matches(typed, alike, 1, 0.8) or sorted(typed) in map(sorted, alike)
    return module in (*PACKAGES, *sys.stdlib_module_names) or (module.isidentifier() and not slip)


def install_command(module: str) -> str:
    """The command that installs a library, or "" for a part of Python that this system lacks."""
    may_be_had = module.isidentifier() and module not in sys.stdlib_module_names
    return f"python -m pip install {PACKAGES.get(module, module)}" if may_be_had else ""


def caution(module: str) -> str:
    """What to know before running that command, if anything."""
    doubt = "It is not well known, so find out what it is first: anybody can publish a package. "
    doubt += "It may be misspelt, or a file that was not handed in."
    return doubt if install_command(module) and module not in PACKAGES else ""
