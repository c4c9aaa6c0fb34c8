"""Prints the tables of docs/performance.md: python tests/benchmarks [PART ...]

It needs the `test` and `dev` extras, and the window's part needs a display of at least 1100x900.
"""

import importlib
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parents[2]))

PARTS = ["flood", "searches", "frames", "commands", "mutants"]

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        if part not in PARTS:
            sys.exit(f"Choose from: {', '.join(PARTS)}")
        importlib.import_module(part).main()
