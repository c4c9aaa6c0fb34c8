"""Installs gridworld outside the checkout, from a wheel and from a git URL, and uses each."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command, cwd):
    return subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def try_out(source, folder):
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    run(
        programs / "python",
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
        source,
        cwd=folder,
    )
    (folder / "maze.txt").write_text("S.#\n..E\n", encoding="utf-8")
    for command, words in [
        ("reach maze.txt", "is 3 moves away"),
        ("draw maze.txt -o maze.html", "Wrote"),
        ("exercises course --solutions", "Wrote"),
        ("check course/solutions/bfs.py", "passed"),
    ]:
        assert words in run(programs / "gridworld", *command.split(), cwd=folder), command
    assert list(folder.rglob("gridworld/py.typed"))
    print("installed and used:", source)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "build", "--outdir", scratch, cwd=ROOT)  # by way of the sdist
        try_out(next(scratch.glob("*.whl")), scratch / "from wheel")
        try_out(f"git+{ROOT.as_uri()}", scratch / "from git")
