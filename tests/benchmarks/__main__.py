"""Prints the tables of docs/performance.md: python tests/benchmarks [PART ...]

It needs the `test` and `dev` extras, and the window's part needs a display of at least 1100x900.
"""

import importlib
import subprocess
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parents[2]))

PARTS = [
    "flood",
    "searches",
    "actors",
    "frames",
    "commands",
    "mutants",
    "telling",
    "teachers",
    "marking",
    "watching",
    "website",
]

if __name__ == "__main__":
    parts = sys.argv[1:] or PARTS
    if not set(parts) <= set(PARTS):
        sys.exit(f"Choose from: {', '.join(PARTS)}")
    if len(parts) == 1:
        importlib.import_module(parts[0]).main()
    else:  # a process each, so that no part is measured among another's leftovers
        for part in parts:
            subprocess.run([sys.executable, __file__, part], check=True)
