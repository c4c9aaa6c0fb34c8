"""Installs gridworld outside the checkout, from a wheel and from a git URL, and uses each."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command, cwd, check=True, **env):
    return subprocess.run(
        command,
        cwd=cwd,
        check=check,
        env=os.environ | env,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ).stdout


def try_c(gridworld, folder):
    """The C course builds, and both compilers find a wrong line and a leak."""
    run(gridworld, "exercises", "c", "--language", "c", "--solutions", cwd=folder)
    run("make", "-C", "c", cwd=folder)
    right = (folder / "c/solutions/solveBfs.c").read_text(encoding="utf-8")
    bound = right[: right.index("c.row < MazeHeight")].count("\n") + 1
    for compiler in "gcc", "clang":
        for source, key, expected in [
            (right, "passed", True),
            (right.replace("c.row < MazeHeight", "c.row <= MazeHeight"), "line", bound),
            (right.replace("QueueFree(queue);", ""), "mistake", "leak"),
        ]:
            (folder / "solveBfs.c").write_text(source, encoding="utf-8")
            report = run(
                gridworld, "check", "solveBfs.c", "--json", cwd=folder, check=False, CC=compiler
            )
            assert json.loads(report)[key] == expected, (compiler, report)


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
        ("quiz --count 2 --seed 1 -o paper.html", "Wrote"),
        ("exercises course --solutions", "Wrote"),
        ("site public --exercise bfs --exercise islands", "Wrote"),
        ("check course/solutions/bfs.py", "passed"),
    ]:
        assert words in run(programs / "gridworld", *command.split(), cwd=folder), command
    assert list(folder.rglob("gridworld/py.typed"))
    print("installed and used:", source)
    return programs / "gridworld"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "build", "--outdir", scratch, cwd=ROOT)  # by way of the sdist
        wheel, folder = next(scratch.glob("*.whl")), scratch / "from wheel"
        try_c(try_out(f"{wheel}[c]", folder), folder)
        try_out(f"git+{ROOT.as_uri()}", scratch / "from git")
