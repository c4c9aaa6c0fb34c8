"""No command destroys work. The commands and their flags are found from the parser."""

import os
import re
import signal
import sys
from argparse import _SubParsersAction
from pathlib import Path

import pytest
from answers import model
from downloads import CANVAS, zip_of
from helpers import posix_only, python

from gridworld.cli.arguments import parser
from gridworld.cli.outputs import Input, KeptOutput, Output
from gridworld.support import files
from gridworld.support.files import EARLIER, replace_file

(COMMANDS,) = (a.choices for a in parser()._actions if isinstance(a, _SubParsersAction))

# A command that writes needs a line here, which works among the files of `desk`.
EXAMPLES = {
    "generate": "prim --seed 1 -o out.txt",
    "convert": "maze.txt out.json",
    "draw": "maze.txt -o out.svg",
    "watch": "program.py -o out.html",
    "quiz": "--count 1 --seed 1 -o out.html",
    "exercises": "out --exercise square",
    "site": "out --exercise square",
    "check": "square.py --gradescope out.json",
    "grade": "class.zip --gradebook export.csv --column=Section --out-of=5 -o out.csv"
    " --report out.html --feedback out",
    "autograder": "--exercise square",
}
MAY_REPLACE = {
    "generate": ["out.txt"],
    "convert": ["out.json"],
    "draw": ["out.svg"],
    "watch": ["out.html"],
}


def flags(command, *kinds):
    actions = [action for action in COMMANDS[command]._actions if callable(action.type)]
    return [action for action in actions if isinstance(value_for(action), kinds)]


def value_for(action):
    try:
        return action.type("x.py")
    except Exception:
        return None


WRITERS = [command for command in COMMANDS if flags(command, Output, KeptOutput)]


@pytest.fixture
def desk(write):
    write("maze.txt", "S.E")
    write("square.py", model("square"))
    write("program.py", "rows = ['S..', '.#E']")
    write("class.zip", zip_of({"a_101_1_square.py": ""}))
    write("export.csv", CANVAS.replace('"A, B"', ""))


def everything():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_that_names_a_file_says_what_for(command):
    for action in COMMANDS[command]._actions:
        words = f"{action.metavar} {action.dest}"
        if re.search(r"FILE|DIR|MAZE|OUT|EXPORT|PATH|\b(output|file|folder|exercise)\b", words):
            assert action in flags(command, Input, Output, KeptOutput), action.dest
    assert (command in WRITERS) == (command in EXAMPLES)


@pytest.mark.parametrize("spelling", ["same", "roundabout", "link", "hard link"])
@pytest.mark.parametrize(
    "command, source, target",
    [
        (command, source.dest, target.dest)
        for command in WRITERS
        for source in flags(command, Input)
        for target in flags(command, Output, KeptOutput)
    ],
)
def test_no_input_is_an_output(cli, write, desk, monkeypatch, command, source, target, spelling):
    work = write("work.py" if source == "exercise" else "work.dat", "months of it")
    name = {"same": work, "roundabout": f"../{Path.cwd().name}/./{work}"}.get(spelling, "other")
    try:
        {"link": os.symlink, "hard link": os.link}.get(spelling, lambda *_: None)(work, name)
    except OSError:
        pytest.skip("this system makes no such link")
    arguments = parser().parse_args([command, *EXAMPLES[command].split()])
    for action in COMMANDS[command]._actions:
        if text := {source: work, target: name}.get(action.dest):
            value = action.type(text)
            setattr(arguments, action.dest, [value] if action.default == [] else value)
    arguments.run = lambda arguments: pytest.fail("the work began")
    monkeypatch.setattr("argparse.ArgumentParser.parse_args", lambda *_: arguments)
    before, result = everything(), cli(command)
    assert result.status == 2 and "will not write over" in result.err and everything() == before


@pytest.mark.parametrize(
    "line",
    [
        "grade class.zip -o m.csv --feedback class.zip",
        "grade class.zip -o m.csv --gradebook export.csv --report export.csv",
        "grade class.zip -o export.csv --gradebook export.csv",
        "grade class.zip -o m.csv --gradebook m-unfinished.csv",
        "draw maze.png -o maze.png",
        "quiz p-key.html --count 1 -o p.html",
        "check square.py --gradescope square.py",
        "check square.py --gradescope helpers.py",
        "autograder --exercise square --include autograder.zip",
    ],
)
def test_slips_at_the_keyboard(cli, write, desk, line):
    for name in "m-unfinished.csv maze.png p-key.html helpers.py autograder.zip".split():
        write(name, "work")
    before, result = everything(), cli(*line.split())
    assert result.status == 2 and "will not write over" in result.err and everything() == before


@posix_only
def test_standard_input_is_an_input(desk):
    with open("maze.txt", "rb") as file:
        result = python("-m", "gridworld", "convert", "-", "maze.txt", stdin=file)
    assert result.returncode == 2 and "will not write over" in result.stderr


@pytest.mark.parametrize("command", WRITERS)
def test_edits_outlive_the_next_run(cli, write, desk, command):
    before = everything()
    assert cli(command, *EXAMPLES[command].split()).status == 0 and not os.path.exists(EARLIER)
    written = sorted(everything().keys() - before.keys())
    assert written
    for run in 1, 2:
        for name in written:
            write(name, f"edit {run} of {name}")
        result = cli(command, *EXAMPLES[command].split())
        assert result.status == 0
        for name in set(written) - set(MAY_REPLACE.get(command, [])):
            if Path(name).read_bytes() != f"edit {run} of {name}".encode():
                assert Path(EARLIER, str(run), name).read_text("utf-8") == f"edit {run} of {name}"
                assert os.path.join(EARLIER, str(run)) in result.err
    assert before.items() <= everything().items()


@pytest.mark.parametrize("command", WRITERS)
def test_a_full_disk_leaves_no_part_of_a_file(cli, desk, monkeypatch, command):
    def fail(number):
        raise OSError(28, "No space left")

    before = everything()
    monkeypatch.setattr(os, "fsync", fail)
    result = cli(command, *EXAMPLES[command].split())
    assert result.status == 2 and "No space" in result.err
    assert everything().keys() - before.keys() <= {"out-unfinished.jsonl"}


@posix_only
@pytest.mark.parametrize("command", WRITERS)
def test_a_kill_leaves_no_part_of_a_file(desk, command):
    stop = signal.SIGKILL if sys.platform == "linux" else signal.SIGTERM
    code = f"import os, gridworld.cli; os.fsync = lambda _: os.kill(os.getpid(), {stop:d})\n"
    before = everything()
    result = python("-c", code + "exit(gridworld.cli.main())", command, *EXAMPLES[command].split())
    assert result.returncode in (-stop, 130)
    assert everything().keys() - before.keys() <= {"out-unfinished.jsonl"}


@posix_only
def test_where_a_draft_needs_a_name_a_polite_kill_removes_it(cli, desk, monkeypatch):
    monkeypatch.setattr(files, "_write_unseen", lambda *_: False)
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))
    before = everything()
    assert cli("generate", "prim", "-o", "maze.txt").status == 130 and everything() == before


@pytest.mark.parametrize("name", ["a.txt", "b.txt"])
def test_a_draft_that_a_power_cut_left_is_cleared_away(write, monkeypatch, name):
    write("a.txt", "old")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *_: None)
        patch.setattr(os, "remove", lambda *_: None)
        replace_file("a.txt", b"lost")
    assert len(os.listdir()) == 2
    replace_file(name, b"new")
    assert everything() == {"a.txt": b"old"} | {name: b"new"}


def test_two_writes_at_once_to_one_folder_both_arrive(write, monkeypatch):
    def after_another_write(draft, target):
        monkeypatch.setattr(os, "replace", replace)
        replace_file("b.txt", b"other")
        replace(draft, target)

    write("a.txt", "old")
    replace = os.replace
    monkeypatch.setattr(os, "replace", after_another_write)
    replace_file("a.txt", b"new")
    assert everything() == {"a.txt": b"new", "b.txt": b"other"}


def test_an_export_named_by_mistake_is_kept(cli, desk):
    export = Path("export.csv").read_bytes()
    result = cli("grade", "class.zip", "-o", "export.csv")
    assert f"Moved the earlier export.csv to {Path(EARLIER, '1')}" in result.err
    assert Path(EARLIER, "1", "export.csv").read_bytes() == export


def test_a_paper_and_its_key_are_kept_together_and_only_if_they_change(cli, write):
    os.mkdir("exam")
    for seed in 1, 1:
        cli("quiz", "--count", 1, "--seed", seed, "-o", "exam/paper.html")
    first = everything()
    assert len(first) == 2
    cli("quiz", "--count", 1, "--seed", 2, "-o", "exam/paper.html")
    for name, data in first.items():
        assert Path("exam", EARLIER, "1", Path(name).name).read_bytes() == data


def test_a_file_that_was_cut_short_is_handed_out_again(cli, write):
    cli("exercises", "course")
    whole = everything()
    write("course/bfs.py", whole["course/bfs.py"][:100])
    write("course/bfs.md", "")
    write("course/dfs.py", "# mine")
    assert cli("exercises", "course", "--json").json["written"] == ["bfs.md", "bfs.py"]
    assert (whole | {"course/dfs.py": b"# mine"}).items() <= everything().items()


@pytest.mark.parametrize(
    "line, words",
    [
        ("generate prim -o absent/m.txt", "folder is missing"),
        ("generate prim -o .", "it is a folder"),
        ("exercises maze.txt/course", "folder is missing"),
        ("grade class.zip -o m.csv --report ./m.csv", "two outputs"),
    ],
)
def test_an_output_that_cannot_be_written(cli, desk, line, words):
    result = cli(*line.split())
    assert result.status == 2 and words in result.err
