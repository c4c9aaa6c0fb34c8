"""Tells a library that is not installed from a module that is misspelt, or was not handed in."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from pathlib import Path

# Anybody can put anything on PyPI under a new name. So these are the only ones that we suggest.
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


def is_library(module: str, folder: Path) -> bool:
    """Whether it is well known, is Python's on other systems, or is in their requirements.txt."""
    required = []
    with suppress(OSError):
        text = (folder / "requirements.txt").read_text("utf-8-sig", "replace")
        required = re.findall(r"(?m)^\w+", text.lower().replace("-", "_"))
    return module in PACKAGES or module in sys.stdlib_module_names or module.lower() in required


def install_command(module: str) -> str:
    """The command that installs a well-known library, and "" for any other."""
    return f"python -m pip install {PACKAGES[module]}" if module in PACKAGES else ""
