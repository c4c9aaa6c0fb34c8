"""Answers in C: their verdicts and lines, on each compiler that is here."""

# ruff: noqa: E501

import json
import os
import shutil
import subprocess
import sys

import pytest
from c_answers import BFS, DFS, HELP, LONG, MODELS, RIGHT, WRONG, edited

from gridworld import Maze
from gridworld.checker.c import causes, changer, compiler
from gridworld.checker.c.runner import CRunner
from gridworld.checker.checking import check
from gridworld.checker.run import Case, Request
from gridworld.cli import main
from gridworld.course import styles
from gridworld.course.catalogue import EXERCISES, exercise_for
from gridworld.formats import encode
from gridworld.support.errors import MazeError

COMPILERS = [name for name in ("gcc", "clang") if shutil.which(name)]
pytestmark = pytest.mark.skipif(not COMPILERS, reason="there is no C compiler")
needs_parser = pytest.mark.skipif(not changer.has_parser(), reason="there is no tree-sitter")


@pytest.fixture(params=COMPILERS)
def each_compiler(request, monkeypatch):
    monkeypatch.setenv("CC", request.param)


@pytest.fixture
def either_compiler(request, monkeypatch):
    """They take turns, by the test's name."""
    monkeypatch.setenv("CC", COMPILERS[sum(request.node.name.encode()) % len(COMPILERS)])


def verdict_on(answer, folder, find_line=False):
    path = answer.written_in(folder)
    return check(path, exercise_for(path, None), find_line=find_line)


def run_of(answer, folder, maze="S..\n.#.\n..E", **more):
    runner = CRunner(answer.written_in(folder))
    try:
        run = runner.run(Request(styles.LAB, "solve", [Case(maze)], lines=5000)._replace(**more))[
            -1
        ]
    finally:
        runner.close()
    return run, runner.wording.sentence(run.ending, run.fields)


def test_ci_has_both_compilers():
    assert COMPILERS == ["gcc", "clang"] or not os.environ.get("CI") or sys.platform != "linux"


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_answer_passes(name, tmp_path, either_compiler):
    verdict = verdict_on(RIGHT[name], tmp_path)
    assert verdict.passed, verdict.message
    assert " ".join(verdict.notes) == RIGHT[name].verdict
    assert [path.name for path in tmp_path.iterdir()] == [RIGHT[name].file]


# One of each family of changes. tests/benchmarks/c_lines.py looks for every answer's line.
SEARCHED = """
    height-twice table-slip marks-on-push no-start stray-semicolon scans-the-grid
    marks-on-the-way-in
""".split()


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_answer_fails(name, tmp_path, either_compiler):
    answer = WRONG[name]
    verdict = verdict_on(answer, tmp_path)
    assert verdict.mistake == answer.verdict, verdict.message
    assert (verdict.maze is None) == (answer.verdict in ("misspelt-name", "syntax-error"))


KNOWN = [name for name in WRONG if WRONG[name].verdict in ("leak", "misspelt-name", "syntax-error")]


@pytest.mark.parametrize("name", sorted({*KNOWN, *SEARCHED}))
def test_its_faulty_line_is_found(name, tmp_path, either_compiler):
    if name not in KNOWN and not changer.has_parser():
        pytest.skip("it needs tree-sitter")
    verdict = verdict_on(WRONG[name], tmp_path, find_line=True)
    assert verdict.line in WRONG[name].lines, verdict.message


def test_a_helper_is_not_blamed_for_what_its_caller_passed(tmp_path, either_compiler):
    helper = "static bool shut(Maze m, Cell c) { return MazeIsWall(m, c); }\nbool solve"
    edits = "if (down.row < height && !MazeIsWall(m, down) => @if (down.row <= width) if (!shut(m, down)"
    answer = edited(LONG, "no-bounds-check", f"bool solve => {helper}", edits)
    verdict = verdict_on(answer, tmp_path, find_line=True)
    assert verdict.line in answer.lines and "Or it could" not in verdict.message


def test_a_leak_names_the_allocation_and_the_return(tmp_path, each_compiler):
    verdict = verdict_on(WRONG["early-return"], tmp_path, find_line=True)
    assert (verdict.showed_at, verdict.line) == (11, 29)
    assert "the matrix `seen`, made on line 11" in verdict.summary
    assert "QueueFree(q);" in verdict.change
    assert [stage.name for stage in verdict.stages if not stage.passed] == ["memory"]


def test_a_leak_waits_until_all_else_is_right(tmp_path):
    both = edited(BFS, "", "QueueFree(queue); => ", "return found; => return true;")
    assert verdict_on(both, tmp_path).mistake == "wrong-return"


def test_without_the_parser_it_says_where_the_fault_showed(tmp_path, monkeypatch):
    for module in changer, causes:
        monkeypatch.setattr(module, "has_parser", lambda: False)
    verdict = verdict_on(WRONG["at-most-height"], tmp_path, find_line=True)
    assert (verdict.line, verdict.showed_at) == (None, 15)
    assert "pip install tree-sitter" in verdict.message


BEGIN = "bool found = false;"
CRASHES = {
    "visited[3][0] = true;": "used row 3 of the matrix from line 29, which has 3 rows",
    "found = visited[0][-1];": "used column -1 of the matrix from line 29, which has 3 columns",
    "int *p = NULL; *p = 1;": "a pointer that is NULL",
    "int zero = 0; found = 1 / zero;": "divided by zero",
    "int *p; { int n = 1; p = &n; } found = *p;": "after its function or its block had ended",
    "char *p = malloc(2); p = realloc(p, 4); p[4] = 0;": "past the end of the memory",
    "QueueFree(NULL);": "QueueFree was given NULL",
    "free(&found);": "did not come from malloc",
    "createBoolMatrix(-1, 2);": "was asked for -1 rows",
    "exit(1);": "called exit",
    "abort();": "an assert failed",
    "for (;;) malloc(1 << 20);": "more than 256 MB",
}


def test_each_crash_is_told_on_its_line(tmp_path, each_compiler):
    # The start's column chooses the crash, so that one build serves them all.
    cases = "".join(f"\nif (start.col == {n}) {{ {code} }}" for n, code in enumerate(CRASHES))
    source = edited(
        BFS, "", f"{BEGIN} => {BEGIN}{cases}", "(MazeHeight(m), MazeWidth(m)) => (3, 3)"
    )
    source = edited(source[:2], "", "visited[start.row][start.col] = true; => ")
    runner = CRunner(source.written_in(tmp_path))
    for number, words in enumerate(CRASHES.values()):
        [run] = runner.run(Request(styles.LAB, "solve", [Case("." * number + "S")]))
        assert words in runner.wording.sentence(run.ending, run.fields)
        assert run.line == 37 + number
    folder = runner.compiler.folder
    runner.close()
    assert not folder.exists()


@pytest.mark.parametrize("traps", [True, False])
def test_without_sanitizers_it_guards_and_counts(traps, tmp_path, monkeypatch, each_compiler):
    monkeypatch.setattr(compiler, "SANITIZERS", ["-fsanitize=no-such-thing"])
    if not traps:
        monkeypatch.setattr(compiler, "TRAPS", ["-fno-such-thing"])
    run, said = run_of(edited(BFS, "", f"{BEGIN} => {BEGIN}\nvisited[1][3] = true;"), tmp_path)
    assert "used column 3 of the matrix" in said and run.line == 37
    if traps:
        assert len(run_of(WRONG["early-return"], tmp_path)[0].leaks) == 3
        assert run_of(WRONG["marks-before-bounds"], tmp_path)[0].ending == "crash:bad-address"


COMPLAINTS = [
    (DFS, "StackFree( => @StaclFree(", "nothing is called StaclFree. Did you mean StackFree?"),
    (BFS, "end;\n => @ende;\n", "Did you mean end?"),
    (BFS, "c.col < => @c.column <", "no field called column. Did you mean col?"),
    (BFS, '#include "Queue.h" => @#include "queues.h"', "Did you mean Queue.h?"),
    (BFS, "Queue queue = => @Stack queue =", "Stack is not known here"),
    (BFS, "return found; => @return current.row;", "current is not known here"),
    (BFS, "queue, next) => @queue)", "too few arguments"),
    (BFS, "queue, next) => @queue, next.row)", "of the wrong type"),
    (BFS, "= end; => = end; @m->start = c;", "is hidden from you"),
    (BFS, "markPath(m, predecessor, current); => @int x = current->row;", "-> is used on"),
    (LONG, "== true)\n        { => == true)\n", "a } has no partner"),
    (BFS, "break;\n        } => break;\n", "a { has no partner"),
    (HELP, "bool valid(Maze m, int r, int c); => ", "valid is called before"),
    (HELP, "bool valid(Maze m, int r, int c) { => bool valued(Maze m, int r, int c) {", "never defined"),
    (BFS, "bool solve => bool solver", "no function called solve. Did you mean solver?"),
]  # fmt: skip


@pytest.mark.parametrize(("base", "edit", "words"), COMPLAINTS, ids=[row[2] for row in COMPLAINTS])
def test_a_compiler_error_is_told_in_plain_words(base, edit, words, tmp_path, each_compiler):
    run, said = run_of(answer := edited(base, "", edit), tmp_path)
    assert words in said
    assert run.line in answer.lines or not answer.lines


def test_our_headers_are_used_and_so_are_their_own(tmp_path):
    for name in "Maze.h", "cell.h":
        (tmp_path / name).write_text("#error this is the course's\n", encoding="utf-8")
    (tmp_path / "mine.h").write_text('#include "Maze.h"\n#define FOUR 4\n', encoding="utf-8")
    answer = edited(BFS, "", '"solve.h" => "mine.h"', "i < 4 => i < FOUR", "Cell.h => cell.h")
    assert run_of(answer, tmp_path)[0].result is True


def test_a_file_from_windows_keeps_its_lines(tmp_path):
    text = ("// caf\xe9\n" + WRONG["five-ways"].source).replace("\n", "\r\n")
    (path := tmp_path / "solveBfs.c").write_bytes(text.encode("cp1252"))
    assert check(str(path), EXERCISES["bfs"], find_line=False).showed_at == 46


def test_code_that_our_marks_spoil_is_run_without_them(tmp_path):
    hidden = f"#define BEGIN {{\n#define END }}\nif (1) BEGIN queue = queue; END else {{}}\n{BEGIN}"
    assert run_of(edited(BFS, "", f"{BEGIN} => \n{hidden}"), tmp_path)[0].result is True


def test_unruly_code_leaves_the_checker_whole(tmp_path):
    unruly = [
        'for (;;) printf("again\\n");',
        "fclose(stdout);",
        "SPIN",  # it has no marks, so only the clock can stop it
        'int n; getchar(); n = scanf("%d", &n);',
    ]
    cases = "".join(f"if (start.col == {n}) {{ {code} }}" for n, code in enumerate(unruly))
    answer = edited(
        BFS, "", f"{BEGIN} => {BEGIN}{cases}", "bool solve => #define SPIN for (;;);\nbool solve"
    )
    runner = CRunner(answer.written_in(tmp_path))
    runs = [
        runner.run(
            Request(styles.LAB, "solve", [Case("." * n + "SE")], lines=5000, seconds=seconds)
        )[0]
        for n, seconds in enumerate([9, 9, 0.1, 9])
    ]
    runner.close()
    assert [run.ending for run in runs] == ["endless", "crash:died", "endless:timeout", "returned"]
    assert runs[0].prints.startswith("again\nagain\n") and len(runs[0].prints) <= 1500


def test_a_close_look_has_the_stack_the_variables_and_the_matrices(tmp_path):
    run, _ = run_of(RIGHT["helped"], tmp_path, "SE", detail=True, by_line=True)
    assert run.container == "stack"
    assert [event[:3] for event in run.events[:3]] == [
        ("add", (0, 0), 18),
        ("take", (0, 0), 21),
        ("visit", (0, 0), 24),
    ]
    stores = [(moment.line, *entry) for moment in run.moments for entry in moment.stored]
    assert (23, "done", (0, 1), True) in stores
    last = next(moment for moment in reversed(run.moments) if moment.line == 26)
    assert last.variables == {"h": 1, "w": 2, "found": False, "c": (0, 1)}


def test_any_maze_of_the_window_can_be_run(tmp_path):
    maze = encode(Maze.from_text("#.E\nS~#"), "json").decode("utf-8")
    assert run_of(RIGHT["bfs"], tmp_path, maze)[0].cells("visit") == [
        (1, 0),
        (1, 1),
        (0, 1),
        (0, 2),
    ]


def test_with_no_compiler_it_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MazeError, match="no cc, gcc or clang.\n(Get one|Install)"):
        verdict_on(RIGHT["bfs"], tmp_path)
    monkeypatch.setenv("CC", "no-such-cc -O1")
    with pytest.raises(MazeError, match="CC is set to 'no-such-cc -O1'"):
        verdict_on(RIGHT["bfs"], tmp_path)


def test_a_compiler_that_builds_nothing_is_not_the_students_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", f"{COMPILERS[0]} -fno-such-thing")
    with pytest.raises(MazeError, match="cannot build a program that runs here"):
        verdict_on(RIGHT["bfs"], tmp_path)


def test_only_the_labs_exercises_are_set_in_c():
    with pytest.raises(MazeError, match="dijkstra cannot be answered in C"):
        check(str(MODELS / "solveBfs.c"), EXERCISES["dijkstra"])


def test_another_years_starter_is_not_started(tmp_path):
    starter = ("solveBfs.c", '#include "Maze.h"\nbool solve(Maze m) {\n    return false;\n}\n')
    assert verdict_on(edited(starter, ""), tmp_path).mistake == "not-started"


@pytest.mark.skipif(not shutil.which("make"), reason="there is no make")
def test_the_course_in_c_builds_and_runs(tmp_path, capsys, each_compiler):
    assert main(["exercises", str(tmp_path), "--language", "c", "--solutions"]) == 0
    capsys.readouterr()
    main(["check", str(tmp_path), "--json"])
    checked = json.loads(capsys.readouterr().out)["exercises"]
    assert [each["mistake"] for each in checked] == ["not-started"] * 4
    shutil.copy(tmp_path / "solutions" / "solveBfs.c", tmp_path)
    made = subprocess.run(["make", "-s"], cwd=tmp_path, capture_output=True, text=True)
    assert (made.returncode, made.stderr) == (0, "")
    ran = subprocess.run([tmp_path / "solveBfs"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.startswith("*oo#") and "solve returned true" in ran.stdout


@needs_parser
@pytest.mark.parametrize("name", ["helped", "switched", "backtrack"])
def test_a_switched_change_runs_as_the_changed_source_does(name, tmp_path, either_compiler):
    runner = CRunner(RIGHT[name].written_in(tmp_path))
    shop, request = (
        changer.CChanger(runner),
        Request(styles.LAB, "solve", [Case("S..\n#.E")], lines=900),
    )
    changes = shop.changes(runner.source, [request])
    sample = changes[:: len(changes) // 4]
    for change, runs in zip(sample, shop.attempt(runner.source, sample, request)):
        [alone] = runner.run(request._replace(source=change.applied_to(runner.source)))
        assert (runs[0].ending == "returned") == (alone.ending == "returned"), change
        if alone.ending == "returned":
            assert [e[:2] for e in runs[0].events] == [e[:2] for e in alone.events], change
    runner.close()
