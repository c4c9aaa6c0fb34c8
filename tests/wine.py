"""Runs the suite on Windows builds of Python, under wine: python tests/wine.py [VERSION ...]

Anything after `--` goes to pytest. It needs micromamba, and Debian's wine, wine64 and xvfb. What it
downloads is kept in ~/.cache/gridworld-wine, or in the folder that GRIDWORLD_WINE names.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CACHE = Path(os.environ.get("GRIDWORLD_WINE") or Path.home() / ".cache" / "gridworld-wine")
VERSIONS = ["3.10", "3.14"]
MOST_MINUTES = 60

# pip chooses dependencies for the Python that runs it, so those of Windows and 3.10 are named too.
# NumPy is left out: it calls a function that wine 8 lacks.
PACKAGES = """
    Pillow openpyxl tree-sitter tree-sitter-c pytest networkx
    colorama exceptiongroup tomli
""".split()
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def install(version):
    """A folder that holds python.exe, Tk and the test packages."""
    home = CACHE / f"py{version}"
    if not (home / "python.exe").exists():
        create = ["micromamba", "create", "-qy", "-p", home, "--platform", "win-64"]
        subprocess.run(
            [*create, "-c", "conda-forge", f"python={version}", "tk"],
            env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
            check=True,
        )
    if (home / "lib").exists():  # micromamba's, which wine would take for Lib
        shutil.rmtree(home / "lib")
    packages = home / "Lib" / "site-packages"
    if not (packages / "pytest").exists():
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", version]
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
        subprocess.run([*pip, *target, *PACKAGES], check=True)
    return home


def windows(path):
    return "Z:" + str(path).replace("/", "\\")


def run_tests(home, display, arguments):
    library = home / "Library"
    env = {name: value for name, value in os.environ.items() if name != "CI"} | {
        "DISPLAY": display,
        "WINEPREFIX": str(CACHE / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or wineboot offers to download them
        "WINEPATH": f"{windows(home)};{windows(library / 'bin')}",
        "TCL_LIBRARY": windows(next(library.glob("lib/tcl*/init.tcl")).parent),
        "TK_LIBRARY": windows(next(library.glob("lib/tk*/tk.tcl")).parent),
    }
    # Wine's own processes would hold our pipe open, so they are started first, without it.
    (CACHE / "prefix").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "-p"], env=env, **QUIET)
    subprocess.run(["wineboot"], env=env, **QUIET)
    try:
        command = ["timeout", f"{MOST_MINUTES}m", "wine", home / "python.exe", "-u", "-m", "pytest"]
        with subprocess.Popen(
            [*command, "-q", "-p", "no:cacheprovider", *arguments],
            cwd=ROOT,
            env=env,
            stdin=subprocess.PIPE,  # Python under wine cannot use a terminal or a file of Linux's
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as tests:
            while output := tests.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return tests.returncode
    finally:
        subprocess.run(["wineserver", "-k"], env=env, **QUIET)


if __name__ == "__main__":
    words = [*sys.argv[1:], "--"]
    versions, arguments = words[: words.index("--")], words[words.index("--") + 1 : -1]
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            statuses = [run_tests(install(v), display, arguments) for v in versions or VERSIONS]
        finally:
            server.terminate()
    sys.exit(max(statuses))
