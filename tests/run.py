"""Sets up .venv and runs the tests under coverage: python tests/run.py [pytest's arguments]"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    install = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "-e",
        ".[test]",
    ]
    # On a desktop the window tests share one keyboard focus, so they stay in one process.
    test = [
        PYTHON,
        "-m",
        "pytest",
        "--cov",
        "-n",
        "auto",
        "--maxprocesses=4",
        "--dist=loadgroup",
        *sys.argv[1:],
    ]
    sys.exit(subprocess.call(install, cwd=ROOT) or subprocess.call(test, cwd=ROOT))
