"""Every example in the docs runs, and prints what it says that it prints."""

import inspect
import os
import re
import shlex

import pytest
from helpers import ROOT

from gridworld import Maze

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(python|console|text)\n(.*?)^```")


def claims(code):
    """What a block says that it prints: a comment after a print, or comment lines at its end."""
    after_prints = re.findall(r"(?m)^print\(.*\)  # (.*)$", code)
    return after_prints + re.findall(r"# (.*)", re.search(r"(?m)(^# .*\n)*\Z", code)[0])


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples(page, cli, write, capsys, no_window):
    names = {}
    for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := re.match(r"# (\S+\.\w+)\n", code):
            write(named[1], code[named.end() :])
        if language == "python":
            if "import numpy" in code:
                pytest.importorskip("numpy")
            exec(code, names)
            printed = capsys.readouterr().out.splitlines()
            assert all(claim in printed for claim in claims(code)), printed
        for line, expected in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", code):
            program, *arguments = shlex.split(line)
            if program == "gridworld":
                result = cli(*arguments)
                assert (
                    result.status == ("starter" in expected) and expected.strip() in result.out
                ), line
            else:
                {"mkdir": os.mkdir, "mv": os.rename}[program](*arguments)


def test_the_readme_quotes_the_real_search():
    quoted = re.search(r"(?s)```py\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))[1]
    body = [line.strip() for line in quoted.splitlines()[1:]]
    source = [line.strip() for line in inspect.getsource(Maze.markReachable).splitlines()]
    assert source[-len(body) :] == body and source[-len(body) - 1] == '"""'


def test_the_files_that_the_guide_to_the_code_names_exist():
    names = re.findall(r"`([\w/]+(?:\.py|/))`", (ROOT / "docs/code.md").read_text("utf-8"))
    folders = [ROOT / folder for folder in ("gridworld", "tests", "exercises")]
    paths = [p.as_posix() for folder in folders for p in [folder, *folder.rglob("*")]]
    for name in set(names) - {"NN_name.py"}:
        assert any(path.endswith("/" + name.rstrip("/")) for path in paths), name


@pytest.mark.parametrize(
    "page", [*PAGES, *sorted((ROOT / "exercises").glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / (target or page.name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
